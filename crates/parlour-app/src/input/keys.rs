//! What a key press means on a board.

use super::Direction;

/// The facts of one key press.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stroke<'a> {
    /// What the key says, which depends on the layout.
    pub key: &'a str,
    /// Where the key is.
    pub code: &'a str,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
    pub focus: Focus,
}

/// What has the focus, as far as it has its own use for keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Board,
    /// A button, link or tick box, which takes Enter and Space.
    Control,
    /// A box that scrolls, which takes the arrows too.
    Scroller,
    /// A text box, slider or dialog, which takes every key.
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// Enter or Space.
    Activate,
    Escape,
    /// A lower-case letter or a digit.
    Character(char),
    Undo,
    Redo,
}

impl Key {
    /// Whether holding the key does its work again and again.
    pub fn may_repeat(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Undo | Self::Redo)
    }
}

/// The keys that one game takes; all others stay the browser's.
#[derive(Clone, Copy, Debug)]
pub struct Keymap {
    pub characters: &'static str,
    /// Whether the keys at the places of W, A, S and D are arrows.
    pub wasd: bool,
    pub undo: bool,
}

impl Keymap {
    /// What the board makes of a key. `None` leaves the key to the browser.
    pub fn read(self, stroke: Stroke) -> Option<Key> {
        match (self.meaning(stroke)?, stroke.focus) {
            (_, Focus::Field) | (Key::Activate, Focus::Control) => None,
            (Key::Activate | Key::Arrow(_), Focus::Scroller) => None,
            (key, _) => Some(key),
        }
    }

    fn meaning(self, stroke: Stroke) -> Option<Key> {
        if stroke.alt {
            return None;
        }
        let character = character(stroke);
        if stroke.command {
            return match character? {
                'z' if self.undo && stroke.shift => Some(Key::Redo),
                'z' if self.undo => Some(Key::Undo),
                _ => None,
            };
        }
        let code = if self.wasd { stroke.code } else { "" };
        match (stroke.key, code) {
            ("ArrowUp", _) | (_, "KeyW") => Some(Key::Arrow(Direction::Up)),
            ("ArrowDown", _) | (_, "KeyS") => Some(Key::Arrow(Direction::Down)),
            ("ArrowLeft", _) | (_, "KeyA") => Some(Key::Arrow(Direction::Left)),
            ("ArrowRight", _) | (_, "KeyD") => Some(Key::Arrow(Direction::Right)),
            ("Enter" | " ", _) => Some(Key::Activate),
            ("Escape", _) => Some(Key::Escape),
            _ => character.filter(|&character| self.characters.contains(character)).map(Key::Character),
        }
    }

    /// The same map without single-character shortcuts.
    pub(crate) fn without_letters(self) -> Self {
        Self { characters: "", wasd: false, ..self }
    }
}

/// The letter or digit on a key. AZERTY's digits need Shift and Cyrillic has no Latin letters, so those go
/// by place.
fn character(stroke: Stroke) -> Option<char> {
    let said: char = stroke.key.parse().ok()?;
    let place = match stroke.code.strip_prefix("Digit") {
        _ if said.is_ascii_alphanumeric() => return Some(said.to_ascii_lowercase()),
        Some(digit) if !stroke.shift => digit,
        _ if said.is_ascii() => return None,
        _ => stroke.code.strip_prefix("Key")?,
    };
    place.parse().ok().map(|place: char| place.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: Keymap = Keymap { characters: "h1", wasd: true, undo: true };

    fn stroke<'a>(key: &'a str, code: &'a str) -> Stroke<'a> {
        Stroke { key, code, ..Stroke::default() }
    }

    #[test]
    fn movement_goes_by_place_and_letters_by_name() {
        let (azerty_w, dvorak_d, dvorak_h) = (stroke("z", "KeyW"), stroke("e", "KeyD"), stroke("H", "KeyJ"));
        assert_eq!(MAP.read(azerty_w), Some(Key::Arrow(Direction::Up)));
        assert_eq!(MAP.read(dvorak_d), Some(Key::Arrow(Direction::Right)));
        assert_eq!(MAP.read(dvorak_h), Some(Key::Character('h')));
        assert_eq!(MAP.read(stroke("d", "KeyH")), None);
    }

    #[test]
    fn layouts_without_the_character_go_by_place() {
        assert_eq!(MAP.read(stroke("&", "Digit1")), Some(Key::Character('1')));
        assert_eq!(MAP.read(stroke("р", "KeyH")), Some(Key::Character('h')));
        assert_eq!(MAP.read(Stroke { shift: true, ..stroke("!", "Digit1") }), None);
    }

    #[test]
    fn shortcuts_stay_the_browsers_except_undo() {
        for (key, code) in [("h", "KeyH"), ("s", "KeyS"), ("1", "Digit1"), ("ArrowLeft", "ArrowLeft")] {
            assert_eq!(MAP.read(Stroke { command: true, ..stroke(key, code) }), None);
            assert_eq!(MAP.read(Stroke { alt: true, ..stroke(key, code) }), None);
        }
        let azerty_undo = Stroke { command: true, ..stroke("z", "KeyW") };
        assert_eq!(MAP.read(azerty_undo), Some(Key::Undo));
        assert_eq!(MAP.read(Stroke { shift: true, key: "Z", ..azerty_undo }), Some(Key::Redo));
        assert_eq!(Keymap { undo: false, ..MAP }.read(azerty_undo), None);
    }

    #[test]
    fn what_has_the_focus_keeps_the_keys_that_it_needs() {
        let taken = |focus| {
            [stroke("Enter", "Enter"), stroke("ArrowUp", "ArrowUp"), stroke("h", "KeyH")]
                .map(|stroke| MAP.read(Stroke { focus, ..stroke }).is_some())
        };
        assert_eq!(taken(Focus::Board), [true, true, true]);
        assert_eq!(taken(Focus::Control), [false, true, true]);
        assert_eq!(taken(Focus::Scroller), [false, false, true]);
        assert_eq!(taken(Focus::Field), [false, false, false]);
    }

    #[test]
    fn letters_can_be_switched_off() {
        assert_eq!(MAP.without_letters().read(stroke("h", "KeyH")), None);
        assert_eq!(MAP.without_letters().read(stroke("w", "KeyW")), None);
        assert_eq!(MAP.without_letters().read(stroke("Enter", "Enter")), Some(Key::Activate));
    }
}
