//! Keeps the game, the peg in hand, the coach and the demonstration in step.

use super::coach::Need;
use super::puzzles::PuzzleRecipe;
use super::selection::{Command, can_jump, jump_between};
use super::{Coach, HiQ, Hole, HoleMarks, Jump, PegGame, Selection, Subject};
use crate::coaching::{Assistance, Coached, Coaching};
use crate::input::Input;
use crate::session::Session;
use crate::{Context, Event, Text};

pub struct Play {
    game: PegGame,
    selection: Selection,
    coach: Coach,
    coaching: Coaching,
    /// The next jump of the course's package, which comes before any shorter line.
    taught_jump: Option<Jump>,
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
            coaching: Coaching::default(),
            taught_jump: None,
            result_changes: 0,
        }
    }

    pub fn game(&self) -> &PegGame {
        &self.game
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// A name that changes whenever the controls move, so that a double press cannot hit another.
    pub(super) fn screen(&self) -> String {
        format!("{} {}", self.result_changes, self.demonstration().is_playing())
    }

    pub(crate) fn marks(&self, hole: Hole) -> HoleMarks {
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

    /// Puts another game on the board.
    pub(super) fn present(&mut self, cx: &mut Context, session: Session<HiQ>) {
        let before = std::mem::replace(&mut self.game, PegGame::new(session)).pegs();
        self.selection.move_to(self.game.geometry());
        self.game.rearrange_from(cx, before);
        self.take_over(cx);
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        self.coach.handle(cx, event);
        self.coaching.handle(cx, event);
        match *event {
            Event::Board(input) => self.read_input(cx, input),
            Event::Wake => self.game.wake(cx),
            _ => {}
        }
    }

    fn read_input(&mut self, cx: &mut Context, input: Input) {
        let held_before = self.selection.held();
        match self.selection.read(cx, input, self.game.session().game()) {
            Some(Command::Jump { jump, dragged }) => {
                self.game.jump(cx, jump, dragged);
                self.follow_own_move(cx);
            }
            Some(Command::Undo) if self.can_undo() => self.undo(cx),
            Some(Command::Redo) if self.undone_move().is_some() => self.redo(cx),
            Some(Command::Undo | Command::Redo) => self.selection.put_down(cx),
            Some(Command::Hint) => self.ask(cx, Assistance::Hint),
            Some(Command::Escape) => {
                self.coaching.pause_demonstration();
                self.selection.put_down(cx);
            }
            None if self.selection.held().is_some_and(|held| Some(held) != held_before) => {
                self.coaching.end_demonstration();
            }
            None => {}
        }
    }

    /// Acts on what the coach now knows, and sets it to work on what it does not. The page calls this after
    /// every message.
    pub(super) fn consult_coach(
        &mut self,
        cx: &mut Context,
        taught_jump: Option<Jump>,
        puzzles: &[PuzzleRecipe],
    ) {
        self.taught_jump = taught_jump;
        self.act_on_findings(cx);
        self.game.mark_stranded(cx, self.coach.findings().stranded());
        self.coach.remember(cx, &self.game);
        self.game.session_mut().add_slips_taken_back(cx, self.coach.new_slips_taken_back());
        let need = match (self.coaching.is_waiting(), cx.settings().coach) {
            (true, _) => Need::FirstAnswers,
            (false, true) => Need::Proof,
            (false, false) => Need::StrandedPegs,
        };
        self.coach.think(cx, need, self.selection.held(), puzzles);
    }

    /// Whether "Why?" is on offer. With the verdict switched off, a button that came and went would give the
    /// verdict away.
    pub fn can_ask_why(&self, cx: &Context) -> bool {
        self.may_see(Subject::Why)
            && (cx.settings().coach || self.session().is_over())
            && self.coach.can_say_why()
    }

    /// The course's last puzzle has no help until it has ended.
    pub fn may_see(&self, subject: Subject) -> bool {
        !subject.is_help() || self.game.kind().allows_help() || self.session().is_over()
    }

    pub(super) fn load_solutions(&mut self, cx: &mut Context) {
        self.coach.load_solutions(cx);
    }

    pub(super) fn note_explanation(&mut self, cx: &mut Context) {
        self.game.note_explanation(cx);
    }

    /// Sets the coach to work for a walkthrough, which has taken the game's place.
    pub(super) fn research(&mut self, cx: &mut Context, subject: Subject) {
        self.stand_by(cx);
        let need = match subject {
            Subject::Why => Need::Reasons,
            Subject::Shortest => Need::FirstAnswers,
            Subject::Introduction | Subject::Plan => Need::StrandedPegs,
        };
        self.coach.think(cx, need, None, &[]);
    }

    /// Sets the coach to work on the editor's position, if there is one, in place of the game.
    pub(super) fn judge_setup(&mut self, cx: &mut Context, edited: Option<HiQ>) {
        self.stand_by(cx);
        self.coach.think_about(cx, edited);
    }

    pub(super) fn make_puzzle(&mut self, cx: &mut Context, recipe: PuzzleRecipe) {
        self.stand_by(cx);
        self.coach.make_puzzle(cx, recipe);
    }

    /// Stops the demonstration and any wait for help, while another screen is in the game's place.
    fn stand_by(&mut self, cx: &mut Context) {
        self.coaching.stand_by();
        self.selection.clear(cx);
    }
}

impl Coached for Play {
    type Rules = HiQ;

    fn session(&self) -> &Session<HiQ> {
        self.game.session()
    }

    fn session_mut(&mut self) -> &mut Session<HiQ> {
        self.game.session_mut()
    }

    fn coaching(&self) -> &Coaching {
        &self.coaching
    }

    fn coaching_mut(&mut self) -> &mut Coaching {
        &mut self.coaching
    }

    fn has_coach(&self) -> bool {
        self.coach.is_available() && self.game.kind().allows_help()
    }

    fn best_move(&self) -> Option<Jump> {
        self.taught_jump.or_else(|| self.coach.best_jump())
    }

    fn has_slipped(&self) -> bool {
        self.coach.findings().has_slipped()
    }

    fn last_winning(&self) -> Option<usize> {
        self.coach.findings().last_winning()
    }

    fn loss(&self) -> Option<Text> {
        self.coach.loss()
    }

    fn make_move(&mut self, cx: &mut Context, jump: Jump) {
        self.game.jump(cx, jump, None);
    }

    fn take_back(&mut self, cx: &mut Context) {
        self.game.undo(cx);
    }

    fn return_to(&mut self, cx: &mut Context, jump_count: usize) {
        self.result_changes += u32::from(self.game.session().is_over());
        self.game.go_to(cx, jump_count);
    }

    fn show_hint(&mut self, cx: &mut Context, jump: Jump) {
        self.game.show_hint(cx, jump);
        self.selection.point_at(jump.from());
    }

    fn tell(&mut self, cx: &mut Context, words: Text) {
        self.game.tell(cx, words);
    }

    fn follow_position(&mut self, cx: &mut Context) {
        self.taught_jump = None;
        self.selection.clear(cx);
        self.coach.follow(cx, &self.game);
        self.result_changes += u32::from(self.game.session().is_over());
    }
}
