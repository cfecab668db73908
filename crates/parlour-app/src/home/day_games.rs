//! The three games of one date, as the home page offers them.

use parlour_core::Date;
use parlour_records::GameId;

use super::{DailyResults, DayBoard, DayBoards};
use crate::days::FinishedDay;
use crate::{Context, Text, connect_four, games, hi_q, navigation, text};

#[derive(Clone, Debug, PartialEq)]
pub enum DayState {
    /// Also when this page cannot know.
    Open,
    Begun,
    Finished(FinishedDay),
}

pub struct DayGame {
    pub game: GameId,
    /// Such as "Win in 4".
    pub challenge: Text,
    pub address: String,
    /// There is none for the moment that it takes to make.
    pub board: Option<DayBoard>,
    pub state: DayState,
}

pub struct DayGames {
    pub date: Date,
    pub games: [DayGame; 3],
    /// The day's results as a few lines to send, once there is one. They give no move away.
    pub to_share: Option<String>,
}

impl DayGames {
    pub(super) fn of(
        cx: &Context,
        date: Date,
        daily_results: Option<&DailyResults>,
        boards: &DayBoards,
    ) -> Self {
        let games = GameId::ALL.map(|game| {
            let state = match daily_results.and_then(|daily_results| daily_results.result(game, date)) {
                Some(finished) => DayState::Finished(finished),
                None if daily_results.is_some_and(|daily_results| daily_results.is_begun(cx, game, date)) => {
                    DayState::Begun
                }
                None => DayState::Open,
            };
            let address = navigation::page_address(game, &games::day_link(game, date));
            DayGame {
                game,
                challenge: challenge(game, date, boards.get(game, date)),
                address,
                board: boards.get(game, date).cloned(),
                state,
            }
        });
        let to_share = daily_results.and_then(|daily_results| to_share(cx, date, &games, daily_results));
        Self { date, games, to_share }
    }
}

fn challenge(game: GameId, date: Date, board: Option<&DayBoard>) -> Text {
    match game {
        GameId::ConnectFour => text::home_challenge_win_in(connect_four::daily::win_in(date)),
        GameId::MatchThree => match board {
            Some(DayBoard::MatchThree { par, .. }) => text::journey_par(*par),
            _ => text::home_challenge_level(),
        },
        GameId::HiQ => text::peg_puzzle_title(u32::from(hi_q::daily::grade(date))),
    }
}

fn to_share(cx: &Context, date: Date, games: &[DayGame], daily_results: &DailyResults) -> Option<String> {
    let line = |DayGame { game, state, .. }: &DayGame| {
        let DayState::Finished(FinishedDay { result, is_late }) = state.clone() else { return None };
        let title = text::game_title(*game);
        Some(if is_late {
            text::HomeShareGameLate { game: title, result }.text()
        } else {
            text::HomeShareGame { game: title, result }.text()
        })
    };
    let mut lines: Vec<Text> = games.iter().filter_map(line).collect();
    if lines.is_empty() {
        return None;
    }
    lines.insert(0, text::home_share_heading(text::short_date(date)));
    if daily_results.streaks.includes(date) {
        lines.push(text::streak(daily_results.streaks.on(date)));
    }
    let mut lines: Vec<String> = lines.iter().map(Text::to_string).collect();
    // An address on the player's own disk is of no use to a friend, and may hold the player's name.
    if !cx.device.is_on_disk() {
        lines.push(cx.device.page_address.clone());
    }
    Some(lines.join("\n"))
}
