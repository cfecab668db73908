//! Picking pegs up and putting them down, by a drag, by two presses or by keys.

use super::{Effect, Geometry, HiQ, Hole, Jump, Offset};
use crate::input::{Action, Cursor, Drag, Gesture, Input, Key};
use crate::sound::Sound;
use crate::{Context, text};

/// The peg in the player's hand.
pub struct Selection {
    geometry: Geometry,
    cursor: Cursor,
    held: Option<Hole>,
    carried: Option<CarriedPeg>,
    /// Whether the press that is under way is the one that picked the peg up.
    is_just_picked: bool,
}

/// A peg that is being dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CarriedPeg {
    pub from: Hole,
    pub offset: Offset,
    /// The jump that letting go would make.
    pub landing: Option<Jump>,
}

/// What input asks of the rest of the page.
pub enum Command {
    Jump { jump: Jump, dragged: Option<Offset> },
    Undo,
    Redo,
    Hint,
    Escape,
}

impl Selection {
    pub(super) fn new(geometry: Geometry) -> Self {
        let cursor = Cursor::at(geometry.central_spot());
        Self { geometry, cursor, held: None, carried: None, is_just_picked: false }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn held(&self) -> Option<Hole> {
        self.held
    }

    pub fn carried(&self) -> Option<CarriedPeg> {
        self.carried
    }

    /// Changes to another game's board. The cursor stays where it is unless the shape has changed.
    pub(super) fn move_to(&mut self, geometry: Geometry) {
        if geometry != self.geometry {
            *self = Self::new(geometry);
        }
    }

    pub(super) fn point_at(&mut self, hole: Hole) {
        self.cursor.spot = self.geometry.spot_of(hole);
    }

    pub(super) fn read(&mut self, cx: &mut Context, input: Input, game: &HiQ) -> Option<Command> {
        self.cursor.read(cx, input, &self.geometry).into_iter().find_map(|action| match action {
            Action::Gesture(gesture) => self.read_gesture(cx, gesture, game),
            Action::Key(key) => self.read_key(cx, key, game),
        })
    }

    fn read_key(&mut self, cx: &mut Context, key: Key, game: &HiQ) -> Option<Command> {
        match key {
            Key::Activate if self.carried.is_none() => {
                cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
                self.is_just_picked = false;
                self.choose(cx, self.geometry.hole_at(self.cursor.spot)?, game)
            }
            Key::Activate | Key::Arrow(_) => None,
            Key::Escape => Some(Command::Escape),
            Key::Character(_) => Some(Command::Hint),
            Key::Undo => Some(Command::Undo),
            Key::Redo => Some(Command::Redo),
        }
    }

    fn read_gesture(&mut self, cx: &mut Context, gesture: Gesture, game: &HiQ) -> Option<Command> {
        match gesture {
            Gesture::Hover(_) => {}
            Gesture::Press(spot) => {
                let hole = self.geometry.hole_at(spot)?;
                self.point_at(hole);
                self.is_just_picked = can_jump(game, hole) && self.held != Some(hole);
                if self.is_just_picked {
                    self.pick_up(cx, hole, game);
                }
            }
            Gesture::Tap(spot) => {
                self.let_go(cx);
                if !self.is_just_picked {
                    return self.choose(cx, self.geometry.hole_at(spot)?, game);
                }
            }
            Gesture::Drag(drag) => self.carried = self.carry(drag, game),
            Gesture::Drop(drag) => {
                self.carried = self.carry(drag, game);
                if let Some(peg) = self.carried.take_if(|peg| peg.landing.is_some()) {
                    return Some(Command::Jump { jump: peg.landing?, dragged: Some(peg.offset) });
                }
                self.put_down(cx);
            }
            Gesture::Cancel => self.put_down(cx),
        }
        None
    }

    /// A peg lands where its centre is, wherever the pointer holds it.
    fn carry(&self, drag: Drag, game: &HiQ) -> Option<CarriedPeg> {
        let from = self.held.filter(|&held| self.geometry.spot_of(held) == drag.from)?;
        let offset = Offset { across: drag.offset.0, down: drag.offset.1 };
        let landing = self.geometry.hole_under(from, offset).and_then(|to| jump_between(game, from, to));
        Some(CarriedPeg { from, offset, landing })
    }

    fn choose(&mut self, cx: &mut Context, hole: Hole, game: &HiQ) -> Option<Command> {
        if let Some(jump) = self.held.and_then(|held| jump_between(game, held, hole)) {
            return Some(Command::Jump { jump, dragged: None });
        }
        if self.held == Some(hole) {
            self.put_down(cx);
        } else if can_jump(game, hole) {
            self.pick_up(cx, hole, game);
        } else if game.pegs().contains(hole) {
            self.put_down(cx);
            cx.effect(Effect::Refuse(hole));
            cx.say(text::peg_has_no_jump(hole.to_string()));
        } else if let Some(held) = self.held {
            self.put_down(cx);
            cx.say(text::PegCannotLand { from: held.to_string(), to: hole.to_string() }.text());
        } else {
            cx.say(text::peg_pick_first());
        }
        None
    }

    fn pick_up(&mut self, cx: &mut Context, hole: Hole, game: &HiQ) {
        self.held = Some(hole);
        cx.sound(Sound::Select);
        let targets = game.jumps_from(hole).map(|jump| crate::Text::of(jump.to().to_string()));
        cx.say(text::PegPicked { hole: hole.to_string(), targets: text::any_of(targets) }.text());
    }

    pub(super) fn put_down(&mut self, cx: &mut Context) {
        if let Some(hole) = self.held {
            cx.say(text::peg_put_back(hole.to_string()));
        }
        self.clear(cx);
    }

    /// Puts the held peg down without announcing it, as when the position changes.
    pub(super) fn clear(&mut self, cx: &mut Context) {
        self.let_go(cx);
        self.held = None;
    }

    /// Lets a carried peg glide back, and makes the rest of the press do nothing.
    fn let_go(&mut self, cx: &mut Context) {
        self.cursor.forget_press();
        if let Some(CarriedPeg { from, offset, .. }) = self.carried.take() {
            cx.effect(Effect::GlideBack { hole: from, from: offset });
        }
    }
}

pub(crate) fn can_jump(game: &HiQ, hole: Hole) -> bool {
    game.jumps_from(hole).next().is_some()
}

pub(crate) fn jump_between(game: &HiQ, from: Hole, to: Hole) -> Option<Jump> {
    game.jumps_from(from).find(|jump| jump.to() == to)
}
