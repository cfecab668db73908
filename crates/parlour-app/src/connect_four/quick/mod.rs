//! The quick game: two players at one screen, with no form and no dialogs.

mod details;

use parlour_core::connect_four::{Cell, Colour};
use parlour_records::{ByColour, Mode, QuickMatch};

use super::GameSession;
use super::board::Marks;
use super::destination::Destination;
use super::kind::Kind;
use super::table::{Table, TableEvent};
use crate::input::Cursor;
use crate::session::AnySession;
use crate::sound::Sound;
use crate::{Context, Effect, Event, Text, names, text};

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
    pub table: Table,
    pub names_form: Option<NamesForm>,
}

pub struct NamesForm {
    pub names: ByColour<String>,
    pub fault: Option<Text>,
}

impl QuickGame {
    pub(super) fn new(cx: &mut Context, mut session: GameSession) -> Box<Self> {
        session.run_clock(true);
        cx.effect(Effect::Focus(Cursor::GRID_ID));
        Box::new(Self { table: Table::new(cx, session, None), names_form: None })
    }

    pub fn details(&self) -> QuickMatch {
        if let Mode::Quick(details) = self.table.session.mode() {
            details.clone()
        } else {
            QuickMatch::default()
        }
    }

    /// Red's wins and black's, this game included.
    pub fn score(&self) -> Text {
        let details = details::after(self.details(), &self.table.session);
        text::MatchScore { red: details.red.wins, black: details.black.wins }.text()
    }

    /// A full column's refusal, the warning that the player to move has asked for, or why the score stays.
    pub fn remark(&self) -> Option<Text> {
        if self.table.remark != Text::default() {
            return Some(self.table.remark.clone());
        }
        let (cells, opponent) = (self.warned_cells(), self.table.session.game().to_move().other());
        let letters = text::all_of(cells.iter().map(|cell| Text::of(cell.column().letter())));
        if cells.is_empty() {
            return details::is_second_try(&self.table.session).then(text::quick_second_try);
        }
        Some(
            text::QuickWarning {
                name: self.table.seats().name(opponent),
                count: cells.len(),
                columns: letters,
            }
            .text(),
        )
    }

    pub fn marks(&self) -> Marks {
        Marks { lit: self.warned_cells(), ..Marks::default() }
    }

    pub fn is_warning(&self) -> bool {
        !self.warned_cells().is_empty()
    }

    /// Where the opponent could make four with their next token, if the player to move has asked to be warned.
    fn warned_cells(&self) -> Vec<Cell> {
        let game = self.table.session.game();
        if !self.details()[game.to_move()].is_warned {
            return Vec::new();
        }
        let opponents = game.threats().into_iter().filter(|threat| threat.colour != game.to_move());
        opponents
            .map(|threat| threat.cell)
            .filter(|&cell| game.landing(cell.column()) == Some(cell))
            .collect()
    }

    pub(super) fn screen_name(&self) -> String {
        let (choices, is_over) = (self.table.board.choice_count(), self.table.session.is_over());
        format!("quick {} {choices} {is_over} {}", self.table.session.id(), self.names_form.is_some())
    }

    pub(super) fn dialog(&self) -> Option<String> {
        self.names_form.as_ref().map(|_| NAMES_DIALOG.to_owned())
    }

    pub(super) fn show_dialog(&mut self, name: Option<&str>) {
        let names = ByColour::from_fn(|colour| self.details()[colour].name.clone());
        self.names_form = (name == Some(NAMES_DIALOG)).then_some(NamesForm { names, fault: None });
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: QuickMessage) -> Option<Destination> {
        let mut details = self.details();
        match (message, &mut self.names_form) {
            (QuickMessage::Undo, None) => self.table.undo(cx),
            (QuickMessage::Rematch, None) if self.table.session.is_over() => {
                return Some(details.next_game(&self.table.session).destination);
            }
            (QuickMessage::Review, None) if self.table.session.is_over() => return Some(Destination::Review),
            (QuickMessage::Warn(colour, is_on), _) => {
                details[colour].is_warned = is_on;
                self.table.session.set_mode(cx, Mode::Quick(details));
            }
            (QuickMessage::EditNames, _) => self.show_dialog(Some(NAMES_DIALOG)),
            (QuickMessage::TypedName(colour, name), Some(form)) => {
                (form.names[colour], form.fault) = (name, None)
            }
            (QuickMessage::SaveNames, Some(form)) => {
                match (read_name(cx, &form.names.red), read_name(cx, &form.names.black)) {
                    (Ok(red), Ok(black)) => {
                        (details.red.name, details.black.name, self.names_form) = (red, black, None);
                        self.table.session.set_mode(cx, Mode::Quick(details));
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
        if self.table.handle(cx, event, self.names_form.is_some()) == Some(TableEvent::Landed)
            && self.is_warning()
        {
            cx.sound(Sound::Hint);
        }
    }
}

/// A player who gives no name goes by the colour.
fn read_name(cx: &Context, typed: &str) -> Result<String, Text> {
    if names::is_blank(typed) { Ok(String::new()) } else { names::read(cx, typed).map(str::to_owned) }
}
