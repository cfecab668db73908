//! A drill in the form in which it leaves the worker.

use parlour_core::connect_four::{Cell, Column, Drill, Sequel};
use serde::{Deserialize, Serialize};

use super::lines::columns;
use crate::connect_four::GameRound;

/// Columns and cells travel as their indices.
#[derive(Serialize, Deserialize)]
pub struct PackedDrill {
    link: String,
    right: Vec<usize>,
    /// The moves and the threats of each sequel.
    sequels: Vec<[Vec<usize>; 2]>,
}

impl PackedDrill {
    pub(super) fn of(drill: &Drill) -> Self {
        let indices = |columns: &[Column]| columns.iter().map(|column| column.index()).collect();
        let index = |&wanted: &Cell| Cell::all().position(|cell| cell == wanted);
        let pack =
            |sequel: &Sequel| [indices(&sequel.moves), sequel.threats.iter().filter_map(index).collect()];
        Self {
            link: drill.round.to_link(),
            right: indices(&drill.right),
            sequels: drill.sequels.iter().map(pack).collect(),
        }
    }

    pub(super) fn unpack(&self) -> Option<Drill> {
        let unpack = |[moves, threats]: &[Vec<usize>; 2]| Sequel {
            moves: columns(moves),
            threats: threats.iter().filter_map(|&index| Cell::all().nth(index)).collect(),
        };
        Some(Drill {
            round: GameRound::from_link(&self.link).ok()?,
            right: columns(&self.right),
            sequels: self.sequels.iter().map(unpack).collect(),
        })
    }
}
