//! Which game is on the board, and what stands round it.

use parlour_core::Round;
use parlour_records::{GameId, List};

use super::last_game::LastGame;
use super::{Attempt, HiQ, Message, Picker, Play, Request, Start, starts};
use crate::input::Keymap;
use crate::link::Link;
use crate::session::{AnySession, Session};
use crate::shell::UnfinishedGame;
use crate::{Context, Event, Help, Opening, Page, ShareLink, Text, text};

pub struct HiQPage {
    play: Play,
    dialog: Option<Dialog>,
    last_game: LastGame,
    attempts: Vec<Attempt>,
}

pub enum Dialog {
    Picker(Picker),
    /// Says that "Show me" will stop the game from counting.
    ShowWarning,
}

impl Page for HiQPage {
    type Message = Message;
    type Request = Round<HiQ>;
    const GAME: Option<GameId> = Some(GameId::HiQ);

    fn new(cx: &mut Context) -> Self {
        let play = Play::new(starts::classic(cx, Start::Standard));
        Self { play, dialog: None, last_game: LastGame::default(), attempts: Vec::new() }
    }

    fn help() -> Help {
        Help {
            rules: vec![
                text::peg_rule_jump(),
                text::peg_rule_move(),
                text::peg_rule_aim(),
                text::peg_rule_stranded(),
                text::peg_rule_help(),
            ],
            keys: vec![
                (text::key_arrows(), text::peg_key_arrows()),
                (text::key_enter_or_space(), text::peg_key_enter()),
                (text::key_escape(), text::peg_key_escape()),
                (text::key_undo(), text::peg_key_undo()),
                (text::key_redo(), text::redo()),
                (Text::of('H'), text::hint()),
            ],
        }
    }

    fn read_link(link: &Link) -> Result<Round<HiQ>, Text> {
        Round::from_link(&link.to_fragment()).map_err(|fault| text::link_error(&fault.into()))
    }

    fn open(&mut self, cx: &mut Context, opening: Opening<Round<HiQ>>) {
        let session = match opening {
            Opening::FirstScreen => None,
            Opening::Saved(saved) => Session::resume(cx, saved),
            Opening::Link(round) => Some(starts::linked(cx, round)),
            Opening::Daily(date) => Some(starts::daily(cx, date)),
        };
        let session = session.unwrap_or_else(|| starts::classic(cx, Start::Standard));
        self.last_game.forget();
        self.present(cx, session);
        self.play.consult_coach(cx);
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        match message {
            Message::Undo => self.play.undo(cx),
            Message::Redo => self.play.redo(cx),
            Message::GoTo(jump_count) => self.play.go_to(cx, jump_count),
            Message::NewGame => self.replace_game(cx, &starts::another),
            Message::TryAgain => self.replace_game(cx, &starts::again),
            Message::Classic(start) => self.replace_game(cx, &|cx, _| starts::classic(cx, start)),
            Message::Puzzle(grade) => self.replace_game(cx, &|cx, _| starts::puzzle(cx, grade)),
            Message::BringBack => self.bring_back(cx),
            Message::ShowPicker => self.set_dialog(Some(Dialog::Picker(Picker::read(cx)))),
            Message::CloseDialog | Message::ConfirmShow(false) => self.set_dialog(None),
            Message::SwitchCoach(is_on) => cx.change_settings(|settings| settings.coach = is_on),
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
        self.play.consult_coach(cx);
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        if matches!(event, Event::Refresh) {
            self.refresh(cx);
        }
        self.play.handle(cx, &event);
        self.play.consult_coach(cx);
    }

    fn screen(&self) -> String {
        let dialog = match self.dialog {
            None => "",
            Some(Dialog::Picker(_)) => "picker",
            Some(Dialog::ShowWarning) => "warning",
        };
        format!("{} {} {dialog}", self.play.game().session().id(), self.play.screen())
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(self.play.game_mut().session_mut())
    }

    fn keymap(&self) -> Option<Keymap> {
        self.dialog.is_none().then_some(Keymap { characters: "h", wasd: true, undo: true })
    }

    fn top_ten(&self) -> Option<List> {
        let start = self.play.game().start();
        starts::is_named(start).then_some(List::Pegs(start))
    }

    fn links(&self) -> Vec<ShareLink> {
        let game = self.play.game();
        let position =
            ShareLink { label: text::peg_share_position(), fragment: game.session().round().to_link() };
        let start = (game.jump_count() > 0).then(|| ShareLink {
            label: text::peg_share_start(),
            fragment: Round::<HiQ>::new(game.start()).to_link(),
        });
        std::iter::once(position).chain(start).collect()
    }
}

impl HiQPage {
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The game that "Bring back" would return to.
    pub fn last_game(&self) -> Option<&UnfinishedGame> {
        self.last_game.description()
    }

    /// The recent attempts at this start, the oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The clock and the demonstration wait behind a dialog.
    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        if dialog.is_some() {
            self.play.pause_demonstration();
        }
        let session = self.play.game_mut().session_mut();
        session.run_clock(dialog.is_none() && session.is_underway());
        self.dialog = dialog;
    }

    fn replace_game(
        &mut self,
        cx: &mut Context,
        begin: &dyn Fn(&mut Context, &Session<HiQ>) -> Session<HiQ>,
    ) {
        let replaced = self.play.game_mut().session_mut();
        self.last_game.remember(cx, replaced);
        let mut session = begin(cx, replaced);
        session.save(cx);
        self.present(cx, session);
        self.refresh(cx);
        let news = text::peg_new_game(self.play.game().pegs().count());
        let way_back = self.last_game().map(|_| text::peg_way_back());
        self.play.game_mut().tell(cx, text::sentences(std::iter::once(news).chain(way_back)));
    }

    fn bring_back(&mut self, cx: &mut Context) {
        if let Some(session) = self.last_game.swap_with(cx, self.play.game_mut().session_mut()) {
            self.present(cx, session);
            let game = self.play.game_mut();
            game.tell(cx, text::sentences([text::peg_game_is_back(), game.pegs_left()]));
        }
    }

    fn present(&mut self, cx: &mut Context, session: Session<HiQ>) {
        self.dialog = None;
        self.play.present(cx, session);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let game = self.play.game();
        self.last_game.refresh(cx, game.session().id());
        self.attempts = Attempt::recent(cx, game.start());
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            *picker = Picker::read(cx);
        }
    }
}
