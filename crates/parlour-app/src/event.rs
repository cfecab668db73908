use crate::input::Input;
use crate::worker::WorkerSignal;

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
