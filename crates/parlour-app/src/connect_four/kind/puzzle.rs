//! The timed "Win in N", in which the player is red.

use parlour_core::Date;
use parlour_core::connect_four::{self, Colour};
use parlour_records::{DaySummary, Mode, PuzzleName};

use super::{Dialogs, Kind, NextGame, computer};
use crate::connect_four::daily;
use crate::connect_four::screen::Destination;
use crate::connect_four::{GameRound, GameSession, Seats, route};
use crate::days;
use crate::session::{Earned, Origin, Ranking, Reason};
use crate::{Context, ShareLink, Text, text};

const PLAYER: Colour = Colour::Red;

pub fn begin(cx: &mut Context, origin: Origin, seed: u32, win_in: u32) -> GameSession {
    begin_on_terms(cx, origin, seed, win_in, Ranking::unranked(Reason::Casual))
}

pub(crate) fn begin_daily(cx: &mut Context, date: Date) -> GameSession {
    let (win_in, ranking) = (daily::win_in(date), Ranking::daily(cx, date));
    begin_on_terms(cx, Origin::Link, date.seed() as u32, win_in, ranking)
}

fn begin_on_terms(cx: &mut Context, origin: Origin, seed: u32, win_in: u32, ranking: Ranking) -> GameSession {
    let puzzle = connect_four::Puzzle::new(seed.into(), win_in);
    let round = puzzle.round();
    let mode = Mode::Puzzle { seed, win_in: puzzle.win_in(), given: round.place(), slips: 0 };
    GameSession::begin(cx, origin, round, mode, ranking)
}

pub struct Puzzle {
    pub seed: u32,
    pub win_in: u32,
    /// How many wrong moves were tried.
    pub slips: u32,
}

impl Puzzle {
    /// Such as "Win in 3 solved in 0:42, first try".
    fn solution(&self, session: &GameSession) -> DaySummary {
        let (assisted, ms) = (session.is_assisted(), session.elapsed_ms());
        DaySummary::Puzzle { win_in: self.win_in, slips: self.slips, assisted, ms }
    }
}

impl Kind for Puzzle {
    fn seats(&self) -> Seats {
        Seats::against_computer(PLAYER)
    }

    fn links(&self, round: &GameRound) -> Vec<ShareLink> {
        let name = PuzzleName { is_defence: false, length: self.win_in, seed: self.seed };
        vec![route::puzzle_link(name), route::position_link(round)]
    }

    fn dialogs(&self) -> Dialogs {
        Dialogs { each_turn: false, at_end: true }
    }

    fn earned(&self, session: &GameSession, _winner: Colour) -> Earned {
        // A replay of a known answer is no better than the first solution, so all have the same merit.
        Earned { day: Some((self.solution(session), 0)), ..Earned::default() }
    }

    fn heading(&self, _session: &GameSession) -> Text {
        text::c4_solved_heading()
    }

    fn summary(&self, session: &GameSession) -> Text {
        text::c4_solved_summary(days::summary_text(self.solution(session)))
    }

    fn next_game(&self, _session: &GameSession) -> NextGame {
        NextGame { label: text::c4_next_puzzle(), destination: Destination::Puzzle { win_in: self.win_in } }
    }

    fn practice_mode(&self, _session: &GameSession) -> Mode {
        computer::mode(computer::PERFECT, PLAYER)
    }
}
