//! The first screen, and the game that it offers.

use parlour_core::match_three::{Mode, Setup};
use parlour_records::Slot;

use super::Session;
use super::journey::Stars;
use crate::session::{AnySession, Standing};
use crate::shell::UnfinishedGame;
use crate::{Context, Text, text};

#[derive(Default)]
pub struct Title {
    /// A link's or a day's game that waits for "Play", or else the game that was finished last.
    pub(super) session: Option<Session>,
    /// Whether that game was played to its end here, rather than being a link to a finished game.
    pub has_last_result: bool,
    /// The mode whose top 10 shows in place of the title.
    pub scores: Option<Mode>,
    /// The latest game that was left unfinished.
    pub unfinished: Option<UnfinishedGame>,
    /// How far the journey has come.
    pub stars: Stars,
}

impl Title {
    pub(super) fn before(session: Session) -> Self {
        Self { session: Some(session), ..Self::default() }
    }

    pub(super) fn after(session: Session) -> Self {
        Self { has_last_result: true, ..Self::before(session) }
    }

    /// The link's or the day's game that "Play" starts. The plain title has none, and deals a new one.
    pub fn given_game(&self) -> Option<&Session> {
        self.session.as_ref().filter(|session| is_given(session))
    }

    pub fn setup(&self) -> Setup {
        self.given_game().map_or(Setup::new(0), |session| *session.round().setup())
    }

    /// The sentence that says which link's or day's game is on offer.
    pub fn lead(&self, cx: &Context) -> Option<Text> {
        let session = self.given_game()?;
        Some(match session.day() {
            None if self.setup().mode() == Mode::Relaxed => text::match_three_lead_relaxed_link(),
            None => text::match_three_lead_link(),
            Some(date) if Some(date) == cx.today() => match session.day_card() {
                Some(_) => text::match_three_lead_today_done(),
                None => text::match_three_lead_today(),
            },
            Some(date) if session.standing() == Standing::Today && !self.has_last_result => {
                text::match_three_lead_last_night(text::short_date(date))
            }
            Some(date) => text::match_three_lead_another_day(text::short_date(date)),
        })
    }
}

/// Whether a link or a date chose the game's tiles, so that playing again deals the same ones.
pub(super) fn is_given(session: &Session) -> bool {
    session.slot() == Slot::Linked || session.day().is_some()
}
