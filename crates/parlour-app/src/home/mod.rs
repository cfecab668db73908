//! `index.html`: what is waiting for the player, today's games and those of past days, and the three games.

mod boards;
mod calendar;
mod daily_results;
mod day_games;
mod waiting;

use parlour_core::Date;
use parlour_records::{GameId, Stage};

pub use self::boards::{DayBoard, DayBoards};
pub use self::calendar::Calendar;
pub use self::daily_results::{DailyResults, Day, Played};
pub use self::day_games::{DayGame, DayGames, DayState};
pub use self::waiting::{Waiting, WaitingGame};
use crate::link::Link;
use crate::page::page_messages;
use crate::{Context, Event, Help, Opening, Page, Text, text};

#[derive(Clone, Debug)]
pub enum Message {
    ShowAllWaiting,
    OpenCalendar,
    CloseCalendar,
    EarlierMonth,
    LaterMonth,
    /// Shows a day's games in the calendar.
    ChooseDay(Date),
}

page_messages!(Home);

/// The calendar's name in the address. The chosen date follows it.
const CALENDAR: &str = "calendar.";

/// The home page has one screen.
#[derive(Clone, Default)]
pub struct Route;

impl crate::Route for Route {
    fn read(_: &Link) -> Result<Self, Text> {
        Ok(Self)
    }

    fn write(&self) -> Link {
        Link::new()
    }

    fn is_step_from(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Default)]
pub struct Home {
    pub games: Vec<GameCard>,
    pub waiting: Waiting,
    /// There is none where each page has its own storage, since this one then knows nothing of the games.
    pub daily_results: Option<DailyResults>,
    pub boards: DayBoards,
    pub calendar: Option<Calendar>,
}

pub struct GameCard {
    pub game: GameId,
    /// Whether its page will open on a game in progress.
    pub is_underway: bool,
}

impl Home {
    /// Whether the player has been here before, so that what is waiting should come before the three games.
    pub fn is_returning(&self) -> bool {
        !self.waiting.is_empty()
            || self.daily_results.as_ref().is_some_and(|daily_results| !daily_results.is_empty())
    }

    pub fn day_games(&self, cx: &Context, date: Date) -> DayGames {
        DayGames::of(cx, date, self.daily_results.as_ref(), &self.boards)
    }

    pub fn day(&self, date: Date) -> Day {
        Day { date, played: self.daily_results.as_ref().and_then(|daily_results| daily_results.played(date)) }
    }

    /// From Monday to Sunday.
    pub fn week(&self, today: Date) -> impl Iterator<Item = Day> {
        let monday = today.days() - i32::from(today.weekday());
        (monday..monday + 7).filter_map(Date::from_days).map(|date| self.day(date))
    }

    fn refresh(&mut self, cx: &mut Context) {
        // An import may have put games into this page's own storage, where their pages would not find them.
        let can_see_games = cx.device.shares_storage;
        let card = |game| {
            let own = cx.store.current_game(game);
            GameCard {
                game,
                is_underway: can_see_games && own.is_some_and(|own| own.stage == Stage::Underway),
            }
        };
        self.games = GameId::ALL.map(card).into();
        if can_see_games {
            let underway: Vec<_> =
                GameId::ALL.into_iter().flat_map(|game| cx.store.games_underway(game)).collect();
            self.daily_results = Some(DailyResults::read(cx, &underway));
            self.waiting.refresh(cx, underway);
        }
        self.calendar = self.calendar.zip(cx.today()).map(|(calendar, today)| calendar.on(today));
    }

    fn want_boards(&mut self, cx: &mut Context) {
        let dates = cx.today().into_iter().chain(self.calendar.map(|calendar| calendar.chosen));
        self.boards.want(cx, dates.collect());
    }
}

impl Page for Home {
    type Message = Message;
    type Effect = ();
    type Route = Route;
    const GAME: Option<GameId> = None;

    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn help() -> Help {
        Help {
            rules: vec![
                text::home_help_pick(),
                text::home_help_today(),
                text::home_help_calendar(),
                text::home_help_storage(),
            ],
            keys: vec![
                (text::key_tab(), text::home_help_tab()),
                (text::key_enter(), text::home_help_enter()),
            ],
        }
    }

    fn route(&self) -> Route {
        Route
    }

    fn open(&mut self, _: &mut Context, _: Opening<Route>) {}

    fn dialog(&self) -> Option<String> {
        self.calendar.map(|calendar| format!("{CALENDAR}{}", calendar.chosen))
    }

    fn show_dialog(&mut self, cx: &mut Context, name: Option<&str>) {
        let chosen = name.and_then(|name| name.strip_prefix(CALENDAR)?.parse().ok());
        self.calendar = chosen.zip(cx.today()).map(|(chosen, today)| Calendar { chosen, today }.on(today));
        self.want_boards(cx);
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        match (message, &mut self.calendar) {
            (Message::ShowAllWaiting, _) => self.waiting.show_all(cx),
            (Message::OpenCalendar, _) => self.calendar = cx.today().map(Calendar::new),
            (Message::CloseCalendar, _) => self.calendar = None,
            (Message::EarlierMonth, Some(calendar)) => calendar.turn_back(),
            (Message::LaterMonth, Some(calendar)) => calendar.turn_forward(),
            (Message::ChooseDay(date), Some(calendar)) => calendar.choose(date),
            (_, None) => {}
        }
        self.want_boards(cx);
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        match event {
            Event::Refresh => {
                self.refresh(cx);
                self.want_boards(cx);
            }
            Event::Wake => self.boards.wake(cx),
            _ => {}
        }
    }

    fn screen(&self) -> String {
        format!("{} {}", self.calendar.is_some(), self.waiting.hidden_count() > 0)
    }
}
