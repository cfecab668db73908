//! A puzzle on the board: the one Match-3 controller, with the coach beside it.

mod coach;

use parlour_core::gem_puzzle::{GemPuzzle, Swap};
use parlour_records::GemPuzzleName;

use super::findings::{Finding, Findings};
use super::{PuzzleFigures, PuzzleMarks, PuzzleSession, attempt, words};
use crate::analysis::Analyst;
use crate::coaching::{Assistance, CoachLine, Coached, Coaching, Demonstration};
use crate::input::{Cursor, Input, Key};
use crate::match_three::solver::{MatchThreeSolver, Question};
use crate::match_three::steps::{spot_of, swap_of};
use crate::match_three::{Board, Play, Rules, Selection};
use crate::{Context, Effect, Event, Text, text};

pub struct PuzzlePlay {
    play: Play<GemPuzzle>,
    coaching: Coaching,
    findings: Findings,
    has_worker: bool,
    hint: Option<Swap>,
    status: Option<Text>,
    /// Whether it was the only numbered puzzle without a tick when it came on the board.
    is_last_uncleared: bool,
    /// Whether it was finished after the last message, so that its result is announced only once.
    was_finished: bool,
}

/// What it shows.
impl PuzzlePlay {
    /// Which puzzle it is, unless it came from a link.
    pub fn name(&self) -> Option<GemPuzzleName> {
        attempt::name_and_par(self.session()).map(|(name, _)| name)
    }

    /// A link's puzzle has none until the solver has found it, and never if it cannot be cleared.
    pub fn par(&self) -> Option<u32> {
        match (attempt::name_and_par(self.session()), self.findings.at_start()) {
            (Some((_, par)), _) | (_, Some(Finding::Clearable(par, _))) => Some(par),
            _ => None,
        }
    }

    pub fn figures(&self) -> PuzzleFigures {
        self.play.figures()
    }

    pub fn selection(&self) -> &Selection {
        self.play.selection()
    }

    pub fn is_busy(&self) -> bool {
        self.play.is_busy()
    }

    /// The board as it shows at this moment.
    pub(crate) fn board(&self) -> Board {
        self.play.board()
    }

    /// The board as it will come to rest. Once it has, any hint and any stranded gems are marked on it.
    pub fn settled_board(&self) -> Board {
        let mut board = self.play.settled_board();
        if !self.is_busy() {
            // "Show me" points out each swap before it makes it.
            let is_showing = self.demonstration() != Demonstration::Off && self.session().was_shown();
            let pointed_out = self.hint.or(self.best_move().filter(|_| is_showing));
            board.hint = pointed_out.map(|swap| swap_of((swap.from, swap.to)));
            let stranded = self.session().game().stranded();
            board.lit = stranded.iter().flat_map(|gems| &gems.places).map(|&place| spot_of(place)).collect();
            for spot in board.lit.clone() {
                board.square_mut(spot).into_iter().for_each(|square| square.is_stranded = true);
            }
        }
        board
    }

    /// The verdict, if it shows. That a puzzle was never possible is told even with the verdict switched off.
    pub fn verdict(&self, cx: &Context) -> Option<CoachLine> {
        let PuzzleFigures { swaps, judged } = self.figures();
        let played = swaps - usize::from(judged != *self.session().game());
        match self.findings.of(&judged) {
            _ if self.is_impossible() => Some(words::impossible()),
            _ if !cx.settings().coach || self.is_finished() => None,
            _ if !self.has_worker => Some(CoachLine::unavailable()),
            Some(finding) => Some(words::verdict(finding, played as u32, self.par())),
            None => Some(CoachLine::thinking()),
        }
    }

    /// The line under the controls: why a swap was refused, what the coach said, or why gems are lit.
    pub fn remark(&self) -> Option<Text> {
        let stranded = self.figures().judged.stranded();
        let why_lit = (!stranded.is_empty()).then(|| words::stranded(&stranded));
        self.play.remark().or_else(|| self.status.clone()).or(why_lit)
    }

    /// The label that says that the try can earn no star, or nothing at all. It gives way to any remark but a
    /// hint, as a phone has no room for both.
    pub fn standing_label(&self) -> Option<Text> {
        let session = self.session();
        if self.hint.is_none() && self.remark().is_some() {
            None
        } else if session.was_shown() {
            Some(text::gems_standing_shown())
        } else {
            session.is_assisted().then(text::gems_standing_helped)
        }
    }

    /// Whether there is anything for "Restart" to forget.
    pub fn can_try_again(&self) -> bool {
        self.can_undo() || self.session().is_assisted()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.play.is_finished()
    }

    pub(super) fn is_last_uncleared(&self) -> bool {
        self.is_last_uncleared
    }

    fn is_impossible(&self) -> bool {
        self.findings.at_start() == Some(Finding::Lost)
    }
}

/// What happens to it.
impl PuzzlePlay {
    /// Deals a puzzle that the player has just chosen.
    pub(super) fn start(cx: &mut Context, session: PuzzleSession) -> Self {
        let play = Play::start(cx, session);
        Self::new(cx, play)
    }

    /// Shows a stored or linked puzzle as it stands.
    pub(super) fn resume(cx: &mut Context, session: PuzzleSession) -> Self {
        let play = Play::resume(cx, session, Vec::new());
        Self::new(cx, play)
    }

    fn new(cx: &mut Context, play: Play<GemPuzzle>) -> Self {
        let (mut findings, marks) = (Findings::default(), PuzzleMarks::read(cx));
        findings.follow(play.session.round());
        let is_last_uncleared = match attempt::name_and_par(&play.session) {
            Some((GemPuzzleName::Number(number), _)) => marks.next_uncleared(number) == Some(number),
            _ => false,
        };
        Self {
            was_finished: play.is_finished(),
            play,
            coaching: Coaching::default(),
            findings,
            has_worker: true,
            hint: None,
            status: None,
            is_last_uncleared,
        }
    }

    pub(super) fn try_again(&mut self, cx: &mut Context) {
        if self.session().game().gem_count() == 0 {
            let session = attempt::begin_again(cx, self.session());
            *self = Self::start(cx, session);
        } else if self.can_try_again() {
            self.play.session.start_over(cx, attempt::unranked());
            self.play.cut_to(cx, GemPuzzle::opening_steps(cx.pace(), &self.play.session));
            cx.effect(Effect::Focus(Cursor::GRID_ID));
            self.take_over(cx);
        }
    }

    /// Returns whether the last swap has only now been shown to its end.
    pub(super) fn take_just_finished(&mut self) -> bool {
        let is_finished = self.is_finished();
        !std::mem::replace(&mut self.was_finished, is_finished) && is_finished
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        self.coaching.handle(cx, event);
        match *event {
            Event::Board(Input::Key(Key::Undo)) => self.undo(cx),
            Event::Board(Input::Key(Key::Redo)) => self.redo(cx),
            Event::Board(Input::Key(Key::Character('h'))) => self.ask(cx, Assistance::Hint),
            Event::Board(Input::Key(Key::Escape)) => {
                self.play.deselect();
                self.coaching.pause_demonstration();
            }
            Event::Board(input) => self.run_controller(cx, |cx, play| play.handle_input(cx, input)),
            Event::Wake => self.run_controller(cx, |cx, play| play.wake(cx)),
            _ => {}
        }
    }

    /// Lets the controller act, and tells the coach what the player did through it.
    fn run_controller(&mut self, cx: &mut Context, act: impl FnOnce(&mut Context, &mut Play<GemPuzzle>)) {
        let (position, selected, was_busy) =
            (*self.session().game(), self.selection().selected(), self.is_busy());
        act(cx, &mut self.play);
        if *self.session().game() != position {
            self.follow_own_move(cx);
        } else if self.selection().selected().is_some_and(|now| Some(now) != selected) {
            self.coaching.end_demonstration();
        } else if was_busy && !self.is_busy() {
            self.coaching.leave_time_to_look(cx);
        }
    }

    /// Acts on the worker's answers, and returns the next question for it. The page calls this after every message.
    pub(super) fn consult(
        &mut self,
        cx: &mut Context,
        analyst: &Analyst<MatchThreeSolver>,
    ) -> Option<Question> {
        self.has_worker = analyst.is_available();
        self.findings.read_answers(analyst);
        self.act_on_findings(cx);
        // The coach may just have moved to another position.
        self.findings.read_answers(analyst);
        self.findings.next_question()
    }
}
