//! The game on the board: its jumps, and all that is said and shown of them.

use parlour_core::Game;
use parlour_core::hi_q::HiQ;
use parlour_core::pegs::count_moves;

use super::coach::is_exact;
use super::results::is_own_work;
use super::{Effect, Ending, Geometry, Holes, Jump, Kind, Offset, Outcome, PegSolitaire, Start, board_name};
use crate::session::{AnySession, Placing, Reason, Session, Standing};
use crate::sound::Sound;
use crate::{Celebration, Context, Text, Timer, text};

/// A perfect finish from at least this many pegs, those of the triangle, gets the greatest celebration.
const PEGS_OF_A_FULL_GAME: u32 = 14;

pub struct PegGame {
    session: Session<PegSolitaire>,
    kind: Kind,
    geometry: Geometry,
    stranded: Holes,
    /// Whether the last change was a jump, after which newly stranded pegs are announced.
    has_just_jumped: bool,
    hint: Option<Jump>,
    status: Option<Text>,
    /// When the pegs come to rest.
    moving: Option<Timer>,
    /// Whether the pegs are moving into a perfect finish, as opposed to showing one again.
    will_celebrate: bool,
}

impl PegGame {
    pub(super) fn new(mut session: Session<PegSolitaire>) -> Self {
        session.run_clock(session.is_underway());
        let start = *session.round().setup();
        Self {
            kind: Kind::of(session.mode(), start),
            geometry: Geometry::of(start.layout()),
            stranded: stranded_at_once(&session).unwrap_or_default(),
            has_just_jumped: false,
            session,
            hint: None,
            status: None,
            moving: None,
            will_celebrate: false,
        }
    }

    pub fn session(&self) -> &Session<PegSolitaire> {
        &self.session
    }

    pub(super) fn session_mut(&mut self) -> &mut Session<PegSolitaire> {
        &mut self.session
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn start(&self) -> PegSolitaire {
        *self.session.round().setup()
    }

    pub fn pegs(&self) -> Holes {
        self.session.game().pegs()
    }

    pub fn stranded(&self) -> Holes {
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

    /// A chain of jumps by one peg is one move.
    pub fn move_count(&self) -> usize {
        count_moves(self.session.round().played())
    }

    /// The jump that Redo would play.
    pub fn undone_jump(&self) -> Option<Jump> {
        self.session.round().history().get(self.jump_count()).copied()
    }

    pub(super) fn is_known_solvable(&self) -> bool {
        match self.kind {
            Kind::Classic(_) | Kind::Puzzle(_) | Kind::Course(_) => true,
            Kind::Board(board) => {
                self.start().only_empty().is_some_and(|hole| board.solvable().contains(hole))
            }
            Kind::Own => false,
        }
    }

    /// Whether its result would enter a top 10, a board's record, the course or a streak.
    pub(super) fn counts(&self) -> bool {
        let is_recorded = !matches!(self.kind, Kind::Puzzle(_) | Kind::Own);
        self.session.standing() == Standing::Today || is_recorded && is_own_work(&self.session)
    }

    fn was_shown(&self) -> bool {
        self.session.standing() == Standing::Unranked(Reason::Shown)
    }

    /// "New game" is the way to repeat a named start or a board, unless the coach has taken the game over.
    pub fn offers_another_try(&self) -> bool {
        let is_failed = matches!(self.session.game().outcome(), Some(Outcome::Left(_)));
        self.was_shown() || is_failed && !matches!(self.kind, Kind::Classic(_) | Kind::Board(_))
    }

    /// What the game is called beside the page's title. The standard game needs no name.
    pub fn title(&self, cx: &Context) -> Option<Text> {
        Some(match &self.kind {
            _ if self.is_todays(cx) => text::peg_todays_puzzle(),
            Kind::Classic(Start::Standard) => return None,
            Kind::Classic(named) => text::peg_start_title(named.to_string()),
            Kind::Puzzle(grade) => text::peg_puzzle_title(u32::from(grade.0)),
            Kind::Course(place) => text::peg_course_title(place.number),
            Kind::Board(_) | Kind::Own => match self.start().layout().board() {
                Some(board) => text::peg_board_title(board.to_string()),
                None => board_name(None),
            },
        })
    }

    /// Whether and how the game counts, where its title does not say.
    pub fn standing_label(&self, cx: &Context) -> Option<Text> {
        let is_for_record = matches!(self.kind, Kind::Board(_)) && self.counts();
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
        let stranded_before = self.stranded;
        if self.session.play(cx, jump).is_err() {
            return;
        }
        cx.sound(Sound::Jump);
        cx.sound(Sound::RollToRim);
        self.show_change(cx, Effect::Jump { jump, dragged });
        let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| hole.to_string());
        let mut news = vec![text::peg_jumped(from, over, to)];
        if let Some(ending) = self.ending() {
            self.will_celebrate = ending.is_perfect;
            cx.sound(match (ending.is_perfect, self.celebration()) {
                (true, Celebration::Perfect) => Sound::Perfect,
                (true, _) => Sound::Win,
                (false, _) => Sound::GameOver,
            });
            news.extend([ending.heading, ending.summary]);
            news.extend(self.session.placing().map(Placing::text));
        } else {
            self.has_just_jumped = true;
            news.push(self.pegs_left());
            news.extend(newly_stranded(stranded_before, self.stranded));
        }
        cx.say(text::sentences(news));
    }

    /// The reward for a perfect finish is in proportion to the feat.
    fn celebration(&self) -> Celebration {
        match self.start().pegs().count() {
            _ if self.was_shown() => Celebration::Small,
            PEGS_OF_A_FULL_GAME.. => Celebration::Perfect,
            _ if matches!(self.kind, Kind::Course(_)) => Celebration::Small,
            _ => Celebration::Win,
        }
    }

    /// Takes the pegs that the solver has proven stranded, on a board where the page does not find them itself.
    pub(super) fn mark_stranded(&mut self, cx: &mut Context, stranded: Holes) {
        if is_exact(self.start()) || self.session.is_over() {
            return;
        }
        let before = std::mem::replace(&mut self.stranded, stranded);
        if let Some(news) = newly_stranded(before, stranded)
            && self.has_just_jumped
        {
            cx.say(news);
        }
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

    pub(super) fn rearrange_from(&mut self, cx: &mut Context, before: Holes) {
        self.show_change(cx, Effect::Rearrange { before });
        if before == self.pegs() {
            self.moving = None;
        }
    }

    fn show_change(&mut self, cx: &mut Context, animation: Effect) {
        self.stranded = stranded_at_once(&self.session).unwrap_or(self.stranded);
        self.has_just_jumped = false;
        (self.hint, self.status, self.will_celebrate) = (None, None, false);
        self.moving = Some(cx.after(cx.pace().glide));
        cx.effect(animation);
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if cx.take_due(&mut self.moving) && std::mem::take(&mut self.will_celebrate) {
            self.pegs().iter().for_each(|winner| cx.effect(Effect::Celebrate(winner)));
            cx.effect(crate::Effect::Celebrate(self.celebration()));
        }
    }
}

/// The stranded pegs, if finding them is too quick to hold up the page.
fn stranded_at_once(session: &Session<PegSolitaire>) -> Option<Holes> {
    match session.game().outcome() {
        // The winning peg has nowhere to go either, but it is the aim and not a fault.
        Some(Outcome::Perfect) => Some(Holes::default()),
        Some(_) => Some(session.game().pegs()),
        None if is_exact(*session.round().setup()) => {
            Some(HiQ::try_from(*session.game()).ok()?.stranded().into())
        }
        None => None,
    }
}

fn newly_stranded(before: Holes, now: Holes) -> Option<Text> {
    let holes: Vec<Text> =
        now.iter().filter(|&hole| !before.contains(hole)).map(|hole| Text::of(hole.to_string())).collect();
    (!holes.is_empty()).then(|| text::peg_now_stranded(text::all_of(holes)))
}
