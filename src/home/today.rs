//! Today's three games, under the streak and the week.

use parlour_app::home::{CalendarDay, Home, Message, Played};
use parlour_app::{Text, text};
use parlour_core::Date;

use super::{day_games, day_result};
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::parts::badge;
use crate::shell::widgets::icon_button;
use crate::view::Shared;

pub fn draw(home: &Home, today: Date, shared: Shared) -> Node {
    let games = home.day_games(shared.cx, today);
    let streak = home
        .daily_results
        .as_ref()
        .map_or_else(text::home_streak_elsewhere, |daily_results| daily_results.streak_line(today));
    let week = home.daily_results.is_some().then(|| {
        let day = |day: CalendarDay| {
            let initial = text::weekday_initial(u32::from(day.date.weekday()));
            el("li").with(day_badge("span.badge", initial, day, today).attr("role", "img"))
        };
        el("ol.week").label(text::home_week()).with(home.week(today).map(day))
    });
    let calendar = icon_button(Icon::Calendar, text::home_calendar()).on_press(Message::OpenCalendar);
    let header = el("header")
        .with(el("div").with([el("h2").text(text::home_today()), el("p.quiet").text(streak)]))
        .with(
            home.household_day(today)
                .map(day_result::opener)
                .or_else(|| day_games::copy_button(&games, shared)),
        )
        .with(el("div.dates").class("with-week", week.is_some()).with(week).with(calendar));
    // The dialogs have such a box too, and only one may have its id.
    let uncopied =
        day_games::uncopied(&games, shared).filter(|_| home.calendar.is_none() && !home.shows_result);
    el("section.today.stack").with([header, day_games::list(&games, today)]).with(uncopied)
}

/// A day as a circle that shows whether and when it was played.
pub fn day_badge(selector: &'static str, face: Text, day: CalendarDay, today: Date) -> Node {
    let badge = badge(selector, face, day.played == Some(Played::OnTheDay));
    let badge = badge.class("late", day.played == Some(Played::Late)).label(day.name());
    if day.date == today { badge.attr("aria-current", "date") } else { badge }
}
