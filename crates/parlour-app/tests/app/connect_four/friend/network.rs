//! A stand-in for the relay and for the network between it and several devices.

use parlour_app::connect_four::Effect;
use parlour_app::connect_four::friend::{
    Feed, FeedSignal, FriendMessage, RelayCommand, RelayFault, RelayMessage, RelaySignal,
};
use parlour_app::input::Key;

use super::steps::*;

const TICK_MS: u64 = 50;
const LONGEST_DELAY_MS: u64 = 3000;
/// As on the public relay, a message is in the cache only this long after listeners got it.
const CACHE_LAG_MS: u64 = 1500;
const KEEPALIVE_MS: u64 = 45_000;

/// A signal on its way to a device.
struct Packet {
    due_ms: u64,
    device: usize,
    signal: RelaySignal,
    /// Whether it is lost with the device's connection.
    is_streamed: bool,
}

pub struct Network {
    pub tabs: Vec<GameTab>,
    /// What the relay holds, and since when.
    pub messages: Vec<(RelayMessage, u64)>,
    /// How many messages it has ever taken, and how many requests of any kind were made.
    pub message_count: usize,
    pub request_count: usize,
    /// How it answers every request, if it is out of order. A spent quota refuses only messages.
    pub fault: Option<RelayFault>,
    /// The chance that a signal is lost, the same that it is repeated, and the same that it is late.
    pub mishap_chance: f64,
    pub random: fastrand::Rng,
    /// Each open connection, by device.
    pub listening: Vec<(usize, Feed)>,
    packets: Vec<Packet>,
    now_ms: u64,
}

impl Network {
    /// Alice has made a live invitation.
    pub fn new(seed: u64) -> Self {
        let mut alice = open("");
        invite(&mut alice, "Alice", Some(RELAY));
        Self {
            tabs: vec![alice],
            messages: Vec::new(),
            message_count: 0,
            request_count: 0,
            fault: None,
            mishap_chance: 0.0,
            random: fastrand::Rng::with_seed(seed),
            listening: Vec::new(),
            packets: Vec::new(),
            now_ms: 0,
        }
    }

    /// Bob has accepted it. Also returns the invitation.
    pub fn with_two_players() -> (Self, String) {
        let mut network = Self::new(0);
        let invitation = link(&network.tabs[0]);
        network.tabs.push(join(&invitation, "Bob"));
        network.wait(3000);
        (network, invitation)
    }

    /// The first two devices take turns.
    pub fn play(&mut self, digits: &str) {
        for digit in digits.chars() {
            let mover = usize::from(!play(&self.tabs[0]).stored().is_own_turn());
            self.tabs[mover].key(Key::Character(digit));
            self.wait(1000);
        }
    }

    pub fn wait(&mut self, ms: u64) {
        let end_ms = self.now_ms + ms;
        while self.now_ms < end_ms {
            self.exchange();
            let tick_ms =
                if self.packets.is_empty() && end_ms - self.now_ms > 20_000 { 1000 } else { TICK_MS };
            self.now_ms += tick_ms;
            if self.now_ms % KEEPALIVE_MS < tick_ms {
                self.listening
                    .clone()
                    .into_iter()
                    .for_each(|(device, _)| self.stream(device, FeedSignal::Alive));
            }
            self.tabs.iter_mut().for_each(|tab| tab.wait(tick_ms));
        }
    }

    /// Ends a device's connection without a word, as sleep does.
    pub fn cut_off(&mut self, device: usize) {
        self.listening.retain(|&(listener, _)| listener != device);
        self.packets.retain(|packet| packet.device != device || !packet.is_streamed);
    }

    pub fn reload(&mut self, device: usize) {
        self.cut_off(device);
        self.packets.retain(|packet| packet.device != device);
        self.tabs[device].reload();
    }

    /// The relay forgets every message, and drops every connection.
    pub fn restart_relay(&mut self) {
        self.messages.clear();
        for (device, _) in self.listening.clone() {
            self.cut_off(device);
            self.stream(device, FeedSignal::Lost);
        }
    }

    pub fn last_message(&self) -> String {
        self.messages.last().unwrap().0.text.clone()
    }

    /// Publishes on the topic of the match on Alice's screen, as anyone with its key can.
    pub fn publish(&mut self, text: &str) {
        let topic = format!("parlour-{}", state(&self.tabs[0]).id);
        self.take(RelayMessage { topic, text: text.to_owned() });
    }

    fn take(&mut self, message: RelayMessage) {
        self.messages.push((message.clone(), self.now_ms));
        for (device, feed) in self.listening.clone() {
            if feed.topics.iter().any(|topic| topic.name == message.topic) {
                self.stream(device, FeedSignal::Heard(message.clone()));
            }
        }
    }

    fn cached(&self, feed: &Feed) -> Vec<RelayMessage> {
        let written = self.messages.iter().filter(|(_, since_ms)| since_ms + CACHE_LAG_MS <= self.now_ms);
        let in_feed = |message: &RelayMessage| feed.topics.iter().any(|topic| topic.name == message.topic);
        written.map(|(message, _)| message.clone()).filter(in_feed).collect()
    }

    fn exchange(&mut self) {
        for device in 0..self.tabs.len() {
            for effect in std::mem::take(&mut self.tabs[device].effects) {
                if let Some(Effect::Relay(command)) = effect.of_page().cloned() {
                    self.run(device, command);
                }
            }
        }
        let (due, later) = self.packets.drain(..).partition(|packet| packet.due_ms <= self.now_ms);
        self.packets = later;
        for Packet { device, signal, .. } in Vec::into_iter(due) {
            self.tabs[device].send(FriendMessage::Relay(signal));
        }
    }

    fn run(&mut self, device: usize, command: RelayCommand) {
        self.request_count += usize::from(!matches!(command, RelayCommand::StopListening { .. }));
        let reading_fault = self.fault.filter(|&fault| fault != RelayFault::QuotaSpent);
        match command {
            RelayCommand::StopListening { .. } => self.cut_off(device),
            RelayCommand::Listen(_) if reading_fault.is_some() => {
                self.cut_off(device);
                self.stream(device, FeedSignal::Lost);
            }
            RelayCommand::Listen(feed) => {
                self.cut_off(device);
                self.listening.push((device, feed.clone()));
                self.stream(device, FeedSignal::Alive);
                for message in self.cached(&feed) {
                    self.stream(device, FeedSignal::Heard(message));
                }
            }
            RelayCommand::Poll(feed) => {
                let signal = FeedSignal::Polled(reading_fault.map_or_else(|| Ok(self.cached(&feed)), Err));
                self.deliver(device, RelaySignal::Feed { relay: feed.relay, signal }, false);
            }
            RelayCommand::Publish(topic, message) => {
                // A relay may even say yes to a message that it then loses.
                if self.fault.is_none() && !self.has_mishap() {
                    self.message_count += 1;
                    self.take(RelayMessage { topic: topic.name.clone(), text: message.clone() });
                }
                let result = self.fault.map_or(Ok(()), Err);
                self.deliver(device, RelaySignal::Published { topic: topic.name, message, result }, false);
            }
        }
    }

    fn stream(&mut self, device: usize, signal: FeedSignal) {
        self.deliver(device, RelaySignal::Feed { relay: RELAY.to_owned(), signal }, true);
    }

    fn deliver(&mut self, device: usize, signal: RelaySignal, is_streamed: bool) {
        let copies = usize::from(!self.has_mishap()) + usize::from(self.has_mishap());
        // A stream loses nothing unless it has died.
        if copies == 0 && is_streamed {
            self.listening.retain(|&(listener, _)| listener != device);
        }
        for _ in 0..copies {
            let delay_ms = if self.has_mishap() { self.random.u64(..LONGEST_DELAY_MS) } else { 0 };
            let due_ms = self.now_ms + delay_ms;
            self.packets.push(Packet { due_ms, device, signal: signal.clone(), is_streamed });
        }
    }

    fn has_mishap(&mut self) -> bool {
        self.random.f64() < self.mishap_chance
    }
}
