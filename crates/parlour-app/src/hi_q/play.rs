//! Keeps the game, the peg in hand, the coach and the demonstration in step.

use super::coach::Need;
use super::selection::{Command, can_jump, jump_between};
use super::{Assistance, Coach, Demonstration, HiQ, Hole, HoleMarks, Jump, Offset, PegGame, Selection};
use crate::input::Input;
use crate::session::Session;
use crate::{Context, Event, text};

pub struct Play {
    game: PegGame,
    selection: Selection,
    coach: Coach,
    /// What the player has asked for, until the coach has the answer.
    awaited: Option<Assistance>,
    demonstration: Demonstration,
    /// Whether the last jump's cost is still to be announced, once it is proven.
    may_announce_loss: bool,
    /// Counts the times that the result has appeared or gone. Each moves the controls, so it changes [`Self::screen`].
    result_changes: u32,
}

impl Play {
    pub(super) fn new(session: Session<HiQ>) -> Self {
        let game = PegGame::new(session);
        Self {
            selection: Selection::new(game.geometry()),
            game,
            coach: Coach::new(),
            awaited: None,
            demonstration: Demonstration::Off,
            may_announce_loss: false,
            result_changes: 0,
        }
    }

    pub fn game(&self) -> &PegGame {
        &self.game
    }

    pub(super) fn game_mut(&mut self) -> &mut PegGame {
        &mut self.game
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn demonstration(&self) -> Demonstration {
        self.demonstration
    }

    /// A name that changes whenever the controls move, so that a double press cannot hit another.
    pub(super) fn screen(&self) -> String {
        format!("{} {}", self.result_changes, self.demonstration.is_playing())
    }

    pub fn marks(&self, hole: Hole) -> HoleMarks {
        let (position, held) = (self.game.session().game(), self.selection.held());
        HoleMarks {
            is_stranded: self.game.stranded().contains(hole),
            can_jump: can_jump(position, hole),
            is_held: held == Some(hole),
            is_target: held.is_some_and(|held| jump_between(position, held, hole).is_some()),
            is_hinted: self.game.hint().is_some_and(|jump| jump.from() == hole || jump.to() == hole),
            ..HoleMarks::in_position(position, hole)
        }
    }

    pub fn can_ask(&self, cx: &Context, assistance: Assistance) -> bool {
        self.coach.is_available()
            && self.game.kind().allows_help()
            && match assistance {
                Assistance::Hint | Assistance::Show => !self.game.session().is_over(),
                Assistance::Step => self.demonstration != Demonstration::Off,
                // With the coach off, a button that came and went would give its verdict away.
                Assistance::Rewind => {
                    self.game.jump_count() > 0
                        && (!cx.settings().coach || self.coach.findings().has_slipped())
                }
            }
    }

    /// Puts another game on the board.
    pub(super) fn present(&mut self, cx: &mut Context, session: Session<HiQ>) {
        let before = std::mem::replace(&mut self.game, PegGame::new(session)).pegs();
        self.selection.move_to(self.game.geometry());
        self.game.rearrange_from(cx, before);
        self.take_over(cx);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if self.game.jump_count() == 0 {
            return self.selection.put_down(cx);
        }
        self.game.undo(cx);
        self.take_over(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        match self.game.undone_jump() {
            Some(jump) => self.jump(cx, jump, None),
            None => self.selection.put_down(cx),
        }
    }

    pub(super) fn go_to(&mut self, cx: &mut Context, jump_count: usize) {
        if jump_count < self.game.session().round().history().len() {
            self.result_changes += u32::from(self.game.session().is_over());
            self.game.go_to(cx, jump_count);
            self.take_over(cx);
        }
    }

    fn jump(&mut self, cx: &mut Context, jump: Jump, dragged: Option<Offset>) {
        self.game.jump(cx, jump, dragged);
        self.take_over(cx);
        self.may_announce_loss = !self.game.session().is_over();
    }

    /// Follows a change that the player made, which ends any demonstration.
    fn take_over(&mut self, cx: &mut Context) {
        self.demonstration = Demonstration::Off;
        self.follow_position(cx);
    }

    fn follow_position(&mut self, cx: &mut Context) {
        (self.awaited, self.may_announce_loss) = (None, false);
        self.selection.clear(cx);
        self.coach.follow(cx, &self.game);
        if self.game.session().is_over() {
            self.demonstration = Demonstration::Off;
            self.result_changes += 1;
        }
    }

    /// Gives the assistance as soon as the coach can.
    pub(super) fn ask(&mut self, cx: &Context, assistance: Assistance) {
        if self.can_ask(cx, assistance) {
            self.awaited = Some(assistance);
            self.demonstration = match assistance {
                Assistance::Show => Demonstration::Playing { next_jump: None },
                Assistance::Step => Demonstration::Paused,
                Assistance::Hint | Assistance::Rewind => Demonstration::Off,
            };
        }
    }

    pub(super) fn pause_demonstration(&mut self) {
        if self.demonstration != Demonstration::Off {
            (self.demonstration, self.awaited) = (Demonstration::Paused, None);
        }
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        self.coach.handle(cx, event);
        match *event {
            Event::Board(input) => self.read_input(cx, input),
            Event::Wake => {
                self.game.wake(cx);
                if self.demonstration.take_due(cx) {
                    self.awaited = Some(Assistance::Show);
                }
            }
            Event::Pause => self.pause_demonstration(),
            _ => {}
        }
    }

    fn read_input(&mut self, cx: &mut Context, input: Input) {
        let held_before = self.selection.held();
        match self.selection.read(cx, input, self.game.session().game()) {
            Some(Command::Jump { jump, dragged }) => self.jump(cx, jump, dragged),
            Some(Command::Undo) => self.undo(cx),
            Some(Command::Redo) => self.redo(cx),
            Some(Command::Hint) => self.ask(cx, Assistance::Hint),
            Some(Command::Escape) => {
                self.pause_demonstration();
                self.selection.put_down(cx);
            }
            None if self.selection.held().is_some_and(|held| Some(held) != held_before) => {
                self.pause_demonstration();
                self.demonstration = Demonstration::Off;
            }
            None => {}
        }
    }

    /// Acts on what the coach now knows, and sets it to work on what it does not. It follows every message.
    pub(super) fn consult_coach(&mut self, cx: &mut Context) {
        if !self.coach.is_available() {
            (self.demonstration, self.awaited) = (Demonstration::Off, None);
        }
        // The coach's line is quiet for screen readers: they hear it only when it changes for the worse.
        if self.may_announce_loss
            && cx.settings().coach
            && let Some(loss) = self.coach.loss()
        {
            self.may_announce_loss = false;
            cx.say(loss);
        }
        self.grant_request(cx);
        self.game.mark_stranded(cx, self.coach.findings().stranded());
        self.coach.remember(cx, &self.game);
        let need = match (self.awaited.is_some() || self.demonstration.is_playing(), cx.settings().coach) {
            (true, _) => Need::FirstAnswers,
            (false, true) => Need::Proof,
            (false, false) => Need::StrandedPegs,
        };
        self.coach.think(cx, need, self.selection.held());
    }

    /// Stops the demonstration and any wait for help, while another screen is in the game's place.
    pub(super) fn stand_by(&mut self, cx: &mut Context, edited: Option<HiQ>) {
        self.pause_demonstration();
        self.awaited = None;
        self.selection.clear(cx);
        self.coach.think_about(cx, edited);
    }

    fn grant_request(&mut self, cx: &mut Context) {
        let Some(assistance) = self.awaited else { return };
        match (assistance, self.coach.findings().best_jump(), self.coach.findings().last_winning()) {
            (Assistance::Hint, Some(jump), _) => {
                self.awaited = None;
                self.game.show_hint(cx, jump);
                self.selection.point_at(jump.from());
            }
            (Assistance::Show | Assistance::Step, Some(jump), _) => {
                self.game.show_jump(cx, jump);
                self.follow_position(cx);
                self.demonstration.wait_for_next(cx);
            }
            (Assistance::Rewind, _, Some(winning)) if winning < self.game.jump_count() => {
                self.go_to(cx, winning)
            }
            (Assistance::Rewind, _, Some(_)) => {
                self.awaited = None;
                self.game.tell(cx, text::peg_still_winning());
            }
            _ => {}
        }
    }
}
