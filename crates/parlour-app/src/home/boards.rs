//! The opening boards of days' games. Each takes a search, so they are made one at a time, after the first drawing.

use parlour_core::connect_four::ConnectFour;
use parlour_core::hi_q::HiQ;
use parlour_core::journey::{self, Journey};
use parlour_core::{Date, Round};
use parlour_records::GameId;

use crate::{Context, Timer, connect_four, hi_q};

/// Long enough for the browser to paint, and to take input, between two searches.
const PAUSE_MS: u32 = 20;

#[derive(Clone, Debug)]
pub enum DayBoard {
    ConnectFour(ConnectFour),
    MatchThree { board: Box<journey::Board>, par: usize },
    HiQ(HiQ),
}

impl DayBoard {
    fn make(game: GameId, date: Date) -> Self {
        match game {
            GameId::ConnectFour => Self::ConnectFour(*connect_four::daily::puzzle(date).round().game()),
            GameId::MatchThree => {
                let setup = journey::Setup::day(date);
                let par = setup.par_swaps().map_or(0, <[_]>::len);
                Self::MatchThree { board: Box::new(*Round::<Journey>::new(setup).game().board()), par }
            }
            GameId::HiQ => Self::HiQ(hi_q::daily::start(date)),
        }
    }
}

struct MadeBoard {
    game: GameId,
    date: Date,
    board: DayBoard,
}

#[derive(Default)]
pub struct DayBoards {
    wanted_dates: Vec<Date>,
    made: Vec<MadeBoard>,
    timer: Option<Timer>,
}

impl DayBoards {
    pub fn get(&self, game: GameId, date: Date) -> Option<&DayBoard> {
        self.made.iter().find(|made| (made.game, made.date) == (game, date)).map(|made| &made.board)
    }

    pub(super) fn want(&mut self, cx: &mut Context, dates: Vec<Date>) {
        self.made.retain(|made| dates.contains(&made.date));
        self.wanted_dates = dates;
        self.plan(cx);
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if cx.take_due(&mut self.timer) {
            let made =
                self.next().map(|(game, date)| MadeBoard { game, date, board: DayBoard::make(game, date) });
            self.made.extend(made);
            self.plan(cx);
        }
    }

    fn plan(&mut self, cx: &mut Context) {
        if self.timer.is_none() && self.next().is_some() {
            self.timer = Some(cx.after(PAUSE_MS));
        }
    }

    /// Connect Four's search is the longest, so the others do not wait for it.
    fn next(&self) -> Option<(GameId, Date)> {
        let games = [GameId::MatchThree, GameId::HiQ, GameId::ConnectFour];
        let mut wanted = self.wanted_dates.iter().flat_map(|&date| games.map(|game| (game, date)));
        wanted.find(|&(game, date)| self.get(game, date).is_none())
    }
}
