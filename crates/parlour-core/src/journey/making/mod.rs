//! Making the level of a date or of an endless number: boards are designed and tried until one is proven.
//!
//! Links name only the date or the number, so everything here is part of the rules' version.

mod daily;
mod design;
mod endless;
mod recipe;
mod trial;

pub use self::recipe::Recipe;
use super::{Level, Stage};
use crate::rng::Rng;

/// The search for one level. It goes a board at a time, so that a worker can stop between two.
///
/// ```
/// use parlour_core::journey::{LevelMaker, Setup, Stage};
///
/// let stage = Stage::Level { number: 61, deal: 1 };
/// let recipe = LevelMaker::new(stage).expect("level 61 is made").finish();
/// assert_eq!(Setup::from_recipe(stage, recipe.to_string().parse()?), Setup::new(61, 1));
/// # Ok::<(), parlour_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelMaker {
    stage: Stage,
    rng: Rng,
    boards_tried: u32,
    /// The level's first deal, while another of its deals is looked for.
    first_deal: Option<Recipe>,
}

impl LevelMaker {
    /// There is none for a stage that [is not made](Stage::is_made) by a search.
    pub fn new(stage: Stage) -> Option<Self> {
        let seed = match stage {
            Stage::Day(date) => date.seed(),
            Stage::Level { number, .. } if stage.is_made() => number.into(),
            Stage::Level { .. } | Stage::Practice => return None,
        };
        Some(Self { stage, rng: Rng::new(seed), boards_tried: 0, first_deal: None })
    }

    /// Tries one more board or deal, which takes a few milliseconds. Returns the recipe if it suits.
    pub fn step(&mut self) -> Option<Recipe> {
        if let Some(first) = &self.first_deal {
            let (seed, win) = trial::other_deal(&first.level(self.stage)?, &mut self.rng)?;
            return Some(Recipe { seed, win, ..first.clone() });
        }
        self.boards_tried += 1;
        let (board_number, design_seed) = (self.boards_tried, self.rng.state());
        let level = design(self.stage, board_number, &mut self.rng)?;
        let seed = self.rng.next();
        let (limits, win) = match self.stage {
            Stage::Level { number, .. } => endless::prove(number, &level, seed, &mut self.rng),
            Stage::Day(_) | Stage::Practice => daily::prove(&level, seed, &mut self.rng),
        }?;
        let recipe = Recipe { board_number, design_seed, seed, limits, win };
        if let Stage::Level { deal: deal @ 2.., .. } = self.stage {
            (self.rng, self.first_deal) = (Rng::new(seed ^ u64::from(deal)), Some(recipe));
            return None;
        }
        Some(recipe)
    }

    /// Runs the whole search.
    pub fn finish(mut self) -> Recipe {
        loop {
            if let Some(recipe) = self.step() {
                return recipe;
            }
        }
    }
}

/// The board that a stage's search tries as its `board_number`th. Its limits are still to be set.
fn design(stage: Stage, board_number: u32, rng: &mut Rng) -> Option<Level> {
    match stage {
        Stage::Day(date) => Some(daily::design(date, board_number, rng)),
        Stage::Level { number, .. } if stage.is_made() => Some(endless::design(number, board_number, rng)),
        Stage::Level { .. } | Stage::Practice => None,
    }
}
