//! The page's addresses.

use std::mem::discriminant;

use parlour_core::journey::Journey;
use parlour_core::match_three::MatchThree;
use parlour_core::{Date, Round};
use parlour_extras as extras;

use super::journey::{Chapter, LevelLink};
use super::puzzles::PuzzleRoute;
use crate::Text;
use crate::link::Link;
use crate::navigation::SCREEN;

const CHAPTER: &str = "chapter";

#[derive(Clone, Default)]
pub enum Route {
    /// The stored game that the address names, or else the title.
    #[default]
    Main,
    /// A link's timed or relaxed game, behind the title.
    Game(Box<Round<MatchThree>>),
    Daily(Date),
    /// A link's level, behind its card.
    Level(LevelLink),
    /// The map, at a chapter other than that of the next level.
    Map(Option<u32>),
    /// The card of a deal that the player chose, or of the stored try at it.
    Card(LevelLink),
    Demonstration(LevelLink),
    Puzzles(PuzzleRoute),
}

impl Route {
    /// Whether a link is for any other screen than those of the timed and the relaxed game.
    pub(super) fn needs_extras(link: &Link) -> bool {
        link.has(SCREEN) || is_of_level(link) || PuzzleRoute::recognises(link)
    }

    /// Reading leaves the moves of a made level until the worker has made it. A paste needs its answer at once.
    pub(crate) fn check_moves(&self) -> Result<(), Text> {
        match self {
            Self::Level(level) if level.has_moves() => Ok(level.write().to_round::<Journey>().map(drop)?),
            _ => Ok(()),
        }
    }
}

impl crate::Route for Route {
    fn read(link: &Link) -> Result<Self, Text> {
        match link.day()? {
            Some(date) => Ok(Self::Daily(date)),
            None if Self::needs_extras(link) => extras::run(|| read_extra(link)),
            None => Ok(Self::Game(link.to_round()?.into())),
        }
    }

    fn write(&self) -> Link {
        match self {
            Self::Main => Link::new(),
            Self::Game(round) => Link::of_round(round),
            Self::Daily(date) => Link::new().with("daily", date),
            Self::Level(level) => extras::run(|| level.write()),
            Self::Map(chapter) => Link::new().with(SCREEN, "map").with_some(CHAPTER, *chapter),
            Self::Card(level) => extras::run(|| level.write()).with(SCREEN, "card"),
            Self::Demonstration(level) => extras::run(|| level.write()).with(SCREEN, "show"),
            Self::Puzzles(route) => route.write(),
        }
    }

    fn is_step_from(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Puzzles(route), Self::Puzzles(before)) => discriminant(route) == discriminant(before),
            _ => discriminant(self) == discriminant(earlier),
        }
    }

    fn is_passed_through(&self) -> bool {
        matches!(self, Self::Level(_) | Self::Card(_))
    }

    fn stands_alone(&self) -> bool {
        matches!(self, Self::Card(_) | Self::Demonstration(_) | Self::Puzzles(_))
    }
}

fn is_of_level(link: &Link) -> bool {
    link.has("level") || link.get("mode") == Some("journey")
}

fn read_extra(link: &Link) -> Result<Route, Text> {
    if PuzzleRoute::recognises(link) {
        return PuzzleRoute::read(link).map(Route::Puzzles);
    }
    let mut rest = link.clone();
    let screen = rest.take(SCREEN);
    let deal = || LevelLink::read(&rest).map(LevelLink::without_moves);
    Ok(match screen.as_deref() {
        Some("map") => {
            rest.only(&[CHAPTER])?;
            Route::Map(rest.has(CHAPTER).then(|| rest.number(CHAPTER, 1..=Chapter::LAST)).transpose()?)
        }
        Some("card") => Route::Card(deal()?),
        Some("show") => Route::Demonstration(deal()?),
        _ if is_of_level(link) => Route::Level(LevelLink::read(link)?),
        _ => Route::Game(link.to_round()?.into()),
    })
}
