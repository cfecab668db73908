//! The wooden board and its pegs.

use parlour_core::hi_q::{HiQ, Hole, Jump, Pegs};

use crate::old::board::keys::Keymap;
use crate::old::board::sparks::Sparks;
use crate::old::board::tween::{self, GLIDE, Pace, shift};
use crate::old::board::{Grid, Input, Shape, Spot};
use crate::old::platform::dom::{El, el, picture};
use crate::old::platform::mailbox::Post;
use crate::old::shell::widgets::focused;

const SHAPE: Shape = Shape {
    label: "Hi-Q board",
    rows: 7,
    columns: 7,
    exists: |spot| hole_at(spot).is_some(),
    keys: Keymap { characters: "h", wasd: true, undo: true },
};
const HOME: (f64, f64) = (0.0, 0.0);

pub fn hole_at(spot: Spot) -> Option<Hole> {
    Hole::new(spot.row, spot.column)
}

pub fn spot_of(hole: Hole) -> Spot {
    Spot { row: hole.row(), column: hole.column() }
}

/// What the board shows besides the pegs.
#[derive(Clone, Copy)]
pub struct Marks {
    pub held: Option<Hole>,
    pub stranded: Pegs,
    pub hint: Option<Jump>,
}

struct Socket {
    hole: Hole,
    cell: El,
    peg: El,
}

pub struct Board {
    element: El,
    pub grid: Grid,
    sockets: Vec<Socket>,
    sparks: Sparks,
    /// The peg under the pointer, and how far it is from its hole.
    lifted: Option<(Hole, (f64, f64))>,
}

impl Board {
    pub fn new(post: &Post<Input>) -> Self {
        let grid = Grid::new(SHAPE, spot_of(Hole::CENTRE), post);
        let socket = |(hole, (spot, cell)): (Hole, &(Spot, El))| {
            let peg = el("span.peg");
            cell.style("grid-column", &(spot.column + 1).to_string()).add(&peg);
            Socket { hole, cell: cell.clone(), peg }
        };
        let sockets = Hole::all().zip(grid.cells()).map(socket).collect();
        let sparks = Sparks::new(SHAPE.columns, SHAPE.rows);
        let field = el("div.field").add(&focused(grid.element().clone())).add(sparks.element());
        let element = el("div.board.peg-board").with(&[picture("img", "hi-q-board.svg"), field]);
        Self { element, grid, sockets, sparks, lifted: None }
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn set_busy(&self, busy: bool) {
        self.grid.set_busy(busy);
    }

    pub fn draw(&self, game: &HiQ, marks: Marks) {
        let targets: Pegs =
            marks.held.into_iter().flat_map(|held| game.jumps_from(held)).map(Jump::to).collect();
        for &Socket { hole, ref cell, .. } in &self.sockets {
            let has_peg = game.pegs().contains(hole);
            let is_hinted = marks.hint.is_some_and(|jump| jump.from() == hole || jump.to() == hole);
            let states = [
                ("stranded", "stranded", marks.stranded.contains(hole)),
                ("movable", "can jump", game.jumps_from(hole).next().is_some()),
                ("held", "selected", marks.held == Some(hole)),
                ("target", "can land here", targets.contains(hole)),
                ("hinted", "hint", is_hinted),
            ];
            let mut name = format!("{hole}, {}", if has_peg { "peg" } else { "empty" });
            for (class, words, on) in states {
                cell.class(class, on);
                if on {
                    name = name + ", " + words;
                }
            }
            cell.class("filled", has_peg)
                .attr("aria-label", &name)
                .state("aria-selected", marks.held == Some(hole));
        }
    }

    /// Carries a peg `offset` cells from its hole, above the hole that it would drop into.
    pub fn carry(&mut self, from: Hole, offset: (f64, f64), above: Option<Hole>) {
        self.lifted = Some((from, offset));
        self.peg(from).class("lifted", true).style("translate", &shift(offset));
        self.light(above);
    }

    pub fn is_carrying(&self) -> bool {
        self.lifted.is_some()
    }

    /// Lets a carried peg glide back, and makes the rest of the press do nothing.
    pub fn let_go(&mut self) {
        self.grid.forget_press();
        self.light(None);
        if let Some((hole, offset)) = self.lifted.take() {
            self.peg(hole).class("lifted", false).style("translate", "");
            self.travel(hole, offset, &["1.15", "1"]);
        }
    }

    fn light(&self, lit: Option<Hole>) {
        for socket in &self.sockets {
            socket.cell.class("safe", Some(socket.hole) == lit);
        }
    }

    /// Animates a jump that is already drawn, from where the peg was `dragged` to. Returns how long it takes.
    pub fn jump(&self, jump: Jump, dragged: Option<(f64, f64)>) -> u32 {
        tween::stop_all(self.grid.element());
        let (across, down) = spot_of(jump.to()).offset_to(spot_of(jump.from()));
        match dragged {
            Some(offset) => {
                self.travel(jump.to(), (across + offset.0, down + offset.1), &["1.15", "0.95", "1"])
            }
            None => self.travel(jump.to(), (across, down), &["1", "1.3", "1"]),
        }
        self.fade(Pace::current(), jump.over(), false)
    }

    pub fn unjump(&self, jump: Jump) -> u32 {
        tween::stop_all(self.grid.element());
        self.travel(jump.from(), spot_of(jump.from()).offset_to(spot_of(jump.to())), &["1", "1.3", "1"]);
        self.fade(Pace::current(), jump.over(), true)
    }

    /// Animates a change of many pegs that is already drawn. Returns how long it takes.
    pub fn rearrange(&self, before: Pegs, after: Pegs) -> u32 {
        tween::stop_all(self.grid.element());
        let pace = Pace::current();
        let changed = Hole::all().filter(|&hole| before.contains(hole) != after.contains(hole));
        changed.fold(0, |_, hole| self.fade(pace, hole, after.contains(hole)))
    }

    pub fn refuse(&self, hole: Hole) {
        Pace::current().shake(self.peg(hole));
    }

    pub fn celebrate(&mut self) {
        let pace = Pace::current();
        for (colour, reach) in [("yellow", 3.4), ("red", 2.7), ("blue", 2.1), ("green", 1.4)] {
            self.sparks.burst(pace, spot_of(Hole::CENTRE), colour, reach);
        }
    }

    fn travel(&self, to: Hole, from: (f64, f64), sizes: &[&str]) {
        let pace = Pace::current();
        pace.tween(pace.glide)
            .track("translate", &[shift(from), shift(HOME)])
            .track("scale", sizes)
            .track("zIndex", &["3", "3"])
            .ease(GLIDE)
            .play(self.peg(to));
    }

    fn fade(&self, pace: Pace, hole: Hole, appears: bool) -> u32 {
        let ends = |gone, there| if appears { [gone, there] } else { [there, gone] };
        pace.tween(pace.glide)
            .track("visibility", &["visible", "visible"])
            .track("opacity", &ends("0", "1"))
            .track("scale", &ends("0.4", "1"))
            .ease("ease-in")
            .play(self.peg(hole));
        pace.glide
    }

    fn peg(&self, hole: Hole) -> &El {
        &self.sockets[self.sockets.partition_point(|socket| socket.hole < hole)].peg
    }
}
