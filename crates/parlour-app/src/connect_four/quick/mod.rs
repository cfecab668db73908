//! The quick game: two players at one screen, with no form and no dialogs.

mod details;

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Colour, Column, Outcome};
use parlour_records::{Mode, QuickMatch};

use super::board::{Board, BoardEffect, BoardEvent, Marks, last_cell};
use super::kind::Kind;
use super::screen::Destination;
use super::{GameSession, Seats};
use crate::input::Cursor;
use crate::session::AnySession;
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Event, Text, names, text};

const NAMES_DIALOG: &str = "names";

#[derive(Clone, Debug)]
pub enum QuickMessage {
    Undo,
    Rematch,
    Review,
    /// Switches one player's warning on or off.
    Warn(Colour, bool),
    EditNames,
    TypedName(Colour, String),
    SaveNames,
    CancelNames,
}

pub struct QuickGame {
    pub session: GameSession,
    pub board: Board,
    pub names_form: Option<NamesForm>,
    /// The column that was just found to be full.
    full_column: Option<Column>,
}

pub struct NamesForm {
    pub red: String,
    pub black: String,
    pub fault: Option<Text>,
}

impl QuickGame {
    pub(super) fn new(cx: &mut Context, mut session: GameSession) -> Box<Self> {
        session.run_clock(true);
        cx.effect(Effect::Focus(Cursor::GRID_ID));
        Box::new(Self { session, board: Board::default(), names_form: None, full_column: None })
    }

    pub fn details(&self) -> QuickMatch {
        if let Mode::Quick(details) = self.session.mode() { details.clone() } else { QuickMatch::default() }
    }

    pub fn seats(&self) -> Seats {
        self.details().seats()
    }

    /// Red's wins and black's, this game included.
    pub fn score(&self) -> Text {
        let details = details::after(self.details(), &self.session);
        text::match_score(details.red.wins, details.black.wins)
    }

    pub fn banner(&self) -> Text {
        match self.session.is_over() {
            true => self.details().heading(&self.session),
            false => self.seats().turn(self.session.game().to_move()),
        }
    }

    /// A full column's refusal, the warning that the player to move has asked for, or why the score stays.
    pub fn remark(&self) -> Option<Text> {
        if let Some(column) = self.full_column {
            return Some(text::c4_column_full(column.letter()));
        }
        let (cells, opponent) = (self.warned_cells(), self.session.game().to_move().other());
        let letters = text::all_of(cells.iter().map(|cell| Text::of(cell.column().letter())));
        if cells.is_empty() {
            return details::is_second_try(&self.session).then(text::quick_second_try);
        }
        Some(text::quick_warning(self.seats().name(opponent), cells.len(), letters))
    }

    pub fn marks(&self) -> Marks {
        Marks { lit: self.warned_cells(), ..Marks::default() }
    }

    pub fn is_warning(&self) -> bool {
        !self.warned_cells().is_empty()
    }

    /// Where the opponent could make four with their next token, if the player to move has asked to be warned.
    fn warned_cells(&self) -> Vec<Cell> {
        let game = self.session.game();
        if !self.details().player(game.to_move()).is_warned {
            return Vec::new();
        }
        let opponents = game.threats().into_iter().filter(|threat| threat.colour != game.to_move());
        opponents
            .map(|threat| threat.cell)
            .filter(|&cell| game.landing(cell.column()) == Some(cell))
            .collect()
    }

    pub fn can_undo(&self) -> bool {
        self.session.round().place() > 0
    }

    pub(super) fn screen_name(&self) -> String {
        let (choices, is_over) = (self.board.choice_count(), self.session.is_over());
        format!("quick {} {choices} {is_over} {}", self.session.id(), self.names_form.is_some())
    }

    pub(super) fn dialog(&self) -> Option<String> {
        self.names_form.as_ref().map(|_| NAMES_DIALOG.to_owned())
    }

    pub(super) fn show_dialog(&mut self, name: Option<&str>) {
        let QuickMatch { red, black } = self.details();
        self.names_form = (name == Some(NAMES_DIALOG)).then_some(NamesForm {
            red: red.name,
            black: black.name,
            fault: None,
        });
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: QuickMessage) -> Option<Destination> {
        let mut details = self.details();
        match (message, &mut self.names_form) {
            (QuickMessage::Undo, None) => self.go_back(cx),
            (QuickMessage::Rematch, None) if self.session.is_over() => {
                return Some(details.next_game(&self.session).destination);
            }
            (QuickMessage::Review, None) if self.session.is_over() => return Some(Destination::Review),
            (QuickMessage::Warn(colour, is_on), _) => {
                details.player_mut(colour).is_warned = is_on;
                self.session.set_mode(cx, Mode::Quick(details));
            }
            (QuickMessage::EditNames, _) => self.show_dialog(Some(NAMES_DIALOG)),
            (QuickMessage::TypedName(Colour::Red, name), Some(form)) => (form.red, form.fault) = (name, None),
            (QuickMessage::TypedName(Colour::Black, name), Some(form)) => {
                (form.black, form.fault) = (name, None)
            }
            (QuickMessage::SaveNames, Some(form)) => {
                match (read_name(cx, &form.red), read_name(cx, &form.black)) {
                    (Ok(red), Ok(black)) => {
                        (details.red.name, details.black.name, self.names_form) = (red, black, None);
                        self.session.set_mode(cx, Mode::Quick(details));
                    }
                    (Err(fault), _) | (_, Err(fault)) => form.fault = Some(fault),
                }
            }
            (QuickMessage::CancelNames, form) => *form = None,
            _ => {}
        }
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) {
        match self.board.handle(cx, event) {
            Some(BoardEvent::Settled) => self.report_move(cx),
            Some(_) if self.names_form.is_some() || self.session.has_conflict() => {}
            Some(BoardEvent::Chosen(column)) if !self.board.is_moving() => self.drop_token(cx, column),
            Some(BoardEvent::Undo) => self.go_back(cx),
            Some(BoardEvent::Redo) => {
                let round = self.session.round();
                if let Some(&column) = round.history().get(round.place()) {
                    self.session.go_to(cx, round.place() + 1);
                    self.board.point_at(column);
                    self.show_drop(cx);
                }
            }
            _ => {}
        }
    }

    fn drop_token(&mut self, cx: &mut Context, column: Column) {
        if self.session.play(cx, column).is_ok() {
            self.show_drop(cx);
        } else if !self.session.is_over() {
            cx.sound(Sound::Refuse);
            self.full_column = Some(column);
        }
    }

    fn show_drop(&mut self, cx: &mut Context) {
        self.full_column = None;
        self.board.drop_last_token(cx, self.session.round(), false);
    }

    fn go_back(&mut self, cx: &mut Context) {
        let Some(move_count) = self.session.round().place().checked_sub(1) else { return };
        self.session.go_to(cx, move_count);
        self.full_column = None;
        self.board.stop(cx);
        cx.sound(Sound::TakeBack);
        cx.say(text::sentences([text::quick_taken_back(), self.banner()]));
    }

    fn report_move(&mut self, cx: &mut Context) {
        let game = self.session.game();
        let mover = game.to_move().other();
        let cell = last_cell(self.session.round()).map(|cell| cell.to_string()).unwrap_or_default();
        let news = text::c4_played("named", self.seats().name(mover), cell, game.longest_line(mover));
        cx.say(text::sentences([news, self.banner()]));
        match game.outcome() {
            Some(Outcome::Win(_)) => {
                cx.sound(Sound::Win);
                cx.effect(BoardEffect::Swell(game.winning_cells()));
                cx.effect(Effect::Celebrate(Celebration::Win));
            }
            Some(Outcome::Draw) => cx.sound(Sound::GameOver),
            None if !self.warned_cells().is_empty() => cx.sound(Sound::Hint),
            None => {}
        }
    }
}

/// A player who gives no name goes by the colour.
fn read_name(cx: &Context, typed: &str) -> Result<String, Text> {
    if names::is_blank(typed) { Ok(String::new()) } else { names::read(cx, typed).map(str::to_owned) }
}
