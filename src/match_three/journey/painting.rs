//! A chapter's painted place, with what its stars have built, its path and the marker.
//!
//! The pictures are in `images/journey/`. All six share one path and six plots, mirrored in every other place.

use parlour_app::Text;
use parlour_app::match_three::journey::{Advance, Chapter, MapLevel};

use crate::platform::node::{Node, el, picture};
use crate::shell::parts;

const PLACES: [&str; 6] = ["workshop", "lake", "warehouse", "dungeon", "tower", "wood"];

/// Where the ten levels stand in a picture of 640 by 800, and then the door at the path's end.
const STOPS: [(u32, u32); 11] = [
    (68, 738),
    (188, 746),
    (308, 742),
    (424, 710),
    (462, 604),
    (364, 530),
    (246, 526),
    (150, 462),
    (222, 370),
    (336, 356),
    (340, 316),
];

/// The place on the map, where `level` draws each stop.
pub fn on_map(chapter: &Chapter, level: fn(&MapLevel) -> Node) -> Node {
    let next = chapter.levels.iter().position(|level| level.is_next);
    let coming = chapter.next_thing().map(|number| thing(chapter, number).class("coming", true));
    place(chapter, chapter.built())
        .with(coming)
        .with(el("ol").with(stops(chapter, level)))
        .with(next.map(|index| marker(index, index)))
}

/// The place on a result. Once the advance is shown, the marker walks on and any new thing appears.
pub fn after_win(advance: &Advance) -> Node {
    let chapter = &advance.chapter;
    let won = chapter.levels.iter().position(|level| level.number == advance.level).unwrap_or(0);
    let next = won + usize::from(advance.is_shown || !advance.is_first_win);
    // It is there from the start, unseen, so that it has loaded by the time that it appears.
    let new_thing = advance.new_thing.map(|number| {
        let glory = el("div.plot.glory").attr("data-plot", number.to_string());
        [glory, thing(chapter, number).class("new", true)]
    });
    let stone =
        |level: &MapLevel| parts::badge("span.badge", Text::of(level.number.to_string()), level.stars > 0);
    place(chapter, chapter.built() - u32::from(new_thing.is_some()))
        .class("advanced", advance.is_shown)
        .with(new_thing.into_iter().flatten())
        .with(el("ol").attr("aria-hidden", "true").with(stops(chapter, stone)))
        .with(marker(won, next).class("walking", advance.is_shown && advance.is_first_win))
}

/// The place with its first `built` things, and no path to press.
pub fn place(chapter: &Chapter, built: u32) -> Node {
    let name = PLACES[chapter.place() as usize - 1];
    let backdrop =
        picture("img", &format!("journey/{name}.svg")).attr("alt", chapter.description().to_string());
    el("div.painting")
        .key(chapter.number.to_string())
        .attr("data-name", name)
        .class("mirrored", chapter.place().is_multiple_of(2))
        .with(backdrop)
        .with((1..=built).map(|number| thing(chapter, number)))
}

/// The picture of one of a chapter's things, in `images/`.
pub fn thing_file(chapter: &Chapter, number: u32) -> String {
    format!("journey/{}-{number}.svg", PLACES[chapter.place() as usize - 1])
}

fn thing(chapter: &Chapter, number: u32) -> Node {
    picture("img.plot", &thing_file(chapter, number))
        .key(number.to_string())
        .attr("data-plot", number.to_string())
}

fn stops(chapter: &Chapter, draw: fn(&MapLevel) -> Node) -> impl Iterator<Item = Node> {
    chapter.levels.iter().zip(STOPS).map(move |(level, (x, y))| {
        el("li")
            .class("hard", level.is_hard)
            .class("long", level.number >= 1000)
            .style("--x", x.to_string())
            .style("--y", y.to_string())
            .with(draw(level))
            .with((level.stars > 0).then(|| parts::stars(level.stars)))
    })
}

fn marker(from: usize, to: usize) -> Node {
    let ((from_x, from_y), (x, y)) = (STOPS[from], STOPS[to]);
    [("--x", x), ("--y", y), ("--from-x", from_x), ("--from-y", from_y)]
        .into_iter()
        .fold(el("div.marker"), |marker, (name, length)| marker.style(name, length.to_string()))
        .class("home", to + 1 == STOPS.len())
        .with(picture("img", "journey/marker.svg"))
}
