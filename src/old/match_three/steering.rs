//! The cursor, the selection, and a move made before the board has settled.

use parlour_core::match_three::Place;

use super::play::Play;
use super::tiles::{place_at, spot_of};
use crate::old::board::keys::Key;
use crate::old::board::{Gesture, Input, Spot};
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;

/// What the player has begun. It lapses if its tiles move.
#[derive(Default)]
pub struct Hand {
    selected: Option<Place>,
    /// Where the pointer last went down.
    pressed: Option<Place>,
    kept_swap: Option<(Place, Place)>,
    pub wants_hint: bool,
}

impl Play {
    pub(super) fn steer(&mut self, shell: &mut Shell, input: Input) {
        match input {
            Input::Key(Key::Escape | Key::Character('p')) if self.is_paused => self.unpause(shell),
            Input::Key(Key::Escape | Key::Character('p')) => self.pause(shell),
            _ if self.is_paused => {}
            Input::Key(Key::Character(_)) => self.hint(shell),
            Input::Key(Key::Arrow(direction)) => self.tiles.grid.move_cursor(direction),
            Input::Key(Key::Activate) => self.choose(shell, self.tiles.grid.cursor()),
            Input::Gesture(Gesture::Hover(Some(spot))) => self.tiles.grid.set_cursor(spot),
            Input::Gesture(Gesture::Press(spot)) => {
                self.hand.pressed = place_at(spot);
                self.tiles.grid.set_cursor(spot);
            }
            Input::Gesture(Gesture::Tap(spot, _)) => self.choose(shell, spot),
            Input::Gesture(Gesture::Drag(drag) | Gesture::Drop(drag)) => {
                let to = drag.direction().and_then(|direction| place_at(drag.from.step(direction)?));
                if let (Some(from), Some(to), false) = (place_at(drag.from), to, self.is_under_banner()) {
                    self.tiles.grid.forget_press();
                    self.tiles.grid.set_cursor(spot_of(to));
                    self.ask_for_swap(shell, from, to);
                }
            }
            Input::Gesture(Gesture::Hover(None) | Gesture::Cancel) | Input::Key(Key::Undo | Key::Redo) => {}
        }
    }

    /// Tiles under a banner are about to move, or cannot be seen; a double click on "Play" lands there.
    fn is_under_banner(&self) -> bool {
        self.banner.get("hidden").is_none()
    }

    fn choose(&mut self, shell: &mut Shell, spot: Spot) {
        let Some(place) = place_at(spot).filter(|_| !self.is_under_banner()) else { return };
        match self.hand.selected {
            Some(selected) if selected.is_next_to(place) => self.ask_for_swap(shell, selected, place),
            Some(selected) if selected == place => {
                self.select(None);
                shell.announce(&format!("Deselected {place}."));
            }
            _ => {
                self.select(Some(place));
                shell.play(Sound::Select);
                shell.announce(&format!("Selected {place}, {}.", self.tiles.tile(place)));
            }
        }
    }

    fn select(&mut self, place: Option<Place>) {
        if let Some(old) = std::mem::replace(&mut self.hand.selected, place) {
            self.tiles.mark_selected(old, false);
        }
        place.inspect(|&new| self.tiles.mark_selected(new, true));
    }

    fn ask_for_swap(&mut self, shell: &mut Shell, from: Place, to: Place) {
        self.select(None);
        if self.waiting.is_some() {
            self.hand.kept_swap = Some((from, to))
        } else {
            self.swap(shell, from, to)
        }
    }

    /// Notes that the tile in `place` is no longer the one that the player saw.
    pub(super) fn disturb(&mut self, place: Place) {
        self.hand.kept_swap.take_if(|(from, to)| *from == place || *to == place);
        if self.hand.pressed == Some(place) {
            self.tiles.grid.forget_press();
        }
        if self.hand.selected == Some(place) {
            self.select(None);
        }
    }

    pub(super) fn drop_hand(&mut self) {
        self.select(None);
        self.tiles.grid.forget_press();
        self.hand = Hand::default();
    }

    pub(super) fn play_kept_input(&mut self, shell: &mut Shell) {
        if let Some((from, to)) = self.hand.kept_swap.take() {
            self.swap(shell, from, to);
        } else if std::mem::take(&mut self.hand.wants_hint) {
            self.hint(shell);
        }
    }
}
