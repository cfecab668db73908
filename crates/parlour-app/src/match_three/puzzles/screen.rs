//! The list of the puzzles and the one that is being played, and the ways between them.

use parlour_core::Round;
use parlour_core::gem_puzzle::{GemPuzzle, Generator, Grade, WithPar};
use parlour_records::{GameId, GemPuzzleName};

use super::solving::answer_to;
use super::{
    Numbered, PuzzleMarks, PuzzleMessage, PuzzlePlay, PuzzleResult, PuzzleRoute, PuzzleSession, attempt,
};
use crate::analysis::Analyst;
use crate::coaching::{Assistance, Coached};
use crate::input::Keymap;
use crate::link::Link;
use crate::match_three::Route;
use crate::match_three::solver::{MatchThreeSolver, Question};
use crate::session::{self, AnySession, Origin, SavedGame};
use crate::{Context, Event, ShareLink, text};

/// The name in the address of the warning before "Show me".
const SHOW_WARNING: &str = "show-me";

pub struct Puzzles {
    /// Without one, the list shows.
    play: Option<PuzzlePlay>,
    numbered: Numbered,
    marks: PuzzleMarks,
    /// The puzzle that begins as soon as it has been loaded or made, and who chose it.
    wanted: Option<(GemPuzzleName, Origin)>,
    is_warning: bool,
}

/// What shows.
impl Puzzles {
    pub fn play(&self) -> Option<&PuzzlePlay> {
        self.play.as_ref()
    }

    pub fn result(&self) -> Option<PuzzleResult> {
        PuzzleResult::of(self.play()?, &self.marks)
    }

    pub fn numbered(&self) -> &Numbered {
        &self.numbered
    }

    pub fn marks(&self) -> &PuzzleMarks {
        &self.marks
    }

    /// Whether the player is being told that "Show me" will stop the try from counting.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    pub fn session(&self) -> Option<&PuzzleSession> {
        self.play().map(Coached::session)
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut PuzzleSession> {
        self.play.as_mut().map(Coached::session_mut)
    }

    /// Who chose the puzzle that shows, or that is about to.
    pub(crate) fn origin(&self) -> Option<Origin> {
        self.wanted.map(|(_, origin)| origin).or(self.session().map(PuzzleSession::origin))
    }

    /// The address is already that of the puzzle to come, so that the press which chose it adds its history entry.
    pub(crate) fn route(&self) -> Route {
        match (self.wanted, &self.play) {
            (Some((name, _)), _) => Route::Puzzles(PuzzleRoute::Named(name)),
            (None, Some(_)) => Route::Main,
            (None, None) => Route::Puzzles(PuzzleRoute::List),
        }
    }

    pub(crate) fn dialog(&self) -> Option<&'static str> {
        self.is_warning.then_some(SHOW_WARNING)
    }

    /// A name that changes whenever the controls move, so that a double press cannot hit another.
    pub(crate) fn name(&self) -> String {
        let is_waiting = self.wanted.is_some();
        let Some(play) = self.play() else { return format!("puzzles {is_waiting}") };
        let (id, is_showing) = (play.session().id(), play.demonstration().is_playing());
        format!("puzzle {id} {is_waiting} {is_showing} {} {}", play.is_finished(), self.is_warning)
    }

    pub(crate) fn keymap(&self) -> Option<Keymap> {
        let keymap = Keymap { characters: "h", wasd: true, undo: true };
        (self.play.is_some() && !self.is_warning).then_some(keymap)
    }

    pub(crate) fn start_in_view(&self) -> Option<Link> {
        Some(Link::of_round(&Round::<GemPuzzle>::new(*self.session()?.round().setup())))
    }

    /// A link that names its puzzle earns the friend a tick too.
    pub(crate) fn links(&self) -> Vec<ShareLink> {
        let (Some(play), Some(start)) = (self.play(), self.start_in_view()) else { return Vec::new() };
        let puzzle = play.name().map_or(start, |name| PuzzleRoute::Named(name).write());
        let position = Link::of_round(play.session().round());
        let position = (position != puzzle && !play.session().is_over())
            .then_some((text::match_three_share_position(), position));
        let links = [(text::gems_share(), puzzle)].into_iter().chain(position);
        links.map(|(label, link)| ShareLink { label, fragment: link.to_fragment() }).collect()
    }
}

/// What happens.
impl Puzzles {
    pub(crate) fn open(cx: &mut Context, route: PuzzleRoute) -> Self {
        let mut puzzles = Self::showing(cx, None);
        match route {
            PuzzleRoute::List => puzzles.numbered.load(cx),
            PuzzleRoute::Named(name) => puzzles.choose(cx, name, Origin::Link),
            PuzzleRoute::Heap(round) => {
                let session = attempt::begin_linked(cx, *round);
                puzzles.play = Some(PuzzlePlay::resume(cx, session));
            }
        }
        puzzles
    }

    pub(crate) fn resume(cx: &mut Context, saved: SavedGame) -> Option<Self> {
        let session = PuzzleSession::resume(cx, saved)?;
        Some(Self::showing(cx, Some(session)))
    }

    fn showing(cx: &mut Context, session: Option<PuzzleSession>) -> Self {
        let play = session.map(|session| PuzzlePlay::resume(cx, session));
        Self {
            play,
            numbered: Numbered::default(),
            marks: PuzzleMarks::read(cx),
            wanted: None,
            is_warning: false,
        }
    }

    pub(crate) fn show_dialog(&mut self, cx: &Context, name: Option<&str>) {
        self.is_warning = name == Some(SHOW_WARNING) && self.would_forfeit(cx);
    }

    pub(crate) fn update(&mut self, cx: &mut Context, message: PuzzleMessage) {
        use PuzzleMessage::*;
        self.is_warning = message == Ask(Assistance::Show) && self.would_forfeit(cx);
        self.wanted = None;
        match (message, &mut self.play) {
            (ShowList, _) => {
                self.leave_puzzle(cx);
                self.numbered.load(cx);
            }
            (Open(number), _) => self.choose(cx, GemPuzzleName::Number(number), Origin::Own),
            (Make(grade), _) => {
                let name = GemPuzzleName::Made { grade: grade.number(), seed: cx.random_seed() };
                self.choose(cx, name, Origin::Own);
            }
            (TryAgain, Some(play)) => play.try_again(cx),
            (Undo, Some(play)) => play.undo(cx),
            (Redo, Some(play)) => play.redo(cx),
            (Ask(assistance), Some(play)) if !self.is_warning => play.ask(cx, assistance),
            (ConfirmShow(true), Some(play)) => play.ask(cx, Assistance::Show),
            (PauseDemonstration, Some(play)) => play.coaching_mut().pause_demonstration(),
            _ => {}
        }
    }

    pub(crate) fn handle(&mut self, cx: &mut Context, event: &Event) {
        self.numbered.handle(event);
        if let Some(play) = &mut self.play {
            play.handle(cx, event);
        }
        if matches!(event, Event::Refresh) {
            self.marks = PuzzleMarks::read(cx);
        }
    }

    /// Takes what the worker has found, and returns the next question for it. The page calls this after every message.
    pub(crate) fn consult(
        &mut self,
        cx: &mut Context,
        analyst: &Analyst<MatchThreeSolver>,
    ) -> Option<Question> {
        if let Some((name, origin)) = self.wanted {
            match (self.find(name, analyst), name) {
                (Some(puzzle), _) => {
                    let session = attempt::begin(cx, origin, name, puzzle);
                    (self.play, self.wanted) = (Some(PuzzlePlay::start(cx, session)), None);
                }
                (None, GemPuzzleName::Made { grade, seed }) => return Some(Question::NewPuzzle(grade, seed)),
                (None, _) if matches!(self.numbered, Numbered::Loading) => {}
                // The list says what is missing.
                (None, _) => self.leave_puzzle(cx),
            }
        }
        let play = self.play.as_mut()?;
        let question = play.consult(cx, analyst);
        if play.take_just_finished() {
            self.marks = PuzzleMarks::read(cx);
            self.result().into_iter().for_each(|result| result.announce(cx));
        }
        question
    }

    /// A puzzle that was left unfinished goes on where it was.
    fn choose(&mut self, cx: &mut Context, name: GemPuzzleName, origin: Origin) {
        if let Some(session) = attempt::unfinished(cx, origin, name) {
            self.play = Some(PuzzlePlay::start(cx, session));
            return;
        }
        if matches!(name, GemPuzzleName::Number(_)) {
            self.numbered.load(cx);
        }
        self.wanted = Some((name, origin));
    }

    /// The puzzle of this name, if it is there yet. A page that can have no worker makes its puzzles itself.
    fn find(&self, name: GemPuzzleName, analyst: &Analyst<MatchThreeSolver>) -> Option<WithPar> {
        let (grade, seed) = match name {
            GemPuzzleName::Number(number) => return self.numbered.get(number),
            GemPuzzleName::Made { grade, seed } => (grade, seed),
        };
        match answer_to(analyst, &Question::NewPuzzle(grade, seed)) {
            Some(Some((par, rows))) => Some(WithPar { start: rows.parse().ok()?, par: *par }),
            _ if analyst.is_available() => None,
            _ => Some(Generator::new(Grade::from_number(grade)?, seed).finish()),
        }
    }

    fn leave_puzzle(&mut self, cx: &mut Context) {
        session::leave_for_menu(cx, GameId::MatchThree, self.session().map(AnySession::shown));
        (self.play, self.wanted, self.marks) = (None, None, PuzzleMarks::read(cx));
    }

    /// A puzzle with no name earns nothing that is kept, so it has nothing to lose.
    fn would_forfeit(&self, cx: &Context) -> bool {
        self.play().is_some_and(|play| {
            play.name().is_some() && !play.session().was_shown() && play.can_ask(cx, Assistance::Show)
        })
    }
}
