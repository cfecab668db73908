use parlour_app::home::Board;
use parlour_core::hi_q::Hole;
use parlour_core::match_three::Place;

use crate::board::thumbnails::{self, PegHole};
use crate::platform::node::Node;

pub fn thumbnail(board: &Board) -> Node {
    match board {
        Board::ConnectFour(game) => thumbnails::connect_four(game),
        Board::MatchThree(game) => {
            let corner = Place::all().filter(|place| place.row() < 4 && place.column() < 4);
            let colours: Vec<_> = corner.map(|place| game.board().tile(place).colour().to_string()).collect();
            thumbnails::gems(colours.iter().map(String::as_str))
        }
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
