//! The puzzles' addresses.

use parlour_core::Round;
use parlour_core::gem_puzzle::{GemPuzzle, Grade, WithPar};
use parlour_records::GemPuzzleName;

use crate::Text;
use crate::link::Link;
use crate::navigation::SCREEN;

const LIST: &str = "puzzles";
const NUMBER: &str = "puzzle";
const GRADE: &str = "grade";
const SEED: &str = "seed";
const ROWS: &str = "gems";

#[derive(Clone)]
pub enum PuzzleRoute {
    List,
    /// A puzzle that has to be loaded or made.
    Named(GemPuzzleName),
    /// A puzzle that is written out, with any swaps.
    Heap(Box<Round<GemPuzzle>>),
}

impl PuzzleRoute {
    pub(crate) fn recognises(link: &Link) -> bool {
        link.get(SCREEN) == Some(LIST) || [ROWS, NUMBER, GRADE].iter().any(|name| link.has(name))
    }

    pub(crate) fn read(link: &Link) -> Result<Self, Text> {
        Ok(if link.has(ROWS) {
            Self::Heap(link.to_round()?.into())
        } else if link.has(NUMBER) {
            link.only(&[NUMBER])?;
            Self::Named(GemPuzzleName::Number(link.number(NUMBER, 1..=WithPar::NUMBERED)?))
        } else if link.has(GRADE) {
            link.only(&[GRADE, SEED])?;
            let grade = link.number(GRADE, 1..=Grade::ALL.len() as u32)? as u8;
            Self::Named(GemPuzzleName::Made { grade, seed: link.number(SEED, 0..=u32::MAX)? })
        } else {
            link.only(&[SCREEN])?;
            Self::List
        })
    }

    pub(crate) fn write(&self) -> Link {
        match self {
            Self::List => Link::new().with(SCREEN, LIST),
            Self::Named(GemPuzzleName::Number(number)) => Link::new().with(NUMBER, number),
            Self::Named(GemPuzzleName::Made { grade, seed }) => {
                Link::new().with(GRADE, grade).with(SEED, seed)
            }
            // The home page writes only the other two kinds of link, so the code for a puzzle's round is kept
            // among the extras.
            Self::Heap(round) => parlour_extras::run(|| Link::of_round(round)),
        }
    }
}
