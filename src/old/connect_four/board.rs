//! The yellow board and its tokens.

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour, Verdict};

use super::guard::Press;
use super::seats::{token, token_file};
use crate::old::board::keys::{Key, Keymap};
use crate::old::board::sparks::Sparks;
use crate::old::board::tween::{self, GRAVITY, Pace, shift};
use crate::old::board::{Gesture, Grid, Input, Shape, Spot};
use crate::old::platform::dom::{El, Rect, el, picture};
use crate::old::platform::mailbox::Post;
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::shell::widgets::focused;
use crate::old::solver::Columns;

const SHAPE: Shape = Shape {
    label: "Connect Four board",
    rows: Cell::ROWS,
    columns: Column::ALL.len(),
    exists: |_| true,
    keys: Keymap { characters: "abcdefg1234567h", wasd: false, undo: true },
};

fn spot_of(cell: Cell) -> Spot {
    Spot { row: Cell::ROWS - 1 - cell.row(), column: cell.column().index() }
}

/// What an input asks of the game.
pub enum Request {
    /// A token in this column. A letter or digit comes without a press, as it cannot be an echo.
    Drop(Column, Option<Press>),
    Hint,
    Undo,
    Redo,
}

/// What the board shows besides the tokens.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub last: Option<Cell>,
    pub hint: Option<Column>,
    pub columns: Option<Columns>,
}

struct Hole {
    cell: Cell,
    element: El,
    image: El,
    note: El,
}

pub struct Board {
    element: El,
    pub grid: Grid,
    holes: Vec<Hole>,
    sparks: Sparks,
    letters: Vec<El>,
}

impl Board {
    pub fn new(post: &Post<Input>) -> Self {
        let grid = Grid::new(SHAPE, Spot { row: Cell::ROWS - 1, column: 3 }, post);
        let hole = |cell| {
            let (image, note) =
                (picture("img", token_file(None)), el("span.verdict").attr("aria-hidden", "true"));
            let element = grid.cell(spot_of(cell))?.add(&image).add(&note);
            Some(Hole { cell, element, image, note })
        };
        let holes = Cell::all().filter_map(hole).collect();
        let letters = Column::ALL.map(|column| el("span").text(&column.letter().to_string())).to_vec();
        let numbers = ["6", "5", "4", "3", "2", "1"].map(|number| el("span").text(number));
        let sparks = Sparks::new(SHAPE.columns, SHAPE.rows);
        let element = el("div.board.token-board").with(&[
            el("div.numbers").attr("aria-hidden", "true").with(&numbers),
            el("div.field").add(&focused(grid.element().clone())).add(sparks.element()),
            el("div.letters").attr("aria-hidden", "true").with(&letters),
        ]);
        let mut board = Self { element, grid, holes, sparks, letters };
        board.aim(None);
        board
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn draw(&self, game: &ConnectFour, marks: Marks) {
        let (winning, is_open) = (game.winning_cells(), game.outcome().is_none());
        self.element.attr("data-turn", &game.to_move().to_string()).class("won", !winning.is_empty());
        let best = marks.columns.and_then(|columns| columns.best()).map(|(_, verdict)| verdict);
        for Hole { cell, element, image, note } in &self.holes {
            let (colour, column) = (game.token(*cell), cell.column());
            let is_next = is_open && game.landing(column) == Some(*cell);
            let verdict = marks.columns.filter(|_| is_next).and_then(|columns| columns.verdict(column));
            let mut name =
                format!("{cell}, {}", colour.map_or("empty".to_owned(), |colour| colour.to_string()));
            let states = [
                ("winning", "winning line", winning.contains(cell)),
                ("last", "last move", marks.last == Some(*cell)),
                ("hinted", "hint", is_next && marks.hint == Some(column)),
            ];
            for (class, words, on) in states {
                element.class(class, on);
                if on {
                    name = name + ", " + words;
                }
            }
            let words = verdict.map(|verdict| verdict.to_string());
            note.text(&words.as_deref().unwrap_or_default().replacen(' ', "\n", 1));
            element.attr("aria-label", &words.map_or(name.clone(), |words| format!("{name}, {words}")));
            element.class("next", is_next).class("best", verdict.is_some() && verdict == best);
            element.attr("data-verdict", verdict_class(verdict));
            image.attr("src", &format!("images/{}", token_file(colour)));
        }
    }

    /// Moves the cursor and the preview, and returns whatever else the input asks for.
    pub fn read(&mut self, input: Input) -> Option<Request> {
        let (spot, press) = match input {
            Input::Gesture(Gesture::Tap(spot, pixels)) => (spot, Some(Press::Click(pixels))),
            Input::Gesture(Gesture::Drop(drag)) => {
                (drag.over.filter(|over| over.column == drag.from.column)?, None)
            }
            Input::Gesture(gesture) => {
                self.follow(gesture);
                return None;
            }
            Input::Key(Key::Arrow(direction)) => {
                self.grid.move_cursor(direction);
                self.aim(None);
                return None;
            }
            Input::Key(Key::Activate) => (self.grid.cursor(), Some(Press::Key)),
            Input::Key(Key::Character('h')) => return Some(Request::Hint),
            Input::Key(Key::Character(key)) => {
                (Spot { column: "abcdefg1234567".find(key)? % SHAPE.columns, ..self.grid.cursor() }, None)
            }
            Input::Key(Key::Undo) => return Some(Request::Undo),
            Input::Key(Key::Redo) => return Some(Request::Redo),
            Input::Key(Key::Escape) => return None,
        };
        self.point_at(spot);
        Column::new(spot.column).map(|column| Request::Drop(column, press))
    }

    fn follow(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Hover(Some(spot)) | Gesture::Press(spot) => self.aim(Some(spot)),
            Gesture::Hover(None) | Gesture::Cancel => self.aim(None),
            _ => {}
        }
    }

    fn point_at(&mut self, spot: Spot) {
        self.grid.set_cursor(spot);
        self.aim((self.element.get("data-hovered").is_some()).then_some(spot));
    }

    pub fn point_at_column(&mut self, column: Column) {
        self.point_at(Spot { column: column.index(), ..self.grid.cursor() });
    }

    /// Marks the column under the pointer, or else the cursor's. The style sheet decides whether it shows.
    fn aim(&mut self, hovered: Option<Spot>) {
        hovered.inspect(|&spot| self.grid.set_cursor(spot));
        let column = self.grid.cursor().column;
        self.element.flag("data-hovered", hovered.is_some());
        for hole in &self.holes {
            hole.element.class("aimed", hole.cell.column().index() == column);
        }
        for (index, letter) in self.letters.iter().enumerate() {
            letter.class("aimed", index == column);
        }
    }

    /// Animates the fall of a token that is already drawn. Returns how long it takes.
    pub fn drop_token(&self, shell: &mut Shell, cell: Cell) -> u32 {
        let pace = Pace::current();
        let height = spot_of(cell).row + 1;
        // Close to the square root of the height, as gravity has it.
        let ms = if pace.moves { pace.fall * (7 + height as u32) / 9 } else { pace.glide };
        // The picture is a little smaller than its cell, and the shift is in the picture's heights.
        let tween =
            pace.tween(ms).track("translate", &[shift((0.0, height as f64 * -1.19)), shift((0.0, 0.0))]);
        self.stop();
        if pace.moves { tween.ease(GRAVITY) } else { tween.track("opacity", &["0", "1"]) }
            .play(&self.hole(cell).image);
        shell.play(Sound::Clack(if pace.moves { ms * 7 / 10 } else { 0 }));
        ms
    }

    pub fn stop(&self) {
        tween::stop_all(self.grid.element());
    }

    /// Shows a token that fades away again, for a move that was not taken.
    pub fn reject(&mut self, cell: Cell, colour: Colour) {
        let (pace, ghost) = (Pace::current(), el("span.rejected").add(&token(colour)));
        self.sparks.place(&ghost, spot_of(cell));
        pace.tween(pace.banner / 2).track("opacity", &["1", "1", "0"]).play(&ghost);
        pace.shake(&ghost);
    }

    pub fn celebrate(&mut self, cells: &[Cell]) {
        let pace = Pace::current();
        for (&cell, colour) in cells.iter().zip(["red", "blue", "green", "purple"]) {
            self.sparks.burst(pace, spot_of(cell), colour, 1.8);
        }
    }

    pub fn rect_of(&self, cell: Cell) -> Rect {
        self.hole(cell).element.rect()
    }

    fn hole(&self, cell: Cell) -> &Hole {
        &self.holes[cell.column().index() * Cell::ROWS + cell.row()]
    }
}

fn verdict_class(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Wins(_)) => "wins",
        Some(Verdict::Draws) => "draws",
        Some(Verdict::Loses(_)) => "loses",
        None => "none",
    }
}
