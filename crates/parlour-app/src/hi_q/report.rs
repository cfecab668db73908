//! What the result of a finished game says beside how it ended.

use super::course::Course;
use super::results::earns_medals;
use super::{EarlierResults, Kind, Medal, Play, Start};
use crate::coaching::Coached;
use crate::session::Placing;
use crate::{Text, text};

pub struct Report {
    pub medal: Option<Medal>,
    /// How a perfect finish stands to par.
    pub against_par: Option<Text>,
    /// Whether a puzzle of the course has its tick, and the words that say so.
    pub tick: Option<(bool, Text)>,
    pub remarks: Vec<Text>,
    /// Whether it is the course's last puzzle, solved by the player.
    pub ends_course: bool,
    /// Whether every puzzle of the course has its tick.
    pub is_course_complete: bool,
    pub offers_course: bool,
}

impl Report {
    pub(super) fn of(play: &Play, course: &Course, earlier: &EarlierResults) -> Self {
        let (game, session) = (play.game(), play.session());
        let is_perfect = game.ending().is_some_and(|ending| ending.is_perfect);
        let (moves, is_assisted) = (game.move_count() as u32, session.is_assisted());
        let place = if let Kind::Course(place) = game.kind() { Some(place) } else { None };
        let earns_tick = is_perfect && game.counts();
        let tick = place.map(|place| {
            let has_tick = course.puzzle_at(place).is_some_and(|puzzle| course.is_solved(puzzle));
            match (earns_tick, has_tick) {
                (true, _) => (true, text::peg_tick_earned()),
                (false, true) => (true, text::peg_tick_kept()),
                (false, false) if is_perfect => (false, text::peg_tick_not_own()),
                (false, false) => (false, text::peg_tick_not_yet()),
            }
        });
        let par = play.coach().par().filter(|_| is_perfect && earns_medals(session));
        let medal = par.and_then(|par| par.medal(moves, is_assisted));
        // The course teaches a sure way and not a short one, so it speaks of medals only when one is won.
        let par = par.filter(|_| place.is_none() || medal.is_some());
        let slips = session.slips_taken_back();
        let remarks = [
            (slips > 0).then(|| text::peg_slips_taken_back(slips)),
            session.placing().filter(|&placing| placing != Placing::Unranked).map(Placing::text),
            earlier.record_news(game),
        ];
        Self {
            medal,
            against_par: par.map(|par| par.judge(moves, is_assisted)),
            tick,
            remarks: remarks.into_iter().flatten().collect(),
            ends_course: earns_tick
                && place.zip(course.plan()).is_some_and(|(place, last)| place.id == last.id),
            is_course_complete: course.first_unsolved().is_none(),
            offers_course: !is_perfect && *game.kind() == Kind::Classic(Start::Standard),
        }
    }
}
