//! The page: the game on the board, its dialogs, and the screens that take its place.

use parlour_core::Round;
use parlour_records::{GameId, List};

use super::course::{Course, Step};
use super::earlier_results::EarlierResults;
use super::{
    Dialog, HiQ, Hole, HoleMarks, Kind, Message, PegAttempt, Picker, Play, Route, Setup, Setups, help, starts,
};
use crate::coaching::{Assistance, CoachLine, Coached};
use crate::input::Keymap;
use crate::link::Link;
use crate::session::{AnySession, SavedGame, Session, ShownGame};
use crate::{Context, Event, Help, Opening, Page, ShareLink, Text, text};

pub struct HiQPage {
    play: Play,
    setups: Setups,
    dialog: Option<Dialog>,
    course: Course,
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
            dialog: None,
            course: Course::default(),
            earlier_results: EarlierResults::default(),
        }
    }

    fn help() -> Help {
        help::help()
    }

    fn route(&self) -> Route {
        match self.setups.shown() {
            None => Route::Main,
            Some(Setup::Hole(chooser)) => Route::Hole(chooser.start()),
            Some(Setup::Editor(_)) => Route::Editor,
        }
    }

    fn open(&mut self, cx: &mut Context, Opening { route, game, .. }: Opening<Route>) {
        let saved = match (game, &route) {
            (None, &Route::Daily(date)) => SavedGame::of_day(cx, GameId::HiQ, date, |_| true),
            (saved, _) => saved,
        };
        let session = saved.and_then(|saved| Session::resume(cx, saved)).unwrap_or_else(|| match &route {
            Route::Link(round) => starts::linked(cx, Round::clone(round)),
            &Route::Daily(date) => starts::daily(cx, date),
            Route::Main | Route::Hole(_) | Route::Editor => starts::standard(cx),
        });
        self.present(cx, session);
        match route {
            Route::Hole(start) => self.change_setup(|setups| setups.choose_hole(start)),
            Route::Editor => self.open_editor(cx),
            Route::Main | Route::Link(_) | Route::Daily(_) => {}
        }
        self.follow_message(cx);
    }

    fn dialog(&self) -> Option<String> {
        self.dialog.as_ref().map(|dialog| dialog.name().to_owned())
    }

    fn show_dialog(&mut self, cx: &mut Context, name: Option<&str>) {
        let dialog = match name {
            Some(Dialog::PICKER) => {
                self.course.load(cx);
                Some(Dialog::Picker(Picker::read(cx)))
            }
            Some(Dialog::TOP_TEN) => self.top_ten().map(|_| Dialog::TopTen),
            Some(Dialog::TEMPLATES) => self.setups.editor().map(|_| Dialog::Templates),
            Some(Dialog::SHOW_WARNING) => {
                self.would_forfeit(cx, Assistance::Show).then_some(Dialog::ShowWarning)
            }
            _ => None,
        };
        self.set_dialog(dialog);
    }

    fn shown_game(&self) -> Option<ShownGame> {
        Some(self.play.game().session().shown())
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        match message {
            Message::Undo => self.play.undo(cx),
            Message::Redo => self.play.redo(cx),
            Message::GoTo(jump_count) => self.play.go_to(cx, jump_count),
            Message::NewGame => self.replace_game(cx, &starts::another),
            Message::TryAgain => self.replace_game(cx, &starts::again),
            Message::Classic(start) => self.replace_game(cx, &|cx, _| starts::own(cx, start.into())),
            Message::Puzzle(grade) => self.replace_game(cx, &|cx, _| starts::puzzle(cx, grade)),
            Message::Course(number) => {
                if let Some((place, start)) = self.course.start(number) {
                    self.replace_game(cx, &|cx, _| starts::course(cx, &place, start));
                }
            }
            Message::ShowPicker => self.show_dialog(cx, Some(Dialog::PICKER)),
            Message::ShowTopTen => self.show_dialog(cx, Some(Dialog::TOP_TEN)),
            Message::ShowTemplates => self.show_dialog(cx, Some(Dialog::TEMPLATES)),
            Message::CloseDialog | Message::ConfirmShow(false) => self.set_dialog(None),
            Message::ChooseHole(board) => self.change_setup(|setups| setups.choose_hole(board.into())),
            Message::OpenEditor => self.open_editor(cx),
            Message::Edit(edit) => self.change_setup(|setups| setups.edit(cx, edit)),
            Message::PlaySetup => {
                if let Some(start) = self.setups.position() {
                    self.replace_game(cx, &|cx, _| starts::own(cx, start));
                }
            }
            Message::CloseSetup => self.change_setup(Setups::close),
            Message::Ask(assistance @ (Assistance::Show | Assistance::Step))
                if self.would_forfeit(cx, assistance) =>
            {
                self.set_dialog(Some(Dialog::ShowWarning));
            }
            Message::Ask(assistance) => self.play.ask(cx, assistance),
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
        match event {
            Event::Board(input) if self.setups.shown().is_some() => {
                if self.setups.read(cx, input) {
                    self.change_setup(Setups::close);
                }
            }
            _ => self.play.handle(cx, &event),
        }
        self.follow_message(cx);
    }

    fn screen(&self) -> String {
        let dialog = self.dialog.as_ref().map_or("", Dialog::name);
        let setup = self.setups.screen();
        format!("{} {} {setup} {dialog}", self.play.game().session().id(), self.play.screen())
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(self.play.session_mut())
    }

    fn keymap(&self) -> Option<Keymap> {
        self.dialog.is_none().then_some(Keymap { characters: "h", wasd: true, undo: true })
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
        if self.setups.shown().is_some() {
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
        Some(match self.setups.editor()?.position() {
            Ok(position) => self.play.coach().line_about(position),
            Err(fault) => CoachLine::unsure(text::peg_editor_unfinished(), text::board_fault(&fault)),
        })
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// All that a hole of the game's board shows, given the [`Self::package`].
    pub fn marks(&self, hole: Hole, package: Option<&Step>) -> HoleMarks {
        let is_catalyst =
            |step: &Step| step.catalyst_pegs.contains(hole) || step.catalyst_gaps.contains(hole);
        HoleMarks {
            is_in_package: package.is_some_and(|step| step.cleared.contains(hole)),
            is_catalyst: package.is_some_and(is_catalyst),
            ..self.play.marks(hole)
        }
    }

    /// The course's package that is highlighted on the board.
    pub fn package(&self) -> Option<&Step> {
        let Kind::Course(place) = self.play.game().kind() else { return None };
        self.course.current_package(place, self.play.game().session().round())
    }

    /// The number of the course's puzzle after this one.
    pub fn next_puzzle(&self) -> Option<usize> {
        let Kind::Course(place) = self.play.game().kind() else { return None };
        self.course.number_after(place)
    }

    /// Whether the game is the course's last puzzle, solved by the player.
    pub fn has_finished_course(&self) -> bool {
        let game = self.play.game();
        let is_last = matches!(game.kind(), Kind::Course(_))
            && !self.course.puzzles().is_empty()
            && self.next_puzzle().is_none();
        is_last && game.counts() && game.ending().is_some_and(|ending| ending.is_perfect)
    }

    /// How a finished game on another board compares with the player's record there.
    pub fn record_news(&self) -> Option<Text> {
        self.earlier_results.record_news(self.play.game())
    }

    /// The recent attempts at this start, the oldest first.
    pub fn attempts(&self) -> &[PegAttempt] {
        self.earlier_results.attempts()
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        // The clock and the demonstration wait while the game is out of sight.
        let is_in_sight = self.dialog.is_none() && self.setups.shown().is_none();
        if !is_in_sight {
            self.play.coaching_mut().pause_demonstration();
        }
        let session = self.play.session_mut();
        session.run_clock(is_in_sight && session.is_underway());
    }

    fn would_forfeit(&self, cx: &Context, assistance: Assistance) -> bool {
        self.play.game().counts() && self.play.can_ask(cx, assistance)
    }

    fn open_editor(&mut self, cx: &mut Context) {
        let position = *self.play.game().session().game();
        self.change_setup(|setups| setups.open_editor(cx, position));
    }

    fn change_setup(&mut self, change: impl FnOnce(&mut Setups)) {
        change(&mut self.setups);
        self.set_dialog(None);
    }

    fn follow_message(&mut self, cx: &mut Context) {
        if self.setups.shown().is_some() {
            self.play.stand_by(cx, self.setups.editor().and_then(|editor| editor.position().ok()));
        } else {
            self.play.consult_coach(cx);
        }
    }

    fn replace_game(
        &mut self,
        cx: &mut Context,
        begin: &dyn Fn(&mut Context, &Session<HiQ>) -> Session<HiQ>,
    ) {
        let is_drawn = *self.play.game().kind() == Kind::Own;
        let replaced = self.play.session_mut();
        // Any other start without a move can be chosen again in the picker.
        if is_drawn || replaced.is_from_link() {
            replaced.keep_for_return(cx);
        }
        let mut session = begin(cx, replaced);
        session.save(cx);
        self.present(cx, session);
        cx.say(text::peg_new_game(self.play.game().pegs().count()));
    }

    fn present(&mut self, cx: &mut Context, session: Session<HiQ>) {
        self.play.present(cx, session);
        self.change_setup(Setups::close);
        if matches!(self.play.game().kind(), Kind::Course(_)) {
            self.course.load(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.setups.refresh(cx);
        let game = self.play.game();
        self.earlier_results = EarlierResults::read(cx, game.kind());
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            *picker = Picker::read(cx);
        }
    }
}
