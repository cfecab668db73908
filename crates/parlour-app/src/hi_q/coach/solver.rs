//! What runs in the page's worker: the English board's exact coach, or the coach for any board.

use parlour_core::hi_q::{self, HiQ, Start};
use parlour_core::pegs::{self, Holes, Jump, PegSolitaire};
use parlour_core::{ReadError, Round};
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::analysis::{Solver, Work};

/// About 10 ms of either search.
const SLICE_NODES: u64 = 50_000;
/// About 150 ms, after which the best line seldom improves.
const QUICK_NODES: u64 = 1_000_000;
/// About 6 s. With many pegs a proof may never come.
const THOROUGH_NODES: u64 = 40_000_000;
const STRANDED_NODES: u64 = 20_000;
/// The table's last levels take over a second to decode, so only a game that nears them starts on that.
const PREPARE_FROM_PEGS: u32 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The link to the position, in the first release's format for an exact search.
    pub link: String,
    pub search: Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    /// By the English board's own coach, which answers only once it has the truth.
    Exact,
    Quick,
    Thorough,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub verdict: Verdict,
    /// The first jump toward the best finish found, as links write it.
    best_jump: Option<String>,
    /// The holes of the pegs that are proven stranded. An exact search leaves them to the page.
    stranded: Vec<String>,
}

impl Advice {
    pub(crate) fn best_jump(&self) -> Option<Jump> {
        self.best_jump.as_ref()?.parse().ok()
    }

    pub fn stranded(&self) -> Holes {
        self.stranded.iter().filter_map(|hole| hole.parse().ok()).collect()
    }
}

/// It holds one coach at a time, since each takes half of the memory that the worker may have.
#[derive(Default)]
pub struct PegSolver {
    /// The table's text, from which the English coach is made again.
    table: Option<String>,
    english: Option<hi_q::Coach>,
    any_board: Option<pegs::Coach>,
    job: Option<Job>,
    /// Whether there is table left to decode when there is nothing else to do.
    is_preparing: bool,
}

enum Job {
    Exact(Round<HiQ>),
    Bounded(BoundedJob),
}

struct BoundedJob {
    position: PegSolitaire,
    nodes_left: u64,
    stranded: Option<Holes>,
    reported: Option<pegs::Advice>,
}

impl Solver for PegSolver {
    type Question = Question;
    type Answer = Advice;
    const TABLE: &'static str = "hi-q-table";

    fn load_table(&mut self, text: &str) -> Result<(), ReadError> {
        self.english_coach().load_table(text)?;
        self.table = Some(text.to_owned());
        Ok(())
    }

    fn begin(&mut self, question: Option<Question>) {
        self.job = question.and_then(Job::new);
        if let Some(Job::Exact(round)) = &self.job {
            self.is_preparing |=
                *round.setup() == Start::Standard && round.game().pegs().count() <= PREPARE_FROM_PEGS;
        }
    }

    fn work(&mut self) -> Work<Advice> {
        let Some(mut job) = self.job.take() else { return self.prepare() };
        let work = match &mut job {
            Job::Exact(round) => advise_exactly(self.english_coach(), round),
            Job::Bounded(job) => job.work(self.any_board_coach()),
        };
        if !matches!(work, Work::Final(_)) {
            self.job = Some(job);
        }
        work
    }
}

impl PegSolver {
    fn english_coach(&mut self) -> &mut hi_q::Coach {
        self.any_board = None;
        self.english.get_or_insert_with(|| {
            let mut coach = hi_q::Coach::new();
            // The same text has been accepted before.
            if let Some(table) = &self.table {
                coach.load_table(table).ok();
            }
            coach
        })
    }

    fn any_board_coach(&mut self) -> &mut pegs::Coach {
        (self.english, self.is_preparing) = (None, false);
        self.any_board.get_or_insert_default()
    }

    fn prepare(&mut self) -> Work<Advice> {
        if !self.is_preparing {
            return Work::Idle;
        }
        let is_ready = self.english_coach().prepare();
        self.is_preparing = is_ready == Ok(false);
        if is_ready.is_ok() { Work::Busy } else { Work::DamagedTable }
    }
}

fn advise_exactly(coach: &mut hi_q::Coach, round: &Round<HiQ>) -> Work<Advice> {
    let Some(advice) = coach.advise(*round.setup(), round.game(), SLICE_NODES) else { return Work::Busy };
    Work::Final(Advice {
        verdict: Verdict::exact(advice.fewest(), advice.perfect()),
        best_jump: advice.hint().map(|jump| jump.to_string()),
        stranded: Vec::new(),
    })
}

impl Job {
    fn new(Question { link, search }: Question) -> Option<Self> {
        let nodes_left = match search {
            Search::Exact => return Round::from_text(&link).ok().map(Self::Exact),
            Search::Quick => QUICK_NODES,
            Search::Thorough => THOROUGH_NODES,
        };
        let position = *Round::<PegSolitaire>::from_text(&link).ok()?.game();
        Some(Self::Bounded(BoundedJob { position, nodes_left, stranded: None, reported: None }))
    }
}

impl BoundedJob {
    fn work(&mut self, coach: &mut pegs::Coach) -> Work<Advice> {
        self.nodes_left = self.nodes_left.saturating_sub(SLICE_NODES);
        let Some(found) = coach.advise(&self.position, SLICE_NODES) else { return Work::Busy };
        let is_final = found.is_proven() || self.nodes_left == 0;
        if !is_final && self.reported.as_ref() == Some(&found) {
            return Work::Busy;
        }
        let stranded = self.stranded.get_or_insert_with(|| pegs::stranded(&self.position, STRANDED_NODES));
        let advice = Advice {
            verdict: Verdict { found: found.fewest(), at_least: found.at_least(), perfect: found.perfect() },
            best_jump: found.hint().map(|jump| jump.to_string()),
            stranded: stranded.iter().map(|hole| hole.to_string()).collect(),
        };
        self.reported = Some(found);
        if is_final { Work::Final(advice) } else { Work::Partial(advice) }
    }
}
