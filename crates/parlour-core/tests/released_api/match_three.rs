//! The released items of `parlour_core::match_three`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use parlour_core::match_three::{
    Board, Colour, Event, Fall, Line, MatchThree, Mode, Move, Opening, Outcome, Pattern, Place, Refusal,
    Rules, Scored, Setup, Spawn, Tile,
};
use parlour_core::{Game, ReadError};

use crate::{AutoTraits, is};

implements!(Board: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash);
const _: fn(&Board, Place) -> Tile = Board::tile;

fn colour_variants(value: Colour) {
    match value {
        Colour::Red => {}
        Colour::Orange => {}
        Colour::Yellow => {}
        Colour::Green => {}
        Colour::Blue => {}
        Colour::Purple => {}
    }
}
implements!(Colour: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
const _: [Colour; 6] = Colour::ALL;

fn event_variants(value: Event) {
    match value {
        Event::Swapped { from, to, added_ms, .. } => {
            is::<Place>(from);
            is::<Place>(to);
            is::<u32>(added_ms);
        }
        Event::Blasted { star, line, .. } => {
            is::<Place>(star);
            is::<Line>(line);
        }
        Event::Cleared { wave, multiplier, tiles, points, .. } => {
            is::<u32>(wave);
            is::<u32>(multiplier);
            is::<Vec<Scored>>(tiles);
            is::<u32>(points);
        }
        Event::Fell(field_0) => {
            is::<Vec<Fall>>(field_0);
        }
        Event::Spawned(field_0) => {
            is::<Vec<Spawn>>(field_0);
        }
        Event::Shuffled { board, paths, .. } => {
            is::<Board>(board);
            is::<Vec<(Place, Place)>>(paths);
        }
        Event::LevelCleared { level, seconds_left, bonus, .. } => {
            is::<u32>(level);
            is::<u32>(seconds_left);
            is::<u32>(bonus);
        }
        Event::Dealt { level, board, .. } => {
            is::<u32>(level);
            is::<Board>(board);
        }
        Event::Hinted(field_0, field_1) => {
            is::<Place>(field_0);
            is::<Place>(field_1);
        }
        Event::Ended(field_0) => {
            is::<Outcome>(field_0);
        }
        _ => {}
    }
}
implements!(Event: AutoTraits + Clone + Debug + PartialEq + Eq);

fn fall_fields(value: Fall) {
    let Fall { from, to, .. } = value;
    is::<Place>(from);
    is::<Place>(to);
}
implements!(Fall: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

fn line_variants(value: Line) {
    match value {
        Line::Row => {}
        Line::Column => {}
    }
}
implements!(Line: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);

implements!(MatchThree: AutoTraits + Clone + Debug + PartialEq + Eq + Game<Setup = Setup, Move = Move, Event = Event, Refusal = Refusal, Outcome = Outcome>);
const _: fn(&Setup) -> (Board, Vec<Event>) = MatchThree::prelude;
const _: fn(&MatchThree) -> &'static Rules = MatchThree::rules;
const _: fn(&MatchThree) -> &Board = MatchThree::board;
const _: fn(&MatchThree, Place) -> Tile = MatchThree::tile;
const _: fn(&MatchThree) -> u32 = MatchThree::level;
const _: fn(&MatchThree) -> u32 = MatchThree::score;
const _: fn(&MatchThree) -> u32 = MatchThree::progress;
const _: fn(&MatchThree) -> u32 = MatchThree::goal;
const _: fn(&MatchThree) -> u32 = MatchThree::swaps;
const _: fn(&MatchThree) -> u32 = MatchThree::hints_left;
const _: fn(&MatchThree) -> Option<(Place, Place)> = MatchThree::hint;
const _: fn(&MatchThree) -> u32 = MatchThree::clock_ms;
const _: fn(&MatchThree) -> Option<u32> = MatchThree::deadline_ms;
const _: fn(&MatchThree, u32) -> Option<u32> = MatchThree::seconds_left;

fn mode_variants(value: Mode) {
    match value {
        Mode::Timed => {}
        Mode::Relaxed => {}
        _ => {}
    }
}
implements!(Mode: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq + Hash);

fn move_variants(value: Move) {
    match value {
        Move::Swap { from, to, at_ms } => {
            is::<Place>(from);
            is::<Place>(to);
            is::<u32>(at_ms);
        }
        Move::Hint => {}
        Move::Stop { at_ms } => {
            is::<u32>(at_ms);
        }
        _ => {}
    }
}
implements!(Move: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display + FromStr<Err = ReadError>);

implements!(Opening: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display + FromStr<Err = ReadError>);

fn outcome_variants(value: Outcome) {
    match value {
        Outcome::Won => {}
        Outcome::TimeUp => {}
        Outcome::Stopped => {}
    }
}
implements!(Outcome: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

fn pattern_variants(value: Pattern) {
    match value {
        Pattern::Flat => {}
        Pattern::Cross => {}
        Pattern::Circle => {}
        Pattern::Square => {}
        Pattern::Triangle => {}
        Pattern::Star => {}
    }
}
implements!(Pattern: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
const _: [Pattern; 6] = Pattern::ALL;

implements!(Place: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display + FromStr<Err = ReadError>);
const _: usize = Place::SIDE;
const _: fn(usize, usize) -> Option<Place> = Place::new;
fn place_all() -> impl DoubleEndedIterator<Item = Place> {
    Place::all()
}
const _: fn(Place) -> usize = Place::row;
const _: fn(Place) -> usize = Place::column;
const _: fn(Place, Place) -> bool = Place::is_next_to;

fn refusal_variants(value: Refusal) {
    match value {
        Refusal::NotNeighbours => {}
        Refusal::NoMatch => {}
        Refusal::OutOfTime => {}
        Refusal::NoHintsLeft => {}
        Refusal::GameOver => {}
        _ => {}
    }
}
implements!(Refusal: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Display + Error);

implements!(Rules: AutoTraits + Debug + PartialEq + Eq);
const _: fn(&Rules) -> u32 = Rules::version;
const _: fn(&Rules, Pattern) -> u32 = Rules::value;
const _: fn(&Rules) -> u32 = Rules::levels;
const _: fn(&Rules, u32) -> Option<Pattern> = Rules::new_pattern;

fn scored_fields(value: Scored) {
    let Scored { place, tile, points, .. } = value;
    is::<Place>(place);
    is::<Tile>(tile);
    is::<u32>(points);
}
implements!(Scored: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

implements!(Setup: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);
const _: fn(u64) -> Setup = Setup::new;
const _: fn(Setup, Mode) -> Setup = Setup::with_mode;
const _: fn(Setup, Opening) -> Setup = Setup::with_opening;
const _: fn(&Setup) -> u64 = Setup::seed;
const _: fn(&Setup) -> Option<Opening> = Setup::opening;
const _: fn(&Setup) -> Mode = Setup::mode;
const _: fn(&Setup) -> &'static Rules = Setup::rules;

fn spawn_fields(value: Spawn) {
    let Spawn { place, tile, rows_above, .. } = value;
    is::<Place>(place);
    is::<Tile>(tile);
    is::<usize>(rows_above);
}
implements!(Spawn: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

implements!(Tile: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
const fn tile_new(colour: Colour, pattern: Pattern) -> Tile {
    Tile::new(colour, pattern)
}
const _: fn(Tile) -> Colour = Tile::colour;
const _: fn(Tile) -> Pattern = Tile::pattern;
