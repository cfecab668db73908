//! What the player has begun on the board. It lapses if its pieces move.

use super::board::{are_neighbours, notation};
use super::playback::Step;
use super::{Board, Effect, Swap};
use crate::input::{Action, Cursor, Drag, Gesture, Input, Key, Shape, Spot};
use crate::sound::Sound;
use crate::{Context, text};

/// A move that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Swap(Swap),
    Hint,
}

#[derive(Default)]
pub struct Selection {
    cursor: Cursor,
    selected: Option<Spot>,
    /// Where the pointer last went down.
    pressed: Option<Spot>,
    /// What was asked for while the board was moving.
    kept_swap: Option<Swap>,
    has_kept_hint: bool,
}

impl Selection {
    /// Nothing begun, with the cursor on the board's first cell.
    pub fn on(board: &Board) -> Self {
        let first = board.spots().find(|&spot| board.contains(spot)).unwrap_or_default();
        Self { cursor: Cursor::at(first), ..Self::default() }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn selected(&self) -> Option<Spot> {
        self.selected
    }

    /// Follows the player's input, and returns the swap that it completes. On a board that `is_covered`, the
    /// pieces cannot be seen or are about to move, so input only moves the cursor.
    pub(super) fn read(
        &mut self,
        cx: &mut Context,
        input: Input,
        board: &Board,
        is_covered: bool,
    ) -> Option<Swap> {
        let mut swap = None;
        for action in self.cursor.read(cx, input, board) {
            match action {
                Action::Gesture(Gesture::Hover(Some(spot))) => self.cursor.spot = spot,
                Action::Gesture(Gesture::Press(spot)) => {
                    (self.cursor.spot, self.pressed) = (spot, Some(spot))
                }
                _ if is_covered => {}
                Action::Key(Key::Activate) => swap = self.choose(cx, board, self.cursor.spot),
                Action::Gesture(Gesture::Tap(spot)) => swap = self.choose(cx, board, spot),
                Action::Gesture(Gesture::Drag(drag) | Gesture::Drop(drag)) => swap = self.drag(board, drag),
                Action::Gesture(Gesture::Hover(None) | Gesture::Cancel) | Action::Key(_) => {}
            }
        }
        swap
    }

    fn choose(&mut self, cx: &mut Context, board: &Board, spot: Spot) -> Option<Swap> {
        let square = board.square(spot)?;
        match self.selected.take() {
            Some(from) if are_neighbours(from, spot) => return Some(Swap { from, to: spot }),
            Some(selected) if selected == spot => cx.say(text::match_three_deselected(notation(spot))),
            _ if square.piece.is_none() => {
                // A gap in a cascade is about to be filled, so pressing it is no mistake.
                if square.cover.is_some() {
                    cx.sound(Sound::Refuse);
                }
                cx.say(text::MatchThreeCannotSelect { cell: notation(spot), contents: square.name() }.text());
            }
            _ => {
                self.selected = Some(spot);
                cx.sound(Sound::Select);
                cx.say(text::MatchThreeSelected { cell: notation(spot), piece: square.name() }.text());
            }
        }
        None
    }

    /// A drag swaps as soon as it has a direction, and only once.
    fn drag(&mut self, board: &Board, drag: Drag) -> Option<Swap> {
        let to = drag.from.step(drag.direction()?).filter(|&to| board.contains(to))?;
        self.cursor.forget_press();
        (self.cursor.spot, self.selected) = (to, None);
        Some(Swap { from: drag.from, to })
    }

    /// Keeps a move until the board is at rest.
    pub(super) fn keep(&mut self, intent: Intent) {
        match intent {
            Intent::Swap(swap) => self.kept_swap = Some(swap),
            Intent::Hint => self.has_kept_hint = true,
        }
    }

    pub(super) fn take_kept(&mut self) -> Option<Intent> {
        match self.kept_swap.take() {
            Some(swap) => Some(Intent::Swap(swap)),
            None => std::mem::take(&mut self.has_kept_hint).then_some(Intent::Hint),
        }
    }

    /// Forgets whatever was aimed at a piece that `step` moves or hides.
    pub(super) fn follow<Figures>(&mut self, step: &Step<Figures>) {
        if step.banner.is_some() {
            self.clear();
        }
        for effect in &step.effects {
            if let Effect::Board(animation) = effect {
                animation.changed_spots().into_iter().for_each(|spot| self.forget(spot));
            }
        }
    }

    fn forget(&mut self, spot: Spot) {
        self.kept_swap.take_if(|swap| swap.touches(spot));
        self.selected.take_if(|selected| *selected == spot);
        if self.pressed == Some(spot) {
            self.cursor.forget_press();
        }
    }

    /// Forgets everything but where the cursor is.
    pub(super) fn clear(&mut self) {
        self.cursor.forget_press();
        *self = Self { cursor: self.cursor.clone(), ..Self::default() };
    }
}
