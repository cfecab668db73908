//! Finds the pattern that decides a won line of perfect play.
//!
//! Every such line ends with a loser who has no safe move, so its last moves alone prove little. A double
//! threat may only be what the loser had to allow for want of a waiting move. So the line is first searched
//! for a zugzwang: a turn at which the loser is lost only because passing is not allowed.

use super::bitboard::{EVEN_ROWS, ODD_ROWS, several};
use super::position::Position;
use super::search::Search;
use super::threat::{alive, cells};
use super::{Colour, Reason, ReasonKind};

/// A zugzwang is looked for only from this many tokens on. Earlier there are waiting moves to spare, and the
/// book, which knows only positions that can arise, must never be asked about one with a pass.
const ZUGZWANG_FROM_TOKENS: i32 = 24;

/// The search has spent its budget, and the same call will go on from there.
pub(super) struct Paused;

/// `positions` holds the position before each move of a line whose last move makes four for `winner`.
pub(super) fn how_it_is_won(
    search: &mut Search,
    positions: &[Position],
    winner: Colour,
) -> Result<Option<Reason>, Paused> {
    let line = WonLine { positions, winner };
    let had_a_way_out = positions[0].winning_moves() | positions[0].safe_moves() != 0;
    if positions.len() == 1 || positions.len() == 2 && had_a_way_out {
        return Ok(Some(line.immediate_four()));
    }
    let last_turn = positions.len() - 2;
    let mut is_latest_free_turn = true;
    let mut ending_is_a_symptom = false;
    for turn in (0..=last_turn).rev().step_by(2) {
        let position = &positions[turn];
        if position.urgent() != 0 {
            continue;
        }
        let closing = closing_threats(position);
        if turn == last_turn && closing != 0 {
            return Ok(Some(line.parity(closing, turn)));
        }
        if (closing != 0 || is_latest_free_turn) && is_zugzwang(search, position)? {
            if closing != 0 {
                return Ok(Some(line.parity(closing, turn)));
            }
            ending_is_a_symptom = true;
        }
        is_latest_free_turn = false;
    }
    let has_tactic = positions[last_turn].urgent() != 0 && !ending_is_a_symptom;
    Ok(has_tactic.then(|| line.tactic(last_turn)))
}

/// The pattern at the end of a short line that begins with a move of the winner's. It searches nothing, and so
/// does not ask whether a threat that waited is the deeper cause.
pub(super) fn visible_ending(positions: &[Position], winner: Colour) -> Reason {
    let line = WonLine { positions, winner };
    let Some(last_turn) = positions.len().checked_sub(2) else { return line.immediate_four() };
    let position = &positions[last_turn];
    if position.urgent() == 0 {
        return line.parity(position.their_threats & position.playable() << 1, last_turn);
    }
    let mut reason = line.tactic(last_turn);
    // A run of forcing moves is shown at its end, so the tokens of its last threats belong to it too.
    if reason.kind == ReasonKind::ForcingMoves {
        let mut last_tokens = line.reason(reason.kind, position.urgent(), last_turn, last_turn).tokens;
        last_tokens.retain(|cell| !reason.tokens.contains(cell));
        reason.tokens.extend(last_tokens);
    }
    reason
}

/// The rows in which a single threat of the side that is not to move leaves the other without moves: odd
/// for the player who moved first, and even for the second.
pub(super) fn winning_rows(position: &Position) -> u64 {
    if position.tokens % 2 == 1 { ODD_ROWS } else { EVEN_ROWS }
}

/// The opponent's threats that keep the side to move out of their columns, if their rows favour the opponent.
/// Two odd threats serve the second player as well as one even threat does.
fn closing_threats(position: &Position) -> u64 {
    let closing = alive(position.their_threats, position.my_threats) & position.playable() << 1;
    match closing & winning_rows(position) {
        0 if several(closing & ODD_ROWS) => closing & ODD_ROWS,
        well_placed => well_placed,
    }
}

/// Whether the side to move is lost, and would not be if it could pass. A line that starts with a mistake
/// has a first position that is not lost.
fn is_zugzwang(search: &mut Search, position: &Position) -> Result<bool, Paused> {
    if position.tokens < ZUGZWANG_FROM_TOKENS {
        return Ok(false);
    }
    let passed = Position::new(position.theirs, position.mine);
    Ok(search.test(position, 0).ok_or(Paused)?.high < 0 && search.test(&passed, 1).ok_or(Paused)?.high < 1)
}

/// A *turn* is an index into `positions`, and so the number of moves played.
struct WonLine<'a> {
    positions: &'a [Position],
    winner: Colour,
}

impl WonLine<'_> {
    /// The four is there for the taking, or the line's first move, which was not the best, has allowed it.
    fn immediate_four(&self) -> Reason {
        let turn = self.positions.len() - 1;
        let wins = self.positions[turn].winning_moves();
        let was_opened = turn == 1 && self.positions[0].urgent() & wins == 0;
        self.reason(if was_opened { ReasonKind::UnderThreat } else { ReasonKind::Four }, wins, turn, turn)
    }

    fn parity(&self, threats: u64, turn: usize) -> Reason {
        let kind = if threats & ODD_ROWS != 0 { ReasonKind::OddThreat } else { ReasonKind::EvenThreat };
        self.reason(kind, threats, self.standing_since(threats, turn), turn)
    }

    /// The ending in which the loser, at `last_turn`, has to block and cannot block everything.
    fn tactic(&self, last_turn: usize) -> Reason {
        let urgent = self.positions[last_turn].urgent();
        let (kind, threats, since) = if several(urgent) {
            (ReasonKind::DoubleThreat, urgent, last_turn)
        } else {
            let pair = urgent | urgent << 1;
            (ReasonKind::StackedThreats, pair, self.standing_since(pair, last_turn))
        };
        // A threat that stood before the line began is no move of the run.
        let mut first_forced = last_turn;
        while first_forced > 2 && self.positions[first_forced - 2].urgent() != 0 {
            first_forced -= 2;
        }
        if since <= first_forced {
            return self.reason(kind, threats, since, last_turn);
        }
        let opening_threat = self.positions[first_forced].urgent();
        let mut run = self.reason(ReasonKind::ForcingMoves, opening_threat, first_forced, last_turn);
        for turn in (first_forced + 2..=last_turn).step_by(2) {
            run.threats.append(&mut cells(if turn == last_turn {
                threats
            } else {
                self.positions[turn].urgent()
            }));
        }
        run
    }

    /// The first turn from which the winner has all of `threats`, given that it has them at `turn`.
    fn standing_since(&self, threats: u64, mut turn: usize) -> usize {
        while turn > 0 && self.winners_view(turn - 1).my_threats & threats == threats {
            turn -= 1;
        }
        turn
    }

    /// The position at `turn` as if the winner were to move.
    #[inline(never)]
    fn winners_view(&self, turn: usize) -> Position {
        let position = self.positions[turn];
        let is_winners_turn = (self.positions.len() - 1 - turn).is_multiple_of(2);
        if is_winners_turn { position } else { Position::new(position.theirs, position.mine) }
    }

    #[inline(never)]
    fn reason(&self, kind: ReasonKind, threats: u64, shows_after: usize, decides_after: usize) -> Reason {
        let owned = self.winners_view(shows_after).mine;
        Reason { decides_after, ..Reason::new(kind, self.winner, threats, owned, shows_after) }
    }
}
