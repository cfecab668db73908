//! What each page's model provides, and what it is told.

use parlour_core::Date;
use parlour_records::{GameId, GameRecord, List, Mode};

use crate::input::Keymap;
use crate::link::Link;
use crate::session::{AnySession, Origin, SavedGame, ShownGame};
use crate::{Context, Event, Route, Text};

/// One page's model. The [`App`](crate::App) decides from the address and the stored games what it opens.
pub trait Page: Sized + 'static {
    /// The page's own controls.
    type Message: Clone;
    /// What only its own view can do, such as an animation.
    type Effect: Clone;
    type Route: Route;
    /// The game, or `None` for the home page.
    const GAME: Option<GameId>;

    fn new(cx: &mut Context) -> Self;

    fn help() -> Help;

    /// Where the player is. The address follows it.
    fn route(&self) -> Self::Route;

    fn open(&mut self, cx: &mut Context, opening: Opening<Self::Route>);

    /// Whether the plain address opens this game of the player's, rather than the first screen.
    fn reopens(_record: &GameRecord) -> bool {
        true
    }

    /// Whether this may lead to code of the page's own that it runs with [`parlour_extras::run`].
    fn needs_extras(_upcoming: Upcoming<Self::Message>) -> bool {
        false
    }

    /// The name of the page's own dialog that is open, if Back should close it.
    fn dialog(&self) -> Option<String> {
        None
    }

    /// Opens the dialog that has this name, if the screen has one, or closes any.
    fn show_dialog(&mut self, _cx: &mut Context, _name: Option<&str>) {}

    /// The game on the screen, whether or not it is a [`Self::session`].
    fn shown_game(&self) -> Option<ShownGame> {
        None
    }

    /// Whether a link or a date chose what is on the screen.
    fn shows_link(&self) -> bool {
        self.shown_game().is_some_and(|game| game.origin == Origin::Link)
    }

    fn update(&mut self, cx: &mut Context, message: Self::Message);

    fn handle(&mut self, cx: &mut Context, event: Event);

    /// Names what is on the screen. The rest of a double press is ignored once this has changed.
    fn screen(&self) -> String;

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

    /// The link to the start of the board on the screen. Pasted moves are played from there.
    fn start_in_view(&self) -> Option<Link> {
        None
    }

    /// The links to what is on the screen, the likeliest first.
    fn links(&self) -> Vec<ShareLink> {
        Vec::new()
    }
}

/// A page's message, or that of one of its screens. A view may send it as it is.
pub trait PageMessage: Sized {
    type Page: Page<Message: From<Self>>;
}

/// Declares the messages of a page's screens, each with the variant of the page's `Message` that holds it.
macro_rules! page_messages {
    ($page:ty $(, $variant:ident($kind:ty))*) => {
        impl $crate::PageMessage for Message {
            type Page = $page;
        }
        $(
            impl $crate::PageMessage for $kind {
                type Page = $page;
            }

            impl From<$kind> for Message {
                fn from(message: $kind) -> Self {
                    Self::$variant(message)
                }
            }
        )*
    };
}
pub(crate) use page_messages;

/// What a page is asked to show.
pub struct Opening<R> {
    pub route: R,
    /// The stored game that the route is about.
    pub game: Option<SavedGame>,
    /// Whether the player has been here before, and is back by a reload, Back or Forward.
    pub is_revisit: bool,
}

/// What a page is about to handle or to open.
pub enum Upcoming<'a, M> {
    Message(&'a M),
    /// An address, without the stored game that it names.
    Link(&'a Link),
    /// A stored game in this mode.
    Game(&'a Mode),
}

/// What a page's help says.
#[derive(Clone, Debug)]
pub struct Help {
    pub rules: Vec<Text>,
    /// The page's other ways to play, each with its name and its own rules.
    pub modes: Vec<(Text, Vec<Text>)>,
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
