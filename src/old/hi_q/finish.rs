//! The end of a game: its words and its entries.

use parlour_core::Game;
use parlour_core::hi_q::{Outcome, Start};
use parlour_records::{List, Mark};

use super::Page;
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::shell::words::{count, duration};

pub fn headline(outcome: Outcome) -> String {
    match outcome {
        Outcome::Perfect => "Perfect! One peg, in the centre.".to_owned(),
        Outcome::Left(1) => "One peg left, but off the centre.".to_owned(),
        Outcome::Left(pegs) => format!("No jumps left: {pegs} pegs remain."),
    }
}

/// Puzzles have no lists, as each is a different game.
pub fn has_lists(start: Start) -> bool {
    Start::NAMED.contains(&start)
}

impl Page {
    /// If the game has just ended, records it and returns the news.
    pub(super) fn record_finish(&mut self, shell: &mut Shell) -> Option<String> {
        let outcome = self.round.game().outcome()?;
        shell.run_clock(false);
        let (start, pegs, centre) =
            (*self.round.setup(), self.round.game().pegs().count(), outcome == Outcome::Perfect);
        let (assisted, ms) = (shell.sitting.save.assisted, shell.sitting.save.elapsed_ms);
        shell.sitting.set_elapsed(ms);
        let mut news = headline(outcome);
        if shell.sitting.save.ranked && has_lists(start) {
            let mark = Mark::Pegs { pegs, centre, assisted, ms };
            shell.record(List::Attempts(start), mark.clone());
            if let Some(place) = shell.record(List::Pegs(start), mark) {
                news += &format!(" Number {place} in the top 10.");
            }
            self.panel.draw_chart(shell, start);
        }
        let result = if centre { "Perfect".to_owned() } else { format!("{} left", count(pegs, "peg")) };
        let words = format!("{result} in {}{}", duration(ms), if assisted { ", with help" } else { "" });
        shell.finish_day((33 - pegs) * 4 + u32::from(centre) * 2 + u32::from(!assisted), &words);
        shell.play(if pegs == 1 { Sound::Win } else { Sound::GameOver });
        Some(news)
    }
}
