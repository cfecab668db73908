//! Which slides a walkthrough has, as far as the solver and the files have got.

use super::{Slide, Subject, lessons, shortest, why};
use crate::hi_q::course::Course;
use crate::hi_q::{HiQ, Kind, Play};

pub struct Script {
    /// The position from which the pegs in the groove are counted.
    pub start: HiQ,
    pub slides: Vec<Slide>,
    /// Whether no slide will change any more. With none, there is then nothing to show.
    pub is_complete: bool,
}

impl Script {
    pub(crate) fn of(subject: Subject, play: &Play, course: &Course) -> Self {
        let (coach, start) = (play.coach(), play.game().start());
        let has_course = course.has_failed() || !course.puzzles().is_empty();
        let (slides, is_complete) = match (subject, play.game().kind()) {
            (Subject::Why, _) if coach.is_available() => {
                let inquiry = coach.inquiry();
                let slides = match (&inquiry.slips[..], coach.obstacle_at_start()) {
                    ([], Some(obstacle)) if inquiry.is_complete => vec![why::proof(start, obstacle)],
                    (slips, _) => slips.iter().flat_map(why::slides).collect(),
                };
                (slides, inquiry.is_complete)
            }
            (Subject::Shortest, _) => match coach.solution() {
                Some(solution) => (shortest::slides(solution), true),
                None => (Vec::new(), !coach.may_find_solution()),
            },
            (Subject::Introduction, Kind::Course(place)) => {
                (course.puzzle_at(place).map(lessons::introduction).unwrap_or_default(), has_course)
            }
            (Subject::Plan, _) => (course.plan().map(lessons::plan).unwrap_or_default(), has_course),
            (Subject::Why | Subject::Introduction, _) => (Vec::new(), true),
        };
        let start = course.plan().filter(|_| subject == Subject::Plan).map_or(start, |plan| plan.start);
        Self { start, slides, is_complete }
    }
}
