//! A friend who edits links and messages.

use parlour_app::connect_four::friend::{FriendGame, FriendLink, FriendMessage, Match};
use parlour_core::connect_four::{Colour, Column, Outcome};
use parlour_records::Resigned;

use super::network::Network;
use super::steps::*;
use crate::browser::SECOND;

/// A link from Bob to Alice's match, with these fields in place of the true ones.
fn forged(alice: &GameTab, fields: &str) -> String {
    format!("game={}&red=Alice&black=Bob&{fields}&from=black", state(alice).id)
}

#[test]
fn what_a_link_does_in_the_player_s_name_is_shown_and_not_stored_and_the_honest_link_still_works() {
    let cases = [
        ("moves=44141424", "Tokens in columns A, A and B."),
        ("moves=44&resigned=red", "A resignation."),
        (
            "earlier=44-red,-red&moves=4",
            "Game 1: A resignation. Game 2: A resignation. Game 3: A token in column D.",
        ),
    ];
    for (fields, acts) in cases {
        let [mut alice, mut bob] = play_by_link("4");
        let (stored, address) = (alice.browser.contents(), alice.location.fragment.clone());
        alice.follow(&forged(&alice, fields));
        assert_eq!(question(&alice).unwrap(), format!("Was that you? {acts}"));
        assert_eq!((alice.browser.contents(), &alice.location.fragment), (stored.clone(), &address));
        answer(&mut alice, false);
        assert_eq!((alice.browser.contents(), question(&alice)), (stored, None));

        drop_token(&mut bob, '4');
        alice.follow(&link(&bob));
        assert_eq!(
            (moves(&alice), status(&alice), question(&alice)),
            ("44".into(), "Your turn".into(), None)
        );
    }
}

#[test]
fn a_link_that_was_declined_by_mistake_asks_again() {
    let [mut alice, _] = play_by_link("44");
    for agrees in [false, true] {
        alice.follow(&forged(&alice, "moves=4455"));
        answer(&mut alice, agrees);
    }
    assert_eq!(moves(&alice), "4455");
}

#[test]
fn a_win_is_not_even_put_to_the_question() {
    let [won_on_the_board, _] = play_by_link("4433221");
    let [mut won_by_resignation, mut bob] = play_by_link("44");
    resign(&mut bob);
    won_by_resignation.follow(&link(&bob));
    for (mut alice, fields) in
        [(won_on_the_board, "moves=443322&resigned=red"), (won_by_resignation, "moves=44&resigned=both")]
    {
        let stored = alice.browser.contents();
        alice.follow(&forged(&alice, fields));
        assert_eq!(remark(&alice), "That link was refused, because it changes your result in game 1.");
        assert_eq!((question(&alice), alice.browser.contents()), (None, stored));
    }
}

#[test]
fn two_true_resignations_that_cross_by_link_make_a_draw_for_both() {
    let [mut alice, mut bob] = play_by_link("44");
    resign(&mut alice);
    resign(&mut bob);
    let (from_alice, from_bob) = (link(&alice), link(&bob));
    alice.follow(&from_bob);
    bob.follow(&from_alice);
    assert_eq!([status(&alice), status(&bob)], ["Both resigned: a draw"; 2]);
}

#[test]
fn a_declined_message_is_not_asked_about_again_when_the_relay_repeats_it() {
    let (mut network, _) = Network::with_two_players();
    network.play("44");
    network.publish(&forged(&network.tabs[0], "moves=44&resigned=red"));
    network.wait(SECOND);
    answer(&mut network.tabs[0], false);
    network.cut_off(0);
    network.wait(100 * SECOND);
    assert_eq!((question(&network.tabs[0]), status(&network.tabs[0])), (None, "Your turn".into()));
}

#[test]
fn a_friend_cannot_take_back_a_move_by_writing_in_the_player_s_name() {
    let (mut network, _) = Network::with_two_players();
    network.play("44");
    network.publish(&forged(&network.tabs[0], "moves=45").replace("from=black", "from=red"));
    network.wait(SECOND);
    assert_eq!((moves(&network.tabs[0]), question(&network.tabs[0])), ("44".into(), None));
}

/// Any well-formed version of `known`, most of them close enough to it to be taken for its sequel.
fn any_version(random: &mut fastrand::Rng, known: &Match) -> FriendLink {
    let mut games: Vec<FriendGame> = known.games().cloned().collect();
    if random.u32(..4) == 0 {
        games.truncate(random.usize(1..=games.len()));
    }
    let mut state = Match { current: games.pop().unwrap(), earlier: games, ..known.clone() };
    state.black = Some(if random.u32(..12) == 0 { "Eve" } else { "Bob" }.to_owned());
    for _ in 0..random.usize(1..4) {
        match random.u32(..10) {
            0 | 1 => {
                let kept = state.current.moves().len().saturating_sub(random.usize(..3));
                let moves = state.current.moves()[..kept].to_vec();
                state.current = FriendGame::new(state.earlier.len());
                moves.into_iter().for_each(|column| drop(state.current.round.play(column)));
            }
            2 => state.current.resigned = Resigned { red: random.bool(), black: random.bool() },
            3 | 4 => state.rematch(),
            _ => {
                if let Some(mover) = state.current.to_move() {
                    let column = Column::ALL[random.usize(..3)];
                    if state.current.to_move() == Some(mover) {
                        state.current.round.play(column).ok();
                    }
                }
            }
        }
    }
    let from = if random.bool() { Colour::Red } else { Colour::Black };
    FriendLink { state, from, channel: None }
}

/// The columns of one player's moves in each game in which they have done anything, and whether they resigned it.
fn acts(state: &Match, side: Colour) -> Vec<(usize, Vec<Column>, bool)> {
    let in_game = |(index, game): (usize, &FriendGame)| {
        (index, game.columns_of(side, 0).collect::<Vec<_>>(), game.resigned[side])
    };
    state
        .games()
        .enumerate()
        .map(in_game)
        .filter(|(_, moves, resigned)| !moves.is_empty() || *resigned)
        .collect()
}

#[test]
fn whatever_a_friend_sends_the_player_s_moves_never_change_unasked_and_a_win_stays_a_win() {
    let (mut questions, mut wins, mut refusals) = (0, 0, 0);
    for seed in 0..24 {
        let (mut network, _) = Network::with_two_players();
        let mut random = fastrand::Rng::with_seed(seed);
        let (device, side) = if seed % 2 == 0 { (0, Colour::Red) } else { (1, Colour::Black) };
        for _ in 0..60 {
            let tab = &mut network.tabs[device];
            tab.send(FriendMessage::ShowLatestGame);
            drop_token(tab, random.char('1'..='3'));
            let before = state(tab).clone();
            let sent = any_version(&mut random, &before);
            if random.bool() {
                tab.follow(&sent.to_fragment());
            } else {
                network.publish(&sent.to_message());
            }
            network.wait(100);

            let tab = &mut network.tabs[device];
            if play(tab).stored().is_watching {
                assert_eq!((acts(&before, side), before.wins(side)), (Vec::new(), 0), "seed {seed}");
                break;
            }
            assert_eq!(acts(state(tab), side), acts(&before, side), "seed {seed}: {}", sent.to_fragment());
            refusals += usize::from(remark(tab).contains("your result"));
            if question(tab).is_some() {
                questions += 1;
                answer(tab, random.bool());
            }
            for (index, game) in before.games().enumerate() {
                if game.outcome() == Some(Outcome::Win(side)) {
                    wins += 1;
                    assert_eq!(
                        state(tab).game(index).and_then(FriendGame::outcome),
                        game.outcome(),
                        "seed {seed}"
                    );
                    assert_eq!(play(tab).stored().side(), Some(side), "seed {seed}");
                }
            }
            if play(tab).stored().is_watching {
                break;
            }
        }
    }
    assert!(questions > 100 && wins > 100 && refusals > 5, "{questions}, {wins} and {refusals}");
}
