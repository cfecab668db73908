//! The exact search: depth first, allowing one move more each time, and in steps as short as the caller likes.

use super::Shortest;
use super::bound::{MoveBound, NEVER};
use super::chains::Chains;
use crate::hi_q::any_board::Memo;
use crate::hi_q::{HiQ, Hole};

const MEMO_BYTES: usize = 16 << 20;

pub(in crate::hi_q) struct ShortestSearch {
    game: HiQ,
    in_hand: Option<Hole>,
    chains: Chains,
    bound: MoveBound,
    /// For each position, the moves that it has been shown to need at least.
    memo: Memo,
    /// The most moves that this pass allows.
    limit: u8,
    path: Vec<Frame>,
    /// The positions that the frames of the path have yet to try.
    untried: Vec<u128>,
}

/// A position on the path. The first frame stands before the game, and leads to every position that can be
/// reached without beginning a new move.
struct Frame {
    pegs: u128,
    /// Where its part of `untried` begins.
    first_untried: usize,
    /// The least of the bounds of the positions that it has tried.
    least: u8,
}

impl ShortestSearch {
    /// Takes over the memo of an `earlier` search, and keeps what is in it if it still holds.
    pub(in crate::hi_q) fn new(game: HiQ, in_hand: Option<Hole>, earlier: Option<Self>) -> Self {
        let fitting =
            earlier.filter(|search| (search.game.layout, search.game.finish) == (game.layout, game.finish));
        Self {
            game,
            in_hand,
            memo: fitting.map_or_else(|| Memo::new(MEMO_BYTES), |search| search.memo),
            chains: Chains::new(game.layout),
            bound: MoveBound::new(&game),
            limit: 0,
            path: Vec::new(),
            untried: Vec::new(),
        }
    }

    pub(in crate::hi_q) fn is_about(&self, game: &HiQ, in_hand: Option<Hole>) -> bool {
        (self.game, self.in_hand) == (*game, in_hand)
    }

    /// Looks at about `nodes` more positions. `None` if that was not enough.
    pub(in crate::hi_q) fn run(&mut self, nodes: u64) -> Option<Shortest> {
        let mut seen = 0;
        while self.limit < NEVER {
            if seen >= nodes {
                return None;
            }
            seen += 1;
            let Some(frame) = self.path.last() else {
                self.begin_pass();
                continue;
            };
            if self.untried.len() == frame.first_untried {
                self.step_back();
            } else if let Some(pegs) = self.untried.pop() {
                if self.bound_if_last(pegs) == Some(0) {
                    return Some(self.finish_with(pegs));
                }
                seen += self.try_position(pegs);
            }
        }
        Some(Shortest::Impossible)
    }

    fn bound_if_last(&self, pegs: u128) -> Option<u8> {
        (pegs & (pegs - 1) == 0).then(|| self.bound.of(pegs))
    }

    fn begin_pass(&mut self) {
        let pegs = self.game.pegs.0;
        self.path.push(Frame { pegs, first_untried: 0, least: NEVER });
        self.untried.push(pegs);
        if let Some(hole) = self.in_hand.filter(|&hole| self.game.pegs.contains(hole)) {
            self.chains.each_chain(pegs, hole, &mut |next| self.untried.push(next));
        }
    }

    /// Goes on from `pegs` unless it is known to need too many moves, and returns how many moves it has.
    fn try_position(&mut self, pegs: u128) -> u64 {
        let moves_left = self.limit + 1 - self.path.len() as u8;
        let known = self.memo.get(pegs);
        if known > moves_left || moves_left == 0 {
            self.note(known.max(1));
            return 0;
        }
        let mut frame = Frame { pegs, first_untried: self.untried.len(), least: NEVER };
        let mut moves = 0;
        self.chains.each_move(pegs, &mut |next| {
            moves += 1;
            match self.bound.of(next) {
                needed if needed < moves_left => self.untried.push(next),
                needed => frame.least = frame.least.min(needed),
            }
        });
        self.path.push(frame);
        moves
    }

    /// Leaves a position that has no finish within the limit.
    fn step_back(&mut self) {
        let Some(Frame { pegs, least, .. }) = self.path.pop() else { return };
        if self.path.is_empty() {
            self.limit = least;
        } else {
            let needed = NEVER.min(least + 1);
            self.memo.set(pegs, needed);
            self.note(needed);
        }
    }

    fn note(&mut self, needed: u8) {
        if let Some(frame) = self.path.last_mut() {
            frame.least = frame.least.min(needed);
        }
    }

    /// Leaves the search ready to find the same line again.
    fn finish_with(&mut self, last: u128) -> Shortest {
        self.untried.clear();
        let positions: Vec<u128> = self.path.drain(..).map(|frame| frame.pegs).chain([last]).collect();
        Shortest::Line(self.chains.line_through(&positions, self.in_hand))
    }
}
