//! The calendar: a month, and the games of the day that is chosen in it.

use parlour_app::home::{Calendar, Home, Message};
use parlour_app::{Text, text};
use parlour_core::Date;

use super::today::day_badge;
use super::{day_games, day_result};
use crate::platform::node::{Node, el};
use crate::shell::dialog::sheet;
use crate::shell::icon::Icon;
use crate::shell::widgets::icon_button;
use crate::view::Shared;

pub fn draw(home: &Home, calendar: Calendar, shared: Shared) -> Node {
    let games = home.day_games(shared.cx, calendar.chosen);
    let day = el("div.stack")
        .with(el("h3").attr("aria-live", "polite").text(text::full_date(calendar.chosen)))
        .with(day_games::list(&games, calendar.today))
        .with(day_games::copy_button(&games, shared))
        .with(day_games::uncopied(&games, shared));
    let key = if home.daily_results.is_some() {
        text::home_calendar_key()
    } else {
        text::home_calendar_elsewhere()
    };
    let household = home.household_day(calendar.chosen).map(|day| day_result::household_table(day, shared));
    let contents = [el("div.split").with([month(home, calendar), day]), el("p.quiet").text(key)];
    let contents = contents.into_iter().chain(household);
    sheet(text::home_calendar(), contents, Message::CloseCalendar).class("wide", true).class("days", true)
}

fn month(home: &Home, calendar: Calendar) -> Node {
    let name = text::HomeMonth {
        month: text::month(u32::from(calendar.chosen.month())),
        year: calendar.chosen.year().to_string(),
    }
    .text();
    let turn =
        |icon, label, is_possible, message| icon_button(icon, label).enabled(is_possible).on_press(message);
    let header = el("header").with([
        turn(Icon::Back, text::home_earlier_month(), calendar.can_turn_back(), Message::EarlierMonth),
        el("h3").text(name.clone()),
        turn(Icon::Forward, text::home_later_month(), calendar.can_turn_forward(), Message::LaterMonth),
    ]);
    let heading = |weekday: u32| {
        let cell = el("th").attr("scope", "col").attr("abbr", text::weekday(weekday).to_string());
        cell.text(text::weekday_initial(weekday))
    };
    let week = |week: [Option<Date>; 7]| {
        el("tr").with(week.map(|date| el("td").with(date.map(|date| day(home, calendar, date)))))
    };
    let table = el("table.calendar").label(name).with([
        el("thead").with(el("tr").with((0..7).map(heading))),
        el("tbody").with(calendar.weeks().into_iter().map(week)),
    ]);
    el("div.month").with([header, table])
}

fn day(home: &Home, calendar: Calendar, date: Date) -> Node {
    let number = Text::of(u32::from(date.day()));
    if !calendar.can_choose(date) {
        return el("span.badge").text(number);
    }
    day_badge("button.badge", number, home.day(date), calendar.today)
        .attr("type", "button")
        .state("aria-pressed", date == calendar.chosen)
        .on_press(Message::ChooseDay(date))
}
