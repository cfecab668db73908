//! What the solver has said about each position of the game, and what to ask it next.

use parlour_core::hi_q::{HiQ, Jump, Start};
use parlour_core::{Game, Round};

use crate::old::platform::mailbox::Post;
use crate::old::shell::{Shell, Topic};
use crate::old::solver::{self, Advice, Answer, HI_Q_TABLE, Heard, Question, Solver};

pub struct Coach {
    solver: Solver,
    start: Start,
    history: Vec<Jump>,
    /// For each place in `history`, and its end.
    known: Vec<Option<Advice>>,
    asked: Option<usize>,
    history_ends: bool,
}

impl Coach {
    pub fn new(shell: &Shell, post: Post<solver::Signal>) -> Self {
        let mut solver = Solver::new(HI_Q_TABLE, &shell.spawner, post);
        if shell.settings.coach {
            solver.warm_up();
        }
        Self {
            solver,
            start: Start::Standard,
            history: Vec::new(),
            known: vec![None],
            asked: None,
            history_ends: false,
        }
    }

    pub fn is_available(&self) -> bool {
        self.solver.is_available()
    }

    /// Whether the history, with its undone jumps, is a whole game.
    pub fn history_ends(&self) -> bool {
        self.history_ends
    }

    pub fn at(&self, place: usize) -> Option<&Advice> {
        self.known.get(place)?.as_ref()
    }

    /// Forgets what no longer lies on the round's line of play.
    pub fn follow(&mut self, round: &Round<HiQ>) {
        let shared = self.history.iter().zip(round.history()).take_while(|(old, new)| old == new).count();
        let still_true = if self.start == *round.setup() { shared + 1 } else { 0 };
        self.known.truncate(still_true);
        self.known.resize(round.history().len() + 1, None);
        (self.start, self.history) = (*round.setup(), round.history().to_vec());
        self.history_ends = round.game_at(self.history.len()).outcome().is_some();
        if self.asked.take_if(|asked| *asked >= still_true).is_some() {
            self.solver.forget();
        }
    }

    /// Asks about the current position first, and then about the others, the latest first.
    pub fn think(&mut self, round: &Round<HiQ>, is_wanted: bool) {
        let mut places = std::iter::once(round.place()).chain((0..self.known.len()).rev());
        let next = places.find(|&place| self.at(place).is_none()).filter(|_| is_wanted || self.history_ends);
        if let Some(place) = next.filter(|_| next != self.asked) {
            let mut then = round.clone();
            then.go_to(place);
            self.solver.ask(Question::Advise(then.to_link()));
            self.asked = next;
        }
    }

    /// Returns the place that was just answered.
    pub fn hear(&mut self, shell: &mut Shell, signal: solver::Signal) -> Option<usize> {
        match self.solver.hear(signal)? {
            Heard::Answer(Answer::Advice(advice)) => {
                let place = self.asked.take()?;
                *self.known.get_mut(place)? = Some(advice);
                return Some(place);
            }
            Heard::Answer(_) => {}
            Heard::NoTable => shell.notify(
                Topic::Solver,
                "The coach’s table is missing or damaged, so quick answers are unavailable. It will be slower.",
            ),
            Heard::NoWorker => {
                shell.notify(Topic::Solver, "The coach and hints are unavailable. The game goes on without them.");
            }
        }
        None
    }

    /// The last place up to `place` that was as good as the start, once that is known.
    pub fn last_winning(&self, place: usize) -> Option<usize> {
        let start = self.at(0)?;
        (0..=place).rev().find_map(|place| match self.at(place) {
            Some(advice) if advice.is_worse_than(start) => None,
            known => Some(known.map(|_| place)),
        })?
    }

    /// What the jump from `place` cost, in words.
    pub fn cost(&self, place: usize) -> Option<String> {
        let (before, after) = (self.at(place)?, self.at(place + 1)?);
        after.is_worse_than(before).then(|| match after.fewest() - before.fewest() {
            0 => "cost the centre".to_owned(),
            1 => "cost a peg".to_owned(),
            pegs => format!("cost {pegs} pegs"),
        })
    }
}
