//! The matches that the page follows, whichever screen it shows: the one on the board, and the live ones that
//! are running or have something to send.

use parlour_extras as extras;

use super::open_match::OpenMatch;
use super::relay::{Feed, FeedSignal, RelayMessage, RelaySignal, Topic};
use super::subscription::Subscription;
use super::{Delivery, StoredMatch};
use crate::{Context, Event, Text, text};

/// ntfy forgets a message after this long, so an answer that is older may have come and gone.
const RELAY_MEMORY_MS: u64 = 12 * 60 * 60 * 1000;

#[derive(Default)]
pub struct OpenMatches {
    /// In order of id, so that the same matches make the same feed.
    matches: Vec<OpenMatch>,
    /// One for each relay.
    subscriptions: Vec<Subscription>,
    was_hidden: bool,
}

impl OpenMatches {
    /// The match that the board is about to show.
    pub(super) fn open(&mut self, cx: &mut Context, stored: StoredMatch) -> &mut OpenMatch {
        if let Some(subscription) = stored.link.topic().and_then(|topic| self.subscription_mut(&topic)) {
            subscription.hurry(cx);
        }
        let open_match = self.follow(cx, stored);
        if let Some(courier) = open_match.courier.as_mut().filter(|courier| courier.fault().is_some()) {
            courier.hurry(cx);
        }
        open_match
    }

    /// Stores a match that is new to this device, in place of any that was removed in this visit.
    pub(super) fn begin(&mut self, cx: &mut Context, mut stored: StoredMatch) -> StoredMatch {
        stored.save(cx);
        self.matches.retain(|open_match| open_match.id() != stored.link.state.id);
        if let Some(courier) = &mut self.follow(cx, stored.clone()).courier {
            courier.send_soon(cx);
        }
        stored
    }

    /// Follows `stored`, unless its match is followed already.
    pub(super) fn follow(&mut self, cx: &mut Context, stored: StoredMatch) -> &mut OpenMatch {
        let found = self.matches.binary_search_by(|open_match| open_match.id().cmp(&stored.link.state.id));
        let index = found.unwrap_or_else(|index| {
            self.matches.insert(index, OpenMatch::new(cx, stored));
            index
        });
        &mut self.matches[index]
    }

    pub(crate) fn handle(&mut self, cx: &mut Context, event: &Event, shown_id: Option<&str>) {
        if std::mem::replace(&mut self.was_hidden, cx.now.is_hidden) && !cx.now.is_hidden {
            self.subscriptions.iter_mut().for_each(|subscription| subscription.check_after_absence(cx));
        }
        match event {
            Event::Refresh => self.reread(cx, shown_id),
            Event::Wake => self.wake(cx),
            _ => {}
        }
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, signal: &RelaySignal) {
        match signal {
            RelaySignal::Feed { relay, signal } => extras::run(|| self.hear_feed(cx, relay, signal)),
            RelaySignal::Published { topic, message, result } => {
                if let Some(open_match) = self.match_on(topic) {
                    extras::run(|| open_match.published(cx, message, *result));
                }
            }
            RelaySignal::Online => {
                for subscription in &mut self.subscriptions {
                    subscription.reconnect(cx);
                    subscription.hurry(cx);
                }
                let couriers = self.matches.iter_mut().filter_map(|open_match| open_match.courier.as_mut());
                couriers.for_each(|courier| courier.hurry(cx));
            }
        }
    }

    /// Lets go of the matches that need no more following, and listens to exactly the live ones that are left.
    pub(crate) fn update_connections(&mut self, cx: &mut Context, shown_id: Option<&str>) {
        self.matches.retain(|open_match| Some(open_match.id()) == shown_id || is_followed(cx, open_match));
        let mut feeds: Vec<Feed> = Vec::new();
        for topic in self.matches.iter().filter_map(topic_of).cloned() {
            match feeds.iter_mut().find(|feed| feed.relay == topic.channel.relay) {
                Some(feed) => feed.topics.push(topic),
                None => feeds.push(Feed { relay: topic.channel.relay.clone(), topics: vec![topic] }),
            }
        }
        for ended in self.subscriptions.extract_if(.., |subscription| !feeds.contains(subscription.feed())) {
            ended.stop_listening(cx);
        }
        feeds.retain(|feed| !self.subscriptions.iter().any(|subscription| subscription.feed() == feed));
        self.subscriptions.extend(feeds.into_iter().map(|feed| Subscription::begin(cx, feed)));
    }

    /// How sending and listening stand, in a live match.
    pub fn delivery(&self, stored: &StoredMatch) -> Option<Delivery> {
        let courier = self.find(stored)?.courier.as_ref()?;
        let subscription = self.subscription(courier.topic());
        let is_last_word = stored.has_news_for_friend() && !courier.has_reached_friend();
        Some(match (courier.fault(), subscription.and_then(Subscription::fault)) {
            (Some(fault), _) if stored.is_unsent => Delivery::NotSent(fault),
            (None, _) if stored.is_unsent => Delivery::Sending,
            (Some(fault), None) if is_last_word && courier.may_have_missed_answer() => {
                Delivery::NotSent(fault)
            }
            (_, Some(fault)) => Delivery::Disconnected(fault),
            _ if !subscription.is_some_and(Subscription::is_listening) => Delivery::Connecting,
            _ if is_last_word => Delivery::Sent,
            _ => Delivery::Connected,
        })
    }

    /// Whether the page would know by now, if the friend had answered in this live match.
    pub fn is_up_to_date(&self, cx: &Context, stored: &StoredMatch) -> bool {
        let Some(open_match) = self.find(stored) else { return false };
        let is_complete = open_match.courier.as_ref().is_some_and(|courier| {
            !courier.may_have_missed_answer()
                && self.subscription(courier.topic()).is_some_and(Subscription::is_caught_up)
        });
        is_complete && open_match.question().is_none() && stored.age_ms(cx) < RELAY_MEMORY_MS
    }

    /// What the tab's title should say about a friend who has answered in a match that is not on the screen.
    pub(crate) fn title_news(&self) -> Option<Text> {
        let has_news = |open_match: &&OpenMatch| open_match.seen != open_match.stored().link.state;
        let mut with_news = self.matches.iter().filter(has_news).map(OpenMatch::stored);
        let stored = with_news.find(|stored| stored.is_own_turn())?;
        Some(text::friend_waits_for_you(stored.name(stored.link.from.other())))
    }

    fn reread(&mut self, cx: &mut Context, shown_id: Option<&str>) {
        self.matches.retain_mut(|open_match| open_match.reread(cx) || Some(open_match.id()) == shown_id);
        for stored in StoredMatch::all(cx) {
            if stored.is_unsent || stored.is_running_live(cx) {
                self.follow(cx, stored);
            }
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.subscriptions.iter_mut().for_each(|subscription| subscription.wake(cx));
        for courier in self.matches.iter_mut().filter_map(|open_match| open_match.courier.as_mut()) {
            if courier.wake(cx) {
                let carriers = self.subscriptions.iter_mut().filter(|one| carries(one, courier.topic()));
                carriers.for_each(|subscription| subscription.reconnect(cx));
            }
        }
    }

    fn hear_feed(&mut self, cx: &mut Context, relay: &str, signal: &FeedSignal) {
        let (messages, is_fresh): (&[RelayMessage], bool) = match signal {
            FeedSignal::Heard(message) => (std::slice::from_ref(message), true),
            FeedSignal::Polled(Ok(messages)) => (messages, false),
            FeedSignal::Alive | FeedSignal::Lost | FeedSignal::Polled(Err(_)) => (&[], false),
        };
        for RelayMessage { topic, text } in messages {
            if let Some(open_match) = self.match_on(topic) {
                open_match.hear(cx, text, is_fresh);
            }
        }
        let subscription = self.subscriptions.iter_mut().find(|one| one.feed().relay == relay);
        if let Some(caught_up) = subscription.and_then(|subscription| subscription.handle(cx, signal)) {
            let couriers = self.matches.iter_mut().filter_map(|open_match| open_match.courier.as_mut());
            for courier in couriers.filter(|courier| courier.topic().channel.relay == relay) {
                courier.caught_up(cx, &caught_up);
            }
        }
    }

    fn find(&self, stored: &StoredMatch) -> Option<&OpenMatch> {
        self.matches.iter().find(|open_match| open_match.id() == stored.link.state.id)
    }

    fn match_on(&mut self, topic_name: &str) -> Option<&mut OpenMatch> {
        self.matches.iter_mut().find(|one| topic_of(one).is_some_and(|topic| topic.name == topic_name))
    }

    fn subscription(&self, topic: &Topic) -> Option<&Subscription> {
        self.subscriptions.iter().find(|subscription| carries(subscription, topic))
    }

    fn subscription_mut(&mut self, topic: &Topic) -> Option<&mut Subscription> {
        self.subscriptions.iter_mut().find(|subscription| carries(subscription, topic))
    }
}

/// A live match is followed until a week has passed with no move and no look at it. That includes one that has
/// ended during this visit, since a rematch may come.
fn is_followed(cx: &Context, open_match: &OpenMatch) -> bool {
    let stored = open_match.stored();
    let last_interest = stored.changed_at.max(open_match.shown_at.unwrap_or(0));
    open_match.courier.is_some() && (stored.is_unsent || StoredMatch::is_recent(cx, last_interest))
}

fn topic_of(open_match: &OpenMatch) -> Option<&Topic> {
    Some(open_match.courier.as_ref()?.topic())
}

fn carries(subscription: &Subscription, topic: &Topic) -> bool {
    subscription.feed().relay == topic.channel.relay
}
