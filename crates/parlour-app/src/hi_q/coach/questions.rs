//! How the solver is asked about a position.

use parlour_core::Round;

use super::solver::{Question, Search};
use crate::hi_q::{PegSolitaire, Start, short_form};

/// From a start with more pegs and no name, the exact search may take too long for a first answer.
const MOST_PEGS_FOR_EXACT: u32 = 20;

/// Whether the English board's exact coach answers for the games from a start.
pub(crate) fn is_exact(start: PegSolitaire) -> bool {
    Start::try_from(start)
        .is_ok_and(|start| Start::NAMED.contains(&start) || start.pegs().count() <= MOST_PEGS_FOR_EXACT)
}

#[derive(Clone)]
pub struct Questions {
    pub first: Question,
    /// For when the first answer is not proven.
    pub deeper: Option<Question>,
}

impl Questions {
    pub fn about(round: &Round<PegSolitaire>) -> Self {
        let exact =
            short_form::english(round).map(|round| Question { link: round.to_link(), search: Search::Exact });
        match exact {
            Some(first) if is_exact(*round.setup()) => Self { first, deeper: None },
            exact => {
                let link = Round::<PegSolitaire>::new(*round.game()).to_link();
                let deeper =
                    exact.unwrap_or_else(|| Question { link: link.clone(), search: Search::Thorough });
                Self { first: Question { link, search: Search::Quick }, deeper: Some(deeper) }
            }
        }
    }

    /// The editor's position changes too often to begin a search that has no limit.
    pub(crate) fn about_edited(position: PegSolitaire) -> Self {
        let Self { first, deeper } = Self::about(&Round::new(position));
        Self {
            deeper: deeper.map(|_| Question { link: first.link.clone(), search: Search::Thorough }),
            first,
        }
    }
}
