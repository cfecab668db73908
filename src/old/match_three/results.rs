//! A finished game's words and entries.

use parlour_core::match_three::{MatchThree, Mode, Outcome};
use parlour_core::{Game, Round};
use parlour_records::{List, Mark};

use crate::old::shell::Shell;
use crate::old::shell::words::grouped;

pub fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "You won!",
        Outcome::TimeUp => "Time’s up",
        Outcome::Stopped => "Game over",
    }
}

pub fn summary(game: &MatchThree) -> String {
    format!("{} points, level {}", grouped(game.score()), game.level())
}

/// A mode's list, and what its table calls it.
pub fn list(mode: Mode) -> (List, &'static str) {
    if mode == Mode::Relaxed { (List::Relaxed, "relaxed games") } else { (List::Timed, "timed games") }
}

/// Records the game if it has ended. A relaxed one without a swap would lead its level for nothing.
pub fn record(shell: &mut Shell, round: &Round<MatchThree>) {
    let (game, mode) = (round.game(), round.setup().mode());
    let Some(outcome) = game.outcome() else { return };
    let (level, score) = (game.level(), game.score());
    if shell.sitting.save.ranked && (mode == Mode::Timed || game.swaps() > 0) {
        let mark = match mode {
            Mode::Relaxed => {
                Mark::Relaxed { level, won: outcome == Outcome::Won, swaps: game.swaps(), score }
            }
            _ => Mark::Timed { score, level, ms: game.clock_ms() },
        };
        shell.record(list(mode).0, mark);
    }
    shell.finish_day(score, &summary(game));
}
