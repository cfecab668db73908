//! What all pages share: the header, dialogs, notices, saves, the clock, score lists and sound.

mod announcer;
mod app;
pub mod daily;
pub mod dialog;
mod header;
pub mod help;
pub mod icon;
pub mod names;
mod notices;
mod results;
mod saving;
mod settings;
mod share;
mod sitting;
pub mod sound;
mod tabs;
mod timing;
mod top_ten;
mod transfer;
pub mod unfinished;
pub mod widgets;
pub mod words;

use parlour_core::Date;
use parlour_records::{GameId, Save, Settings, Store, Trouble};

use self::announcer::Announcer;
use self::app::Chore;
pub use self::app::run;
use self::help::Help;
use self::notices::Notices;
pub use self::notices::Topic;
use self::results::Results;
use self::sitting::Sitting;
use self::sound::{Jukebox, Sound};
use crate::old::platform::dom::{El, body, el, focus_is_lost};
use crate::old::platform::mailbox::Post;
use crate::old::platform::storage::LocalDisk;
use crate::old::platform::worker::Spawner;

/// One page. The shell owns it, and decides from the address and the saves what it opens.
pub trait View: Sized + 'static {
    type Message: 'static;
    /// The game, or `None` for the home page.
    const GAME: Option<GameId>;
    const HELP: Help;

    fn new(shell: &mut Shell, post: &Post<Self::Message>) -> Self;

    /// Shows something. Only a link can fail, with its fault as a clause, and then nothing changes.
    fn open(&mut self, shell: &mut Shell, opening: Opening) -> Result<(), String>;

    fn update(&mut self, shell: &mut Shell, message: Self::Message);

    fn signal(&mut self, shell: &mut Shell, signal: Signal);

    /// The part after `#` of a link to what is on the screen.
    fn link(&self, shell: &Shell) -> String;
}

#[derive(Clone, Copy, Debug)]
pub enum Opening<'a> {
    FirstScreen,
    /// A saved game, which is already the shell's sitting.
    Saved(&'a Save),
    Link(&'a str),
    Daily(Date),
}

/// News from the shell to its view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The running clock passed a whole second.
    Tick,
    /// The player is looking elsewhere: at another tab, or at one of the shell's dialogs.
    Pause,
    /// Settings or stored lists may have changed.
    Stored,
}

pub struct Shell {
    pub store: Store,
    pub settings: Settings,
    pub sitting: Sitting,
    pub spawner: Spawner,
    game: Option<GameId>,
    main: El,
    announcer: Announcer,
    notices: Notices,
    jukebox: Jukebox,
    results: Results,
    post: Post<Chore>,
}

impl Shell {
    fn new(game: Option<GameId>, spawner: Spawner, header: &El, post: &Post<Chore>) -> Self {
        let mut store = Store::new(LocalDisk::open());
        let shell = Self {
            settings: store.settings(),
            store,
            sitting: Sitting::idle(),
            spawner,
            game,
            main: el("main"),
            announcer: Announcer::new(),
            notices: Notices::new(post),
            jukebox: Jukebox::new(post),
            results: Results::default(),
            post: post.clone(),
        };
        body()
            .clear()
            .add(header)
            .add(shell.notices.element())
            .add(&shell.main)
            .add(shell.announcer.element());
        shell
    }

    /// Replaces the screen.
    pub fn show(&self, screen: &El) {
        self.main.clear().add(screen);
        self.rescue_focus();
    }

    /// Gives the focus to the screen's `data-focus` element, if what had it is gone.
    pub fn rescue_focus(&self) {
        self.rescue_focus_to("[data-focus]");
    }

    /// Like [`Self::rescue_focus`], but any control will do on a screen that names none.
    fn insist_on_focus(&self) {
        self.rescue_focus();
        self.rescue_focus_to("a, button");
    }

    fn rescue_focus_to(&self, selector: &str) {
        if focus_is_lost()
            && let Ok(Some(first)) =
                self.main.0.query_selector(&format!(":is({selector}):not([hidden], [hidden] *)"))
        {
            El(first).focus(false);
        }
    }

    /// Tells a screen reader.
    pub fn announce(&self, text: &str) {
        self.announcer.say(text);
    }

    /// Shows a message that blocks nothing, in place of the last one on its topic.
    pub fn notify(&mut self, topic: Topic, text: &str) {
        self.notices.show(topic, text, None);
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.jukebox.play(sound);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.change_settings(change);
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        settings::apply(&self.settings);
        self.jukebox.set_music(self.settings.music && self.game.is_some());
    }

    fn report_troubles(&mut self) {
        while let Some(trouble) = self.store.next_trouble() {
            match trouble {
                Trouble::NotKept => self.notify(
                    Topic::NotKept,
                    "This browser’s storage is blocked or full, so scores will not be kept after this visit.",
                ),
                Trouble::SetAside => self.notify(
                    Topic::SetAside,
                    "Some stored data could not be read. It has been set aside, and the rest is intact.",
                ),
            }
        }
    }
}
