//! One picture of a walkthrough, with its words.

use parlour_core::Game;

use crate::hi_q::{HiQ, Hole, Holes, Jump, Paint};
use crate::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub heading: Text,
    /// At most two short sentences.
    pub words: Text,
    /// What the picture shows, in the names of holes.
    pub notation: Option<Text>,
    pub position: HiQ,
    /// The jumps that lead here from the slide before. Without any, the position just appears.
    pub lead_in: Vec<Jump>,
    pub arrows: Vec<Arrow>,
    pub paints: Vec<(Hole, Paint)>,
    pub stranded: Holes,
}

/// A jump, drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub jump: Jump,
    pub kind: ArrowKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    Safe,
    Slip,
    /// It is to be played, at these places in the order. A jump that is alone needs no number.
    InOrder(Vec<usize>),
}

impl Slide {
    pub(super) fn new(position: HiQ, heading: Text, words: Text) -> Self {
        let (lead_in, arrows, paints) = (Vec::new(), Vec::new(), Vec::new());
        Self { heading, words, notation: None, position, lead_in, arrows, paints, stranded: Holes::default() }
    }

    /// A slide that stands in while the solver or a file is awaited.
    pub(super) fn waiting(position: HiQ) -> Self {
        Self::new(position, text::coach_thinking(), Text::default())
    }

    pub(super) fn painted(self, paint: &dyn Fn(Hole) -> Option<Paint>) -> Self {
        let holes = self.position.layout().holes().iter();
        Self { paints: holes.filter_map(|hole| Some((hole, paint(hole)?))).collect(), ..self }
    }

    /// The slide, reached by playing `jumps` from the one before.
    pub(super) fn reached_by(self, jumps: &[Jump]) -> Self {
        Self { lead_in: jumps.to_vec(), ..self }
    }

    pub fn paint(&self, hole: Hole) -> Option<Paint> {
        self.paints.iter().find(|(painted, _)| *painted == hole).map(|&(_, paint)| paint)
    }

    pub(super) fn aloud(&self) -> Text {
        let heading = text::peg_slide_heading(self.heading.clone());
        text::sentences([heading, self.words.clone()].into_iter().chain(self.notation.clone()))
    }
}

/// An arrow for each of `jumps`, numbered from `first`. One that is played twice has both its numbers.
pub(super) fn arrows_in_order(jumps: &[Jump], first: usize) -> Vec<Arrow> {
    let firsts = jumps.iter().enumerate().filter(|&(index, jump)| !jumps[..index].contains(jump));
    let arrow = |(_, &jump): (usize, &Jump)| {
        let numbers =
            (first..first + jumps.len()).filter(|&number| jumps.len() > 1 && jumps[number - first] == jump);
        Arrow { jump, kind: ArrowKind::InOrder(numbers.collect()) }
    };
    firsts.map(arrow).collect()
}

pub(super) fn listed(jumps: &[Jump]) -> Text {
    text::commas(jumps.iter().map(|jump| Text::of(jump.to_string())))
}

/// The position after `jumps`, which must be legal.
pub(super) fn after(mut position: HiQ, jumps: &[Jump]) -> HiQ {
    jumps.iter().for_each(|&jump| drop(position.play(jump)));
    position
}
