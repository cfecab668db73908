//! The released items of `parlour_core::connect_four`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use parlour_core::connect_four::{
    Analysis, Cell, Colour, Column, ConnectFour, Engine, Event, Level, Mistake, Outcome, Puzzle, Refusal,
    Verdict,
};
use parlour_core::{Game, ReadError, Round};

use crate::{AutoTraits, is};

implements!(Analysis: AutoTraits + Clone + Debug);
const _: fn(&ConnectFour) -> Analysis = Analysis::new;
const _: fn(&Analysis, Column) -> Option<Verdict> = Analysis::verdict;

implements!(Cell: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display);
const _: usize = Cell::ROWS;
const _: fn(Column, usize) -> Option<Cell> = Cell::new;
fn cell_all() -> impl Iterator<Item = Cell> {
    Cell::all()
}
const _: fn(Cell) -> Column = Cell::column;
const _: fn(Cell) -> usize = Cell::row;

fn colour_variants(value: Colour) {
    match value {
        Colour::Red => {}
        Colour::Black => {}
    }
}
implements!(Colour: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display);
const _: fn(Colour) -> Colour = Colour::other;

implements!(Column: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display + FromStr<Err = ReadError>);
const _: [Column; 7] = Column::ALL;
const _: fn(usize) -> Option<Column> = Column::new;
const _: fn(Column) -> usize = Column::index;
const _: fn(Column) -> char = Column::letter;

implements!(ConnectFour: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Game<Setup = Colour, Move = Column, Event = Event, Refusal = Refusal, Outcome = Outcome>);
const _: fn(&ConnectFour) -> Colour = ConnectFour::to_move;
const _: fn(&ConnectFour, Cell) -> Option<Colour> = ConnectFour::token;
const _: fn(&ConnectFour, Column) -> Option<Cell> = ConnectFour::landing;
const _: fn(&ConnectFour, Colour) -> u32 = ConnectFour::tokens_left;
const _: fn(&ConnectFour, Colour) -> u32 = ConnectFour::longest_line;
const _: fn(&ConnectFour) -> Vec<Cell> = ConnectFour::winning_cells;
const _: fn(&ConnectFour, Column, u32) -> bool = ConnectFour::wins_within;
const _: fn(&ConnectFour, u32) -> Option<Column> = ConnectFour::longest_defence;

implements!(Engine: AutoTraits + Default + Debug);
const _: fn() -> Engine = Engine::new;
const _: fn(&mut Engine, &str) -> Result<(), ReadError> = Engine::load_book;
const _: fn(&mut Engine, &ConnectFour) -> i32 = Engine::score;
const _: fn(&mut Engine, &ConnectFour, Level, u64, u64) -> Option<Column> = Engine::reply;
const _: fn(&mut Engine, &mut Analysis, u64) -> bool = Engine::refine;

fn event_variants(value: Event) {
    match value {
        Event::Dropped(field_0, field_1) => {
            is::<Colour>(field_0);
            is::<Cell>(field_1);
        }
        _ => {}
    }
}
implements!(Event: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

fn level_variants(value: Level) {
    match value {
        Level::Beginner => {}
        Level::Casual => {}
        Level::Skilled => {}
        Level::Expert => {}
        Level::Perfect => {}
    }
}
implements!(Level: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display);
const _: [Level; 5] = Level::ALL;
const _: fn(Level, &ConnectFour, u64) -> Option<Column> = Level::quick_reply;

fn mistake_variants(value: Mistake) {
    match value {
        Mistake::MissedWin(field_0) => {
            is::<Column>(field_0);
        }
        Mistake::LeftFourOpen(field_0) => {
            is::<Column>(field_0);
        }
        Mistake::PlayedUnderThreat(field_0) => {
            is::<Column>(field_0);
        }
        Mistake::AllowedDoubleThreat(field_0) => {
            is::<Column>(field_0);
        }
        Mistake::MissedDoubleThreat(field_0) => {
            is::<Column>(field_0);
        }
        _ => {}
    }
}
implements!(Mistake: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
const _: fn(&ConnectFour, Column) -> Option<Mistake> = Mistake::of;

fn outcome_variants(value: Outcome) {
    match value {
        Outcome::Win(field_0) => {
            is::<Colour>(field_0);
        }
        Outcome::Draw => {}
    }
}
implements!(Outcome: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

implements!(Puzzle: AutoTraits + Clone + Debug + PartialEq + Eq);
const _: fn(u64, u32) -> Puzzle = Puzzle::new;
const _: fn(&Puzzle) -> Round<ConnectFour> = Puzzle::round;
const _: fn(&Puzzle) -> u32 = Puzzle::win_in;
const _: fn(&Puzzle) -> Column = Puzzle::answer;

fn refusal_variants(value: Refusal) {
    match value {
        Refusal::ColumnFull(field_0) => {
            is::<Column>(field_0);
        }
        Refusal::GameOver => {}
        _ => {}
    }
}
implements!(Refusal: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Display + Error);

fn verdict_variants(value: Verdict) {
    match value {
        Verdict::Wins(field_0) => {
            is::<Option<u32>>(field_0);
        }
        Verdict::Draws => {}
        Verdict::Loses(field_0) => {
            is::<Option<u32>>(field_0);
        }
    }
}
implements!(Verdict: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
