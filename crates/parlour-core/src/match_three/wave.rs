//! One wave of a cascade: which tiles go, and how the rest fall.

use super::{Board, Fall, Line, Place, Rules, Scored};

/// The tiles that leave a board together.
pub(super) struct Wave {
    /// The set of places that are matched or blasted.
    pub(super) cleared: u64,
    /// Each star that fires and its line, causes before effects.
    pub(super) blasts: Vec<(Place, Line)>,
}

impl Wave {
    /// The wave that `board` sets off, if it holds a match.
    pub(super) fn on(board: &Board) -> Option<Self> {
        let runs = board.runs();
        if runs.all() == 0 {
            return None;
        }
        let mut wave = Self { cleared: runs.all(), blasts: Vec::new() };
        let stars_in =
            |set| Place::all().filter(move |&place| place.is_in(set) && board.tile(place).is_star());
        for line in [Line::Row, Line::Column] {
            stars_in(runs.along(line)).for_each(|star| wave.fire(star, line));
        }
        // A matched star has fired along its run. Any other that is hit fires across the blast.
        let mut next = 0;
        while let Some(&(source, line)) = wave.blasts.get(next) {
            stars_in(line.through(source) & !runs.all()).for_each(|star| wave.fire(star, line.across()));
            next += 1;
        }
        Some(wave)
    }

    fn fire(&mut self, star: Place, line: Line) {
        let places = line.through(star);
        if self.blasts.iter().all(|&(source, fired)| fired.through(source) != places) {
            self.blasts.push((star, line));
            self.cleared |= places;
        }
    }

    pub(super) fn score(&self, board: &Board, rules: &Rules, multiplier: u32) -> Vec<Scored> {
        let scored = |place| {
            let tile = board.tile(place);
            Scored { place, tile, points: rules.value(tile.pattern) * multiplier }
        };
        Place::all().filter(|place| place.is_in(self.cleared)).map(scored).collect()
    }

    /// Lets the tiles that stay fall. Returns the falls, and how many places are then vacant at the top
    /// of each column.
    pub(super) fn collapse(&self, board: &mut Board) -> (Vec<Fall>, [usize; Place::SIDE]) {
        let mut gaps = [0; Place::SIDE];
        let mut falls = Vec::new();
        for from in Place::all().rev() {
            let gap = &mut gaps[from.column()];
            if from.is_in(self.cleared) {
                *gap += 1;
            } else if let Some(to) = Place::new(from.row() + *gap, from.column()).filter(|&to| to != from) {
                board.put(to, board.tile(from));
                falls.push(Fall { from, to });
            }
        }
        (falls, gaps)
    }
}
