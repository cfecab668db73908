//! What the book's generator and the benchmarks share.

use std::fs;

use fastrand::Rng;
use parlour_core::connect_four::{Colour, ConnectFour, Engine};
use parlour_core::{Game, Round};

/// Where the opening book is kept.
pub const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/connect-four-book.js");

/// An engine that has read [`BOOK`].
///
/// # Errors
/// The book is missing or damaged.
pub fn engine_with_book() -> Result<Engine, String> {
    with_book(Engine::new())
}

/// `engine`, after it has read [`BOOK`].
///
/// # Errors
/// The book is missing or damaged.
pub fn with_book(mut engine: Engine) -> Result<Engine, String> {
    let script = fs::read_to_string(BOOK).map_err(|cause| format!("{BOOK}: {cause}"))?;
    engine.load_book(&script).map_err(|cause| format!("{BOOK}: {cause}"))?;
    Ok(engine)
}

/// A random game of `tokens` tokens in which the side to move cannot win at once.
pub fn random_round(rng: &mut Rng, tokens: usize) -> Round<ConnectFour> {
    loop {
        let mut round = Round::<ConnectFour>::new(Colour::Red);
        while round.place() < tokens
            && let Some(column) = rng.choice(round.game().moves())
        {
            round.play(column).expect("the move is legal");
        }
        let game = round.game();
        if game.outcome().is_none() && !game.moves().into_iter().any(|column| game.wins_within(column, 1)) {
            return round;
        }
    }
}

/// The moves of `round` as digits.
pub fn digits(round: &Round<ConnectFour>) -> String {
    round.played().iter().map(ToString::to_string).collect()
}
