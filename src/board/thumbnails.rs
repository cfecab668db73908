//! Small pictures of positions, for lists and pickers. Their unit is a hundredth of a cell.

use parlour_app::games::{Gem, Thumbnail};
use parlour_app::hi_q::{Geometry, HiQ, Offset};
use parlour_core::connect_four::{Cell, Colour, ConnectFour};
use parlour_core::gem_puzzle::GemPuzzle;
use parlour_core::journey::{self, Obstacle};
use parlour_core::match_three;

use crate::platform::node::{Node, svg};

/// The pictures of Connect Four's computer opponents in `images/connect-four/`, the weakest first.
pub const FACES: [&str; 5] = ["beginner", "casual", "skilled", "expert", "perfect"];

pub fn of(position: &Thumbnail) -> Node {
    match position {
        Thumbnail::ConnectFour(game) => connect_four(game),
        Thumbnail::Gems(gems) => plain_gems(gems),
        Thumbnail::Heap(puzzle) => heap(Some(*puzzle)),
        Thumbnail::Pegs(position) => pegs(Some(*position)),
    }
}

pub fn connect_four(game: &ConnectFour) -> Node {
    let tokens = |(token, colour)| {
        let cells = Cell::all().filter(|&cell| game.token(cell) == token);
        dots(
            cells.map(|cell| (cell.column().index() as i32 * 100 + 50, 550 - cell.row() as i32 * 100)),
            80,
            colour,
        )
    };
    thumbnail(-40, -90, 780)
        .with(svg("path").attr("d", "M-40-90h780v780H-40z").attr("fill", "#1a66e8"))
        .with(svg("path").attr("d", "M-10-10h720v620H-10z").attr("fill", "#ffcf26"))
        .with(
            [(Some(Colour::Red), "#d62428"), (Some(Colour::Black), "#1b1c22"), (None, "#fff6d6")].map(tokens),
        )
}

/// Gems as dots, since a list of a hundred games cannot afford a picture for each of them.
fn plain_gems(gems: &[Gem]) -> Node {
    let side = gems.iter().map(|gem| gem.row.max(gem.column) as i32).max().unwrap_or(0) * 100 + 160;
    gem_tray(side).with(gem_dots(gems, (50, 50)))
}

/// A puzzle's heap, on the middle of the floor. With none, the bare tray.
pub fn heap(puzzle: Option<GemPuzzle>) -> Node {
    let (rows, columns) = puzzle.map_or((0, 0), |puzzle| (puzzle.rows() as i32, puzzle.columns() as i32));
    let gem = |(place, colour): (match_three::Place, _)| Gem {
        row: place.row(),
        column: place.column(),
        colour: Some(colour),
    };
    let gems: Vec<Gem> = puzzle.iter().flat_map(GemPuzzle::gems).map(gem).collect();
    let cells = rows.max(columns).max(5);
    gem_tray(cells * 100 + 60).with(gem_dots(&gems, ((cells - columns) * 50 + 50, (cells - rows) * 100 + 50)))
}

/// `first` is the middle of the top left cell.
fn gem_dots(gems: &[Gem], first: (i32, i32)) -> [Node; 7] {
    use match_three::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
    let of_colour = |(wanted, colour)| {
        let gems = gems.iter().filter(|gem| gem.colour == wanted);
        dots(gems.map(|gem| (gem.column as i32 * 100 + first.0, gem.row as i32 * 100 + first.1)), 84, colour)
    };
    let colours = [
        (Some(Red), "#f5384e"),
        (Some(Orange), "#ff8c1f"),
        (Some(Yellow), "#ffd92e"),
        (Some(Green), "#35d06a"),
        (Some(Blue), "#35a2ff"),
        (Some(Purple), "#c05cff"),
        (None, "#8f83ab"),
    ];
    colours.map(of_colour)
}

fn gem_tray(side: i32) -> Node {
    thumbnail(-30, -30, side)
        .with(svg("path").attr("d", format!("M-30-30h{side}v{side}H-30z")).attr("fill", "#2a1850"))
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
    gem_tray(side).with(images)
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
pub fn pegs(position: Option<HiQ>) -> Node {
    let holes = position.into_iter().flat_map(|position| {
        let geometry = Geometry::of(position.layout());
        geometry.holes().map(move |hole| (geometry.place(hole), position.pegs().contains(hole)))
    });
    let holes: Vec<(Offset, bool)> = holes.collect();
    let radius = (holes.iter().map(|(place, _)| place.length()).fold(0.0, f64::max) * 100.0) as i32 + 100;
    let holes = |(with_peg, size, colour)| {
        let places = holes.iter().filter(|&&(_, has_peg)| has_peg == with_peg).map(|(place, _)| place);
        dots(places.map(|place| ((place.across * 100.0) as i32, (place.down * 100.0) as i32)), size, colour)
    };
    let wood = [(2 * radius, "#a86a2c"), (2 * radius - 60, "#ecc98f")]
        .map(|(size, colour)| dots([(0, 0)], size, colour));
    thumbnail(-radius, -radius, 2 * radius)
        .with(wood)
        .with([(true, 80, "#086357"), (false, 40, "#a26b32")].map(holes))
}

fn thumbnail(left: i32, top: i32, side: i32) -> Node {
    svg("svg.thumb").attr("viewBox", format!("{left} {top} {side} {side}")).attr("aria-hidden", "true")
}

/// Discs of one colour as one element. Each is a line of no length, with round ends.
fn dots(centres: impl IntoIterator<Item = (i32, i32)>, diameter: i32, colour: &'static str) -> Node {
    svg("path")
        .attr("d", centres.into_iter().map(|(x, y)| format!("M{x} {y}h.1")).collect::<String>())
        .attr("stroke", colour)
        .attr("stroke-width", diameter.to_string())
        .attr("stroke-linecap", "round")
}
