//! The journey's cells, pieces and blasts in the terms of the page, which both games share.

use parlour_core::journey::{self as rules, Cell, Line, Obstacle};

use crate::input::{Rectangle, Spot};
use crate::match_three::{BlastKind, Board, Cover, ObstacleLayer, Piece, Square, Swap, Trail, Waypoint};
use crate::sound::Sound;

pub(crate) fn cell_at(spot: Spot) -> Option<Cell> {
    Cell::new(spot.row, spot.column)
}

pub(crate) fn spot_of(cell: Cell) -> Spot {
    Spot { row: cell.row(), column: cell.column() }
}

pub(crate) fn swap_of(swap: rules::Swap) -> Swap {
    Swap { from: spot_of(swap.from), to: spot_of(swap.to) }
}

pub(crate) fn piece_of(piece: rules::Piece) -> Piece {
    match piece {
        rules::Piece::Gem(colour) => Piece::Gem(colour),
        rules::Piece::Blaster(colour, line) => Piece::Blaster(colour, line),
        rules::Piece::Bomb(colour) => Piece::Bomb(colour),
        rules::Piece::Key => Piece::Key,
        rules::Piece::Prism => Piece::Prism,
    }
}

/// An obstacle that takes `hits` more.
pub(crate) fn layer_of(obstacle: Obstacle, hits: u32) -> ObstacleLayer {
    match obstacle {
        Obstacle::Ice => ObstacleLayer::Ice(hits),
        Obstacle::Crate => ObstacleLayer::Cover(Cover::Crate(hits)),
        Obstacle::Chain => ObstacleLayer::Cover(Cover::Chain),
        Obstacle::Moss => ObstacleLayer::Cover(Cover::Moss),
    }
}

/// Exits show only while a key is on its way to one.
pub fn board_of(board: &rules::Board) -> Board {
    let has_keys = board.cells().any(|cell| board.piece(cell) == Some(rules::Piece::Key));
    Board::new(Rectangle { rows: board.rows(), columns: board.columns() }, |spot| {
        let cell = cell_at(spot).filter(|&cell| board.has(cell))?;
        let is_exit = has_keys && board.is_exit(cell);
        let mut square = Square { piece: board.piece(cell).map(piece_of), is_exit, ..Square::default() };
        for &obstacle in Obstacle::ALL.iter().filter(|&&obstacle| board.hits_left(cell, obstacle) > 0) {
            match layer_of(obstacle, board.hits_left(cell, obstacle)) {
                ObstacleLayer::Ice(layers) => square.ice = layers,
                ObstacleLayer::Cover(cover) => square.cover = Some(cover),
            }
        }
        Some(square)
    })
}

pub(crate) fn look_and_sound_of(blast: rules::Blast) -> (BlastKind, Sound) {
    use rules::Blast::*;
    match blast {
        Row => (BlastKind::Blaster(Line::Row), Sound::Blaster),
        Column => (BlastKind::Blaster(Line::Column), Sound::Blaster),
        Bomb => (BlastKind::Bomb, Sound::Bomb),
        Prism(colour) => (BlastKind::Prism(colour), Sound::Prism),
        Cross => (BlastKind::Cross, Sound::TwoBlasters),
        WideCross => (BlastKind::WideCross, Sound::BlasterAndBomb),
        BigBomb => (BlastKind::BigBomb, Sound::TwoBombs),
        PrismBlasters(colour) => (BlastKind::PrismBlasters(colour), Sound::PrismAndBlaster),
        PrismBombs(colour) => (BlastKind::PrismBombs(colour), Sound::PrismAndBomb),
        WholeBoard => (BlastKind::WholeBoard, Sound::TwoPrisms),
    }
}

pub(crate) fn sound_of(layer: ObstacleLayer) -> Sound {
    match layer {
        ObstacleLayer::Ice(_) => Sound::Ice,
        ObstacleLayer::Cover(Cover::Chain) => Sound::Chain,
        ObstacleLayer::Cover(Cover::Crate(_) | Cover::Moss) => Sound::Crate,
    }
}

pub(crate) fn route_of(fall: &rules::Fall) -> Trail {
    let entry = fall.steps.first().map_or(fall.to, |step| step.cell);
    let mut last =
        Waypoint { ms: 0, spot: spot_of(fall.from.unwrap_or(entry)), is_above: fall.from.is_none() };
    let mut waypoints = vec![last];
    for step in &fall.steps {
        let leaves_ms = tick_ms(step.tick - 1);
        if leaves_ms > last.ms {
            waypoints.push(Waypoint { ms: leaves_ms, ..last });
        }
        last = Waypoint { ms: tick_ms(step.tick), spot: spot_of(step.cell), is_above: false };
        waypoints.push(last);
    }
    Trail { to: spot_of(fall.to), waypoints }
}

/// The time of a tick of falling. Ticks come ever faster, as under gravity, and all pieces share them so that
/// none runs into another.
fn tick_ms(tick: u32) -> u32 {
    (tick * 7000).isqrt() + tick * 18
}
