//! The one owner of a page: it holds the shell and the view, and takes every message.

use parlour_records::{Save, Slot};

use super::dialog::Dialog;
use super::notices::Topic;
use super::settings::{SettingsDialog, SettingsMessage};
use super::share::{ShareDialog, ShareMessage};
use super::{Opening, Shell, Signal, View, daily, header, help};
use crate::old::platform::dom::{body, document, window};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::{self, Post};
use crate::old::platform::worker::Spawner;
use crate::old::platform::{address, clock};

/// The most time that a crash can win back. Closing or hiding a page saves its clock exactly.
const UNSAVED_MS: u32 = 5000;
/// The core's limit for a link, which holds for the links that it does not read too.
const LONGEST_LINK: usize = 16 * 1024;

/// A message for the shell rather than the view.
#[derive(Clone)]
pub(super) enum Chore {
    /// The page loaded, or its fragment changed.
    FollowAddress,
    VisibilityChanged,
    Leaving,
    StorageChanged,
    Tick,
    Beat,
    SoundFailed,
    ShowHelp,
    ShowSettings,
    ShowShare,
    CloseDialog,
    Settings(SettingsMessage),
    Imported,
    Share(ShareMessage),
    Dismiss(Topic),
    /// What had the focus was taken off the page.
    FocusLost,
    /// Leaves a linked game for the player's own.
    LeaveLink,
    /// Shows the latest version of the game with this id, as the player's own.
    Resume(String),
    /// Shows the game that another tab put in this one's slot.
    LoadOther,
    /// Shows this game as far as another tab took it.
    LoadNewer,
    /// Goes on with this tab's version of a game that another tab also played.
    KeepThis,
    Rename(String),
    RenameEnded,
    CopyDay(daily::Copying),
}

enum Message<M> {
    Chore(Chore),
    View(M),
}

/// The shell's dialog that is open.
enum Open {
    Plain(#[expect(dead_code, reason = "a guard")] Dialog),
    Settings(Box<SettingsDialog>),
    Share(ShareDialog),
}

struct App<V> {
    shell: Shell,
    view: V,
    dialog: Option<Open>,
    _wires: Wires<Chore>,
}

/// Builds a page in the document's body, and runs it for as long as the document lives.
pub fn run<V: View>(spawner: Spawner) {
    mailbox::run(|post| App::<V>::new(spawner, post), App::update);
    body().flag("data-ready", true);
}

impl<V: View> App<V> {
    fn new(spawner: Spawner, post: &Post<Message<V::Message>>) -> Self {
        let chores = post.map(Message::Chore);
        let mut wires = Wires::new(&chores);
        // Unlike `hashchange`, this also tells of a second visit to the same link, which wipes the bookmark.
        wires.on(&window(), "popstate", Chore::FollowAddress);
        wires.on(&window(), "storage", Chore::StorageChanged);
        wires.on(&window(), "pagehide", Chore::Leaving);
        wires.on(&window(), "pageshow", Chore::VisibilityChanged);
        wires.on(&document(), "visibilitychange", Chore::VisibilityChanged);
        let mut shell = Shell::new(V::GAME, spawner, &header::build(V::GAME, &mut wires), &chores);
        shell.apply_settings();
        let view = V::new(&mut shell, &post.map(Message::View));
        chores.send(Chore::FollowAddress);
        Self { shell, view, dialog: None, _wires: wires }
    }

    fn update(&mut self, message: Message<V::Message>) {
        // After a crash the loader replaces the page. The game must not run on unseen, or save again.
        if !self.shell.main.0.is_connected() {
            return;
        }
        match message {
            Message::Chore(chore) => self.attend(chore),
            Message::View(message) => self.view.update(&mut self.shell, message),
        }
        self.shell.report_troubles();
    }

    fn attend(&mut self, chore: Chore) {
        let shell = &mut self.shell;
        match chore {
            Chore::FollowAddress => self.follow_address(),
            Chore::VisibilityChanged if !clock::is_hidden() => {
                shell.set_away(false);
                self.reread_storage();
            }
            Chore::VisibilityChanged | Chore::Leaving => {
                shell.set_away(true);
                self.signal(Signal::Pause);
            }
            Chore::StorageChanged => self.reread_storage(),
            Chore::Tick => {
                shell.sync_clock();
                if shell.sitting.unsaved_ms() >= UNSAVED_MS && self.dialog.is_none() {
                    shell.keep_time();
                }
                self.signal(Signal::Tick);
            }
            Chore::Beat => shell.jukebox.beat(),
            Chore::SoundFailed => {
                shell.notify(Topic::Sound, "Sound is unavailable. The game goes on without it.")
            }
            Chore::ShowHelp => self.interrupt(|shell| Open::Plain(help::dialog(&V::HELP, &shell.post))),
            Chore::ShowSettings => {
                self.interrupt(|shell| Open::Settings(Box::new(SettingsDialog::open(shell))))
            }
            Chore::ShowShare => {
                let link = self.view.link(shell);
                self.interrupt(|shell| Open::Share(ShareDialog::open(shell, &link)));
            }
            Chore::CloseDialog => self.close_dialog(),
            Chore::Settings(message) => {
                if let Some(Open::Settings(dialog)) = &mut self.dialog {
                    dialog.update(shell, message);
                }
            }
            Chore::Imported => self.show_imported_game(),
            Chore::Share(message) => {
                if let Some(Open::Share(dialog)) = &mut self.dialog {
                    dialog.update(shell, message);
                }
            }
            Chore::Dismiss(topic) => shell.notices.hide(topic),
            Chore::FocusLost => shell.insist_on_focus(),
            Chore::LeaveLink => {
                address::replace("", None);
                self.follow_address();
            }
            Chore::Resume(id) => {
                if let Some(save) = shell.adopt(&id) {
                    self.resume(Slot::Own, Some(save));
                }
            }
            Chore::LoadOther => self.resume_slot(self.shell.sitting.slot),
            Chore::LoadNewer => match shell.newer_version() {
                Some((slot, save)) => self.resume(slot, Some(save)),
                None => self.resume_slot(self.shell.sitting.slot),
            },
            Chore::KeepThis => {
                shell.fork();
                self.signal(Signal::Stored);
            }
            Chore::Rename(name) => shell.rename(&name),
            Chore::RenameEnded => shell.draw_top_ten(),
            Chore::CopyDay(copying) => shell.copy_day(copying),
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.view.signal(&mut self.shell, signal);
    }

    fn interrupt(&mut self, open: impl FnOnce(&mut Shell) -> Open) {
        self.signal(Signal::Pause);
        self.dialog = Some(open(&mut self.shell));
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        self.shell.rescue_focus();
    }

    fn reread_storage(&mut self) {
        self.shell.settings = self.shell.store.settings();
        self.shell.apply_settings();
        if let Some(Open::Settings(dialog)) = &mut self.dialog {
            dialog.draw(&mut self.shell);
        }
        self.shell.heal_results();
        if self.shell.check_other_tabs() {
            self.signal(Signal::Pause);
        }
        self.signal(Signal::Stored);
    }

    fn show_imported_game(&mut self) {
        if let Some((slot, save)) = self.shell.imported_game() {
            self.shell.seat(slot, save.clone());
            self.view.open(&mut self.shell, Opening::Saved(&save)).ok();
        }
        self.shell.overlook_slot();
        self.reread_storage();
    }

    fn follow_address(&mut self) {
        self.shell.stand_up();
        self.shell.notices.hide(Topic::Link);
        self.dialog = None;
        let fragment = address::fragment();
        if fragment.is_empty() || V::GAME.is_none() {
            return self.resume_slot(Slot::Own);
        }
        match self.open_link(&fragment) {
            Ok(()) => self.shell.offer_own_game(),
            Err(fault) => {
                self.resume_slot(Slot::Own);
                self.shell.notify(Topic::Link, &format!("That link could not be opened: {fault}."));
            }
        }
        self.shell.rescue_focus();
    }

    fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        if fragment.len() > LONGEST_LINK {
            return Err("it is too long; the limit is 16 KB".to_owned());
        }
        let date = daily::date_in(fragment)?;
        if let Some((slot, save)) = self.shell.linked_game(date) {
            self.resume(slot, Some(save));
            return Ok(());
        }
        self.view.open(&mut self.shell, date.map_or(Opening::Link(fragment), Opening::Daily))
    }

    fn resume_slot(&mut self, slot: Slot) {
        let save = self.shell.load(slot);
        self.resume(slot, save);
    }

    fn resume(&mut self, slot: Slot, save: Option<Save>) {
        self.dialog = None;
        self.shell.stand_up();
        if let Some(save) = &save {
            self.shell.seat(slot, save.clone());
        }
        // The store has replayed the save already, so this cannot fail.
        self.view.open(&mut self.shell, save.as_ref().map_or(Opening::FirstScreen, Opening::Saved)).ok();
        self.shell.rescue_focus();
    }
}
