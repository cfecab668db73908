//! How the solver is asked about a position.

use parlour_core::Round;
use parlour_core::hi_q::{Coach, HiQ, Hole};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SentQuestion", try_from = "SentQuestion")]
pub struct Question {
    /// Where the game began, which decides the coach's search.
    pub start: HiQ,
    pub position: HiQ,
    /// The peg that can go on without a new move. Only the shortest line depends on it.
    pub in_hand: Option<Hole>,
    pub effort: Effort,
}

impl Question {
    /// Asks for the fewest moves, if the game from `start` is small enough for that.
    pub fn shortest(start: HiQ, position: HiQ, in_hand: Option<Hole>) -> Option<Self> {
        (start.pegs().count() <= Coach::MOST_PEGS_FOR_SHORTEST).then_some(Self {
            start,
            position,
            in_hand,
            effort: Effort::Shortest,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// Enough for a hint.
    Quick,
    /// The same search, for longer.
    Thorough,
    /// The search that reaches a proof soonest. On the English board it has no limit.
    Proof,
    /// The perfect finish with the fewest moves. It has no limit.
    Shortest,
}

/// A question as it travels to the worker: the start is that of one link, and the position the end of another.
#[derive(Serialize, Deserialize)]
struct SentQuestion {
    start: String,
    position: String,
    in_hand: Option<String>,
    effort: Effort,
}

impl From<Question> for SentQuestion {
    fn from(Question { start, position, in_hand, effort }: Question) -> Self {
        let [start, position] = [start, position].map(|game| Round::<HiQ>::new(game).to_link());
        Self { start, position, in_hand: in_hand.map(|hole| hole.to_string()), effort }
    }
}

impl TryFrom<SentQuestion> for Question {
    /// Not a `ReadError`, whose English would then be linked into the page.
    type Error = &'static str;

    fn try_from(
        SentQuestion { start, position, in_hand, effort }: SentQuestion,
    ) -> Result<Self, Self::Error> {
        let read = |link: &str| Round::<HiQ>::from_text(link).map_err(|_| "not a position");
        let in_hand = in_hand.and_then(|hole| hole.parse().ok());
        Ok(Self { start: *read(&start)?.setup(), position: *read(&position)?.game(), in_hand, effort })
    }
}

/// The two questions about one position.
#[derive(Clone)]
pub struct Questions {
    pub first: Question,
    /// For when the first answer is not proven.
    pub deeper: Option<Question>,
}

impl Questions {
    pub fn about(start: HiQ, position: HiQ) -> Self {
        Self::new(start, position, Effort::Proof)
    }

    /// The editor's position changes too often to begin a search that has no limit.
    pub(crate) fn about_edited(position: HiQ) -> Self {
        Self::new(position, position, Effort::Thorough)
    }

    fn new(start: HiQ, position: HiQ, deeper_effort: Effort) -> Self {
        let ask = |effort| Question { start, position, in_hand: None, effort };
        Self {
            first: ask(Effort::Quick),
            deeper: (!Coach::is_exact_from(&start)).then(|| ask(deeper_effort)),
        }
    }
}
