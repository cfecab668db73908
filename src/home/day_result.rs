//! How a day went: the player's three results, and everyone's side by side.

use parlour_app::days::{DayMark, DayStrip, FinishedDay};
use parlour_app::home::{Home, HouseholdDay, HouseholdRow, Message};
use parlour_app::{Text, text};
use parlour_core::Date;
use parlour_records::GameId;

use super::day_games;
use crate::platform::node::{Node, el, picture};
use crate::shell::dialog::{foot, sheet};
use crate::shell::icon::Icon;
use crate::shell::parts::stars;
use crate::shell::players::portrait;
use crate::shell::widgets::{button, tag};
use crate::view::Shared;

pub fn draw(home: &Home, today: Date, shared: Shared) -> Node {
    let (games, household) = (home.day_games(shared.cx, today), home.household_day(today));
    let streak = home.daily_results.as_ref().map(|results| el("p").text(results.streak_line(today)));
    let number = games.to_share.as_ref().map(|strip| el("h3").text(strip.heading()));
    let results = match (household, &games.to_share) {
        (Some(household), _) => household_table(household, shared),
        (None, Some(strip)) => own_strip(strip),
        (None, None) => day_games::list(&games, today),
    };
    let copy = day_games::copy_button(&games, shared).map(|copy| copy.class("primary", true));
    sheet(
        text::day_see_result(),
        [el("div.day-number").with(number).with(streak), results],
        Message::ShowResult(false),
    )
    .with(copy.map(|copy| foot(copy).with(day_games::uncopied(&games, shared))))
}

/// Opens the dialog, with the faces of those who have played.
pub fn opener(household: &HouseholdDay) -> Node {
    let played = household.rows.iter().filter(|row| row.has_played());
    let faces = el("span.faces").with(played.take(3).map(|row| portrait(row.member.picture)));
    button(Text::default())
        .key("results")
        .with(faces)
        .text(text::home_results())
        .on_press(Message::ShowResult(true))
}

fn emblem(game: GameId) -> Node {
    picture("img", &format!("nav/{}.svg", game.slug()))
}

fn own_strip(strip: &DayStrip) -> Node {
    let game = |(game, mark): (GameId, &DayMark)| {
        el("li").with([emblem(game), el("b").text(text::game_title(game))]).with(outcome(Some(mark)))
    };
    el("ul.day-strip").with(GameId::ALL.into_iter().zip(&strip.marks).map(game))
}

pub fn household_table(household: &HouseholdDay, shared: Shared) -> Node {
    let heading = |game| {
        el("th").attr("scope", "col").with([emblem(game), el("span.unseen").text(text::game_title(game))])
    };
    let row = |HouseholdRow { member, marks }: &HouseholdRow| {
        let name = [portrait(member.picture), el("span").text(member.shown_name())];
        el("tr")
            .class("own", member.player == shared.cx.playing().player)
            .with(el("th").attr("scope", "row").with(name))
            .with(marks.iter().map(|mark| el("td").with(outcome(mark.as_ref()))))
    };
    let corner = el("th").attr("scope", "col").with(el("span.unseen").text(text::player_name()));
    let table = el("table.household-day").label(text::home_household()).with([
        el("thead").with(el("tr").with(corner).with(GameId::ALL.map(heading))),
        el("tbody").with(household.rows.iter().map(row)),
    ]);
    let note = household.hides_results().then(|| el("p.quiet").text(text::home_household_hidden()));
    el("div.stack").with(table).with(note)
}

/// `None` is a result that is kept from the one who is looking.
fn outcome(mark: Option<&DayMark>) -> Vec<Node> {
    let Some(mark) = mark else { return vec![tag(text::home_household_played())] };
    let sign = match mark {
        DayMark::Unplayed => None,
        DayMark::Lost => Some(Icon::Close.draw()),
        DayMark::Finished(FinishedDay { stars: None, .. }) => Some(Icon::Tick.draw()),
        DayMark::Finished(FinishedDay { stars: Some(earned), .. }) => Some(stars(*earned)),
    };
    sign.into_iter().chain(el("small").text(mark.words())).collect()
}
