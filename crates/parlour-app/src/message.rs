use crate::analysis::WorkerSignal;
use crate::input::Input;
use crate::shell::ShellMessage;
use crate::{Location, connect_four, hi_q, home, match_three};

/// Anything that can happen to a page.
#[derive(Clone, Debug)]
pub enum Message {
    Browser(BrowserEvent),
    /// A pointer or key on the board.
    Board(Input),
    /// A control that all pages share.
    Shell(ShellMessage),
    Home(home::Message),
    ConnectFour(connect_four::Message),
    MatchThree(match_three::Message),
    HiQ(hi_q::Message),
}

/// What happens without the player pressing anything on the page.
#[derive(Clone, Debug)]
pub enum BrowserEvent {
    /// The page loaded, or its address changed.
    Navigated(Location),
    /// The page is in view again.
    Shown,
    /// The page was hidden, or is being left.
    Hidden,
    /// Another tab wrote to storage.
    StorageChanged,
    /// The time of an [`Effect::Wait`](crate::Effect::Wait) has come.
    Wake,
    SoundFailed,
    /// The script of the language with this code has run, or could not.
    CatalogueLoaded(String),
    Worker(WorkerSignal),
    /// An asset's text, or `None` if it is missing or damaged.
    Asset {
        name: &'static str,
        text: Option<String>,
    },
}

/// Lets each kind of message be sent as a [`Message`], and be taken out again by the part that it is for.
macro_rules! message_kinds {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$variant(message)
            }
        }

        impl TryFrom<Message> for $kind {
            type Error = ();

            fn try_from(message: Message) -> Result<Self, ()> {
                if let Message::$variant(message) = message { Ok(message) } else { Err(()) }
            }
        }
    )*};
}

message_kinds!(
    Browser(BrowserEvent),
    Board(Input),
    Shell(ShellMessage),
    Home(home::Message),
    ConnectFour(connect_four::Message),
    MatchThree(match_three::Message),
    HiQ(hi_q::Message)
);
