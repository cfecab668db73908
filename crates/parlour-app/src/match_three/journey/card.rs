//! What a level asks for, before it is played.

use parlour_core::journey::{Setup, Stage};

use super::{LevelSession, Stars, Tip, attempt, board_of};
use crate::session::{AnySession, Standing};
use crate::{Context, Text, text};

/// The most tips on a card. More would bury the goals, so the rest are told beside the board.
const MOST_TIPS: usize = 3;

pub struct Card {
    pub(super) session: LevelSession,
    /// The most stars that the level has earned.
    pub stars: u32,
    pub offers_show_me: bool,
    /// The obstacles on its board that are new to the player.
    pub tips: Vec<Tip>,
}

impl Card {
    pub(super) fn new(cx: &mut Context, session: LevelSession) -> Self {
        let mut card = Self { session, stars: 0, offers_show_me: false, tips: Vec::new() };
        card.refresh(cx);
        card
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        let (stars, board) = (Stars::read(cx), board_of(self.session.game().board()));
        self.stars = attempt::level_number(self.setup()).map_or(0, |number| stars.of(number));
        let is_obstacle = |tip: &Tip| tip.level() >= Tip::Ice.level();
        self.tips = Tip::new_on(&board, &stars).filter(is_obstacle).take(MOST_TIPS).collect();
        self.offers_show_me = attempt::offers_show_me(cx, self.setup());
    }

    pub fn session(&self) -> &LevelSession {
        &self.session
    }

    pub fn setup(&self) -> &Setup {
        self.session.round().setup()
    }

    /// Whether "Play" goes on with a try that was left unfinished.
    pub fn is_underway(&self) -> bool {
        self.session.is_underway()
    }

    /// For two stars and for three, how many more swaps the win may take. Stars that are out of reach are left out.
    pub fn star_limits(&self) -> Vec<(u32, u32)> {
        let used = self.session.game().swaps_used();
        let limit = |stars| Some((stars, attempt::swaps_for_stars(&self.session, stars)?.checked_sub(used)?));
        (2..=Stars::PER_LEVEL).filter_map(limit).filter(|&(_, swaps)| swaps > 0).collect()
    }

    /// Whether this try counts, where that is not plain, and what help does to a day's result.
    pub fn note(&self, cx: &Context) -> Option<Text> {
        Some(text::sentences([self.standing_note(cx)?].into_iter().chain(self.help_note())))
    }

    fn help_note(&self) -> Option<Text> {
        if self.session.is_assisted() {
            return Some(text::journey_note_helped());
        }
        let awaits_result = self.session.day().is_some() && self.session.day_card().is_none();
        awaits_result.then(text::journey_note_hints)
    }

    fn standing_note(&self, cx: &Context) -> Option<Text> {
        Some(match self.setup().stage() {
            Stage::Level { .. } if attempt::earns_stars(&self.session) => return None,
            Stage::Practice => text::journey_note_practice(),
            _ if self.session.round().place() > 0 && !self.is_underway() => text::journey_note_position(),
            Stage::Day(date) if self.session.standing() != Standing::Today => {
                text::match_three_lead_another_day(text::short_date(date))
            }
            Stage::Day(_) if self.session.day_card().is_some() => text::match_three_lead_today_done(),
            Stage::Day(date) if Some(date) != cx.today() => {
                text::match_three_lead_last_night(text::short_date(date))
            }
            Stage::Day(_) => text::journey_note_today(),
            Stage::Level { .. } => text::journey_note_not_reached(),
        })
    }
}
