//! The kinds of game, and how a save tells them apart.

use parlour_records::Mode;
use serde_json::{Value, json};

use super::{Board, PegSolitaire, Start, board_name};
use crate::{Text, text};

const BOARD_VARIANT: &str = "board";
const COURSE_VARIANT: &str = "course";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A named start on the English board. Only these have a top 10.
    Classic(Start),
    Puzzle(PuzzleGrade),
    /// A classic board that is full but for one hole.
    Board(Board),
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
    pub(super) fn of(mode: &Mode, start: PegSolitaire) -> Self {
        match mode {
            Mode::PegPuzzle { grade } => Self::Puzzle(PuzzleGrade((*grade).clamp(1, 3))),
            Mode::Variant { details, .. } => {
                CoursePlace::read(details).map_or_else(|| Self::of_start(start), Self::Course)
            }
            _ => Self::of_start(start),
        }
    }

    pub(super) fn of_start(start: PegSolitaire) -> Self {
        let is_usual = |empty| PegSolitaire::with_empty(start.layout(), empty) == Ok(start);
        match (Start::try_from(start), start.layout().board()) {
            (Ok(named), _) if Start::NAMED.contains(&named) => Self::Classic(named),
            (_, Some(board)) if start.only_empty().is_some_and(is_usual) => Self::Board(board),
            _ => Self::Own,
        }
    }

    /// The board whose record a game of this kind can set.
    pub(super) fn record_board(&self) -> Option<Board> {
        match *self {
            Self::Classic(Start::Standard) => Some(Board::English),
            Self::Board(board) => Some(board),
            _ => None,
        }
    }

    pub(super) fn is_known_solvable(&self, start: PegSolitaire) -> bool {
        match self {
            Self::Classic(_) | Self::Puzzle(_) | Self::Course(_) => true,
            Self::Board(board) => start.only_empty().is_some_and(|hole| board.solvable().contains(hole)),
            Self::Own => false,
        }
    }

    /// What a game of this kind is called. The standard game needs no name.
    pub(super) fn title(&self, start: PegSolitaire) -> Option<Text> {
        Some(match self {
            Self::Classic(Start::Standard) => return None,
            Self::Classic(named) => text::peg_start_title(named.to_string()),
            Self::Puzzle(grade) => text::peg_puzzle_title(u32::from(grade.0)),
            Self::Course(place) => text::peg_course_title(place.number),
            Self::Board(_) | Self::Own => match start.layout().board() {
                Some(board) => text::peg_board_title(board.to_string()),
                None => board_name(None),
            },
        })
    }

    /// Whether the coach may give hints and play.
    pub(crate) fn allows_help(&self) -> bool {
        !matches!(self, Self::Course(CoursePlace { is_guided: false, .. }))
    }
}

/// The mode of a game that is neither a puzzle nor in the course.
pub(crate) fn plain_mode(start: PegSolitaire) -> Mode {
    if Start::try_from(start).is_ok() {
        Mode::Solo
    } else {
        Mode::Variant { kind: BOARD_VARIANT.to_owned(), details: Value::Null }
    }
}

/// What a list of unfinished games calls a variant, from its details and the board that its round names.
pub(crate) fn variant_title(details: &Value, board: Option<&str>) -> Text {
    match (CoursePlace::read(details), board.and_then(|name| name.parse().ok())) {
        (Some(place), _) => text::peg_course_title(place.number),
        (None, Some(board)) => text::peg_board_title(Board::to_string(&board)),
        (None, None) => board_name(None),
    }
}

impl CoursePlace {
    fn read(details: &Value) -> Option<Self> {
        Some(Self {
            id: details.get("id")?.as_str()?.to_owned(),
            number: usize::from(u16::try_from(details.get("number")?.as_u64()?).ok()?),
            is_guided: details.get("guided")?.as_bool()?,
        })
    }

    pub(super) fn to_mode(&self) -> Mode {
        let details = json!({ "id": self.id, "number": self.number, "guided": self.is_guided });
        Mode::Variant { kind: COURSE_VARIANT.to_owned(), details }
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
