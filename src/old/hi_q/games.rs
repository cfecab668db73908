//! Starting a game, and keeping the way back to the one it replaces.

use parlour_core::hi_q::{Grade, HiQ, Start};
use parlour_core::{Date, Round};
use parlour_records::{Mode, Save, Stage};

use super::Page;
use crate::old::shell::words::count;
use crate::old::shell::{Shell, daily};

impl Page {
    pub(super) fn new_game(&mut self, shell: &mut Shell, start: Start, mode: Mode) {
        shell.keep_time();
        // A link's game is not saved until the player moves in it.
        let save =
            Save { round: self.round.to_text(), place: self.round.place(), ..shell.sitting.save.clone() };
        // A second slip must not lose the way back from the first.
        let has_jumps = |save: &Save| save.stage != Stage::Fresh || save.place > 0;
        let loses_nothing = self.replaced.as_ref().is_none_or(|older| !has_jumps(older));
        if has_jumps(&save) || loses_nothing && *self.round.setup() != start {
            self.replaced = Some(save);
        }
        shell.begin(mode);
        self.start(shell, start);
    }

    pub(super) fn start(&mut self, shell: &mut Shell, start: Start) {
        let round = Round::new(start);
        shell.keep_unmoved(&round);
        self.present(shell, round);
        let way_back = if self.replaced.is_some() { " Undo brings the last one back." } else { "" };
        self.say(shell, &format!("A new game, with {}.{way_back}", count(start.pegs().count(), "peg")));
    }

    /// Shows another game.
    pub(super) fn present(&mut self, shell: &mut Shell, round: Round<HiQ>) {
        let before = self.round.game().pegs();
        (self.round, self.demo, self.picker) = (round, None, None);
        self.panel.introduce(shell, *self.round.setup());
        self.follow_round(shell);
        let ms = self.board.rearrange(before, self.round.game().pegs());
        self.settle_after(ms);
    }
}

pub(super) fn grade(number: u8) -> Grade {
    Grade::ALL[usize::from(number.clamp(1, 3)) - 1]
}

pub(super) fn puzzle(seed: u64, number: u8) -> Start {
    Start::puzzle(seed, grade(number))
}

/// Easy on Monday and Tuesday, hard at the weekend.
pub(super) fn grade_of_day(date: Date) -> u8 {
    [1, 1, 2, 2, 2, 3, 3][daily::weekday(date)]
}
