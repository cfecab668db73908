//! The fixture has games that a careless script lost, each with the numbers of the loser's slips.

use parlour_core::connect_four::{ReasonKind, Slip, SlipKind, WinningLine};

use super::*;

fn losses() -> impl Iterator<Item = (Round<ConnectFour>, Vec<usize>)> {
    include_str!("../fixtures/connect-four-losses.tsv").lines().map(|row| {
        let (moves, slips) = row.split_once('\t').unwrap_or((row, ""));
        let numbers = slips.split([',', ' ']).filter_map(|number| number.parse().ok());
        (Round::from_link(&format!("moves={moves}")).unwrap(), numbers.collect())
    })
}

fn losers_slips(round: &Round<ConnectFour>) -> Vec<(usize, Slip)> {
    let turns = (round.place() % 2..round.place()).step_by(2);
    turns.filter_map(|turn| Some((turn, Slip::of(&round.game_at(turn), round.played()[turn])?))).collect()
}

/// The line is legal and ends in a four, and at its climax the pattern is on the board and cannot be met.
fn check_line(start: &ConnectFour, line: &WinningLine) {
    let after_moves =
        |count: usize| line.moves[..count].iter().fold(*start, |game, &column| after(&game, column));
    let (reason, climax) = (&line.reason, after_moves(line.climax()));
    assert_eq!(after_moves(line.moves.len()).outcome(), Some(Outcome::Win(reason.colour)));
    assert!(
        reason.tokens.len() >= 3
            && reason.tokens.iter().all(|&cell| climax.token(cell) == Some(reason.colour))
    );
    let can_make_four =
        |game: &ConnectFour| game.moves().into_iter().any(|column| wins_at_once(game, column));
    if climax.to_move() == reason.colour {
        assert!(can_make_four(&climax));
    } else {
        assert!(climax.moves().into_iter().all(|column| can_make_four(&after(&climax, column))));
    }
    let shown = after_moves(reason.shows_after).threats();
    assert!(shown.iter().any(|threat| (threat.cell, threat.colour) == (reason.threats[0], reason.colour)));
}

#[test]
fn every_slip_of_the_lost_games_is_found_and_shows_within_four_tokens() {
    for (round, numbers) in losses() {
        let slips = losers_slips(&round);
        assert_eq!(Vec::from_iter(slips.iter().map(|(turn, _)| turn + 1)), numbers, "{}", round.to_link());
        for (turn, slip) in slips {
            let game = round.game_at(turn);
            check_line(&game, &slip.line);
            assert!(slip.line.climax() <= 4);
            assert_eq!(slip.reason().colour == game.to_move(), slip.kind == SlipKind::Missed);
            assert!(
                game.moves()
                    .into_iter()
                    .all(|column| Slip::of(&game, column).is_none() == slip.better.contains(&column))
            );
        }
    }
}

#[test]
fn every_won_game_has_a_pattern_that_won_it() {
    let mut waited = 0;
    for (round, _) in losses() {
        let (winning_move, line) = WinningLine::of_game(&round).unwrap();
        assert_eq!(line.moves[..=winning_move], round.played()[..=winning_move]);
        assert_eq!(round.game_at(winning_move).to_move(), line.reason.colour);
        check_line(&round.game_at(0), &line);
        waited += usize::from(line.climax() > line.reason.shows_after + 4);
    }
    assert!(waited > 0, "some threats wait for the board to fill");
}

#[test]
fn a_slip_is_named_after_what_it_allowed_or_missed() {
    for (moves, played, kind, pattern, better) in [
        ("41414", 2, SlipKind::Allowed, ReasonKind::Four, 'D'),
        ("334", 4, SlipKind::Allowed, ReasonKind::DoubleThreat, 'E'),
        ("3344", 1, SlipKind::Missed, ReasonKind::DoubleThreat, 'E'),
        ("414147", 2, SlipKind::Missed, ReasonKind::Four, 'D'),
    ] {
        let slip = Slip::of(&game(moves), column(played)).unwrap();
        assert_eq!(
            (slip.kind, slip.reason().kind, slip.better[0].letter()),
            (kind, pattern, better),
            "{moves}"
        );
    }
    assert_eq!(Slip::of(&game("33445"), column(1)), None, "no move would have held");
}
