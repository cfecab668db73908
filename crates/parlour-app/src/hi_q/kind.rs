//! The kinds of game, and how a save tells them apart.

use parlour_records::Mode;

use super::{ClassicBoard, HiQ, Start, board_name};
use crate::{Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A named start on the English board. Only these have a top 10.
    Classic(Start),
    Puzzle(PuzzleGrade),
    /// A classic board that is full but for one hole.
    FullBoard(ClassicBoard),
    Course(CoursePlace),
    /// Any other position, from the editor or a link.
    Own,
}

/// Which puzzle of the course a game is. Its save holds this, so that it opens before the course has loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoursePlace {
    pub id: String,
    pub number: usize,
    pub is_guided: bool,
}

/// How hard a puzzle is, by the number that saves keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleGrade(pub(super) u8);

impl Kind {
    pub(super) fn of(mode: &Mode, start: HiQ) -> Self {
        match mode {
            Mode::PegPuzzle { grade } => Self::Puzzle(PuzzleGrade((*grade).clamp(1, 3))),
            &Mode::Course { ref id, number, is_guided } => {
                Self::Course(CoursePlace { id: id.clone(), number, is_guided })
            }
            _ => Self::of_start(start),
        }
    }

    pub(super) fn of_start(start: HiQ) -> Self {
        let is_usual = |empty| HiQ::with_empty(start.layout(), empty) == Ok(start);
        match (start.named_start(), start.layout().board()) {
            (Some(named), _) => Self::Classic(named),
            (_, Some(board)) if start.only_empty().is_some_and(is_usual) => Self::FullBoard(board),
            _ => Self::Own,
        }
    }

    /// The board whose record a game of this kind can set.
    pub(super) fn record_board(&self) -> Option<ClassicBoard> {
        match *self {
            Self::Classic(Start::Standard) => Some(ClassicBoard::English),
            Self::FullBoard(board) => Some(board),
            _ => None,
        }
    }

    pub(super) fn is_known_solvable(&self, start: HiQ) -> bool {
        match self {
            Self::Classic(_) | Self::Puzzle(_) | Self::Course(_) => true,
            Self::FullBoard(board) => start.only_empty().is_some_and(|hole| board.solvable().contains(hole)),
            Self::Own => false,
        }
    }

    /// What a game of this kind is called. The standard game needs no name.
    pub(super) fn title(&self, start: HiQ) -> Option<Text> {
        Some(match self {
            Self::Classic(Start::Standard) => return None,
            Self::Classic(named) => text::peg_start_title(*named),
            Self::Puzzle(grade) => text::peg_puzzle_title(u32::from(grade.0)),
            Self::Course(place) => text::peg_course_title(place.number),
            Self::FullBoard(_) | Self::Own => match start.layout().board() {
                Some(board) => text::peg_board_title(board),
                None => board_name(None),
            },
        })
    }

    /// Whether the coach may give hints and play.
    pub(crate) fn allows_help(&self) -> bool {
        !matches!(self, Self::Course(CoursePlace { is_guided: false, .. }))
    }
}

impl CoursePlace {
    pub(super) fn to_mode(&self) -> Mode {
        Mode::Course { id: self.id.clone(), number: self.number, is_guided: self.is_guided }
    }

    /// What the puzzle teaches.
    pub fn lesson(&self) -> Text {
        text::peg_course_lesson(&self.id)
    }
}

impl PuzzleGrade {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    pub fn name(self) -> Text {
        text::peg_grade(u32::from(self.0))
    }
}
