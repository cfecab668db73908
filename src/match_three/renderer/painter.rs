//! Puts frames on the canvas. Only the cells in which something changes are painted again.

use parlour_app::input::{Rectangle, Spot};
use parlour_app::match_three::{Board, Square};

use super::mark::{Mark, MarkShape, shifted};
use super::scene::Frame;
use super::sprites::Sprites;
use crate::match_three::pictures::Picture;
use crate::platform::canvas::{Canvas, Point, pixel_ratio};
use crate::platform::element::{El, Rect};

const OUTLINE: &str = "#1d0a3d";

pub struct Painter {
    canvas: Canvas,
    bounds: Rectangle,
    /// From one cell to the next, in the screen's pixels. It is seldom a whole number.
    pitch: f64,
    /// What the last frame left on the canvas.
    still: Option<Board>,
    marked: Vec<bool>,
}

/// What lies on what, from the bottom up.
#[derive(Clone, Copy, PartialEq)]
enum Height {
    Ice,
    Piece,
    Cover,
    Air,
}

impl Painter {
    /// Gives a canvas one pixel for each of the screen's. Returns `None` while it is hidden.
    pub fn fit(element: &El, bounds: Rectangle) -> Option<Self> {
        let pitch = (element.rect().width * pixel_ratio()).round() / bounds.columns as f64;
        if pitch < 1.0 {
            return None;
        }
        let [width, height] =
            [bounds.columns, bounds.rows].map(|cells| (cells as f64 * pitch).round() as u32);
        let canvas = Canvas::of(element.clone(), width, height)?;
        Some(Self { canvas, bounds, pitch, still: None, marked: Vec::new() })
    }

    /// Makes the next frame paint every cell.
    pub fn forget(&mut self) {
        self.still = None;
    }

    pub fn paint(&mut self, Frame { still, marks }: Frame, sprites: &mut Sprites) {
        let marked = self.cells_under(&marks);
        let has_changed = |&(index, spot): &(usize, Spot)| match &self.still {
            Some(old) => marked[index] || self.marked[index] || old.square(spot) != still.square(spot),
            None => true,
        };
        let changed: Vec<Spot> =
            still.spots().enumerate().filter(has_changed).map(|(_, spot)| spot).collect();
        changed.iter().for_each(|&spot| self.canvas.clear(self.area(spot)));
        for height in [Height::Ice, Height::Piece, Height::Cover, Height::Air] {
            self.canvas.set_opacity(1.0);
            for &spot in &changed {
                match still.square(spot) {
                    Some(square) => self.paint_square(spot, square, height, sprites),
                    // Pieces pass behind the holes in a board, and shards and beams in front.
                    None if height == Height::Air => self.canvas.clear(self.area(spot)),
                    None => {}
                }
            }
            for mark in marks.iter().filter(|mark| height_of(mark) == height) {
                self.paint_mark(mark, sprites);
            }
        }
        (self.still, self.marked) = (Some(still), marked);
    }

    /// For each cell, row by row, whether a mark may touch it.
    fn cells_under(&self, marks: &[Mark]) -> Vec<bool> {
        let Rectangle { rows, columns } = self.bounds;
        let touched = |from: f64, length: f64, count: usize| {
            (0..count).filter(move |&cell| self.edge(cell) < from + length && self.edge(cell + 1) > from)
        };
        let mut marked = vec![false; rows * columns];
        for Rect { left, top, width, height } in marks.iter().map(|mark| self.pixels_under(mark)) {
            for row in touched(top, height, rows) {
                touched(left, width, columns).for_each(|column| marked[row * columns + column] = true);
            }
        }
        marked
    }

    fn pixels_under(&self, mark: &Mark) -> Rect {
        // Smoothing reaches a little beyond a mark.
        const MARGIN: f64 = 1.5;
        self.sharp_area(mark).unwrap_or_else(|| {
            let [first, last] = mark.corners().map(|corner| self.in_pixels(corner));
            let (width, height) = (last.x - first.x + 2.0 * MARGIN, last.y - first.y + 2.0 * MARGIN);
            Rect { left: first.x - MARGIN, top: first.y - MARGIN, width, height }
        })
    }

    /// A picture that is neither scaled nor turned is copied to whole pixels. So it stays sharp, and a falling
    /// piece leaves the columns beside it alone.
    fn sharp_area(&self, mark: &Mark) -> Option<Rect> {
        let (corner, side) = (self.in_pixels(shifted(mark.centre, -0.5, -0.5)), self.pitch.floor());
        let area = Rect { left: corner.x.round(), top: corner.y.round(), width: side, height: side };
        matches!(mark.shape, MarkShape::Picture { scale: 1.0, radians: 0.0, .. }).then_some(area)
    }

    fn in_pixels(&self, point: Point) -> Point {
        Point { x: point.x * self.pitch, y: point.y * self.pitch }
    }

    /// The pixel at which this many cells end.
    fn edge(&self, cells: usize) -> f64 {
        (cells as f64 * self.pitch).round()
    }

    fn area(&self, spot: Spot) -> Rect {
        let (left, top) = (self.edge(spot.column), self.edge(spot.row));
        Rect { left, top, width: self.edge(spot.column + 1) - left, height: self.edge(spot.row + 1) - top }
    }

    fn paint_square(&self, spot: Spot, square: Square, height: Height, sprites: &mut Sprites) {
        let picture = match height {
            Height::Ice => (square.ice > 0).then_some(Picture::Ice(square.ice)),
            Height::Piece => square.piece.map(Picture::Piece),
            Height::Cover => square.cover.map(Picture::Cover),
            Height::Air => square.is_exit.then_some(Picture::Exit),
        };
        let side = self.pitch.floor();
        if let Some(sprite) = picture.and_then(|picture| sprites.get(picture, side)) {
            self.canvas.picture(sprite, Rect { width: side, height: side, ..self.area(spot) });
        }
    }

    fn paint_mark(&self, mark: &Mark, sprites: &mut Sprites) {
        let (canvas, pitch, colour) = (&self.canvas, self.pitch, mark.colour);
        let centre = self.in_pixels(mark.centre);
        canvas.set_opacity(mark.opacity);
        match mark.shape {
            MarkShape::Picture { picture, scale, radians } => {
                let side = pitch.floor();
                let Some(sprite) = sprites.get(picture, side) else { return };
                let centred = Rect { left: -side / 2.0, top: -side / 2.0, width: side, height: side };
                match self.sharp_area(mark) {
                    Some(area) => canvas.picture(sprite, area),
                    None => canvas.transformed(centre, scale, radians, || canvas.picture(sprite, centred)),
                }
            }
            MarkShape::Line { to, width } => {
                canvas.line(&[centre, self.in_pixels(to)], width * pitch, colour)
            }
            MarkShape::Disc { radius } => canvas.disc(centre, radius * pitch, colour),
            MarkShape::Ring { radius, width } => canvas.ring(centre, radius * pitch, width * pitch, colour),
            MarkShape::Shard { size, radians } => {
                let (across, down) = (radians.cos() * size * pitch, radians.sin() * size * pitch);
                let corner = |along: f64, aside: f64| {
                    shifted(centre, across * along - down * aside, down * along + across * aside)
                };
                canvas.polygon(&[corner(1.0, 0.0), corner(-0.5, 0.6), corner(-0.8, -0.45)], colour);
            }
            MarkShape::Words { ref words, size } => {
                canvas.words(words, centre, size * pitch, colour, OUTLINE)
            }
        }
    }
}

fn height_of(mark: &Mark) -> Height {
    match mark.shape {
        MarkShape::Picture { picture: Picture::Ice(_), .. } => Height::Ice,
        MarkShape::Picture { picture: Picture::Piece(_), .. } => Height::Piece,
        MarkShape::Picture { picture: Picture::Cover(_), .. } => Height::Cover,
        _ => Height::Air,
    }
}
