//! What each thing on a board looks like, as layers that a canvas and an inline SVG can both draw.

use parlour_app::match_three::{Cover, Piece};
use parlour_core::match_three::{Colour, Line, Pattern};

use crate::platform::node::{Node, svg};

/// Every file in `images/tiles/` that a layer may name.
pub const FILES: [&str; 20] = [
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "purple",
    "star",
    "blaster-row",
    "blaster-column",
    "bomb",
    "prism",
    "key",
    "exit",
    "ice-1",
    "ice-2",
    "crate-1",
    "crate-2",
    "crate-3",
    "chain",
    "moss",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Piece(Piece),
    Cover(Cover),
    /// This many layers of ice.
    Ice(u32),
    Exit,
}

/// One layer of a picture. Lengths are in hundredths of a cell.
pub enum Layer {
    File { name: &'static str, left: u32, top: u32, side: u32 },
    Line { path: &'static str, drop: u32, width: u32, colour: &'static str },
}

/// The shades of one gem.
#[derive(Clone, Copy)]
pub struct Shades {
    pub dark: &'static str,
    pub pure: &'static str,
    pub light: &'static str,
}

impl Shades {
    pub fn of(colour: Colour) -> Self {
        let (dark, pure, light) = match colour {
            Colour::Red => ("#66041a", "#f5283f", "#ffa3a3"),
            Colour::Orange => ("#8f3000", "#ff9420", "#ffe0a8"),
            Colour::Yellow => ("#946000", "#ffe23d", "#fffbd6"),
            Colour::Green => ("#024a2a", "#1fc45f", "#a6f5b2"),
            Colour::Blue => ("#08287c", "#2a8ef8", "#a8dcff"),
            Colour::Purple => ("#2c0554", "#a348e8", "#dcaaff"),
        };
        Self { dark, pure, light }
    }
}

impl Picture {
    /// From the bottom up.
    pub fn layers(self) -> Vec<Layer> {
        let whole = |name| Layer::File { name, left: 0, top: 0, side: 100 };
        match self {
            Self::Piece(Piece::Gem(colour) | Piece::Tile(colour, Pattern::Flat)) => vec![whole(gem(colour))],
            Self::Piece(Piece::Tile(colour, Pattern::Star)) => vec![whole(gem(colour)), whole("star")],
            Self::Piece(Piece::Tile(colour, pattern)) => {
                // A dark groove whose lower edge catches the light looks cut into the gem.
                let (path, Shades { dark, light, .. }) = (engraving(pattern), Shades::of(colour));
                let edge = Layer::Line { path, drop: 2, width: 9, colour: light };
                vec![whole(gem(colour)), edge, Layer::Line { path, drop: 0, width: 7, colour: dark }]
            }
            // A special has a body of its own colour and an outline that no gem has. The gem in its window tells the
            // colour by its shape too.
            Self::Piece(Piece::Blaster(colour, line)) => {
                let (path, shell) = match line {
                    Line::Row => ("M28 32Q50 19 72 32V68Q50 81 28 68zM28 50h44", "blaster-row"),
                    Line::Column => ("M32 28Q19 50 32 72H68Q81 50 68 28zM50 28v44", "blaster-column"),
                };
                let body = Layer::Line { path, drop: 0, width: 20, colour: Shades::of(colour).pure };
                vec![body, whole(shell), Layer::File { name: gem(colour), left: 28, top: 28, side: 44 }]
            }
            Self::Piece(Piece::Bomb(colour)) => {
                let body =
                    Layer::Line { path: "M47 56h1", drop: 0, width: 80, colour: Shades::of(colour).pure };
                vec![body, whole("bomb"), Layer::File { name: gem(colour), left: 25, top: 34, side: 45 }]
            }
            Self::Piece(Piece::Prism) => vec![whole("prism")],
            Self::Piece(Piece::Key) => vec![whole("key")],
            Self::Cover(Cover::Crate(..=1)) => vec![whole("crate-1")],
            Self::Cover(Cover::Crate(2)) => vec![whole("crate-2")],
            Self::Cover(Cover::Crate(_)) => vec![whole("crate-3")],
            Self::Cover(Cover::Chain) => vec![whole("chain")],
            Self::Cover(Cover::Moss) => vec![whole("moss")],
            Self::Ice(..=1) => vec![whole("ice-1")],
            Self::Ice(_) => vec![whole("ice-2")],
            Self::Exit => vec![whole("exit")],
        }
    }

    /// The topmost of its files, in `images/`. For a gem, a key or an obstacle that is all of it.
    pub fn file(self) -> String {
        let name = |layer| if let Layer::File { name, .. } = layer { Some(name) } else { None };
        format!("tiles/{}.svg", self.layers().into_iter().rev().find_map(name).unwrap_or_default())
    }

    /// The picture as an illustration, which screen readers skip.
    pub fn draw(self) -> Node {
        svg("svg.picture").attr("viewBox", "0 0 100 100").attr("aria-hidden", "true").with(self.shapes())
    }

    /// Its layers as parts of an `svg.picture`.
    pub fn shapes(self) -> impl Iterator<Item = Node> {
        self.layers().into_iter().map(|layer| match layer {
            Layer::File { name, left, top, side } => svg("image")
                .attr("href", format!("images/tiles/{name}.svg"))
                .attr("x", left.to_string())
                .attr("y", top.to_string())
                .attr("width", side.to_string())
                .attr("height", side.to_string()),
            Layer::Line { path, drop, width, colour } => svg("path")
                .attr("d", path)
                .attr("transform", format!("translate(0 {drop})"))
                .attr("stroke-width", width.to_string())
                .attr("stroke", colour),
        })
    }
}

fn gem(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Orange => "orange",
        Colour::Yellow => "yellow",
        Colour::Green => "green",
        Colour::Blue => "blue",
        Colour::Purple => "purple",
    }
}

fn engraving(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Cross => "M50 34v32M34 50h32",
        Pattern::Circle => "M50 35a15 15 0 1 0 .01 0",
        Pattern::Square => "M36 36h28v28H36z",
        Pattern::Triangle => "M50 33l17 29H33z",
        Pattern::Flat | Pattern::Star => "",
    }
}
