//! `index.html`: what is waiting for the player, today's games and those of past days, and the three games.

mod boards;
mod calendar;
mod daily_results;
mod day_games;
mod household_day;
mod story;
mod waiting;

use parlour_core::Date;
use parlour_records::{GameId, GameStage, UnfinishedGame};

pub use self::boards::{DayBoard, DayBoardMaker, DayBoards};
pub use self::calendar::Calendar;
pub use self::daily_results::{CalendarDay, DailyResults, Played};
pub use self::day_games::{DayGame, DayGames, DayState};
pub use self::household_day::{HouseholdDay, HouseholdRow};
pub use self::story::{Headway, ShortRecord, Story};
pub use self::waiting::{Waiting, WaitingGame};
use crate::link::Link;
use crate::navigation::DAY_RESULT;
use crate::page::page_messages;
use crate::{Context, Event, Help, Opening, Page, Text, Upcoming, text};

#[derive(Clone, Debug)]
pub enum Message {
    ShowAllWaiting,
    /// Opens or closes the results of today's games.
    ShowResult(bool),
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
    pub story: Story,
    pub waiting: Waiting,
    /// There is none where each page has its own storage, since this one then knows nothing of the games.
    pub daily_results: Option<DailyResults>,
    pub boards: DayBoards,
    pub calendar: Option<Calendar>,
    /// Whether the results of today's games are open.
    pub shows_result: bool,
    /// For the dates on the screen.
    household_days: Vec<HouseholdDay>,
    unfinished: Vec<UnfinishedGame>,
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
            || self.story.headways.iter().any(Option::is_some)
            || self.daily_results.as_ref().is_some_and(|daily_results| !daily_results.is_empty())
    }

    pub fn day_games(&self, cx: &Context, date: Date) -> DayGames {
        DayGames::of(cx, date, self.daily_results.as_ref(), &self.boards)
    }

    pub fn household_day(&self, date: Date) -> Option<&HouseholdDay> {
        self.household_days.iter().find(|day| day.date == date)
    }

    pub fn day(&self, date: Date) -> CalendarDay {
        CalendarDay {
            date,
            played: self.daily_results.as_ref().and_then(|daily_results| daily_results.played(date)),
        }
    }

    /// From Monday to Sunday.
    pub fn week(&self, today: Date) -> impl Iterator<Item = CalendarDay> {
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
                is_underway: can_see_games && own.is_some_and(|own| own.stage == GameStage::Underway),
            }
        };
        self.games = GameId::ALL.map(card).into();
        if can_see_games {
            let unfinished = cx.store.unfinished_games();
            self.waiting.refresh(cx, &unfinished);
            let daily_results = DailyResults::read(cx);
            self.story = Story::read(cx, &daily_results);
            (self.daily_results, self.unfinished) = (Some(daily_results), unfinished);
        }
        self.calendar = self.calendar.zip(cx.today()).map(|(calendar, today)| calendar.on(today));
    }

    /// Reads and makes what only the dates on the screen need.
    fn follow_dates(&mut self, cx: &mut Context) {
        let dates: Vec<Date> =
            cx.today().into_iter().chain(self.calendar.map(|calendar| calendar.chosen)).collect();
        if let Some(daily_results) = &mut self.daily_results {
            daily_results.read_begun(cx, &self.unfinished, &dates);
        }
        self.household_days = dates.iter().filter_map(|&date| HouseholdDay::read(cx, date)).collect();
        self.boards.want(cx, dates);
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
                text::home_help_stars(),
                text::home_help_calendar(),
                text::home_help_players(),
                text::home_help_storage(),
            ],
            modes: Vec::new(),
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

    /// The calendar and the day's result load on first use.
    fn needs_extras(upcoming: Upcoming<Message>) -> bool {
        matches!(upcoming, Upcoming::Message(Message::OpenCalendar | Message::ShowResult(true)))
    }

    fn dialog(&self) -> Option<String> {
        let calendar = self.calendar.map(|calendar| format!("{CALENDAR}{}", calendar.chosen));
        calendar.or_else(|| self.shows_result.then(|| DAY_RESULT.to_owned()))
    }

    fn show_dialog(&mut self, cx: &mut Context, name: Option<&str>) {
        self.shows_result = name == Some(DAY_RESULT);
        let chosen = name.and_then(|name| name.strip_prefix(CALENDAR)?.parse().ok());
        self.calendar = chosen.zip(cx.today()).map(|(chosen, today)| Calendar { chosen, today }.on(today));
        self.follow_dates(cx);
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        match (message, &mut self.calendar) {
            (Message::ShowAllWaiting, _) => self.waiting.show_all(cx),
            (Message::ShowResult(is_shown), _) => self.shows_result = is_shown,
            (Message::OpenCalendar, _) => self.calendar = cx.today().map(Calendar::new),
            (Message::CloseCalendar, _) => self.calendar = None,
            (Message::EarlierMonth, Some(calendar)) => calendar.turn_back(),
            (Message::LaterMonth, Some(calendar)) => calendar.turn_forward(),
            (Message::ChooseDay(date), Some(calendar)) => calendar.choose(date),
            (_, None) => {}
        }
        self.follow_dates(cx);
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        match event {
            Event::Refresh => {
                self.refresh(cx);
                self.follow_dates(cx);
            }
            _ => self.boards.handle(cx, &event),
        }
    }

    fn screen(&self) -> String {
        format!("{} {} {}", self.calendar.is_some(), self.shows_result, self.waiting.hidden_count() > 0)
    }
}
