//! The three games of one date, as the home page offers them.

use parlour_core::Date;
use parlour_records::GameId;

use super::{DailyResults, DayBoard, DayBoards};
use crate::days::{DayMark, DayStrip, FinishedDay};
use crate::{Context, Text, connect_four, games, hi_q, navigation, text};

#[derive(Clone, Debug, PartialEq)]
pub enum DayState {
    /// Not played yet, or this page cannot know whether it was.
    Open,
    Begun,
    /// It was tried, and has yet to be won.
    Lost,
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
    /// The day's results to send, once there is one.
    pub to_share: Option<DayStrip>,
}

impl DayGames {
    pub(super) fn of(
        cx: &Context,
        date: Date,
        daily_results: Option<&DailyResults>,
        boards: &DayBoards,
    ) -> Self {
        let strip = daily_results.map(|daily_results| daily_results.strip(cx, date));
        let games = std::array::from_fn(|index| {
            let game = GameId::ALL[index];
            let state = match strip.as_ref().map(|strip| &strip.marks[index]) {
                Some(DayMark::Finished(finished)) => DayState::Finished(finished.clone()),
                _ if daily_results.is_some_and(|daily_results| daily_results.is_begun(cx, game, date)) => {
                    DayState::Begun
                }
                Some(DayMark::Lost) => DayState::Lost,
                _ => DayState::Open,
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
        Self { date, games, to_share: strip.filter(|strip| !strip.is_empty()) }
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
