//! What all pages share: the header's dialogs, notices, the top 10, the clipboard and the music.

mod clipboard;
mod day_card;
mod language;
mod music;
mod notices;
mod settings;
mod share;
mod top_ten;
mod unfinished;

use parlour_core::Date;
use parlour_records::{GameId, Slot, Trouble};

pub use self::clipboard::Clipboard;
pub use self::day_card::DayCard;
pub use self::language::{Language, LanguageChoice, Languages};
use self::music::Music;
pub use self::notices::{Notice, Notices, Topic};
pub use self::settings::{FileFault, LARGEST_BACKUP, Report, Setting, SettingsDialog, SettingsMessage};
pub use self::share::{ShareDialog, ShareMessage};
pub use self::top_ten::{NameEditor, NameMessage, ScoreCell, ScoreRow, TopTen};
pub use self::unfinished::UnfinishedGame;
use crate::{Context, Help, Page, Timer, navigation, text};

/// How often a page that stays open looks at the date. A timer set for midnight would be late after a sleep.
const CALENDAR_MS: u32 = 30_000;

/// The controls that all pages share.
#[derive(Clone, Debug)]
pub enum ShellMessage {
    ShowHelp,
    ShowSettings,
    ShowShare,
    CloseDialog,
    Settings(SettingsMessage),
    /// A language by its code, or `None` to follow the browser.
    ChooseLanguage(Option<String>),
    Share(ShareMessage),
    Name(NameMessage),
    Dismiss(Topic),
    /// Puts text on the clipboard.
    Copy(String),
    /// Whether the browser did so.
    Copied(bool),
    /// Opens the game of whichever day it is now.
    OpenToday(GameId),
    /// Leaves a link's game for the player's own.
    LeaveLink,
    /// Opens the unfinished game with this id, as the player's own.
    Resume(String),
    /// Opens the game that another tab put in this one's slot.
    LoadOtherGame,
    /// Opens this game as far as another tab took it.
    LoadNewerVersion,
    /// Goes on with this tab's version of a game that another tab also played.
    KeepThisVersion,
}

/// The header's dialog that is open.
pub enum Dialog {
    Help(Help),
    Settings(SettingsDialog),
    Share(ShareDialog),
}

/// What the page has to hear of after a message to the shell.
pub(crate) enum Outcome {
    Nothing,
    DialogOpened,
    Imported,
}

pub struct Shell {
    pub game: Option<GameId>,
    pub dialog: Option<Dialog>,
    /// Whether the player must choose between this tab's version of the game and another tab's.
    pub has_conflict: bool,
    pub top_ten: Option<TopTen>,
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

    pub(crate) fn close_dialog(&mut self) {
        self.dialog = None;
    }

    pub(crate) fn screen(&self) -> &'static str {
        match &self.dialog {
            _ if self.has_conflict => "conflict",
            None => "",
            Some(Dialog::Help(_)) => "help",
            Some(Dialog::Settings(settings)) if settings.is_asking_to_clear => "clear scores",
            Some(Dialog::Settings(_)) => "settings",
            Some(Dialog::Share(_)) => "share",
        }
    }

    pub(crate) fn update<P: Page>(
        &mut self,
        cx: &mut Context,
        message: ShellMessage,
        page: &mut P,
    ) -> Outcome {
        match (message, &mut self.dialog) {
            (ShellMessage::ShowHelp, _) => return self.open(Dialog::Help(P::help())),
            (ShellMessage::ShowSettings, _) => {
                cx.needs_refresh = true;
                return self.open(Dialog::Settings(SettingsDialog::default()));
            }
            (ShellMessage::ShowShare, _) => return self.open(Dialog::Share(ShareDialog::new(cx, page))),
            (ShellMessage::CloseDialog, _) => self.close_dialog(),
            (ShellMessage::Settings(message), Some(Dialog::Settings(dialog))) => {
                return dialog.update(cx, message);
            }
            (ShellMessage::Settings(message), _) => return SettingsDialog::update_closed(cx, message),
            (ShellMessage::ChooseLanguage(code), _) => self.language.choose(cx, code),
            (ShellMessage::Share(message), Some(Dialog::Share(dialog))) => {
                if dialog.update(cx, message, page).is_break() {
                    self.close_dialog();
                }
            }
            (ShellMessage::Share(_), _) => {}
            (ShellMessage::Name(message), _) => {
                if let Some(top_ten) = &mut self.top_ten {
                    top_ten.update(cx, message);
                }
            }
            (ShellMessage::Dismiss(topic), _) => cx.notices.hide(topic),
            (ShellMessage::Copy(text), _) => self.clipboard.copy(cx, text),
            (ShellMessage::Copied(is_done), _) => self.clipboard.finish(cx, is_done),
            (ShellMessage::OpenToday(game), _) => {
                if let Some(today) = cx.today() {
                    navigation::go_to(cx, page, game, &navigation::daily_link(game, today));
                }
            }
            (ShellMessage::LeaveLink, _) => {
                cx.set_address("", None);
                navigation::open_address(cx, page);
            }
            (ShellMessage::Resume(id), _) => {
                self.close_dialog();
                navigation::resume(cx, page, &id);
            }
            (ShellMessage::LoadOtherGame, _) => navigation::open_slot(cx, page, Slot::Own),
            (ShellMessage::LoadNewerVersion, _) => navigation::open_newer_version(cx, page),
            (ShellMessage::KeepThisVersion, _) => {
                if let Some(session) = page.session() {
                    session.keep_this_version(cx);
                }
            }
        }
        Outcome::Nothing
    }

    fn open(&mut self, dialog: Dialog) -> Outcome {
        (self.dialog, self.clipboard) = (Some(dialog), Clipboard::default());
        Outcome::DialogOpened
    }

    pub(crate) fn notice_new_day(&mut self, cx: &mut Context) {
        cx.take_due(&mut self.calendar);
        self.calendar.get_or_insert_with(|| cx.after(CALENDAR_MS));
        let today = cx.today();
        cx.needs_refresh |= std::mem::replace(&mut self.last_seen_date, today) != today;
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
        if is_refreshing && let Some(Dialog::Settings(dialog)) = &mut self.dialog {
            dialog.refresh(cx, self.game, game_id);
        }
        self.music.play(cx, cx.settings().music && self.game.is_some() && !self.is_away);
        report_storage(cx, self.game);
    }
}

fn report_storage(cx: &mut Context, game: Option<GameId>) {
    while let Some(trouble) = cx.store.next_trouble() {
        match trouble {
            Trouble::NotKept => cx.notices.show(Topic::NotKept, text::storage_not_kept()),
            Trouble::SetAside => cx.notices.show(Topic::SetAside, text::storage_set_aside()),
        }
    }
    if let (Some(save), Some(game)) = (cx.store.take_dropped_games().pop(), game) {
        let dropped = UnfinishedGame::of(cx, game, &save);
        cx.notices.show(Topic::GameDropped, text::storage_game_dropped(dropped.title, dropped.details));
    }
}
