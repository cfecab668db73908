//! "Win in N": making a puzzle, its link, and judging the player's moves.

use parlour_core::connect_four::{Colour, Column, ConnectFour, Puzzle};
use parlour_core::{Game, Round};
use parlour_records::Mode;

use super::play::Play;
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;

pub fn make(seed: u32, win_in: u32) -> (Round<ConnectFour>, Mode) {
    let puzzle = Puzzle::new(seed.into(), win_in);
    let round = puzzle.round();
    let mode = Mode::Puzzle { seed, win_in: puzzle.win_in(), given: round.place(), slips: 0 };
    (round, mode)
}

pub fn link(seed: u32, win_in: u32) -> String {
    format!("puzzle={seed}&in={win_in}")
}

/// The seed and length in a puzzle's link, or `None` for any other link.
pub fn in_link(link: &str) -> Result<Option<(u32, u32)>, String> {
    let Some(fields) = link.strip_prefix("puzzle=") else { return Ok(None) };
    let (seed, win_in) = fields.split_once("&in=").ok_or("a puzzle is written like puzzle=42&in=3")?;
    let seed = seed.parse().map_err(|_| format!("the puzzle is a whole number from 0 to {}", u32::MAX))?;
    let win_in = win_in.parse().ok().filter(|moves| (2..=5).contains(moves)).ok_or("“in” is 2, 3, 4 or 5")?;
    Ok(Some((seed, win_in)))
}

impl Play {
    /// How many tokens the player may still drop, if this is a puzzle.
    fn moves_left(&self, shell: &Shell) -> Option<u32> {
        let Mode::Puzzle { win_in, given, .. } = shell.sitting.save.mode else { return None };
        Some(win_in.saturating_sub(self.round.place().saturating_sub(given).div_ceil(2) as u32).max(1))
    }

    /// What the banner asks of a player alone.
    pub(super) fn task(&self, shell: &Shell) -> String {
        self.moves_left(shell).map_or("Your turn".to_owned(), |moves| format!("Red to win in {moves}"))
    }

    pub(super) fn puzzle_answer(&self, shell: &Shell) -> Option<Column> {
        let game = self.round.game();
        let wins_in = |moves| game.moves().into_iter().find(|&column| game.wins_within(column, moves));
        (1..=self.moves_left(shell)?).find_map(wins_in)
    }

    pub(super) fn puzzle_defence(&self, shell: &Shell) -> Option<Column> {
        self.round.game().longest_defence(self.moves_left(shell)?)
    }

    /// Turns a move down if it lets the win slip, and returns whether it did.
    pub(super) fn spoils_puzzle(&mut self, shell: &mut Shell, column: Column) -> bool {
        let game = *self.round.game();
        let Some(moves) = self.moves_left(shell).filter(|&moves| !game.wins_within(column, moves)) else {
            return false;
        };
        if let Mode::Puzzle { slips, .. } = &mut shell.sitting.save.mode {
            *slips = slips.saturating_add(1);
        }
        shell.keep(&self.round);
        shell.play(Sound::Refuse);
        game.landing(column).inspect(|&cell| self.table.board.reject(cell, Colour::Red));
        self.say(shell, &format!("Column {} does not win in {moves}. Try another.", column.letter()));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_puzzle_back() {
        assert_eq!(link(42, 3), "puzzle=42&in=3");
        assert_eq!(in_link("puzzle=42&in=3"), Ok(Some((42, 3))));
        assert_eq!(in_link("moves=4453"), Ok(None));
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (link, fault) in
            [("puzzle=42", "written like"), ("puzzle=x&in=3", "whole number"), ("puzzle=1&in=9", "“in”")]
        {
            assert!(in_link(link).unwrap_err().contains(fault), "{link}");
        }
    }
}
