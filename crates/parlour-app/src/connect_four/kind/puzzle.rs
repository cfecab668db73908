//! "Win in N": the player is red, and only the moves that win in time are taken.

use parlour_core::connect_four::{self, Colour, Column};
use parlour_core::{Date, Game};
use parlour_records::{DaySummary, Mode, PuzzleName};

use super::{Advice, Kind, NextGame, Objection, Search, computer};
use crate::connect_four::screen::Destination;
use crate::connect_four::{GameRound, GameSession, Seats, route};
use crate::days;
use crate::session::{Earned, Origin, Reason, Terms};
use crate::{Context, ShareLink, Text, text};

const PLAYER: Colour = Colour::Red;

pub fn begin(cx: &mut Context, origin: Origin, seed: u32, win_in: u32) -> GameSession {
    begin_on_terms(cx, origin, seed, win_in, Terms::unranked(Reason::Casual))
}

pub(crate) fn begin_daily(cx: &mut Context, date: Date) -> GameSession {
    let (win_in, terms) = (days::win_in(date), Terms::daily(cx, date));
    begin_on_terms(cx, Origin::Link, date.seed() as u32, win_in, terms)
}

fn begin_on_terms(cx: &mut Context, origin: Origin, seed: u32, win_in: u32, terms: Terms) -> GameSession {
    let puzzle = connect_four::Puzzle::new(seed.into(), win_in);
    let round = puzzle.round();
    let mode = Mode::Puzzle { seed, win_in: puzzle.win_in(), given: round.place(), slips: 0 };
    GameSession::begin(cx, origin, round, mode, terms)
}

pub struct Puzzle {
    pub seed: u32,
    pub win_in: u32,
    /// How many moves set it up.
    pub given: usize,
    /// How many wrong moves were tried.
    pub slips: u32,
}

impl Puzzle {
    /// How many tokens the player may still drop.
    fn moves_left(&self, round: &GameRound) -> u32 {
        let dropped = round.place().saturating_sub(self.given).div_ceil(2) as u32;
        self.win_in.saturating_sub(dropped).max(1)
    }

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

    fn label(&self) -> Option<Text> {
        Some(text::c4_puzzle())
    }

    fn set_up_moves(&self) -> usize {
        self.given
    }

    fn links(&self, round: &GameRound) -> Vec<ShareLink> {
        let name = PuzzleName { is_defence: false, length: self.win_in, seed: self.seed };
        vec![route::puzzle_link(name), route::position_link(round)]
    }

    fn has_hints(&self) -> bool {
        true
    }

    fn task(&self, round: &GameRound) -> Text {
        text::c4_puzzle_task(self.moves_left(round))
    }

    fn refuse(&self, cx: &mut Context, session: &mut GameSession, column: Column) -> Option<Objection> {
        let moves = self.moves_left(session.round());
        if session.game().wins_within(column, moves) {
            return None;
        }
        let Self { seed, win_in, given, slips } = *self;
        session.set_mode(cx, Mode::Puzzle { seed, win_in, given, slips: slips.saturating_add(1) });
        let answer = connect_four::Puzzle::new(seed.into(), win_in).refutation(session.game(), column);
        Some(Objection {
            words: text::c4_not_in_time(column.letter(), moves),
            answer: answer.unwrap_or_default(),
        })
    }

    fn reply(&self, Search { round, .. }: Search) -> Option<Column> {
        round.game().longest_defence(self.moves_left(round))
    }

    fn hint(&self, Search { round, .. }: Search) -> Option<Advice> {
        let game = round.game();
        let wins_in = |moves| game.moves().into_iter().find(|&column| game.wins_within(column, moves));
        let column = (1..=self.moves_left(round)).find_map(wins_in)?;
        Some(Advice { column, words: text::c4_hint_answer(column.letter()) })
    }

    fn earned(&self, session: &GameSession, _winner: Colour) -> Earned {
        // A replay of a known answer is no better than the first solution, so all have the same merit.
        Earned { day: Some((self.solution(session), 0)), ..Earned::default() }
    }

    fn win_message(&self, _session: &GameSession, _winner: Colour) -> Text {
        text::c4_solved_message()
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
