//! Players who act at random, over a channel that loses, repeats and reorders, always agree in the end.

use parlour_app::connect_four::friend::{FriendMessage, Match, RelayFault, merge};
use parlour_app::input::Key;

use super::network::Network;
use super::steps::*;
use crate::browser::SECOND;

const STEPS: usize = 160;

/// These players are honest, so whatever was done in their name was done on their other device.
fn catch_up(tab: &mut GameTab) {
    if question(tab).is_some() {
        answer(tab, true);
    }
    tab.send(FriendMessage::ShowLatestGame);
}

fn act_at_random(network: &mut Network) {
    let device = network.random.usize(..network.tabs.len());
    catch_up(&mut network.tabs[device]);
    match network.random.u32(..100) {
        0..70 => {
            let digit = network.random.char('1'..='7');
            network.tabs[device].key(Key::Character(digit));
        }
        70..72 => resign(&mut network.tabs[device]),
        72..82 => network.tabs[device].send(FriendMessage::Rematch),
        82..85 => network.reload(device),
        85..87 => network.cut_off(device),
        87..89 => network.restart_relay(),
        89 => network.fault = Some(RelayFault::Unreachable),
        90 => network.fault = Some(RelayFault::Busy),
        91..93 => network.publish("game=junk"),
        _ => network.fault = None,
    }
    let pause_ms = if network.random.u32(..8) == 0 { 30 * SECOND } else { network.random.u64(..1500) };
    network.wait(pause_ms);
}

/// Returns the match that all agree on. `check` sees the devices after each step.
fn play_at_random(seed: u64, guests: &[&str], mut check: impl FnMut(&Network)) -> Match {
    let mut network = Network::new(seed);
    let invitation = link(&network.tabs[0]);
    network.tabs.extend(guests.iter().map(|name| join(&invitation, name)));
    network.mishap_chance = 0.2;
    for _ in 0..STEPS {
        act_at_random(&mut network);
        check(&network);
    }
    // The relay works again, but the channel stays as bad as it was.
    network.fault = None;
    let agree = |network: &Network| network.tabs.iter().all(|tab| state(tab) == state(&network.tabs[0]));
    for _ in 0..100 {
        if agree(&network) {
            return state(&network.tabs[0]).clone();
        }
        network.wait(60 * SECOND);
        network.tabs.iter_mut().for_each(catch_up);
        check(&network);
    }
    panic!("seed {seed}: {:#?}", network.tabs.iter().map(|tab| &tab.location.fragment).collect::<Vec<_>>());
}

#[test]
fn two_players_agree_in_the_end_and_nothing_that_either_saw_is_ever_lost() {
    let mut steps = 0;
    for seed in 0..12 {
        let mut seen: Vec<Match> = Vec::new();
        let agreed = play_at_random(seed, &["Bob"], |network| {
            let now: Vec<Match> = network.tabs.iter().map(|tab| state(tab).clone()).collect();
            for (before, now) in seen.iter().zip(&now) {
                assert_eq!(merge(now, before).as_ref(), Ok(now), "seed {seed}");
            }
            seen = now;
        });
        steps += agreed.steps();
    }
    assert!(steps > 180, "only {steps} things happened");
}

#[test]
fn a_third_person_or_a_second_device_agrees_too_and_the_inviter_never_loses_a_move() {
    for seed in 0..8 {
        let third = if seed % 2 == 0 { "Carol" } else { "Bob" };
        let mut seen: Option<Match> = None;
        play_at_random(seed, &["Bob", third], |network| {
            let now = state(&network.tabs[0]);
            if let Some(before) = seen.replace(now.clone()) {
                assert_eq!(merge(now, &before).as_ref(), Ok(now), "seed {seed}");
            }
        });
    }
}
