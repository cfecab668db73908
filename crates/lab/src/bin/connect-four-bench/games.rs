//! How long a player waits: over the positions of whole games, with the book, in slices as a page asks.
//! The table is emptied before each game, and nothing is worked out on the player's time.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lab::connect_four::{engine_with_book, random_round};
use parlour_core::connect_four::{Analysis, Colour, ConnectFour, Engine, Level, Puzzle};
use parlour_core::{Game, Round};

use crate::say;

const GAMES: u64 = 48;
const SLICE: u64 = 100_000;
/// Who stands in for a person.
const PLAYERS: [Level; 3] = [Level::Casual, Level::Skilled, Level::Expert];

#[derive(Default)]
struct Waits(Vec<Duration>);

pub fn measure() -> Result<(), String> {
    let mut engine = engine_with_book()?;
    let [mut perfect, mut expert, mut analyses, mut cold_analyses, mut hardest, mut puzzles] =
        <[Waits; 6]>::default();
    for seed in 0..GAMES {
        let player = PLAYERS[seed as usize / 2 % PLAYERS.len()];
        let against_perfect = play(&mut engine, [player, Level::Perfect], seed, &mut perfect);
        let against_expert = play(&mut engine, [player, Level::Expert], seed, &mut expert);
        for round in [against_perfect, against_expert] {
            engine.forget();
            for place in 0..round.place() {
                analyses.time(|| analyse(&mut engine, &round.game_at(place)));
            }
            for place in (seed as usize % 5..round.place()).step_by(5) {
                engine.forget();
                cold_analyses.time(|| analyse(&mut engine, &round.game_at(place)));
            }
        }
    }
    // Just beyond the book, and scattered as no game would be.
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let round = random_round(&mut rng, 11);
        engine.forget();
        hardest.time(|| analyse(&mut engine, round.game()));
    }
    for seed in 0..200 {
        puzzles.time(|| black_box(Puzzle::new(seed, 5)));
    }
    say("\n| Wait | Samples | Median, ms | 95th percentile, ms | Longest, ms |")?;
    say("| --- | ---: | ---: | ---: | ---: |")?;
    perfect.print("Perfect's reply")?;
    analyses.print("All seven exact scores")?;
    cold_analyses.print("The same from an empty table, every fifth position")?;
    hardest.print("The same for 11 random tokens")?;
    expert.print("Expert's reply")?;
    puzzles.print("Making a win-in-5 puzzle")?;
    Ok(())
}

fn analyse(engine: &mut Engine, game: &ConnectFour) {
    let mut analysis = Analysis::new(game);
    while !engine.refine(&mut analysis, SLICE) {}
}

/// Plays one game and times black's replies.
fn play(engine: &mut Engine, [red, black]: [Level; 2], seed: u64, waits: &mut Waits) -> Round<ConnectFour> {
    engine.forget();
    let mut round =
        Round::<ConnectFour>::new(if seed.is_multiple_of(2) { Colour::Red } else { Colour::Black });
    while round.game().outcome().is_none() {
        let mut reply = |level| loop {
            if let Some(column) = engine.reply(round.game(), level, seed, SLICE) {
                break column;
            }
        };
        let column = match round.game().to_move() {
            Colour::Red => reply(red),
            Colour::Black => waits.time(|| reply(black)),
        };
        round.play(column).expect("replies are legal");
    }
    round
}

impl Waits {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    fn print(mut self, name: &str) -> Result<(), String> {
        self.0.sort();
        let [median, high, longest] =
            [50, 95, 100].map(|percent| self.0[(self.0.len() - 1) * percent / 100].as_secs_f64() * 1000.0);
        say(&format!("| {name} | {} | {median:.2} | {high:.1} | {longest:.1} |", self.0.len()))
    }
}
