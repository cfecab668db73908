//! The player's own mistakes, which come back as puzzles until they are solved at the first try.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, Outcome};
use parlour_records::Mistake;

use crate::Context;
use crate::connect_four::engine::Engine;
use crate::connect_four::review::{Line, TurningPoint};
use crate::connect_four::{GameRound, GameSession, kind, opponents};

const DAYS_AWAY: i32 = 3;

pub struct UnsolvedMistake {
    pub position: GameRound,
    pub played: Column,
    /// The moves that keep the result.
    pub right: Vec<Column>,
    /// Days until it comes back, or 0 if it is due.
    pub days_to_wait: u32,
}

impl UnsolvedMistake {
    /// The one that has waited longest comes first.
    pub fn all(cx: &mut Context) -> Vec<Self> {
        let mut mistakes = cx.store.progress::<Mistake>();
        mistakes.retain(|mistake| !mistake.is_solved);
        mistakes.sort_unstable_by_key(|mistake| mistake.when);
        mistakes.into_iter().filter_map(|mistake| Self::read(cx, mistake)).collect()
    }

    fn read(cx: &Context, Mistake { id, played, mut right, when, .. }: Mistake) -> Option<Self> {
        let position = GameRound::from_link(&id).ok()?;
        right.retain(|column| position.game().moves().contains(column));
        // A date in the future comes from a calendar that was wrong, and is no reason to wait.
        let age = cx.today()?.days() - cx.date_at(when)?.days();
        let days_to_wait = if age < 0 { 0 } else { (DAYS_AWAY - age).max(0) as u32 };
        (!right.is_empty()).then_some(Self { position, played, right, days_to_wait })
    }
}

fn find(cx: &mut Context, position: &GameRound) -> Option<Mistake> {
    let id = position.to_link();
    cx.store.progress::<Mistake>().into_iter().find(|mistake| mistake.id == id)
}

/// Puts the mistake in `position` away: for good if it `is_solved`, and otherwise for a few more days.
/// Returns whether it is gone for good, as it also is once another tab has solved it.
pub(crate) fn put_away(cx: &mut Context, position: &GameRound, is_solved: bool) -> bool {
    let Some(unsolved) = find(cx, position).filter(|mistake| !mistake.is_solved) else { return true };
    let changes = unsolved.changes.saturating_add(1);
    cx.store.add_progress(Mistake { is_solved, changes, when: cx.now.wall_time, ..unsolved });
    is_solved
}

/// Looks for the player's last blunder in a game that they did not win, whether or not they review it.
pub struct MistakeSearch {
    ended_at: u64,
    line: Line,
    player: Colour,
}

impl MistakeSearch {
    /// There is none for two players at one screen, as the page cannot tell which of them it belongs to.
    pub fn of(session: &GameSession) -> Option<Self> {
        let player = kind::of(session).seats().lone_player()?;
        let line = Line::new(session.round().clone(), session.mode().given_moves());
        // A game that began from a position has moves in it that were not the player's.
        (session.game().outcome()? != Outcome::Win(player) && opponents::counts(session)).then(|| Self {
            ended_at: session.saved_at(),
            line,
            player,
        })
    }

    /// Returns whether the search is over. It gives the engine questions only if the engine `is_free`.
    pub fn advance(&mut self, cx: &mut Context, engine: &mut Engine, is_free: bool) -> bool {
        let positions = self.line.read(engine);
        let found = self.line.last_blunder_of(self.player);
        if is_free {
            let is_wanted = |position: &&GameRound| {
                found == TurningPoint::Unknown && position.game().to_move() == self.player
            };
            engine.analyse(cx, &positions.iter().filter(is_wanted).collect::<Vec<_>>());
        }
        if let Some(move_index) = found.move_index() {
            self.keep(cx, move_index);
        }
        found != TurningPoint::Unknown
    }

    fn keep(&self, cx: &mut Context, move_index: usize) {
        let (position, results) = (self.line.position(move_index), self.line.results_before(move_index));
        let earlier = find(cx, &position);
        // Opening the same result again must not bring a solved mistake back.
        if earlier.as_ref().is_some_and(|earlier| earlier.when >= self.ended_at) {
            return;
        }
        cx.store.add_progress(Mistake {
            id: position.to_link(),
            played: self.line.round.history()[move_index],
            right: Column::ALL
                .into_iter()
                .filter(|&column| results.keeps_result(column) == Some(true))
                .collect(),
            is_solved: false,
            changes: earlier.map_or(0, |earlier| earlier.changes.saturating_add(1)),
            when: self.ended_at,
        });
    }
}
