//! A board of arrays that shares no code with the engine, and on which a player may pass.

use std::collections::HashMap;

use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    tokens: [[Option<Colour>; 6]; 7],
    pub to_move: Colour,
}

pub fn above(cell: Cell) -> Option<Cell> {
    Cell::new(cell.column(), cell.row() + 1)
}

impl Board {
    pub fn of(game: &ConnectFour) -> Self {
        let mut tokens = [[None; 6]; 7];
        for cell in Cell::all() {
            tokens[cell.column().index()][cell.row()] = game.token(cell);
        }
        Self { tokens, to_move: game.to_move() }
    }

    pub fn token(&self, cell: Cell) -> Option<Colour> {
        self.tokens[cell.column().index()][cell.row()]
    }

    pub fn landing(&self, column: Column) -> Option<Cell> {
        Cell::new(column, self.tokens[column.index()].iter().flatten().count())
    }

    pub fn playable(&self) -> Vec<Cell> {
        Column::ALL.into_iter().filter_map(|column| self.landing(column)).collect()
    }

    pub fn after(&self, column: Column) -> Self {
        let mut next = self.passed();
        next.tokens[column.index()][self.landing(column).unwrap().row()] = Some(self.to_move);
        next
    }

    pub fn passed(&self) -> Self {
        Self { to_move: self.to_move.other(), ..*self }
    }

    /// The tokens of `colour` that would be in a four if it had `cell`.
    pub fn partners(&self, colour: Colour, cell: Cell) -> Vec<Cell> {
        let mut partners = Vec::new();
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let neighbour = |distance: isize| {
                let column = Column::new(cell.column().index().checked_add_signed(across * distance)?)?;
                let other = Cell::new(column, cell.row().checked_add_signed(up * distance)?)?;
                (self.token(other) == Some(colour)).then_some(other)
            };
            let run = (1..).map_while(neighbour).chain((1..).map_while(|distance| neighbour(-distance)));
            if run.clone().count() >= 3 {
                partners.extend(run);
            }
        }
        partners
    }

    pub fn is_threat(&self, colour: Colour, cell: Cell) -> bool {
        self.token(cell).is_none() && !self.partners(colour, cell).is_empty()
    }

    /// Where `colour` would win if it were to move.
    pub fn wins(&self, colour: Colour) -> Vec<Cell> {
        self.playable().into_iter().filter(|&cell| self.is_threat(colour, cell)).collect()
    }

    /// Whether `colour` wins against every defence, by trying them all.
    pub fn is_won_by(&self, colour: Colour, seen: &mut HashMap<Self, bool>) -> bool {
        if let Some(&known) = seen.get(self) {
            return known;
        }
        if !self.wins(self.to_move).is_empty() {
            return self.to_move == colour;
        }
        let blocks = self.wins(self.to_move.other());
        let moves = if blocks.is_empty() { self.playable() } else { blocks };
        let is_won = |cell: &Cell| self.after(cell.column()).is_won_by(colour, seen);
        let is_won = if self.to_move == colour {
            moves.iter().any(is_won)
        } else {
            !moves.is_empty() && moves.iter().all(is_won)
        };
        seen.insert(*self, is_won);
        is_won
    }
}
