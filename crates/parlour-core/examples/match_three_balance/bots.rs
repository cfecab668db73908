//! Players for the simulation. The tests use them too.

use parlour_core::Game;
use parlour_core::match_three::{Event, MatchThree, Move, Setup};

/// Seeded choices, from a linear congruential generator with Knuth's MMIX constants.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Bot {
    /// Plays any valid swap.
    Random,
    /// Plays a swap whose first wave scores most. Like a person, it cannot see the tiles to come.
    Greedy,
}

impl Bot {
    /// Plays a Timed game to its end, with `pace_ms` on the play clock before each swap.
    pub fn play(self, seed: u64, pace_ms: u32) -> MatchThree {
        let mut game = MatchThree::start(&Setup::new(seed));
        let mut dice = Dice(seed);
        while let Some(Move::Swap { from, to, .. }) = dice.pick(&self.choices(&game)) {
            let at_ms = game.clock_ms() + pace_ms;
            let in_time = game.seconds_left(at_ms) != Some(0);
            let chosen = if in_time { Move::Swap { from, to, at_ms } } else { Move::Stop { at_ms } };
            game.play(chosen).expect("an offered swap in time, or a stop, is accepted");
        }
        game
    }

    fn choices(self, game: &MatchThree) -> Vec<Move> {
        let mut swaps = game.moves();
        if let Self::Greedy = self {
            let best = swaps.iter().map(|&swap| first_wave(game, swap)).max();
            swaps.retain(|&swap| Some(first_wave(game, swap)) == best);
        }
        swaps
    }
}

/// What the first wave of `swap` would score; 0 if it is refused.
pub fn first_wave(game: &MatchThree, swap: Move) -> u32 {
    let points = |event| match event {
        Event::Cleared { points, .. } => Some(points),
        _ => None,
    };
    game.clone().play(swap).into_iter().flatten().find_map(points).unwrap_or(0)
}
