use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::Resigned;

use super::FriendGame;

/// With the longest names, this many games still fit in one message of the relay.
pub const MOST_GAMES: usize = 30;

/// Two friends' game and its rematches. Every link and every live message holds the whole of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: String,
    /// The name of the one who invited.
    pub red: String,
    /// The name of the one who accepted, once someone has.
    pub black: Option<String>,
    /// The games before the current one, all of which have ended.
    pub earlier: Vec<FriendGame>,
    pub current: FriendGame,
}

impl Match {
    pub fn new(id: String, red: String) -> Self {
        Self { id, red, black: None, earlier: Vec::new(), current: FriendGame::new(0) }
    }

    pub fn name(&self, colour: Colour) -> Option<&str> {
        match colour {
            Colour::Red => Some(&self.red),
            Colour::Black => self.black.as_deref(),
        }
    }

    /// Whether `name` is that of the player of `colour`. On a second device it may be typed in another case.
    pub(crate) fn is_named(&self, colour: Colour, name: &str) -> bool {
        let in_lower_case = |name: &str| name.chars().flat_map(char::to_lowercase).collect::<String>();
        self.name(colour).is_some_and(|known| in_lower_case(known) == in_lower_case(name))
    }

    /// Whether different people accepted the invitation in the two versions.
    pub(crate) fn has_other_guest_than(&self, other: &Self) -> bool {
        self.black.is_some() && other.black.as_ref().is_some_and(|name| !self.is_named(Colour::Black, name))
    }

    pub fn games(&self) -> impl Iterator<Item = &FriendGame> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn game(&self, game_index: usize) -> Option<&FriendGame> {
        self.games().nth(game_index)
    }

    pub fn wins(&self, colour: Colour) -> usize {
        self.games().filter(|game| game.outcome() == Some(Outcome::Win(colour))).count()
    }

    /// How many tokens `colour` has dropped in all the games.
    pub(crate) fn moves_by(&self, colour: Colour) -> usize {
        self.games().map(|game| game.moves_by(colour, 0)).sum()
    }

    /// How many things have happened: an acceptance, moves, resignations and rematches. A continuation of a
    /// match has more steps than it.
    pub fn steps(&self) -> usize {
        let in_game = |game: &FriendGame| game.moves().len() + game.resigned.count();
        usize::from(self.black.is_some()) + self.earlier.len() + self.games().map(in_game).sum::<usize>()
    }

    pub fn can_resign(&self) -> bool {
        self.current.outcome().is_none() && self.steps() > 0
    }

    pub(crate) fn resign(&mut self, colour: Colour) {
        if self.can_resign() {
            self.current.resigned = Resigned::by(colour);
        }
    }

    pub fn can_rematch(&self) -> bool {
        self.current.outcome().is_some() && self.earlier.len() + 1 < MOST_GAMES
    }

    /// Begins the next game. If both friends do so at once, they begin the same one.
    pub fn rematch(&mut self) {
        if self.can_rematch() {
            let next = FriendGame::new(self.earlier.len() + 1);
            self.earlier.push(std::mem::replace(&mut self.current, next));
        }
    }
}
