//! What the solver is asked, and how a question travels to the worker.

use parlour_core::Round;
use parlour_core::hi_q::{Coach, HiQ, Hole};
use serde::{Deserialize, Serialize};

use crate::hi_q::PuzzleGrade;
use crate::hi_q::puzzles::PuzzleRecipe;

/// It travels as a few words, such as `quick START POSITION` or `puzzle GRADE SEED`. A position is written as a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Question {
    Position(PositionQuestion),
    Puzzle(PuzzleRecipe),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionQuestion {
    /// Where the game began, which decides the coach's search.
    pub start: HiQ,
    pub position: HiQ,
    /// The peg that can go on without a new move. Only the shortest line depends on it.
    pub in_hand: Option<Hole>,
    pub effort: Effort,
}

impl Question {
    /// Asks for the fewest moves, if the game from `start` is small enough for that.
    pub(crate) fn shortest(start: HiQ, position: HiQ, in_hand: Option<Hole>) -> Option<Self> {
        let question = PositionQuestion { start, position, in_hand, effort: Effort::Shortest };
        (start.pegs().count() <= Coach::MOST_PEGS_FOR_SHORTEST).then_some(Self::Position(question))
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (name, first, second) = (words.next()?, words.next()?, words.next()?);
        if name == "puzzle" {
            let grade = PuzzleGrade::ALL.into_iter().find(|grade| first.parse() == Ok(grade.0))?;
            return Some(Self::Puzzle(PuzzleRecipe { grade, seed: second.parse().ok()? }));
        }
        Some(Self::Position(PositionQuestion {
            start: *Round::<HiQ>::from_text(first).ok()?.setup(),
            position: *Round::<HiQ>::from_text(second).ok()?.game(),
            in_hand: words.next().and_then(|hole| hole.parse().ok()),
            effort: Effort::ALL.into_iter().find(|effort| effort.name() == name)?,
        }))
    }
}

impl From<Question> for String {
    fn from(question: Question) -> Self {
        match question {
            Question::Position(PositionQuestion { start, position, in_hand, effort }) => {
                let [start, position] = [start, position].map(|game| Round::<HiQ>::new(game).to_link());
                let in_hand = in_hand.map(|hole| format!(" {hole}")).unwrap_or_default();
                format!("{} {start} {position}{in_hand}", effort.name())
            }
            Question::Puzzle(PuzzleRecipe { grade, seed }) => format!("puzzle {} {seed}", grade.0),
        }
    }
}

impl TryFrom<String> for Question {
    /// The error is not a `ReadError`, because its English messages would then be linked into the page.
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a question")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Effort {
    const ALL: [Self; 4] = [Self::Quick, Self::Thorough, Self::Proof, Self::Shortest];

    fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Thorough => "thorough",
            Self::Proof => "proof",
            Self::Shortest => "shortest",
        }
    }
}

/// The two questions about one position.
#[derive(Clone)]
pub struct Questions {
    pub position: HiQ,
    pub first: Question,
    /// For when the first answer is not proven.
    pub deeper: Option<Question>,
}

impl Questions {
    pub(crate) fn about(start: HiQ, position: HiQ) -> Self {
        Self::new(start, position, Effort::Proof)
    }

    /// The editor's position changes too often to begin a search that has no limit.
    pub(crate) fn about_edited(position: HiQ) -> Self {
        Self::new(position, position, Effort::Thorough)
    }

    fn new(start: HiQ, position: HiQ, deeper_effort: Effort) -> Self {
        let ask = |effort| Question::Position(PositionQuestion { start, position, in_hand: None, effort });
        Self {
            position,
            first: ask(Effort::Quick),
            deeper: (!Coach::is_exact_from(&start)).then(|| ask(deeper_effort)),
        }
    }
}
