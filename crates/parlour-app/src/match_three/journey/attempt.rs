//! One try at a level: how it begins, how it is saved, and what it earns.

use parlour_core::journey::{Journey, Outcome, Setup, Stage};
use parlour_core::{Game, Round};
use parlour_records::{DaySummary, GameId, GameRecord, JourneyLevel, LevelProgress, Mode};

use super::{LevelSession, Stars, progress};
use crate::session::{Earned, Origin, Ranking, Recorded, SavedGame, UnrankedReason};
use crate::{Context, Text, days, text};

const LOSSES_BEFORE_SHOW_ME: u32 = 2;
/// A level's merit starts above any score of the timed game, because both share the day's record and the
/// level should win.
const DAY_MERIT: u32 = 100_000_000;

pub(crate) fn is_level(record: &GameRecord) -> bool {
    matches!(record.mode, Mode::Journey { .. })
}

/// Begins a try. One whose link brought moves along earns nothing.
pub(crate) fn begin(cx: &mut Context, origin: Origin, round: Round<Journey>) -> LevelSession {
    let (stage, is_from_start) = (round.setup().stage(), round.place() == 0);
    let ranking = match stage {
        _ if !is_from_start => Ranking::unranked(UnrankedReason::FromLink),
        Stage::Day(date) => Ranking::daily(cx, date),
        Stage::Level { .. } | Stage::Practice => Ranking::unranked(UnrankedReason::Casual),
    };
    let is_reached = level_number(round.setup()).is_some_and(|number| Stars::read(cx).has_reached(number));
    let (level, earlier_losses) = (progress::level_of(stage), progress::losses(cx, stage));
    let mode = Mode::Journey { level, earns_stars: is_from_start && is_reached, earlier_losses };
    LevelSession::begin(cx, origin, round, mode, ranking)
}

/// The player's unfinished try at the level of `stage`, on any deal.
pub(super) fn unfinished(cx: &mut Context, stage: Stage) -> Option<SavedGame> {
    let is_begun =
        |record: &GameRecord| is_level(record) && record.stage == parlour_records::GameStage::Underway;
    match progress::level_of(stage) {
        JourneyLevel::Day(date) => SavedGame::of_day(cx, GameId::MatchThree, date, is_begun),
        wanted => {
            let is_wanted = |record: &GameRecord| matches!(record.mode, Mode::Journey { level, earns_stars: true, .. } if level == wanted);
            let record = cx.store.games_underway(GameId::MatchThree).into_iter().find(is_wanted)?;
            Some(SavedGame { origin: Origin::Own, record })
        }
    }
}

/// The number of a level on the map.
pub fn level_number(setup: &Setup) -> Option<u32> {
    if let Stage::Level { number, .. } = setup.stage() { Some(number) } else { None }
}

pub(crate) fn earns_stars(session: &LevelSession) -> bool {
    matches!(session.mode(), Mode::Journey { earns_stars: true, .. })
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

/// The stars that a win in `swaps` earns. A day's level has those of the day's result, which help lowers.
pub fn stars_for(session: &LevelSession, swaps: u32) -> u32 {
    let is_day = matches!(session.round().setup().stage(), Stage::Day(_));
    let of_day = day_summary(session, swaps).filter(|_| is_day).and_then(days::stars);
    of_day.unwrap_or_else(|| session.game().level().stars(swaps))
}

/// A loss has no stars, and nor has a win whose stars are not kept.
pub(crate) fn stars_won(session: &LevelSession) -> u32 {
    let is_won = matches!(session.game().outcome(), Some(Outcome::Won { .. }));
    if is_won && !is_practice(session) { stars_for(session, session.game().swaps_used()) } else { 0 }
}

/// The most swaps that a win of this many stars can take, unless no win earns them.
pub(crate) fn swaps_for_stars(session: &LevelSession, stars: u32) -> Option<u32> {
    (1..=session.game().level().swaps()).rfind(|&swaps| stars_for(session, swaps) >= stars)
}

fn day_summary(session: &LevelSession, swaps: u32) -> Option<DaySummary> {
    let par = session.round().setup().par_swaps()?.len() as u32;
    Some(DaySummary::Level { swaps, par, assisted: session.is_assisted() })
}

pub(crate) fn offers_show_me(cx: &mut Context, setup: &Setup) -> bool {
    progress::losses(cx, setup.stage()) >= LOSSES_BEFORE_SHOW_ME
}

impl Recorded for Journey {
    fn listed_outcome(session: &LevelSession) -> Option<parlour_records::Outcome> {
        Some(match session.game().outcome()? {
            Outcome::Won { .. } => parlour_records::Outcome::LevelWon { stars: stars_won(session) },
            _ if session.round().setup().stage() == Stage::Practice => {
                parlour_records::Outcome::Points(session.game().score())
            }
            Outcome::OutOfSwaps | Outcome::Stuck | Outcome::Stopped => parlour_records::Outcome::LevelLost,
        })
    }

    fn earned(session: &LevelSession) -> Earned {
        let game = session.game();
        // Any win without help beats any with it.
        let merit = DAY_MERIT + game.swaps_left() + if session.is_assisted() { 0 } else { 100 };
        let is_won = matches!(game.outcome(), Some(Outcome::Won { .. }));
        let day = day_summary(session, game.swaps_used()).filter(|_| is_won).map(|summary| (summary, merit));
        Earned { day, ..Earned::default() }
    }

    fn record_progress(cx: &mut Context, session: &LevelSession) {
        let &Mode::Journey { level: id, earns_stars, earlier_losses } = session.mode() else { return };
        let (stars, losses) = match session.game().outcome() {
            Some(Outcome::Won { stars }) if earns_stars => (stars, 0),
            Some(Outcome::Won { .. }) => return,
            _ if session.game().swaps_used() == 0 || id == JourneyLevel::Practice => return,
            _ => (0, earlier_losses.saturating_add(1)),
        };
        cx.store.add_progress(LevelProgress { id, stars, losses });
    }
}
