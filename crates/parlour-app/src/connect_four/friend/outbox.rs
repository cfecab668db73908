//! Publishes one message at a time, and tries again with longer and longer waits until the relay has it.

use super::relay::{RelayCommand, RelayFault, Topic};
use crate::{Context, Timer};

const ANSWER_MS: u32 = 10_000;

pub(super) struct Outbox {
    topic: Topic,
    /// What the relay has yet to take. A later message holds all of an earlier one, and so replaces it.
    message: Option<String>,
    is_awaiting_answer: bool,
    /// When to give up on the answer, or else when to try again. Some refusals are not worth another try.
    timer: Option<Timer>,
    fault: Option<RelayFault>,
    failures: u32,
}

impl Outbox {
    pub fn new(topic: Topic) -> Self {
        Self { topic, message: None, is_awaiting_answer: false, timer: None, fault: None, failures: 0 }
    }

    pub fn topic(&self) -> &Topic {
        &self.topic
    }

    pub fn is_waiting(&self) -> bool {
        self.message.is_some()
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
        let retry = fault.retry_ms(self.failures).map(|ms| cx.after(ms));
        (self.is_awaiting_answer, self.timer) = (false, retry);
        (self.fault, self.failures) = (Some(fault), self.failures + 1);
    }
}
