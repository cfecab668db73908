//! The game on the board: its jumps, and all that is said and shown of them.

use parlour_core::Game;
use parlour_core::hi_q::count_moves;
use parlour_records::{Day, GameId};

use super::motion::BoardMotion;
use super::results::is_own_work;
use super::stranded::StrandedPegs;
use super::{Effect, Ending, Geometry, HiQ, Holes, Jump, Kind, Offset, Outcome};
use crate::session::{AnySession, Placing, Session, Standing};
use crate::sound::Sound;
use crate::{Celebration, Context, Text, text};

/// A perfect finish from at least this many pegs, those of the triangle, gets the greatest celebration.
const PEGS_OF_A_FULL_GAME: u32 = 14;

pub struct PegGame {
    session: Session<HiQ>,
    kind: Kind,
    geometry: Geometry,
    stranded: StrandedPegs,
    hint: Option<Jump>,
    status: Option<Text>,
    motion: BoardMotion,
}

impl PegGame {
    pub(super) fn new(mut session: Session<HiQ>) -> Self {
        session.run_clock(session.is_underway());
        let start = *session.round().setup();
        Self {
            kind: Kind::of(session.mode(), start),
            geometry: Geometry::of(start.layout()),
            stranded: StrandedPegs::of(session.round()),
            session,
            hint: None,
            status: None,
            motion: BoardMotion::default(),
        }
    }

    pub fn session(&self) -> &Session<HiQ> {
        &self.session
    }

    pub(super) fn session_mut(&mut self) -> &mut Session<HiQ> {
        &mut self.session
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn start(&self) -> HiQ {
        *self.session.round().setup()
    }

    pub fn pegs(&self) -> Holes {
        self.session.game().pegs()
    }

    pub fn stranded(&self) -> Holes {
        self.stranded.holes()
    }

    pub fn hint(&self) -> Option<Jump> {
        self.hint
    }

    /// The line under the controls.
    pub fn status(&self) -> Option<&Text> {
        self.status.as_ref()
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_moving()
    }

    pub fn jump_count(&self) -> usize {
        self.session.round().place()
    }

    /// A chain of jumps by one peg is one move.
    pub fn move_count(&self) -> usize {
        count_moves(self.session.round().played())
    }

    /// Whether its result would enter a top 10, a board's record, the course or a streak.
    pub(super) fn counts(&self) -> bool {
        let is_recorded = !matches!(self.kind, Kind::Puzzle(_) | Kind::Own);
        self.session.standing() == Standing::Today || is_recorded && is_own_work(&self.session)
    }

    /// Whether the result has "Try again". After a named start or a full board "New game" does the same,
    /// so there it shows only if the coach has played.
    pub fn offers_another_try(&self) -> bool {
        let is_failed = matches!(self.session.game().outcome(), Some(Outcome::Left(_)));
        self.session.was_shown() || is_failed && !matches!(self.kind, Kind::Classic(_) | Kind::FullBoard(_))
    }

    /// What the game is called beside the page's title. The standard game needs no name.
    pub fn title(&self, cx: &Context) -> Option<Text> {
        if self.is_todays(cx) { Some(text::peg_todays_puzzle()) } else { self.kind.title(self.start()) }
    }

    /// Whether and how the game counts, where its title does not say.
    pub fn standing_label(&self, cx: &Context) -> Option<Text> {
        let is_for_record = matches!(self.kind, Kind::FullBoard(_)) && self.counts();
        if is_for_record || self.session.standing() == Standing::Today && self.is_todays(cx) {
            self.session.is_assisted().then(text::standing_assisted)
        } else {
            self.session.standing_label(cx)
        }
    }

    fn is_todays(&self, cx: &Context) -> bool {
        self.session.day().is_some_and(|day| Some(day) == cx.today())
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.session.round())
    }

    pub(super) fn jump(&mut self, cx: &mut Context, jump: Jump, dragged: Option<Offset>) {
        let stranded_before = self.stranded();
        if self.session.play(cx, jump).is_err() {
            return;
        }
        cx.sound(Sound::Jump);
        cx.sound(Sound::RollToRim);
        self.show_change(cx, Effect::Jump { jump, dragged });
        let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| hole.to_string());
        let mut news = vec![text::PegJumped { from, over, to }.text()];
        if let Some(ending) = self.ending() {
            if ending.is_perfect {
                self.motion.end_in(self.celebration());
            }
            cx.sound(match (ending.is_perfect, self.celebration()) {
                (true, Celebration::Perfect) => Sound::Perfect,
                (true, _) => Sound::Win,
                (false, _) => Sound::GameOver,
            });
            news.extend([ending.heading, ending.summary]);
            news.extend(self.session.placing().map(Placing::text));
        } else {
            news.push(self.pegs_left());
            news.extend(self.stranded.after_jump(stranded_before));
        }
        cx.say(text::sentences(news));
    }

    /// The reward for a perfect finish is in proportion to the feat.
    fn celebration(&self) -> Celebration {
        match self.start().pegs().count() {
            _ if self.session.was_shown() => Celebration::Small,
            PEGS_OF_A_FULL_GAME.. => Celebration::Perfect,
            _ if matches!(self.kind, Kind::Course(_)) => Celebration::Small,
            _ => Celebration::Win,
        }
    }

    /// Takes the pegs that the solver has proven stranded, on a board where the page does not find them itself.
    pub(super) fn mark_stranded(&mut self, cx: &mut Context, stranded: Holes) {
        self.stranded.take_proof(cx, self.session.round(), stranded);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(&jump) = self.session.round().played().last() else { return };
        self.session.go_to(cx, self.jump_count() - 1);
        cx.sound(Sound::TakeBack);
        self.show_change(cx, Effect::Unjump(jump));
        let undid = text::PegUndid { from: jump.from().to_string(), to: jump.to().to_string() }.text();
        cx.say(text::sentences([undid, self.pegs_left()]));
    }

    pub(super) fn go_to(&mut self, cx: &mut Context, jump_count: usize) {
        let before = self.pegs();
        self.session.go_to(cx, jump_count);
        cx.sound(Sound::TakeBack);
        self.rearrange_from(cx, before);
        self.tell(cx, text::sentences([text::peg_back_before(jump_count + 1), self.pegs_left()]));
    }

    pub(super) fn show_hint(&mut self, cx: &mut Context, jump: Jump) {
        self.hint = Some(jump);
        self.tell(cx, text::PegHint { from: jump.from().to_string(), to: jump.to().to_string() }.text());
    }

    /// An explanation counts as help. A game that has ended keeps its result, but a day remembers for the next try.
    pub(super) fn note_explanation(&mut self, cx: &mut Context) {
        if !self.session.is_over() {
            return self.session.mark_assisted(cx);
        }
        if let Some(date) = self.session.day() {
            cx.store.add_progress(Day::new(GameId::HiQ, date).helped());
        }
        // The explanation's address needs a stored game to name.
        if !self.session.shown().is_stored {
            self.session.save(cx);
        }
    }

    /// Writes on the status line, and tells screen readers.
    pub(super) fn tell(&mut self, cx: &mut Context, text: Text) {
        self.status = Some(text.clone());
        cx.say(text);
    }

    pub(super) fn pegs_left(&self) -> Text {
        text::peg_count_left(self.pegs().count())
    }

    pub(super) fn rearrange_from(&mut self, cx: &mut Context, before: Holes) {
        self.show_change(cx, Effect::Rearrange { before });
        if before == self.pegs() {
            self.motion.stop();
        }
    }

    fn show_change(&mut self, cx: &mut Context, animation: Effect) {
        self.stranded.follow(self.session.round());
        (self.hint, self.status) = (None, None);
        self.motion.start(cx);
        cx.effect(animation);
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        self.motion.wake(cx, self.pegs());
    }
}
