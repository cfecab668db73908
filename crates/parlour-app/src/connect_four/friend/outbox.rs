//! Publishes one message at a time, and tries again with longer and longer waits until the relay has it.

use super::relay::{RelayCommand, RelayFault, Topic, doubled};
use crate::{Context, Timer};

const ANSWER_MS: u32 = 10_000;
const FIRST_RETRY_MS: u32 = 2000;
const LONGEST_RETRY_MS: u32 = 60_000;
/// A relay that is busy allows another request every 5 to 10 seconds, and bans those who keep asking.
const FIRST_BUSY_RETRY_MS: u32 = 10_000;
const LONGEST_BUSY_RETRY_MS: u32 = 600_000;

pub(super) struct Outbox {
    topic: Topic,
    /// What the relay has yet to take. A later message holds all of an earlier one, and so replaces it.
    message: Option<String>,
    is_awaiting_answer: bool,
    /// When to give up on the answer, or else when to try again.
    timer: Option<Timer>,
    fault: Option<RelayFault>,
    failures: u32,
}

impl Outbox {
    pub fn new(topic: Topic) -> Self {
        Self { topic, message: None, is_awaiting_answer: false, timer: None, fault: None, failures: 0 }
    }

    /// Why the message that waits has not been sent.
    pub fn fault(&self) -> Option<RelayFault> {
        self.message.as_ref().and(self.fault)
    }

    pub fn put(&mut self, cx: &mut Context, message: String) {
        if self.message.as_ref() != Some(&message) {
            self.message = Some(message);
            self.hurry(cx);
        }
    }

    /// Tries at once, unless the relay has asked to be left alone.
    pub(crate) fn hurry(&mut self, cx: &mut Context) {
        if self.fault != Some(RelayFault::Busy) || self.timer.is_none() {
            self.publish(cx);
        }
    }

    /// Drops the message, since the relay is known to hold all of it.
    pub fn clear(&mut self) {
        self.message = None;
        if std::mem::take(&mut self.is_awaiting_answer) || self.fault != Some(RelayFault::Busy) {
            (self.timer, self.fault, self.failures) = (None, None, 0);
        }
    }

    /// Returns whether the relay has just taken the message that was waiting.
    pub(crate) fn answered(
        &mut self,
        cx: &mut Context,
        message: &str,
        result: Result<(), RelayFault>,
    ) -> bool {
        if self.message.as_deref() != Some(message) {
            return false;
        }
        match result {
            Ok(()) => self.clear(),
            Err(fault) if self.is_awaiting_answer => self.failed(cx, fault),
            Err(_) => {}
        }
        result.is_ok()
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if cx.take_due(&mut self.timer) {
            if self.is_awaiting_answer { self.failed(cx, RelayFault::Unreachable) } else { self.publish(cx) }
        }
    }

    fn publish(&mut self, cx: &mut Context) {
        if let Some(message) = &self.message {
            cx.effect(RelayCommand::Publish(self.topic.clone(), message.clone()));
            (self.is_awaiting_answer, self.timer) = (true, Some(cx.after(ANSWER_MS)));
        }
    }

    fn failed(&mut self, cx: &mut Context, fault: RelayFault) {
        let wait_ms = match fault {
            RelayFault::Busy => doubled(FIRST_BUSY_RETRY_MS, self.failures, LONGEST_BUSY_RETRY_MS),
            _ => doubled(FIRST_RETRY_MS, self.failures, LONGEST_RETRY_MS),
        };
        (self.is_awaiting_answer, self.timer) = (false, Some(cx.after(wait_ms)));
        (self.fault, self.failures) = (Some(fault), self.failures + 1);
    }
}
