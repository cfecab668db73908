//! Pictures, each drawn once at the size of a cell. Copying pixels is far quicker than drawing an SVG.

use crate::match_three::pictures::{FILES, Layer, Picture};
use crate::platform::canvas::{Canvas, Image, Point};
use crate::platform::element::{El, Rect};

#[derive(Default)]
pub struct Sprites {
    /// In the order of [`FILES`], or none before [`Self::load`].
    images: Vec<Image>,
    drawn: Vec<(Picture, Canvas)>,
}

impl Sprites {
    /// Asks for the files, unless that has been done, and calls `loaded` for each as it arrives.
    pub fn load(&mut self, loaded: impl Fn() + Clone + 'static) {
        if self.images.is_empty() {
            self.images.extend(FILES.map(|name| Image::load(&format!("tiles/{name}.svg"), loaded.clone())));
        }
    }

    /// Drops what has been drawn, after a change of size or once a file has arrived.
    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    /// The picture, `side` pixels wide.
    pub fn get(&mut self, picture: Picture, side: f64) -> Option<&El> {
        let index = match self.drawn.iter().position(|(drawn, _)| *drawn == picture) {
            Some(index) => index,
            None => {
                self.drawn.push((picture, self.draw(picture, side)?));
                self.drawn.len() - 1
            }
        };
        Some(self.drawn[index].1.element())
    }

    fn draw(&self, picture: Picture, side: f64) -> Option<Canvas> {
        let (canvas, unit) = (Canvas::off_screen(side as u32)?, side / 100.0);
        for layer in picture.layers() {
            match layer {
                Layer::File { name, left, top, side } => {
                    let image = self.images.get(FILES.iter().position(|&file| file == name)?)?;
                    let [left, top, side] =
                        [left, top, side].map(|length| (f64::from(length) * unit).round());
                    canvas.picture(&image.element, Rect { left, top, width: side, height: side });
                }
                Layer::Line { path, drop, width, colour } => {
                    let origin = Point { x: 0.0, y: f64::from(drop) * unit };
                    canvas.transformed(origin, unit, 0.0, || canvas.path(path, width.into(), colour));
                }
            }
        }
        Some(canvas)
    }
}
