use parlour_app::home::DayBoard;

use crate::board::thumbnails;
use crate::platform::node::Node;

pub fn thumbnail(board: &DayBoard) -> Node {
    match board {
        DayBoard::ConnectFour(game) => thumbnails::connect_four(game),
        DayBoard::MatchThree { board, .. } => thumbnails::gems(board),
        DayBoard::HiQ(position) => thumbnails::pegs(Some(*position)),
    }
}
