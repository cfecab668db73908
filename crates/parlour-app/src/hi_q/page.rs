//! Which game is on the board, and what stands round it.

use parlour_core::Round;
use parlour_records::{GameId, List};

use super::course::{Course, Step};
use super::earlier_results::EarlierResults;
use super::last_game::LastGame;
use super::{
    Attempt, CoachLine, Dialog, Hole, HoleMarks, Kind, Message, PegSolitaire, Picker, Play, Request, Setups,
    help, released, starts,
};
use crate::input::Keymap;
use crate::link::Link;
use crate::session::{AnySession, Session};
use crate::shell::UnfinishedGame;
use crate::{Context, Event, Help, Opening, Page, ShareLink, Text, text};

pub struct HiQPage {
    play: Play,
    setups: Setups,
    dialog: Option<Dialog>,
    course: Course,
    last_game: LastGame,
    earlier_results: EarlierResults,
}

impl Page for HiQPage {
    type Message = Message;
    type Request = Round<PegSolitaire>;
    const GAME: Option<GameId> = Some(GameId::HiQ);

    fn new(cx: &mut Context) -> Self {
        let play = Play::new(starts::standard(cx));
        Self {
            play,
            setups: Setups::default(),
            dialog: None,
            course: Course::default(),
            last_game: LastGame::default(),
            earlier_results: EarlierResults::default(),
        }
    }

    fn help() -> Help {
        help::help()
    }

    fn read_link(link: &Link) -> Result<Round<PegSolitaire>, Text> {
        released::read_link(link).map_err(|fault| text::link_error(&fault.into()))
    }

    fn open(&mut self, cx: &mut Context, opening: Opening<Round<PegSolitaire>>) {
        let session = match opening {
            Opening::FirstScreen => None,
            Opening::Saved(saved) => Session::resume(cx, saved),
            Opening::Link(round) => Some(starts::linked(cx, round)),
            Opening::Daily(date) => Some(starts::daily(cx, date)),
        };
        let session = session.unwrap_or_else(|| starts::standard(cx));
        self.last_game.forget();
        self.present(cx, session);
        self.follow_message(cx);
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
            Message::BringBack => self.bring_back(cx),
            Message::Course(number) => {
                if let Some((place, start)) = self.course.start(number) {
                    self.replace_game(cx, &|cx, _| starts::course(cx, &place, start));
                }
            }
            Message::ShowPicker => {
                self.course.load(cx);
                self.set_dialog(Some(Dialog::Picker(Picker::read(cx))));
            }
            Message::ShowTopTen => self.set_dialog(self.top_ten().map(|_| Dialog::TopTen)),
            Message::ShowTemplates => self.set_dialog(self.setups.editor().map(|_| Dialog::Templates)),
            Message::CloseDialog | Message::ConfirmShow(false) => self.set_dialog(None),
            Message::ChooseHole(board) => self.change_setup(|setups| setups.choose_hole(board)),
            Message::OpenEditor => {
                let position = *self.play.game().session().game();
                self.change_setup(|setups| setups.open_editor(cx, position));
            }
            Message::Edit(edit) => self.change_setup(|setups| setups.edit(cx, edit)),
            Message::PlaySetup => {
                if let Some(start) = self.setups.position() {
                    self.replace_game(cx, &|cx, _| starts::own(cx, start));
                }
            }
            Message::CloseSetup => self.change_setup(Setups::close),
            Message::Ask(request @ (Request::Show | Request::Step))
                if self.play.game().counts() && self.play.can_ask(cx, request) =>
            {
                self.set_dialog(Some(Dialog::ShowWarning));
            }
            Message::Ask(request) => self.play.ask(cx, request),
            Message::ConfirmShow(true) => {
                self.set_dialog(None);
                self.play.ask(cx, Request::Show);
            }
            Message::PauseDemonstration => self.play.pause_demonstration(),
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
        let dialog = self.dialog.as_ref().map_or("", Dialog::screen_name);
        let setup = self.setups.screen();
        format!("{} {} {setup} {dialog}", self.play.game().session().id(), self.play.screen())
    }

    fn ways_back(&self) -> Vec<Message> {
        let close_dialog = self.dialog.as_ref().map(|_| Message::CloseDialog);
        close_dialog.into_iter().chain(self.setups.shown().map(|_| Message::CloseSetup)).collect()
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(self.play.game_mut().session_mut())
    }

    fn keymap(&self) -> Option<Keymap> {
        self.dialog.is_none().then_some(Keymap { characters: "h", wasd: true, undo: true })
    }

    fn top_ten(&self) -> Option<List> {
        if let Kind::Classic(start) = *self.play.game().kind() { Some(List::Pegs(start)) } else { None }
    }

    fn start_in_view(&self) -> Option<String> {
        let start = self.setups.position().unwrap_or_else(|| self.play.game().start());
        Some(released::link(&Round::new(start)))
    }

    fn links(&self) -> Vec<ShareLink> {
        let link = |label, round: &Round<PegSolitaire>| ShareLink { label, fragment: released::link(round) };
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

    pub fn dialog(&self) -> Option<&Dialog> {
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

    /// The game that "Bring back" would return to.
    pub fn last_game(&self) -> Option<&UnfinishedGame> {
        self.last_game.description()
    }

    /// The recent attempts at this start, the oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        self.earlier_results.attempts()
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        // The clock and the demonstration wait while the game is out of sight.
        let is_in_sight = self.dialog.is_none() && self.setups.shown().is_none();
        if !is_in_sight {
            self.play.pause_demonstration();
        }
        let session = self.play.game_mut().session_mut();
        session.run_clock(is_in_sight && session.is_underway());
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
        begin: &dyn Fn(&mut Context, &Session<PegSolitaire>) -> Session<PegSolitaire>,
    ) {
        let replaced = self.play.game_mut().session_mut();
        self.last_game.remember(cx, replaced);
        let mut session = begin(cx, replaced);
        session.save(cx);
        self.present(cx, session);
        self.refresh(cx);
        let news = text::peg_new_game(self.play.game().pegs().count());
        let way_back = self.last_game().map(|_| text::peg_way_back());
        cx.say(text::sentences(std::iter::once(news).chain(way_back)));
    }

    fn bring_back(&mut self, cx: &mut Context) {
        if let Some(session) = self.last_game.swap_with(cx, self.play.game_mut().session_mut()) {
            self.present(cx, session);
            let game = self.play.game_mut();
            game.tell(cx, text::sentences([text::peg_game_is_back(), game.pegs_left()]));
        }
    }

    fn present(&mut self, cx: &mut Context, session: Session<PegSolitaire>) {
        self.play.present(cx, session);
        self.change_setup(Setups::close);
        if matches!(self.play.game().kind(), Kind::Course(_)) {
            self.course.load(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.setups.refresh(cx);
        let game = self.play.game();
        self.last_game.refresh(cx, game.session().id());
        self.earlier_results = EarlierResults::read(cx, game.kind());
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            *picker = Picker::read(cx);
        }
    }
}
