//! A perfect finish that is worth beating, and the list of those that were found ahead of time.

use std::fmt;
use std::str::FromStr;

use super::{HiQ, Jump, Symmetry, count_moves, moves_of, write_move};
use crate::{Game, ReadError, Round};

const PAR: &str = "par";
const BEST_KNOWN: &str = "best";

/// The jumps of a perfect finish from a start.
///
/// Its text form is `par` or `best`, a space, and the game's link: `par start=d2,d3&moves=d2-d4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    start: HiQ,
    jumps: Vec<Jump>,
    is_shortest: bool,
}

impl Solution {
    /// `None` unless the jumps can be played, and end in a perfect finish.
    pub fn new(start: HiQ, jumps: Vec<Jump>, is_shortest: bool) -> Option<Self> {
        let mut end = start;
        let is_playable = jumps.iter().all(|&jump| end.play(jump).is_ok());
        (is_playable && end.is_perfect()).then_some(Self { start, jumps, is_shortest })
    }

    /// Reads a list of solutions, each ended by `;`.
    ///
    /// # Errors
    /// One of them cannot be read, or is no perfect finish.
    pub fn read_list(text: &str) -> Result<Vec<Self>, ReadError> {
        text.trim().split_terminator(';').map(|entry| entry.trim().parse()).collect()
    }

    /// The position from which it is played.
    pub fn start(&self) -> HiQ {
        self.start
    }

    /// Its jumps, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// How many moves it takes.
    pub fn moves(&self) -> usize {
        count_moves(&self.jumps)
    }

    /// Whether it is proven that no solution takes fewer moves, which makes them the start's par.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// The solution turned or mirrored in each way that makes it begin from `start`.
    pub fn images_from(&self, start: &HiQ) -> Vec<Self> {
        let image = |symmetry: Symmetry| {
            let jumps = self.jumps.iter().map(|&jump| symmetry.apply_to_jump(jump)).collect();
            Self { start: *start, jumps, is_shortest: self.is_shortest }
        };
        self.start.symmetries_onto(start).into_iter().map(image).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = Round::<HiQ>::new(self.start).to_link();
        let start = start.split('&').filter(|field| !field.is_empty() && !field.starts_with("moves="));
        let chains: Vec<String> = moves_of(&self.jumps).map(write_move).collect();
        let fields: Vec<String> =
            start.map(str::to_owned).chain([format!("moves={}", chains.join(","))]).collect();
        write!(f, "{} {}", if self.is_shortest { PAR } else { BEST_KNOWN }, fields.join("&"))
    }
}

impl FromStr for Solution {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let damaged = || ReadError::new("the solution is damaged");
        let (claim, link) = text
            .split_once(' ')
            .filter(|(claim, _)| [PAR, BEST_KNOWN].contains(claim))
            .ok_or_else(damaged)?;
        let round = Round::<HiQ>::from_text(link)?;
        Self::new(*round.setup(), round.played().to_vec(), claim == PAR).ok_or_else(damaged)
    }
}
