//! The game on the board: its jumps, and all that is said and shown of them.

use parlour_core::Game;

use super::starts::is_named;
use super::{Effect, Geometry, HiQ, Jump, Offset, Outcome, Pegs, PuzzleGrade, Start};
use crate::session::{AnySession, Placing, Reason, Session, Standing};
use crate::sound::Sound;
use crate::{Context, Text, Timer, text};

pub struct PegGame {
    session: Session<HiQ>,
    stranded: Pegs,
    hint: Option<Jump>,
    status: Option<Text>,
    /// When the pegs come to rest.
    moving: Option<Timer>,
    /// Whether the pegs are moving into a perfect finish, as opposed to showing one again.
    will_celebrate: bool,
}

impl PegGame {
    pub(super) fn new(mut session: Session<HiQ>) -> Self {
        session.run_clock(session.is_underway());
        let stranded = stranded(session.game());
        Self { session, stranded, hint: None, status: None, moving: None, will_celebrate: false }
    }

    pub fn session(&self) -> &Session<HiQ> {
        &self.session
    }

    pub(super) fn session_mut(&mut self) -> &mut Session<HiQ> {
        &mut self.session
    }

    pub fn geometry(&self) -> Geometry {
        Geometry
    }

    pub fn start(&self) -> Start {
        *self.session.round().setup()
    }

    pub fn pegs(&self) -> Pegs {
        self.session.game().pegs()
    }

    pub fn stranded(&self) -> Pegs {
        self.stranded
    }

    pub fn hint(&self) -> Option<Jump> {
        self.hint
    }

    /// The line under the controls.
    pub fn status(&self) -> Option<&Text> {
        self.status.as_ref()
    }

    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    pub fn jump_count(&self) -> usize {
        self.session.round().place()
    }

    /// The jump that Redo would play.
    pub fn undone_jump(&self) -> Option<Jump> {
        self.session.round().history().get(self.jump_count()).copied()
    }

    pub(super) fn is_known_solvable(&self) -> bool {
        is_named(self.start()) || PuzzleGrade::of(self.session.mode()).is_some()
    }

    /// Whether its result would enter a top 10 or a streak.
    pub(super) fn counts(&self) -> bool {
        match self.session.standing() {
            Standing::Ranked | Standing::Assisted => is_named(self.start()),
            Standing::Today => true,
            Standing::Unranked(_) => false,
        }
    }

    fn was_shown(&self) -> bool {
        self.session.standing() == Standing::Unranked(Reason::Shown)
    }

    /// "New game" is the way to repeat a named start, unless the coach has taken the game over.
    pub fn offers_another_try(&self) -> bool {
        let is_failed = matches!(self.session.game().outcome(), Some(Outcome::Left(_)));
        self.was_shown() || is_failed && !is_named(self.start())
    }

    /// What the game is called beside the page's title. The standard game needs no name.
    pub fn title(&self, cx: &Context) -> Option<Text> {
        match (PuzzleGrade::of(self.session.mode()), self.start()) {
            _ if self.is_todays(cx) => Some(text::peg_todays_puzzle()),
            (Some(grade), _) => Some(grade.title()),
            (None, Start::Standard | Start::Custom(_)) => None,
            (None, named) => Some(text::peg_start_title(named.to_string())),
        }
    }

    /// Whether and how the game counts, where its title does not say.
    pub fn standing_label(&self, cx: &Context) -> Option<Text> {
        if self.session.standing() == Standing::Today && self.is_todays(cx) {
            self.session.is_assisted().then(text::standing_assisted)
        } else {
            self.session.standing_label(cx)
        }
    }

    fn is_todays(&self, cx: &Context) -> bool {
        self.session.day().is_some_and(|day| Some(day) == cx.today())
    }

    /// How the game ended.
    pub fn headline(&self) -> Option<Text> {
        self.session.game().outcome().map(|outcome| match outcome {
            Outcome::Perfect => text::peg_perfect(),
            Outcome::Left(pegs) => text::peg_no_jumps_left(pegs),
        })
    }

    pub(super) fn jump(&mut self, cx: &mut Context, jump: Jump, dragged: Option<Offset>) {
        let stranded_before = self.stranded;
        if self.session.play(cx, jump).is_err() {
            return;
        }
        cx.sound(Sound::Jump);
        self.show_change(cx, Effect::Jump { jump, dragged });
        let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| hole.to_string());
        let mut news = vec![text::peg_jumped(from, over, to)];
        if let Some(headline) = self.headline() {
            self.will_celebrate = self.session.game().outcome() == Some(Outcome::Perfect);
            cx.sound(if self.pegs().count() == 1 { Sound::Win } else { Sound::GameOver });
            news.push(headline);
            news.extend(self.session.placing().map(Placing::text));
        } else {
            news.push(self.pegs_left());
            let newly = self.stranded.iter().filter(|&hole| !stranded_before.contains(hole));
            let newly: Vec<Text> = newly.map(|hole| Text::of(hole.to_string())).collect();
            if !newly.is_empty() {
                news.push(text::peg_now_stranded(text::all_of(newly)));
            }
        }
        cx.say(text::sentences(news));
    }

    /// Plays a jump for the player, after which the game no longer counts.
    pub(super) fn show_jump(&mut self, cx: &mut Context, jump: Jump) {
        if !self.was_shown() {
            self.session.forfeit(cx, Reason::Shown);
        }
        self.jump(cx, jump, None);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(&jump) = self.session.round().played().last() else { return };
        self.session.go_to(cx, self.jump_count() - 1);
        cx.sound(Sound::TakeBack);
        self.show_change(cx, Effect::Unjump(jump));
        let undid = text::peg_undid(jump.from().to_string(), jump.to().to_string());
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
        self.session.mark_assisted(cx);
        cx.sound(Sound::Hint);
        self.tell(cx, text::peg_hint(jump.from().to_string(), jump.to().to_string()));
    }

    /// Writes on the status line, for eyes and ears.
    pub(super) fn tell(&mut self, cx: &mut Context, text: Text) {
        self.status = Some(text.clone());
        cx.say(text);
    }

    pub(super) fn pegs_left(&self) -> Text {
        text::peg_count_left(self.pegs().count())
    }

    pub(super) fn rearrange_from(&mut self, cx: &mut Context, before: Pegs) {
        self.show_change(cx, Effect::Rearrange { before });
        if before == self.pegs() {
            self.moving = None;
        }
    }

    fn show_change(&mut self, cx: &mut Context, animation: Effect) {
        self.stranded = stranded(self.session.game());
        (self.hint, self.status, self.will_celebrate) = (None, None, false);
        self.moving = Some(cx.after(cx.pace().glide));
        cx.effect(animation);
        if self.session.is_over() {
            cx.effect(Effect::RevealResult);
        }
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if cx.take_due(&mut self.moving) && std::mem::take(&mut self.will_celebrate) {
            self.pegs().iter().for_each(|winner| cx.effect(Effect::Celebrate(winner)));
        }
    }
}

/// The winning peg has nowhere to go either, but it is the aim and not a fault.
fn stranded(game: &HiQ) -> Pegs {
    if game.outcome() == Some(Outcome::Perfect) { Pegs::default() } else { game.stranded() }
}
