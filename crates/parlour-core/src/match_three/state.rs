//! A game in progress: levels, score, time and hints.

use super::dealer::Dealer;
use super::wave::Wave;
use super::{Board, Event, Mode, Move, Place, Refusal, Rules, Setup, Tile};
use crate::Game;

/// A Match-3 game. Until it ends, its board has a move and no match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchThree {
    rules: &'static Rules,
    dealer: Dealer,
    board: Board,
    level: u32,
    score: u32,
    progress: u32,
    swaps: u32,
    hints_left: u32,
    hint: Option<(Place, Place)>,
    clock_ms: u32,
    deadline_ms: Option<u32>,
    outcome: Option<Outcome>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last level was cleared.
    Won,
    /// The play clock reached the deadline.
    TimeUp,
    /// The player ended a Relaxed game, or gave a Timed one up.
    Stopped,
}

impl MatchThree {
    /// The board to show first, and the script that leads from it to the board of [`Game::start`].
    /// The script is empty unless the set-up's opening has no move; then it is one [`Event::Shuffled`].
    pub fn prelude(setup: &Setup) -> (Board, Vec<Event>) {
        let mut game = Self::unshuffled(setup);
        let shown = game.board;
        (shown, game.shuffle_if_stuck().into_iter().collect())
    }

    /// The odds, values, times and goals that it is played by.
    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    /// All the tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The tile in `place`.
    pub fn tile(&self, place: Place) -> Tile {
        self.board.tile(place)
    }

    /// The level, from 1. A game that is won stays on the last.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The points of the whole game, time bonuses included.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The points made on this level.
    pub fn progress(&self) -> u32 {
        self.progress
    }

    /// The progress that clears this level.
    pub fn goal(&self) -> u32 {
        self.rules.goal(self.level)
    }

    /// How many swaps were accepted in the whole game.
    pub fn swaps(&self) -> u32 {
        self.swaps
    }

    /// How many hints can still be spent on this level.
    pub fn hints_left(&self) -> u32 {
        self.hints_left
    }

    /// The two tiles of the hint that is showing. It stays until the next accepted swap.
    pub fn hint(&self) -> Option<(Place, Place)> {
        self.hint
    }

    /// The [play clock](super#the-play-clock) at the last swap, or at the end of the game.
    pub fn clock_ms(&self) -> u32 {
        self.clock_ms
    }

    /// The reading of the play clock at which time runs out, or `None` in a Relaxed game.
    pub fn deadline_ms(&self) -> Option<u32> {
        self.deadline_ms
    }

    /// What a countdown shows when the play clock reads `at_ms`, or `None` in a Relaxed game. It rounds
    /// up, so 0 means that time has run out. The time bonus counts these seconds.
    pub fn seconds_left(&self, at_ms: u32) -> Option<u32> {
        Some(self.deadline_ms?.saturating_sub(at_ms.max(self.clock_ms)).div_ceil(1000))
    }

    fn unshuffled(setup: &Setup) -> Self {
        let rules = setup.rules();
        let mut dealer = Dealer::new(setup.seed(), rules);
        Self {
            rules,
            board: setup.opening().map_or_else(|| dealer.deal(1), |opening| opening.0),
            dealer,
            level: 1,
            score: 0,
            progress: 0,
            swaps: 0,
            hints_left: rules.hints_per_level,
            hint: None,
            clock_ms: 0,
            deadline_ms: (setup.mode() == Mode::Timed).then_some(rules.first_level_ms),
            outcome: None,
        }
    }

    fn swap(&mut self, from: Place, to: Place, at_ms: u32) -> Result<Vec<Event>, Refusal> {
        if self.seconds_left(at_ms) == Some(0) {
            return Err(Refusal::OutOfTime);
        }
        if !from.is_next_to(to) {
            return Err(Refusal::NotNeighbours);
        }
        self.board = Some(self.board.swapped(from, to)).filter(Board::has_match).ok_or(Refusal::NoMatch)?;
        self.swaps += 1;
        self.hint = None;
        self.clock_ms = self.clock_ms.max(at_ms);
        let added_ms = self.deadline_ms.map_or(0, |_| self.rules.swap_ms);
        self.deadline_ms = self.deadline_ms.map(|deadline| deadline + added_ms);

        let mut events = vec![Event::Swapped { from, to, added_ms }];
        self.cascade(&mut events);
        if self.progress >= self.goal() {
            events.extend([self.award_bonus(), self.advance()]);
        } else {
            events.extend(self.shuffle_if_stuck());
        }
        Ok(events)
    }

    fn cascade(&mut self, events: &mut Vec<Event>) {
        let mut number = 0;
        while let Some(wave) = Wave::on(&self.board) {
            number += 1;
            let multiplier = self.rules.top_multiplier.min(number);
            let tiles = wave.score(&self.board, self.rules, multiplier);
            let points = tiles.iter().map(|tile| tile.points).sum();
            self.score += points;
            self.progress += points;
            let (falls, gaps) = wave.collapse(&mut self.board);
            let spawns = self.dealer.refill(&mut self.board, gaps, self.level);
            events.extend(wave.blasts.iter().map(|&(star, line)| Event::Blasted { star, line }));
            events.push(Event::Cleared { wave: number, multiplier, tiles, points });
            events.extend([Event::Fell(falls), Event::Spawned(spawns)]);
        }
    }

    fn shuffle_if_stuck(&mut self) -> Option<Event> {
        (!self.board.has_move()).then(|| self.dealer.shuffle(&mut self.board))
    }

    fn award_bonus(&mut self) -> Event {
        let seconds_left = self.seconds_left(self.clock_ms).unwrap_or(0);
        let bonus = seconds_left * self.rules.points_per_second_left;
        self.score += bonus;
        Event::LevelCleared { level: self.level, seconds_left, bonus }
    }

    fn advance(&mut self) -> Event {
        if self.level == self.rules.levels() {
            return self.end(Outcome::Won);
        }
        self.level += 1;
        self.progress = 0;
        self.hints_left = self.rules.hints_per_level;
        self.deadline_ms = self.deadline_ms.map(|_| self.clock_ms + self.rules.later_level_ms);
        self.board = self.dealer.deal(self.level);
        Event::Dealt { level: self.level, board: self.board }
    }

    fn show_hint(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.hint.is_none() {
            self.hints_left = self.hints_left.checked_sub(1).ok_or(Refusal::NoHintsLeft)?;
            self.hint = self.best_swap();
        }
        Ok(self.hint.map(|(from, to)| Event::Hinted(from, to)).into_iter().collect())
    }

    /// The swap whose first wave scores most, and of equals the lowest, which stirs the board most.
    /// It knows nothing of the tiles to come.
    fn best_swap(&self) -> Option<(Place, Place)> {
        self.board.swaps().max_by_key(|&(from, to)| {
            let board = self.board.swapped(from, to);
            Wave::on(&board)
                .map(|wave| wave.score(&board, self.rules, 1).iter().map(|tile| tile.points).sum::<u32>())
        })
    }

    fn stop(&mut self, at_ms: u32) -> Event {
        let outcome = if self.seconds_left(at_ms) == Some(0) { Outcome::TimeUp } else { Outcome::Stopped };
        self.clock_ms = at_ms.min(self.deadline_ms.unwrap_or(u32::MAX)).max(self.clock_ms);
        self.end(outcome)
    }

    fn end(&mut self, outcome: Outcome) -> Event {
        self.hint = None;
        self.outcome = Some(outcome);
        Event::Ended(outcome)
    }
}

impl Game for MatchThree {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Setup) -> Self {
        let mut game = Self::unshuffled(setup);
        game.shuffle_if_stuck();
        game
    }

    /// Each valid swap once, with its upper or left place first and no time passing.
    fn moves(&self) -> Vec<Move> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        self.board.swaps().map(|(from, to)| Move::Swap { from, to, at_ms: 0 }).collect()
    }

    fn play(&mut self, chosen: Move) -> Result<Vec<Event>, Refusal> {
        match chosen {
            _ if self.outcome.is_some() => Err(Refusal::GameOver),
            Move::Swap { from, to, at_ms } => self.swap(from, to, at_ms),
            Move::Hint => self.show_hint(),
            Move::Stop { at_ms } => Ok(vec![self.stop(at_ms)]),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
