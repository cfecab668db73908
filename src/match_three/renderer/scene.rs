//! A board and all that moves on it, as a function of time.

use parlour_app::Pace;
use parlour_app::input::{Rectangle, Shape, Spot};
use parlour_app::match_three::Board;

use super::mark::{Mark, Pose};
use crate::match_three::pictures::Picture;

/// Bright flashes are this far apart, so that there are never more than three in a second.
const FLASH_GAP_MS: f64 = 340.0;

pub struct Scene {
    board: Board,
    movements: Vec<Movement>,
    decorations: Vec<Decoration>,
    flashes_ms: Vec<f64>,
    /// The moment from which new animations count, and how they may move.
    now_ms: f64,
    pace: Pace,
}

/// What to draw at one moment.
pub struct Frame {
    /// The board without the things that are among the marks.
    pub still: Board,
    pub marks: Vec<Mark>,
}

/// When an animation runs, counted from now.
#[derive(Clone, Copy)]
pub struct Timing {
    pub delay_ms: u32,
    pub ms: u32,
}

impl Timing {
    pub fn now(ms: u32) -> Self {
        Self { delay_ms: 0, ms }
    }
}

struct Span {
    start_ms: f64,
    ms: f64,
}

impl Span {
    /// Below 0 before it starts, and 1 at its end.
    fn progress(&self, now_ms: f64) -> f64 {
        (now_ms - self.start_ms) / self.ms
    }
}

/// How the thing on top of a cell comes to rest there.
struct Movement {
    span: Span,
    spot: Spot,
    pose: Box<dyn Fn(f64) -> Pose>,
}

type Draw = dyn Fn(f64, &mut Vec<Mark>);

/// Something that passes, and is no part of the board.
struct Decoration {
    span: Span,
    shows_while_waiting: bool,
    draw: Box<Draw>,
}

impl Scene {
    pub fn new(board: &Board) -> Self {
        let (movements, decorations, flashes_ms) = Default::default();
        Self { board: board.clone(), movements, decorations, flashes_ms, now_ms: 0.0, pace: Pace::FULL }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn bounds(&self) -> Rectangle {
        self.board.bounds()
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Returns whether the board is a new one. A cell that has changed drops the movement of its old piece.
    pub fn set_board(&mut self, board: &Board) -> bool {
        let is_new = self.board != *board;
        if is_new {
            self.movements.retain(|movement| board.square(movement.spot) == self.board.square(movement.spot));
            self.board = board.clone();
        }
        is_new
    }

    /// Sets the moment and the pace of the animations that are added next.
    pub fn begin(&mut self, now_ms: f64, pace: Pace) {
        (self.now_ms, self.pace) = (now_ms, pace);
    }

    /// Brings the thing in `spot` there. It waits in its first pose until its time comes.
    pub fn move_in(&mut self, spot: Spot, timing: Timing, pose: impl Fn(f64) -> Pose + 'static) {
        self.movements.retain(|movement| movement.spot != spot);
        self.movements.push(Movement { span: self.span(timing), spot, pose: Box::new(pose) });
    }

    /// Shows a picture that has left the board until its time comes, and then takes it away.
    pub fn move_out(&mut self, picture: Picture, timing: Timing, pose: impl Fn(f64) -> Pose + 'static) {
        let draw = Box::new(move |progress, marks: &mut Vec<Mark>| marks.push(pose(progress).of(picture)));
        self.decorations.push(Decoration { span: self.span(timing), shows_while_waiting: true, draw });
    }

    pub fn decorate(&mut self, timing: Timing, draw: impl Fn(f64, &mut Vec<Mark>) + 'static) {
        let span = self.span(timing);
        self.decorations.push(Decoration { span, shows_while_waiting: false, draw: Box::new(draw) });
    }

    /// Returns whether something may flash after `delay_ms`. Flashes that begin together count as one.
    pub fn claim_flash(&mut self, delay_ms: u32) -> bool {
        const TOGETHER_MS: f64 = 20.0;
        let at_ms = self.now_ms + f64::from(delay_ms);
        self.flashes_ms.retain(|other| self.now_ms - other < FLASH_GAP_MS);
        let nearest = self.flashes_ms.iter().map(|other| (at_ms - other).abs()).fold(f64::MAX, f64::min);
        if nearest >= FLASH_GAP_MS {
            self.flashes_ms.push(at_ms);
        }
        !(TOGETHER_MS..FLASH_GAP_MS).contains(&nearest)
    }

    pub fn stop(&mut self) {
        self.movements.clear();
        self.decorations.clear();
    }

    pub fn is_moving(&self) -> bool {
        !(self.movements.is_empty() && self.decorations.is_empty())
    }

    /// Also forgets the animations that have ended by `now_ms`.
    pub fn frame(&mut self, now_ms: f64) -> Frame {
        self.movements.retain(|movement| movement.span.progress(now_ms) < 1.0);
        self.decorations.retain(|decoration| decoration.span.progress(now_ms) < 1.0);
        let (mut still, mut marks) = (self.board.clone(), Vec::new());
        for Movement { span, spot, pose } in &self.movements {
            let Some(square) = still.square_mut(*spot) else { continue };
            let picture = match square.piece.take() {
                Some(piece) => Some(Picture::Piece(piece)),
                None => square.cover.take().map(Picture::Cover),
            };
            marks.extend(picture.map(|picture| pose(span.progress(now_ms).max(0.0)).of(picture)));
        }
        for Decoration { span, shows_while_waiting, draw } in &self.decorations {
            let progress = span.progress(now_ms);
            if progress >= 0.0 || *shows_while_waiting {
                draw(progress.max(0.0), &mut marks);
            }
        }
        Frame { still, marks }
    }

    fn span(&self, timing: Timing) -> Span {
        Span { start_ms: self.now_ms + f64::from(timing.delay_ms), ms: f64::from(timing.ms.max(1)) }
    }
}
