mod cases;
mod clock;
mod hints;
mod long_games;

use parlour_core::Game;
use parlour_core::match_three::{Event, MatchThree, Move, Place, Setup, Tile};

/// Board D, on which no swap makes a match: the colour of each place is (column + 2 × row) mod 5. Each
/// change puts a letter in (row, column); `p`, the sixth colour, is not on D.
pub fn board_d(changes: &[(usize, usize, char)]) -> String {
    let mut letters: Vec<char> =
        Place::all().map(|place| char::from(b"roygb"[(place.column() + 2 * place.row()) % 5])).collect();
    for &(row, column, letter) in changes {
        letters[row * 8 + column] = letter;
    }
    letters.into_iter().collect()
}

fn on_board(letters: &str) -> Setup {
    *parlour_core::Round::<MatchThree>::from_link(&format!("seed=1&board={letters}")).unwrap().setup()
}

fn play(game: &mut MatchThree, text: &str) -> Vec<Event> {
    game.play(text.parse().unwrap()).unwrap()
}

/// The first valid swap, made at `at_ms`.
fn swap_at(game: &MatchThree, at_ms: u32) -> Move {
    let Move::Swap { from, to, .. } = game.moves()[0] else { panic!("only swaps are offered") };
    Move::Swap { from, to, at_ms }
}

/// Plays at `at_ms` until the level is cleared, and returns the script of the last swap.
fn clear_level(game: &mut MatchThree, at_ms: u32) -> Vec<Event> {
    loop {
        let events = game.play(swap_at(game, at_ms)).unwrap();
        if events.iter().any(|event| matches!(event, Event::LevelCleared { .. })) {
            return events;
        }
    }
}

/// The board as a page would hold it, row by row, with `None` for a gap.
pub type Picture = Vec<Option<Tile>>;

pub fn picture(game: &MatchThree) -> Picture {
    Place::all().map(|place| Some(game.tile(place))).collect()
}

fn index(place: Place) -> usize {
    place.row() * 8 + place.column()
}

/// Acts one event out with no knowledge of the rules, and checks that it can be acted out.
pub fn apply(picture: &mut Picture, event: &Event) {
    match event {
        Event::Swapped { from, to, .. } => picture.swap(index(*from), index(*to)),
        Event::Cleared { tiles, .. } => {
            for scored in tiles {
                assert_eq!(picture[index(scored.place)].take(), Some(scored.tile));
            }
        }
        Event::Fell(falls) => {
            for fall in falls {
                assert!(fall.from.column() == fall.to.column() && fall.from.row() < fall.to.row());
                let mut way = (index(fall.from) + 8..=index(fall.to)).step_by(8);
                assert!(way.all(|passed| picture[passed].is_none()), "{fall:?} is blocked");
                picture.swap(index(fall.from), index(fall.to));
            }
        }
        Event::Spawned(spawns) => {
            for spawn in spawns {
                let in_column = spawns.iter().filter(|other| other.place.column() == spawn.place.column());
                assert_eq!(spawn.rows_above + spawn.place.row(), in_column.count(), "a column drops as one");
                assert_eq!(picture[index(spawn.place)].replace(spawn.tile), None);
            }
        }
        Event::Shuffled { board, paths, .. } => {
            let mut old = std::mem::replace(picture, vec![None; 64]);
            for &(from, to) in paths {
                picture[index(to)] = old[index(from)].take();
                assert_eq!(picture[index(to)], Some(board.tile(to)));
            }
        }
        Event::Dealt { board, .. } => *picture = Place::all().map(|place| Some(board.tile(place))).collect(),
        _ => {}
    }
}
