//! The loop of a worker. It searches in slices, and between them it hears whether the question has changed.

use parlour_app::analysis::{Server, Solver};

use crate::platform::worker::{Call, PageLine};
use crate::platform::{device, mailbox};

/// Answers a page's questions for as long as the worker lives.
pub fn serve<S: Solver>() {
    let build =
        |calls: &_| Loop::<S> { page: PageLine::new(calls), server: Server::default(), will_continue: false };
    mailbox::run(build, Loop::hear);
}

struct Loop<S> {
    page: PageLine,
    server: Server<S>,
    will_continue: bool,
}

impl<S: Solver> Loop<S> {
    fn hear(&mut self, call: Call) {
        let report = match call {
            Call::Table(text) => self.server.load_table(&text),
            Call::Request(text) => {
                self.server.read_request(&text);
                self.work()
            }
            Call::Continue => {
                self.will_continue = false;
                self.work()
            }
        };
        if let Some(report) = report {
            self.page.send(&report);
        }
    }

    fn work(&mut self) -> Option<String> {
        let slice = self.server.work(device::now_ms());
        if slice.has_more && !std::mem::replace(&mut self.will_continue, true) {
            self.page.continue_later();
        }
        slice.report
    }
}
