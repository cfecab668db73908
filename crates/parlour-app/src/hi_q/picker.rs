//! The dialog with the three places from which a game is chosen.

use parlour_records::{FewestMoves, List, Score};

use super::results::{best_left, best_on, fewest_moves, record_words};
use super::{ClassicBoard, HiQ, Kind, Message, Start, board_name};
use crate::{Context, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The course and its plan.
    Learn,
    /// Today's puzzle, the graded ones and the classic starts.
    Puzzles,
    /// The classic boards and the editor.
    Boards,
}

pub struct Picker {
    pub section: Section,
    pub choices: Vec<PickerChoice>,
}

pub struct PickerChoice {
    pub position: HiQ,
    pub title: Text,
    /// The player's best finish, or else its size.
    pub record: Text,
    pub fewest_moves: Option<FewestMoves>,
    pub message: Message,
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Learn, Self::Puzzles, Self::Boards];

    /// Where a game of this kind is chosen.
    pub fn of(kind: &Kind) -> Self {
        match kind {
            Kind::Course(_) => Self::Learn,
            Kind::Classic(Start::Standard) | Kind::FullBoard(_) | Kind::Own => Self::Boards,
            Kind::Classic(_) | Kind::Puzzle(_) => Self::Puzzles,
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Learn => text::peg_learn(),
            Self::Puzzles => text::peg_puzzles(),
            Self::Boards => text::peg_boards(),
        }
    }

    /// Its name in the address.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Learn => "learn",
            Self::Puzzles => "puzzles",
            Self::Boards => "boards",
        }
    }
}

impl Picker {
    pub(super) fn read(cx: &mut Context, section: Section) -> Self {
        let choices = match section {
            Section::Learn => Vec::new(),
            // The standard game is the English board's.
            Section::Puzzles => {
                let starts = Start::NAMED.iter().filter(|&&start| start != Start::Standard);
                starts.map(|&start| PickerChoice::of_start(cx, start)).collect()
            }
            Section::Boards => {
                ClassicBoard::ALL.iter().map(|&board| PickerChoice::of_board(cx, board)).collect()
            }
        };
        Self { section, choices }
    }
}

impl PickerChoice {
    fn of_board(cx: &mut Context, board: ClassicBoard) -> Self {
        let position = HiQ::from(board);
        let size = || text::peg_hole_count(position.layout().holes().count());
        let (record, fewest_moves) =
            (best_on(cx, board).map_or_else(size, record_words), fewest_moves(cx, position));
        Self {
            position,
            title: board_name(Some(board)),
            record,
            fewest_moves,
            message: Message::ChooseHole(board),
        }
    }

    fn of_start(cx: &mut Context, start: Start) -> Self {
        let fewest_moves = fewest_moves(cx, start.into());
        let record =
            match (&fewest_moves, cx.store.entries(List::Pegs(start)).first().map(|entry| &entry.score)) {
                (Some(best), _) if best.unassisted == Some(best.moves) => {
                    text::peg_record_perfect(best.moves)
                }
                (Some(best), _) => text::peg_record_with_help(best.moves),
                (None, Some(&Score::Pegs { pegs, centre, assisted, ms })) => match (centre, assisted) {
                    (true, false) => text::peg_perfect_in(text::duration(ms)),
                    (true, true) => text::peg_perfect_with_help(text::duration(ms)),
                    (false, _) => best_left(pegs, assisted),
                },
                (None, _) => text::peg_count(start.pegs().count()),
            };
        let title = text::peg_start_title(start);
        Self { position: start.into(), title, record, fewest_moves, message: Message::Classic(start) }
    }
}
