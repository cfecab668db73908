//! The work on one position: ever wider beams, taking turns with the exhaustive search.

use super::Advice;
use super::beam::Beam;
use super::exhaustive::Exhaustive;
use super::rank::Ranking;
use crate::pegs::bounds::Bounds;
use crate::pegs::memo::Memo;
use crate::pegs::score::PERFECT;

/// One beam, and the exhaustive search that follows it.
struct Turn {
    width: u16,
    /// Beams that rank differently miss different finishes.
    border_cost: i32,
    /// Whether it draws the pegs towards the loneliest of them, which a compact group would leave behind.
    fetches: bool,
    exhaustive_nodes: u64,
}

/// The first turn gives the first answer, and the last goes on until the answer is proven.
const TURNS: [Turn; 6] = [
    Turn { width: 128, border_cost: 2, fetches: false, exhaustive_nodes: 0 },
    Turn { width: 512, border_cost: 4, fetches: true, exhaustive_nodes: 50_000 },
    Turn { width: 2048, border_cost: 2, fetches: false, exhaustive_nodes: 500_000 },
    Turn { width: 4096, border_cost: 1, fetches: true, exhaustive_nodes: 8_000_000 },
    Turn { width: 16_384, border_cost: 4, fetches: false, exhaustive_nodes: 16_000_000 },
    Turn { width: 32_768, border_cost: 2, fetches: true, exhaustive_nodes: u64::MAX },
];

enum Stage {
    Bounds,
    Beam(Box<Beam>),
    Exhaustive { nodes_left: u64 },
}

pub(super) struct Inquiry {
    advice: Advice,
    turn: usize,
    stage: Stage,
    exhaustive: Exhaustive,
}

impl Inquiry {
    /// Begins from what is known already.
    pub(super) fn new(advice: Advice) -> Self {
        Self { exhaustive: Exhaustive::new(*advice.game()), advice, turn: 0, stage: Stage::Bounds }
    }

    pub(super) fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Whether the advice is worth giving: it is proven, or the first beam has had its say.
    pub(super) fn has_answer(&self) -> bool {
        self.advice.is_proven() || self.turn > 0 || matches!(self.stage, Stage::Exhaustive { .. })
    }

    /// Works until the advice is proven or `nodes` are spent. `memo` is filled when it is first needed.
    pub(super) fn run(&mut self, memo: &mut Option<Memo>, mut nodes: u64) {
        while nodes > 0 && !self.advice.is_proven() {
            match &mut self.stage {
                Stage::Bounds => {
                    self.advice.raise_bound(Bounds::new(self.advice.game()).score());
                    self.begin_turn(0);
                }
                Stage::Beam(beam) => {
                    if let Some(line) = beam.run(&mut nodes) {
                        self.advice.offer(line);
                        self.stage = Stage::Exhaustive { nodes_left: TURNS[self.turn].exhaustive_nodes };
                    }
                }
                Stage::Exhaustive { nodes_left: 0 } if self.turn + 1 < TURNS.len() => {
                    self.begin_turn(self.turn + 1);
                }
                Stage::Exhaustive { nodes_left } => {
                    let granted = nodes.min(*nodes_left).max(1);
                    let memo = memo.get_or_insert_with(|| Memo::new(super::MEMO_BYTES));
                    self.exhaustive.run(&mut self.advice, memo, granted);
                    *nodes_left = nodes_left.saturating_sub(granted);
                    nodes -= granted;
                }
            }
        }
    }

    fn begin_turn(&mut self, turn: usize) {
        let game = *self.advice.game();
        // A finishing hole that is out of reach would only draw the pegs away from the next best finish.
        let finish = if self.advice.bound == PERFECT { game.finish } else { None };
        let lonely = if TURNS[turn].fetches { self.exhaustive.loneliest_peg() } else { None };
        let ranking = Ranking::new(game.layout, TURNS[turn].border_cost, lonely.or(finish));
        self.turn = turn;
        self.stage = Stage::Beam(Box::new(Beam::new(game, ranking, TURNS[turn].width)));
    }
}
