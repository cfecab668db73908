use std::collections::VecDeque;

use serde::Deserialize;

use super::Solver;
use super::connection::{Connection, Heard};
use super::protocol::to_value;
use crate::{Context, Event};

/// Room for every position of several games, with side lines.
const CACHE_ROOM: usize = 400;

/// Asks a solver about positions, and remembers its answers. Hints, the review and the coach all read these.
pub struct Analyst<S: Solver> {
    connection: Connection,
    /// The latest answers come first.
    cache: VecDeque<Cached<S>>,
    asked: Option<S::Question>,
}

struct Cached<S: Solver> {
    question: S::Question,
    answer: S::Answer,
    is_final: bool,
}

/// What a page needs to hear.
pub enum News<Question> {
    /// There is a new or better answer to this question.
    Answered(Question),
    /// The table is missing or damaged. The question still stands, but may take long.
    NoTable,
    /// There will be no more answers.
    NoWorker,
}

impl<S: Solver> Default for Analyst<S> {
    /// Nothing is loaded or started before the first question.
    fn default() -> Self {
        Self { connection: Connection::new(S::TABLE), cache: VecDeque::new(), asked: None }
    }
}

impl<S: Solver> Analyst<S> {
    pub(crate) fn is_available(&self) -> bool {
        self.connection.is_available()
    }

    pub(crate) fn has_table(&self) -> bool {
        self.connection.has_table()
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.asked.is_some() && self.is_available()
    }

    /// The best answer so far.
    pub(crate) fn answer(&self, question: &S::Question) -> Option<&S::Answer> {
        self.find(question).map(|cached| &cached.answer)
    }

    pub(crate) fn is_final(&self, question: &S::Question) -> bool {
        self.find(question).is_some_and(|cached| cached.is_final)
    }

    fn find(&self, question: &S::Question) -> Option<&Cached<S>> {
        self.cache.iter().find(|cached| cached.question == *question)
    }

    /// Starts the worker and loads the table, ahead of a question.
    pub(crate) fn warm_up(&mut self, cx: &mut Context) {
        self.connection.warm_up(cx);
    }

    /// Has the solver work on the first of `wanted` that has no final answer, or rest if there is none.
    pub(crate) fn work_on(&mut self, cx: &mut Context, wanted: impl IntoIterator<Item = S::Question>) {
        let next = wanted.into_iter().find(|question| !self.is_final(question));
        if next != self.asked {
            self.connection.ask(cx, next.as_ref().map(to_value), next.as_ref().is_some_and(S::needs_table));
            self.asked = next;
        }
    }

    /// Handles the events that concern the worker, and ignores the others.
    pub(crate) fn handle(&mut self, cx: &mut Context, event: &Event) -> Option<News<S::Question>> {
        let heard = match event {
            Event::Worker(signal) => self.connection.hear(cx, signal.clone()),
            Event::Wake => self.connection.wake(cx),
            _ => None,
        };
        match heard? {
            Heard::Answer { answer, is_final } => {
                let question = if is_final { self.asked.take() } else { self.asked.clone() }?;
                self.remember(question.clone(), S::Answer::deserialize(&answer).ok()?, is_final);
                Some(News::Answered(question))
            }
            Heard::NoTable => Some(News::NoTable),
            Heard::NoWorker => Some(News::NoWorker),
        }
    }

    fn remember(&mut self, question: S::Question, answer: S::Answer, is_final: bool) {
        self.cache.retain(|cached| cached.question != question);
        self.cache.truncate(CACHE_ROOM - 1);
        self.cache.push_front(Cached { question, answer, is_final });
    }
}
