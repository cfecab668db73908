//! One step at the table: what a slip costs, and what the end earns.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::{ComputerGame, ComputerResult, GameRecord, Mode, PerfectRun, PerfectStep};

use super::runs::PerfectRuns;
use super::slips;
use crate::connect_four::kind::computer::PERFECT;
use crate::connect_four::playback::branch;
use crate::connect_four::table::Table;
use crate::connect_four::{GameRound, GameSession};
use crate::session::{AnySession, Origin, Ranking, SavedGame, UnrankedReason};
use crate::{Context, Text, text};

/// A step never becomes the game that the page's plain address opens.
const ORIGIN: Origin = Origin::Link;

pub struct Attempt {
    pub table: Table,
    step: PerfectStep,
}

impl Attempt {
    /// It is saved before its first move, so that a reload keeps its position.
    pub(super) fn begin(cx: &mut Context, step: PerfectStep, position: GameRound) -> Self {
        let mode = Mode::BeatPerfect { step, given: position.place(), slips: 0 };
        let mut session =
            GameSession::begin(cx, ORIGIN, position, mode, Ranking::unranked(UnrankedReason::Casual));
        session.save(cx);
        Self { table: Table::new(cx, session, None), step }
    }

    pub(super) fn resume(cx: &mut Context, step: PerfectStep, record: GameRecord) -> Option<Self> {
        let session = GameSession::resume(cx, SavedGame { origin: ORIGIN, record })?;
        Some(Self { table: Table::new(cx, session, None), step })
    }

    /// Whether its last token has landed.
    pub(crate) fn is_finished(&self) -> bool {
        self.table.is_finished() && !self.table.is_moving()
    }

    /// Whether a button leads on from this attempt. None is needed when the crown follows by itself.
    pub fn leads_on(&self) -> bool {
        self.is_finished() && !self.earns_crown()
    }

    /// Whether it has taken no hint and no wrong move.
    pub(crate) fn is_clean(&self) -> bool {
        let session = &self.table.session;
        matches!(session.mode(), Mode::BeatPerfect { slips: 0, .. })
            && !session.is_assisted()
            && session.game().outcome().is_none_or(|outcome| outcome == Outcome::Win(Colour::Red))
    }

    /// Whether it is a clean win from the empty board.
    pub(super) fn earns_crown(&self) -> bool {
        self.step == PerfectStep::WholeGame && self.is_finished() && self.is_clean()
    }

    pub(super) fn count_slip(&mut self, cx: &mut Context) {
        let session = &mut self.table.session;
        if let Mode::BeatPerfect { step, given, slips } = *session.mode() {
            session.set_mode(cx, Mode::BeatPerfect { step, given, slips: slips.saturating_add(1) });
            slips::record(cx, session.round(), false);
        }
    }

    /// Adds it to the player's progress, and ends its game.
    pub(super) fn record(&mut self, cx: &mut Context) {
        let (session, is_clean, when) = (&self.table.session, self.is_clean(), cx.now.wall_time);
        let id = session.id().to_owned();
        if self.earns_crown() {
            cx.store.add_progress(ComputerGame {
                id: id.clone(),
                level: PERFECT,
                result: ComputerResult::Won,
                when,
            });
        }
        if self.step == PerfectStep::SecondTry {
            let mut position = session.round().clone();
            position.go_to(session.mode().given_moves());
            slips::record(cx, &branch(&position, &[]), is_clean);
        } else {
            cx.store.add_progress(PerfectRun { id, step: self.step, is_clean, when });
        }
        self.table.session.end(cx);
    }

    /// What it has earned, once it is among `runs`.
    pub(super) fn praise(&self, runs: &PerfectRuns) -> Text {
        match (self.step, self.is_clean()) {
            (PerfectStep::SecondTry, true) => text::c4_perfect_mended(),
            (PerfectStep::SecondTry, false) => text::c4_perfect_returns(),
            (PerfectStep::WholeGame, true) => text::c4_perfect_crowned(),
            (PerfectStep::Opening, false) => text::c4_perfect_opening_with_help(),
            (_, false) => text::c4_perfect_with_help(),
            (step, true) => text::c4_perfect_clean(runs.still_needed(step)),
        }
    }
}
