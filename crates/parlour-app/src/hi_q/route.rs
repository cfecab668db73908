//! The page's addresses.

use parlour_core::{Date, Round};

use super::HiQ;
use crate::Text;
use crate::link::Link;
use crate::navigation::SCREEN;

#[derive(Clone, Default)]
pub enum Route {
    /// The stored game that the address names, or else the standard board.
    #[default]
    Main,
    Link(Box<Round<HiQ>>),
    Daily(Date),
    /// The choice of a board's empty hole, with the start that is chosen.
    Hole(HiQ),
    /// The editor's position is in storage, so the address does not hold it.
    Editor,
}

impl crate::Route for Route {
    fn read(link: &Link) -> Result<Self, Text> {
        read(link)
    }

    fn write(&self) -> Link {
        match self {
            Self::Main => Link::new(),
            Self::Link(round) => Link::of_round(round),
            Self::Daily(date) => Link::new().with("daily", date),
            Self::Hole(start) => Link::new()
                .with(SCREEN, "hole")
                .with_some("board", start.layout().board())
                .with_some("empty", start.only_empty()),
            Self::Editor => Link::new().with(SCREEN, "editor"),
        }
    }

    fn stands_alone(&self) -> bool {
        matches!(self, Self::Hole(_) | Self::Editor)
    }
}

fn read(link: &Link) -> Result<Route, Text> {
    if let Some(date) = link.day()? {
        return Ok(Route::Daily(date));
    }
    let mut rest = link.clone();
    Ok(match rest.take(SCREEN).as_deref() {
        Some("editor") => rest.only(&[]).map(|()| Route::Editor)?,
        Some("hole") => Route::Hole(*rest.to_round::<HiQ>()?.setup()),
        _ => Route::Link(link.to_round()?.into()),
    })
}
