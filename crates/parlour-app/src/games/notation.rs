//! Games written as bare moves, the way books, forums and other programs write them.

use parlour_core::connect_four::{Cell, Column};
use parlour_records::GameId;

use crate::link::without_closing_marks;
use crate::{Text, text};

const OPENING_MARKS: &str = "#([{<\"'`*_~“‘«„";
/// What may stand between the two holes of a jump, in place of a hyphen.
const ARROWS: [&str; 8] = ["->", "=>", "→", "‐", "‑", "–", "—", "−"];

/// The `moves` field for `text`, or `None` if it is not wholly in a notation of `game`.
pub(crate) fn bare_moves_of(game: GameId, text: &str) -> Option<Result<String, Text>> {
    match game {
        GameId::ConnectFour => {
            let words = moves(text)?;
            columns(&words).map(Ok).or_else(|| Some(columns_of_cells(&cells(&words)?)))
        }
        GameId::HiQ => jumps(text).map(Ok),
        // Match-3's swaps mean nothing without their board.
        GameId::MatchThree => None,
    }
}

/// The other sites' links in `text`, each as our own fragment. A Connect Four solver's has `pos=4453` in its query.
pub(crate) fn foreign_links(text: &str) -> impl Iterator<Item = (GameId, String)> {
    let fields =
        text.match_indices("pos=").filter(|&(index, _)| !text[..index].ends_with(char::is_alphanumeric));
    let values = fields.filter_map(|(index, name)| text[index + name.len()..].split(['&', ';', '#']).next());
    values.map(|moves| (GameId::ConnectFour, ["moves=", moves].concat()))
}

/// `d2-d4,f3-d3` for `d2->d4 f3->d3` or `1. D2–D4 2. F3–D3`. Holes that are numbers, as in `4-1`, stay so.
pub(super) fn jumps(text: &str) -> Option<String> {
    let hyphenated = ARROWS.iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "-"));
    let words = moves(&hyphenated.split('-').map(str::trim).collect::<Vec<_>>().join("-"))?;
    let is_name = |hole: &str| matches!(hole.as_bytes(), [b'a'..=b'z', b'0'..=b'9']);
    let has_only = |is_hole: fn(&str) -> bool| {
        words.iter().all(|word| word.contains('-') && word.split('-').all(is_hole))
    };
    (has_only(is_name) || has_only(|hole| is_number(hole) && hole.len() <= 2)).then(|| words.join(","))
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|digit| digit.is_ascii_digit())
}

/// `4453` or `4, 4, 5, 3`.
fn columns(words: &[String]) -> Option<String> {
    Some(words.concat()).filter(|digits| is_number(digits))
}

/// `d1 d2 e1 c1`.
fn cells(words: &[String]) -> Option<Vec<Cell>> {
    let cell = |word: &String| match word.as_bytes() {
        &[letter @ b'a'..=b'g', row @ b'1'..=b'6'] => {
            Cell::new(Column::new((letter - b'a').into())?, (row - b'1').into())
        }
        _ => None,
    };
    words.iter().map(cell).collect()
}

/// The columns of `cells`. A cell in the wrong row is refused as a typing mistake, which would otherwise open
/// another game than was meant.
fn columns_of_cells(cells: &[Cell]) -> Result<String, Text> {
    let mut heights = [0; Column::ALL.len()];
    for (number, &written) in (1_u32..).zip(cells) {
        let height = &mut heights[written.column().index()];
        // A full column has no landing, and the rules refuse that move in their own words.
        if let Some(landing) = Cell::new(written.column(), *height).filter(|&landing| landing != written) {
            return Err(text::LinkErrorWrongRow {
                number,
                written: written.to_string(),
                landing: landing.to_string(),
            }
            .text());
        }
        *height += 1;
    }
    Ok(cells.iter().map(|cell| cell.column().to_string()).collect())
}

/// The words of a list of moves, in lower case and without the numbers that count them. There is at least one.
///
/// Those numbers must count up from 1, by lines or by moves, and each must have a move after it. Otherwise this
/// is only part of a game, or no list at all but a date or a diagram.
fn moves(text: &str) -> Option<Vec<String>> {
    let text = unquoted(text)?.to_ascii_lowercase().replace([',', ';'], " ").replace([')', ':'], ".");
    let text = text.replace('.', ". ");
    // When the moves are digits themselves, only a full stop tells a move's number from a move.
    let are_moves_digits = text.split_whitespace().all(|word| is_number(word.trim_end_matches('.')));
    let (mut moves, mut last_count, mut needs_move) = (Vec::new(), 0, true);
    for word in text.split_whitespace() {
        let bare = word.trim_end_matches('.');
        if is_number(bare) && (bare != word || !are_moves_digits) {
            let count: usize = bare.parse().ok()?;
            if (needs_move && last_count > 0) || ![last_count + 1, moves.len() + 1].contains(&count) {
                return None;
            }
            // What stands before `1.` is not one of the moves that it counts.
            if last_count == 0 && !moves.is_empty() {
                return None;
            }
            (last_count, needs_move) = (count, true);
        } else if bare.is_empty() {
            return None;
        } else {
            moves.push(bare.to_owned());
            needs_move = false;
        }
    }
    (!needs_move).then_some(moves)
}

/// The text without the quotes, brackets and punctuation round it. Several dots are a diagram's empty cells.
fn unquoted(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|mark: char| mark.is_whitespace() || OPENING_MARKS.contains(mark));
    let inner = without_closing_marks(text);
    (text[inner.len()..].matches('.').count() <= 1).then_some(inner)
}
