//! A start's top 10, and the pegs left in recent attempts as a line that falls as the player improves.

use parlour_app::hi_q::{HiQPage, Kind, PegAttempt};
use parlour_app::{Text, text};

use crate::platform::node::{Node, el, svg};
use crate::shell::top_ten;
use crate::view::Shared;

const LEFT: u32 = 30;
const WIDTH: u32 = 240;
const TOP: u32 = 10;
const HEIGHT: u32 = 50;

pub fn draw(page: &HiQPage, shared: Shared) -> Option<impl Iterator<Item = Node>> {
    let Kind::Classic(start) = page.play().game().kind() else { return None };
    let table = top_ten::table(text::peg_list_title(*start), shared)?;
    let attempts = page.earlier_results().attempts();
    Some(table.into_iter().chain((!attempts.is_empty()).then(|| chart(attempts))))
}

fn chart(attempts: &[PegAttempt]) -> Node {
    let most = attempts.iter().map(|attempt| attempt.pegs).fold(5, u32::max);
    let y = |pegs: u32| TOP + HEIGHT * (most - pegs) / (most - 1);
    let x = |index: usize| LEFT + WIDTH * index as u32 / (attempts.len().max(6) as u32 - 1);
    let rules = [1, most].into_iter().flat_map(|pegs| {
        let label = svg("text").attr("x", "16").attr("y", (y(pegs) + 4).to_string()).text(Text::of(pegs));
        [svg("path.rule").attr("d", format!("M22 {}H280", y(pegs))), label]
    });
    let numbered = || attempts.iter().enumerate();
    let points: String =
        numbered().map(|(index, attempt)| format!("{},{} ", x(index), y(attempt.pegs))).collect();
    let dots = numbered().map(|(index, attempt)| {
        svg("circle")
            .attr("cx", x(index).to_string())
            .attr("cy", y(attempt.pegs).to_string())
            .attr("r", if attempt.is_perfect { "5.5" } else { "3.5" })
            .class("perfect", attempt.is_perfect)
    });
    let counts = text::all_of(attempts.iter().map(|attempt| Text::of(attempt.pegs)));
    let chart = svg("svg")
        .attr("viewBox", "0 0 280 70")
        .attr("role", "img")
        .label(text::peg_attempts_aloud(counts))
        .with(rules)
        .with(svg("polyline").attr("points", points))
        .with(dots);
    el("figure.chart").with([el("figcaption").text(text::peg_attempts()), chart])
}
