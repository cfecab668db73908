//! What must hold on every level, checked over seeded random play.

use std::collections::HashSet;
use std::mem::discriminant;

use parlour_core::journey::{Board, Cell, Event, Journey, Level, Move, Obstacle, Piece, Setup, Swap, Target};
use parlour_core::{Game, Round};

use super::picture::Picture;
use crate::bots::Dice;

/// Plays to the end, checking each swap, and returns all the events.
fn play_checked(game: &mut Journey, dice: &mut Dice, mut on_move: impl FnMut(Move)) -> Vec<Event> {
    let mut picture = Picture::of(game);
    let mut board = *game.board();
    let mut all = Vec::new();
    picture.assert_settled();
    while let Some(chosen) = dice.pick(&game.moves()) {
        on_move(chosen);
        for event in game.play(chosen).unwrap() {
            picture.apply(&event);
            board.apply(&event);
            all.push(event);
        }
        assert_eq!((&picture, &board), (&Picture::of(game), game.board()));
        picture.assert_settled();
    }
    assert!(game.outcome().is_some());
    assert_goals_are_counted(game, &all);
    all
}

fn assert_goals_are_counted(game: &Journey, events: &[Event]) {
    let board = game.board();
    for goal in game.goals() {
        let left = match goal.target {
            Target::Colour(colour) => {
                let collected = events.iter().map(|event| match event {
                    Event::Cleared { pieces, .. } => {
                        pieces.iter().filter(|gone| gone.piece.colour() == Some(colour)).count()
                    }
                    _ => 0,
                });
                (goal.total as usize).saturating_sub(collected.sum())
            }
            Target::Obstacle(obstacle) => {
                board.cells().filter(|&cell| board.hits_left(cell, obstacle) > 0).count()
            }
            _ => board.cells().filter(|&cell| board.piece(cell) == Some(Piece::Key)).count(),
        };
        assert_eq!(goal.left as usize, left, "{goal:?}");
    }
}

#[test]
fn on_every_level_events_give_the_new_settled_board_and_a_save_replays() {
    let mut kinds = HashSet::new();
    for number in 1..=Level::COUNT {
        let setup = Setup::new(number, number % Setup::DEALS + 1).unwrap();
        let mut game = Journey::start(&setup);
        let mut round = Round::<Journey>::new(setup);
        let events = play_checked(&mut game, &mut Dice(number.into()), |chosen| drop(round.play(chosen)));
        assert_eq!(Round::<Journey>::from_text(&round.to_text()).unwrap().game(), &game, "level {number}");
        kinds.extend(events.iter().map(discriminant));
    }
    assert_eq!(kinds.len(), 13, "every kind of event but a hint should have been checked");
}

/// A board of any size with anything anywhere, as no designer would draw it.
fn jumble(dice: &mut Dice) -> Option<Level> {
    const ODD: [&str; 16] =
        ["_", "_", "_", "1", "2~", "3", "m", "m=", "x", "x~", "k", "@", "-", "|", "*", "="];
    let (rows, columns, plain) = (1 + dice.below(9), 1 + dice.below(9), dice.below(60));
    let mut text = format!("colours: {}\ngoals: 70 red\nswaps: 12\nstars: 8 4\nboard:", 4 + dice.below(3));
    for index in 0..rows * columns {
        text.push(if index % columns == 0 { '\n' } else { ' ' });
        text.push_str(ODD.get(dice.below(ODD.len() + plain)).unwrap_or(&"."));
    }
    text.parse().ok()
}

#[test]
fn the_same_holds_on_jumbled_boards() {
    let mut dice = Dice(7);
    let levels: Vec<Level> = (0..250).filter_map(|_| jumble(&mut dice)).collect();
    assert!(levels.len() > 150);
    for level in levels {
        play_checked(&mut Journey::deal(&level, dice.0), &mut dice, |_| ());
    }
}

/// The rule for swaps, written cell by cell.
fn is_allowed(board: &Board, Swap { from, to }: Swap) -> bool {
    let free = |cell| board.piece(cell).filter(|_| board.hits_left(cell, Obstacle::Chain) == 0);
    let (Some(one), Some(other)) = (free(from), free(to)) else { return false };
    let is_special = |piece| !matches!(piece, Piece::Gem(_) | Piece::Key);
    let has = |piece| one == piece || other == piece;
    let colour = |row, column| match Cell::new(row, column)? {
        cell if cell == from => other.colour(),
        cell if cell == to => one.colour(),
        cell => board.piece(cell)?.colour(),
    };
    let starts_line = |cell: Cell, down: usize, right: usize| {
        let line = [0, 1, 2].map(|step| colour(cell.row() + step * down, cell.column() + step * right));
        line[0].is_some() && line == [line[0]; 3]
    };
    is_special(one) && is_special(other)
        || has(Piece::Prism) && !has(Piece::Key)
        || board.cells().any(|cell| starts_line(cell, 0, 1) || starts_line(cell, 1, 0))
}

#[test]
fn the_offered_swaps_are_exactly_those_that_the_rules_allow() {
    let mut dice = Dice(11);
    for seed in 0..60 {
        let Some(level) = jumble(&mut dice) else { continue };
        let game = Journey::deal(&level, seed);
        let (board, offered) = (game.board(), game.moves());
        for from in board.cells() {
            for to in board.cells().filter(|&to| to > from && to.is_next_to(from)) {
                let allowed = is_allowed(board, Swap { from, to });
                assert_eq!(
                    offered.contains(&Move::Swap(Swap { from, to })),
                    allowed,
                    "{from}-{to}, seed {seed}"
                );
                assert_eq!(game.clone().play(Move::Swap(Swap { from: to, to: from })).is_ok(), allowed);
            }
        }
    }
}

#[test]
fn each_column_gets_the_same_gems_however_the_deal_is_played() {
    let refills = |seed| {
        let events = play_checked(&mut Journey::start(&Setup::new(30, 1).unwrap()), &mut Dice(seed), |_| ());
        let mut columns = vec![Vec::new(); Cell::SIDE];
        for event in events {
            let Event::Fell(falls) = event else { continue };
            for fall in falls.iter().filter(|fall| fall.from.is_none()) {
                columns[fall.steps[0].cell.column()].push(fall.piece);
            }
        }
        columns
    };
    let (one, other) = (refills(1), refills(2));
    assert_ne!(one, other);
    for (one, other) in one.iter().zip(&other) {
        let shared = one.len().min(other.len());
        assert!(shared > 0 && one[..shared] == other[..shared]);
    }
}
