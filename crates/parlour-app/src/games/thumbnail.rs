use parlour_core::connect_four::ConnectFour;
use parlour_core::gem_puzzle::GemPuzzle;
use parlour_core::hi_q::HiQ;
use parlour_core::journey::{Journey, Piece};
use parlour_core::match_three::{Colour, MatchThree, Place};
use parlour_records::{GameId, GameRecord, Mode};

/// A position, in as much detail as a small picture shows.
#[derive(Clone, Debug)]
pub enum Thumbnail {
    ConnectFour(ConnectFour),
    Gems(Vec<Gem>),
    Heap(GemPuzzle),
    Pegs(HiQ),
}

#[derive(Clone, Copy, Debug)]
pub struct Gem {
    pub row: usize,
    pub column: usize,
    /// There is none for a prism, a key or an obstacle.
    pub colour: Option<Colour>,
}

impl Thumbnail {
    /// It replays the game, which for Match-3 can take a while.
    pub(crate) fn of(record: &GameRecord) -> Option<Self> {
        Some(match (record.game(), &record.mode) {
            (GameId::ConnectFour, _) => Self::ConnectFour(*record.replay::<ConnectFour>()?.game()),
            (GameId::HiQ, _) => Self::Pegs(*record.replay::<HiQ>()?.game()),
            (GameId::MatchThree, Mode::Journey { .. }) => {
                let board = *record.replay::<Journey>()?.game().board();
                let colour = |cell| board.piece(cell).and_then(Piece::colour);
                let gems = board.cells().map(|cell| Gem {
                    row: cell.row(),
                    column: cell.column(),
                    colour: colour(cell),
                });
                Self::Gems(gems.collect())
            }
            // A puzzle is known by its start, and a cleared one has nothing else to show.
            (GameId::MatchThree, Mode::GemPuzzle { .. } | Mode::LinkedGemPuzzle) => {
                Self::Heap(record.round_field("gems")?.parse().ok()?)
            }
            (GameId::MatchThree, _) => {
                let round = record.replay::<MatchThree>()?;
                let colour = |place| Some(round.game().board().tile(place).colour());
                let gems = Place::all().map(|place| Gem {
                    row: place.row(),
                    column: place.column(),
                    colour: colour(place),
                });
                Self::Gems(gems.collect())
            }
        })
    }
}
