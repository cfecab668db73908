//! The card before a level: its board, its goals and what its stars take.

use parlour_app::input::{Shape, Spot};
use parlour_app::match_three::journey::{Card, JourneyMessage, PendingLevel, Tip, board_of, words};
use parlour_app::match_three::{Board, Cover, Message, Piece};
use parlour_app::text;
use parlour_core::journey::{Level, Stage};

use super::goals;
use crate::match_three::pictures::Picture;
use crate::platform::node::{Node, el, svg};
use crate::shell::cards::day_card;
use crate::shell::parts;
use crate::shell::widgets::{button, primary, tag};
use crate::view::Shared;

pub fn draw(card: &Card, shared: Shared) -> Vec<Node> {
    let (setup, game) = (card.setup(), card.session().game());
    let goals = goals::draw(&game.goals(), true);
    let limits = (goals.is_some() && !words::is_practice(card.session())).then(|| star_limits(card));
    let details = el("div.stack")
        .with(goals)
        .with(el("p.lead").text(text::journey_within(game.swaps_left())))
        .with(limits)
        .with(card.note(shared.cx).map(|note| el("p.quiet").text(note)));
    let heading = parts::title(words::title(setup.stage()), words::subtitle(setup));
    let is_hard = words::level_number(setup).is_some_and(Level::is_hard);
    let heading = heading.with(is_hard.then(|| tag(text::journey_hard()).class("hard", true)));
    let tips = (!card.tips.is_empty()).then(|| el("ul.tips").with(card.tips.iter().copied().map(tip)));
    let screen = parts::screen(words::title(setup.stage()))
        .with(heading.with((card.stars > 0).then(|| parts::stars(card.stars))))
        .with(el("div.card.level").with([preview(&board_of(game.board())), details]).with(tips))
        .with(card.session().day_card().map(|day| day_card(day, shared)));
    let play = primary(if card.is_underway() { text::journey_continue() } else { text::match_three_play() });
    let footer = parts::footer([way_back(words::level_number(setup).is_some())])
        .with(card.offers_show_me.then(|| button(text::journey_show_me()).on_press(JourneyMessage::ShowMe)))
        .with(play.class("large", true).focused().on_press(JourneyMessage::Play));
    vec![screen, footer]
}

/// It shows only if the worker is slow.
pub fn waiting(waiting: &PendingLevel) -> Vec<Node> {
    let title = parts::title(words::title(waiting.stage), Some(text::journey_making()));
    let screen =
        parts::screen(text::journey_making()).class("waiting", true).state("aria-busy", true).with(title);
    vec![screen, parts::footer([way_back(matches!(waiting.stage, Stage::Level { .. }))])]
}

fn tip(tip: Tip) -> Node {
    let picture = match tip {
        Tip::Ice => Picture::Ice(1),
        Tip::ThickIce => Picture::Ice(2),
        Tip::Crate => Picture::Cover(Cover::Crate(1)),
        Tip::SturdyCrate => Picture::Cover(Cover::Crate(3)),
        Tip::Chain => Picture::Cover(Cover::Chain),
        Tip::Key => Picture::Piece(Piece::Key),
        Tip::Moss => Picture::Cover(Cover::Moss),
        Tip::Blaster | Tip::Bomb | Tip::Prism | Tip::Pair => Picture::Piece(Piece::Prism),
    };
    el("li").with(picture.draw()).text(tip.words())
}

/// A day's level and a practice board are not on the map.
pub fn way_back(is_on_map: bool) -> Node {
    match is_on_map {
        true => button(text::journey_map()).on_press(JourneyMessage::ShowMap),
        false => button(text::match_three_menu()).on_press(Message::NewGame),
    }
}

fn star_limits(card: &Card) -> Node {
    let limit = |(stars, swaps): (u32, u32)| {
        el("li").with(parts::stars(stars)).space().text(text::journey_at_most(swaps))
    };
    el("ul.limits").with(card.star_limits().into_iter().map(limit))
}

/// The board in small, to show its shape and what stands on it.
fn preview(board: &Board) -> Node {
    let bounds = board.bounds();
    let cells = board.spots().filter_map(|spot @ Spot { row, column }| {
        let square = board.square(spot)?;
        let ice = (square.ice > 0).then_some(Picture::Ice(square.ice));
        let pictures = [ice, square.piece.map(Picture::Piece), square.cover.map(Picture::Cover)];
        let floor = svg("path.cell-floor").attr("d", "M0 0h100v100H0z");
        let cell = svg("g").attr("transform", format!("translate({column}00 {row}00)")).with(floor);
        Some(cell.with(pictures.into_iter().flatten().flat_map(Picture::shapes)))
    });
    let area = format!("-10 -10 {}20 {}20", bounds.columns, bounds.rows);
    svg("svg.picture.preview").attr("viewBox", area).attr("aria-hidden", "true").with(cells)
}
