//! The page's use of the solver, and what it does without one.

use parlour_core::Round;
use parlour_core::connect_four::{Column, ConnectFour, Level};

use crate::old::platform::mailbox::Post;
use crate::old::platform::random_seed;
use crate::old::shell::{Shell, Topic};
use crate::old::solver::{self, Answer, CONNECT_FOUR_BOOK, Columns, Heard, Question, Solver};

/// Without the book, positions with fewer tokens can take minutes.
const BOOKLESS_FROM: usize = 14;

pub enum News {
    Reply(Column),
    Columns(Columns),
    /// The engine can do less than it could, so the last question may have to be put another way.
    Weakened,
}

pub struct Engine(Solver);

impl Engine {
    pub fn new(shell: &Shell, post: Post<solver::Signal>) -> Self {
        Self(Solver::new(CONNECT_FOUR_BOOK, &shell.spawner, post))
    }

    pub fn warm_up(&mut self) {
        self.0.warm_up();
    }

    pub fn forget(&mut self) {
        self.0.forget();
    }

    /// Whether exact answers are to be had with this many tokens on the board.
    pub fn can_solve(&self, tokens: usize) -> bool {
        self.0.is_available() && (self.0.has_table() || tokens >= BOOKLESS_FROM)
    }

    /// Asks for the computer's move. Without the means for that, it returns a quick one at once.
    pub fn reply(&mut self, round: &Round<ConnectFour>, level: Level) -> Option<Column> {
        if self.can_solve(round.place()) {
            self.0.ask(Question::Reply(round.to_link(), level as usize, random_seed()));
            return None;
        }
        self.forget();
        level.quick_reply(round.game(), random_seed().into())
    }

    /// Asks for every column's result, and returns whether it will come.
    pub fn analyse(&mut self, round: &Round<ConnectFour>) -> bool {
        let will_come = self.can_solve(round.place());
        if will_come {
            self.0.ask(Question::Analyse(round.to_link()))
        } else {
            self.forget()
        }
        will_come
    }

    pub fn hear(&mut self, shell: &mut Shell, signal: solver::Signal) -> Option<News> {
        let loss = match self.0.hear(signal)? {
            Heard::Answer(Answer::Reply(column)) => return Column::new(column).map(News::Reply),
            Heard::Answer(Answer::Columns(columns)) => return Some(News::Columns(columns)),
            Heard::Answer(Answer::Advice(_)) => return None,
            Heard::NoTable => {
                "The opening book is missing or damaged, so perfect play and exact results are unavailable early \
                 in a game."
            }
            Heard::NoWorker => {
                "The engine is unavailable. The computer plays on, but not perfectly, and has no review."
            }
        };
        self.forget();
        shell.notify(Topic::Solver, loss);
        Some(News::Weakened)
    }
}
