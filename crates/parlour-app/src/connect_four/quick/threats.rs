use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour};

/// The columns in which a token of `colour` would make four now, whoever's turn it is.
pub fn winning_columns(game: &ConnectFour, colour: Colour) -> Vec<Column> {
    let makes_four = |cell: Cell| {
        let token_at = |across: isize, up: isize| {
            let column = Column::new(cell.column().index().checked_add_signed(across)?)?;
            game.token(Cell::new(column, cell.row().checked_add_signed(up)?)?)
        };
        let run = |across: isize, up: isize| {
            (1..4).take_while(|distance| token_at(across * distance, up * distance) == Some(colour)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(across, up)| run(across, up) + run(-across, -up) >= 3)
    };
    Column::ALL.into_iter().filter(|&column| game.landing(column).is_some_and(makes_four)).collect()
}
