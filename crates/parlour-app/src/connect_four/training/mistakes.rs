//! The player's own mistakes, which come back as puzzles until they are solved at the first try.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, Outcome};
use parlour_records::{Progress, ProgressEntry};
use serde_json::Value;

use crate::Context;
use crate::connect_four::engine::Engine;
use crate::connect_four::review::{Line, TurningPoint};
use crate::connect_four::{GameRound, GameSession, Seat, kind, opponents};
use crate::session::AnySession;

/// An entry's id is the position's link. Its rank is how often it has changed, and then 1 if it is solved.
const MISTAKES: Progress = Progress { name: "connect-four-mistakes", room: 200 };
const DAYS_AWAY: i32 = 3;

pub struct Mistake {
    pub position: GameRound,
    pub played: Column,
    /// The moves that keep the result.
    pub right: Vec<Column>,
    /// Days until it comes back, or 0 if it is due.
    pub days_to_wait: u32,
}

impl Mistake {
    /// Those that are not solved, the one that has waited longest first.
    pub fn all(cx: &mut Context) -> Vec<Self> {
        let entries = cx.store.progress(MISTAKES);
        entries.iter().rev().filter_map(|entry| Self::read(cx, entry)).collect()
    }

    fn read(cx: &Context, entry: &ProgressEntry) -> Option<Self> {
        let [_, 0] = entry.rank[..] else { return None };
        let position = GameRound::from_link(&entry.id).ok()?;
        let columns = |field: &str| {
            let (digits, mut legal) =
                (entry.data[field].as_str().unwrap_or_default(), position.game().moves());
            legal.retain(|column| digits.contains(&column.to_string()));
            legal
        };
        let (played, right) = (*columns("played").first()?, columns("right"));
        // A date in the future comes from a calendar that was wrong, and is no reason to wait.
        let age = cx.today()?.days() - cx.date_at(entry.when)?.days();
        let days_to_wait = if age < 0 { 0 } else { (DAYS_AWAY - age).max(0) as u32 };
        (!right.is_empty()).then_some(Self { position, played, right, days_to_wait })
    }
}

/// Puts the mistake in `position` away: for good if it `is_solved`, and otherwise for a few more days.
/// Returns whether it is gone for good, as it also is once another tab has solved it.
pub(crate) fn put_away(cx: &mut Context, position: &GameRound, is_solved: bool) -> bool {
    let entry = cx.store.progress_entry(MISTAKES, &position.to_link());
    let Some(unsolved) = entry.filter(|entry| matches!(entry.rank[..], [_, 0])) else { return true };
    store(cx, unsolved, is_solved);
    is_solved
}

fn store(cx: &mut Context, entry: ProgressEntry, is_solved: bool) {
    let changes = entry.rank.first().map_or(0, |changes| changes.saturating_add(1));
    let (rank, when) = (vec![changes, is_solved.into()], cx.now.wall_time);
    cx.store.advance(MISTAKES, ProgressEntry { rank, when, ..entry });
}

/// Looks for the player's last blunder in a game that they did not win, whether or not they review it.
pub struct MistakeSearch {
    game_id: String,
    line: Line,
    player: Colour,
}

impl MistakeSearch {
    /// There is none for two players at one screen, as the page cannot tell which of them it belongs to.
    pub fn of(session: &GameSession) -> Option<Self> {
        let kind = kind::of(session);
        let player = [Colour::Red, Colour::Black]
            .into_iter()
            .find(|&colour| *kind.seats().get(colour) == Seat::You)?;
        let line = Line::new(session.round().clone(), kind.set_up_moves());
        // A game that began from a position has moves in it that were not the player's.
        (session.game().outcome()? != Outcome::Win(player) && opponents::counts(session)).then(|| Self {
            game_id: session.id().to_owned(),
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
        let (id, results) = (self.line.position(move_index).to_link(), self.line.results_before(move_index));
        let earlier = cx.store.progress_entry(MISTAKES, &id);
        // Opening the same result again must not bring a solved mistake back.
        if earlier.as_ref().is_some_and(|entry| entry.data["game"].as_str() == Some(&self.game_id)) {
            return;
        }
        let right = Column::ALL.into_iter().filter(|&column| results.keeps_result(column) == Some(true));
        let mut data = Value::Null;
        data["game"] = self.game_id.as_str().into();
        data["played"] = self.line.round.history()[move_index].to_string().into();
        data["right"] = right.map(|column| column.to_string()).collect::<String>().into();
        let rank = earlier.map(|entry| entry.rank).unwrap_or_default();
        store(cx, ProgressEntry { id, rank, when: 0, data }, false);
        cx.needs_refresh = true;
    }
}
