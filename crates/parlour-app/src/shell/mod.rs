//! What all pages share: the header's dialogs, the players, the top 10, the clipboard and the music.

mod backups;
mod clipboard;
mod language;
mod message;
mod moving;
mod music;
mod players;
mod settings;
mod share;
mod storage_notices;
mod top_ten;

use parlour_core::Date;
use parlour_extras as extras;
use parlour_records::{GameFilter, GameId, Player};

pub use self::backups::{ArrivalRow, ImportQuestion};
pub use self::clipboard::Clipboard;
pub use self::language::LanguageChoice;
pub use self::message::ShellMessage;
pub use self::moving::{Handover, MoveDialog, MoveMessage, MoveTarget};
use self::music::Music;
pub use self::players::{PlayerForm, PlayerRemoval, PlayersDialog, PlayersMessage};
pub use self::settings::{BackupReport, FileFault, LARGEST_BACKUP, Setting, SettingsDialog, SettingsMessage};
pub use self::share::{ShareDialog, ShareMessage};
pub use self::top_ten::{NameEditor, NameMessage, ScoreCell, ScoreRow, TopTen};
use crate::games::GameSummary;
use crate::link::Link;
use crate::notices::NoticeKind;
use crate::your_games::GameList;
use crate::{Context, Help, Page, Timer, games, navigation, text};

/// How often a page that stays open looks at the date. A timer set for midnight would be late after a sleep.
const CALENDAR_MS: u32 = 30_000;

/// The dialogs' names in the address.
const HELP: &str = "help";
const SETTINGS: &str = "settings";
const SHARE: &str = "share";
const PLAYERS: &str = "players";
const MOVE: &str = "move";
const INSTALL: &str = "install";

/// The header's dialog that is open.
pub enum Dialog {
    Help(Help),
    Settings(SettingsDialog),
    Share(ShareDialog),
    Games(GameList),
    Players(PlayersDialog),
    Move(MoveDialog),
}

/// What the page has to hear of after a message to the shell.
pub(crate) enum FollowUp {
    Nothing,
    DialogOpened,
    Imported,
    LoadNewerVersion,
    GoTo(GameId, Link),
    /// For another page, by its address.
    Leave(String),
    /// A player was renamed or removed.
    PlayersChanged,
    Added(Player),
    SwitchTo(Player),
}

pub struct Shell {
    pub game: Option<GameId>,
    pub dialog: Option<Dialog>,
    /// Whether the player must choose between this tab's version of the game and another tab's.
    pub has_conflict: bool,
    pub top_ten: Option<TopTen>,
    /// The game that was played before the one on the screen.
    pub last_game: Option<GameSummary>,
    pub clipboard: Clipboard,
    pub language: LanguageChoice,
    /// Whether the page is hidden or has been left.
    pub(crate) is_away: bool,
    music: Music,
    last_seen_date: Option<Date>,
    calendar: Option<Timer>,
}

impl Shell {
    pub(crate) fn new(cx: &mut Context, game: Option<GameId>) -> Self {
        storage_notices::offer_installing(cx);
        Self {
            game,
            dialog: None,
            has_conflict: false,
            top_ten: None,
            last_game: None,
            clipboard: Clipboard::default(),
            language: LanguageChoice::new(cx),
            is_away: cx.now.is_hidden,
            music: Music::default(),
            last_seen_date: cx.today(),
            calendar: None,
        }
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.has_conflict
    }

    /// How the address names the dialog that is open.
    pub(crate) fn dialog_address(&self) -> Option<navigation::DialogAddress> {
        let name = match self.dialog.as_ref()? {
            Dialog::Help(_) => HELP,
            Dialog::Settings(_) => SETTINGS,
            Dialog::Share(_) => SHARE,
            Dialog::Players(_) => PLAYERS,
            Dialog::Move(dialog) if dialog.target == MoveTarget::OtherDevice => MOVE,
            Dialog::Move(_) => INSTALL,
            Dialog::Games(list) => return Some(navigation::DialogAddress::Games(list.filter)),
        };
        Some(navigation::DialogAddress::Named(name.to_owned()))
    }

    /// Opens a dialog by its address, if it is one of the shell's, and closes any other.
    pub(crate) fn show_dialog<P: Page>(
        &mut self,
        cx: &Context,
        address: Option<&navigation::DialogAddress>,
        page: &mut P,
    ) -> FollowUp {
        self.dialog = match address {
            None => None,
            // A game's page may not share its storage, so it lists its own games only.
            Some(&navigation::DialogAddress::Games(filter)) => {
                Some(Dialog::Games(GameList::new(GameFilter { game: self.game.or(filter.game), ..filter })))
            }
            Some(navigation::DialogAddress::Named(name)) => match name.as_str() {
                HELP => Some(Dialog::Help(P::help())),
                SETTINGS => Some(Dialog::Settings(SettingsDialog::new(cx))),
                SHARE => Some(Dialog::Share(ShareDialog::new(cx, page))),
                PLAYERS => Some(Dialog::Players(PlayersDialog::default())),
                MOVE => Some(Dialog::Move(MoveDialog { target: MoveTarget::OtherDevice, report: None })),
                INSTALL => Some(Dialog::Move(MoveDialog { target: MoveTarget::InstalledApp, report: None })),
                _ => None,
            },
        };
        if self.dialog.is_none() {
            return FollowUp::Nothing;
        }
        self.clipboard = Clipboard::default();
        FollowUp::DialogOpened
    }

    pub(crate) fn screen(&self) -> String {
        let name = match &self.dialog {
            _ if self.has_conflict => "conflict",
            None => "",
            Some(Dialog::Help(_)) => HELP,
            Some(Dialog::Settings(settings)) => return settings.screen_name(),
            Some(Dialog::Players(players)) => players.screen_name(),
            Some(Dialog::Move(_)) => MOVE,
            Some(Dialog::Share(_)) => SHARE,
            Some(Dialog::Games(list)) => return list.screen_name(),
        };
        name.to_owned()
    }

    pub(crate) fn update<P: Page>(
        &mut self,
        cx: &mut Context,
        message: ShellMessage,
        page: &mut P,
    ) -> FollowUp {
        let named = |name: &str| navigation::DialogAddress::Named(name.to_owned());
        match (message, &mut self.dialog) {
            (ShellMessage::ShowHelp, _) => return self.show_dialog(cx, Some(&named(HELP)), page),
            (ShellMessage::ShowSettings, _) => return self.show_dialog(cx, Some(&named(SETTINGS)), page),
            (ShellMessage::ShowShare, _) => return self.show_dialog(cx, Some(&named(SHARE)), page),
            (ShellMessage::ShowGames, _) => {
                page.show_dialog(cx, None);
                return self.show_dialog(
                    cx,
                    Some(&navigation::DialogAddress::Games(GameFilter::default())),
                    page,
                );
            }
            (ShellMessage::ShowPlayers, _) => return self.show_dialog(cx, Some(&named(PLAYERS)), page),
            (ShellMessage::MoveToOtherDevice, _) => {
                self.show_dialog(cx, Some(&named(MOVE)), page);
                self.update(cx, ShellMessage::Move(MoveMessage::Send), page);
                return FollowUp::DialogOpened;
            }
            (ShellMessage::ShowInstalling, _) => {
                storage_notices::dismiss(cx, NoticeKind::Install);
                return self.show_dialog(cx, Some(&named(INSTALL)), page);
            }
            (ShellMessage::CloseDialog, dialog) => *dialog = None,
            (ShellMessage::Settings(message), Some(Dialog::Settings(dialog))) => {
                return extras::run(|| dialog.update(cx, message));
            }
            (
                ShellMessage::Settings(SettingsMessage::ExportFailed),
                Some(Dialog::Players(PlayersDialog { report, .. }) | Dialog::Move(MoveDialog { report, .. })),
            ) => *report = Some(BackupReport::Failed(text::export_refused())),
            (ShellMessage::Settings(message), dialog) => {
                return extras::run(|| SettingsDialog::update_closed(cx, message, dialog));
            }
            (ShellMessage::Players(message), Some(Dialog::Players(dialog))) => {
                return extras::run(|| dialog.update(cx, message));
            }
            (ShellMessage::Players(PlayersMessage::SwitchTo(player)), _) => {
                return FollowUp::SwitchTo(player);
            }
            (ShellMessage::Move(message), Some(Dialog::Move(dialog))) => {
                extras::run(|| dialog.update(cx, message));
            }
            (ShellMessage::ChooseLanguage(code), _) => self.language.choose(cx, code),
            (ShellMessage::Share(message), Some(Dialog::Share(dialog))) => {
                if let Some((game, link)) = dialog.update(message, page) {
                    return FollowUp::GoTo(game, link);
                }
            }
            (ShellMessage::Games(message), Some(Dialog::Games(list))) => {
                extras::run(|| list.update(cx, message))
            }
            (
                ShellMessage::Share(_)
                | ShellMessage::Games(_)
                | ShellMessage::Players(_)
                | ShellMessage::Move(_),
                _,
            ) => {}
            (ShellMessage::Name(message), _) => {
                if let Some(top_ten) = &mut self.top_ten {
                    top_ten.update(cx, message);
                }
            }
            (ShellMessage::Dismiss(kind), _) => storage_notices::dismiss(cx, kind),
            (ShellMessage::Copy(text), _) => self.clipboard.copy(cx, text),
            (ShellMessage::Copied(is_done), _) => self.clipboard.finish(cx, is_done),
            (ShellMessage::OpenToday(game), _) => {
                if let Some(today) = cx.today() {
                    return FollowUp::GoTo(game, games::day_link(game, today));
                }
            }
            (ShellMessage::OpenDayResult, _) => return FollowUp::Leave(navigation::day_result_address()),
            (ShellMessage::Resume(id), _) => {
                if let Some(game) = self.game {
                    cx.say(text::stored_game_is_back());
                    return FollowUp::GoTo(game, navigation::continue_link(&id));
                }
            }
            (ShellMessage::LoadNewerVersion, _) if self.has_conflict => return FollowUp::LoadNewerVersion,
            (ShellMessage::LoadNewerVersion, _) => {}
            (ShellMessage::KeepThisVersion, _) => {
                if let Some(session) = page.session() {
                    session.keep_this_version(cx);
                }
            }
        }
        FollowUp::Nothing
    }

    pub(crate) fn wake(&mut self, cx: &mut Context) {
        if let Some(Dialog::Games(list)) = &mut self.dialog {
            extras::run(|| list.wake(cx));
        }
    }

    /// Returns whether the date has changed.
    pub(crate) fn notice_new_day(&mut self, cx: &mut Context) -> bool {
        cx.take_due(&mut self.calendar);
        self.calendar.get_or_insert_with(|| cx.after(CALENDAR_MS));
        let today = cx.today();
        std::mem::replace(&mut self.last_seen_date, today) != today
    }

    /// Reads the stored records that the open dialog shows.
    pub(crate) fn refresh_dialog(&mut self, cx: &mut Context) {
        match &mut self.dialog {
            Some(Dialog::Settings(dialog)) => dialog.refresh(cx),
            Some(Dialog::Games(list)) => extras::run(|| list.refresh(cx)),
            Some(Dialog::Players(dialog)) => extras::run(|| dialog.refresh(cx)),
            _ => {}
        }
    }

    /// Follows the page. Stored records are read again only if `is_refreshing` or the page wants others.
    pub(crate) fn bring_up_to_date(&mut self, cx: &mut Context, page: &mut impl Page, is_refreshing: bool) {
        self.has_conflict = page.session().is_some_and(|session| session.has_conflict());
        let list = page.top_ten();
        let game_id = page.session().map(|session| session.id());
        if self.top_ten.as_ref().map(TopTen::list) != list {
            self.top_ten = list.map(|list| TopTen::new(cx, list, game_id));
        } else if is_refreshing && let Some(top_ten) = &mut self.top_ten {
            top_ten.refresh(cx, game_id);
        }
        if is_refreshing {
            let last_game = self.game.and_then(|game| cx.store.last_game(game, game_id));
            self.last_game = last_game.map(|record| GameSummary::of(cx, &record));
            self.refresh_dialog(cx);
        }
        self.music.play(cx, cx.settings().music && self.game.is_some() && !self.is_away);
        storage_notices::report_troubles(cx);
    }
}
