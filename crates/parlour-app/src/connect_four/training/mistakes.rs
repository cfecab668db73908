//! The player's own slips, which come back as puzzles until they are solved at the first try.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, Outcome};
use parlour_records::Mistake;

use crate::connect_four::slips::GameSlip;
use crate::connect_four::{GameRound, GameSession, kind, opponents};
use crate::{Context, Text, text};

const DAYS_AWAY: i32 = 3;

pub struct UnsolvedMistake {
    pub position: GameRound,
    pub played: Column,
    /// The moves that are accepted.
    pub right: Vec<Column>,
    /// Days until it comes back, or 0 if it is due.
    pub days_to_wait: u32,
}

impl UnsolvedMistake {
    /// The one that has waited longest comes first.
    pub(crate) fn all(cx: &mut Context) -> Vec<Self> {
        let mut mistakes = cx.store.progress::<Mistake>();
        mistakes.retain(|mistake| !mistake.is_solved);
        parlour_records::sort_by_key(&mut mistakes, |mistake| mistake.when);
        mistakes.into_iter().filter_map(|mistake| Self::read(cx, mistake)).collect()
    }

    /// Who played what, and what to look for.
    pub(super) fn prompt(&self) -> Text {
        let (colour, played) = (self.position.game().to_move(), self.played.letter());
        let clue = GameSlip::of(&self.position, self.played).map(|slip| slip.what_to_look_for());
        text::sentences([text::C4MistakePrompt { colour, played }.text()].into_iter().chain(clue))
    }

    /// Why `answer` is right.
    pub(super) fn reason(&self, answer: Column) -> Text {
        match GameSlip::of(&self.position, self.played) {
            Some(found) if found.slip.better.contains(&answer) => found.why_better(answer),
            _ => text::c4_better_keeps_result(answer.letter()),
        }
    }

    fn read(cx: &Context, Mistake { id, played, mut right, when, .. }: Mistake) -> Option<Self> {
        let position = GameRound::from_link(&id).ok()?;
        // A mistake may have been stored with only the moves that keep the exact result. Any move that mends
        // the slip is accepted too.
        right.extend(GameSlip::of(&position, played).into_iter().flat_map(|found| found.slip.better));
        let right: Vec<_> =
            position.game().moves().into_iter().filter(|column| right.contains(column)).collect();
        let days_to_wait = days_to_wait(cx, when)?;
        (!right.is_empty()).then_some(Self { position, played, right, days_to_wait })
    }
}

fn days_to_wait(cx: &Context, when: u64) -> Option<u32> {
    // A date in the future comes from a calendar that was wrong, and is no reason to wait.
    let age = cx.today()?.days() - cx.date_at(when)?.days();
    Some(if age < 0 { 0 } else { (DAYS_AWAY - age).max(0) as u32 })
}

/// Counts the mistakes without looking at their positions, so that the home page needs none of the teacher's code.
pub(crate) fn due_mistake_count(cx: &mut Context) -> usize {
    let mistakes = cx.store.progress::<Mistake>();
    mistakes.iter().filter(|mistake| !mistake.is_solved && days_to_wait(cx, mistake.when) == Some(0)).count()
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

/// Keeps the player's last slip in a game that they did not win. There is none for two players at one screen, as
/// the page cannot tell which of them it belongs to.
pub(crate) fn keep_last_slip(cx: &mut Context, session: &GameSession) {
    if let Some(player) = kind::of(session).seats().lone_player() {
        parlour_extras::run(|| keep_last_slip_of(cx, session, player));
    }
}

fn keep_last_slip_of(cx: &mut Context, session: &GameSession, player: Colour) {
    // A game that began from a position has moves in it that were not the player's.
    if session.game().outcome().is_none_or(|outcome| outcome == Outcome::Win(player))
        || !opponents::counts(session)
    {
        return;
    }
    let Some(GameSlip { position, played, slip }) = GameSlip::last(session.round(), 0, Some(player)) else {
        return;
    };
    let (earlier, when) = (find(cx, &position), session.saved_at());
    // Opening the same result again must not bring a solved mistake back.
    if earlier.as_ref().is_none_or(|earlier| earlier.when < when) {
        let changes = earlier.map_or(0, |earlier| earlier.changes.saturating_add(1));
        cx.store.add_progress(Mistake {
            id: position.to_link(),
            played,
            right: slip.better,
            is_solved: false,
            changes,
            when,
        });
    }
}
