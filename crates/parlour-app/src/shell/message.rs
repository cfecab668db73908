use parlour_records::GameId;

use super::{MoveMessage, NameMessage, PlayersMessage, SettingsMessage, ShareMessage};
use crate::days::DayStep;
use crate::notices::{NoticeKind, Offer};
use crate::your_games::GameListMessage;

/// The controls that all pages share.
#[derive(Clone, Debug)]
pub enum ShellMessage {
    ShowHelp,
    ShowSettings,
    ShowShare,
    ShowGames,
    ShowPlayers,
    /// Hands a backup to the share sheet, and says what to do with it.
    MoveToOtherDevice,
    ShowInstalling,
    CloseDialog,
    Settings(SettingsMessage),
    /// A language by its code, or `None` to follow the browser.
    ChooseLanguage(Option<String>),
    Share(ShareMessage),
    Games(GameListMessage),
    Players(PlayersMessage),
    Move(MoveMessage),
    Name(NameMessage),
    Dismiss(NoticeKind),
    /// Puts text on the clipboard.
    Copy(String),
    /// Whether the browser did so.
    Copied(bool),
    /// Opens the game of whichever day it is now.
    OpenToday(GameId),
    /// Leaves for the home page, with the results of today's games.
    OpenDayResult,
    /// Opens the stored game with this id, as the player's own.
    Resume(String),
    /// Opens this game as far as another tab took it.
    LoadNewerVersion,
    /// Goes on with this tab's version of a game that another tab also played.
    KeepThisVersion,
}

impl From<Offer> for ShellMessage {
    fn from(offer: Offer) -> Self {
        match offer {
            Offer::Resume(id) => Self::Resume(id),
            Offer::ShowSettings => Self::ShowSettings,
            Offer::ShowInstalling => Self::ShowInstalling,
            Offer::SwitchTo(player) => Self::Players(PlayersMessage::SwitchTo(player)),
        }
    }
}

impl From<DayStep> for ShellMessage {
    fn from(step: DayStep) -> Self {
        match step {
            DayStep::Game(game) => Self::OpenToday(game),
            DayStep::Result => Self::OpenDayResult,
        }
    }
}
