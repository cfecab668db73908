//! An exercise together with where it came from, which decides its words and what solving it earns.

use parlour_records::{ExerciseSource, GameId, GameRecord, Mode, Outcome, PuzzleName, PuzzleResult, Stage};

use super::exercise::{Exercise, ExerciseEvent};
use super::goal::Goal;
use super::lesson_format::Lesson;
use super::mistakes::{self, UnsolvedMistake};
use super::{Choice, NEXT_ID, lessons, rating};
use crate::connect_four::board::Marks;
use crate::connect_four::words::colour_key;
use crate::connect_four::{GameRound, route};
use crate::session::{Origin, ShownGame};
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
    Mistake(UnsolvedMistake),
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
    /// How many moves set it up.
    given: usize,
    /// All the steps of a lesson are one game.
    id: String,
    /// What this tab last wrote or read. There is none until something has happened.
    stored: Option<GameRecord>,
}

/// Beginning.
impl Drill {
    pub(super) fn rated(cx: &mut Context, puzzle: PuzzleName, is_missed: bool) -> Self {
        let rating = rating::current(cx);
        let mut drill = Self::new(cx.random_id(), Source::Rated { puzzle, rating_before: rating, rating });
        drill.exercise.is_missed = is_missed;
        drill
    }

    pub(super) fn new(id: String, source: Source) -> Self {
        let (goal, round, lit, prompt) = match &source {
            Source::Rated { puzzle, .. } | Source::Linked(puzzle) => {
                let (goal, round) = Goal::of_puzzle(*puzzle);
                (
                    goal,
                    round,
                    Vec::new(),
                    if puzzle.is_defence { text::c4_hold_prompt() } else { text::c4_win_prompt() },
                )
            }
            Source::Mistake(UnsolvedMistake { position, played, right, .. }) => {
                let prompt = text::c4_mistake_prompt(colour_key(position.game().to_move()), played.letter());
                (Goal::OneOf { right: right.clone(), reply: None }, position.clone(), Vec::new(), prompt)
            }
            Source::Lesson { lesson, step_index } => {
                let step = lesson.steps[*step_index].clone();
                let goal = Goal::OneOf { right: step.accepted, reply: step.reply };
                (goal, step.round, step.lit, text::c4_lesson_words(step.prompt))
            }
        };
        Self {
            given: round.place(),
            exercise: Exercise::new(goal, round, lit),
            source,
            prompt,
            id,
            stored: None,
        }
    }

    pub(super) fn lesson(id: String, lesson: &Lesson, step_index: usize) -> Self {
        Self::new(
            id,
            Source::Lesson { lesson: lesson.clone(), step_index: step_index.min(lesson.steps.len() - 1) },
        )
    }

    /// The same game, at another step of its lesson.
    pub(super) fn at_step(&self, lesson: &Lesson, step_index: usize) -> Self {
        Self { stored: self.stored.clone(), ..Self::lesson(self.id.clone(), lesson, step_index) }
    }
}

/// Storing.
impl Drill {
    /// Goes on with a stored exercise, unless its moves are not legal or its lesson is not among `lessons`.
    pub(super) fn resume(cx: &mut Context, record: GameRecord, lessons: &[Lesson]) -> Option<Self> {
        let (Mode::Exercise { source, given, is_missed }, round) = (record.mode.clone(), record.replay()?)
        else {
            return None;
        };
        let id = record.id.clone();
        let mut drill = match source {
            ExerciseSource::RatedPuzzle(puzzle) => Self { id, ..Self::rated(cx, puzzle, is_missed) },
            ExerciseSource::LinkedPuzzle(puzzle) => Self::new(id, Source::Linked(puzzle)),
            ExerciseSource::Mistake { played, right } => {
                let mut position: GameRound = round.clone();
                position.go_to(given);
                Self::new(id, Source::Mistake(UnsolvedMistake { position, played, right, days_to_wait: 0 }))
            }
            ExerciseSource::Lesson { id: lesson_id, step } => {
                Self::lesson(id, lessons.iter().find(|lesson| lesson.id == lesson_id)?, step)
            }
        };
        drill.exercise.is_missed = is_missed;
        drill.exercise.resume(round);
        let stage = drill.stored.insert(record).stage;
        match &drill.source {
            _ if !drill.exercise.is_solved() => {}
            // The page was left while the last token fell, or between two steps.
            _ if stage != Stage::Over => drill.take(cx, ExerciseEvent::Solved),
            Source::Lesson { lesson, step_index } => {
                drill.exercise.remark = text::c4_lesson_words(&lesson.steps[*step_index].praise);
            }
            _ => drill.exercise.remark = puzzle_praise(is_missed),
        }
        Some(drill)
    }

    /// Stores whatever has happened since the last call. It does not write over what another tab has done.
    pub(super) fn save(&mut self, cx: &mut Context) {
        let Exercise { round, is_missed, .. } = &self.exercise;
        let is_over = self.exercise.is_solved() && self.next_step().is_none();
        let mode = Mode::Exercise { source: self.stored_source(), given: self.given, is_missed: *is_missed };
        let mut record = GameRecord {
            saved_at: self.stored.as_ref().map_or(0, |stored| stored.saved_at),
            stage: if is_over { Stage::Over } else { Stage::Underway },
            outcome: is_over.then_some(Outcome::Solved),
            ..GameRecord::new(self.id.clone(), cx.store.player(), mode, round)
        };
        let has_changed =
            self.stored.as_ref().map_or(*is_missed || round.place() > self.given, |stored| *stored != record);
        let mut in_storage =
            || self.stored.as_ref().and_then(|_| cx.store.find_game(GameId::ConnectFour, &self.id));
        if has_changed && in_storage().is_none_or(|other| other.saved_at <= record.saved_at) {
            cx.store.save_game(&mut record, cx.now.wall_time);
            self.stored = Some(record);
        }
    }

    fn stored_source(&self) -> ExerciseSource {
        match &self.source {
            Source::Rated { puzzle, .. } => ExerciseSource::RatedPuzzle(*puzzle),
            Source::Linked(puzzle) => ExerciseSource::LinkedPuzzle(*puzzle),
            Source::Mistake(mistake) => {
                ExerciseSource::Mistake { played: mistake.played, right: mistake.right.clone() }
            }
            Source::Lesson { lesson, step_index } => {
                ExerciseSource::Lesson { id: lesson.id.clone(), step: *step_index }
            }
        }
    }

    pub(super) fn shown_game(&self) -> ShownGame {
        ShownGame { id: self.id.clone(), origin: Origin::Own, is_stored: self.stored.is_some() }
    }

    pub(super) fn choice(&self) -> Choice {
        Choice::of(&self.stored_source())
    }
}

impl Drill {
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
            Source::Rated { puzzle, .. } | Source::Linked(puzzle) => Some(route::puzzle_link(*puzzle)),
            Source::Lesson { lesson, .. } => Some(route::lesson_link(&lesson.id)),
            Source::Mistake(_) => None,
        };
        own.into_iter().chain([route::position_link(self.exercise.shown())]).collect()
    }

    pub(super) fn take(&mut self, cx: &mut Context, event: ExerciseEvent) {
        let (is_solved, is_missed) = (event == ExerciseEvent::Solved, self.exercise.is_missed);
        let praise = match &mut self.source {
            Source::Rated { puzzle, rating, .. } => {
                let result = if is_missed { PuzzleResult::Missed } else { PuzzleResult::Solved };
                let counts_as_missed =
                    rating::record(cx, *puzzle, Some(result), is_solved) != Some(PuzzleResult::Solved);
                *rating = rating::current(cx);
                text::sentences([puzzle_praise(is_missed || counts_as_missed), text::c4_rating_now(*rating)])
            }
            Source::Linked(_) => puzzle_praise(is_missed),
            Source::Mistake(mistake) => {
                let is_mended = mistakes::put_away(cx, &mistake.position, !is_missed);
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
                let mut next = self.at_step(lesson, index);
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
