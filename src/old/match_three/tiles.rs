//! The 64 tiles, and how each event looks. Every method draws the result and animates toward it.

use parlour_core::match_three::{Board, Colour, Fall, Line, Pattern, Place, Scored, Spawn, Tile};

use crate::old::board::keys::Keymap;
use crate::old::board::sparks::Sparks;
use crate::old::board::tween::{self, GLIDE, GRAVITY, Pace, shift};
use crate::old::board::{Grid, Input, Shape, Spot};
use crate::old::platform::dom::{El, el};
use crate::old::platform::mailbox::Post;

const SHAPE: Shape = Shape {
    label: "Match-3 board",
    rows: Place::SIDE,
    columns: Place::SIDE,
    exists: |_| true,
    keys: Keymap { characters: "hp", wasd: true, undo: false },
};
const HOME: (f64, f64) = (0.0, 0.0);

pub fn place_at(spot: Spot) -> Option<Place> {
    Place::new(spot.row, spot.column)
}

pub fn spot_of(place: Place) -> Spot {
    Spot { row: place.row(), column: place.column() }
}

fn index(place: Place) -> usize {
    place.row() * Place::SIDE + place.column()
}

/// A tile outside the board, as an illustration.
pub fn sample(tile: Tile) -> El {
    paint(&el("span.tile"), tile)
}

fn paint(face: &El, tile: Tile) -> El {
    face.attr("class", &format!("tile {tile}"))
}

pub struct Tiles {
    pub grid: Grid,
    pub sparks: Sparks,
    faces: Vec<El>,
    shown: Vec<Tile>,
    hint: Option<(Place, Place)>,
}

impl Tiles {
    pub fn new(post: &Post<Input>) -> Self {
        let grid = Grid::new(SHAPE, Spot::default(), post);
        let face = |(_, cell): &(Spot, El)| {
            let face = el("span");
            cell.add(&face).state("aria-selected", false);
            face
        };
        let faces = grid.cells().iter().map(face).collect();
        let shown = vec![Tile::new(Colour::Red, Pattern::Flat); Place::SIDE * Place::SIDE];
        Self { grid, sparks: Sparks::new(Place::SIDE, Place::SIDE), faces, shown, hint: None }
    }

    pub fn draw(&mut self, board: &Board) {
        Place::all().for_each(|place| self.put(place, board.tile(place)));
    }

    /// Ends all motion at once.
    pub fn stop(&mut self) {
        tween::stop_all(self.grid.element());
        self.sparks.clear();
    }

    pub fn show_hint(&mut self, hint: Option<(Place, Place)>) {
        let old = std::mem::replace(&mut self.hint, hint);
        for place in [old, hint].into_iter().flatten().flat_map(<[Place; 2]>::from) {
            self.put(place, self.shown[index(place)]);
        }
    }

    pub fn mark_selected(&self, place: Place, selected: bool) {
        self.cell(place).state("aria-selected", selected);
    }

    pub fn tile(&self, place: Place) -> Tile {
        self.shown[index(place)]
    }

    fn put(&mut self, place: Place, tile: Tile) {
        let is_hinted = self.hint.is_some_and(|(a, b)| place == a || place == b);
        let name = format!("{place}, {tile}{}", if is_hinted { ", hint" } else { "" });
        self.cell(place).attr("aria-label", &name).class("hinted", is_hinted);
        paint(&self.faces[index(place)], tile);
        self.shown[index(place)] = tile;
    }

    fn cell(&self, place: Place) -> &El {
        &self.grid.cells()[index(place)].1
    }

    fn arrive(&self, pace: Pace, ms: u32, easing: &str, place: Place, from: (f64, f64)) {
        let tween = pace.tween(ms).track("translate", &[shift(from), shift(HOME)]).ease(easing);
        if pace.moves { tween } else { tween.track("opacity", &["0.3", "1"]) }
            .play(&self.faces[index(place)]);
    }

    pub fn swap(&mut self, pace: Pace, a: Place, b: Place) {
        let (first, second) = (self.tile(a), self.tile(b));
        for (to, from, tile) in [(b, a, first), (a, b, second)] {
            self.put(to, tile);
            self.arrive(pace, pace.swap, GLIDE, to, spot_of(to).offset_to(spot_of(from)));
        }
    }

    /// Slides two tiles out and back, with a shake. Returns how long that takes.
    pub fn refuse(&self, pace: Pace, a: Place, b: Place) -> u32 {
        let ms = pace.swap * 3;
        for (home, away) in [(a, b), (b, a)] {
            let (across, down) = spot_of(home).offset_to(spot_of(away));
            let path =
                [0.0, 0.6, 0.9, 0.4, 0.0, -0.1, 0.07, 0.0].map(|far| shift((across * far, down * far)));
            let wobble = ["0deg", "0deg", "0deg", "0deg", "-9deg", "9deg", "-5deg", "0deg"];
            let tween = pace.tween(ms).track("translate", &path).track("rotate", &wobble);
            if pace.moves { tween } else { tween.track("opacity", &["1", "0.4", "1"]) }
                .play(&self.faces[index(home)]);
        }
        ms
    }

    pub fn blast(&mut self, pace: Pace, star: Place, line: Line) {
        let (class, start, growth) = match line {
            Line::Row => ("across", Spot { column: 0, ..spot_of(star) }, ["0 0.4", "1 1.3", "1 0.8", "1 0"]),
            Line::Column => ("down", Spot { row: 0, ..spot_of(star) }, ["0.4 0", "1.3 1", "0.8 1", "0 1"]),
        };
        let origin = |steps: usize| tween::percent((steps as f64 + 0.5) / Place::SIDE as f64);
        let beam = el("i.beam").class(class, true);
        beam.style("--origin", &origin(star.row() + star.column() - start.row - start.column));
        self.sparks.place(&beam, start);
        pace.tween(pace.pop * 3)
            .track("scale", &growth)
            .track("opacity", &["1", "1", "0.8", "0"])
            .play(&beam);
    }

    pub fn clear(&mut self, pace: Pace, tiles: &[Scored], points: &str) {
        let pop =
            pace.tween(pace.pop).track("scale", &["1", "1.25", "0.2"]).track("opacity", &["1", "1", "0"]);
        for scored in tiles {
            pop.play(&self.faces[index(scored.place)].class("gone", true));
            self.sparks.burst(pace, spot_of(scored.place), &scored.tile.colour().to_string(), 1.0);
        }
        if let Some(middle) = tiles.get(tiles.len() / 2) {
            self.sparks.float(pace, spot_of(middle.place), "points", points);
        }
    }

    pub fn fall(&mut self, pace: Pace, falls: &[Fall]) {
        for fall in falls {
            self.put(fall.to, self.tile(fall.from));
            self.arrive(pace, pace.fall, GRAVITY, fall.to, spot_of(fall.to).offset_to(spot_of(fall.from)));
        }
    }

    pub fn spawn(&mut self, pace: Pace, spawns: &[Spawn]) {
        for spawn in spawns {
            self.put(spawn.place, spawn.tile);
            self.arrive(
                pace,
                pace.fall,
                GRAVITY,
                spawn.place,
                (0.0, -((spawn.rows_above + spawn.place.row()) as f64)),
            );
        }
    }

    /// Returns how long it takes.
    pub fn shuffle(&mut self, pace: Pace, board: &Board, paths: &[(Place, Place)]) -> u32 {
        self.draw(board);
        for &(from, to) in paths {
            self.arrive(pace, pace.fall * 2, "ease-in-out", to, spot_of(to).offset_to(spot_of(from)));
        }
        pace.fall * 2
    }

    /// Rows rather than tiles drop in, which takes an eighth of the layers.
    pub fn deal(&mut self, pace: Pace, board: &Board) {
        self.draw(board);
        let rows = std::iter::successors(self.grid.element().0.last_element_child(), |row| {
            row.previous_element_sibling()
        });
        for (order, row) in (0..).zip(rows) {
            pace.tween(pace.fall * 3 / 2)
                .track("translate", &[shift((0.0, -8.0)), shift(HOME)])
                .ease(GRAVITY)
                .delay(order * pace.fall / 6)
                .play(&El(row));
        }
    }
}
