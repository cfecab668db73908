//! What a numbered puzzle must look like. `recipes.txt` describes the format.

use std::str::FromStr;

use fastrand::Rng;

/// A picture whose colours are partly left open, and the par that it should have.
pub struct Recipe {
    /// What it shows, in English.
    pub name: String,
    /// The fewest swaps that must clear it.
    pub par: u32,
    /// Whether one half decides the other.
    pub is_symmetric: bool,
    /// The rows as a link has them, but with capitals for the cells that are open.
    rows: Vec<u8>,
    open_cells: Vec<OpenCell>,
    /// Pairs of colours that change places between the halves.
    exchanged: Vec<u8>,
}

struct OpenCell {
    index: usize,
    /// The cell that it decides in the other half, or else itself.
    twin: usize,
    palette: Vec<u8>,
}

impl Recipe {
    /// The rows with a colour in every open cell. They may hold a run.
    pub fn any_colouring(&self, rng: &mut Rng) -> Vec<u8> {
        let mut rows = self.rows.clone();
        for cell in &self.open_cells {
            // Few colourings would have no run if each cell were coloured without a look at its neighbours.
            for _ in 0..4 {
                self.paint(&mut rows, cell, rng);
                if !self.ends_run(&rows, cell.index) {
                    break;
                }
            }
        }
        rows
    }

    /// The same rows with one or two changes, each a cell coloured afresh or two cells' colours exchanged.
    pub fn varied(&self, rows: &[u8], rng: &mut Rng) -> Vec<u8> {
        let mut rows = rows.to_vec();
        for _ in 0..rng.usize(1..=2) {
            let [one, other] = [(); 2].map(|()| &self.open_cells[rng.usize(..self.open_cells.len())]);
            let (ones, others) = (rows[one.index], rows[other.index]);
            if rng.bool() && one.palette.contains(&others) && other.palette.contains(&ones) {
                self.put(&mut rows, one, others);
                self.put(&mut rows, other, ones);
            } else {
                self.paint(&mut rows, one, rng);
            }
        }
        rows
    }

    /// Whether `rows` are one of its colourings.
    pub fn allows(&self, rows: &str) -> bool {
        let mut expected = self.rows.clone();
        for cell in &self.open_cells {
            match rows.as_bytes().get(cell.index) {
                Some(colour) if cell.palette.contains(colour) => self.put(&mut expected, cell, *colour),
                _ => return false,
            }
        }
        expected == rows.as_bytes()
    }

    fn paint(&self, rows: &mut [u8], cell: &OpenCell, rng: &mut Rng) {
        self.put(rows, cell, cell.palette[rng.usize(..cell.palette.len())]);
    }

    fn put(&self, rows: &mut [u8], cell: &OpenCell, colour: u8) {
        let exchanged = self.exchanged.iter().position(|&other| other == colour);
        rows[cell.twin] = exchanged.map_or(colour, |index| self.exchanged[index ^ 1]);
        rows[cell.index] = colour;
    }

    fn ends_run(&self, rows: &[u8], index: usize) -> bool {
        let follows_two = |step: usize| {
            index >= 2 * step && rows[index - step] == rows[index] && rows[index - 2 * step] == rows[index]
        };
        follows_two(1) || follows_two(width(rows) + 1)
    }
}

fn width(rows: &[u8]) -> usize {
    rows.iter().position(|&letter| letter == b'-').unwrap_or(rows.len())
}

impl FromStr for Recipe {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let [name, par, symmetry, rows, palettes] = line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            return Err("a recipe has five parts, with “|” between them".into());
        };
        let (symmetry, exchanged) = symmetry.split_once(' ').unwrap_or((symmetry, ""));
        if exchanged.len() % 2 == 1 {
            return Err(format!("“{exchanged}” is not pairs of colours"));
        }
        let width = width(rows.as_bytes());
        if rows.split('-').any(|row| row.len() != width) {
            return Err("the rows are not all of one length".into());
        }
        let mut open_cells = Vec::new();
        for (index, letter) in rows.char_indices().filter(|(_, letter)| letter.is_ascii_uppercase()) {
            let column = index % (width + 1);
            let twin = match symmetry {
                "free" => index,
                "mirror" => index - column + (width - 1 - column),
                "turn" => rows.len() - 1 - index,
                _ => return Err(format!("the symmetry is free, mirror or turn, not “{symmetry}”")),
            };
            let mut palettes = palettes.split(' ');
            let palette = palettes.find_map(|palette| palette.strip_prefix(letter)?.strip_prefix('='));
            let palette =
                palette.filter(|colours| !colours.is_empty()).ok_or(format!("{letter} has no colours"))?;
            if index <= twin {
                open_cells.push(OpenCell { index, twin, palette: palette.into() });
            }
        }
        if open_cells.is_empty() {
            return Err("no cell is left open".into());
        }
        Ok(Self {
            name: name.to_owned(),
            par: par.parse().map_err(|_| format!("“{par}” is not a par"))?,
            is_symmetric: symmetry != "free",
            rows: rows.into(),
            open_cells,
            exchanged: exchanged.into(),
        })
    }
}
