use parlour_core::connect_four::{Cell, Colour};

use super::board::Board;
use crate::connect_four::seeded_position;

#[test]
fn threats_are_the_cells_that_a_plain_board_finds() {
    let mut dead = 0;
    for seed in 0..300 {
        let game = seeded_position(seed, 10 + seed as u32 % 28);
        let board = Board::of(&game);
        let mut expected = Vec::new();
        for colour in [Colour::Red, Colour::Black] {
            for cell in Cell::all().filter(|&cell| board.is_threat(colour, cell)) {
                let has = |owner, row| board.is_threat(owner, Cell::new(cell.column(), row).unwrap());
                let is_stack = |owner, row| row > 0 && has(owner, row) && has(owner, row - 1);
                let is_dead = (0..cell.row()).any(|row| {
                    has(colour.other(), row) && (row + 1 == cell.row() || has(colour, row))
                        || is_stack(colour, row)
                        || is_stack(colour.other(), row)
                });
                dead += u32::from(is_dead);
                expected.push((colour, cell, [1, 3, 5].contains(&(cell.row() + 1)), is_dead));
            }
        }
        let found =
            game.threats().into_iter().map(|each| (each.colour, each.cell, each.is_odd(), each.is_dead));
        assert_eq!(found.collect::<Vec<_>>(), expected, "seed {seed}");
    }
    assert!(dead >= 20, "{dead}");
}
