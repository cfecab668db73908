use parlour_core::connect_four::{Colour, Column, ConnectFour, Outcome};
use parlour_core::{Game, Round};
use parlour_records::Resigned;

/// One game of a [`Match`](super::Match).
#[derive(Clone, Debug, PartialEq)]
pub struct FriendGame {
    pub round: Round<ConnectFour>,
    pub resigned: Resigned,
}

impl FriendGame {
    /// The empty board of a match's game, counted from 0. Red starts the first, and then the starts alternate.
    pub fn new(game_index: usize) -> Self {
        let first = if game_index.is_multiple_of(2) { Colour::Red } else { Colour::Black };
        Self { round: Round::new(first), resigned: Resigned::default() }
    }

    pub fn moves(&self) -> &[Column] {
        self.round.played()
    }

    /// Who makes the move at this index.
    pub(crate) fn mover(&self, move_index: usize) -> Colour {
        let first = *self.round.setup();
        if move_index.is_multiple_of(2) { first } else { first.other() }
    }

    /// How many tokens `colour` has dropped, from the move at `start_index` on.
    pub(crate) fn moves_by(&self, colour: Colour, start_index: usize) -> usize {
        self.columns_of(colour, start_index).count()
    }

    /// Where it has dropped them.
    pub fn columns_of(&self, colour: Colour, start_index: usize) -> impl Iterator<Item = Column> {
        let moves = self.moves().iter().enumerate().skip(start_index);
        moves.filter(move |&(index, _)| self.mover(index) == colour).map(|(_, &column)| column)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.outcome().or(self.round.game().outcome())
    }

    /// Whose turn it is, until the game has ended.
    pub fn to_move(&self) -> Option<Colour> {
        self.outcome().is_none().then(|| self.round.game().to_move())
    }
}
