//! What is found out for "Why?": the other jumps that could have been made, and the best that is left.

use parlour_core::hi_q::{self, Obstacle};
use parlour_core::{Game, Round};

use super::Coach;
use super::questions::{Question, Questions};
use super::verdict::Verdict;
use crate::hi_q::{HiQ, Holes, Jump};

#[derive(Default)]
pub struct Inquiry {
    /// The jump that first spoiled the best finish, and the last jump if that has spoiled it further.
    pub slips: Vec<Slip>,
    pub is_complete: bool,
    /// What the solver has yet to answer, the most pressing first.
    pub(super) wanted: Vec<Question>,
}

/// A jump that is proven to have spoiled the best finish.
pub struct Slip {
    /// Its place in the game, from 1.
    pub number: usize,
    pub jump: Jump,
    pub before: HiQ,
    /// Whether a perfect finish was on before it.
    pub was_perfect: bool,
    /// How many jumps there were to choose from.
    pub jump_count: usize,
    /// Those after which a finish as good as before has been found.
    pub safe: Vec<Jump>,
    /// How many are neither safe nor proven to cost anything.
    pub undecided: usize,
    /// Whether the solver is still going through them.
    pub is_counting: bool,
    /// A proof that a person can see in the position after it.
    pub obstacle: Option<Obstacle>,
    /// The best way on from there, to the end of the game, once the solver has given it all.
    pub best_line: Option<Vec<Jump>>,
    pub is_line_proven: bool,
}

impl Coach {
    /// Whether "Why?" has something to show.
    pub(in crate::hi_q) fn can_say_why(&self) -> bool {
        let findings = self.findings();
        // An exact coach is sure to find the jump, so the offer need not wait for it.
        let has_slip = findings.first_slip().is_some()
            || findings.has_slipped() && hi_q::Coach::is_exact_from(self.positions.round.setup());
        self.is_available() && (has_slip || self.obstacle_at_start().is_some())
    }

    /// The three colours, if they show that the game never had a perfect finish.
    pub(in crate::hi_q) fn obstacle_at_start(&self) -> Option<Obstacle> {
        let start = self.positions.round.setup();
        start.obstacle(1, true, Holes::default()).filter(|_| !start.moves().is_empty())
    }

    pub(in crate::hi_q) fn inquiry(&self) -> Inquiry {
        let (findings, mut inquiry) = (self.findings(), Inquiry::default());
        let Some(first) = findings.first_slip() else {
            let is_answered = |questions: &Questions| self.analyst.is_final(&questions.first);
            inquiry.is_complete =
                self.positions.round.place() == 0 || self.positions.questions.iter().all(is_answered);
            return inquiry;
        };
        let last = self.positions.round.place() - 1;
        for index in [Some(first), (last > first && findings.cost(last).is_some()).then_some(last)]
            .into_iter()
            .flatten()
        {
            inquiry.slips.extend(self.slip(index, &mut inquiry.wanted));
        }
        inquiry.is_complete = inquiry.wanted.is_empty();
        inquiry
    }

    fn slip(&self, index: usize, wanted: &mut Vec<Question>) -> Option<Slip> {
        let (findings, round) = (self.findings(), &self.positions.round);
        let (before, best) = (round.game_at(index), findings.verdict(index)?);
        let (jump, jumps, already_wanted) = (round.history()[index], before.moves(), wanted.len());
        let (mut safe, mut undecided) = (Vec::new(), 0);
        for &other in jumps.iter().filter(|&&other| other != jump) {
            let is_known = self.positions.known_jump(index) == Some(other);
            match if is_known {
                Some(Verdict::PERFECT)
            } else {
                self.verdict_after(before, other, best, wanted)
            } {
                Some(verdict) if verdict.is_as_good_as(best) => safe.push(other),
                Some(verdict) if verdict.is_proven_worse_than(best) => {}
                _ => undecided += 1,
            }
        }
        let is_counting = wanted.len() > already_wanted;
        let spoilt = round.game_at(index + 1);
        let was_perfect = best.perfect == Some(true);
        let best_line = self.line_to_end(spoilt, wanted);
        let is_least = |line: &Vec<Jump>| {
            findings
                .verdict(index + 1)
                .is_some_and(|left| left.at_least + line.len() as u32 == spoilt.pegs().count())
        };
        Some(Slip {
            number: index + 1,
            jump,
            before,
            was_perfect,
            jump_count: jumps.len(),
            safe,
            undecided,
            is_counting,
            obstacle: spoilt.obstacle(best.found, was_perfect, self.stranded_after(round, index + 1)),
            is_line_proven: best_line.as_ref().is_some_and(is_least),
            best_line,
        })
    }

    /// The English board's exact search always ends, so there it is asked about any jump that is still in doubt.
    fn verdict_after(
        &self,
        mut position: HiQ,
        jump: Jump,
        best: Verdict,
        wanted: &mut Vec<Question>,
    ) -> Option<Verdict> {
        position.play(jump).ok()?;
        let questions = Questions::about(*self.positions.round.setup(), position);
        let verdict = self.findings().best_answer(&questions).map(|answer| answer.verdict);
        let is_decided =
            verdict.is_some_and(|verdict| verdict.is_as_good_as(best) || verdict.is_proven_worse_than(best));
        let deeper = questions.deeper.filter(|_| position.is_english_to_centre());
        let mut open =
            std::iter::once(questions.first).chain(deeper).filter(|each| !self.analyst.is_final(each));
        wanted.extend(open.next().filter(|_| !is_decided));
        verdict
    }

    /// The exact search gives one jump at a time, so the line is followed from each answer to the next question.
    fn line_to_end(&self, mut position: HiQ, wanted: &mut Vec<Question>) -> Option<Vec<Jump>> {
        let mut line = Vec::new();
        while position.outcome().is_none() {
            let questions = Questions::about(*self.positions.round.setup(), position);
            if !self.analyst.is_final(&questions.first) {
                wanted.push(questions.first);
                return None;
            }
            let jumps = self.findings().best_answer(&questions)?.line();
            jumps.first()?;
            for jump in jumps {
                position.play(jump).ok()?;
                line.push(jump);
            }
        }
        Some(line)
    }

    fn stranded_after(&self, round: &Round<HiQ>, jump_count: usize) -> Holes {
        let position = round.game_at(jump_count);
        if hi_q::Coach::is_exact_from(round.setup()) {
            position.stranded(u64::MAX)
        } else {
            self.findings().stranded_by(jump_count)
        }
    }
}
