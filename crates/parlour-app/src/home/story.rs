//! How far the player has come: the line on each game's card with its next step, and their short record.

use parlour_core::gem_puzzle::WithPar;
use parlour_core::journey::Level;
use parlour_records::{CourseTick, FewestMoves, GameId, GemPuzzleName};

use super::DailyResults;
use crate::connect_four::training::{self, Road, RoadStep};
use crate::link::Link;
use crate::match_three::journey::Stars;
use crate::match_three::puzzles::{PuzzleMarks, PuzzleRoute};
use crate::navigation::{DialogAddress, SCREEN};
use crate::{Context, Route, Text, connect_four, hi_q, navigation, text};

/// As many ratings as the graph has room to tell apart.
const GRAPHED_RATINGS: usize = 60;

/// Where the player has got to in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Headway {
    pub words: Text,
    /// How much is done, and of how much.
    pub share: Option<(u32, u32)>,
    /// Its button's label, and its address.
    pub next_step: Option<(Text, String)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShortRecord {
    /// The puzzle rating over the latest attempts, the oldest first. It is empty until there has been one.
    pub ratings: Vec<u32>,
    /// Whether each of the computer's levels has been beaten, the weakest first.
    pub beaten: [bool; 5],
    /// In Match-3's journey and its puzzles.
    pub stars: u32,
    /// The starts in Hi-Q from which the player has made par.
    pub pars: usize,
    pub best_streak: u32,
}

#[derive(Default)]
pub struct Story {
    /// In the order of [`GameId::ALL`]. There is none in a game in which the player has earned nothing.
    pub headways: [Option<Headway>; 3],
    /// There is none until it has something to say.
    pub record: Option<ShortRecord>,
}

impl Story {
    pub(super) fn read(cx: &mut Context, daily_results: &DailyResults) -> Self {
        let (road, mut ratings) = (Road::at_a_glance(cx), training::rating_history(cx));
        let (stars, marks) = (Stars::read(cx), PuzzleMarks::read(cx));
        ratings.drain(..ratings.len().saturating_sub(GRAPHED_RATINGS));
        let record = ShortRecord {
            ratings,
            beaten: [1, 2, 3, 4, 5].map(|level| road.is_done(RoadStep::Opponent(level))),
            stars: cx.store.star_count(),
            pars: cx.store.progress::<FewestMoves>().iter().filter(|best| best.is_at_par()).count(),
            best_streak: daily_results.streaks.best(),
        };
        let headways = [connect_four(&road, &record), match_three(&stars, &marks), pegs(cx, record.pars)];
        Self { headways, record: Some(record).filter(|record| *record != ShortRecord::default()) }
    }
}

fn connect_four(road: &Road, record: &ShortRecord) -> Option<Headway> {
    let address = |route: connect_four::Route| navigation::page_address(GameId::ConnectFour, &route.write());
    let next_step = road.suggestion().map(|step| {
        let label = match step {
            RoadStep::Lesson(_) => text::home_next_lesson(),
            RoadStep::Drills(_) => text::home_next_drills(),
            RoadStep::PerfectCourse => text::c4_road_perfect_course(),
            RoadStep::Opponent(level) => text::c4_road_beat(text::computer_level(u32::from(level))),
        };
        (label, address(connect_four::Route::NextStep))
    });
    let next_puzzle = || {
        Some((text::c4_next_puzzle(), address(connect_four::Route::Training(training::Choice::RatedPuzzle))))
    };
    let strongest = record.beaten.iter().rposition(|&is_beaten| is_beaten);
    Some(if road.has_set_out() {
        let (done, count) = road.step_counts();
        let words = text::HomeRoad { done, count }.text();
        Headway { words, share: Some((done, count)), next_step: next_step.or_else(next_puzzle) }
    } else if let Some(index) = strongest {
        let words = text::home_beaten(text::computer_level(index as u32 + 1));
        Headway { words, share: Some((index as u32 + 1, record.beaten.len() as u32)), next_step }
    } else {
        Headway { words: text::c4_rating_now(*record.ratings.last()?), share: None, next_step: next_puzzle() }
    })
}

/// For someone who plays both, the button leads on in the journey.
fn match_three(stars: &Stars, marks: &PuzzleMarks) -> Option<Headway> {
    match (journey(stars), gem_puzzles(marks)) {
        (Some(journey), Some(puzzles)) => {
            let words = text::StoredDetails { first: journey.words, second: puzzles.words }.text();
            Some(Headway { words, ..journey })
        }
        (journey, puzzles) => journey.or(puzzles),
    }
}

fn journey(stars: &Stars) -> Option<Headway> {
    let total = Some(stars.total()).filter(|&total| total > 0)?;
    let (label, link) = match stars.next_level() {
        Some(number) => (text::home_next_level(number), Link::new().with("level", number)),
        None => (text::journey_title(), Link::new().with(SCREEN, "map")),
    };
    let won = stars.next_level().map_or(Level::LAST, |next| next - 1);
    let is_endless = won >= Level::COUNT;
    let place = if is_endless { text::journey_endless_level() } else { text::journey_title() };
    Some(Headway {
        words: text::HomeJourney { place, stars: text::holdings_stars(total) }.text(),
        share: (!is_endless).then_some((won, Level::COUNT)),
        next_step: Some((label, navigation::page_address(GameId::MatchThree, &link))),
    })
}

fn gem_puzzles(marks: &PuzzleMarks) -> Option<Headway> {
    let (done, count) = (Some(marks.counts(None).0 as u32).filter(|&done| done > 0)?, WithPar::NUMBERED);
    let (label, route) = match marks.next_uncleared(0) {
        Some(number) => (text::gems_next(), PuzzleRoute::Named(GemPuzzleName::Number(number))),
        None => (text::gems_more(), PuzzleRoute::List),
    };
    Some(Headway {
        words: text::GemsHeadway { done, count }.text(),
        share: Some((done, count)),
        next_step: Some((label, navigation::page_address(GameId::MatchThree, &route.write()))),
    })
}

fn pegs(cx: &mut Context, pars: usize) -> Option<Headway> {
    let count = hi_q::COURSE_LENGTH as u32;
    let done = (cx.store.progress::<CourseTick>().len() as u32).min(count);
    let boards = DialogAddress::Named(hi_q::Section::Boards.name().to_owned()).add_to(Link::new());
    let (words, label, link) = match (done, pars) {
        (0, 0) => return None,
        (0, _) => (text::home_pars(pars), text::home_next_par(), boards),
        _ if done < count => (
            text::HomeCourse { done, count }.text(),
            text::home_next_in_course(),
            hi_q::Route::NextInCourse.write(),
        ),
        (_, 0) => (text::home_course_done(), text::home_next_par(), boards),
        _ => (
            text::sentences([text::home_course_done(), text::home_pars(pars)]),
            text::home_next_par(),
            boards,
        ),
    };
    Some(Headway {
        words,
        share: (done > 0).then_some((done, count)),
        next_step: Some((label, navigation::page_address(GameId::HiQ, &link))),
    })
}
