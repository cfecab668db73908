//! Sees to it that the relay holds this device's version of a match.
//!
//! Each message is the whole match, so there are no acknowledgements and no heartbeats. A device publishes when
//! its player acts, when it finds that the relay has lost the match, and when someone shows that they lack it.

use super::outbox::Outbox;
use super::relay::{RelayFault, RelaySignal, Topic, doubled};
use super::subscription::{LONGEST_CHECK_MS, Progress, Subscription};
use crate::{Context, Timer};

/// An old message is usually followed by a newer one, so the reply to it waits this long.
const REPLY_MS: u32 = 500;
/// Devices that cannot agree must not answer each other for ever.
const MOST_REPLIES: u32 = 4;
/// A message that the relay took comes back within this time, unless the connection is dead.
const ECHO_MS: u32 = 5000;

/// What is known of the last thing that this device had to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The relay has not said yet what it holds.
    Connecting,
    Sending,
    /// The relay has it.
    Sent,
    /// The friend has it, or there is nothing to tell.
    UpToDate,
    NotSent(RelayFault),
    /// Nothing is known to be waiting, but nothing can arrive either.
    Disconnected(RelayFault),
}

pub(super) struct Courier {
    subscription: Subscription,
    outbox: Outbox,
    /// The match as a message. There is none for a watcher, or before anything has happened.
    message: Option<String>,
    /// How it stands while nothing is wrong.
    delivery: Delivery,
    /// Whether the match has been heard in full since listening last began.
    was_heard: bool,
    reply: Option<Timer>,
    /// How often this version of the match was sent as a reply, and how often the relay has taken it.
    replies: u32,
    times_taken: u32,
}

impl Courier {
    pub fn begin(cx: &mut Context, topic: Topic, message: Option<String>) -> Self {
        Self {
            subscription: Subscription::begin(cx, topic.clone()),
            outbox: Outbox::new(topic),
            message,
            delivery: Delivery::Connecting,
            was_heard: false,
            reply: None,
            replies: 0,
            times_taken: 0,
        }
    }

    pub fn delivery(&self) -> Delivery {
        match (self.outbox.fault(), self.subscription.fault()) {
            (Some(fault), _) if self.delivery == Delivery::Sending => Delivery::NotSent(fault),
            (_, Some(fault)) if self.delivery != Delivery::Sending => Delivery::Disconnected(fault),
            _ => self.delivery,
        }
    }

    /// Sends a version that the player has just made.
    pub fn send(&mut self, cx: &mut Context, message: Option<String>) {
        self.follow(cx, message);
        self.delivery = Delivery::Sending;
        self.publish(cx);
    }

    /// Takes a version that came from elsewhere, and so may be on the relay already.
    pub fn follow(&mut self, cx: &mut Context, message: Option<String>) {
        (self.message, self.was_heard, self.replies, self.times_taken) = (message, false, 0, 0);
        self.outbox.clear();
        self.delivery = Delivery::Connecting;
        self.reply = Some(cx.after(REPLY_MS));
    }

    /// A message held all of this device's version.
    pub(crate) fn heard_in_full(&mut self, is_from_friend: bool) {
        self.outbox.clear();
        (self.was_heard, self.reply) = (true, None);
        if is_from_friend || self.message.is_none() {
            self.delivery = Delivery::UpToDate;
        } else if self.delivery != Delivery::UpToDate {
            self.delivery = Delivery::Sent;
        }
    }

    /// A message lacked some of this device's version, or contradicted it.
    pub(crate) fn heard_in_part(&mut self, cx: &mut Context) {
        if self.reply.is_none() && self.replies < MOST_REPLIES {
            self.reply = Some(cx.after(REPLY_MS << self.replies));
        }
    }

    pub fn handle(&mut self, cx: &mut Context, signal: &RelaySignal) {
        match signal {
            RelaySignal::Opened => {
                self.was_heard = false;
                self.subscription.opened(cx);
            }
            RelaySignal::Heard(_) => self.subscription.heard(cx),
            RelaySignal::Lost(fault) => self.subscription.lost(cx, *fault),
            RelaySignal::Published { message, result } => {
                if self.outbox.answered(cx, message, *result) {
                    self.taken(cx);
                }
            }
            RelaySignal::Online => {
                self.subscription.connect(cx);
                self.outbox.hurry(cx);
            }
        }
    }

    pub(crate) fn renew(&mut self, cx: &mut Context) {
        self.subscription.renew(cx);
    }

    pub fn wake(&mut self, cx: &mut Context) {
        self.outbox.wake(cx);
        if cx.take_due(&mut self.reply) {
            self.replies += 1;
            self.publish(cx);
        }
        if self.subscription.wake(cx) == Progress::CaughtUp && !self.was_heard {
            if self.outbox.fault().is_some() {
                self.outbox.hurry(cx);
            }
            self.publish(cx);
        }
    }

    fn publish(&mut self, cx: &mut Context) {
        self.reply = None;
        let Some(message) = &self.message else { return self.delivery = Delivery::UpToDate };
        // A relay that has lost the match no longer has the move, whatever it said before.
        if !self.was_heard && self.delivery != Delivery::UpToDate {
            self.delivery = Delivery::Sending;
        }
        self.outbox.put(cx, message.clone());
    }

    fn taken(&mut self, cx: &mut Context) {
        if self.delivery == Delivery::Sending {
            self.delivery = Delivery::Sent;
        }
        self.subscription.check_in(cx, doubled(ECHO_MS, self.times_taken, LONGEST_CHECK_MS));
        self.times_taken += 1;
    }
}
