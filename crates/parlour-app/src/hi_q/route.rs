//! The page's addresses.

use parlour_core::{Date, Round};

use super::{HiQ, Subject};
use crate::Text;
use crate::link::Link;
use crate::navigation::SCREEN;

const STEP: &str = "step";

#[derive(Clone, Default)]
pub enum Route {
    /// The stored game that the address names, or else the standard board.
    #[default]
    Main,
    Link(Box<Round<HiQ>>),
    Daily(Date),
    /// The first puzzle of the course that has no tick.
    NextInCourse,
    /// The choice of a board's empty hole, with the start that is chosen.
    Hole(HiQ),
    /// The editor's position is in storage, so the address does not hold it.
    Editor,
    /// A walkthrough, at this slide from 0.
    Walkthrough(Subject, usize),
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
            Self::NextInCourse => Link::new().with(SCREEN, "next-in-course"),
            Self::Editor => Link::new().with(SCREEN, "editor"),
            Self::Walkthrough(subject, place) => {
                Link::new().with(SCREEN, subject.name()).with_some(STEP, (*place > 0).then_some(place + 1))
            }
        }
    }

    fn is_passed_through(&self) -> bool {
        matches!(self, Self::Walkthrough(Subject::Introduction, _))
    }

    fn stands_alone(&self) -> bool {
        matches!(self, Self::Hole(_) | Self::Editor | Self::Walkthrough(Subject::Plan, _))
    }
}

fn read(link: &Link) -> Result<Route, Text> {
    if let Some(date) = link.day()? {
        return Ok(Route::Daily(date));
    }
    let mut rest = link.clone();
    let screen = rest.take(SCREEN);
    if let Some(subject) = Subject::ALL.into_iter().find(|subject| screen.as_deref() == Some(subject.name()))
    {
        let place = rest.take_count(STEP).map_or(0, |step| step.saturating_sub(1));
        return Ok(rest.only(&[]).map(|()| Route::Walkthrough(subject, place))?);
    }
    Ok(match screen.as_deref() {
        Some("next-in-course") => rest.only(&[]).map(|()| Route::NextInCourse)?,
        Some("editor") => rest.only(&[]).map(|()| Route::Editor)?,
        Some("hole") => Route::Hole(*rest.to_round::<HiQ>()?.setup()),
        _ => Route::Link(link.to_round()?.into()),
    })
}
