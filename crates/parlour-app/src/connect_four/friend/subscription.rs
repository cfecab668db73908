//! Keeps a device listening to a relay, through lost connections and those that die without a word.

use super::relay::{RelayCommand, RelayFault, Topic, doubled};
use crate::{Context, Timer};

const CONNECT_MS: u32 = 15_000;
/// The relay does not mark the end of the messages that it held, so a silence this long stands for it.
const BACKLOG_MS: u32 = 500;
const FIRST_RETRY_MS: u32 = 1000;
const LONGEST_RETRY_MS: u32 = 60_000;
/// A quiet connection may be a dead one. Listening afresh finds out, and costs no message.
const FIRST_CHECK_MS: u32 = 30_000;
pub(super) const LONGEST_CHECK_MS: u32 = 300_000;
/// A player who flicks between tabs must not use up the relay's allowance of requests.
const RENEW_GAP_MS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Connecting,
    ReadingBacklog,
    Listening,
    WaitingToRetry,
}

/// What the passing of time did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Nothing,
    /// Every message that the relay held has been heard.
    CaughtUp,
}

pub(super) struct Subscription {
    topic: Topic,
    stage: Stage,
    /// When the stage ends.
    timer: Option<Timer>,
    /// Why the last attempt failed, until one succeeds.
    fault: Option<RelayFault>,
    failures: u32,
    /// How often it has listened afresh since the match last changed.
    checks: u32,
    /// By the wall clock, since the other may stand still while a phone sleeps.
    began_at: u64,
}

impl Subscription {
    pub fn begin(cx: &mut Context, topic: Topic) -> Self {
        let mut subscription = Self {
            topic,
            stage: Stage::Connecting,
            timer: None,
            fault: None,
            failures: 0,
            checks: 0,
            began_at: 0,
        };
        subscription.connect(cx);
        subscription
    }

    pub fn fault(&self) -> Option<RelayFault> {
        self.fault
    }

    pub fn opened(&mut self, cx: &mut Context) {
        self.fault = None;
        self.enter(cx, Stage::ReadingBacklog, BACKLOG_MS);
    }

    pub fn heard(&mut self, cx: &mut Context) {
        match self.stage {
            Stage::ReadingBacklog => self.enter(cx, Stage::ReadingBacklog, BACKLOG_MS),
            Stage::Listening => {
                self.checks = 0;
                self.check_in(cx, FIRST_CHECK_MS);
            }
            Stage::Connecting | Stage::WaitingToRetry => {}
        }
    }

    pub fn lost(&mut self, cx: &mut Context, fault: RelayFault) {
        cx.effect(RelayCommand::StopListening);
        self.fault = Some(fault);
        self.enter(cx, Stage::WaitingToRetry, doubled(FIRST_RETRY_MS, self.failures, LONGEST_RETRY_MS));
        self.failures += 1;
    }

    /// Listens afresh in `ms`, unless something is heard before then.
    pub(crate) fn check_in(&mut self, cx: &mut Context, ms: u32) {
        if self.stage == Stage::Listening {
            self.timer = Some(cx.after(ms));
        }
    }

    /// Listens afresh when the player comes back to the page, which may have been asleep.
    pub(crate) fn renew(&mut self, cx: &mut Context) {
        if cx.now.wall_time.abs_diff(self.began_at) >= RENEW_GAP_MS {
            self.connect(cx);
        }
    }

    pub fn wake(&mut self, cx: &mut Context) -> Progress {
        if !cx.take_due(&mut self.timer) {
            return Progress::Nothing;
        }
        match self.stage {
            Stage::Connecting => self.lost(cx, RelayFault::Unreachable),
            Stage::ReadingBacklog => {
                self.enter(cx, Stage::Listening, doubled(FIRST_CHECK_MS, self.checks, LONGEST_CHECK_MS));
                (self.failures, self.checks) = (0, self.checks + 1);
                return Progress::CaughtUp;
            }
            Stage::Listening | Stage::WaitingToRetry => self.connect(cx),
        }
        Progress::Nothing
    }

    pub fn connect(&mut self, cx: &mut Context) {
        cx.effect(RelayCommand::Listen(self.topic.clone()));
        self.began_at = cx.now.wall_time;
        self.enter(cx, Stage::Connecting, CONNECT_MS);
    }

    fn enter(&mut self, cx: &mut Context, stage: Stage, ms: u32) {
        (self.stage, self.timer) = (stage, Some(cx.after(ms)));
    }
}
