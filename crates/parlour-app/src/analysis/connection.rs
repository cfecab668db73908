//! Keeps a worker and its table alive for a page. Only the latest question is ever answered.

use serde_json::Value;

use super::protocol::{Reply, Request, decode, to_value};
use crate::worker::{WorkerCommand, WorkerSignal};
use crate::{Context, Timer};

/// A worker that runs out of memory dies without an event, so silence this long counts as death.
const WORKER_PATIENCE_MS: u32 = 6000;
/// How long a question waits for the table. A host may never answer; a table that comes late is still used.
const TABLE_PATIENCE_MS: u32 = 12_000;
/// How many workers may die in a row before the page does without.
const ATTEMPTS: u32 = 2;

pub enum Heard {
    Answer { answer: Value, is_final: bool },
    NoTable,
    NoWorker,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TableState {
    Unasked,
    Loading,
    Loaded,
    Missing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Worker {
    Stopped,
    WithoutTable,
    WithTable,
}

pub struct Connection {
    table_name: Option<&'static str>,
    table: TableState,
    worker: Worker,
    deaths: u32,
    request_number: u32,
    question: Option<Value>,
    /// Whether the question needs the table.
    needs_table: bool,
    patience: Option<Timer>,
}

impl Connection {
    pub(crate) fn new(table_name: Option<&'static str>) -> Self {
        let (table, worker) = (TableState::Unasked, Worker::Stopped);
        Self {
            table_name,
            table,
            worker,
            deaths: 0,
            request_number: 0,
            question: None,
            needs_table: false,
            patience: None,
        }
    }

    pub(crate) fn is_available(&self) -> bool {
        self.deaths < ATTEMPTS
    }

    pub(crate) fn has_table(&self) -> bool {
        self.table != TableState::Missing
    }

    pub(crate) fn warm_up(&mut self, cx: &mut Context) {
        if let Some(name) = self.table_name.filter(|_| self.table == TableState::Unasked) {
            self.table = TableState::Loading;
            cx.effect(WorkerCommand::LoadTable(name));
        }
        self.start_worker(cx);
    }

    fn start_worker(&mut self, cx: &mut Context) {
        if self.worker == Worker::Stopped && self.is_available() {
            self.worker = Worker::WithoutTable;
            cx.effect(WorkerCommand::Start);
        }
    }

    /// Replaces the question, or calls it off.
    pub(crate) fn ask(&mut self, cx: &mut Context, question: Option<Value>, needs_table: bool) {
        if needs_table {
            self.warm_up(cx);
        } else if question.is_some() {
            self.start_worker(cx);
        }
        (self.question, self.needs_table) = (question, needs_table);
        self.send(cx);
    }

    fn awaits_table(&self) -> bool {
        self.needs_table && self.table == TableState::Loading
    }

    fn send(&mut self, cx: &mut Context) {
        self.request_number += 1;
        if self.worker == Worker::WithoutTable && self.table == TableState::Loaded {
            self.worker = Worker::WithTable;
            cx.effect(WorkerCommand::SendTable);
        }
        if self.worker != Worker::Stopped && !self.awaits_table() {
            let request =
                Request { number: self.request_number, question: self.question.clone().unwrap_or_default() };
            cx.effect(WorkerCommand::Send(to_value(&request).to_string()));
        }
        self.renew_patience(cx);
    }

    fn renew_patience(&mut self, cx: &mut Context) {
        let ms = if self.awaits_table() { TABLE_PATIENCE_MS } else { WORKER_PATIENCE_MS };
        self.patience = (self.question.is_some() && self.is_available()).then(|| cx.after(ms));
    }

    /// Gives up on a table or a worker that has been silent for too long.
    pub(crate) fn wake(&mut self, cx: &mut Context) -> Option<Heard> {
        if !cx.take_due(&mut self.patience) {
            return None;
        }
        self.hear(cx, if self.awaits_table() { WorkerSignal::TableMissing } else { WorkerSignal::Died })
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, signal: WorkerSignal) -> Option<Heard> {
        match signal {
            WorkerSignal::TableLoaded => {
                self.table = TableState::Loaded;
                self.send(cx);
                None
            }
            WorkerSignal::TableMissing => {
                self.table = TableState::Missing;
                self.send(cx);
                self.is_available().then_some(Heard::NoTable)
            }
            WorkerSignal::Said(text) => {
                let heard = self.read(decode(&text)?);
                self.renew_patience(cx);
                heard
            }
            WorkerSignal::Died => {
                cx.effect(WorkerCommand::Stop);
                self.worker = Worker::Stopped;
                self.deaths += 1;
                let question = self.question.take();
                self.ask(cx, question, self.needs_table);
                (!self.is_available()).then_some(Heard::NoWorker)
            }
        }
    }

    fn read(&mut self, report: Reply) -> Option<Heard> {
        match report {
            Reply::Answer { number, answer, is_final } if number == self.request_number => {
                if is_final {
                    (self.question, self.deaths) = (None, 0);
                }
                Some(Heard::Answer { answer, is_final })
            }
            Reply::Answer { .. } | Reply::Working => None,
            Reply::DamagedTable => {
                self.table = TableState::Missing;
                Some(Heard::NoTable)
            }
        }
    }
}
