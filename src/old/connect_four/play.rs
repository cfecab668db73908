//! A game on the screen: turns, tokens and the end.

use gloo_timers::callback::Timeout;
use parlour_core::connect_four::{Colour, Column, ConnectFour, Outcome, Refusal};
use parlour_core::{Game, Round};
use parlour_records::Mode;

use super::board::{Marks, Request};
use super::engine::Engine;
use super::guard::{Guard, Press};
use super::prompt::Prompt;
use super::seats::{Seats, computer, token};
use super::table::{Table, last_cell};
use super::versus::Versus;
use super::{Message, ending};
use crate::old::board::Input;
use crate::old::platform::clock;
use crate::old::platform::dom::{El, Rect, el, window};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::Shell;
use crate::old::shell::icon::Icon;
use crate::old::shell::sound::Sound;
use crate::old::shell::widgets::tool;

#[derive(Clone)]
pub enum PlayMessage {
    /// A token has come to rest, or the computer's pause is over.
    Settled,
    /// A dialog was answered by this press, or closed by the browser.
    Dismiss(Option<Press>),
    Resized,
    Hint,
    Undo,
}

pub struct Play {
    pub(super) round: Round<ConnectFour>,
    pub(super) table: Table,
    pub(super) versus: Versus,
    pub(super) waiting: Option<Timeout>,
    pub(super) post: Post<Message>,
    seats: Seats,
    prompt: Option<Prompt>,
    is_revealed: bool,
    guard: Guard,
    _wires: Wires<Message>,
}

impl Play {
    pub fn new(
        shell: &mut Shell,
        engine: &mut Engine,
        round: Round<ConnectFour>,
        post: &Post<Message>,
    ) -> Self {
        let mode = shell.sitting.save.mode.clone();
        let mut wires = Wires::new(post);
        wires.on(&window(), "resize", Message::Play(PlayMessage::Resized));
        let (tools, side) = (el("div.tools"), el("div.side"));
        let versus = Versus::new(shell, &side, &tools, &mut wires);
        side.add(&tools.add(&wires.press(tool(Icon::New, "New game"), Message::NewGame)));
        let seats = Seats::of(Some(&mode));
        let table = Table::new(&seats, &side, post);
        let (post, guard) = (post.clone(), Guard::default());
        let mut play = Self {
            round,
            table,
            versus,
            waiting: None,
            post,
            seats,
            prompt: None,
            is_revealed: false,
            guard,
            _wires: wires,
        };
        play.draw(shell);
        shell.show(&play.table.stage);
        if matches!(mode, Mode::Computer { .. }) {
            engine.warm_up();
        }
        if computer(&mode).is_none() && shell.sitting.elapsed_ms() == 0 {
            play.ask_to_begin(shell, "");
        } else {
            play.reveal(shell);
            play.think(shell, engine);
            play.advance(shell, engine);
        }
        play
    }

    pub fn round(&self) -> &Round<ConnectFour> {
        &self.round
    }

    pub fn update(&mut self, shell: &mut Shell, engine: &mut Engine, message: PlayMessage) {
        match message {
            PlayMessage::Settled => self.settle(shell, engine),
            PlayMessage::Dismiss(press)
                if press.is_none_or(|press| self.guard.admits(press, clock::now())) =>
            {
                self.dismiss(shell);
            }
            PlayMessage::Dismiss(_) => {}
            PlayMessage::Resized => self.dock_prompt(),
            PlayMessage::Hint => self.hint(shell, engine),
            PlayMessage::Undo => self.undo(shell, engine),
        }
    }

    pub fn handle(&mut self, shell: &mut Shell, engine: &mut Engine, input: Input) {
        match self.table.board.read(input) {
            Some(Request::Drop(column, press))
                if self.takes_input(shell)
                    && press.is_none_or(|press| self.guard.admits(press, clock::now())) =>
            {
                self.choose(shell, engine, column);
            }
            Some(Request::Hint) => self.hint(shell, engine),
            Some(Request::Undo) => self.undo(shell, engine),
            _ => {}
        }
    }

    pub(super) fn takes_input(&self, shell: &Shell) -> bool {
        self.waiting.is_none() && self.prompt.is_none() && !self.is_over() && !self.is_computers_turn(shell)
    }

    pub(super) fn is_over(&self) -> bool {
        self.round.game().outcome().is_some()
    }

    pub(super) fn is_computers_turn(&self, shell: &Shell) -> bool {
        !self.is_over() && computer(&shell.sitting.save.mode) == Some(self.round.game().to_move())
    }

    fn choose(&mut self, shell: &mut Shell, engine: &mut Engine, column: Column) {
        if self.round.game().landing(column).is_some() && self.spoils_puzzle(shell, column) {
            return;
        }
        if let Err(Refusal::ColumnFull(column)) = self.drop_token(shell, engine, column) {
            shell.play(Sound::Refuse);
            self.ask(
                &el("p").text(&format!("Column {} is full. Choose another.", column.letter())),
                "",
                false,
            );
        }
    }

    pub(super) fn drop_token(
        &mut self,
        shell: &mut Shell,
        engine: &mut Engine,
        column: Column,
    ) -> Result<(), Refusal> {
        self.round.play(column)?;
        shell.run_clock(!self.is_over());
        shell.keep(&self.round);
        ending::record(shell, &self.round);
        self.think(shell, engine);
        let ms = last_cell(&self.round).map_or(0, |cell| self.table.board.drop_token(shell, cell));
        // The computer waits a moment longer, so that its token is not mistaken for the player's.
        let pause = if self.is_computers_turn(shell) { ms / 2 } else { 0 };
        self.waiting = Some(self.post.after(ms + pause, Message::Play(PlayMessage::Settled)));
        self.draw(shell);
        Ok(())
    }

    fn settle(&mut self, shell: &mut Shell, engine: &mut Engine) {
        self.waiting = None;
        let (game, mode) = (*self.round.game(), &shell.sitting.save.mode);
        let mover = game.to_move().other();
        let played = last_cell(&self.round).map(|cell| cell.to_string()).unwrap_or_default();
        let news =
            format!("{} played {played}: {} in a row.", self.seats.subject(mover), game.longest_line(mover));
        if let Some(outcome) = game.outcome() {
            let is_good_news = matches!(outcome, Outcome::Win(winner) if computer(mode) != Some(winner));
            let message = ending::message(shell, outcome, &self.seats);
            self.draw(shell);
            self.ask(&message, &news, false);
            shell.play(if is_good_news { Sound::Win } else { Sound::GameOver });
            if is_good_news {
                self.table.board.celebrate(&game.winning_cells());
            }
        } else if computer(mode).is_none() && shell.settings.turn_dialogs {
            self.draw(shell);
            self.ask_to_begin(shell, &news);
        } else {
            self.draw(shell);
            shell.announce(&format!("{news} {}", self.table.banner.0.text_content().unwrap_or_default()));
            self.advance(shell, engine);
        }
    }

    fn ask_to_begin(&mut self, shell: &Shell, news: &str) {
        let colour = self.round.game().to_move();
        let sentence = self.seats.turn(&el("span").text("Click OK to begin "), colour);
        self.ask(&el("p").with(&[token(colour), sentence]), news, shell.settings.turn_dialogs);
    }

    fn ask(&mut self, message: &El, aside: &str, offers_banner: bool) {
        self.prompt = Some(Prompt::open(&self.post, message, aside, offers_banner));
        self.dock_prompt();
    }

    fn dock_prompt(&self) {
        let (Some(prompt), true) = (&self.prompt, self.is_revealed) else { return };
        let (game, board) = (self.round.game(), &self.table.board);
        let vital = game.winning_cells().into_iter().chain(last_cell(&self.round));
        let vital: Vec<Rect> = vital.map(|cell| board.rect_of(cell)).collect();
        let speaker = if self.is_over() { game.to_move().other() } else { game.to_move() };
        let side = if speaker == Colour::Red { "left" } else { "right" };
        prompt.dock(&vital, board.element().rect(), &self.table.figure_rects(), side);
    }

    fn dismiss(&mut self, shell: &mut Shell) {
        let Some(prompt) = self.prompt.take() else { return };
        if prompt.asks_for_banner() {
            shell.change_settings(|settings| settings.turn_dialogs = false);
        }
        drop(prompt);
        if self.is_over() {
            self.post.send(Message::ShowEnding);
        } else {
            self.reveal(shell);
        }
    }

    fn reveal(&mut self, shell: &mut Shell) {
        if !std::mem::replace(&mut self.is_revealed, true) {
            self.table.reveal();
        }
        shell.run_clock(true);
        self.table.board.grid.focus();
    }

    pub fn draw_time(&self, shell: &Shell) {
        self.table.draw_time(shell.sitting.elapsed_ms());
    }

    pub(super) fn draw(&self, shell: &Shell) {
        let game = self.round.game();
        self.table.draw(&self.round, Marks { hint: self.versus.hint, ..Marks::default() });
        self.table.board.grid.set_busy(self.waiting.is_some() || self.is_computers_turn(shell));
        self.draw_time(shell);
        self.draw_tools(shell);
        let banner = self.table.banner.clear();
        match (game.outcome(), &shell.sitting.save.mode) {
            (Some(Outcome::Win(_)), _) => banner.text("Four in a row!"),
            (Some(Outcome::Draw), _) => banner.text("No cell is left"),
            (None, Mode::TwoPlayer { .. }) => self.seats.turn(&banner, game.to_move()),
            (None, _) if self.is_computers_turn(shell) => banner.text("Thinking…"),
            (None, _) => banner.text(&self.task(shell)),
        };
    }
}
