use std::any::Any;
use std::rc::Rc;

use crate::input::Input;
use crate::shell::ShellMessage;
use crate::worker::WorkerSignal;
use crate::{HistoryEntry, Page, PageMessage};

/// Anything that can happen to a page.
#[derive(Clone, Debug)]
pub enum Message {
    Browser(BrowserEvent),
    /// A pointer or key on the board.
    Board(Input),
    /// A control that all pages share.
    Shell(ShellMessage),
    /// A [`Page::Message`]. Its type is hidden, so that the shared views and the tree of nodes are not generic.
    Page(Rc<dyn Any>),
}

/// What happens without the player pressing anything on the page.
#[derive(Clone, Debug)]
pub enum BrowserEvent {
    /// The page loaded, or its address changed.
    Navigated(HistoryEntry),
    /// The page is in view again.
    Shown,
    /// The page was hidden, or is being left.
    Hidden,
    /// Another tab wrote to storage.
    StorageChanged,
    /// The time of an [`Effect::Wait`](crate::Effect::Wait) has come.
    Wake,
    SoundFailed,
    /// Whether the code that loads on first use has come. If not, whatever needed it was dropped.
    ExtrasLoaded(bool),
    /// The script of the language with this code has run, or could not.
    CatalogueLoaded(String),
    Worker(WorkerSignal),
    /// An asset's text, or `None` if it is missing or damaged.
    Asset {
        name: &'static str,
        text: Option<String>,
    },
}

impl From<BrowserEvent> for Message {
    fn from(event: BrowserEvent) -> Self {
        Self::Browser(event)
    }
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Board(input)
    }
}

impl From<ShellMessage> for Message {
    fn from(message: ShellMessage) -> Self {
        Self::Shell(message)
    }
}

impl<M: PageMessage> From<M> for Message {
    fn from(message: M) -> Self {
        Self::Page(Rc::new(<M::Page as Page>::Message::from(message)))
    }
}
