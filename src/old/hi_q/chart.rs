//! The pegs left in recent attempts, as a line that falls as the player improves.

use parlour_records::{Entry, Mark};

use crate::old::platform::dom::{El, el, svg};
use crate::old::shell::words::listed;

const LEFT: u32 = 30;
const WIDTH: u32 = 240;
const TOP: u32 = 10;
const HEIGHT: u32 = 50;

/// Fills `figure` from attempts that are listed newest first.
pub fn draw(figure: &El, attempts: &[Entry]) {
    let finish = |entry: &Entry| match entry.mark {
        Mark::Pegs { pegs, centre, .. } => Some((pegs, centre)),
        _ => None,
    };
    let finishes: Vec<(u32, bool)> = attempts.iter().rev().filter_map(finish).collect();
    figure.clear().show(!finishes.is_empty());
    let most = finishes.iter().map(|&(pegs, _)| pegs).fold(5, u32::max);
    let y = |pegs: u32| TOP + HEIGHT * (most - pegs) / (most - 1);
    let x = |index: usize| LEFT + WIDTH * index as u32 / (finishes.len().max(6) as u32 - 1);
    let counts: Vec<String> = finishes.iter().map(|(pegs, _)| pegs.to_string()).collect();
    let chart = svg("svg").attr("viewBox", "0 0 280 70").attr("role", "img");
    chart.attr(
        "aria-label",
        &format!("Pegs left in recent attempts, oldest first: {}", listed(&counts, "and")),
    );
    for pegs in [1, most] {
        chart.add(&svg("path.rule").attr("d", &format!("M22 {}H280", y(pegs))));
        chart.add(&svg("text").attr("x", "16").attr("y", &(y(pegs) + 4).to_string()).text(&pegs.to_string()));
    }
    let (line, mut points) = (svg("polyline"), String::new());
    chart.add(&line);
    for (index, &(pegs, centre)) in finishes.iter().enumerate() {
        points += &format!("{},{} ", x(index), y(pegs));
        let dot = svg("circle").attr("cx", &x(index).to_string()).attr("cy", &y(pegs).to_string());
        chart.add(&dot.attr("r", if centre { "5.5" } else { "3.5" }).class("perfect", centre));
    }
    line.attr("points", &points);
    figure.with(&[el("figcaption").text("Pegs left in recent attempts"), chart]);
}
