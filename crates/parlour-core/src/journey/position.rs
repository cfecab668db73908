//! What a swap does to the board, the goals and the score. Games and searches share this code.

use super::bits::{self, Bits};
use super::dealer::Dealer;
use super::event::EventLog;
use super::goal::Goals;
use super::swaps::Swaps;
use super::wave::{self, Wave};
use super::{Board, Cell, Event, Level, Swap, blast, gravity};

const KEY_POINTS: u32 = 300;
const SPARE_SWAP_POINTS: u32 = 500;
/// The finale's cascades make new specials. It sets those off too, but only this often.
const FINALE_ROUNDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub board: Board,
    pub goals: Goals,
    pub score: u32,
    /// `None` while looking ahead, which is why no hint or bot can know the coming gems.
    dealer: Option<Dealer>,
}

impl Position {
    pub fn deal(level: &Level, seed: u64) -> Self {
        let mut dealer = Dealer::new(seed, level.colours());
        let board = dealer.deal(&level.drawn, level.open);
        let mut position = Self { board, goals: level.goals, score: 0, dealer: Some(dealer) };
        position.shuffle_if_stuck(&mut EventLog::silent());
        position
    }

    /// What a player can tell that `swap` will lead to: its cascade, with no new gems.
    pub fn foresee(&self, swap: Swap) -> Self {
        let mut seen = Self { dealer: None, ..*self };
        seen.play(swap, &mut EventLog::silent());
        seen
    }

    /// Plays an allowed swap, with its cascade and any spreading of the moss.
    pub fn play(&mut self, swap: Swap, log: &mut EventLog) {
        let moss = self.board.moss;
        self.board.swap(swap.from, swap.to);
        log.add(|| Event::Swapped { from: swap.from, to: swap.to });
        let first = Wave::of_swap(&mut self.board, swap, log);
        self.cascade(first, log);
        if self.board.moss == moss && !self.goals.are_met() {
            self.spread_moss(log);
        }
    }

    /// Shuffles a board that has no swap, and returns whether it has one now.
    pub fn shuffle_if_stuck(&mut self, log: &mut EventLog) -> bool {
        if !Swaps::on(&self.board).is_empty() {
            return true;
        }
        let Some(moves) = self.dealer.as_mut().and_then(|dealer| dealer.shuffle(&mut self.board)) else {
            return false;
        };
        log.add(|| Event::Shuffled(moves));
        true
    }

    pub fn finale(&mut self, swaps_left: u32, log: &mut EventLog) {
        let points = swaps_left * SPARE_SWAP_POINTS;
        self.add_points(points);
        log.add(|| Event::FinaleBegan { swaps_left, points });
        let mut chosen = 0;
        for _ in 0..swaps_left {
            chosen |= self.pick(self.board.plain_gems() & !chosen).map_or(0, Cell::bit);
        }
        wave::transform(&mut self.board, chosen, blast::blaster_in, log);
        for _ in 0..FINALE_ROUNDS {
            self.cascade(Wave::of_all_specials(&self.board), log);
        }
    }

    fn cascade(&mut self, mut wave: Wave, log: &mut EventLog) {
        let mut number = 1;
        while !wave.is_empty() {
            let taken = wave.clear(&mut self.board, number, log);
            self.add_points(taken.points);
            self.update_goals(taken.colours, log);
            let moved = self.settle(log);
            wave = Wave::of_matches(&self.board, moved, log);
            number += 1;
        }
    }

    /// Lets pieces fall and keys leave until nothing moves, and returns the cells whose pieces moved.
    fn settle(&mut self, log: &mut EventLog) -> Bits {
        let mut moved = 0;
        loop {
            moved |= gravity::settle(&mut self.board, self.dealer.as_mut(), log);
            let arrived = self.board.keys & self.board.shape.exits;
            if arrived == 0 {
                return moved;
            }
            self.board.remove(arrived);
            for cell in bits::cells(arrived) {
                self.add_points(KEY_POINTS);
                log.add(|| Event::KeyCollected { cell, points: KEY_POINTS });
            }
            self.update_goals([0; 6], log);
        }
    }

    fn spread_moss(&mut self, log: &mut EventLog) {
        let moss = self.board.moss;
        if moss != 0
            && let Some(to) = self.pick(bits::neighbours(moss) & self.board.plain_gems())
            && let Some(from) = bits::first(bits::neighbours(to.bit()) & moss)
        {
            self.board.cover_with_moss(to);
            log.add(|| Event::MossSpread { from, to });
            self.update_goals([0; 6], log);
        }
    }

    fn pick(&mut self, set: Bits) -> Option<Cell> {
        self.dealer.as_mut()?.pick(set)
    }

    fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn update_goals(&mut self, collected: [u32; 6], log: &mut EventLog) {
        let goals = self.goals.after(&self.board, collected);
        if goals != self.goals {
            self.goals = goals;
            log.add(|| Event::GoalsChanged(goals.iter().collect()));
        }
    }
}
