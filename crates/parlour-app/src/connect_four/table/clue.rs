//! The first half of a hint: where to look, and why. It is about the right move, but does not name it.

use parlour_core::Game;
use parlour_core::connect_four::{
    Cell, Colour, Column, ConnectFour, ReasonKind, Slip, SlipKind, Threat, WinningLine,
};

use crate::connect_four::slips::tokens_on_board;
use crate::connect_four::words;
use crate::text::choice;
use crate::{Text, text};

/// The longest puzzle's length. A win that is further off is no reason that a person could use.
const MOST_TOKENS: u32 = 5;

pub(super) struct Clue {
    /// There is at least one.
    pub lit: Vec<Cell>,
    pub words: Text,
}

impl Clue {
    /// The most pressing thing that is true of playing `column`.
    pub fn of(game: &ConnectFour, column: Column) -> Self {
        let (clue, lit) = attack(game, column)
            .or_else(|| defence(game, column))
            .or_else(|| threats(game, column))
            .unwrap_or_else(|| building(game, column));
        let opponent = text::c4_colour_as_name(game.to_move().other());
        let cells = words::cell_list(&lit);
        Self { lit, words: text::C4Clue { clue, cells, opponent }.text() }
    }
}

type ClueAndCells = (choice::Clue, Vec<Cell>);

fn attack(game: &ConnectFour, column: Column) -> Option<ClueAndCells> {
    let line = WinningLine::starting_with(game, column, MOST_TOKENS)?;
    let keeps_away = line.reason.threats.iter().all(|threat| threat.column() != column);
    if line.reason.waits() && line.reason.shows_after == 0 && keeps_away {
        return Some((choice::Clue::Wait, line.reason.threats.get(..1)?.to_vec()));
    }
    let clue = match (line.reason.kind, line.reason.shows_after) {
        (ReasonKind::Four, _) => choice::Clue::Four,
        (ReasonKind::DoubleThreat, 1) => choice::Clue::Double,
        (ReasonKind::StackedThreats, 0 | 1) => choice::Clue::Stacked,
        (ReasonKind::ForcingMoves, 1) => choice::Clue::Forcing,
        _ => choice::Clue::Prepare,
    };
    let mut lit = tokens_on_board(game, &line);
    if lit.is_empty() {
        lit = line.reason.tokens;
    }
    Some((clue, lit))
}

/// The clue points to a danger only if most moves run into it. A single column to keep out of is not worth a clue.
fn defence(game: &ConnectFour, column: Column) -> Option<ClueAndCells> {
    let cell = game.landing(column)?;
    let opponent = game.to_move().other();
    if game.threats().iter().any(|threat| (threat.cell, threat.colour) == (cell, opponent)) {
        return Some((choice::Clue::Block, fullest_four(game, cell, opponent, true)));
    }
    let slips = game.moves().into_iter().filter_map(|other| Slip::of(game, other));
    let mut dangers = slips.filter(|slip| slip.kind == SlipKind::Allowed && slip.better.contains(&column));
    let danger = dangers.find(|slip| slip.reason().kind != ReasonKind::UnderThreat)?;
    let lit = tokens_on_board(game, &danger.line);
    (2 * danger.better.len() <= game.moves().len() && !lit.is_empty()).then_some((choice::Clue::Prevent, lit))
}

fn threats(game: &ConnectFour, column: Column) -> Option<ClueAndCells> {
    let (cell, mover) = (game.landing(column)?, game.to_move());
    let own = |game: &ConnectFour| {
        game.threats()
            .into_iter()
            .filter(|threat| threat.colour == mover && !threat.is_dead)
            .collect::<Vec<Threat>>()
    };
    let (before, mut after) = (own(game), *game);
    after.play(column).ok()?;
    let has_pair = |colour| fullest_four(game, cell, colour, true).len() == 2;
    if own(&after).iter().any(|threat| !before.contains(threat)) && has_pair(mover) {
        Some((choice::Clue::Threaten, fullest_four(game, cell, mover, true)))
    } else if has_pair(mover.other()) {
        Some((choice::Clue::Deny, fullest_four(game, cell, mover.other(), true)))
    } else {
        let kept =
            before.iter().find(|threat| threat.cell.column() != column && own(&after).contains(threat))?;
        Some((choice::Clue::Wait, vec![kept.cell]))
    }
}

fn building(game: &ConnectFour, column: Column) -> ClueAndCells {
    let four =
        game.landing(column).map(|cell| fullest_four(game, cell, game.to_move(), false)).unwrap_or_default();
    if four.is_empty() {
        (choice::Clue::Pass, game.moves().into_iter().filter_map(|column| game.landing(column)).collect())
    } else {
        (choice::Clue::Build, four)
    }
}

/// Of the fours through `cell` that `colour` can still make, the one in which it has most tokens: its cells, or
/// only those tokens.
fn fullest_four(game: &ConnectFour, cell: Cell, colour: Colour, only_tokens: bool) -> Vec<Cell> {
    let is_own = |cell: &Cell| game.token(*cell) == Some(colour);
    let open = cell
        .fours()
        .into_iter()
        .filter(|four| four.iter().all(|&cell| game.token(cell) != Some(colour.other())));
    let fullest = open.rev().max_by_key(|four| four.iter().copied().filter(is_own).count());
    fullest.into_iter().flatten().filter(|cell| !only_tokens || is_own(cell)).collect()
}
