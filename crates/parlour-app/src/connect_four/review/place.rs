//! Where in a review the player is, as the address has it. It adds to the game, and never replaces it.

use super::{Activity, EngineLine, Review, ReviewedLine, SceneKind};
use crate::connect_four::GameRound;
use crate::connect_four::words::digits;
use crate::link::Link;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewPlace {
    /// The moves from the empty board as digits, if they leave the game.
    line: Option<String>,
    /// How many moves are on the board, unless that is all of them.
    pub(super) at: Option<usize>,
    pub(super) shown: Option<Shown>,
}

/// What the review is doing besides showing a position. A line starts after `from` moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shown {
    /// Whatever the review of this game begins with.
    Opening,
    /// The question about the slip, or else about the move on which the game turned.
    Question,
    Coaching(SceneKind),
    BestLine {
        from: usize,
    },
    /// Why the move after those was wrong.
    Reason {
        from: usize,
    },
}

impl ReviewPlace {
    /// Where the review of a game that has just been played begins.
    pub(crate) const OPENING: Self = Self::showing(Shown::Opening);

    const fn showing(shown: Shown) -> Self {
        Self { line: None, at: None, shown: Some(shown) }
    }

    /// A field that makes no sense only loses the place, so it is no reason to refuse the game.
    pub(crate) fn take_from(link: &mut Link) -> Self {
        let (show, from) = (link.take("show"), link.take_count("after"));
        let column = link.take("column").and_then(|column| column.parse().ok());
        let shown = match show.as_deref().unwrap_or_default() {
            "question" => Some(Shown::Question),
            "slip" => Some(Shown::Coaching(SceneKind::Slip)),
            "decision" => Some(Shown::Coaching(SceneKind::Decision)),
            "guess" => column.map(SceneKind::Guess).map(Shown::Coaching),
            "better" => column.map(SceneKind::Better).map(Shown::Coaching),
            "best" => from.map(|from| Shown::BestLine { from }),
            "reason" => from.map(|from| Shown::Reason { from }),
            _ => None,
        };
        Self { line: link.take("line"), at: link.take_count("at"), shown }
    }

    pub(crate) fn add_to(&self, link: Link) -> Link {
        let (show, from, column) = match self.shown {
            None | Some(Shown::Opening) => (None, None, None),
            Some(Shown::Question | Shown::Coaching(SceneKind::Question)) => (Some("question"), None, None),
            Some(Shown::Coaching(SceneKind::Slip)) => (Some("slip"), None, None),
            Some(Shown::Coaching(SceneKind::Decision)) => (Some("decision"), None, None),
            Some(Shown::Coaching(SceneKind::Guess(column))) => (Some("guess"), None, Some(column)),
            Some(Shown::Coaching(SceneKind::Better(column))) => (Some("better"), None, Some(column)),
            Some(Shown::BestLine { from }) => (Some("best"), Some(from), None),
            Some(Shown::Reason { from }) => (Some("reason"), Some(from), None),
        };
        link.with_some("line", self.line.as_ref())
            .with_some("show", show)
            .with_some("column", column)
            .with_some("after", from)
            .with_some("at", self.at)
    }

    pub(crate) fn of(Review { variation, activity, .. }: &Review) -> Self {
        let (on_board, game) = (&variation.line.round, &variation.game.round);
        let (subject, at) = match activity {
            Activity::Returning(place) => return place.clone(),
            Activity::Coaching(coaching) => return Self::showing(Shown::Coaching(coaching.scene)),
            Activity::Searching { .. } | Activity::Asking(_) => return Self::showing(Shown::Question),
            Activity::Preparing { subject, .. } | Activity::Showing(EngineLine { subject, .. })
                if subject.is_guess =>
            {
                return Self::showing(Shown::Question);
            }
            Activity::Preparing { subject, .. } => (subject, subject.resume_at),
            Activity::Showing(shown) => (&shown.subject, Some(on_board.place())),
            Activity::Exploring | Activity::Refused(_) => {
                let at = (on_board.place() < on_board.history().len()).then(|| on_board.place());
                return Self {
                    line: variation.has_strayed().then(|| digits(on_board.history())),
                    at,
                    shown: None,
                };
            }
        };
        // The engine's moves are worked out again on return, so the address holds only the moves that lead up to them.
        let from = subject.position.place();
        let moves = [subject.position.played(), subject.played.as_slice()].concat();
        let shown = if subject.played.is_some() { Shown::Reason { from } } else { Shown::BestLine { from } };
        Self { line: (!game.history().starts_with(&moves)).then(|| digits(&moves)), at, shown: Some(shown) }
    }

    /// What the board shows on returning here, in the review of `game`.
    pub(super) fn round(&self, game: &ReviewedLine) -> GameRound {
        let set_up = &game.round.history()[..game.moves().start];
        let read = |moves| Link::of_round(&game.round).with("moves", moves).to_round().ok();
        let line = self.line.as_ref().and_then(read).filter(|line| line.history().starts_with(set_up));
        let mut round = line.unwrap_or_else(|| game.round.clone());
        let move_count = match self.shown {
            Some(Shown::BestLine { from }) => Some(from),
            Some(Shown::Reason { from }) => Some(from.saturating_add(1)),
            Some(Shown::Opening | Shown::Question | Shown::Coaching(_)) | None => self.at,
        };
        round.go_to(move_count.unwrap_or(usize::MAX).max(set_up.len()));
        round
    }
}
