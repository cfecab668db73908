//! Whether the side to move wins by one pattern and by nothing else, and the moves that show it.

use super::{DrillPattern, QUICK_WIN, Sequel};
use crate::connect_four::bitboard::{EVEN_ROWS, ODD_ROWS, each, first_column, several};
use crate::connect_four::position::Position;
use crate::connect_four::tactics::Tactics;
use crate::connect_four::threat::cells;

/// The cells that win in the pattern's time, each with its sequel, if all win by it and nothing is quicker.
pub(super) fn wins_by_pattern(
    tactics: &mut Tactics,
    pattern: DrillPattern,
    position: &Position,
) -> Option<(u64, Vec<Sequel>)> {
    let tokens = pattern.tokens();
    if tokens > 1 && tactics.can_win(position, QUICK_WIN.min(tokens - 1)) {
        return None;
    }
    let (mut wins, mut sequels) = (0, Vec::new());
    for cell in each(position.playable()) {
        if tactics.move_wins(position, cell, tokens) {
            let (line, threats) = sequel(tactics, pattern, position, cell)?;
            let moves = line.into_iter().filter_map(first_column).collect();
            sequels.push(Sequel { moves, threats: cells(threats) });
            wins |= cell;
        }
    }
    (wins != 0).then_some((wins, sequels))
}

/// The cells played from the winning move `cell` on, and the threats, if it wins by the pattern.
fn sequel(
    tactics: &mut Tactics,
    pattern: DrillPattern,
    position: &Position,
    cell: u64,
) -> Option<(Vec<u64>, u64)> {
    let next = position.after(cell);
    match pattern {
        DrillPattern::Four | DrillPattern::Under => Some((vec![cell], cell)),
        DrillPattern::Double => Some((vec![cell], double_threat(&next)?)),
        DrillPattern::Stacked => {
            let is_new = |threats: &u64| threats & !position.my_threats != 0;
            Some((vec![cell], stacked_threats(&next).filter(is_new)?))
        }
        DrillPattern::Forcing => {
            let block = Some(next.urgent()).filter(|urgent| urgent.count_ones() == 1)?;
            let blocked = next.after(block);
            each(blocked.safe_moves()).find_map(|second| {
                let last = blocked.after(second);
                Some((vec![cell, block, second], double_threat(&last).or_else(|| stacked_threats(&last))?))
            })
        }
        DrillPattern::Odd | DrillPattern::Even => {
            let made = Some(made_threats(pattern, position, cell)).filter(|&made| made != 0)?;
            fill_in_pairs(tactics, next, made, vec![cell])
        }
    }
}

fn double_threat(defender: &Position) -> Option<u64> {
    Some(defender.urgent()).filter(|&urgent| several(urgent))
}

fn stacked_threats(defender: &Position) -> Option<u64> {
    let urgent = defender.urgent();
    (!several(urgent) && urgent << 1 & defender.their_threats != 0).then_some(urgent | urgent << 1)
}

/// The threats in the pattern's rows that a token in `cell` adds, and that cannot be blocked yet.
pub(super) fn made_threats(pattern: DrillPattern, position: &Position, cell: u64) -> u64 {
    let rows = if pattern == DrillPattern::Odd { ODD_ROWS } else { EVEN_ROWS };
    let next = position.after(cell);
    next.their_threats & !position.my_threats & !next.playable() & rows
}

/// Perfect play to the end, if the winner only has to answer on top of the loser's tokens, or block, until the
/// loser has nothing left but to play under one of `threats`.
fn fill_in_pairs(
    tactics: &mut Tactics,
    mut loser: Position,
    threats: u64,
    mut line: Vec<u64>,
) -> Option<(Vec<u64>, u64)> {
    while loser.safe_moves() != 0 {
        let wait = best_move(tactics, &loser, 0)?;
        let winner = loser.after(wait);
        let on_top = wait << 1 & winner.playable();
        let answer = best_move(tactics, &winner, on_top)?;
        if on_top != 0 && answer != on_top && winner.urgent() == 0 {
            return None;
        }
        line.extend([wait, answer]);
        loser = winner.after(answer);
    }
    let under = each(threats >> 1 & loser.playable()).next().filter(|_| loser.urgent() == 0)?;
    line.extend([under, under << 1]);
    Some((line, under << 1))
}

fn best_move(tactics: &mut Tactics, position: &Position, preferred: u64) -> Option<u64> {
    each(position.safe_moves()).max_by_key(|&cell| (-tactics.score(&position.after(cell)), cell == preferred))
}
