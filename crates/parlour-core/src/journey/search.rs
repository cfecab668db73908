//! Choosing swaps: the hint, and the goal-seeking play that proves deals and sets each day's par.
//!
//! The made levels depend on every number here, so they are part of the rules' version.

use super::bits::{self, Bits};
use super::event::EventLog;
use super::goal::Goals;
use super::position::Position;
use super::swaps::Swaps;
use super::{Board, Cell, Obstacle, Swap, Target};
use crate::rng::Rng;

// What things are worth to a player.
/// What a wanted gem is worth, by how many goals the level has. With few goals, a special would otherwise be
/// worth more kept than fired.
const WANTED_GEM: [i32; Goals::MOST + 1] = [0, 22, 13, 10, 8];
const WANTED_HIT: i32 = 30;
const OTHER_HIT: i32 = 8;
const HIT_UNDER_KEY: i32 = 20;
const KEY: i32 = 40;
const ROW_UNDER_KEY: i32 = 30;
const BLASTER: i32 = 45;
const BOMB: i32 = 45;
const PRISM: i32 = 130;
const SPECIALS_SIDE_BY_SIDE: i32 = 40;
const WIN: i32 = 100_000;

// Like a person, goal-seeking play overlooks one swap in this many, and misjudges the others a little. That
// is also why no two of its tries go the same way.
const OVERLOOKS_ONE_IN: usize = 4;
const MISJUDGEMENT: usize = 16;

/// The swap that does most for the goals and for specials, as far as a player can see.
pub(super) fn hint(position: &Position) -> Option<Swap> {
    Swaps::on(&position.board).iter().max_by_key(|&swap| worth(position, swap))
}

/// The swap that does least, to stir a player who is stuck. There is none if it would be as good as the hint.
pub(super) fn modest_swap(position: &Position) -> Option<Swap> {
    let worst = Swaps::on(&position.board).iter().min_by_key(|&swap| worth(position, swap))?;
    (worth(position, worst) < worth(position, hint(position)?)).then_some(worst)
}

/// Any allowed swap.
pub(super) fn any_swap(position: &Position, rng: &mut Rng) -> Option<Swap> {
    let swaps = Swaps::on(&position.board);
    swaps.iter().nth(rng.below(swaps.iter().count()))
}

/// The best of the swaps that a good player might notice.
pub(super) fn seek_goals(position: &Position, rng: &mut Rng) -> Option<Swap> {
    Swaps::on(&position.board).iter().max_by_key(|&swap| {
        let is_noticed = rng.below(OVERLOOKS_ONE_IN) > 0;
        is_noticed.then(|| worth(position, swap) + rng.below(MISJUDGEMENT) as i32)
    })
}

/// Plays the swaps that `choose` gives, and returns them if they win within `limit`.
pub(super) fn play_out(
    start: &Position,
    limit: u32,
    mut choose: impl FnMut(&Position) -> Option<Swap>,
) -> Option<Vec<Swap>> {
    let mut position = start.clone();
    let mut played = Vec::new();
    for _ in 0..limit {
        let swap = choose(&position)?;
        position.play(swap, &mut EventLog::silent());
        played.push(swap);
        if position.goals.are_met() {
            return Some(played);
        }
        position.shuffle_if_stuck(&mut EventLog::silent());
    }
    None
}

fn worth(position: &Position, swap: Swap) -> i32 {
    let seen = position.foresee(swap);
    // A low swap stirs more of the board, which breaks ties.
    let depth = swap.to.row() as i32;
    let win = if seen.goals.are_met() { WIN } else { 0 };
    win + depth + worth_of_specials(&seen.board) - work_left(&seen)
}

fn worth_of_specials(board: &Board) -> i32 {
    let specials = board.specials();
    let has_pair = bits::neighbours(specials) & specials != 0;
    BLASTER * count(board.row_blasters | board.column_blasters)
        + BOMB * count(board.bombs)
        + PRISM * count(board.prisms)
        + SPECIALS_SIDE_BY_SIDE * i32::from(has_pair)
}

fn work_left(position: &Position) -> i32 {
    let board = &position.board;
    let hits = |obstacle| board.layers(obstacle).iter().map(|&layer| count(layer)).sum::<i32>();
    let wanted_gem = WANTED_GEM[position.goals.iter().count()];
    let for_goals = position.goals.iter().map(|goal| match goal.target {
        Target::Colour(_) => wanted_gem * goal.left as i32,
        Target::Obstacle(obstacle) => WANTED_HIT * hits(obstacle),
        Target::Keys => bits::cells(board.keys).map(|key| work_for_key(board, key)).sum(),
    });
    for_goals.sum::<i32>()
        + OTHER_HIT * (hits(Obstacle::Crate) + hits(Obstacle::Chain) + hits(Obstacle::Moss))
}

fn work_for_key(board: &Board, key: Cell) -> i32 {
    let under = bits::all_below(key.bit()) & board.shape.cells;
    let in_the_way = [board.blocked(), board.crates[1], board.crates[2]].map(|layer| count(layer & under));
    KEY + ROW_UNDER_KEY * count(under) + HIT_UNDER_KEY * in_the_way.iter().sum::<i32>()
}

fn count(set: Bits) -> i32 {
    set.count_ones() as i32
}
