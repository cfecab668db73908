//! The choice of the hole that is empty when a classic board starts.

use parlour_core::hi_q::Prospect;

use super::walkthrough::proof;
use super::{ClassicBoard, Geometry, HiQ, Hole, HoleMarks, Holes, Slide};
use crate::coaching::{CoachLine, CoachTone};
use crate::input::{Action, Cursor, Gesture, Input, Key};
use crate::sound::Sound;
use crate::{Context, Text, text};

pub struct HoleChooser {
    board: ClassicBoard,
    start: HiQ,
    prospect: Prospect,
    /// The three colours, if they rule the chosen hole out.
    proof: Option<Slide>,
    solvable: Holes,
    cursor: Cursor,
}

impl HoleChooser {
    /// There is none unless `start` is a classic board that lacks one peg.
    pub(super) fn new(start: HiQ) -> Option<Self> {
        let (board, empty) = (start.layout().board()?, start.only_empty()?);
        let (start, prospect) = (HiQ::with_empty(board.into(), empty).ok()?, board.prospect(empty).ok()?);
        let cursor = Cursor::at(Geometry::of(start.layout()).spot_of(empty));
        Some(Self { board, start, prospect, proof: colour_proof(start), solvable: board.solvable(), cursor })
    }

    pub fn board(&self) -> ClassicBoard {
        self.board
    }

    pub fn start(&self) -> HiQ {
        self.start
    }

    pub fn geometry(&self) -> Geometry {
        Geometry::of(self.start.layout())
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn marks(&self, hole: Hole) -> HoleMarks {
        let paint = self.proof.as_ref().and_then(|proof| proof.paint(hole));
        HoleMarks {
            is_solvable: self.solvable.contains(hole),
            paint,
            ..HoleMarks::in_position(&self.start, hole)
        }
    }

    /// What is known about the chosen hole.
    pub fn line(&self) -> CoachLine {
        let hole = self.start.only_empty().map(|hole| hole.to_string()).unwrap_or_default();
        let (tone, heading, detail) = match self.prospect {
            Prospect::OnePeg => (CoachTone::Perfect, text::peg_can_be_done(), text::peg_hole_solvable(hole)),
            Prospect::WrongClass | Prospect::TooFewResources => {
                (CoachTone::Lost, text::peg_cannot_be_done(), text::peg_hole_unsolvable(hole))
            }
            Prospect::Unknown => (CoachTone::Unsure, text::peg_coach_unsure(), text::peg_hole_unknown(hole)),
        };
        CoachLine { tone, heading, detail, fewest: None }
    }

    /// Why the chosen hole is ruled out, or else what the board's marks mean.
    pub fn note(&self) -> Text {
        let lacks_centre = matches!(self.board, ClassicBoard::French | ClassicBoard::Diamond);
        let legend = std::iter::once(text::peg_solvable_legend())
            .chain(lacks_centre.then(text::peg_centre_unsolvable));
        self.proof.as_ref().map_or_else(|| text::sentences(legend), |proof| proof.words.clone())
    }

    /// Returns whether the player wants to leave.
    pub(super) fn read(&mut self, cx: &mut Context, input: Input) -> bool {
        let geometry = self.geometry();
        for action in self.cursor.read(cx, input, &geometry) {
            match action {
                Action::Gesture(Gesture::Press(spot)) => self.cursor.spot = spot,
                Action::Key(Key::Activate) => {}
                Action::Key(Key::Escape) => return true,
                _ => continue,
            }
            if let Some(hole) = geometry.hole_at(self.cursor.spot) {
                self.choose(cx, hole);
            }
        }
        false
    }

    fn choose(&mut self, cx: &mut Context, hole: Hole) {
        if let (Ok(start), Ok(prospect)) =
            (HiQ::with_empty(self.board.into(), hole), self.board.prospect(hole))
        {
            (self.start, self.prospect, self.proof) = (start, prospect, colour_proof(start));
            cx.sound(Sound::Select);
            let proof = self.proof.as_ref().map(|proof| proof.words.clone());
            cx.say(text::sentences(std::iter::once(self.line().detail).chain(proof)));
        }
    }
}

fn colour_proof(start: HiQ) -> Option<Slide> {
    Some(proof(start, start.obstacle(1, true, Holes::default())?))
}
