use parlour_records::{GameId, Mode, Save};

use crate::connect_four::quick::QuickDetails;
use crate::link::Link;
use crate::match_three::journey::is_journey_save;
use crate::{Context, Text, text};

/// A game that was left unfinished, in words that tell it from the others.
#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedGame {
    pub id: String,
    pub title: Text,
    /// Its moves, time and date.
    pub details: Text,
}

impl UnfinishedGame {
    /// All of one page's but the one on the screen, the latest first.
    pub(crate) fn all(cx: &mut Context, game: GameId, shown_id: Option<&str>) -> Vec<Self> {
        let saves = cx.store.unfinished(game);
        let others = saves.iter().filter(|save| Some(save.id.as_str()) != shown_id);
        others.map(|save| Self::of(cx, game, save)).collect()
    }

    pub(crate) fn of(cx: &Context, game: GameId, save: &Save) -> Self {
        let own_moves = match save.mode {
            Mode::Puzzle { given, .. } => save.place.saturating_sub(given),
            _ => save.place.saturating_sub(save.round.matches("hint").count()),
        };
        // A calendar that was once set ahead leaves its dates behind.
        let date = cx.date_at(save.saved_at.min(cx.now.wall_time)).map(text::short_date).unwrap_or_default();
        let time = text::duration(save.elapsed_ms);
        let details = match game {
            GameId::ConnectFour => text::unfinished_details(own_moves, time, date),
            GameId::MatchThree if is_journey_save(save) => text::journey_unfinished_details(own_moves, date),
            GameId::MatchThree => text::unfinished_swaps(own_moves, time, date),
            GameId::HiQ => text::unfinished_jumps(own_moves, time, date),
        };
        Self { id: save.id.clone(), title: title(game, save), details }
    }
}

fn title(game: GameId, save: &Save) -> Text {
    if let Some(date) = save.day.as_ref().and_then(|day| day.parse().ok()) {
        return text::unfinished_day(text::short_date(date));
    }
    let round = Link::from_address("", &save.round, game).ok().flatten();
    let field = |name| round.as_ref().and_then(|round| round.get(name));
    match (&save.mode, game) {
        (Mode::TwoPlayer { red, black }, _) => text::list_and(Text::name(red), Text::name(black)),
        (Mode::Computer { level, .. }, _) => {
            text::unfinished_computer(text::computer_level(u32::from(*level)))
        }
        (Mode::Puzzle { win_in, .. }, _) => text::unfinished_win_in(*win_in),
        (Mode::PegPuzzle { grade }, _) => text::peg_puzzle_title(u32::from(*grade)),
        (Mode::Solo, GameId::HiQ) => text::peg_start_title(field("start").unwrap_or("standard")),
        (Mode::Solo, _) if field("mode") == Some("relaxed") => text::unfinished_relaxed(),
        (Mode::Solo, _) => text::unfinished_timed(),
        _ if is_journey_save(save) => match field("level").map(|level| (level.parse::<u32>(), level.parse()))
        {
            Some((Ok(number), _)) => text::journey_unfinished(number),
            Some((_, Ok(date))) => text::unfinished_day(text::short_date(date)),
            _ => text::journey_practice_title(),
        },
        (Mode::Variant { details, .. }, GameId::HiQ) => crate::hi_q::variant_title(details, field("board")),
        (Mode::Variant { .. }, _) => {
            QuickDetails::of(&save.mode).map_or_else(|| text::game_title(game), |quick| quick.title())
        }
    }
}
