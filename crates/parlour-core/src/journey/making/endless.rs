//! The levels after the last drawn one. The number picks a shape and a theme, and how hard the level is to be.

use super::design::{self, COLOUR_COUNT, MOTIFS, SHAPES, any_of, cells_of};
use super::trial::Trial;
use crate::journey::Obstacle::{self, Chain, Crate, Ice, Moss};
use crate::journey::level::{COLOURS, Limits};
use crate::journey::position::Position;
use crate::journey::{Board, Goal, Level, Swap, search};
use crate::rng::Rng;

const TRIAL: Trial = Trial { tries: 30, longest_try: 34, most_failures: 6, shortest_win: 7 };
/// How many of those tries a level allows enough swaps for: a hard one, the one after it, and any other.
const HARD_WINS: usize = 9;
const EASY_WINS: usize = 24;
const USUAL_WINS: usize = 15;
/// Several tries may have the same length, so more can win than were meant to. A level that this many win is not hard.
const TOO_MANY_HARD_WINS: usize = 13;
/// A level that random play wins twice in this many tries needs no thought, and is rejected.
const RANDOM_TRIES: usize = 16;
/// After this many unsuitable boards come those of the first theme, nearly all of which suit.
const THEMED_BOARDS: u32 = 10;

/// What a level asks for. No two themes have the same goals.
struct LevelTheme {
    /// Obstacles to clear, with the hits that they take. Each lies in a motif of its own.
    obstacles: &'static [(Obstacle, usize)],
    /// Crates that are only in the way, by their hits.
    hindrance: Option<usize>,
    has_keys: bool,
    /// How many gems to collect, with one number for each colour that is asked for.
    gems: &'static [u32],
}

impl LevelTheme {
    const fn clear(obstacles: &'static [(Obstacle, usize)]) -> Self {
        Self { obstacles, hindrance: None, has_keys: false, gems: &[] }
    }
}

const THEMES: [LevelTheme; 17] = [
    LevelTheme { gems: &[40], ..LevelTheme::clear(&[(Ice, 1)]) },
    LevelTheme::clear(&[(Crate, 3), (Crate, 1)]),
    LevelTheme { hindrance: Some(1), has_keys: true, ..LevelTheme::clear(&[]) },
    LevelTheme::clear(&[(Chain, 1), (Ice, 2)]),
    LevelTheme { gems: &[35], ..LevelTheme::clear(&[(Moss, 1), (Moss, 1)]) },
    LevelTheme::clear(&[(Ice, 2), (Ice, 1), (Ice, 1)]),
    LevelTheme { hindrance: Some(2), gems: &[45, 45], ..LevelTheme::clear(&[]) },
    LevelTheme::clear(&[(Crate, 2), (Ice, 1), (Ice, 1)]),
    LevelTheme { has_keys: true, ..LevelTheme::clear(&[(Chain, 1)]) },
    LevelTheme::clear(&[(Moss, 1), (Crate, 2)]),
    LevelTheme { gems: &[35, 35], ..LevelTheme::clear(&[(Chain, 1), (Chain, 1)]) },
    LevelTheme { has_keys: true, ..LevelTheme::clear(&[(Ice, 2)]) },
    LevelTheme::clear(&[(Crate, 2), (Chain, 1), (Ice, 1)]),
    LevelTheme::clear(&[(Moss, 1), (Ice, 2)]),
    LevelTheme { gems: &[40], ..LevelTheme::clear(&[(Crate, 2), (Crate, 1)]) },
    LevelTheme { has_keys: true, ..LevelTheme::clear(&[(Moss, 1)]) },
    LevelTheme::clear(&[(Chain, 1), (Crate, 3)]),
];

pub(super) fn design(number: u32, board_number: u32, rng: &mut Rng) -> Level {
    // The lengths of the two lists share no factor, so every theme meets every shape, and neighbouring levels
    // never share a shape.
    let place = (number - Level::COUNT - 1) as usize;
    let theme = &THEMES[if board_number <= THEMED_BOARDS { place % THEMES.len() } else { 0 }];
    let mut board = Board::empty(cells_of(SHAPES[place * 7 % SHAPES.len()]));
    for (obstacle, hits) in theme.obstacles.iter().copied().chain(theme.hindrance.map(|hits| (Crate, hits))) {
        let taken = if obstacle == Ice { 0 } else { board.blocked() };
        board.add(obstacle, hits, any_of(&MOTIFS, rng) & board.shape.cells & !taken);
    }
    if theme.has_keys {
        design::add_keys(&mut board, 1 + rng.below(2));
    }
    let is_wanted = |obstacle: &Obstacle| theme.obstacles.iter().any(|(wanted, _)| wanted == obstacle);
    let wanted: Vec<Obstacle> = Obstacle::ALL.iter().copied().filter(is_wanted).collect();
    let colours = (rng.below(COLOUR_COUNT)..).step_by(2).map(|index| COLOURS[index % COLOUR_COUNT]);
    let gems: Vec<Goal> =
        colours.zip(theme.gems).map(|(colour, &count)| Goal::collect(colour, count)).collect();
    design::level(board, &wanted, &gems)
}

/// Reads the limits off the tries, as the tuner does for the drawn levels.
pub(super) fn prove(number: u32, level: &Level, seed: u64, rng: &mut Rng) -> Option<(Limits, Vec<Swap>)> {
    let start = Position::deal(level, seed);
    let mut wins = TRIAL.wins(&start, rng)?;
    let allowed = match (Level::is_hard(number), Level::is_hard(number - 1)) {
        (true, _) => HARD_WINS,
        (_, true) => EASY_WINS,
        _ => USUAL_WINS,
    };
    let swaps_for = |count: usize| wins[count - 1].len() as u32;
    let three_stars = swaps_for(allowed.div_ceil(5));
    let two_stars = swaps_for(allowed / 2).max(three_stars + 1);
    let one_star = swaps_for(allowed).max(two_stars + 1);
    if Level::is_hard(number) && swaps_for(TOO_MANY_HARD_WINS) <= one_star {
        return None;
    }
    let mut random_wins =
        (0..RANDOM_TRIES).filter_map(|_| search::play_out(&start, one_star, |at| search::any_swap(at, rng)));
    random_wins.nth(1).is_none().then(|| (Limits { one_star, two_stars, three_stars }, wins.swap_remove(0)))
}
