//! The opening boards of days' games. Each takes a search, so the page's worker makes them.

use parlour_core::connect_four::ConnectFour;
use parlour_core::hi_q::HiQ;
use parlour_core::journey::{self, Journey, LevelMaker, Stage};
use parlour_core::{Date, Round};
use parlour_records::GameId;

use crate::analysis::{Analyst, News, Solver, Work};
use crate::{Context, Event, connect_four, hi_q};

/// A game, and a date as its number of days.
type Question = (GameId, i32);

#[derive(Clone, Debug)]
pub enum DayBoard {
    ConnectFour(ConnectFour),
    MatchThree { board: Box<journey::Board>, par: usize },
    HiQ(HiQ),
}

impl DayBoard {
    /// Runs in the worker. It gives a puzzle's link or a level's recipe, which [`Self::read`] takes with no search.
    fn search((game, days): Question) -> Option<String> {
        let date = Date::from_days(days)?;
        Some(match game {
            GameId::ConnectFour => connect_four::daily::puzzle(date).to_link(),
            GameId::MatchThree => LevelMaker::new(Stage::Day(date))?.finish().to_string(),
            GameId::HiQ => Round::<HiQ>::new(hi_q::daily::start(date)).to_link(),
        })
    }

    fn read((game, days): Question, found: &str) -> Option<Self> {
        Some(match game {
            GameId::ConnectFour => Self::ConnectFour(*Round::from_link(found).ok()?.game()),
            GameId::MatchThree => {
                let setup =
                    journey::Setup::from_recipe(Stage::Day(Date::from_days(days)?), found.parse().ok()?)?;
                let par = setup.par_swaps()?.len();
                Self::MatchThree { board: Box::new(*Round::<Journey>::new(setup).game().board()), par }
            }
            GameId::HiQ => Self::HiQ(*Round::from_link(found).ok()?.game()),
        })
    }
}

/// What runs in the home page's worker.
#[derive(Default)]
pub struct DayBoardMaker(Option<Question>);

impl Solver for DayBoardMaker {
    type Question = Question;
    type Answer = String;

    fn begin(&mut self, question: Option<Question>) {
        self.0 = question;
    }

    fn work(&mut self) -> Work<String> {
        self.0.take().and_then(DayBoard::search).map_or(Work::Idle, Work::Final)
    }
}

#[derive(Default)]
pub struct DayBoards {
    wanted: Vec<Question>,
    made: Vec<(Question, DayBoard)>,
    analyst: Analyst<DayBoardMaker>,
}

impl DayBoards {
    pub(crate) fn get(&self, game: GameId, date: Date) -> Option<&DayBoard> {
        self.made.iter().find(|(question, _)| *question == (game, date.days())).map(|(_, board)| board)
    }

    pub(super) fn want(&mut self, cx: &mut Context, dates: Vec<Date>) {
        // Connect Four's search is the longest, so the others do not wait for it.
        let games = [GameId::MatchThree, GameId::HiQ, GameId::ConnectFour];
        self.wanted = dates.iter().flat_map(|date| games.map(|game| (game, date.days()))).collect();
        self.made.retain(|(question, _)| self.wanted.contains(question));
        self.collect(cx);
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        if let Some(News::Answered(_)) = self.analyst.handle(cx, event) {
            self.collect(cx);
        }
    }

    /// Takes the wanted boards that the worker has found, and asks for the next.
    fn collect(&mut self, cx: &mut Context) {
        for &question in &self.wanted {
            if self.made.iter().all(|(made, _)| *made != question)
                && let Some(found) = self.analyst.answer(&question)
            {
                self.made.extend(DayBoard::read(question, found).map(|board| (question, board)));
            }
        }
        self.analyst.work_on(cx, self.wanted.iter().copied());
    }
}
