//! The player's short record, which stands above their games.

use parlour_app::home::ShortRecord;
use parlour_app::{Text, text};

use crate::board::thumbnails::FACES;
use crate::platform::node::{Node, el, picture, svg};
use crate::shell::widgets::{figure, stat};

/// The graph's height in its own units.
const HEIGHT: u32 = 100;
/// A small change in the rating must not look like a cliff.
const LEAST_RANGE: u32 = 100;

pub fn draw(record: &ShortRecord) -> Node {
    let figures = el("div.figures").with([
        figure(text::home_record_stars(), stat("stars", Text::of(record.stars))),
        figure(text::home_record_pars(), stat("pars", Text::of(record.pars))),
        figure(text::home_record_streak(), stat("best-streak", Text::of(record.best_streak))),
    ]);
    el("section.short-record")
        .label(text::home_record())
        .with(rating(&record.ratings))
        .with([opponents(record), figures])
}

fn rating(ratings: &[u32]) -> Option<Node> {
    let (&first, &now) = ratings.first().zip(ratings.last())?;
    let (lowest, highest) = (*ratings.iter().min()?, *ratings.iter().max()?);
    let range = (highest - lowest).max(LEAST_RANGE);
    let top = highest + (range - (highest - lowest)) / 2;
    let point = |(index, rating): (usize, &u32)| format!("{index} {} ", (top - rating) * HEIGHT / range);
    let (points, width) = (ratings.iter().enumerate().map(point).collect::<String>(), ratings.len() - 1);
    let graph = svg("svg")
        .attr("viewBox", format!("0 0 {width} {HEIGHT}"))
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .label(text::HomeRecordGraph { first, now, highest }.text())
        .with(svg("path.area").attr("d", format!("M{points}V{HEIGHT}H0z")))
        .with(svg("path.line").attr("d", format!("M{points}")));
    Some(el("div.rating-graph").with([figure(text::c4_rating(), stat("rating", Text::of(now))), graph]))
}

fn opponents(record: &ShortRecord) -> Node {
    let opponent = |(level, (file, is_beaten)): (u32, (&str, bool))| {
        let name = text::computer_level(level);
        let words = if is_beaten { text::home_record_beaten(name) } else { text::home_record_unbeaten(name) };
        let face = picture("img", &format!("connect-four/{file}.svg")).attr("alt", words.to_string());
        el("li.badge").class("done", is_beaten).attr("title", words.to_string()).with(face)
    };
    let faces = el("ul").with((1..).zip(FACES.into_iter().zip(record.beaten)).map(opponent));
    el("div.beaten").with([el("span.label").text(text::home_record_opponents()), faces])
}
