//! One try at a level: how it begins, how it is saved, and what it earns.

use parlour_core::journey::{Journey, Outcome, Setup, Stage};
use parlour_core::{Game, Round};
use parlour_records::{GameId, Mode, Save, Slot};
use serde_json::json;

use super::{LevelSession, Stars, progress};
use crate::days::{DayResult, DaySummary};
use crate::session::{Earned, Reason, Recorded, SavedGame, Terms, continues_day};
use crate::{Context, Text, text};

const KIND: &str = "journey";
const LOSSES_BEFORE_SHOW_ME: u32 = 2;
/// Above any score of the timed game, whose daily links share the day's record.
const DAY_MERIT: u32 = 100_000_000;

pub(crate) fn is_journey_save(save: &Save) -> bool {
    matches!(&save.mode, Mode::Variant { kind, .. } if kind == KIND)
}

/// Begins a try. One whose link brought moves along earns nothing.
pub fn begin(cx: &mut Context, slot: Slot, round: Round<Journey>) -> LevelSession {
    let (stage, is_from_start) = (round.setup().stage(), round.place() == 0);
    let terms = match stage {
        _ if !is_from_start => Terms::unranked(Reason::FromLink),
        Stage::Day(date) => Terms::daily(cx, date),
        _ => Terms::unranked(Reason::Casual),
    };
    let is_reached = level_number(round.setup()).is_some_and(|number| Stars::read(cx).has_reached(number));
    let details =
        json!({ "earns_stars": is_from_start && is_reached, "losses": progress::losses(cx, stage) });
    LevelSession::begin(cx, slot, round, Mode::Variant { kind: KIND.to_owned(), details }, terms)
}

/// The player's unfinished try at the level of `setup`, on any deal. It goes on in `slot` if it was on the shelf.
pub(crate) fn find_unfinished(cx: &mut Context, slot: Slot, setup: &Setup) -> Option<SavedGame> {
    let saves = cx.store.unfinished(GameId::MatchThree);
    let is_wanted = |save: &Save| match (&save.mode, setup.stage()) {
        (_, Stage::Day(date)) => continues_day(cx, save, date),
        (Mode::Variant { details, .. }, Stage::Level { number, .. }) => {
            let level = format!("level={number}");
            details["earns_stars"] == true && save.round.split('&').any(|field| field == level)
        }
        _ => false,
    };
    let id = saves.into_iter().filter(is_journey_save).find(is_wanted)?.id;
    SavedGame::find(cx, GameId::MatchThree, slot, |save| save.id == id)
}

/// The number of a level on the map.
pub fn level_number(setup: &Setup) -> Option<u32> {
    if let Stage::Level { number, .. } = setup.stage() { Some(number) } else { None }
}

pub(crate) fn earns_stars(session: &LevelSession) -> bool {
    matches!(session.mode(), Mode::Variant { details, .. } if details["earns_stars"] == true)
}

/// Whether this is a level of the map whose stars will not be kept.
pub fn is_practice(session: &LevelSession) -> bool {
    level_number(session.round().setup()).is_some() && !earns_stars(session)
}

/// Says so if a try does not count, and names a day's.
pub fn standing_label(session: &LevelSession, cx: &Context) -> Option<Text> {
    match level_number(session.round().setup()) {
        Some(_) if earns_stars(session) => None,
        Some(_) => Some(text::journey_earns_no_stars()),
        None => session.standing_label(cx),
    }
}

pub fn offers_show_me(cx: &mut Context, setup: &Setup) -> bool {
    progress::losses(cx, setup.stage()) >= LOSSES_BEFORE_SHOW_ME
}

impl Recorded for Journey {
    const PAGE: GameId = GameId::MatchThree;

    fn earned(session: &LevelSession) -> Earned {
        let (game, stage) = (session.game(), session.round().setup().stage());
        let Some(Outcome::Won { stars }) = game.outcome() else {
            let before = if let Mode::Variant { details, .. } = session.mode() {
                details["losses"].as_u64()
            } else {
                None
            };
            let losses = before.and_then(|losses| u32::try_from(losses).ok()).unwrap_or(0).saturating_add(1);
            let loss = if game.swaps_used() > 0 { progress::losses_entry(stage, losses) } else { None };
            return Earned { progress: Vec::from_iter(loss), ..Earned::default() };
        };
        let stars = if earns_stars(session) { progress::stars_entry(stage, stars) } else { None };
        // Any win without help beats any with it.
        let merit = DAY_MERIT + game.swaps_left() + if session.is_assisted() { 0 } else { 100 };
        let day = session.round().setup().par_swaps().map(|par| {
            let (swaps, par, assisted) = (game.swaps_used(), par.len() as u32, session.is_assisted());
            DayResult { merit, summary: DaySummary::Level { swaps, par, assisted } }
        });
        Earned { day, progress: Vec::from_iter(stars), ..Earned::default() }
    }
}
