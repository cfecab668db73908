//! Match-3's journey.

mod days;
mod endless;
mod level_text;
mod levels;
mod obstacles;
pub mod picture;
mod playing;
mod random_play;
mod specials;

use parlour_core::Game;
use parlour_core::journey::{Blast, Cell, Event, Journey, Level, Line, Move, Obstacle, Piece, Swap};

/// Seven rows of seven gems with no match and no swap, and with neither red nor orange.
fn quiet_rows() -> Vec<Vec<&'static str>> {
    (0..7).map(|row| (0..7).map(|column| ["y", "g", "b", "p"][(2 * row + column) % 4]).collect()).collect()
}

/// A level of ten swaps on the quiet board with `changes`, such as `a1:r b1:2~`.
fn level(goals: &str, changes: &str) -> Level {
    let mut rows: Vec<Vec<&str>> = quiet_rows();
    for (name, word) in changes.split(' ').map(|change| change.split_once(':').unwrap()) {
        rows[cell(name).row()][cell(name).column()] = word;
    }
    let drawing: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    format!("colours: 6\ngoals: {goals}\nswaps: 10\nstars: 5 2\nboard:\n{}", drawing.join("\n"))
        .parse()
        .unwrap()
}

/// A game on the quiet board with `changes`, whose goal is out of reach.
fn game(changes: &str) -> Journey {
    Journey::deal(&level("999 orange", changes), 1)
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn play(game: &mut Journey, chosen: &str) -> Vec<Event> {
    game.play(chosen.parse().unwrap()).unwrap()
}

/// The events of `swap` up to the first fall, which are those that no new gem can affect.
fn first_wave(changes: &str, swap: &str) -> Vec<Event> {
    let mut events = play(&mut game(changes), swap);
    events.truncate(events.iter().position(|event| matches!(event, Event::Fell(_))).unwrap_or(events.len()));
    events
}

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn cleared(events: &[Event]) -> Vec<Cell> {
    let pieces = events.iter().flat_map(|event| match event {
        Event::Cleared { pieces, .. } => pieces.as_slice(),
        _ => &[],
    });
    pieces.map(|piece| piece.cell).collect()
}

fn blasts(events: &[Event]) -> Vec<Blast> {
    let blast = |event: &Event| match event {
        Event::Fired { blast, .. } => Some(*blast),
        _ => None,
    };
    events.iter().filter_map(blast).collect()
}

/// The game after `swaps`, each of which must be allowed.
fn replay(mut game: Journey, swaps: &[Swap]) -> Journey {
    for &swap in swaps {
        game.play(Move::Swap(swap)).unwrap();
    }
    game
}

/// A checksum that pins `text`.
fn digest(text: &str) -> u32 {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes())
}

/// All that a player can see of `game`, in a form that no renaming in the code changes.
fn describe(game: &Journey) -> String {
    let board = game.board();
    let cells = board.cells().map(|cell| {
        let piece = board.piece(cell).map(|piece| piece.to_string());
        let is_upright = matches!(board.piece(cell), Some(Piece::Blaster(_, Line::Column)));
        let hits = [Obstacle::Ice, Obstacle::Crate, Obstacle::Chain, Obstacle::Moss];
        format!("{cell} {piece:?} {is_upright} {:?}", hits.map(|obstacle| board.hits_left(cell, obstacle)))
    });
    let left: Vec<u32> = game.goals().iter().map(|goal| goal.left).collect();
    format!("{} {left:?} {:?} {}\n", cells.collect::<String>(), game.level().star_limits(), game.score())
}
