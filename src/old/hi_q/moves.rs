//! Jumps, and going back and forth through them.

use parlour_core::hi_q::Jump;

use super::Page;
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::shell::words::listed;

impl Page {
    pub(super) fn jump(&mut self, shell: &mut Shell, jump: Jump, dragged: Option<(f64, f64)>) {
        let stranded_before = self.stranded;
        if self.round.play(jump).is_err() {
            return;
        }
        shell.keep(&self.round);
        shell.play(Sound::Jump);
        let news = self.record_finish(shell);
        self.follow_round(shell);
        let ms = self.board.jump(jump, dragged);
        self.settle_after(ms);
        let mut text = format!("{} jumped over {} to {}. ", jump.from(), jump.over(), jump.to());
        let newly = self.stranded.iter().filter(|&hole| !stranded_before.contains(hole));
        let newly: Vec<String> = newly.map(|hole| hole.to_string()).collect();
        match news {
            Some(news) => text += &news,
            None if newly.is_empty() => text += &self.pegs_left(),
            None => text += &format!("{} Now stranded: {}.", self.pegs_left(), listed(&newly, "and")),
        }
        shell.announce(&text);
    }

    pub(super) fn undo(&mut self, shell: &mut Shell) {
        self.demo = None;
        if let Some(jump) = self.round.undo() {
            self.take_back(shell);
            let ms = self.board.unjump(jump);
            self.settle_after(ms);
            shell.announce(&format!("Undid {} to {}. {}", jump.from(), jump.to(), self.pegs_left()));
        } else if let Some(save) = self.replaced.take()
            && let Ok(round) = save.replay()
        {
            shell.return_to(save);
            self.present(shell, round);
            self.say(shell, &format!("The last game is back. {}", self.pegs_left()));
        } else {
            self.put_down(shell);
        }
    }

    pub(super) fn redo(&mut self, shell: &mut Shell) {
        self.demo = None;
        match self.round.history().get(self.round.place()) {
            Some(&jump) => self.jump(shell, jump, None),
            None => self.put_down(shell),
        }
    }

    pub(super) fn go_to(&mut self, shell: &mut Shell, place: usize) {
        let before = self.round.game().pegs();
        self.demo = None;
        self.round.go_to(place);
        self.take_back(shell);
        let ms = self.board.rearrange(before, self.round.game().pegs());
        self.settle_after(ms);
        self.say(shell, &format!("Back before jump {}. {}", place + 1, self.pegs_left()));
    }

    fn take_back(&mut self, shell: &mut Shell) {
        shell.sitting.save.assisted = true;
        shell.keep(&self.round);
        shell.play(Sound::TakeBack);
        self.follow_round(shell);
    }
}
