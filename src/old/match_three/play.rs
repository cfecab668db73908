//! A game on the screen: its clock, its moves and its pause.

use gloo_timers::callback::Timeout;
use parlour_core::match_three::{MatchThree, Mode, Move, Place, Refusal};
use parlour_core::{Game, Round};

use super::hud::{Figures, Hud, LAST_SECONDS};
use super::script::{Script, Step};
use super::steering::Hand;
use super::tiles::Tiles;
use super::{Message, results};
use crate::old::board::Input;
use crate::old::board::tween::Pace;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::Shell;
use crate::old::shell::dialog::Dialog;
use crate::old::shell::icon::Icon;
use crate::old::shell::sound::Sound;
use crate::old::shell::widgets::{actions, button, focused, primary, tool};
use crate::old::shell::words::count;

#[derive(Clone)]
pub enum PlayMessage {
    Board(Input),
    /// The script's wait is over.
    Advance,
    Hint,
    Pause,
    Resume,
    AskToEnd,
    End(bool),
}

pub struct Play {
    pub(super) round: Round<MatchThree>,
    pub(super) tiles: Tiles,
    pub(super) hud: Hud,
    pub(super) figures: Figures,
    pub(super) banner: El,
    pub(super) script: Script,
    /// The script's next step. The board is busy while there is one.
    pub(super) waiting: Option<Timeout>,
    pub(super) hand: Hand,
    pub(super) is_paused: bool,
    pub(super) post: Post<Message>,
    cover: El,
    resume: El,
    tools: El,
    question: Option<Dialog>,
    _wires: Wires<Message>,
}

impl Play {
    fn new(shell: &Shell, round: Round<MatchThree>, hud: &Hud, post: &Post<Message>) -> Self {
        let mut wires = Wires::new(post);
        let mut press = |button, message| wires.press(button, Message::Play(message));
        let tools = el("div.tools").with(&[
            press(tool(Icon::Hint, "Hint"), PlayMessage::Hint),
            press(tool(Icon::Pause, "Pause"), PlayMessage::Pause),
        ]);
        let resume = focused(press(primary("Resume"), PlayMessage::Resume));
        let choices = actions(&[]).add(&resume);
        if round.setup().mode() == Mode::Relaxed {
            tools.add(&press(tool(Icon::Stop, "End game"), PlayMessage::AskToEnd));
            choices.add(&press(button("End game"), PlayMessage::AskToEnd));
        }
        choices.add(&wires.press(button("New game"), Message::Title));
        let cover = el("div.cover").show(false).with(&[el("h2").text("Paused"), choices]);
        let tiles = Tiles::new(&post.map(|input| Message::Play(PlayMessage::Board(input))));
        let banner = el("div.banner").show(false);
        let field = el("div.field").add(&focused(tiles.grid.element().clone())).add(tiles.sparks.element());
        let board = el("div.board.gem-board").with(&[field, banner.clone(), cover.clone()]);
        let side = el("div.side").add(&tools);
        if !shell.sitting.save.ranked {
            side.add(&el("p.tag").text(if shell.sitting.save.day.is_some() {
                "Today’s game"
            } else {
                "Unranked"
            }));
        }
        let title = el("h1.unseen").text("Match-3");
        shell.show(&el("div.stage.match-three").with(&[title, hud.element().clone(), board, side]));
        Self {
            figures: Figures::of(round.game(), shell.sitting.elapsed_ms()),
            round,
            tiles,
            hud: hud.clone(),
            banner,
            script: Script::default(),
            waiting: None,
            hand: Hand::default(),
            is_paused: false,
            post: post.clone(),
            cover,
            resume,
            tools,
            question: None,
            _wires: wires,
        }
    }

    pub fn start(shell: &mut Shell, round: Round<MatchThree>, hud: &Hud, post: &Post<Message>) -> Self {
        shell.sitting.set_elapsed(round.game().clock_ms());
        shell.keep_unmoved(&round);
        let (board, events) = if round.place() == 0 {
            MatchThree::prelude(round.setup())
        } else {
            (*round.game().board(), Vec::new())
        };
        let mut play = Self::new(shell, round, hud, post);
        play.tiles.grid.focus();
        play.script.push(Step::Deal(board));
        play.script.extend(events);
        play.perform(shell);
        play
    }

    pub fn resume(shell: &mut Shell, round: Round<MatchThree>, hud: &Hud, post: &Post<Message>) -> Self {
        let mut play = Self::new(shell, round, hud, post);
        play.pause(shell);
        play
    }

    pub fn round(&self) -> &Round<MatchThree> {
        &self.round
    }

    pub fn update(&mut self, shell: &mut Shell, message: PlayMessage) {
        match message {
            PlayMessage::Board(input) => self.steer(shell, input),
            PlayMessage::Advance => self.perform(shell),
            PlayMessage::Hint => {
                self.hint(shell);
                self.tiles.grid.focus();
            }
            PlayMessage::Pause => self.pause(shell),
            PlayMessage::Resume => self.unpause(shell),
            PlayMessage::AskToEnd => {
                let words = ["End this game?", "Your level and swaps so far are your result.", "End game"];
                let [yes, no] = [true, false].map(|agreed| Message::Play(PlayMessage::End(agreed)));
                self.question = Some(Dialog::confirm(&self.post, words, yes, no));
            }
            PlayMessage::End(agreed) => {
                self.question = None;
                if agreed {
                    self.stop(shell);
                }
            }
        }
    }

    pub fn tick(&mut self, shell: &mut Shell) {
        shell.keep_time();
        self.figures.seconds = self.round.game().seconds_left(shell.sitting.elapsed_ms());
        self.hud.draw(&self.figures);
        match self.figures.seconds {
            Some(0) => self.stop(shell),
            Some(1..=LAST_SECONDS) => shell.play(Sound::Tick),
            Some(seconds @ (10 | 30)) => shell.announce(&format!("{seconds} seconds left.")),
            _ => {}
        }
    }

    pub(super) fn swap(&mut self, shell: &mut Shell, from: Place, to: Place) {
        let at_ms = shell.sitting.elapsed_ms();
        // A tick may be due, and the time that shows as the clock stops must be the one that counts.
        self.figures.seconds = self.round.game().seconds_left(at_ms);
        match self.commit(shell, Move::Swap { from, to, at_ms }) {
            Ok(()) | Err(Refusal::GameOver) => {}
            Err(Refusal::OutOfTime) => self.stop(shell),
            Err(_) => {
                shell.play(Sound::Refuse);
                shell.announce(&format!("Swapping {from} and {to} makes no match."));
                let ms = self.tiles.refuse(Pace::current(), from, to);
                self.wait(ms);
            }
        }
    }

    fn stop(&mut self, shell: &mut Shell) {
        self.commit(shell, Move::Stop { at_ms: shell.sitting.elapsed_ms() }).ok();
    }

    /// Saves a move and its result before anything moves on the screen.
    fn commit(&mut self, shell: &mut Shell, chosen: Move) -> Result<(), Refusal> {
        let events = self.round.play(chosen)?;
        shell.run_clock(false);
        shell.sitting.set_elapsed(self.round.game().clock_ms());
        shell.keep(&self.round);
        results::record(shell, &self.round);
        self.tiles.show_hint(None);
        self.script.extend(events);
        self.perform(shell);
        Ok(())
    }

    pub(super) fn hint(&mut self, shell: &mut Shell) {
        if self.waiting.is_some() {
            self.hand.wants_hint = true;
            return;
        }
        // Asking again is free, and stays out of the save so that it cannot grow for ever.
        if self.round.game().hint().is_none() && self.round.play(Move::Hint).is_ok() {
            shell.keep(&self.round);
        }
        self.draw_truth(shell);
        match self.round.game().hint() {
            Some((a, b)) => {
                shell.play(Sound::Hint);
                shell.announce(&format!(
                    "Hint: swap {a} and {b}. {} left.",
                    count(self.figures.hints, "hint")
                ));
            }
            None => {
                shell.play(Sound::Refuse);
                shell.announce("No hints are left on this level.");
                self.hud.shake_hints();
            }
        }
    }

    pub fn pause(&mut self, shell: &mut Shell) {
        if std::mem::replace(&mut self.is_paused, true) {
            return;
        }
        shell.run_clock(false);
        shell.keep_time();
        self.drop_hand();
        self.tiles.stop();
        self.script = Script::default();
        self.cover_board(true);
        self.settle(shell);
        shell.rescue_focus();
        shell.announce("Paused.");
    }

    pub(super) fn unpause(&mut self, shell: &mut Shell) {
        self.is_paused = false;
        self.cover_board(false);
        self.tiles.grid.focus();
        self.settle(shell);
    }

    fn cover_board(&self, covered: bool) {
        self.cover.show(covered);
        if covered && self.tools.has_focus() {
            self.resume.focus(false);
        }
        self.tools.class("concealed", covered);
        self.tiles.grid.element().show(!covered);
    }

    /// Shows the true state once a script has run out, and lets the game go on.
    pub(super) fn settle(&mut self, shell: &mut Shell) {
        self.waiting = None;
        self.banner.show(false);
        self.tiles.grid.set_busy(false);
        self.draw_truth(shell);
        if self.round.game().outcome().is_some() {
            self.post.send(Message::Results);
        } else if !self.is_paused {
            shell.count_down_to(self.round.game().deadline_ms().unwrap_or(0));
            shell.run_clock(true);
            if self.figures.seconds == Some(0) { self.stop(shell) } else { self.play_kept_input(shell) }
        }
    }

    fn draw_truth(&mut self, shell: &Shell) {
        let game = self.round.game();
        self.figures = Figures::of(game, shell.sitting.elapsed_ms());
        self.hud.draw(&self.figures);
        self.tiles.draw(game.board());
        self.tiles.show_hint(game.hint());
    }

    pub(super) fn wait(&mut self, ms: u32) {
        self.tiles.grid.set_busy(true);
        self.waiting = Some(self.post.after(ms, Message::Play(PlayMessage::Advance)));
    }
}
