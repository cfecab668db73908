//! The page's addresses.

use parlour_core::journey::{Journey, Setup};
use parlour_core::match_three::MatchThree;
use parlour_core::{Date, Round};

use crate::Text;
use crate::link::Link;
use crate::navigation::SCREEN;

#[derive(Clone, Default)]
pub enum Route {
    /// The stored game that the address names, or else the title.
    #[default]
    Main,
    /// A link's timed or relaxed game, behind the title.
    Game(Box<Round<MatchThree>>),
    Daily(Date),
    /// A link's level, behind its card.
    Level(Box<Round<Journey>>),
    Map,
    /// The card of a deal that the player chose, or of the stored try at it.
    Card(Box<Setup>),
    Demonstration(Box<Setup>),
}

impl crate::Route for Route {
    fn read(link: &Link) -> Result<Self, Text> {
        read(link.clone())
    }

    fn write(&self) -> Link {
        let deal = |setup: &Setup| Link::of_round(&Round::<Journey>::new(setup.clone()));
        match self {
            Self::Main => Link::new(),
            Self::Game(round) => Link::of_round(round),
            Self::Daily(date) => Link::new().with("daily", date),
            Self::Level(round) => Link::of_round(round),
            Self::Map => Link::new().with(SCREEN, "map"),
            Self::Card(setup) => deal(setup).with(SCREEN, "card"),
            Self::Demonstration(setup) => deal(setup).with(SCREEN, "show"),
        }
    }

    fn is_passed_through(&self) -> bool {
        matches!(self, Self::Level(_) | Self::Card(_))
    }

    fn stands_alone(&self) -> bool {
        matches!(self, Self::Card(_) | Self::Demonstration(_))
    }
}

fn read(link: Link) -> Result<Route, Text> {
    if let Some(date) = link.day()? {
        return Ok(Route::Daily(date));
    }
    let mut rest = link.clone();
    let screen = rest.take(SCREEN);
    let deal = || rest.to_round::<Journey>().map(|round| Box::new(round.setup().clone()));
    Ok(match screen.as_deref() {
        Some("map") => rest.only(&[]).map(|()| Route::Map)?,
        Some("card") => Route::Card(deal()?),
        Some("show") => Route::Demonstration(deal()?),
        _ if link.get("level").is_some() || link.get("mode") == Some("journey") => {
            Route::Level(link.to_round()?.into())
        }
        _ => Route::Game(link.to_round()?.into()),
    })
}
