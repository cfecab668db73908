//! What a search found, in a form that can travel from a worker to its page.

use std::fmt;
use std::str::FromStr;

use crate::ReadError;
use crate::journey::level::Limits;
use crate::journey::{Level, Stage, Swap};
use crate::rng::Rng;

/// All that [`Setup::from_recipe`](crate::journey::Setup::from_recipe) needs to build a made level without searching
/// again. Its text is for one release only: links and saves name the stage instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(super) board_number: u32,
    pub(super) design_seed: u64,
    pub(in crate::journey) seed: u64,
    pub(super) limits: Limits,
    pub(in crate::journey) win: Vec<Swap>,
}

impl Recipe {
    pub(in crate::journey) fn level(&self, stage: Stage) -> Option<Level> {
        let level = super::design(stage, self.board_number, &mut Rng::new(self.design_seed))?;
        Some(Level { limits: self.limits, ..level })
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board_number, design_seed, seed, limits, win } = self;
        let Limits { one_star, two_stars, three_stars } = limits;
        write!(f, "{design_seed} {seed} {board_number} {one_star} {two_stars} {three_stars}")?;
        win.iter().try_for_each(|swap| write!(f, " {swap}"))
    }
}

impl FromStr for Recipe {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text).ok_or_else(|| ReadError::new("the recipe of the level is damaged"))
    }
}

fn read(text: &str) -> Option<Recipe> {
    let mut words = text.split(' ');
    let (design_seed, seed) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut count = || words.next()?.parse().ok();
    let board_number = count()?;
    let limits = Limits { one_star: count()?, two_stars: count()?, three_stars: count()? };
    let win = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Some(Recipe { board_number, design_seed, seed, limits, win })
}
