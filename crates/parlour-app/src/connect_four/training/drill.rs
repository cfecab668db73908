//! An exercise together with where it came from, which decides its words and what solving it earns.

use super::exercise::{Exercise, ExerciseEvent};
use super::goal::Goal;
use super::lesson_format::Lesson;
use super::mistakes::{self, Mistake};
use super::rating::{self, Attempt, PuzzleName};
use super::{NEXT_ID, lessons};
use crate::connect_four::board::Marks;
use crate::connect_four::words::colour_key;
use crate::connect_four::{GameRound, request};
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, ShareLink, Text, text};

pub enum Source {
    Rated {
        puzzle: PuzzleName,
        rating_before: u32,
        rating: u32,
    },
    /// A puzzle from a link, which leaves the rating alone.
    Linked(PuzzleName),
    Mistake(GameRound),
    Lesson {
        lesson: Lesson,
        step_index: usize,
    },
}

pub struct Drill {
    pub source: Source,
    pub exercise: Exercise,
    /// What the player is asked, under the heading.
    prompt: Text,
}

impl Drill {
    pub(super) fn rated(cx: &mut Context) -> Self {
        let ((puzzle, is_missed), rating) = (rating::next_puzzle(cx), rating::current(cx));
        let mut drill = Self::puzzle(puzzle, Source::Rated { puzzle, rating_before: rating, rating });
        drill.exercise.is_missed = is_missed;
        drill
    }

    pub(super) fn puzzle(name: PuzzleName, source: Source) -> Self {
        let (goal, round) = Goal::of_puzzle(name);
        let prompt = if name.is_defence { text::c4_hold_prompt() } else { text::c4_win_prompt() };
        Self { source, exercise: Exercise::new(goal, round, Vec::new()), prompt }
    }

    pub(super) fn mistake(Mistake { position, played, right, .. }: Mistake) -> Self {
        let prompt = text::c4_mistake_prompt(colour_key(position.game().to_move()), played.letter());
        let exercise = Exercise::new(Goal::OneOf { right, reply: None }, position.clone(), Vec::new());
        Self { source: Source::Mistake(position), exercise, prompt }
    }

    pub(super) fn lesson(cx: &mut Context, lesson: Lesson, step_index: usize) -> Self {
        let step_index = step_index.min(lesson.steps.len() - 1);
        let step = lesson.steps[step_index].clone();
        let exercise =
            Exercise::new(Goal::OneOf { right: step.accepted, reply: step.reply }, step.round, step.lit);
        cx.set_address(&request::lesson_link(&lesson.id).fragment, Some(&step_index.to_string()));
        Self {
            source: Source::Lesson { lesson, step_index },
            exercise,
            prompt: text::c4_lesson_words(step.prompt),
        }
    }

    pub fn heading(&self) -> Text {
        match &self.source {
            Source::Lesson { lesson, .. } => text::c4_lesson_words(&lesson.title),
            _ if self.exercise.is_solved() => text::c4_solved_heading(),
            _ => self.exercise.task().unwrap_or_else(text::c4_find_better_move),
        }
    }

    /// What has just happened, or else the task.
    pub fn words(&self) -> Text {
        if self.exercise.remark == Text::default() {
            self.prompt.clone()
        } else {
            self.exercise.remark.clone()
        }
    }

    pub fn marks(&self) -> Marks {
        self.exercise.marks()
    }

    /// The lesson's next step, if it has one.
    pub fn next_step(&self) -> Option<(&Lesson, usize)> {
        let Source::Lesson { lesson, step_index } = &self.source else { return None };
        (step_index + 1 < lesson.steps.len()).then_some((lesson, step_index + 1))
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        let own = match &self.source {
            Source::Rated { puzzle, .. } | Source::Linked(puzzle) if puzzle.is_defence => {
                Some(request::defence_link(puzzle.seed, puzzle.length))
            }
            Source::Rated { puzzle, .. } | Source::Linked(puzzle) => {
                Some(request::puzzle_link(puzzle.seed, puzzle.length))
            }
            Source::Lesson { lesson, .. } => Some(request::lesson_link(&lesson.id)),
            Source::Mistake(_) => None,
        };
        own.into_iter().chain([request::position_link(self.exercise.shown())]).collect()
    }

    pub(super) fn take(&mut self, cx: &mut Context, event: ExerciseEvent) {
        let (is_solved, is_missed) = (event == ExerciseEvent::Solved, self.exercise.is_missed);
        let praise = match &mut self.source {
            Source::Rated { puzzle, rating, .. } => {
                let attempt = match (is_solved, is_missed) {
                    (false, _) => Attempt::Missed,
                    (true, true) => Attempt::MissedAndFinished,
                    (true, false) => Attempt::Solved,
                };
                let counts_as_missed = rating::record(cx, *puzzle, attempt) != Attempt::Solved;
                *rating = rating::current(cx);
                text::sentences([puzzle_praise(is_missed || counts_as_missed), text::c4_rating_now(*rating)])
            }
            Source::Linked(_) => puzzle_praise(is_missed),
            Source::Mistake(position) => {
                let is_mended = mistakes::put_away(cx, position, !is_missed);
                match (is_mended, is_missed) {
                    (false, _) => text::c4_mistake_returns(),
                    (true, false) => text::c4_mistake_mended(),
                    (true, true) => text::c4_solved_in_the_end(),
                }
            }
            Source::Lesson { lesson, step_index } => text::c4_lesson_words(&lesson.steps[*step_index].praise),
        };
        if is_solved {
            self.reward(cx, praise);
        }
    }

    fn reward(&mut self, cx: &mut Context, praise: Text) {
        cx.sound(Sound::RightAnswer);
        let reply = std::mem::replace(&mut self.exercise.remark, praise.clone());
        cx.say(text::sentences([praise.clone(), reply]));
        match (self.next_step(), &self.source) {
            // The same game goes on, so there is nothing to press.
            (Some((lesson, index)), _) if lesson.steps[index].continues => {
                let mut next = Self::lesson(cx, lesson.clone(), index);
                cx.say(next.prompt.clone());
                next.exercise.remark = text::sentences([praise, next.prompt.clone()]);
                next.exercise.board = std::mem::take(&mut self.exercise.board);
                *self = next;
                return;
            }
            (Some(_), _) => {}
            (None, Source::Lesson { lesson, .. }) => {
                lessons::mark_done(cx, &lesson.id);
                cx.effect(Effect::Celebrate(Celebration::Small));
            }
            (None, _) if self.exercise.is_missed => {}
            (None, _) => cx.effect(Effect::Celebrate(Celebration::Small)),
        }
        cx.effect(Effect::Focus(NEXT_ID));
    }
}

fn puzzle_praise(is_missed: bool) -> Text {
    if is_missed { text::c4_solved_in_the_end() } else { text::c4_solved_first_try() }
}
