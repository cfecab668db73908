use parlour_app::home::Board;
use parlour_core::hi_q::Hole;

use crate::board::thumbnails::{self, PegHole};
use crate::platform::node::Node;

pub fn thumbnail(board: &Board) -> Node {
    match board {
        Board::ConnectFour(game) => thumbnails::connect_four(game),
        Board::MatchThree { board, .. } => thumbnails::gems(board),
        Board::HiQ(pegs) => {
            let from_middle = |index: usize| index as f64 - Hole::CENTRE.row() as f64;
            let hole = |hole: Hole| PegHole {
                across: from_middle(hole.column()),
                down: from_middle(hole.row()),
                has_peg: pegs.contains(hole),
            };
            thumbnails::pegs(&Hole::all().map(hole).collect::<Vec<_>>())
        }
    }
}
