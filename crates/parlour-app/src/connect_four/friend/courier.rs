//! Sees to it that the relay holds this device's version of a match.
//!
//! Each message is the whole match, so there are no acknowledgements and no heartbeats. A device publishes when
//! its player acts, when it finds that the relay has lost the match, and when someone shows that they lack it.

use super::outbox::Outbox;
use super::relay::{RelayFault, Topic, doubled};
use super::subscription::CaughtUp;
use crate::{Context, Timer};

/// An old message is usually followed by a newer one, so the reply to it waits this long.
const REPLY_MS: u32 = 500;
/// Devices that cannot agree must not answer each other for ever.
const MOST_REPLIES: u32 = 4;
/// A message that the relay took comes back within this time, unless the connection is dead.
const ECHO_MS: u32 = 5000;
const LONGEST_ECHO_MS: u32 = 300_000;

pub(super) struct Courier {
    outbox: Outbox,
    version: Version,
}

/// What is known about the version of the match that the device has now.
#[derive(Default)]
struct Version {
    /// There is none for a watcher, or before anything has happened.
    message: Option<String>,
    /// When this device last heard a message that held all of this version.
    heard_at_ms: Option<u64>,
    has_reached_friend: bool,
    /// Whether the relay had forgotten this version, and so may have forgotten the friend's answer too.
    was_forgotten: bool,
    reply: Option<Timer>,
    replies: u32,
    echo: Option<Timer>,
    missed_echoes: u32,
}

impl Courier {
    pub fn new(topic: Topic, message: Option<String>) -> Self {
        Self { outbox: Outbox::new(topic), version: Version { message, ..Version::default() } }
    }

    pub fn topic(&self) -> &Topic {
        self.outbox.topic()
    }

    /// Why a message that waits has not been sent.
    pub fn fault(&self) -> Option<RelayFault> {
        self.outbox.fault()
    }

    pub fn has_reached_friend(&self) -> bool {
        self.version.has_reached_friend
    }

    pub fn may_have_missed_answer(&self) -> bool {
        self.version.was_forgotten
    }

    /// Takes the match's new version, and sends it unless the relay soon turns out to have it.
    pub fn follow(&mut self, cx: &mut Context, message: Option<String>) {
        if message != self.version.message {
            self.version = Version { message, ..Version::default() };
            self.outbox.clear();
            self.send_soon(cx);
        }
    }

    pub fn send_soon(&mut self, cx: &mut Context) {
        self.version.reply = Some(cx.after(REPLY_MS));
    }

    pub fn send(&mut self, cx: &mut Context) {
        self.version.reply = None;
        if let Some(message) = &self.version.message {
            self.outbox.put(cx, message.clone());
        }
    }

    /// Sends any waiting message again at once.
    pub fn hurry(&mut self, cx: &mut Context) {
        self.outbox.hurry(cx);
    }

    /// Notes that a message held all of this device's version.
    pub fn heard_in_full(&mut self, cx: &Context, is_from_friend: bool) {
        self.outbox.clear();
        let version = &mut self.version;
        (version.heard_at_ms, version.reply, version.echo) = (Some(cx.now.ms), None, None);
        version.has_reached_friend |= is_from_friend;
    }

    /// Notes that a message lacked some of this device's version, or contradicted it.
    pub fn heard_in_part(&mut self, cx: &mut Context) {
        let version = &mut self.version;
        if version.reply.is_none() && version.replies < MOST_REPLIES {
            version.reply = Some(cx.after(REPLY_MS << version.replies));
        }
    }

    pub fn caught_up(&mut self, cx: &mut Context, CaughtUp { since_ms }: &CaughtUp) {
        if self.version.heard_at_ms.is_none_or(|heard_at_ms| heard_at_ms < *since_ms) {
            self.version.was_forgotten |= self.version.message.is_some() && !self.outbox.is_waiting();
            // A relay that answers a poll is within reach again.
            if self.fault() == Some(RelayFault::Unreachable) {
                self.hurry(cx);
            }
            self.send(cx);
        }
    }

    /// Returns whether the relay has just taken this device's version.
    pub fn published(&mut self, cx: &mut Context, message: &str, result: Result<(), RelayFault>) -> bool {
        let is_taken = self.outbox.answered(cx, message, result);
        if is_taken {
            self.version.echo = Some(cx.after(doubled(ECHO_MS, self.version.missed_echoes, LONGEST_ECHO_MS)));
        }
        is_taken
    }

    /// Returns whether the connection seems to be dead.
    pub fn wake(&mut self, cx: &mut Context) -> bool {
        self.outbox.wake(cx);
        if cx.take_due(&mut self.version.reply) {
            self.version.replies += 1;
            self.send(cx);
        }
        let is_echo_missing = cx.take_due(&mut self.version.echo);
        self.version.missed_echoes += u32::from(is_echo_missing);
        is_echo_missing
    }
}
