//! What runs in the page's worker: the core's coach, a slice at a time, and the making of puzzles.

use parlour_core::hi_q::{Advice, Coach, HiQ, Holes, Jump, Shortest, Start};
use parlour_core::{ReadError, Round};
use serde::{Deserialize, Serialize};

use super::questions::{Effort, PositionQuestion, Question};
use super::verdict::Verdict;
use crate::analysis::{Solver, Work};
use crate::hi_q::puzzles::PuzzleRecipe;

/// About 10 ms of either search.
const SLICE_NODES: u64 = 50_000;
/// About 10 ms of the search for the fewest moves, whose steps are smaller.
const SHORTEST_SLICE_NODES: u64 = 250_000;
/// About 150 ms, after which the best line seldom improves.
const QUICK_NODES: u64 = 1_000_000;
/// About 6 s. With many pegs a proof may never come.
const THOROUGH_NODES: u64 = 40_000_000;
const STRANDED_NODES: u64 = 20_000;
/// The table's last levels take over a second to decode, so only a game that nears them starts on that.
const PREPARE_FROM_PEGS: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub verdict: Verdict,
    /// The jumps toward the best finish found, as links write them. The exact search gives only the first.
    line: Vec<String>,
    /// The holes of the pegs that are proven stranded. Where the coach is exact, the page finds them itself.
    stranded: Vec<String>,
    /// The link to the puzzle that was asked for.
    puzzle: Option<String>,
}

impl Answer {
    pub(crate) fn best_jump(&self) -> Option<Jump> {
        self.line.first()?.parse().ok()
    }

    pub(crate) fn line(&self) -> Vec<Jump> {
        self.line.iter().filter_map(|jump| jump.parse().ok()).collect()
    }

    fn new(verdict: Verdict, line: &[Jump], stranded: Holes) -> Self {
        let line = line.iter().map(|jump| jump.to_string()).collect();
        Self { verdict, line, stranded: stranded.iter().map(|hole| hole.to_string()).collect(), puzzle: None }
    }

    pub(super) fn puzzle(&self) -> Option<HiQ> {
        Some(*Round::<HiQ>::from_text(self.puzzle.as_ref()?).ok()?.setup())
    }

    pub(crate) fn stranded(&self) -> Holes {
        self.stranded.iter().filter_map(|hole| hole.parse().ok()).collect()
    }
}

#[derive(Default)]
pub struct PegSolver {
    coach: Coach,
    job: Option<Job>,
    recipe: Option<PuzzleRecipe>,
    /// Whether there is table left to decode when there is nothing else to do.
    is_preparing: bool,
}

struct Job {
    question: PositionQuestion,
    nodes_left: u64,
    stranded: Option<Holes>,
    reported: Option<Advice>,
}

impl Solver for PegSolver {
    type Question = Question;
    type Answer = Answer;
    const TABLE: Option<&'static str> = Some("hi-q-table");

    fn load_table(&mut self, text: &str) -> Result<(), ReadError> {
        self.coach.load_table(text)
    }

    fn begin(&mut self, question: Option<Question>) {
        (self.job, self.recipe) = match question {
            Some(Question::Position(question)) => (Some(Job::new(question)), None),
            Some(Question::Puzzle(recipe)) => (None, Some(recipe)),
            None => (None, None),
        };
        if let Some(Job { question: PositionQuestion { start, position, effort, .. }, .. }) = &self.job {
            let nears_last_levels =
                *start == Start::Standard.into() && position.pegs().count() <= PREPARE_FROM_PEGS;
            // Decoding the table would make the coach drop its other search, and all that this has found.
            let is_exact = Coach::is_exact_from(start) && *effort != Effort::Shortest;
            self.is_preparing = is_exact && (self.is_preparing || nears_last_levels);
        }
    }

    fn work(&mut self) -> Work<Answer> {
        if let Some(recipe) = self.recipe.take() {
            let puzzle = Some(Round::<HiQ>::new(recipe.make()).to_link());
            return Work::Final(Answer { puzzle, ..Answer::new(Verdict::PERFECT, &[], Holes::default()) });
        }
        let Some(job) = &mut self.job else { return self.prepare() };
        let work = job.work(&mut self.coach);
        if matches!(work, Work::Final(_)) {
            self.job = None;
        }
        work
    }
}

impl PegSolver {
    fn prepare(&mut self) -> Work<Answer> {
        if !self.is_preparing {
            return Work::Idle;
        }
        let is_ready = self.coach.prepare();
        self.is_preparing = is_ready == Ok(false);
        if is_ready.is_ok() { Work::Busy } else { Work::DamagedTable }
    }
}

impl Job {
    fn new(question: PositionQuestion) -> Self {
        let nodes_left = if question.effort == Effort::Quick { QUICK_NODES } else { THOROUGH_NODES };
        // The page reads the stranded pegs only from the first answer, and only where it does not find them itself.
        let needs_stranded = question.effort == Effort::Quick && !Coach::is_exact_from(&question.start);
        Self { question, nodes_left, stranded: (!needs_stranded).then(Holes::default), reported: None }
    }

    /// The limit counts only once there is an answer, so an exact search always runs to its end.
    fn work(&mut self, coach: &mut Coach) -> Work<Answer> {
        let PositionQuestion { start, position, in_hand, effort } = &self.question;
        self.nodes_left = self.nodes_left.saturating_sub(SLICE_NODES);
        let advice = match effort {
            Effort::Quick | Effort::Thorough => coach.advise(start, position, SLICE_NODES),
            Effort::Proof => coach.prove(start, position, SLICE_NODES),
            Effort::Shortest => {
                let shortest = coach.shortest(position, *in_hand, SHORTEST_SLICE_NODES);
                return shortest.map_or(Work::Busy, |shortest| Work::Final(answer_with(shortest, position)));
            }
        };
        let Some(advice) = advice else { return Work::Busy };
        let is_final = advice.is_proven() || self.nodes_left == 0;
        if !is_final && self.reported.as_ref() == Some(&advice) {
            return Work::Busy;
        }
        let stranded = self.stranded.get_or_insert_with(|| position.stranded(STRANDED_NODES));
        let verdict =
            Verdict { found: advice.fewest(), at_least: advice.at_least(), perfect: advice.perfect() };
        let answer = Answer::new(verdict, advice.line(), *stranded);
        self.reported = Some(advice);
        if is_final { Work::Final(answer) } else { Work::Partial(answer) }
    }
}

fn answer_with(shortest: Shortest, position: &HiQ) -> Answer {
    let not_perfect = Verdict { found: position.pegs().count(), at_least: 1, perfect: Some(false) };
    match shortest {
        Shortest::Line(line) => Answer::new(Verdict::PERFECT, &line, Holes::default()),
        Shortest::Impossible => Answer::new(not_perfect, &[], Holes::default()),
    }
}
