//! Opens the review of a game, a link or a friend's match, at the place that the address names.

use super::place::Shown;
use super::{Activity, Review, ReviewPlace, Reviewed, ReviewedLine, Variation};
use crate::Context;
use crate::connect_four::board::BoardControl;
use crate::connect_four::engine::Engine;
use crate::connect_four::friend::StoredMatch;
use crate::connect_four::{GameRound, GameSession, Seats, kind};
use crate::session::{Standing, UnrankedReason};

impl Review {
    pub(crate) fn of_game(
        cx: &mut Context,
        engine: &mut Engine,
        session: GameSession,
        place: ReviewPlace,
    ) -> Box<Self> {
        let line = ReviewedLine::new(session.round().clone(), session.mode().given_moves());
        Self::new(cx, engine, line, kind::of(&session).seats(), Reviewed::Game(Box::new(session)), place)
    }

    pub(crate) fn of_link(
        cx: &mut Context,
        engine: &mut Engine,
        round: GameRound,
        place: ReviewPlace,
    ) -> Box<Self> {
        Self::new(cx, engine, ReviewedLine::new(round, 0), Seats::UNNAMED, Reviewed::Link, place)
    }

    /// There is none for a game that is still being played, since it would be a hint.
    pub(crate) fn of_match(
        cx: &mut Context,
        engine: &mut Engine,
        id: &str,
        game_index: usize,
        place: ReviewPlace,
    ) -> Option<Box<Self>> {
        let stored = StoredMatch::find(cx, id)?;
        let game = stored.link.state.game(game_index).filter(|game| game.outcome().is_some())?;
        let origin = Reviewed::FriendMatch { id: id.to_owned(), game_index };
        Some(Self::new(
            cx,
            engine,
            ReviewedLine::new(game.round.clone(), 0),
            stored.seats_in_review(),
            origin,
            place,
        ))
    }

    fn new(
        cx: &mut Context,
        engine: &mut Engine,
        line: ReviewedLine,
        seats: Seats,
        origin: Reviewed,
        place: ReviewPlace,
    ) -> Box<Self> {
        // A practice game may have begun with moves that were not its players'.
        let is_practice = |session: &GameSession| {
            matches!(
                session.standing(),
                Standing::Unranked(UnrankedReason::Practice | UnrankedReason::FromLink)
            ) && kind::of(session).level().is_some()
        };
        let movers = if origin.session().is_some_and(is_practice) { Seats::UNNAMED } else { seats.clone() };
        let mut variation = Variation::new(line);
        variation.line.round = place.round(&variation.game);
        let board = BoardControl::default();
        let mut review = Box::new(Self {
            origin,
            seats,
            movers,
            variation,
            board,
            activity: Activity::Exploring,
            slip: None,
            has_shown_slip: false,
            is_thinking: false,
            can_solve: true,
        });
        review.find_slip();
        match place.shown {
            None => {}
            Some(Shown::Opening) => review.open(cx),
            Some(Shown::Question) if review.slip.is_none() => {
                review.activity = Activity::Searching { asks: true }
            }
            Some(Shown::Question) => review.ask_for_better_move(cx),
            Some(Shown::Coaching(scene)) => review.has_shown_slip = review.coach(cx, scene),
            Some(Shown::BestLine { .. } | Shown::Reason { .. }) => {
                review.activity = Activity::Returning(place)
            }
        }
        review.consult(cx, engine);
        review
    }
}
