//! The released items of `parlour_core::hi_q`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use parlour_core::hi_q::{Advice, Coach, Event, Grade, HiQ, Hole, Jump, Outcome, Pegs, Refusal, Start};
use parlour_core::{Game, ReadError};

use crate::{AutoTraits, is};

implements!(Advice: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);
const _: fn(&Advice) -> bool = Advice::perfect;
const _: fn(&Advice) -> u32 = Advice::fewest;
const _: fn(&Advice) -> Option<Jump> = Advice::hint;

implements!(Coach: AutoTraits + Default + Debug);
const _: fn() -> Coach = Coach::new;
const _: fn(&mut Coach, &str) -> Result<(), ReadError> = Coach::load_table;
const _: fn(&mut Coach) -> Result<bool, ReadError> = Coach::prepare;
const _: fn(&mut Coach, Start, &HiQ, u64) -> Option<Advice> = Coach::advise;

fn event_variants(value: Event) {
    match value {
        Event::Jumped(field_0) => {
            is::<Jump>(field_0);
        }
        _ => {}
    }
}
implements!(Event: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

fn grade_variants(value: Grade) {
    match value {
        Grade::Easy => {}
        Grade::Medium => {}
        Grade::Hard => {}
    }
}
implements!(Grade: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display);
const _: [Grade; 3] = Grade::ALL;

implements!(HiQ: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + Game<Setup = Start, Move = Jump, Event = Event, Refusal = Refusal, Outcome = Outcome>);
const _: fn(&HiQ) -> Pegs = HiQ::pegs;
fn hi_q_jumps_from(this: &HiQ, from: Hole) -> impl Iterator<Item = Jump> {
    HiQ::jumps_from(this, from)
}
const _: fn(&HiQ) -> Pegs = HiQ::stranded;

implements!(Hole: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display + FromStr<Err = ReadError>);
const _: Hole = Hole::CENTRE;
const _: fn(usize, usize) -> Option<Hole> = Hole::new;
fn hole_all() -> impl Iterator<Item = Hole> {
    Hole::all()
}
const _: fn(Hole) -> usize = Hole::row;
const _: fn(Hole) -> usize = Hole::column;
implements!(Pegs: FromIterator<Hole>);

implements!(Jump: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display + FromStr<Err = ReadError>);
const _: fn(Hole, Hole) -> Option<Jump> = Jump::new;
const _: fn(Jump) -> Hole = Jump::from;
const _: fn(Jump) -> Hole = Jump::over;
const _: fn(Jump) -> Hole = Jump::to;

fn outcome_variants(value: Outcome) {
    match value {
        Outcome::Perfect => {}
        Outcome::Left(field_0) => {
            is::<u32>(field_0);
        }
    }
}
implements!(Outcome: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);

implements!(Pegs: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + FromIterator<Hole>);
const _: fn(Pegs, Hole) -> bool = Pegs::contains;
const _: fn(Pegs) -> u32 = Pegs::count;
fn pegs_iter(this: Pegs) -> impl Iterator<Item = Hole> {
    Pegs::iter(this)
}

fn refusal_variants(value: Refusal) {
    match value {
        Refusal::NoPeg(field_0) => {
            is::<Hole>(field_0);
        }
        Refusal::Taken(field_0) => {
            is::<Hole>(field_0);
        }
        _ => {}
    }
}
implements!(Refusal: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Display + Error);

fn start_variants(value: Start) {
    match value {
        Start::Standard => {}
        Start::Cross => {}
        Start::Plus => {}
        Start::Fireplace => {}
        Start::Pyramid => {}
        Start::Arrow => {}
        Start::Diamond => {}
        Start::Custom(field_0) => {
            is::<Pegs>(field_0);
        }
        _ => {}
    }
}
implements!(Start: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display + FromStr<Err = ReadError>);
const _: fn(u64, Grade) -> Start = Start::puzzle;
const _: &[Start] = Start::NAMED;
const _: fn(Start) -> Pegs = Start::pegs;
