use serde::Deserialize;

use super::protocol::{Reply, Request, decode, to_value};
use super::{Solver, Work};

const SIGN_OF_LIFE_MS: u64 = 500;

/// The worker's end of the connection: it reads the page's requests and runs the solver.
#[derive(Default)]
pub struct Server<S> {
    solver: S,
    request_number: u32,
    reported_at_ms: u64,
}

/// What one slice of work gave.
pub struct Slice {
    /// Text for the page.
    pub report: Option<String>,
    /// Whether to work again once the page's messages have been read.
    pub has_more: bool,
}

impl<S: Solver> Server<S> {
    /// Returns a report for the page if the table is damaged.
    pub fn load_table(&mut self, text: &str) -> Option<String> {
        self.solver.load_table(text).err().map(|_| to_value(&Reply::DamagedTable).to_string())
    }

    pub fn read_request(&mut self, text: &str) {
        if let Some(Request { number, question }) = decode(text) {
            self.request_number = number;
            self.solver.begin(S::Question::deserialize(&question).ok());
        }
    }

    pub fn work(&mut self, now_ms: u64) -> Slice {
        let number = self.request_number;
        let report = match self.solver.work() {
            Work::Idle => return Slice { report: None, has_more: false },
            Work::Busy if now_ms - self.reported_at_ms < SIGN_OF_LIFE_MS => {
                return Slice { report: None, has_more: true };
            }
            Work::Busy => Reply::Working,
            Work::Partial(answer) => Reply::Answer { number, answer: to_value(&answer), is_final: false },
            Work::Final(answer) => Reply::Answer { number, answer: to_value(&answer), is_final: true },
            Work::DamagedTable => Reply::DamagedTable,
        };
        self.reported_at_ms = now_ms;
        Slice { report: Some(to_value(&report).to_string()), has_more: true }
    }
}
