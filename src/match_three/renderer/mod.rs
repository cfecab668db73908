//! Draws the boards of both games on a canvas, and runs frames only while something moves.
//!
//! The [`Scene`] knows what is where at any moment, and the [`Painter`] repaints the cells that changed.
//! An element for each tile takes longer to draw than a frame allows, even with no effects.

mod blasts;
mod mark;
mod moves;
mod painter;
mod scene;
mod shattering;
mod sprites;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use parlour_app::Pace;
use parlour_app::match_three::{Animation, Board};

use self::painter::Painter;
use self::scene::Scene;
use self::sprites::Sprites;
use crate::platform::canvas::{CanvasWatch, request_frame};
use crate::platform::device::now_ms;
use crate::platform::element::{El, by_id};
use crate::platform::mailbox::{Timeout, timeout};
use crate::platform::node::{Node, el};

const CANVAS_ID: &str = "pieces";
/// A frame is seen one frame after it begins. Drawing that moment lets the first one show movement already.
const FRAME_MS: f64 = 16.0;
/// The pieces' pictures wait until the first screen has been painted, unless that screen has a board.
const PRELOAD_DELAY_MS: u32 = 200;

/// The canvas. The grid over it is what screen readers and pointers use.
pub fn canvas() -> Node {
    el("canvas").attr("id", CANVAS_ID).attr("aria-hidden", "true")
}

pub fn find_canvas() -> Option<El> {
    by_id(CANVAS_ID)
}

pub struct Renderer(Rc<RefCell<RendererState>>);

struct RendererState {
    sprites: Sprites,
    shown: Option<ShownBoard>,
    is_frame_requested: bool,
    /// The state itself, for the browser's callbacks.
    this: Weak<RefCell<RendererState>>,
    _preload: Timeout,
}

/// A board on the page.
struct ShownBoard {
    canvas: El,
    scene: Scene,
    /// There is none until the canvas has been laid out.
    painter: Option<Painter>,
    _watch: CanvasWatch,
}

impl Default for Renderer {
    fn default() -> Self {
        Self(Rc::new_cyclic(|this| {
            RefCell::new(RendererState {
                sprites: Sprites::default(),
                shown: None,
                is_frame_requested: false,
                this: this.clone(),
                _preload: timeout(PRELOAD_DELAY_MS, Box::new(callback(this, RendererState::load_pictures))),
            })
        }))
    }
}

impl Renderer {
    /// Follows the page after each drawing. With `None`, no board shows.
    pub fn show(&self, board: Option<&Board>) {
        let state = &mut *self.0.borrow_mut();
        match (board.zip(find_canvas()), &mut state.shown) {
            (None, _) => state.shown = None,
            (Some((board, canvas)), Some(shown)) if shown.canvas == canvas => {
                if shown.scene.set_board(board) {
                    state.request_frame();
                }
            }
            (Some((board, canvas)), _) => {
                state.load_pictures();
                let watch = CanvasWatch::new(&canvas, callback(&state.this, RendererState::fit_canvas));
                state.shown =
                    Some(ShownBoard { canvas, scene: Scene::new(board), painter: None, _watch: watch });
            }
        }
    }

    /// Starts an animation that leads to the board which was last shown.
    pub fn animate(&self, pace: Pace, animation: Animation) {
        let state = &mut *self.0.borrow_mut();
        if let Some(ShownBoard { scene, .. }) = &mut state.shown {
            scene.begin(now_ms() as f64, pace);
            add(scene, animation);
            state.request_frame();
        }
    }
}

fn add(scene: &mut Scene, animation: Animation) {
    match animation {
        Animation::Deal => moves::deal(scene),
        Animation::Swap(swap) => moves::swap(scene, swap),
        Animation::Refuse(swap) => moves::refuse(scene, swap),
        Animation::Stir(swap) => moves::stir(scene, swap),
        Animation::Fall(falls) => moves::fall(scene, &falls),
        Animation::Slide(routes) => moves::slide(scene, routes),
        Animation::Shuffle(paths) => moves::shuffle(scene, &paths),
        Animation::Appear(spots) => moves::appear(scene, &spots),
        Animation::KeyLeaves(spot) => moves::key_leaves(scene, spot),
        Animation::MossSpreads { from, to, over } => moves::moss_spreads(scene, from, to, over),
        Animation::Blast(blast) => blasts::fire(scene, &blast),
        Animation::Clear(removals) => shattering::clear(scene, &removals),
        Animation::Damage(hits) => shattering::damage(scene, &hits),
        Animation::Points(spot, words) => moves::float(scene, spot, &words, mark::WHITE, 0.0),
        Animation::Bonus(spot, words) => moves::float(scene, spot, &words, mark::MINT, 0.55),
        Animation::Stop => scene.stop(),
    }
}

fn callback(
    state: &Weak<RefCell<RendererState>>,
    action: fn(&mut RendererState),
) -> impl Fn() + Clone + use<> {
    let state = state.clone();
    move || {
        if let Some(state) = state.upgrade() {
            action(&mut state.borrow_mut());
        }
    }
}

impl RendererState {
    fn load_pictures(&mut self) {
        self.sprites.load(callback(&self.this, Self::use_loaded_picture));
    }

    fn use_loaded_picture(&mut self) {
        self.sprites.forget();
        if let Some(ShownBoard { painter: Some(painter), .. }) = &mut self.shown {
            painter.forget();
            self.request_frame();
        }
    }

    /// Resizing empties a canvas, so it is painted at once and not in the next frame.
    fn fit_canvas(&mut self) {
        if let Some(shown) = &mut self.shown {
            self.sprites.forget();
            shown.painter = Painter::fit(&shown.canvas, shown.scene.bounds());
            self.paint(now_ms() as f64);
        }
    }

    fn request_frame(&mut self) {
        if std::mem::replace(&mut self.is_frame_requested, true) {
            return;
        }
        let this = self.this.clone();
        request_frame(move |frame_ms| {
            if let Some(state) = this.upgrade() {
                let state = &mut *state.borrow_mut();
                state.is_frame_requested = false;
                state.paint(frame_ms + FRAME_MS);
            }
        });
    }

    fn paint(&mut self, now_ms: f64) {
        let Some(ShownBoard { scene, painter: Some(painter), .. }) = &mut self.shown else { return };
        painter.paint(scene.frame(now_ms), &mut self.sprites);
        if scene.is_moving() {
            self.request_frame();
        }
    }
}
