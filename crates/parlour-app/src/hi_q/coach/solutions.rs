//! The shortest solutions: those that are shipped for large starts, and those that the solver finds for small ones.

use parlour_core::hi_q::Solution;

use super::Coach;
use super::questions::{Question, Questions};
use crate::Context;
use crate::hi_q::{HiQ, Jump, Par, Start};

impl Coach {
    /// The shortest known solution of the game on the board.
    pub(in crate::hi_q) fn solution(&self) -> Option<&Solution> {
        self.solutions.first()
    }

    pub fn par(&self) -> Option<Par> {
        let is_standard = *self.positions.round.setup() == Start::Standard.into();
        self.solution().map(Par::of).or(is_standard.then_some(Par::STANDARD))
    }

    /// The par of any start, if it is shipped or the solver has been asked for it.
    pub fn par_of(&self, start: HiQ) -> Option<Par> {
        self.solutions_from(start).first().map(Par::of)
    }

    /// Loads the shipped solutions, or tries again if that failed.
    pub(in crate::hi_q) fn load_solutions(&mut self, cx: &mut Context) {
        self.shipped.load(cx);
    }

    /// Whether the file or the solver that would give the game's solution has yet to answer.
    pub(in crate::hi_q) fn may_find_solution(&self) -> bool {
        let Some(questions) = self.positions.questions.first() else { return false };
        if is_small(questions.position) {
            self.is_available() && self.questions_for_par(questions).any(|each| !self.analyst.is_final(&each))
        } else {
            !self.shipped.is_settled()
        }
    }

    /// A symmetric start has a solution for each way of turning it.
    fn solutions_from(&self, start: HiQ) -> Vec<Solution> {
        let shipped = self.shipped.items().iter().flat_map(|solution| solution.images_from(&start));
        let answer =
            Question::shortest(start, start, None).and_then(|question| self.analyst.answer(&question));
        let found = answer.and_then(|answer| Solution::new(start, answer.line(), true));
        shipped.chain(found).filter(|solution| solution.moves() > 0).collect()
    }

    /// Looks for the game's solutions, unless it has them.
    pub(super) fn find_solutions(&mut self) {
        let start = *self.positions.round.setup();
        if self.solution().is_none_or(|solution| solution.start() != start) {
            self.solutions = self.solutions_from(start);
        }
        self.positions.compare_with(&self.solutions);
    }

    /// The standard game's par is known, so its file waits until the game needs a line.
    pub(super) fn load_solutions_if_needed(&mut self, cx: &mut Context, is_line_wanted: bool) {
        let start = *self.positions.round.setup();
        if !is_small(start)
            && !self.shipped.is_settled()
            && (is_line_wanted || start != Start::Standard.into())
        {
            self.shipped.load(cx);
        }
    }

    /// What leads to the par of a small start: whether it can be solved at all, and then how soon.
    pub(super) fn questions_for_par(&self, about_start: &Questions) -> impl Iterator<Item = Question> {
        let start = about_start.position;
        let is_hopeless = self
            .analyst
            .answer(&about_start.first)
            .is_some_and(|answer| answer.verdict.perfect == Some(false));
        let shortest = Question::shortest(start, start, None).filter(|_| !is_hopeless);
        shortest.map(|shortest| [about_start.first.clone(), shortest]).into_iter().flatten()
    }

    /// Asks for the shortest way on from the position on the board, if the start is small and that can be perfect.
    pub(super) fn question_for_hint(&self) -> Option<Question> {
        let round = &self.positions.round;
        let can_be_perfect = self.findings().current_verdict()?.perfect == Some(true);
        let in_hand = round.played().last().map(|jump| jump.to());
        Question::shortest(*round.setup(), *round.game(), in_hand).filter(|_| can_be_perfect)
    }

    /// The next jump of the shortest line where one is known, or else of any line to the best finish.
    pub(in crate::hi_q) fn best_jump(&self) -> Option<Jump> {
        let round = &self.positions.round;
        if let Some(question) = self.question_for_hint() {
            return self.analyst.answer(&question)?.best_jump();
        }
        let awaits_file = !is_small(*round.setup()) && !self.shipped.is_settled();
        self.positions
            .known_jump(round.place())
            .or_else(|| self.findings().best_jump().filter(|_| !awaits_file))
    }
}

fn is_small(start: HiQ) -> bool {
    Question::shortest(start, start, None).is_some()
}
