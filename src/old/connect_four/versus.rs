//! What a game gains when the other side is the computer: its replies, hints and undo.

use parlour_core::connect_four::{Column, Level};
use parlour_records::Mode;

use super::Message;
use super::engine::{Engine, News};
use super::play::{Play, PlayMessage};
use super::seats::{computer, level};
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::random_seed;
use crate::old::shell::Shell;
use crate::old::shell::icon::Icon;
use crate::old::shell::sound::Sound;
use crate::old::shell::widgets::tool;
use crate::old::solver::Columns;

pub struct Versus {
    pub hint: Option<Column>,
    reply: Option<Column>,
    /// The player's position, as far as it has been analysed; `None` if nobody has asked.
    columns: Option<Columns>,
    wants_hint: bool,
    tag: El,
    pub status: El,
    hint_button: El,
    undo_button: El,
}

impl Versus {
    pub fn new(shell: &Shell, side: &El, tools: &El, wires: &mut Wires<Message>) -> Self {
        let (tag, status) = (el("p.tag"), el("p.status"));
        let hint_button = wires.press(tool(Icon::Hint, "Hint"), Message::Play(PlayMessage::Hint));
        let undo_button = wires.press(tool(Icon::Undo, "Undo"), Message::Play(PlayMessage::Undo));
        side.add(&el("div.remarks").add(&status).add(&tag));
        match shell.sitting.save.mode {
            Mode::Computer { .. } => tools.add(&hint_button).add(&undo_button),
            Mode::Puzzle { .. } => tools.add(&hint_button),
            _ => tools.clone(),
        };
        Self {
            hint: None,
            reply: None,
            columns: None,
            wants_hint: false,
            tag,
            status,
            hint_button,
            undo_button,
        }
    }
}

impl Play {
    /// Sets the engine to work on a new position: on its own move, or ahead, on the player's time.
    pub(super) fn think(&mut self, shell: &Shell, engine: &mut Engine) {
        let versus = &mut self.versus;
        (versus.hint, versus.reply, versus.columns, versus.wants_hint) = (None, None, None, false);
        versus.status.clear();
        engine.forget();
        match shell.sitting.save.mode {
            _ if self.is_over() => {}
            Mode::Puzzle { .. } if self.is_computers_turn(shell) => {
                self.versus.reply = self.puzzle_defence(shell)
            }
            Mode::Computer { level: number, .. } if self.is_computers_turn(shell) => {
                self.versus.reply = engine.reply(&self.round, level(number));
            }
            // The weaker levels would gain nothing from it, and it costs a phone its battery.
            Mode::Computer { level: number, .. } if level(number) == Level::Perfect => self.analyse(engine),
            _ => {}
        }
    }

    fn analyse(&mut self, engine: &mut Engine) {
        self.versus.columns = engine.analyse(&self.round).then(Columns::default);
    }

    /// Plays the computer's move, once it is known and the last token has come to rest.
    pub(super) fn advance(&mut self, shell: &mut Shell, engine: &mut Engine) {
        if let Some(column) = self.versus.reply.take_if(|_| self.waiting.is_none()) {
            self.drop_token(shell, engine, column).ok();
        }
    }

    pub fn hear(&mut self, shell: &mut Shell, engine: &mut Engine, news: News) {
        match news {
            News::Reply(column) => self.versus.reply = Some(column),
            News::Columns(columns) => self.versus.columns = Some(columns),
            News::Weakened => {
                let wanted_hint = self.versus.wants_hint;
                self.think(shell, engine);
                self.versus.wants_hint = wanted_hint;
            }
        }
        self.advance(shell, engine);
        if self.versus.wants_hint {
            self.hint(shell, engine);
        }
    }

    pub(super) fn hint(&mut self, shell: &mut Shell, engine: &mut Engine) {
        let mode = shell.sitting.save.mode.clone();
        if computer(&mode).is_none() || self.is_over() || self.is_computers_turn(shell) {
            return;
        }
        if self.versus.columns.is_none() && matches!(mode, Mode::Computer { .. }) {
            self.analyse(engine);
        }
        let advice = match (mode, self.versus.columns) {
            (Mode::Puzzle { .. }, _) => {
                self.puzzle_answer(shell).map(|column| (column, "is the move".to_owned()))
            }
            (_, Some(columns)) => {
                columns.best().map(|(column, verdict)| (column, format!("is best: it {verdict}")))
            }
            (_, None) => {
                let guess = Level::Expert.quick_reply(self.round.game(), random_seed().into());
                guess.map(|column| (column, "looks good".to_owned()))
            }
        };
        self.versus.wants_hint = advice.is_none();
        let Some((column, reason)) = advice else {
            self.versus.status.text("Looking for the best move…");
            return;
        };
        shell.sitting.save.assisted = true;
        shell.keep_unmoved(&self.round);
        shell.play(Sound::Hint);
        self.versus.hint = Some(column);
        self.table.board.point_at_column(column);
        self.say(shell, &format!("Hint: column {} {reason}.", column.letter()));
        self.draw(shell);
    }

    /// The place of the player's last move, if the game lets it be taken back.
    fn undo_place(&self, shell: &Shell) -> Option<usize> {
        let can_undo = matches!(shell.sitting.save.mode, Mode::Computer { .. }) && !self.is_over();
        self.round.place().checked_sub(if self.is_computers_turn(shell) { 1 } else { 2 }).filter(|_| can_undo)
    }

    pub(super) fn undo(&mut self, shell: &mut Shell, engine: &mut Engine) {
        let Some(place) = self.undo_place(shell) else { return };
        self.round.go_to(place);
        self.waiting = None;
        self.table.board.stop();
        shell.sitting.save.assisted = true;
        shell.keep(&self.round);
        shell.play(Sound::TakeBack);
        shell.announce("Your last move is taken back. Your turn.");
        self.think(shell, engine);
        self.draw(shell);
    }

    pub(super) fn say(&self, shell: &Shell, text: &str) {
        self.versus.status.text(text);
        shell.announce(text);
    }

    pub(super) fn draw_tools(&self, shell: &Shell) {
        let save = &shell.sitting.save;
        self.versus.hint_button.enable(!self.is_over() && !self.is_computers_turn(shell));
        self.versus.undo_button.enable(self.undo_place(shell).is_some());
        let standing = if save.ranked && !save.assisted { "" } else { "Unranked" };
        let tag = match save.mode {
            Mode::Computer { level: number, .. } if standing.is_empty() => level(number).to_string(),
            Mode::Computer { level: number, .. } => format!("{} · {standing}", level(number)),
            Mode::Puzzle { .. } => if save.day.is_some() { "Today’s puzzle" } else { "Puzzle" }.to_owned(),
            _ => standing.to_owned(),
        };
        self.versus.tag.text(&tag).show(!tag.is_empty());
    }
}
