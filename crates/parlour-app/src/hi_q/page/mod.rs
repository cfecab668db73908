//! The page: the game on the board, its dialogs, and the screens that take its place.

mod new_games;
mod screens;

use parlour_core::Round;
use parlour_records::{GameId, List, Mode};

use super::course::{Course, Step};
use super::puzzles::Puzzles;
use super::{
    CoursePlace, Dialog, EarlierResults, Effect, HiQ, Hole, HoleMarks, Kind, Message, Paint, Play, Report,
    Route, Setup, Setups, Walkthrough, help, starts,
};
use crate::coaching::{Assistance, CoachLine, CoachTone, Coached};
use crate::input::Keymap;
use crate::link::Link;
use crate::navigation::SCREEN;
use crate::session::{AnySession, Origin, SavedGame, Session, ShownGame};
use crate::{Context, Event, Help, Opening, Page, ShareLink, Upcoming, text};

pub struct HiQPage {
    play: Play,
    setups: Setups,
    walkthrough: Option<Walkthrough>,
    dialog: Option<Dialog>,
    course: Course,
    /// Whether the next puzzle of the course begins as soon as the course has loaded.
    awaits_course: bool,
    puzzles: Puzzles,
    earlier_results: EarlierResults,
}

impl Page for HiQPage {
    type Message = Message;
    type Effect = super::Effect;
    type Route = Route;
    const GAME: Option<GameId> = Some(GameId::HiQ);

    fn new(cx: &mut Context) -> Self {
        let play = Play::new(starts::standard(cx));
        Self {
            play,
            setups: Setups::default(),
            walkthrough: None,
            dialog: None,
            course: Course::new(),
            awaits_course: false,
            puzzles: Puzzles::default(),
            earlier_results: EarlierResults::default(),
        }
    }

    fn help() -> Help {
        help::help()
    }

    fn route(&self) -> Route {
        if let Some(awaited) = self.puzzles.awaited {
            return awaited.date.map_or(Route::Main, Route::Daily);
        }
        match self.setups.shown() {
            None if self.awaits_course => Route::NextInCourse,
            None => self
                .walkthrough
                .as_ref()
                .map_or(Route::Main, |shown| Route::Walkthrough(shown.subject(), shown.wanted_place())),
            Some(Setup::Hole(chooser)) => Route::Hole(chooser.start()),
            Some(Setup::Editor(_)) => Route::Editor,
        }
    }

    fn open(&mut self, cx: &mut Context, Opening { route, game, .. }: Opening<Route>) {
        let saved = match (game, &route) {
            (None, &Route::Daily(date)) => SavedGame::of_day(cx, GameId::HiQ, date, |_| true),
            (saved, _) => saved,
        };
        let resumed = saved.and_then(|saved| Session::resume(cx, saved));
        let is_resumed = resumed.is_some();
        let session = resumed.unwrap_or_else(|| match &route {
            Route::Link(round) => starts::linked(cx, Round::clone(round)),
            _ => starts::standard(cx),
        });
        self.present(cx, session);
        match route {
            Route::Hole(start) => self.choose_hole(cx, start),
            Route::Walkthrough(subject, place) => self.open_walkthrough(cx, subject, place),
            Route::Editor => self.open_editor(cx),
            Route::NextInCourse => {
                self.course.load(cx);
                self.awaits_course = true;
            }
            Route::Daily(date) if !is_resumed => self.puzzles.await_daily(date),
            Route::Main | Route::Link(_) | Route::Daily(_) => {}
        }
        self.follow_message(cx);
    }

    fn needs_extras(upcoming: Upcoming<Message>) -> bool {
        match upcoming {
            Upcoming::Message(message) => message.needs_extras(),
            Upcoming::Link(link) => link.has(SCREEN),
            Upcoming::Game(mode) => matches!(mode, Mode::Course { .. }),
        }
    }

    fn dialog(&self) -> Option<String> {
        self.dialog.as_ref().map(|dialog| dialog.name().to_owned())
    }

    fn show_dialog(&mut self, cx: &mut Context, name: Option<&str>) {
        let dialog = match name {
            Some(Dialog::SHOW_WARNING) => {
                self.would_forfeit(cx, Assistance::Show).then_some(Dialog::ShowWarning)
            }
            Some(name) => parlour_extras::run(|| self.prepare_dialog(cx, name)),
            None => None,
        };
        self.set_dialog(dialog);
    }

    fn shown_game(&self) -> Option<ShownGame> {
        (!self.awaits_puzzle()).then(|| self.play.game().session().shown())
    }

    fn shows_link(&self) -> bool {
        match self.puzzles.awaited {
            Some(awaited) => awaited.date.is_some(),
            None => self.play.session().shown().origin == Origin::Link,
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        match message {
            Message::Undo => self.play.undo(cx),
            Message::Redo => self.play.redo(cx),
            Message::GoTo(jump_count) => self.play.go_to(cx, jump_count),
            Message::NewGame => match *self.play.game().kind() {
                Kind::Puzzle(grade) => self.await_puzzle(cx, grade),
                _ => self.replace_game(cx, &starts::another),
            },
            Message::TryAgain => self.replace_game(cx, &starts::again),
            Message::Classic(start) => self.replace_game(cx, &|cx, _| starts::own(cx, start.into())),
            Message::Puzzle(grade) => self.await_puzzle(cx, grade),
            Message::Course(number) => self.begin_course_puzzle(cx, number),
            Message::ShowPicker(section) => self.show_dialog(cx, Some(section.name())),
            Message::ShowPar => self.show_dialog(cx, Some(Dialog::PAR)),
            Message::ShowPrintedPlan => self.show_dialog(cx, Some(Dialog::PRINTED_PLAN)),
            Message::Print => cx.effect(Effect::Print),
            Message::ShowTopTen => self.show_dialog(cx, Some(Dialog::TOP_TEN)),
            Message::ShowTemplates => self.show_dialog(cx, Some(Dialog::TEMPLATES)),
            Message::CloseDialog | Message::ConfirmShow(false) => self.set_dialog(None),
            Message::ChooseHole(board) => self.choose_hole(cx, board.into()),
            Message::OpenEditor => self.open_editor(cx),
            Message::Edit(edit) => parlour_extras::run(|| self.change_setup(|setups| setups.edit(cx, edit))),
            Message::PlaySetup => {
                if let Some(start) = self.setups.position() {
                    self.replace_game(cx, &|cx, _| starts::own(cx, start));
                }
            }
            Message::OpenWalkthrough(subject) => self.open_walkthrough(cx, subject, 0),
            Message::Browse(browse) => {
                self.walkthrough.iter_mut().for_each(|shown| parlour_extras::run(|| shown.browse(cx, browse)))
            }
            Message::BackToGame => self.change_setup(Setups::close),
            Message::Ask(assistance @ (Assistance::Show | Assistance::Step))
                if self.would_forfeit(cx, assistance) =>
            {
                self.set_dialog(Some(Dialog::ShowWarning));
            }
            Message::Ask(assistance) => {
                // A walkthrough ends with the way back to the slip.
                if self.walkthrough.is_some() {
                    self.change_setup(Setups::close);
                }
                self.play.ask(cx, assistance);
            }
            Message::ConfirmShow(true) => {
                self.set_dialog(None);
                self.play.ask(cx, Assistance::Show);
            }
            Message::PauseDemonstration => self.play.coaching_mut().pause_demonstration(),
        }
        self.follow_message(cx);
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        if matches!(event, Event::Refresh) {
            self.refresh(cx);
        }
        self.course.handle(cx, &event);
        let wants_to_leave =
            self.walkthrough.as_mut().is_some_and(|shown| parlour_extras::run(|| shown.handle(cx, &event)));
        match event {
            Event::Board(_) if wants_to_leave => self.change_setup(Setups::close),
            Event::Board(_) if self.walkthrough.is_some() || self.awaits_puzzle() => {}
            Event::Board(input) if self.setups.shown().is_some() => {
                if parlour_extras::run(|| self.setups.read(cx, input)) {
                    self.change_setup(Setups::close);
                }
            }
            _ => self.play.handle(cx, &event),
        }
        self.follow_message(cx);
    }

    fn screen(&self) -> String {
        let dialog = self.dialog.as_ref().map_or("", Dialog::name);
        let setup = if self.awaits_puzzle() { "puzzle" } else { self.setups.screen() };
        let walkthrough =
            self.walkthrough.as_ref().map_or("", |shown| if shown.is_at_end() { "end" } else { "slide" });
        format!("{} {} {setup}{walkthrough} {dialog}", self.play.game().session().id(), self.play.screen())
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(self.play.session_mut())
    }

    fn keymap(&self) -> Option<Keymap> {
        (self.dialog.is_none() && !self.awaits_puzzle()).then_some(Keymap {
            characters: "h",
            wasd: true,
            undo: true,
        })
    }

    fn top_ten(&self) -> Option<List> {
        if let Kind::Classic(start) = *self.play.game().kind() { Some(List::Pegs(start)) } else { None }
    }

    fn start_in_view(&self) -> Option<Link> {
        let start = self.setups.position().unwrap_or_else(|| self.play.game().start());
        Some(Link::of_round(&Round::<HiQ>::new(start)))
    }

    fn links(&self) -> Vec<ShareLink> {
        let link = |label, round: &Round<HiQ>| ShareLink { label, fragment: round.to_link() };
        if self.setups.shown().is_some() || self.awaits_puzzle() {
            return Vec::from_iter(
                self.setups.position().map(|start| link(text::peg_share_position(), &Round::new(start))),
            );
        }
        let game = self.play.game();
        let start = (game.jump_count() > 0).then(|| link(text::peg_share_start(), &Round::new(game.start())));
        std::iter::once(link(text::peg_share_position(), game.session().round())).chain(start).collect()
    }
}

impl HiQPage {
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn shown_dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn setups(&self) -> &Setups {
        &self.setups
    }

    /// Whether the editor's position can be done, or why it is no position yet.
    pub fn editor_line(&self) -> Option<CoachLine> {
        let editor = self.setups.editor()?;
        Some(match (editor.refusal(), editor.start()) {
            (Some(refusal), _) => {
                CoachLine { tone: CoachTone::Close, ..CoachLine::unsure(text::peg_editor_no_room(), refusal) }
            }
            (None, Ok(position)) => self.play.coach().line_about(position),
            (None, Err(lack)) => CoachLine::unsure(text::peg_editor_unfinished(), lack),
        })
    }

    /// Whether the game has given way to a puzzle that the worker has yet to make.
    pub fn awaits_puzzle(&self) -> bool {
        self.puzzles.awaited.is_some()
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.walkthrough.as_ref()
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// All that a hole of the game's board shows, given the [`Self::package`].
    pub fn marks(&self, hole: Hole, package: Option<&Step>) -> HoleMarks {
        HoleMarks { paint: package.and_then(|step| Paint::in_step(step, hole)), ..self.play.marks(hole) }
    }

    /// The course's package that is highlighted on the board.
    pub fn package(&self) -> Option<&Step> {
        let place = self.course_place()?;
        parlour_extras::run(|| self.course.current_package(place, self.play.session().round()))
    }

    /// Whether the course's puzzle on the board began with a walkthrough, which can be seen again.
    pub fn has_introduction(&self) -> bool {
        let puzzle = self.course_place().and_then(|place| self.course.puzzle_at(place));
        puzzle.is_some_and(|puzzle| puzzle.introduction.is_some())
    }

    /// The number of the course's puzzle after this one.
    pub fn next_puzzle(&self) -> Option<usize> {
        self.course.number_after(self.course_place()?)
    }

    pub fn report(&self) -> Report {
        Report::of(&self.play, &self.course, &self.earlier_results)
    }

    pub fn earlier_results(&self) -> &EarlierResults {
        &self.earlier_results
    }

    fn course_place(&self) -> Option<&CoursePlace> {
        if let Kind::Course(place) = self.play.game().kind() { Some(place) } else { None }
    }
}
