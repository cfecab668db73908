use crate::analysis::WorkerCommand;
use crate::connect_four::friend::RelayCommand;
use crate::sound::Tone;
use crate::{Location, Text, connect_four, hi_q, match_three};

/// Something that a model wants done. The browser layer does it once the model has been drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Asks for [`BrowserEvent::Wake`](crate::BrowserEvent::Wake) after this many milliseconds, in place of
    /// any earlier request.
    Wait(u32),
    Sound(Vec<Tone>),
    /// Speaks through a screen reader.
    Say(Text),
    /// Throws confetti over the page.
    Celebrate(Celebration),
    /// Gives the focus to the element with this id.
    Focus(&'static str),
    /// Gives the focus to the text box with this id, and selects what is in it.
    Select(&'static str),
    /// Rewrites this history entry.
    ReplaceAddress(Location),
    /// Adds a history entry.
    PushAddress(Location),
    /// Goes one entry back in the history.
    GoBack,
    /// Leaves for another page.
    GoTo(String),
    /// Answered by [`ShellMessage::Copied`](crate::shell::ShellMessage::Copied).
    Copy(String),
    Download {
        name: String,
        contents: String,
    },
    Worker(WorkerCommand),
    /// Loads `assets/NAME.js`. Answered by [`Event::Asset`](crate::Event::Asset).
    LoadAsset(&'static str),
    /// Runs the script of the language with this code. Answered by
    /// [`BrowserEvent::CatalogueLoaded`](crate::BrowserEvent::CatalogueLoaded).
    LoadCatalogue(String),
    /// Offers a link to the system's share sheet, or copies it if that will not open.
    ShareSheet(String),
    Relay(RelayCommand),
    ConnectFour(connect_four::Effect),
    MatchThree(match_three::Effect),
    HiQ(hi_q::Effect),
}

/// How much there is to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// A level, a lesson or a puzzle.
    Small,
    Win,
    Perfect,
}

impl From<WorkerCommand> for Effect {
    fn from(command: WorkerCommand) -> Self {
        Self::Worker(command)
    }
}

impl From<RelayCommand> for Effect {
    fn from(command: RelayCommand) -> Self {
        Self::Relay(command)
    }
}

impl From<connect_four::Effect> for Effect {
    fn from(effect: connect_four::Effect) -> Self {
        Self::ConnectFour(effect)
    }
}

impl From<match_three::Effect> for Effect {
    fn from(effect: match_three::Effect) -> Self {
        Self::MatchThree(effect)
    }
}

impl From<hi_q::Effect> for Effect {
    fn from(effect: hi_q::Effect) -> Self {
        Self::HiQ(effect)
    }
}
