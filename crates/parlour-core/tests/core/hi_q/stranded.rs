use parlour_core::hi_q::{ClassicBoard, HiQ, Holes};

use super::{plain, small_position};
use crate::bots::Dice;

#[test]
fn a_small_budget_leaves_pegs_out_and_a_large_one_finds_them_all() {
    let mut dice = Dice(4);
    let mut left_out = 0;
    for _ in 0..300 {
        let game = small_position(&mut dice);
        let truth = plain::stranded(game);
        assert_eq!(game.stranded(1_000_000), truth, "{game:?}");
        for nodes in [0, 5, 50] {
            let proven = game.stranded(nodes);
            assert!(proven.iter().all(|peg| truth.contains(peg)), "{game:?}");
            left_out += truth.count() - proven.count();
        }
    }
    assert!(left_out > 0, "the budget never mattered");
}

#[test]
fn no_peg_is_stranded_at_the_start() {
    for &board in ClassicBoard::ALL {
        assert_eq!(HiQ::from(board).stranded(10_000), Holes::default());
    }
}
