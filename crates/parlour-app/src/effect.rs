use std::any::Any;
use std::rc::Rc;

use crate::sound::Tone;
use crate::worker::WorkerCommand;
use crate::{HistoryEntry, Text};

/// Something that a model wants done. The browser layer does it once the model has been drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Asks for [`BrowserEvent::Wake`](crate::BrowserEvent::Wake) after this many milliseconds, in place of
    /// any earlier request.
    Wait(u32),
    Sound(Vec<Tone>),
    /// Vibrates the device for this many milliseconds, if it can.
    Vibrate(u32),
    /// Speaks through a screen reader.
    Say(Text),
    /// Throws confetti over the page.
    Celebrate(Celebration),
    /// Gives the focus to the element with this id.
    Focus(&'static str),
    /// Gives the focus to the text box with this id, and selects what is in it.
    Select(&'static str),
    /// Rewrites this history entry.
    ReplaceAddress(HistoryEntry),
    /// Adds a history entry.
    PushAddress(HistoryEntry),
    /// Goes one entry back in the history.
    GoBack,
    /// Leaves for another page.
    GoTo(String),
    /// Rewrites this history entry, and loads the page afresh.
    Reload(HistoryEntry),
    /// Answered by [`ShellMessage::Copied`](crate::shell::ShellMessage::Copied).
    Copy(String),
    Download {
        name: String,
        contents: String,
    },
    /// Hands a file to the share sheet. Answered by [`MoveMessage::Sent`](crate::shell::MoveMessage::Sent).
    SendFile {
        name: String,
        contents: String,
    },
    Worker(WorkerCommand),
    /// Loads `assets/NAME.js`. Answered by [`Event::Asset`](crate::Event::Asset).
    LoadAsset(&'static str),
    /// Runs the script of the language with this code. Answered by
    /// [`BrowserEvent::CatalogueLoaded`](crate::BrowserEvent::CatalogueLoaded).
    LoadCatalogue(String),
    /// A [`Page::Effect`](crate::Page::Effect).
    Page(PageEffect),
}

impl Effect {
    pub(crate) fn page<E: PartialEq + 'static>(effect: E) -> Self {
        let is_equal = |one: &dyn Any, other: &dyn Any| one.downcast_ref::<E>() == other.downcast_ref();
        Self::Page(PageEffect { effect: Rc::new(effect), is_equal })
    }

    /// The page's own effect, if this is one of that type.
    pub fn of_page<E: 'static>(&self) -> Option<&E> {
        if let Self::Page(own) = self { own.effect.downcast_ref() } else { None }
    }
}

/// A page's own effect. Its type is hidden, so that the [`Context`](crate::Context) is the same on every page.
#[derive(Clone, Debug)]
pub struct PageEffect {
    effect: Rc<dyn Any>,
    is_equal: fn(&dyn Any, &dyn Any) -> bool,
}

impl PartialEq for PageEffect {
    fn eq(&self, other: &Self) -> bool {
        (self.is_equal)(&*self.effect, &*other.effect)
    }
}

/// How much there is to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// A level, a lesson or a puzzle.
    Small,
    Win,
    Perfect,
    /// Kept for a clean win over Connect Four's Perfect from the empty board.
    Crown,
}

impl From<WorkerCommand> for Effect {
    fn from(command: WorkerCommand) -> Self {
        Self::Worker(command)
    }
}
