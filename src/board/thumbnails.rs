//! Small pictures of positions, for lists and pickers. Their unit is a hundredth of a cell.

use parlour_app::hi_q::{Geometry, Offset, PegSolitaire};
use parlour_core::connect_four::{Cell, Colour, ConnectFour};
use parlour_core::journey::{self, Obstacle};

use crate::platform::node::{Node, svg};

pub fn connect_four(game: &ConnectFour) -> Node {
    let token = |cell: Cell| {
        let fill = match game.token(cell) {
            Some(Colour::Red) => "#d62428",
            Some(Colour::Black) => "#1b1c22",
            None => "#fff6d6",
        };
        circle(cell.column().index() as i32 * 100 + 50, 550 - cell.row() as i32 * 100, 40, fill)
    };
    thumbnail(-40, -90, 780)
        .with(svg("path").attr("d", "M-40-90h780v780H-40z").attr("fill", "#1a66e8"))
        .with(svg("path").attr("d", "M-10-10h720v620H-10z").attr("fill", "#ffcf26"))
        .with(Cell::all().map(token))
}

/// A level of Match-3's journey, with its shape and its obstacles.
pub fn gems(board: &journey::Board) -> Node {
    let side = board.rows().max(board.columns()) as i32 * 100 + 60;
    let image = |cell: journey::Cell, name: String| {
        svg("image")
            .attr("href", format!("images/tiles/{name}.svg"))
            .attr("x", (cell.column() * 100).to_string())
            .attr("y", (cell.row() * 100).to_string())
            .attr("width", "100")
            .attr("height", "100")
    };
    let images = board.cells().flat_map(|cell| gem_layers(board, cell).map(move |name| image(cell, name)));
    thumbnail(-30, -30, side)
        .with(svg("path").attr("d", format!("M-30-30h{side}v{side}H-30z")).attr("fill", "#2a1850"))
        .with(images)
}

/// The names of a cell's pictures in `images/tiles/`, from the bottom up. A day's level opens with no special gem.
fn gem_layers(board: &journey::Board, cell: journey::Cell) -> impl Iterator<Item = String> + use<> {
    let obstacle = |obstacle, name: fn(u32) -> String| match board.hits_left(cell, obstacle) {
        0 => None,
        hits => Some(name(hits)),
    };
    let layers = [
        obstacle(Obstacle::Ice, |hits| format!("ice-{hits}")),
        board.piece(cell).map(|piece| piece.to_string()),
        obstacle(Obstacle::Crate, |hits| format!("crate-{hits}")),
        obstacle(Obstacle::Chain, |_| "chain".to_owned()),
        obstacle(Obstacle::Moss, |_| "moss".to_owned()),
    ];
    layers.into_iter().flatten()
}

/// With no position, the bare wood.
pub fn pegs(position: Option<PegSolitaire>) -> Node {
    let holes = position.into_iter().flat_map(|position| {
        let geometry = Geometry::of(position.layout());
        geometry.holes().map(move |hole| (geometry.place(hole), position.pegs().contains(hole)))
    });
    let holes: Vec<(Offset, bool)> = holes.collect();
    let radius = (holes.iter().map(|(place, _)| place.length()).fold(0.0, f64::max) * 100.0) as i32 + 100;
    let hole = |&(place, has_peg): &(Offset, bool)| {
        let (size, fill) = if has_peg { (40, "#086357") } else { (20, "#a26b32") };
        circle((place.across * 100.0) as i32, (place.down * 100.0) as i32, size, fill)
    };
    let wood = circle(0, 0, radius - 15, "#ecc98f").attr("stroke", "#a86a2c").attr("stroke-width", "30");
    thumbnail(-radius, -radius, 2 * radius).with(wood).with(holes.iter().map(hole))
}

fn thumbnail(left: i32, top: i32, side: i32) -> Node {
    svg("svg.thumb").attr("viewBox", format!("{left} {top} {side} {side}")).attr("aria-hidden", "true")
}

fn circle(x: i32, y: i32, radius: i32, fill: &'static str) -> Node {
    svg("circle")
        .attr("cx", x.to_string())
        .attr("cy", y.to_string())
        .attr("r", radius.to_string())
        .attr("fill", fill)
}
