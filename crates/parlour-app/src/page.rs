//! What each page's model provides, and what it is told.

use parlour_core::Date;
use parlour_records::{GameId, List};

use crate::analysis::WorkerSignal;
use crate::input::{Input, Keymap};
use crate::link::Link;
use crate::session::{AnySession, SavedGame};
use crate::{Context, Message, Text};

/// One page's model. The [`App`](crate::App) decides from the address and the saves what it opens.
pub trait Page: Sized + 'static {
    /// The page's own controls.
    type Message: TryFrom<Message>;
    /// What one of the page's links asks for, once it has been read.
    type Request;
    /// The game, or `None` for the home page.
    const GAME: Option<GameId>;

    fn new(cx: &mut Context) -> Self;

    fn help() -> Help;

    /// Reads any link but a day's. Reading is apart from opening, so that a bad link changes nothing.
    ///
    /// # Errors
    /// A sentence that names the fault.
    fn read_link(link: &Link) -> Result<Self::Request, Text>;

    fn open(&mut self, cx: &mut Context, opening: Opening<Self::Request>);

    fn update(&mut self, cx: &mut Context, message: Self::Message);

    fn handle(&mut self, cx: &mut Context, event: Event);

    /// Names what is on the screen. The rest of a double press is ignored once this has changed.
    fn screen(&self) -> String;

    /// What closes each inner screen that is open, the innermost first. The browser's Back sends these.
    fn ways_back(&self) -> Vec<Self::Message> {
        Vec::new()
    }

    /// The game that is being played or has just ended.
    fn session(&mut self) -> Option<&mut dyn AnySession> {
        None
    }

    /// The keys that the board takes, while there is one.
    fn keymap(&self) -> Option<Keymap> {
        None
    }

    /// The score list that the screen shows. The shell keeps it current.
    fn top_ten(&self) -> Option<List> {
        None
    }

    /// The link to the game on the screen, which is that of `date`.
    fn day_link(&self, date: Date) -> Link {
        Link::new().with("daily", date)
    }

    /// The fragment of the link to the start of the board on the screen. Pasted moves are played from there.
    fn start_in_view(&self) -> Option<String> {
        None
    }

    /// The links to what is on the screen, the likeliest first.
    fn links(&self) -> Vec<ShareLink> {
        Vec::new()
    }
}

/// What a page is asked to show.
#[derive(Clone, Debug)]
pub enum Opening<Request> {
    FirstScreen,
    Saved(SavedGame),
    Link(Request),
    /// The game of a date, which has no save.
    Daily(Date),
}

/// News for a page that does not come from its own controls.
#[derive(Clone, Debug)]
pub enum Event {
    Board(Input),
    /// Some timer may be due. The running clock wakes the page on each whole second too.
    Wake,
    /// The player is looking elsewhere: at another tab, or at one of the shell's dialogs.
    Pause,
    /// The settings, the stored records or the date may have changed.
    Refresh,
    Worker(WorkerSignal),
    /// An asset's text, or `None` if it is missing or damaged.
    Asset {
        name: &'static str,
        text: Option<String>,
    },
}

/// What a page's help says.
#[derive(Clone, Debug)]
pub struct Help {
    pub rules: Vec<Text>,
    /// Keys, and what they do.
    pub keys: Vec<(Text, Text)>,
}

/// A link that a player can share.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareLink {
    /// What it opens, such as "This position".
    pub label: Text,
    /// What follows `#`.
    pub fragment: String,
}
