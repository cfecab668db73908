//! What a page asks of the browser about its worker, and hears back.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerCommand {
    Start,
    Stop,
    /// Loads a table. The browser keeps its text, so that the page never copies it into its own memory.
    LoadTable(&'static str),
    /// Hands the loaded table to the worker.
    SendTable,
    Send(String),
}

#[derive(Clone, Debug)]
pub enum WorkerSignal {
    TableLoaded,
    TableMissing,
    Said(String),
    Died,
}
