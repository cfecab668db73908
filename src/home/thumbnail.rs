use parlour_app::home::Board;

use crate::board::thumbnails;
use crate::platform::node::Node;

pub fn thumbnail(board: &Board) -> Node {
    match board {
        Board::ConnectFour(game) => thumbnails::connect_four(game),
        Board::MatchThree { board, .. } => thumbnails::gems(board),
        Board::HiQ(position) => thumbnails::pegs(Some(*position)),
    }
}
