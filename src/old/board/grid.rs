//! A board as an ARIA grid. The grid holds the focus, and its cursor is the active descendant.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::gesture::Tracker;
use super::keys::{Key, Keymap, Stroke};
use super::pointer::Surface;
use super::{Direction, Gesture, Spot};
use crate::old::platform::dom::{El, document, el, root};
use crate::old::platform::events::Listener;
use crate::old::platform::mailbox::Post;

/// What sets one game's grid apart.
#[derive(Clone, Copy)]
pub struct Shape {
    pub label: &'static str,
    pub rows: usize,
    pub columns: usize,
    pub exists: fn(Spot) -> bool,
    pub keys: Keymap,
}

/// What a player did on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Gesture(Gesture),
    Key(Key),
}

pub struct Grid {
    surface: Rc<Surface>,
    cursor: Spot,
    _listeners: Vec<Listener>,
}

impl Grid {
    pub fn new(shape: Shape, cursor: Spot, post: &Post<Input>) -> Self {
        let grid = el("div.grid").attr("role", "grid").attr("aria-label", shape.label).attr("tabindex", "0");
        grid.attr("aria-colcount", &shape.columns.to_string());
        let mut cells = Vec::new();
        for row in 0..shape.rows {
            let line = el("div.row").attr("role", "row");
            for spot in
                (0..shape.columns).map(|column| Spot { row, column }).filter(|&spot| (shape.exists)(spot))
            {
                let cell = el("div.cell").attr("role", "gridcell").attr("id", &cell_id(spot));
                line.add(&cell.attr("aria-colindex", &(spot.column + 1).to_string()));
                cells.push((spot, cell));
            }
            grid.add(&line);
        }
        let tracker = Cell::default();
        let surface = Rc::new(Surface { grid, shape, cells, tracker, post: post.map(Input::Gesture) });
        let mut listeners = surface.listen();
        listeners.push(listen_for_keys(&surface, post.map(Input::Key)));
        let mut grid = Self { surface, cursor, _listeners: listeners };
        grid.set_cursor(cursor);
        grid.set_busy(false);
        grid
    }

    pub fn element(&self) -> &El {
        &self.surface.grid
    }

    pub fn cells(&self) -> &[(Spot, El)] {
        &self.surface.cells
    }

    pub fn cell(&self, spot: Spot) -> Option<&El> {
        self.cells().iter().find(|(other, _)| *other == spot).map(|(_, cell)| cell)
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn set_cursor(&mut self, spot: Spot) {
        let Some(cell) = self.cell(spot) else { return };
        self.cell(self.cursor).map(|old| old.class("cursor", false));
        cell.class("cursor", true);
        self.element().attr("aria-activedescendant", &cell_id(spot));
        self.cursor = spot;
    }

    /// Moves the cursor one cell, if there is one, and takes the focus.
    pub fn move_cursor(&mut self, direction: Direction) {
        self.focus();
        if let Some(next) = self.cursor.step(direction) {
            self.set_cursor(next);
        }
    }

    pub fn set_busy(&self, busy: bool) {
        self.element().state("aria-busy", busy);
    }

    pub fn focus(&self) {
        self.element().focus(false);
    }

    /// Forgets the pointer that is down, so that letting go does nothing.
    pub fn forget_press(&self) {
        let mut tracker: Tracker = self.surface.tracker.get();
        tracker.cancel();
        self.surface.tracker.set(tracker);
    }
}

fn cell_id(spot: Spot) -> String {
    format!("cell-{}-{}", spot.row, spot.column)
}

/// On the document, so that a player who has just pressed a button need not find the board again.
fn listen_for_keys(surface: &Rc<Surface>, post: Post<Key>) -> Listener {
    let surface = Rc::clone(surface);
    Listener::new(&document(), "keydown", move |event| {
        let event: KeyboardEvent = event.unchecked_into();
        if let Some(key) = meant_for_board(&event, surface.shape.keys) {
            event.prevent_default();
            surface.grid.class("by-keys", true).class("by-pointer", false);
            if !event.repeat() || matches!(key, Key::Arrow(_) | Key::Undo | Key::Redo) {
                post.send(key);
            }
        }
    })
}

fn meant_for_board(event: &KeyboardEvent, keys: Keymap) -> Option<Key> {
    let target: Option<Element> = event.target().and_then(|target| target.dyn_into().ok());
    let is_in =
        |selector| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
    let dialog_is_open = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    if dialog_is_open || is_in("dialog, input:not([type=checkbox])") {
        return None;
    }
    let keys = if root().get("data-no-letter-keys").is_some() { keys.without_letters() } else { keys };
    let (key, code) = (event.key(), event.code());
    let command = event.ctrl_key() || event.meta_key();
    match keys.read(Stroke {
        key: &key,
        code: &code,
        command,
        alt: event.alt_key(),
        shift: event.shift_key(),
    })? {
        Key::Activate if is_in("button, a, input, [data-scrolls]") => None,
        Key::Arrow(_) if is_in("[data-scrolls]") => None,
        key => Some(key),
    }
}
