mod boards;
mod both_searches;
mod coach;
mod command_line;
mod english;
mod links;
mod obstacles;
mod plain;
mod rules;
mod shortest;
mod stranded;

use parlour_core::Game;
use parlour_core::hi_q::{Advice, ClassicBoard, Coach, HiQ, Hole, Holes, Jump, Layout};

use crate::bots::Dice;

/// Every place of the square of 9 by 9.
pub fn square() -> impl Iterator<Item = Hole> {
    (0..81).map(|index| Hole::new(index / 9, index % 9).unwrap())
}

pub fn any_of(holes: Holes, dice: &mut Dice) -> Hole {
    holes.iter().nth(dice.below(holes.count() as usize)).unwrap()
}

/// A classic board, or a rectangle with gaps anywhere in the square.
fn any_layout(dice: &mut Dice) -> Layout {
    if dice.below(2) == 0 {
        return dice.pick(ClassicBoard::ALL).unwrap().into();
    }
    let (top, left) = (dice.below(6), dice.below(6));
    let holes = square().filter(|hole| hole.row() >= top && hole.column() >= left && dice.below(8) > 0);
    Layout::custom(holes.take(64).collect()).unwrap()
}

/// A board that is full but for one hole, or has any pegs and perhaps a finishing hole.
pub fn any_start(dice: &mut Dice) -> HiQ {
    let layout = any_layout(dice);
    if dice.below(2) == 0 {
        return HiQ::with_empty(layout, any_of(layout.holes(), dice)).unwrap();
    }
    let pegs: Holes = layout.holes().iter().filter(|_| dice.below(3) > 0).collect();
    with_any_finish(layout, pegs.with(any_of(layout.holes(), dice)), dice)
}

fn with_any_finish(layout: Layout, pegs: Holes, dice: &mut Dice) -> HiQ {
    let finish = (dice.below(2) == 0).then(|| any_of(layout.holes(), dice));
    HiQ::new(layout, pegs, finish).unwrap()
}

/// Up to 11 pegs on any board. They are placed by playing backwards, so that many can be cleared, and
/// then perhaps spoilt by one more.
fn small_position(dice: &mut Dice) -> HiQ {
    let layout = any_layout(dice);
    let last = any_of(layout.holes(), dice);
    let mut pegs = Holes::default().with(last);
    for _ in 0..dice.below(10) {
        let mut jumps = layout.jumps();
        jumps.retain(|jump| {
            [jump.from(), jump.over(), jump.to()].map(|hole| pegs.contains(hole)) == [false, false, true]
        });
        if let Some(jump) = dice.pick(&jumps) {
            pegs = pegs.without(jump.to()).with(jump.from()).with(jump.over());
        }
    }
    match dice.below(3) {
        0 => HiQ::new(layout, pegs, Some(last)).unwrap(),
        1 => with_any_finish(layout, pegs, dice),
        _ => with_any_finish(layout, pegs.with(any_of(layout.holes(), dice)), dice),
    }
}

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn holes(names: &str) -> Holes {
    names.split_whitespace().map(hole).collect()
}

fn jumps(text: &str) -> Vec<Jump> {
    text.split_whitespace().map(|jump| jump.parse().unwrap()).collect()
}

fn start(board: ClassicBoard, empty: &str) -> HiQ {
    HiQ::with_empty(board.into(), hole(empty)).unwrap()
}

fn after(mut game: HiQ, jumps: &[Jump]) -> HiQ {
    for &jump in jumps {
        game.play(jump).unwrap();
    }
    game
}

fn proven(coach: &mut Coach, game: &HiQ) -> Advice {
    let advice = coach.advise(game, game, u64::MAX).unwrap();
    assert!(advice.is_proven());
    advice
}
