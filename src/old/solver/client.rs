//! A page's line to the worker. Only the latest question is ever answered.

use gloo_timers::callback::Timeout;

use super::protocol::{Answer, Question, Report, decode, encode};
use crate::old::platform::events::Listener;
use crate::old::platform::mailbox::Post;
use crate::old::platform::worker::{self, Spawner, Table, Worker};

/// A worker that runs out of memory dies without an event, so silence this long counts as death.
const PATIENCE_MS: u32 = 6000;
/// How long a question waits for the table. A host may never answer; a table that comes late is still used.
const TABLE_PATIENCE_MS: u32 = 12_000;
/// How many workers may die in a row before the page does without.
const ATTEMPTS: u32 = 2;

/// Something for [`Solver::hear`].
#[derive(Clone)]
pub enum Signal {
    Table(Option<Table>),
    /// What the worker said, or `None` if it died.
    Worker(Option<String>),
}

/// What a view needs to know.
pub enum Heard {
    Answer(Answer),
    /// The table is missing or damaged. The question still stands, but may take long.
    NoTable,
    /// There will be no more answers.
    NoWorker,
}

enum TableState {
    Unasked,
    Loading,
    Loaded(Table),
    Missing,
}

pub struct Solver {
    table_name: &'static str,
    table: TableState,
    table_listeners: Option<[Listener; 2]>,
    spawner: Spawner,
    worker: Option<Worker>,
    worker_has_table: bool,
    deaths: u32,
    epoch: u32,
    question: Option<Question>,
    watchdog: Option<Timeout>,
    post: Post<Signal>,
}

impl Solver {
    /// Nothing is loaded or started before the first question.
    pub fn new(table_name: &'static str, spawner: &Spawner, post: Post<Signal>) -> Self {
        Self {
            table_name,
            table: TableState::Unasked,
            table_listeners: None,
            spawner: spawner.clone(),
            worker: None,
            worker_has_table: false,
            deaths: 0,
            epoch: 0,
            question: None,
            watchdog: None,
            post,
        }
    }

    pub fn is_available(&self) -> bool {
        self.deaths < ATTEMPTS
    }

    pub fn has_table(&self) -> bool {
        !matches!(self.table, TableState::Missing)
    }

    /// Starts the worker and loads the table, ahead of a question.
    pub fn warm_up(&mut self) {
        if matches!(self.table, TableState::Unasked) {
            self.table = TableState::Loading;
            self.table_listeners = Some(worker::load_table(self.table_name, &self.post.map(Signal::Table)));
        }
        if self.worker.is_none() && self.is_available() {
            self.worker = Worker::start(&self.spawner, self.post.map(Signal::Worker));
            self.worker_has_table = false;
            if self.worker.is_none() {
                self.post.send(Signal::Worker(None));
            }
        }
    }

    pub fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.warm_up();
        self.send();
    }

    /// Calls the question off.
    pub fn forget(&mut self) {
        if self.question.take().is_some() {
            self.send();
        }
    }

    fn send(&mut self) {
        self.epoch += 1;
        self.watchdog = None;
        let Some(worker) = &self.worker else { return };
        match &self.table {
            TableState::Loading => return self.wait(),
            TableState::Loaded(table) if !self.worker_has_table => {
                worker.send_table(self.table_name, table);
                self.worker_has_table = true;
            }
            _ => {}
        }
        worker.send(&encode(&(self.epoch, &self.question)));
        self.wait();
    }

    fn wait(&mut self) {
        let (ms, loss) = match self.table {
            TableState::Loading => (TABLE_PATIENCE_MS, Signal::Table(None)),
            _ => (PATIENCE_MS, Signal::Worker(None)),
        };
        self.watchdog = self.question.as_ref().map(|_| self.post.after(ms, loss));
    }

    pub fn hear(&mut self, signal: Signal) -> Option<Heard> {
        match signal {
            Signal::Table(table) => {
                self.table = table.map_or(TableState::Missing, TableState::Loaded);
                self.send();
                (!self.has_table() && self.is_available()).then_some(Heard::NoTable)
            }
            Signal::Worker(Some(text)) => {
                let heard = self.read(decode(&text)?);
                self.wait();
                heard
            }
            Signal::Worker(None) => {
                (self.worker, self.watchdog) = (None, None);
                self.deaths += 1;
                if let Some(question) = self.question.take() {
                    self.ask(question);
                }
                (!self.is_available()).then_some(Heard::NoWorker)
            }
        }
    }

    fn read(&mut self, report: Report) -> Option<Heard> {
        match report {
            Report::Answer(epoch, answer) if epoch == self.epoch => {
                if answer.is_last() {
                    (self.question, self.deaths) = (None, 0);
                }
                Some(Heard::Answer(answer))
            }
            Report::Answer(..) | Report::Working => None,
            Report::DamagedTable => {
                self.table = TableState::Missing;
                Some(Heard::NoTable)
            }
        }
    }
}
