//! The board of any screen: its cursor, its falling token, and what input on it means.
//!
//! It holds no position. A screen keeps its own round, and has it drawn with [`cells`].

mod cells;
mod lines;

use parlour_core::connect_four::{Cell, Column, ConnectFour};

pub use self::cells::{CellState, Marks, ThreatRing, cells};
pub use self::lines::{WinningRun, winning_runs};
use super::GameRound;
use crate::input::{Action, Cursor, Gesture, Input, Key, Keymap, Rectangle, Spot};
use crate::sound::Sound;
use crate::{Context, Event, Timer};

pub const SHAPE: Rectangle = Rectangle { rows: Cell::ROWS, columns: Column::ALL.len() };
/// Each column's letter, each column's digit, and then the key for a hint.
pub(super) const KEYS: Keymap = Keymap { characters: "abcdefg1234567h", wasd: false, undo: true };

pub fn spot_of(cell: Cell) -> Spot {
    Spot { row: Cell::ROWS - 1 - cell.row(), column: cell.column().index() }
}

/// The cell of the last token played.
pub fn last_cell(round: &GameRound) -> Option<Cell> {
    let column = *round.played().last()?;
    Cell::new(column, round.played().iter().filter(|&&played| played == column).count() - 1)
}

/// Whether playing `column` takes a cell in which the other side would have made four.
pub(crate) fn is_block(game: &ConnectFour, column: Column) -> bool {
    let cell = game.landing(column);
    game.threats().iter().any(|threat| Some(threat.cell) == cell && threat.colour != game.to_move())
}

/// An animation toward what has just been drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardEffect {
    Fall {
        cell: Cell,
        ms: u32,
    },
    /// Ends any fall.
    Stop,
    /// Shakes the token of a move that was not taken, or the top one of a full column.
    Reject(Cell),
    /// Lets the winning tokens swell in turn.
    Swell(Vec<Cell>),
}

/// What the board tells its screen.
#[derive(PartialEq)]
pub(crate) enum BoardEvent {
    /// The player wants a token in this column.
    Chosen(Column),
    Hint,
    Undo,
    Redo,
    /// The falling token has come to rest.
    Settled,
}

pub struct BoardControl {
    pub cursor: Cursor,
    /// Whether a pointer is on the cursor's column.
    pub is_hovered: bool,
    falling: Option<Timer>,
    choice_count: u32,
}

impl Default for BoardControl {
    fn default() -> Self {
        let cursor = Cursor::at(Spot { row: SHAPE.rows - 1, column: SHAPE.columns / 2 });
        Self { cursor, is_hovered: false, falling: None, choice_count: 0 }
    }
}

impl BoardControl {
    pub fn is_moving(&self) -> bool {
        self.falling.is_some()
    }

    /// How often a column has been chosen. With this in a screen's name, a double press drops one token.
    pub(super) fn choice_count(&self) -> u32 {
        self.choice_count
    }

    /// Moves the cursor, and returns whatever else the event means.
    pub(super) fn handle(&mut self, cx: &mut Context, event: &Event) -> Option<BoardEvent> {
        match event {
            Event::Board(input) => self.read(cx, *input),
            Event::Wake => cx.take_due(&mut self.falling).then_some(BoardEvent::Settled),
            Event::Pause => {
                self.cursor.forget_press();
                None
            }
            _ => None,
        }
    }

    fn read(&mut self, cx: &mut Context, input: Input) -> Option<BoardEvent> {
        let mut meaning = None;
        for action in self.cursor.read(cx, input, &SHAPE) {
            meaning = match action {
                Action::Gesture(gesture) => {
                    self.follow_gesture(gesture, matches!(input, Input::Pointer { .. }))
                }
                Action::Key(key) => self.follow_key(key),
            };
        }
        meaning
    }

    fn follow_gesture(&mut self, gesture: Gesture, is_by_pointer: bool) -> Option<BoardEvent> {
        match gesture {
            Gesture::Tap(spot) => return self.choose(spot),
            Gesture::Drop(drag) => {
                return self.choose(drag.over.filter(|over| over.column == drag.from.column)?);
            }
            Gesture::Hover(Some(spot)) | Gesture::Press(spot) => {
                (self.cursor.spot, self.is_hovered) = (spot, is_by_pointer);
            }
            Gesture::Hover(None) | Gesture::Cancel => self.is_hovered = false,
            Gesture::Drag(_) => {}
        }
        None
    }

    fn follow_key(&mut self, key: Key) -> Option<BoardEvent> {
        match key {
            Key::Activate => self.choose(self.cursor.spot),
            Key::Character('h') => Some(BoardEvent::Hint),
            Key::Character(character) => {
                let column = KEYS.characters.find(character)? % SHAPE.columns;
                self.choose(Spot { column, ..self.cursor.spot })
            }
            Key::Undo => Some(BoardEvent::Undo),
            Key::Redo => Some(BoardEvent::Redo),
            Key::Arrow(_) => {
                self.is_hovered = false;
                None
            }
            Key::Escape => None,
        }
    }

    fn choose(&mut self, spot: Spot) -> Option<BoardEvent> {
        self.cursor.spot = spot;
        self.choice_count += 1;
        Column::new(spot.column).map(BoardEvent::Chosen)
    }

    pub(super) fn point_at(&mut self, column: Column) {
        self.cursor.spot.column = column.index();
    }

    /// Lets the last token of `round` fall. If it `lingers`, the board stays busy half as long again.
    pub(super) fn drop_last_token(&mut self, cx: &mut Context, round: &GameRound, lingers: bool) {
        let Some(cell) = last_cell(round) else { return };
        let (pace, height) = (cx.pace(), spot_of(cell).row as u32 + 1);
        // The time is close to the square root of the height, as in a real fall.
        let ms = if pace.moves { pace.fall * (7 + height) / 9 } else { pace.glide };
        cx.effect(BoardEffect::Fall { cell, ms });
        cx.sound(Sound::Clack(if pace.moves { ms * 7 / 10 } else { 0 }));
        self.falling = Some(cx.after(if lingers { ms + ms / 2 } else { ms }));
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.falling = None;
        cx.effect(BoardEffect::Stop);
    }
}
