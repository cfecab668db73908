//! The one owner of a page: it holds the shell and the view, and takes every message.

use parlour_records::{Save, Slot};

use super::dialog::Dialog;
use super::notices::Topic;
use super::settings::{SettingsDialog, SettingsMessage};
use super::share::{ShareDialog, ShareMessage};
use super::{Opening, Shell, Signal, View, daily, header, help};
use crate::platform::dom::{body, document, window};
use crate::platform::events::Wires;
use crate::platform::mailbox::{self, Post};
use crate::platform::worker::Spawner;
use crate::platform::{address, clock};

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
    /// Leaves a linked game for the player's own.
    LeaveLink,
    /// Shows the latest version of the game with this id, as the player's own.
    Resume(String),
    /// Shows what another tab wrote to this game's slot.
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
    Settings(SettingsDialog),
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
        wires.on(&window(), "hashchange", Chore::FollowAddress);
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
                shell.schedule_tick();
                self.signal(Signal::Tick);
            }
            Chore::Beat => shell.jukebox.beat(),
            Chore::SoundFailed => {
                shell.notify(Topic::Sound, "Sound is unavailable. The game goes on without it.")
            }
            Chore::ShowHelp => self.interrupt(|shell| Open::Plain(help::dialog(&V::HELP, &shell.post))),
            Chore::ShowSettings => self.interrupt(|shell| Open::Settings(SettingsDialog::open(shell))),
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
            Chore::Dismiss(topic) => {
                shell.notices.hide(topic);
                shell.rescue_focus();
            }
            Chore::LeaveLink => {
                address::replace("", None);
                self.follow_address();
            }
            Chore::Resume(id) => {
                if let Some(save) = shell.adopt(&id) {
                    self.resume(Slot::Own, Some(save));
                }
            }
            Chore::LoadNewer => {
                let slot = shell.sitting.slot();
                let save = shell.load(slot);
                self.resume(slot, save);
            }
            Chore::KeepThis => shell.fork(),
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
        self.shell.heal_results();
        if self.shell.check_other_tabs() {
            self.signal(Signal::Pause);
        }
        self.signal(Signal::Stored);
    }

    fn show_imported_game(&mut self) {
        if let Some(save) = self.shell.imported_game() {
            self.shell.seat(Slot::Own, save.clone());
            self.view.open(&mut self.shell, Opening::Saved(&save)).ok();
        }
        self.reread_storage();
    }

    fn follow_address(&mut self) {
        self.shell.stand_up();
        self.shell.notices.hide(Topic::Link);
        self.dialog = None;
        let fragment = address::fragment();
        if !fragment.is_empty() && V::GAME.is_some() {
            match self.open_link(&fragment) {
                Ok(()) => return self.shell.offer_own_game(),
                Err(fault) => {
                    self.shell.notify(Topic::Link, &format!("That link could not be opened: {fault}."))
                }
            }
        }
        let own = self.shell.load(Slot::Own);
        self.resume(Slot::Own, own);
    }

    fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        let date = daily::date_in(fragment)?;
        if let Some((slot, save)) = self.shell.linked_game(date) {
            self.resume(slot, Some(save));
            return Ok(());
        }
        self.view.open(&mut self.shell, date.map_or(Opening::Link(fragment), Opening::Daily))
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
