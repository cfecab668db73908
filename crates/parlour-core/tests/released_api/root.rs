//! The released items of `parlour_core`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use parlour_core::{Date, Game, ReadError, Round};

use crate::AutoTraits;

implements!(Date: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Display + FromStr<Err = ReadError>);
const _: fn(&str, Date) -> Result<Date, ReadError> = Date::from_birthday;
const _: fn(u16, u8, u8) -> Option<Date> = Date::new;
const _: fn(Date) -> u16 = Date::year;
const _: fn(Date) -> u8 = Date::month;
const _: fn(Date) -> u8 = Date::day;
const _: fn(Date) -> i32 = Date::days;
const _: fn(Date) -> u64 = Date::seed;

implements!(ReadError: AutoTraits + Clone + Debug + PartialEq + Eq + Display + Error);

implements!(Round<parlour_core::hi_q::HiQ>: AutoTraits + Clone + Debug + PartialEq);
fn round_new<G: Game>(setup: G::Setup) -> Round<G> {
    Round::new(setup)
}
fn round_from_link<G: Game>(link: &str) -> Result<Round<G>, ReadError> {
    Round::from_link(link)
}
fn round_from_text<G: Game>(text: &str) -> Result<Round<G>, ReadError> {
    Round::from_text(text)
}
fn round_to_link<G: Game>(this: &Round<G>) -> String {
    Round::to_link(this)
}
fn round_to_text<G: Game>(this: &Round<G>) -> String {
    Round::to_text(this)
}
fn round_setup<G: Game>(this: &Round<G>) -> &G::Setup {
    Round::setup(this)
}
fn round_game<G: Game>(this: &Round<G>) -> &G {
    Round::game(this)
}
fn round_history<G: Game>(this: &Round<G>) -> &[G::Move] {
    Round::history(this)
}
fn round_played<G: Game>(this: &Round<G>) -> &[G::Move] {
    Round::played(this)
}
fn round_place<G: Game>(this: &Round<G>) -> usize {
    Round::place(this)
}
fn round_play<G: Game>(this: &mut Round<G>, chosen: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
    Round::play(this, chosen)
}
fn round_undo<G: Game>(this: &mut Round<G>) -> Option<G::Move> {
    Round::undo(this)
}
fn round_redo<G: Game>(this: &mut Round<G>) -> Option<Vec<G::Event>> {
    Round::redo(this)
}
fn round_go_to<G: Game>(this: &mut Round<G>, place: usize) {
    Round::go_to(this, place)
}
fn round_game_at<G: Game>(this: &Round<G>, place: usize) -> G {
    Round::game_at(this, place)
}
