//! The help that a player can ask for: a hint, a way back, and a demonstration.

use gloo_timers::callback::Timeout;

use super::board::spot_of;
use super::{Message, Page};
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::shell::words::count;
use crate::old::solver;

const DEMO_STEP_MS: u32 = 750;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Rewind,
    /// Plays the best jump, and goes on.
    Show,
    /// Plays the best jump, and waits.
    Step,
}

pub enum Demo {
    Playing(#[expect(dead_code, reason = "a guard")] Option<Timeout>),
    Paused,
}

impl Page {
    /// Grants a wish now, or as soon as the coach can.
    pub(super) fn wish(&mut self, shell: &mut Shell, wish: Wish) {
        if self.coach.is_available() && (wish == Wish::Rewind || !self.is_over()) {
            self.demo = match wish {
                Wish::Show => Some(Demo::Playing(None)),
                Wish::Step => Some(Demo::Paused),
                Wish::Hint | Wish::Rewind => None,
            };
            self.wish = Some(wish);
            self.grant(shell);
            self.draw(shell);
        }
    }

    pub(super) fn pause_demo(&mut self, shell: &mut Shell) {
        if self.demo.is_some() {
            (self.demo, self.wish) = (Some(Demo::Paused), None);
            self.draw(shell);
        }
    }

    pub(super) fn hear(&mut self, shell: &mut Shell, signal: solver::Signal) {
        let place = self.round.place();
        if self.coach.hear(shell, signal) == Some(place) && shell.settings.coach && !self.is_over() {
            self.announce_loss(shell);
        }
        if !self.coach.is_available() {
            (self.demo, self.wish) = (None, None);
        }
        self.grant(shell);
        self.draw(shell);
    }

    /// The coach's line is quiet for screen readers too: they hear it only when it changes for the worse.
    fn announce_loss(&self, shell: &Shell) {
        let place = self.round.place();
        if let (Some(cost), Some(now)) = (self.coach.cost(place.wrapping_sub(1)), self.coach.at(place)) {
            shell.announce(&format!(
                "That jump {cost}. The best finish is now {}.",
                count(now.fewest(), "peg")
            ));
        }
    }

    fn grant(&mut self, shell: &mut Shell) {
        let place = self.round.place();
        let best = self.coach.at(place).and_then(|advice| advice.hint());
        match (self.wish, best, self.coach.last_winning(place)) {
            (Some(Wish::Hint), Some(jump), _) => {
                (self.wish, self.hint) = (None, Some(jump));
                shell.sitting.save.assisted = true;
                shell.keep_unmoved(&self.round);
                shell.play(Sound::Hint);
                self.board.grid.set_cursor(spot_of(jump.from()));
                self.say(shell, &format!("Hint: jump from {} to {}.", jump.from(), jump.to()));
            }
            (Some(wish @ (Wish::Show | Wish::Step)), Some(jump), _) => {
                let save = &mut shell.sitting.save;
                let counted = save.ranked || save.day.is_some();
                (save.ranked, save.assisted, save.day) = (false, true, None);
                if counted {
                    self.panel.introduce(shell, *self.round.setup());
                }
                let next = || self.post.after(DEMO_STEP_MS, Message::Wish(Wish::Show));
                self.demo = Some(if wish == Wish::Show { Demo::Playing(Some(next())) } else { Demo::Paused });
                self.jump(shell, jump, None);
                if self.is_over() {
                    self.demo = None;
                }
            }
            (Some(Wish::Rewind), _, Some(winning)) if winning < place => self.go_to(shell, winning),
            (Some(Wish::Rewind), _, Some(_)) => {
                self.wish = None;
                self.say(shell, "This position is still a winning one.");
            }
            _ => {}
        }
    }
}
