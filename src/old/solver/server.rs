//! The worker. It searches in slices, and between them it hears whether the question has changed.

use parlour_core::connect_four::{Analysis, ConnectFour, Engine, Level};
use parlour_core::hi_q::{Coach, HiQ, Start};
use parlour_core::{Game, Round};

use super::CONNECT_FOUR_BOOK;
use super::protocol::{Advice, Answer, Columns, Question, Report, Request, decode, encode};
use crate::old::platform::worker::{Call, Inside};
use crate::old::platform::{clock, mailbox};

/// About 10 ms of search.
const SLICE_NODES: u64 = 50_000;
const SIGN_OF_LIFE_MS: f64 = 500.0;
/// The table's last levels take over a second to decode, so only a game that nears them starts on that.
const PREPARE_FROM_PEGS: u32 = 25;
/// Lets the linker drop the coach from Connect Four's module, which is the largest.
const HAS_COACH: bool = cfg!(feature = "hi-q");

enum Task {
    Reply(ConnectFour, Level, u64),
    Analyse(Box<Analysis>, Columns),
    Advise(Start, HiQ),
}

struct Server {
    inside: Inside,
    engine: Engine,
    coach: Coach,
    /// Whether the coach has table left to decode when there is nothing else to do.
    is_preparing: bool,
    task: Option<(u32, Task)>,
    is_coming_back: bool,
    last_report: f64,
}

/// Answers questions for as long as the worker lives.
pub fn serve() {
    let build = |calls: &_| Server {
        inside: Inside::new(calls),
        engine: Engine::new(),
        coach: Coach::new(),
        is_preparing: false,
        task: None,
        is_coming_back: false,
        last_report: clock::now(),
    };
    mailbox::run(build, Server::hear);
}

impl Server {
    fn hear(&mut self, call: Call) {
        match call {
            Call::Text(text) => {
                self.task =
                    decode::<Request>(&text).and_then(|(epoch, question)| Some((epoch, task(question?)?)));
                self.work();
            }
            Call::Table { name, text } => self.load(&name, &text),
            Call::Continue => {
                self.is_coming_back = false;
                self.work();
            }
        }
    }

    fn load(&mut self, name: &str, text: &str) {
        let is_book = name == CONNECT_FOUR_BOOK || !HAS_COACH;
        let loaded = if is_book { self.engine.load_book(text) } else { self.coach.load_table(text) };
        if loaded.is_err() {
            self.report(&Report::DamagedTable);
        }
    }

    fn work(&mut self) {
        if let Some((epoch, mut task)) = self.task.take() {
            let answer = self.advance(&mut task);
            if !answer.as_ref().is_some_and(Answer::is_last) {
                self.task = Some((epoch, task));
            }
            match answer {
                Some(answer) => self.report(&Report::Answer(epoch, answer)),
                None if clock::now() - self.last_report > SIGN_OF_LIFE_MS => self.report(&Report::Working),
                None => {}
            }
        } else if self.is_preparing && HAS_COACH {
            let ready = self.coach.prepare();
            self.is_preparing = ready == Ok(false);
            if ready.is_err() {
                self.report(&Report::DamagedTable);
            }
        }
        if (self.task.is_some() || self.is_preparing) && !self.is_coming_back {
            self.is_coming_back = true;
            self.inside.come_back();
        }
    }

    /// Searches one slice, and returns what is new.
    fn advance(&mut self, task: &mut Task) -> Option<Answer> {
        match task {
            Task::Reply(game, level, seed) => self
                .engine
                .reply(game, *level, *seed, SLICE_NODES)
                .map(|column| Answer::Reply(column.index())),
            Task::Analyse(analysis, sent) => {
                let exact = self.engine.refine(analysis, SLICE_NODES);
                let columns = Columns::of(analysis, exact);
                (std::mem::replace(sent, columns) != columns).then_some(Answer::Columns(columns))
            }
            Task::Advise(..) if !HAS_COACH => None,
            Task::Advise(start, game) => {
                self.is_preparing |= *start == Start::Standard && game.pegs().count() <= PREPARE_FROM_PEGS;
                self.coach.advise(*start, game, SLICE_NODES).map(|advice| Answer::Advice(Advice::of(&advice)))
            }
        }
    }

    fn report(&mut self, report: &Report) {
        self.last_report = clock::now();
        self.inside.send(&encode(report));
    }
}

fn task(question: Question) -> Option<Task> {
    let position = |link: &str| Round::<ConnectFour>::from_text(link).ok().map(|round| *round.game());
    Some(match question {
        Question::Reply(link, level, seed) => {
            let game = position(&link).filter(|game| game.outcome().is_none())?;
            Task::Reply(game, *Level::ALL.get(level)?, seed.into())
        }
        Question::Analyse(link) => {
            Task::Analyse(Box::new(Analysis::new(&position(&link)?)), Columns::default())
        }
        Question::Advise(link) => {
            let round = Round::<HiQ>::from_text(&link).ok()?;
            Task::Advise(*round.setup(), *round.game())
        }
    })
}
