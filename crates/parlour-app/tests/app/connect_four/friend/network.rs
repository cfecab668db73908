//! A stand-in for the relay and for the network between it and several devices.

use parlour_app::Effect;
use parlour_app::connect_four::friend::{FriendMessage, RelayCommand, RelayFault, RelaySignal};
use parlour_app::input::Key;

use super::steps::*;

const TICK_MS: u64 = 50;
const LONGEST_DELAY_MS: u64 = 3000;

/// A signal on its way to a device.
struct Packet {
    due_ms: u64,
    device: usize,
    signal: RelaySignal,
}

pub struct Network {
    pub tabs: Vec<GameTab>,
    /// What the relay holds.
    pub messages: Vec<String>,
    /// How many messages it has ever taken, and how many requests of any kind were made.
    pub message_count: usize,
    pub request_count: usize,
    /// How it answers every request, if it is out of order.
    pub fault: Option<RelayFault>,
    /// The chance that a signal is lost, the same that it is repeated, and the same that it is late.
    pub mishap_chance: f64,
    pub random: fastrand::Rng,
    listening: Vec<usize>,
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
        network.wait(1000);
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
            self.tabs.iter_mut().for_each(|tab| tab.wait(tick_ms));
        }
    }

    /// Ends a device's connection without a word, as sleep does.
    pub fn cut_off(&mut self, device: usize) {
        self.listening.retain(|&listener| listener != device);
        self.packets.retain(|packet| {
            packet.device != device || matches!(packet.signal, RelaySignal::Published { .. })
        });
    }

    pub fn reload(&mut self, device: usize) {
        self.cut_off(device);
        self.packets.retain(|packet| packet.device != device);
        self.tabs[device].reload();
    }

    /// The relay forgets every message, and drops every connection.
    pub fn restart_relay(&mut self) {
        self.messages.clear();
        for device in self.listening.clone() {
            self.cut_off(device);
            self.deliver(device, RelaySignal::Lost(RelayFault::Unreachable));
        }
    }

    pub fn publish(&mut self, message: &str) {
        self.messages.push(message.to_owned());
        for device in self.listening.clone() {
            self.deliver(device, RelaySignal::Heard(message.to_owned()));
        }
    }

    fn exchange(&mut self) {
        for device in 0..self.tabs.len() {
            for effect in std::mem::take(&mut self.tabs[device].effects) {
                if let Effect::Relay(command) = effect {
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
        self.request_count += usize::from(command != RelayCommand::StopListening);
        match (command, self.fault) {
            (RelayCommand::StopListening, _) => self.cut_off(device),
            (RelayCommand::Listen(_), Some(_)) => {
                self.cut_off(device);
                self.deliver(device, RelaySignal::Lost(RelayFault::Unreachable));
            }
            (RelayCommand::Listen(_), None) => {
                self.cut_off(device);
                self.listening.push(device);
                self.deliver(device, RelaySignal::Opened);
                for message in self.messages.clone() {
                    self.deliver(device, RelaySignal::Heard(message));
                }
            }
            (RelayCommand::Publish(_, message), Some(fault)) => {
                self.deliver(device, RelaySignal::Published { message, result: Err(fault) });
            }
            (RelayCommand::Publish(_, message), None) => {
                // A relay may even say yes to a message that it then loses.
                if !self.has_mishap() {
                    self.message_count += 1;
                    self.publish(&message);
                }
                self.deliver(device, RelaySignal::Published { message, result: Ok(()) });
            }
        }
    }

    fn deliver(&mut self, device: usize, signal: RelaySignal) {
        let copies = usize::from(!self.has_mishap()) + usize::from(self.has_mishap());
        for _ in 0..copies {
            let delay_ms = if self.has_mishap() { self.random.u64(..LONGEST_DELAY_MS) } else { 0 };
            self.packets.push(Packet { due_ms: self.now_ms + delay_ms, device, signal: signal.clone() });
        }
    }

    fn has_mishap(&mut self) -> bool {
        self.random.f64() < self.mishap_chance
    }
}
