use std::collections::HashSet;

use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour, Event, Outcome, Refusal};
use parlour_core::{Game, Round};

use super::{after, column, game};

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn lines_that_touch_the_last_column_win() {
    for (moves, line) in [("7171717", "G1 G2 G3 G4"), ("76655454414", "D4 E3 F2 G1")] {
        assert_eq!(game(moves).outcome(), Some(Outcome::Win(Colour::Red)));
        assert_eq!(names(&game(moves).winning_cells()), line);
    }
}

#[test]
fn a_win_with_the_last_token_is_no_draw() {
    assert_eq!(
        game("211131416572345677654327654322345677654321").outcome(),
        Some(Outcome::Win(Colour::Black))
    );
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let drawn = game("224314275645267737217257134145113465666335");
    assert_eq!(drawn.outcome(), Some(Outcome::Draw));
    assert_eq!([drawn.tokens_left(Colour::Red), drawn.tokens_left(Colour::Black)], [0, 0]);
    assert_eq!(drawn.winning_cells(), []);
}

#[test]
fn a_refused_move_changes_nothing() {
    for (moves, refusal) in [("444444", Refusal::ColumnFull(column(4))), ("7171717", Refusal::GameOver)] {
        let mut refused = game(moves);
        assert_eq!(refused.play(column(4)), Err(refusal));
        assert_eq!(refused, game(moves));
        assert!(!refused.moves().contains(&column(4)));
    }
}

#[test]
fn a_token_falls_to_the_lowest_free_cell_and_is_counted() {
    let mut game = game("44");
    assert_eq!(game.play(column(4)), Ok(vec![Event::Dropped(Colour::Red, Cell::new(column(4), 2).unwrap())]));
    assert_eq!([game.tokens_left(Colour::Red), game.tokens_left(Colour::Black)], [19, 20]);
    assert_eq!(game.to_move(), Colour::Black);
}

#[test]
fn the_longest_line_counts_only_tokens_that_touch() {
    for (moves, red) in
        [("", 0), ("4", 1), ("1133", 1), ("1122", 2), ("112244", 2), ("445566", 3), ("112244553", 5)]
    {
        assert_eq!(game(moves).longest_line(Colour::Red), red, "{moves}");
    }
}

#[test]
fn black_may_start() {
    let round = Round::<ConnectFour>::from_link("moves=7171717&first=black").unwrap();
    assert_eq!(round.game().outcome(), Some(Outcome::Win(Colour::Black)));
}

/// Random games end exactly when a line worked out from coordinates fills, and between them they fill all 69.
/// They also fill every run of four that wraps from the top of a column to the bottom of the next.
#[test]
fn all_69_lines_win_and_nothing_else_does() {
    let cell = |x: i32, y: i32| Cell::new(Column::new(x.try_into().ok()?)?, y.try_into().ok()?);
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
        for (dx, dy) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            lines.extend((0..4).map(|n| cell(x + n * dx, y + n * dy)).collect::<Option<Vec<_>>>());
        }
    }
    assert_eq!(lines.len(), 69);
    let cells: Vec<Cell> = Cell::all().collect();
    let mut unseen: HashSet<&[Cell]> = lines.iter().map(Vec::as_slice).chain(cells.windows(4)).collect();

    let mut state = 1_u64;
    for _ in 0..4000 {
        let mut game = game("");
        while game.outcome().is_none() {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let (mover, moves) = (game.to_move(), game.moves());
            game.play(moves[(state >> 33) as usize % moves.len()]).unwrap();
            let filled = |line: &[Cell]| line.iter().all(|&cell| game.token(cell) == Some(mover));
            assert_eq!(game.outcome() == Some(Outcome::Win(mover)), lines.iter().any(|line| filled(line)));
            unseen.retain(|line| !filled(line));
        }
    }
    assert_eq!(unseen, HashSet::new());
}

#[test]
fn distinct_positions_have_the_known_counts() {
    let mut positions = HashSet::from([game("")]);
    for count in [7, 49, 238, 1120, 4263, 16422, 54859, 184_275] {
        positions =
            positions.iter().flat_map(|game| game.moves().into_iter().map(|c| after(game, c))).collect();
        assert_eq!(positions.len(), count);
    }
}

#[test]
fn the_shortfall_is_measured_on_lines_that_can_be_completed() {
    let red_short = |moves| game(moves).short_of_four(Colour::Red);
    assert_eq!(red_short(""), Some(4));
    assert_eq!(red_short("11224"), Some(1), "a line with a gap");
    assert_eq!(red_short("7171717"), Some(0));
    assert_eq!(game("213547").longest_line(Colour::Red), 3);
    assert_eq!(red_short("213547"), Some(3), "the three is blocked at both ends");
    let drawn = game("547125662261271266215743771576315353334444");
    assert_eq!(drawn.outcome(), Some(Outcome::Draw));
    assert_eq!([Colour::Red, Colour::Black].map(|colour| drawn.short_of_four(colour)), [None, None]);
}
