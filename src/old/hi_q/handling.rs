//! Picking pegs up and putting them down, by drag, by two presses or by keys.

use parlour_core::hi_q::{Hole, Jump};

use super::Page;
use super::board::{hole_at, spot_of};
use super::coaching::Wish;
use crate::old::board::gesture::Drag;
use crate::old::board::keys::Key;
use crate::old::board::{Gesture, Input};
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::shell::words::listed;

impl Page {
    pub(super) fn handle(&mut self, shell: &mut Shell, input: Input) {
        match input {
            Input::Gesture(gesture) => self.handle_gesture(shell, gesture),
            Input::Key(Key::Arrow(direction)) => self.board.grid.move_cursor(direction),
            Input::Key(Key::Activate) if !self.board.is_carrying() => {
                self.board.grid.focus();
                self.just_picked = false;
                if let Some(hole) = hole_at(self.board.grid.cursor()) {
                    self.choose(shell, hole);
                }
            }
            Input::Key(Key::Activate) => {}
            Input::Key(Key::Escape) => {
                self.pause_demo(shell);
                self.put_down(shell);
            }
            Input::Key(Key::Character(_)) => self.wish(shell, Wish::Hint),
            Input::Key(Key::Undo) => self.undo(shell),
            Input::Key(Key::Redo) => self.redo(shell),
        }
    }

    fn handle_gesture(&mut self, shell: &mut Shell, gesture: Gesture) {
        match gesture {
            Gesture::Hover(_) => {}
            Gesture::Press(spot) => {
                self.board.grid.set_cursor(spot);
                let fresh = hole_at(spot).filter(|&hole| self.can_jump(hole) && self.held != Some(hole));
                self.just_picked = fresh.is_some();
                if let Some(hole) = fresh {
                    self.pick_up(shell, hole);
                }
            }
            Gesture::Tap(spot, _) => {
                self.board.let_go();
                if let Some(hole) = hole_at(spot).filter(|_| !self.just_picked) {
                    self.choose(shell, hole);
                }
            }
            Gesture::Drag(drag) => {
                if let Some(held) = self.dragged(drag) {
                    self.board.carry(held, drag.offset, self.landing(drag).map(Jump::to));
                }
            }
            Gesture::Drop(drag) => match self.landing(drag) {
                Some(jump) => self.jump(shell, jump, Some(drag.offset)),
                None => self.put_down(shell),
            },
            Gesture::Cancel => self.put_down(shell),
        }
    }

    fn dragged(&self, drag: Drag) -> Option<Hole> {
        self.held.filter(|&held| spot_of(held) == drag.from)
    }

    fn landing(&self, drag: Drag) -> Option<Jump> {
        self.jump_between(self.dragged(drag)?, hole_at(drag.over?)?)
    }

    fn jump_between(&self, from: Hole, to: Hole) -> Option<Jump> {
        self.round.game().jumps_from(from).find(|jump| jump.to() == to)
    }

    fn can_jump(&self, hole: Hole) -> bool {
        self.round.game().jumps_from(hole).next().is_some()
    }

    fn choose(&mut self, shell: &mut Shell, hole: Hole) {
        if let Some(jump) = self.held.and_then(|held| self.jump_between(held, hole)) {
            self.jump(shell, jump, None);
        } else if self.held == Some(hole) {
            self.put_down(shell);
        } else if self.can_jump(hole) {
            self.pick_up(shell, hole);
        } else if self.round.game().pegs().contains(hole) {
            self.put_down(shell);
            self.board.refuse(hole);
            shell.announce(&format!("The peg at {hole} has no jump."));
        } else if let Some(held) = self.held {
            self.put_down(shell);
            shell.announce(&format!("The peg at {held} cannot land at {hole}."));
        } else {
            shell.announce("Pick a peg first.");
        }
    }

    fn pick_up(&mut self, shell: &mut Shell, hole: Hole) {
        self.held = Some(hole);
        if self.demo.take().is_some() {
            self.wish = None;
            self.draw(shell);
        }
        self.draw_board();
        shell.play(Sound::Select);
        let holes: Vec<String> =
            self.round.game().jumps_from(hole).map(|jump| jump.to().to_string()).collect();
        shell.announce(&format!("Picked {hole}. It can land at {}.", listed(&holes, "or")));
    }

    pub(super) fn put_down(&mut self, shell: &Shell) {
        self.board.let_go();
        if let Some(hole) = self.held.take() {
            self.draw_board();
            shell.announce(&format!("Put {hole} back."));
        }
    }
}
