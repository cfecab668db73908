//! Reading the drawn board of a level: a word for each cell, and a line for each row.

use super::bits::{self, Bits};
use super::level_text::SourceLine;
use super::{Board, Cell, Colour, LevelError, Obstacle, Piece, matching};
use crate::error::excerpt;

const HOLE: &str = "_";

pub(super) struct Drawing {
    pub board: Board,
    /// The cells with a gem whose colour comes from the seed.
    pub open: Bits,
}

impl Drawing {
    /// Reads the `rows` after the line `board:`, whose value is `heading`.
    pub fn read(heading: SourceLine, rows: &[SourceLine], colours: &[Colour]) -> Result<Self, LevelError> {
        if !heading.text.is_empty() {
            return Err(heading.error("the board starts on the line after “board:”"));
        }
        let words = words(rows)?;
        if words.is_empty() {
            return Err(heading.error("the board has no cells"));
        }
        let cells = words.iter().fold(0, |all, (cell, _)| all | cell.bit());
        let mut drawing = Self { board: Board::empty(cells), open: 0 };
        let error = |cell: Cell, fault: &str| rows[cell.row()].error(format!("{cell} {fault}"));
        for (cell, word) in words {
            let drawn = drawing.draw(cell, word, colours);
            drawn.map_err(|fault| error(cell, &format!("is “{}”, {fault}", excerpt(word))))?;
        }
        if let Some(cell) = bits::first(matching::matched_cells(&drawing.board)) {
            return Err(error(cell, "is already part of a match"));
        }
        if let Some(cell) = bits::first(drawing.board.keys & drawing.board.shape.exits) {
            return Err(error(cell, "has a key that is already at the bottom"));
        }
        Ok(drawing)
    }

    fn draw(&mut self, cell: Cell, word: &str, colours: &[Colour]) -> Result<(), &'static str> {
        let (board, bit) = (&mut self.board, cell.bit());
        let (content, ice_layers) = match (word.strip_suffix('~'), word.strip_suffix('=')) {
            (Some(content), _) => (content, 1),
            (_, Some(content)) => (content, 2),
            _ => (word, 0),
        };
        board.add(Obstacle::Ice, ice_layers, bit);
        match content {
            "1" => board.add(Obstacle::Crate, 1, bit),
            "2" => board.add(Obstacle::Crate, 2, bit),
            "3" => board.add(Obstacle::Crate, 3, bit),
            "m" => board.add(Obstacle::Moss, 1, bit),
            "k" => board.put(cell, Piece::Key),
            "@" => board.put(cell, Piece::Prism),
            gem => return self.draw_gem(cell, gem, colours),
        }
        Ok(())
    }

    fn draw_gem(&mut self, cell: Cell, word: &str, colours: &[Colour]) -> Result<(), &'static str> {
        let (board, bit) = (&mut self.board, cell.bit());
        let mark = match word.chars().next().and_then(Colour::from_initial) {
            Some(colour) if colours.contains(&colour) => {
                board.put(cell, Piece::Gem(colour));
                &word[1..]
            }
            Some(_) => return Err("which is no colour of this level"),
            None => {
                self.open |= bit;
                word.strip_prefix('.').unwrap_or(word)
            }
        };
        match mark {
            "" => {}
            "x" => board.chains |= bit,
            "-" => board.row_blasters |= bit,
            "|" => board.column_blasters |= bit,
            "*" => board.bombs |= bit,
            _ => return Err("which is nothing that a cell can hold"),
        }
        Ok(())
    }
}

/// Each cell that is no hole, with its word.
fn words<'a>(rows: &[SourceLine<'a>]) -> Result<Vec<(Cell, &'a str)>, LevelError> {
    let mut words = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let [width, first_width] = [row, &rows[0]].map(|row| row.text.split_whitespace().count());
        if width != first_width {
            return Err(row.error(format!("this row has {width} cells, but the first has {first_width}")));
        }
        for (column, word) in row.text.split_whitespace().enumerate() {
            let cell = Cell::new(index, column)
                .ok_or_else(|| row.error("a board has at most 9 rows and 9 columns"))?;
            if word != HOLE {
                words.push((cell, word));
            }
        }
    }
    Ok(words)
}
