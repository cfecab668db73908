//! The computer's levels. The imperfect ones err as people do: they look only a few tokens ahead, judge
//! what they see by rules of thumb, and are swayed a little by whim.

use std::fmt;

use super::bitboard::{EVEN_ROWS, ODD_ROWS, each, first_column};
use super::position::{CELLS, Position};
use super::{Column, ConnectFour};
use crate::Game;
use crate::rng::Rng;

/// More than any judgement of an unfinished game.
const WON: i32 = 10_000;
const CENTRE_FIRST: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];

/// How well the computer plays. Every level takes a win in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Builds its own lines. It blocks a row or a column, but often overlooks a diagonal or a gap.
    Beginner,
    /// Sees every win in one, for both sides, but walks into double threats.
    Casual,
    /// Sees double threats coming, and makes its own.
    Skilled,
    /// Looks eight tokens ahead, and knows which rows decide the endgame.
    Expert,
    /// Never gives away a result.
    Perfect,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Casual, Self::Skilled, Self::Expert, Self::Perfect];

    /// The move that this level plays, within a few milliseconds, or `None` if the game is over.
    /// `Perfect` needs [`Engine::reply`](super::Engine::reply), and plays here as `Expert` does.
    pub fn quick_reply(self, game: &ConnectFour, seed: u64) -> Option<Column> {
        let position = Position::of(game);
        if game.outcome().is_some() {
            return None;
        }
        let mut rng = position_rng(&position, seed);
        if position.winning_moves() != 0 {
            return first_column(rng.pick(&each(position.winning_moves()).collect::<Vec<_>>())?);
        }
        let (style, candidates) = match self {
            Self::Beginner => {
                (Style { foresight: 0, whim: 40, knows_rows: false }, noticed(&position, &mut rng))
            }
            Self::Casual => (Style { foresight: 0, whim: 24, knows_rows: false }, sensible(&position)),
            Self::Skilled => (Style { foresight: 2, whim: 14, knows_rows: false }, sensible(&position)),
            Self::Expert | Self::Perfect => {
                (Style { foresight: 6, whim: 8, knows_rows: true }, sensible(&position))
            }
        };
        first_column(style.choose(&position, candidates, &mut rng))
    }
}

/// One seed serves a whole game, because every position draws its own numbers from it.
fn position_rng(position: &Position, seed: u64) -> Rng {
    Rng::new(Rng::new(seed).next() ^ position.key())
}

pub(super) fn shuffled_columns(position: &Position, seed: u64) -> [Column; 7] {
    let mut rng = position_rng(position, seed);
    let mut columns = Column::ALL;
    for last in 1..columns.len() {
        columns.swap(last, rng.below(last + 1));
    }
    columns
}

/// The safe moves. If all lose, a block at least, since the opponent may miss the other win.
fn sensible(position: &Position) -> u64 {
    [position.safe_moves(), position.urgent()]
        .into_iter()
        .find(|&cells| cells != 0)
        .unwrap_or(position.playable())
}

/// A beginner's candidates. Three touching tokens in a row or a column catch the eye more than other threats.
fn noticed(position: &Position, rng: &mut Rng) -> u64 {
    let theirs = position.theirs;
    let beside_three = |step: u32| {
        let starts = theirs & theirs >> step & theirs >> (2 * step);
        starts >> step | starts << (3 * step)
    };
    let plain = beside_three(1) | beside_three(7);
    let seen = each(position.urgent()).find(|cell| rng.below(100) < if cell & plain != 0 { 85 } else { 35 });
    seen.unwrap_or(position.playable())
}

struct Style {
    /// How many tokens it searches after its own. It also notices a win just beyond them.
    foresight: u32,
    /// The most that chance adds to the judgement of a move.
    whim: usize,
    /// Whether it knows that the first player needs threats in odd rows, and the second in even rows.
    knows_rows: bool,
}

impl Style {
    fn choose(&self, position: &Position, candidates: u64, rng: &mut Rng) -> u64 {
        let (mut best, mut choice) = (-3 * WON, 0);
        for cell in centre_first(candidates) {
            let whim = rng.below(self.whim) as i32;
            let next = position.after(cell);
            let worth = whim
                - match self.foresight {
                    0 => self.judge(&next),
                    depth => self.look_ahead(&next, depth, -3 * WON, whim - best),
                };
            if worth > best {
                (best, choice) = (worth, cell);
            }
        }
        choice
    }

    /// Alpha-beta search. A quicker win outweighs any whim.
    fn look_ahead(&self, position: &Position, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
        let won = WON + 100 * (CELLS - position.tokens);
        if position.tokens == CELLS {
            return 0;
        } else if position.winning_moves() != 0 {
            return won;
        } else if position.safe_moves() == 0 {
            return 100 - won;
        } else if depth == 0 {
            return self.judge(position);
        }
        for cell in centre_first(position.safe_moves()) {
            floor = floor.max(-self.look_ahead(&position.after(cell), depth - 1, -ceiling, -floor));
            if floor >= ceiling {
                break;
            }
        }
        floor
    }

    /// How good the position looks for the side to move.
    fn judge(&self, position: &Position) -> i32 {
        let my_rows = if position.tokens % 2 == 0 { ODD_ROWS } else { EVEN_ROWS };
        let prospects = |open_lines: u64, threats: u64, rows: u64| {
            let well_placed = if self.knows_rows { threats & rows } else { 0 };
            (2 * open_lines.count_ones() + 8 * threats.count_ones() + 24 * well_placed.count_ones()) as i32
        };
        prospects(position.my_lines & !position.their_lines, position.my_threats, my_rows)
            - prospects(position.their_lines & !position.my_lines, position.their_threats, !my_rows)
    }
}

fn centre_first(cells: u64) -> impl Iterator<Item = u64> {
    CENTRE_FIRST.into_iter().map(move |index| cells & 0x7F << (7 * index)).filter(|&cell| cell != 0)
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Beginner => "Beginner",
            Self::Casual => "Casual",
            Self::Skilled => "Skilled",
            Self::Expert => "Expert",
            Self::Perfect => "Perfect",
        })
    }
}
