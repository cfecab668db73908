//! The timed "Win in N", in which the player is red.

use parlour_core::Date;
use parlour_core::connect_four::Colour;
use parlour_records::{DaySummary, Mode, PuzzleName};

use super::{Dialogs, Kind, NextGame, computer};
use crate::connect_four::daily;
use crate::connect_four::destination::Destination;
use crate::connect_four::engine::Engine;
use crate::connect_four::{GameRound, GameSession, Route, Seats, route};
use crate::days;
use crate::session::{Earned, Origin, Ranking, UnrankedReason};
use crate::{Context, ShareLink, Text, text};

const PLAYER: Colour = Colour::Red;

/// A timed puzzle that has been asked for. Its game, and so its clock, begins once the worker has made it.
pub struct WantedPuzzle {
    name: PuzzleName,
    origin: Origin,
    /// The day whose puzzle it is.
    date: Option<Date>,
}

impl WantedPuzzle {
    pub(crate) fn new(origin: Origin, seed: u32, win_in: u32) -> Self {
        Self { name: PuzzleName { is_defence: false, length: win_in, seed }, origin, date: None }
    }

    pub(crate) fn daily(date: Date) -> Self {
        Self { name: daily::puzzle_name(date), origin: Origin::Link, date: Some(date) }
    }

    pub(crate) fn route(&self) -> Route {
        self.date.map_or(Route::Puzzle { seed: self.name.seed, win_in: self.name.length }, Route::Daily)
    }

    /// Its game, or `None` while the puzzle is being made.
    pub(crate) fn begin(&self, cx: &mut Context, engine: &mut Engine) -> Option<GameSession> {
        let round = engine.puzzle(cx, self.name)?.round;
        let mode =
            Mode::Puzzle { seed: self.name.seed, win_in: self.name.length, given: round.place(), slips: 0 };
        let ranking =
            self.date.map_or(Ranking::unranked(UnrankedReason::Casual), |date| Ranking::daily(cx, date));
        Some(GameSession::begin(cx, self.origin, round, mode, ranking))
    }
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
        // Replaying a known answer is no better than the first solution, so every solution has the same merit.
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
