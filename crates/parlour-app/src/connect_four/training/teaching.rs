//! What the board shows after a move in a lesson or a drill, and the words for it. They use only terms that the
//! road has taught by then, which the engine's own reasons would not.

use parlour_core::Game;
use parlour_core::connect_four::{
    Cell, Colour, Column, ConnectFour, Drill, DrillPattern, DrillSide, ReasonKind, Slip, SlipKind,
};
use parlour_records::DrillName;

use super::lesson_format::{Lesson, LessonStep, StepTask};
use crate::connect_four::demonstration::Explanation;
use crate::connect_four::words::cell_list;
use crate::text;

/// One for each wrong move of a lesson's step.
pub(super) fn lesson_misses(lesson: &Lesson, step: &LessonStep) -> Vec<Explanation> {
    let game = step.round.game();
    let wrong = game.moves().into_iter().filter(|column| !step.accepted.contains(column));
    let explain = |column| {
        allowed_at_once(game, column, matches!(step.task, StepTask::Survive(_)))
            .unwrap_or_else(|| missed_win(game, column, &lesson.id))
    };
    wrong.map(explain).collect()
}

/// The cells that make the point of a step, once its right move has given `game`.
pub(super) fn lesson_point(step: &LessonStep, game: &ConnectFour) -> Vec<Cell> {
    if matches!(step.task, StepTask::Survive(_)) { step.lit.clone() } else { threats(game, Colour::Red) }
}

/// One for each wrong move of a drill.
pub(super) fn drill_misses(name: DrillName, drill: &Drill) -> Vec<Explanation> {
    let game = drill.round.game();
    if name.side == DrillSide::Defence {
        let sequels = drill.sequels.iter();
        return sequels
            .map(|sequel| allowed(name.pattern, sequel.moves.clone(), sequel.threats.clone()))
            .collect();
    }
    let wrong = game.moves().into_iter().filter(|column| !drill.right.contains(column));
    let idea = name.pattern.to_string();
    wrong
        .map(|column| allowed_at_once(game, column, false).unwrap_or_else(|| missed_win(game, column, &idea)))
        .collect()
}

/// Why `column` is right in a drill.
pub(super) fn drill_point(name: DrillName, drill: &Drill, column: Column) -> Explanation {
    if let Some(sequel) = drill.sequels.iter().find(|sequel| sequel.moves.first() == Some(&column)) {
        let words = text::C4DrillWon { drill: name.pattern, cells: cell_list(&sequel.threats) }.text();
        return Explanation { moves: sequel.moves.clone(), lit: sequel.threats.clone(), words };
    }
    // Wrong moves may allow different threats, and those that most of them allow are the danger.
    let allowing =
        |threats: &&Vec<Cell>| drill.sequels.iter().filter(|other| other.threats == **threats).count();
    let lit = match drill.sequels.iter().map(|sequel| &sequel.threats) {
        all if name.pattern == DrillPattern::Under => all.flatten().copied().collect(),
        all => all.max_by_key(allowing).cloned().unwrap_or_default(),
    };
    let words = text::C4DrillHeld { drill: name.pattern, cells: cell_list(&lit) }.text();
    Explanation { moves: vec![column], lit, words }
}

fn allowed(pattern: DrillPattern, moves: Vec<Column>, lit: Vec<Cell>) -> Explanation {
    Explanation { words: text::C4DrillAllowed { drill: pattern, cells: cell_list(&lit) }.text(), moves, lit }
}

/// The four that `column` lets black make with the next token, or else the double threat if `counts_double`.
fn allowed_at_once(game: &ConnectFour, column: Column, counts_double: bool) -> Option<Explanation> {
    let line = Slip::of(game, column).filter(|slip| slip.kind == SlipKind::Allowed)?.line;
    let reply = line.moves[1];
    let four = Vec::from_iter(after(game, column).landing(reply));
    let (pattern, lit) = match (line.reason.kind, line.moves.len()) {
        (ReasonKind::UnderThreat, _) => (DrillPattern::Under, four),
        (ReasonKind::Four, _) => (DrillPattern::Four, four),
        (ReasonKind::DoubleThreat, 4) if counts_double => (DrillPattern::Double, line.reason.threats),
        _ => return None,
    };
    Some(allowed(pattern, vec![column, reply], lit))
}

/// `idea` is the id of the lesson or the name of the pattern.
fn missed_win(game: &ConnectFour, column: Column, idea: &str) -> Explanation {
    let block = open_fours(&after(game, column), Colour::Red).first().copied();
    let is_wasted = |cell: &Cell| cell.column() == column && threats(game, Colour::Red).contains(cell);
    let wasted = block.filter(is_wasted);
    let words = match wasted {
        _ if !open_fours(game, Colour::Red).is_empty() => text::c4_missed_four(column.letter()),
        Some(threat) => text::c4_wasted_threat(threat.to_string()),
        None => text::C4Advice { key: idea, column: column.letter() }.text(),
    };
    let moves = [column].into_iter().chain(block.map(Cell::column)).collect();
    Explanation { moves, lit: Vec::from_iter(wasted), words }
}

fn after(game: &ConnectFour, column: Column) -> ConnectFour {
    let mut next = *game;
    next.play(column).map_or(*game, |_| next)
}

fn threats(game: &ConnectFour, colour: Colour) -> Vec<Cell> {
    game.threats().into_iter().filter(|threat| threat.colour == colour).map(|threat| threat.cell).collect()
}

/// The threats that can be played now.
fn open_fours(game: &ConnectFour, colour: Colour) -> Vec<Cell> {
    threats(game, colour).into_iter().filter(|&cell| game.landing(cell.column()) == Some(cell)).collect()
}
