//! The first screen, and the game that it offers.

use parlour_core::match_three::{Mode, Setup};

use super::Session;
use super::journey::Stars;
use crate::session::{AnySession, Standing};
use crate::{Context, Text, text};

#[derive(Default)]
pub struct Title {
    /// A link's or a day's game that waits for "Play".
    pub(super) session: Option<Session>,
    /// The mode whose top 10 shows in place of the title.
    pub scores: Option<Mode>,
    /// How far the journey has come.
    pub stars: Stars,
}

impl Title {
    pub(super) fn before(session: Session) -> Self {
        Self { session: Some(session), ..Self::default() }
    }

    /// The link's or the day's game that "Play" starts. The plain title has none, and deals a new one.
    pub fn given_game(&self) -> Option<&Session> {
        self.session.as_ref()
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
            Some(date) if session.standing() == Standing::Today => {
                text::match_three_lead_last_night(text::short_date(date))
            }
            Some(date) => text::match_three_lead_another_day(text::short_date(date)),
        })
    }
}
