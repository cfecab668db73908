//! The work on one position: ever wider beams, taking turns with the exhaustive search.

use super::BestLine;
use super::beam::Beam;
use super::bounds::Bounds;
use super::exhaustive::Exhaustive;
use super::memo::Memo;
use super::rank::Ranker;
use super::score::PERFECT;

/// One beam, and the exhaustive search that follows it.
struct BeamRound {
    width: u16,
    /// Beams that rank differently miss different finishes.
    border_cost: i32,
    /// Whether it draws the pegs towards the loneliest of them, which a compact group would leave behind.
    aims_at_lonely_peg: bool,
    exhaustive_nodes: u64,
}

/// The first turn gives the first answer, and the last goes on until the answer is proven.
const TURNS: [BeamRound; 6] = [
    BeamRound { width: 128, border_cost: 2, aims_at_lonely_peg: false, exhaustive_nodes: 0 },
    BeamRound { width: 512, border_cost: 4, aims_at_lonely_peg: true, exhaustive_nodes: 50_000 },
    BeamRound { width: 2048, border_cost: 2, aims_at_lonely_peg: false, exhaustive_nodes: 500_000 },
    BeamRound { width: 4096, border_cost: 1, aims_at_lonely_peg: true, exhaustive_nodes: 8_000_000 },
    BeamRound { width: 16_384, border_cost: 4, aims_at_lonely_peg: false, exhaustive_nodes: 16_000_000 },
    BeamRound { width: 32_768, border_cost: 2, aims_at_lonely_peg: true, exhaustive_nodes: u64::MAX },
];

enum SearchPhase {
    Bounds,
    Beam(Box<Beam>),
    Exhaustive { nodes_left: u64 },
}

pub(super) struct PositionSearch {
    best: BestLine,
    turn: usize,
    stage: SearchPhase,
    exhaustive: Exhaustive,
}

impl PositionSearch {
    /// Begins from what is known already.
    pub(super) fn new(best: BestLine) -> Self {
        Self { exhaustive: Exhaustive::new(*best.game()), best, turn: 0, stage: SearchPhase::Bounds }
    }

    pub(super) fn best(&self) -> &BestLine {
        &self.best
    }

    /// Whether the line is worth reporting: it is proven, or the first beam has ended.
    pub(super) fn has_answer(&self) -> bool {
        self.best.is_proven() || self.turn > 0 || matches!(self.stage, SearchPhase::Exhaustive { .. })
    }

    /// Works until the line is proven or `nodes` are spent. `memo` is allocated when it is first needed.
    pub(super) fn run(&mut self, memo: &mut Option<Memo>, mut nodes: u64) {
        while nodes > 0 && !self.best.is_proven() {
            match &mut self.stage {
                SearchPhase::Bounds => {
                    self.best.raise_bound(Bounds::new(self.best.game()).score());
                    self.begin_turn(0);
                }
                SearchPhase::Beam(beam) => {
                    if let Some(line) = beam.run(&mut nodes) {
                        self.best.offer(line);
                        self.stage =
                            SearchPhase::Exhaustive { nodes_left: TURNS[self.turn].exhaustive_nodes };
                    }
                }
                SearchPhase::Exhaustive { nodes_left: 0 } if self.turn + 1 < TURNS.len() => {
                    self.begin_turn(self.turn + 1);
                }
                SearchPhase::Exhaustive { nodes_left } => {
                    let granted = nodes.min(*nodes_left).max(1);
                    let memo = memo.get_or_insert_with(|| Memo::new(super::MEMO_BYTES));
                    self.exhaustive.run(&mut self.best, memo, granted);
                    *nodes_left = nodes_left.saturating_sub(granted);
                    nodes -= granted;
                }
            }
        }
    }

    fn begin_turn(&mut self, turn: usize) {
        let game = *self.best.game();
        // A finishing hole that is out of reach would only draw the pegs away from the next best finish.
        let finish = if self.best.bound == PERFECT { game.finish } else { None };
        let lonely = if TURNS[turn].aims_at_lonely_peg { self.exhaustive.loneliest_peg() } else { None };
        let ranking = Ranker::new(game.layout, TURNS[turn].border_cost, lonely.or(finish));
        self.turn = turn;
        self.stage = SearchPhase::Beam(Box::new(Beam::new(game, ranking, TURNS[turn].width)));
    }
}
