//! Keeps a device listening to one relay, although connections can be lost or die silently.
//!
//! ntfy may write its cache in batches, so a message that is sent while a listener connects can be in neither
//! the stream nor the cache. A connection is therefore kept for as long as it shows life, and each new one is
//! followed by a poll.

use super::relay::{Feed, FeedSignal, RelayCommand, RelayFault};
use crate::{Context, Timer};

const ANSWER_MS: u32 = 15_000;
/// ntfy shows life every 45 seconds.
const LONGEST_SILENCE_MS: u32 = 70_000;
/// The public relay writes its cache every 1.5 seconds.
const CACHE_LAG_MS: u32 = 2000;
/// A player who flicks between tabs must not use up the relay's allowance of requests.
const SHORT_ABSENCE_MS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ConnectionStage {
    Connecting,
    Listening,
    /// The connection has failed, and a poll is finding out why.
    AskingWhy,
    /// Waiting to connect again when the timer is due, or for good if there is no timer.
    Waiting,
}

pub(super) struct Subscription {
    feed: Feed,
    stage: ConnectionStage,
    /// When the stage ends.
    timer: Option<Timer>,
    next_poll: Option<Timer>,
    /// When the poll that is awaited was asked for.
    polled_at_ms: Option<u64>,
    /// Whether every message that the relay holds has been heard, and the next will be.
    is_caught_up: bool,
    /// Why the last attempt failed, until one succeeds.
    fault: Option<RelayFault>,
    failures: u32,
    /// This is by the wall clock, since the monotonic clock may stand still while a phone sleeps.
    last_heard_at: u64,
}

/// Every message that the relay holds has now been heard.
pub(super) struct CaughtUp {
    /// A message that came through the connection since then may not have reached the cache yet.
    pub since_ms: u64,
}

impl Subscription {
    pub fn begin(cx: &mut Context, feed: Feed) -> Self {
        let mut subscription = Self {
            feed,
            stage: ConnectionStage::Connecting,
            timer: None,
            next_poll: None,
            polled_at_ms: None,
            is_caught_up: false,
            fault: None,
            failures: 0,
            last_heard_at: 0,
        };
        subscription.connect(cx);
        subscription
    }

    pub fn feed(&self) -> &Feed {
        &self.feed
    }

    pub fn fault(&self) -> Option<RelayFault> {
        self.fault
    }

    pub fn is_listening(&self) -> bool {
        self.stage == ConnectionStage::Listening
    }

    pub fn is_caught_up(&self) -> bool {
        self.is_caught_up
    }

    pub fn stop_listening(&self, cx: &mut Context) {
        cx.effect(RelayCommand::StopListening { relay: self.feed.relay.clone() });
    }

    pub fn handle(&mut self, cx: &mut Context, signal: &FeedSignal) -> Option<CaughtUp> {
        match (signal, self.stage) {
            (
                FeedSignal::Alive | FeedSignal::Heard(_),
                ConnectionStage::Connecting | ConnectionStage::Listening,
            ) => {
                if self.stage == ConnectionStage::Connecting {
                    self.next_poll = Some(cx.after(CACHE_LAG_MS));
                }
                (self.fault, self.last_heard_at) = (None, cx.now.wall_time);
                (self.stage, self.timer) = (ConnectionStage::Listening, Some(cx.after(LONGEST_SILENCE_MS)));
            }
            (FeedSignal::Lost, ConnectionStage::Connecting | ConnectionStage::Listening) => {
                self.stop_listening(cx);
                self.enter(ConnectionStage::AskingWhy, Some(cx.after(ANSWER_MS)));
                cx.effect(RelayCommand::Poll(self.feed.clone()));
            }
            (FeedSignal::Polled(result), ConnectionStage::AskingWhy) => {
                self.wait(cx, result.as_ref().err().copied().unwrap_or(RelayFault::Unreachable));
            }
            (FeedSignal::Polled(result), ConnectionStage::Listening) => {
                let polled_at_ms = self.polled_at_ms.take()?;
                if let Err(fault) = result {
                    self.next_poll = self.count_failure(cx, *fault);
                    return None;
                }
                (self.is_caught_up, self.next_poll, self.failures) = (true, None, 0);
                return Some(CaughtUp { since_ms: polled_at_ms.saturating_sub(CACHE_LAG_MS.into()) });
            }
            _ => {}
        }
        None
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if cx.take_due(&mut self.timer) {
            match self.stage {
                ConnectionStage::Connecting | ConnectionStage::AskingWhy => {
                    self.stop_listening(cx);
                    self.wait(cx, RelayFault::Unreachable);
                }
                ConnectionStage::Listening | ConnectionStage::Waiting => self.connect(cx),
            }
        } else if cx.take_due(&mut self.next_poll) {
            self.poll(cx);
        }
    }

    /// The player has come back to a page that may have been asleep, and its connection dead.
    pub fn check_after_absence(&mut self, cx: &mut Context) {
        let silent_ms = cx.now.wall_time.abs_diff(self.last_heard_at);
        match self.stage {
            ConnectionStage::Listening if silent_ms >= LONGEST_SILENCE_MS.into() => self.connect(cx),
            ConnectionStage::Listening if silent_ms >= SHORT_ABSENCE_MS => self.poll(cx),
            ConnectionStage::Waiting if self.fault == Some(RelayFault::Unreachable) => self.connect(cx),
            _ => {}
        }
    }

    /// The player has opened one of its games, and should not have to sit out a long wait.
    pub fn hurry(&mut self, cx: &mut Context) {
        if self.stage == ConnectionStage::Waiting && self.fault != Some(RelayFault::Busy) {
            self.connect(cx);
        }
    }

    /// Gives up a connection that seems to be dead.
    pub fn reconnect(&mut self, cx: &mut Context) {
        if self.stage == ConnectionStage::Listening {
            self.connect(cx);
        }
    }

    fn connect(&mut self, cx: &mut Context) {
        cx.effect(RelayCommand::Listen(self.feed.clone()));
        self.enter(ConnectionStage::Connecting, Some(cx.after(ANSWER_MS)));
    }

    /// Polls again if no answer comes.
    fn poll(&mut self, cx: &mut Context) {
        cx.effect(RelayCommand::Poll(self.feed.clone()));
        (self.polled_at_ms, self.next_poll) = (Some(cx.now.ms), Some(cx.after(ANSWER_MS)));
    }

    fn wait(&mut self, cx: &mut Context, fault: RelayFault) {
        let retry = self.count_failure(cx, fault);
        self.enter(ConnectionStage::Waiting, retry);
        self.fault = Some(fault);
    }

    /// Returns when to try again.
    fn count_failure(&mut self, cx: &mut Context, fault: RelayFault) -> Option<Timer> {
        self.failures += 1;
        fault.retry_ms(self.failures - 1).map(|ms| cx.after(ms))
    }

    /// Enters a stage in which nothing can be heard.
    fn enter(&mut self, stage: ConnectionStage, end: Option<Timer>) {
        (self.stage, self.timer) = (stage, end);
        (self.is_caught_up, self.next_poll, self.polled_at_ms) = (false, None, None);
    }
}
