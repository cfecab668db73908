//! Plays a line on the board, one token after another, and lights the cells that it is about.

use parlour_core::connect_four::{Cell, Column};

use super::GameRound;
use super::board::BoardControl;
use crate::{Context, Timer};

/// The time from one token to the next. A long line goes faster until its last few tokens.
const STEP_MS: u32 = 650;
const QUICK_STEP_MS: u32 = 400;
const SLOW_STEPS: usize = 6;
/// The time between the two tokens of a pair.
const PAIR_MS: u32 = 220;
/// Time to read the first token's words, before a board starts to fill.
const READING_MS: u32 = 1800;

/// A line that is being played on the board. The default plays nothing.
#[derive(Default)]
pub struct Playback {
    /// How many moves are on the board when it stops.
    until: usize,
    timer: Option<Timer>,
    /// The place at which tokens start to fall in pairs, if they do.
    pairs_from: Option<usize>,
    lit: Vec<Cell>,
    /// How many moves are on the board when those cells light up.
    lit_from: usize,
}

impl Playback {
    pub(super) fn start(cx: &mut Context, until: usize) -> Self {
        Self { until, timer: Some(cx.after(QUICK_STEP_MS)), ..Self::default() }
    }

    /// Pauses once `from` moves are on the board, and then drops a move and its reply at a time.
    pub(super) fn in_pairs(cx: &mut Context, from: usize, until: usize) -> Self {
        Self { pairs_from: Some(from), ..Self::start(cx, until) }
    }

    pub(super) fn lighting(self, lit: Vec<Cell>, lit_from: usize) -> Self {
        Self { lit, lit_from, ..self }
    }

    /// Plays on from where it has stopped.
    pub(super) fn resume(&mut self, cx: &mut Context, until: usize) {
        *self = Self::start(cx, until).lighting(std::mem::take(&mut self.lit), self.lit_from);
    }

    pub(super) fn stop(&mut self) {
        self.timer = None;
    }

    pub(super) fn lit(&self, round: &GameRound) -> Vec<Cell> {
        if round.place() >= self.lit_from { self.lit.clone() } else { Vec::new() }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.timer.is_some()
    }

    /// Drops the next token of `round`'s history if it is due, and returns whether it was.
    pub(super) fn advance(
        &mut self,
        cx: &mut Context,
        round: &mut GameRound,
        board: &mut BoardControl,
    ) -> bool {
        if !cx.take_due(&mut self.timer) {
            return false;
        }
        if round.place() < self.until && round.redo().is_some() {
            board.drop_last_token(cx, round, false);
        }
        let left = self.until.min(round.history().len()).saturating_sub(round.place());
        if left > 0 {
            self.timer =
                Some(cx.after(match self.pairs_from.and_then(|from| round.place().checked_sub(from)) {
                    Some(0) => READING_MS,
                    Some(dropped) if dropped % 2 == 1 => PAIR_MS,
                    None if left > SLOW_STEPS => QUICK_STEP_MS,
                    Some(_) | None => STEP_MS,
                }));
        }
        true
    }
}

/// `round` at the same position, with `columns` as the moves to come.
pub(super) fn branch(round: &GameRound, columns: &[Column]) -> GameRound {
    let mut branch = GameRound::new(*round.setup());
    for &column in round.played().iter().chain(columns) {
        if branch.play(column).is_err() {
            break;
        }
    }
    branch.go_to(round.place());
    branch
}
