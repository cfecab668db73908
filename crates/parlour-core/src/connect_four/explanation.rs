//! What is wrong with a move, shown by two lines of perfect play: the best one, and the one after that move.

use std::fmt;

use super::position::Position;
use super::search::Search;
use super::threat::cells;
use super::{BestLine, Column, ConnectFour, Reason, ReasonKind, Verdict};
use crate::Game;

/// The judgement of one move. [`Engine::explain`](super::Engine::explain) works it out, and its text is an
/// English sentence.
///
/// ```
/// use parlour_core::Round;
/// use parlour_core::connect_four::{ConnectFour, Engine, Explanation, ReasonKind};
///
/// let round = Round::<ConnectFour>::from_link("moves=65555545662213")?;
/// let mut explanation = Explanation::new(round.game(), "1".parse()?).ok_or("the column is full")?;
/// let mut engine = Engine::compact();
/// while !engine.explain(&mut explanation, 50_000) {}
/// assert_eq!(explanation.best().moves()[0].letter(), 'C');
/// assert_eq!(explanation.reason().map(|reason| reason.kind), Some(ReasonKind::StackedThreats));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explanation {
    game: ConnectFour,
    column: Column,
    played: BestLine,
    best: BestLine,
    reason: Option<Reason>,
    pub(super) slices: u64,
}

impl Explanation {
    /// An explanation, not yet worked out, of playing `column` in `game`. There is none for an illegal move.
    pub fn new(game: &ConnectFour, column: Column) -> Option<Self> {
        if game.outcome().is_some() {
            return None;
        }
        let best = BestLine::new(game);
        let mut played = BestLine::new(game);
        played.push(game.landing(column)?.bit());
        Some(Self { game: *game, column, played, best, reason: None, slices: 0 })
    }

    /// The move, followed by perfect play. For a mistake, that is its refutation.
    pub fn played(&self) -> &BestLine {
        &self.played
    }

    /// Perfect play from the position before the move.
    pub fn best(&self) -> &BestLine {
        &self.best
    }

    /// Whether the move is known to turn a win into a draw or a loss, or a draw into a loss.
    pub fn is_blunder(&self) -> bool {
        match (self.best.verdict(), self.played.verdict()) {
            (Some(Verdict::Wins(_)), Some(played)) => !matches!(played, Verdict::Wins(_)),
            (Some(Verdict::Draws), Some(played)) => played != Verdict::Draws,
            _ => false,
        }
    }

    /// What the move allowed or missed. A reason of the opponent's colour was allowed, and counts its moves
    /// along [`played`](Self::played). One of the mover's colour was missed or wasted, and counts them along
    /// [`best`](Self::best).
    ///
    /// There is none for a best move, or if no pattern fits. A move that changes only the length of the game
    /// has one only if it would have decided the game at once, or if the reply does.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    pub(super) fn explain(&mut self, search: &mut Search) -> Option<()> {
        self.played.follow(search)?;
        self.best.follow(search)?;
        if self.played.verdict() != self.best.verdict() {
            self.reason = self.find_reason();
        }
        Some(())
    }

    fn find_reason(&self) -> Option<Reason> {
        let mover = self.game.to_move();
        let counts = |reason: &&Reason| self.is_blunder() || reason.decides_after <= 2;
        let missed = self.best.reason().filter(|reason| reason.colour == mover).filter(counts);
        let allowed = self.played.reason().filter(|reason| reason.colour != mover).filter(counts);
        // A move that turns a win into a loss has both an allowed and a missed pattern. The one that shows
        // sooner is easier to learn from.
        let depth = |reason: &Reason| reason.shows_after + reason.decides_after;
        let reason = match (missed, allowed) {
            (Some(missed), Some(allowed)) if depth(allowed) <= depth(missed) => allowed,
            (Some(missed), _) => return Some(self.wasted_threat(missed).unwrap_or_else(|| missed.clone())),
            (None, allowed) => allowed?,
        };
        Some(reason.clone())
    }

    /// The mover's threat right above the move, if the reply blocks it and the `missed` win needed it.
    fn wasted_threat(&self, missed: &Reason) -> Option<Reason> {
        let position = Position::of(&self.game);
        let threat = position.landing(self.column)? << 1 & position.my_threats;
        let is_blocked = self.played.moves().get(1) == Some(&self.column);
        let is_wasted = is_blocked && missed.threats.contains(cells(threat).first()?);
        is_wasted.then(|| Reason::new(ReasonKind::WastedThreat, missed.colour, threat, position.mine, 0))
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mover, column) = (self.game.to_move(), self.column.letter());
        let (Some(played), Some(best), Some(better)) =
            (self.played.verdict(), self.best.verdict(), self.best.moves().first())
        else {
            return write!(f, "{mover}’s {column} has not been worked out yet");
        };
        write!(f, "{mover}’s {column} {played}")?;
        if played == best {
            return f.write_str(", and no move is better");
        }
        let better = better.letter();
        write!(f, ", where {better} {best}")?;
        match &self.reason {
            None => Ok(()),
            Some(reason) if reason.colour == mover && reason.shows_after > 0 => {
                write!(f, ": with {better}, {reason}")
            }
            Some(reason) => write!(f, ": {reason}"),
        }
    }
}
