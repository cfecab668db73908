//! A link to a level, which can be read and written without the search that makes the level.

use parlour_core::journey::{Journey, Setup, Stage};
use parlour_core::{ReadError, Round};

use crate::link::Link;

const MOVES: &str = "moves";

#[derive(Clone)]
pub enum LevelLink {
    Ready(Box<Round<Journey>>),
    /// A date's or an endless level. Its moves can be checked only once it has been made.
    Unmade {
        stage: Stage,
        moves: String,
    },
}

impl LevelLink {
    pub(crate) fn read(link: &Link) -> Result<Self, ReadError> {
        Self::read_unmade(link)?.map_or_else(|| Ok(Self::Ready(link.to_round()?.into())), Ok)
    }

    /// The link, if its level is one that a search makes.
    pub(super) fn read_unmade(link: &Link) -> Result<Option<Self>, ReadError> {
        let mut rest = link.clone();
        let moves = rest.take(MOVES).unwrap_or_default();
        let Some(stage) = Stage::read(&mut rest)?.filter(|stage| stage.is_made()) else { return Ok(None) };
        rest.only(&[])?;
        Ok(Some(Self::Unmade { stage, moves }))
    }

    /// The start of a deal on the map, or of a date's level.
    pub(super) fn of_stage(stage: Stage) -> Option<Self> {
        match stage {
            _ if stage.is_made() => Some(Self::Unmade { stage, moves: String::new() }),
            Stage::Level { number, deal } => Some(Self::of_setup(&Setup::new(number, deal)?)),
            Stage::Day(_) | Stage::Practice => None,
        }
    }

    pub(super) fn of_setup(setup: &Setup) -> Self {
        Self::Ready(Round::new(setup.clone()).into())
    }

    pub(crate) fn write(&self) -> Link {
        match self {
            Self::Ready(round) => Link::of_round(round),
            Self::Unmade { stage, moves } => {
                let link = Link::new().with_some(MOVES, self.has_moves().then_some(moves));
                stage.fields().into_iter().fold(link, |link, (name, value)| link.with(name, value))
            }
        }
    }

    pub(super) fn stage(&self) -> Stage {
        match self {
            Self::Ready(round) => round.setup().stage(),
            Self::Unmade { stage, .. } => *stage,
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        match self {
            Self::Ready(round) => round.place() > 0,
            Self::Unmade { moves, .. } => !moves.is_empty(),
        }
    }

    pub(crate) fn without_moves(self) -> Self {
        match self {
            Self::Ready(round) => Self::of_setup(round.setup()),
            Self::Unmade { stage, .. } => Self::Unmade { stage, moves: String::new() },
        }
    }
}
