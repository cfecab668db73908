//! What all pages share: the header's dialogs, the top 10, the clipboard and the music.

mod clipboard;
mod language;
mod music;
mod settings;
mod share;
mod top_ten;

use parlour_core::Date;
use parlour_extras as extras;
use parlour_records::{GameFilter, GameId, Trouble};

pub use self::clipboard::Clipboard;
pub use self::language::LanguageChoice;
use self::music::Music;
pub use self::settings::{FileFault, LARGEST_BACKUP, Report, Setting, SettingsDialog, SettingsMessage};
pub use self::share::{ShareDialog, ShareMessage};
pub use self::top_ten::{NameEditor, NameMessage, ScoreCell, ScoreRow, TopTen};
use crate::games::GameSummary;
use crate::link::Link;
use crate::notices::{NoticeKind, Offer};
use crate::your_games::{GameList, GameListMessage};
use crate::{Context, Help, Page, Timer, games, navigation, text};

/// How often a page that stays open looks at the date. A timer set for midnight would be late after a sleep.
const CALENDAR_MS: u32 = 30_000;

/// The dialogs' names in the address.
const HELP: &str = "help";
const SETTINGS: &str = "settings";
const SHARE: &str = "share";

/// The controls that all pages share.
#[derive(Clone, Debug)]
pub enum ShellMessage {
    ShowHelp,
    ShowSettings,
    ShowShare,
    ShowGames,
    CloseDialog,
    Settings(SettingsMessage),
    /// A language by its code, or `None` to follow the browser.
    ChooseLanguage(Option<String>),
    Share(ShareMessage),
    Games(GameListMessage),
    Name(NameMessage),
    Dismiss(NoticeKind),
    /// Puts text on the clipboard.
    Copy(String),
    /// Whether the browser did so.
    Copied(bool),
    /// Opens the game of whichever day it is now.
    OpenToday(GameId),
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
        }
    }
}

/// The header's dialog that is open.
pub enum Dialog {
    Help(Help),
    Settings(SettingsDialog),
    Share(ShareDialog),
    Games(GameList),
}

/// What the page has to hear of after a message to the shell.
pub(crate) enum FollowUp {
    Nothing,
    DialogOpened,
    Imported,
    LoadNewerVersion,
    GoTo(GameId, Link),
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
            Some(Dialog::Settings(settings)) if settings.is_asking_to_clear => "clear scores",
            Some(Dialog::Settings(_)) => SETTINGS,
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
            (ShellMessage::CloseDialog, dialog) => *dialog = None,
            (ShellMessage::Settings(message), Some(Dialog::Settings(dialog))) => {
                return extras::run(|| dialog.update(cx, message));
            }
            (ShellMessage::Settings(message), _) => {
                return extras::run(|| SettingsDialog::update_closed(cx, message));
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
            (ShellMessage::Share(_) | ShellMessage::Games(_), _) => {}
            (ShellMessage::Name(message), _) => {
                if let Some(top_ten) = &mut self.top_ten {
                    top_ten.update(cx, message);
                }
            }
            (ShellMessage::Dismiss(kind), _) => cx.notices.hide(kind),
            (ShellMessage::Copy(text), _) => self.clipboard.copy(cx, text),
            (ShellMessage::Copied(is_done), _) => self.clipboard.finish(cx, is_done),
            (ShellMessage::OpenToday(game), _) => {
                if let Some(today) = cx.today() {
                    return FollowUp::GoTo(game, games::day_link(game, today));
                }
            }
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
        report_storage(cx);
    }
}

fn report_storage(cx: &mut Context) {
    while let Some(trouble) = cx.store.next_trouble() {
        match trouble {
            Trouble::NotKept => cx.notices.show(NoticeKind::NotKept, text::storage_not_kept()),
            Trouble::SetAside => cx.notices.show(NoticeKind::SetAside, text::storage_set_aside()),
            Trouble::LaterVersion => cx.notices.show(NoticeKind::LaterVersion, text::storage_later_version()),
            Trouble::NearlyFull => {
                let (words, label) = (text::storage_nearly_full(), text::see_what_to_do());
                cx.notices.offer(NoticeKind::NearlyFull, words, label, Offer::ShowSettings);
            }
        }
    }
}
