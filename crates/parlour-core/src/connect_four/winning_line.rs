//! Forced fours that are near enough for a person to see. They need no [`Engine`](super::Engine).

use super::diagnosis::{how_it_is_won, visible_ending};
use super::position::Position;
use super::refutation::quickest_win;
use super::search::Search;
use super::{Column, ConnectFour, Outcome, Reason, ReasonKind};
use crate::{Game, Round};

/// How many tokens of the winner's a person can be expected to see ahead.
pub const TOKENS_IN_SIGHT: u32 = 3;
/// The most that is searched to learn whether a finished game was decided by a threat that waited: about 20 ms.
const MOST_NODES: u64 = 100_000;

/// A line that ends in a four, and the pattern that makes it work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningLine {
    /// Both sides' moves.
    pub moves: Vec<Column>,
    /// It counts along `moves`.
    pub reason: Reason,
}

impl WinningLine {
    /// The quickest win of the side to move against the longest defence, if it takes at most `tokens` tokens.
    /// Among equals it begins nearest the centre.
    pub fn quickest(game: &ConnectFour, tokens: u32) -> Option<Self> {
        let mut columns = game.moves();
        columns.sort_by_key(|column| column.index().abs_diff(3));
        (1..=tokens)
            .find_map(|needed| columns.iter().find_map(|&column| Self::starting_with(game, column, needed)))
    }

    /// The same, if it begins with `column`.
    pub fn starting_with(game: &ConnectFour, column: Column, tokens: u32) -> Option<Self> {
        let needed = (1..=tokens).find(|&needed| game.wins_within(column, needed))?;
        let (mut later, mut moves) = (*game, vec![column]);
        later.play(column).ok()?;
        if let Some(defence) = later.longest_defence(needed - 1) {
            later.play(defence).ok()?;
            moves.push(defence);
            moves.extend(quickest_win(&later, needed - 1)?);
        }
        Some(Self::of(game, moves))
    }

    /// The index of the move that won a finished game, and a line from the game's first move. That is the game
    /// itself until the four is forced, and then the longest defence. There is none for a draw.
    pub fn of_game(round: &Round<ConnectFour>) -> Option<(usize, Self)> {
        // After the move that won, every reply leaves a four in sight.
        const TOKENS: u32 = TOKENS_IN_SIGHT + 1;
        let history = round.history();
        let Outcome::Win(winner) = round.game_at(history.len()).outcome()? else { return None };
        let last_turns = (0..history.len()).rev().step_by(2).take(TOKENS as usize);
        let start =
            last_turns.take_while(|&turn| round.game_at(turn).wins_within(history[turn], TOKENS)).last()?;
        let mut line =
            Self::starting_with(&round.game_at(start), history[start], TOKENS)?.after(&history[..start]);
        if line.reason.kind != ReasonKind::Four {
            let mut search = Search::new(13);
            search.allow(MOST_NODES);
            let found = how_it_is_won(&mut search, &positions(&round.game_at(0), &line.moves), winner);
            line.reason = found.ok().flatten().filter(Reason::waits).unwrap_or(line.reason);
        }
        let threat_made = line.reason.shows_after.saturating_sub(1);
        Some((if line.reason.waits() { start.min(threat_made) } else { start }, line))
    }

    /// How many moves are played when the loser has no safe move left, or when a plain four is there for the taking.
    pub fn climax(&self) -> usize {
        let is_plain = matches!(self.reason.kind, ReasonKind::Four | ReasonKind::UnderThreat);
        self.moves.len() - if is_plain { 1 } else { 2 }
    }

    /// The same line, with `earlier` moves in front.
    pub(super) fn after(mut self, earlier: &[Column]) -> Self {
        self.reason.shows_after += earlier.len();
        self.reason.decides_after += earlier.len();
        Self { moves: [earlier, &self.moves].concat(), reason: self.reason }
    }

    fn of(game: &ConnectFour, moves: Vec<Column>) -> Self {
        Self { reason: visible_ending(&positions(game, &moves), game.to_move()), moves }
    }
}

/// The position before each of `moves`.
fn positions(game: &ConnectFour, moves: &[Column]) -> Vec<Position> {
    let mut next = Position::of(game);
    let step = |&column: &Column| {
        let position = next;
        next = position.after(position.landing(column).unwrap_or_default());
        position
    };
    moves.iter().map(step).collect()
}
