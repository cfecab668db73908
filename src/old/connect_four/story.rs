//! What exact results say about a game, in plain words. No browser is involved.

use parlour_core::connect_four::{Colour, ConnectFour, Mistake, Outcome, Verdict};
use parlour_core::{Game, Round};

use super::seats::Seats;
use crate::old::solver::Columns;

/// A game with what is known of the position before each of its moves, and of its last.
#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub round: &'a Round<ConnectFour>,
    pub known: &'a [Columns],
}

/// Where a game turned.
#[derive(Debug, PartialEq, Eq)]
pub enum Turn {
    Unknown,
    Nowhere,
    /// At the move from this place.
    At(usize),
    /// The loser never had a chance against best play, but the move from this place made it easy.
    Hastened(usize),
}

impl Turn {
    pub fn place(&self) -> Option<usize> {
        match *self {
            Self::At(place) | Self::Hastened(place) => Some(place),
            Self::Unknown | Self::Nowhere => None,
        }
    }
}

fn result(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Wins(_) => 1,
        Verdict::Draws => 0,
        Verdict::Loses(_) => -1,
    }
}

impl Story<'_> {
    pub fn mover(self, place: usize) -> Colour {
        if place.is_multiple_of(2) { *self.round.setup() } else { self.round.setup().other() }
    }

    /// What the move from `place` leads to, for the one who played it.
    pub fn played(self, place: usize) -> Option<Verdict> {
        self.known.get(place)?.verdict(*self.round.history().get(place)?)
    }

    /// Whether the move from `place` gave a win or a draw away, once that is known.
    pub fn is_blunder(self, place: usize) -> Option<bool> {
        Some(result(self.played(place)?) < result(self.known.get(place)?.best()?.1))
    }

    /// What is plainly wrong with the move from `place`, even if all it did was change the game's length.
    pub fn slip(self, place: usize) -> Option<Mistake> {
        let is_worse = self.played(place)? != self.known.get(place)?.best()?.1;
        Mistake::of(&self.round.game_at(place), *self.round.history().get(place)?).filter(|_| is_worse)
    }

    /// The last plain mistake of a player who went on to lose.
    pub fn fatal_slip(self) -> Option<(usize, Mistake)> {
        let moves = self.round.history().len();
        let Outcome::Win(winner) = self.round.game_at(moves).outcome()? else { return None };
        let mut places = (0..moves).rev().filter(|&place| self.mover(place) != winner);
        places.find_map(|place| Some((place, self.slip(place)?)))
    }

    /// The last blunder is the one that was never made good.
    pub fn turn(self) -> Turn {
        let mut places = (0..self.round.history().len()).rev();
        let decisive = places.find_map(|place| match self.is_blunder(place) {
            None => Some(Turn::Unknown),
            Some(true) => Some(Turn::At(place)),
            Some(false) => None,
        });
        decisive.or_else(|| Some(Turn::Hastened(self.fatal_slip()?.0))).unwrap_or(Turn::Nowhere)
    }

    /// Such as "Bob played C and left a four open in column D. Column D would have drawn."
    pub fn criticism(self, place: usize, seats: &Seats) -> Option<String> {
        let (column, (better, verdict)) = (*self.round.history().get(place)?, self.known.get(place)?.best()?);
        let fault = match (Mistake::of(&self.round.game_at(place), column), self.played(place)?) {
            (Some(mistake), _) => format!(" and {mistake}"),
            (None, Verdict::Draws) => ", which lets the win slip to a draw".to_owned(),
            (None, played) => format!(", which looks safe but {played} against best play"),
        };
        let chance = match verdict {
            Verdict::Wins(Some(1)) => "won at once".to_owned(),
            Verdict::Wins(Some(tokens)) => format!("won in {tokens}"),
            Verdict::Wins(None) => "won".to_owned(),
            Verdict::Draws => "drawn".to_owned(),
            Verdict::Loses(_) => "held out longer".to_owned(),
        };
        let (who, played, better) = (seats.subject(self.mover(place)), column.letter(), better.letter());
        Some(format!("{who} played {played}{fault}. Column {better} would have {chance}."))
    }

    /// How the position at the round's place stands, once that is known.
    pub fn outlook(self) -> Option<String> {
        let game = self.round.game();
        let name = |colour| if colour == Colour::Red { "Red" } else { "Black" };
        Some(match (game.outcome(), self.known.get(self.round.place())?.best()) {
            (Some(Outcome::Win(winner)), _) => format!("{} has won", name(winner)),
            (Some(Outcome::Draw), _) => "Drawn".to_owned(),
            (None, Some((_, Verdict::Draws))) => "A draw with best play".to_owned(),
            (None, Some((_, wins @ Verdict::Wins(_)))) => format!("{} {wins}", name(game.to_move())),
            (None, Some((_, Verdict::Loses(tokens)))) => {
                format!("{} {}", name(game.to_move().other()), Verdict::Wins(tokens))
            }
            (None, None) => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::connect_four::{Analysis, Engine};

    use super::*;

    /// Analyses a game from `first` on, as the opening would need the book.
    fn analysed(link: &str, first: usize) -> (Round<ConnectFour>, Vec<Columns>) {
        let (round, mut engine) = (Round::<ConnectFour>::from_link(link).unwrap(), Engine::new());
        let columns = |place| {
            let mut analysis = Analysis::new(&round.game_at(place));
            while place >= first && !engine.refine(&mut analysis, 1_000_000) {}
            Columns::of(&analysis, place >= first)
        };
        let known = (0..=round.place()).map(columns).collect();
        (round, known)
    }

    #[test]
    fn the_turn_is_the_last_blunder_and_has_a_reason() {
        let (round, known) = analysed("moves=211131416572345677654327654322345677654321", 20);
        let story = Story { round: &round, known: &known };
        let Turn::At(place) = story.turn() else { panic!("red gave this game away") };
        assert_eq!(story.mover(place), Colour::Red);
        assert!((place + 1..42).all(|later| story.is_blunder(later) == Some(false)));
        assert!(story.criticism(place, &Seats::of(None)).unwrap().starts_with("Red played "));
        assert_eq!(story.outlook().unwrap(), "Black has won");
    }

    #[test]
    fn nothing_is_claimed_before_the_later_moves_are_known() {
        let (round, known) = analysed("moves=7171717", 7);
        assert_eq!(Story { round: &round, known: &known }.turn(), Turn::Unknown);
    }
}
