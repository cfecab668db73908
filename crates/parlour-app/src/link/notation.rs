//! Games written as bare moves, the way books, forums and other programs write them.

use parlour_core::connect_four::{Cell, Column};
use parlour_records::GameId;

use super::{CLOSING_MARKS, LinkError};

/// The `moves` field for `text`, or `None` if it is not written in a notation of `game`.
pub(super) fn moves_of(game: GameId, text: &str) -> Option<Result<String, LinkError>> {
    match game {
        GameId::ConnectFour => columns(text).map(Ok).or_else(|| Some(columns_of_cells(&cells(text)?))),
        GameId::HiQ => jumps(text).map(Ok),
        // Match-3's swaps mean nothing without their board.
        GameId::MatchThree => None,
    }
}

/// The fragment for the `pos=4453` in the query of a Connect Four solver's address.
pub(super) fn solver_position(query: &str) -> Option<String> {
    let position = query.split(['?', '&', ';']).find_map(|field| field.strip_prefix("pos="))?;
    Some(["moves=", position].concat())
}

/// `4453` or `4, 4, 5, 3`.
fn columns(text: &str) -> Option<String> {
    let digits: String = words(text).collect();
    let is_columns = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_columns.then_some(digits)
}

/// `1. d1 d2 2. e1 c1`, with or without the numbers.
fn cells(text: &str) -> Option<Vec<Cell>> {
    let cell = |word: &str| match word.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'g', row @ b'1'..=b'6'] => {
            Cell::new(Column::new((letter - b'a').into())?, (row - b'1').into())
        }
        _ => None,
    };
    let cells: Vec<Cell> = unnumbered_words(text).map(cell).collect::<Option<_>>()?;
    (!cells.is_empty()).then_some(cells)
}

/// A row that does not fit shows a slip, which would otherwise open another game than was meant.
fn columns_of_cells(cells: &[Cell]) -> Result<String, LinkError> {
    let mut heights = [0; Column::ALL.len()];
    for (number, &written) in (1..).zip(cells) {
        let height = &mut heights[written.column().index()];
        // A full column has no landing, and the rules refuse that move in their own words.
        if let Some(landing) = Cell::new(written.column(), *height).filter(|&landing| landing != written) {
            return Err(LinkError::WrongRow { number, written, landing });
        }
        *height += 1;
    }
    Ok(cells.iter().map(|cell| cell.column().to_string()).collect())
}

/// `d2-d4, f3-d3` or `1. d2–d4–d6`, with any kind of dash.
fn jumps(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase().replace(['‐', '‑', '–', '—', '−', '→'], "-").replace(" - ", "-");
    let is_hole = |hole: &str| matches!(hole.as_bytes(), [b'a'..=b'z', b'0'..=b'9']);
    let words: Vec<&str> = unnumbered_words(&text).collect();
    let is_jumps =
        !words.is_empty() && words.iter().all(|word| word.contains('-') && word.split('-').all(is_hole));
    is_jumps.then(|| words.join(","))
}

fn unnumbered_words(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| !word.bytes().all(|digit| digit.is_ascii_digit()))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| mark.is_whitespace() || CLOSING_MARKS.contains(mark) || "([<‘«„".contains(mark);
    text.split(is_gap).filter(|word| !word.is_empty())
}
