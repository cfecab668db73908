//! A game under review: the board with each column's result, and the graph, words and buttons beside it.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::review::{Line, Review, ReviewMessage};
use parlour_app::text;

use super::table::Table;
use super::{board, graph};
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, button, icon_button, primary, scroller};

pub fn draw(review: &Review) -> Node {
    let line = &review.line;
    let side = scroller("div.side", text::c4_review()).with([
        el("div").with([graph::draw(line), slider(line)]),
        el("p.this-move").text(review.caption()),
        turning_point(review),
        choices(review),
    ]);
    let table = Table {
        game: line.round.game(),
        seats: &review.seats,
        level: None,
        elapsed_ms: None,
        banner: review.banner(),
        board: Some(board::draw(&review.board, &line.round, &review.marks(), review.board.is_moving())),
        side: Some(side),
        tools: steps(line),
    };
    table.draw().class("reviewing", true).key("review")
}

fn steps(line: &Line) -> Node {
    let (shown, all) = (line.moves_shown(), line.moves().len());
    let steps = [
        (Icon::First, text::c4_first_position(), 0),
        (Icon::Back, text::c4_previous_move(), shown.saturating_sub(1)),
        (Icon::Forward, text::c4_next_move(), all.min(shown + 1)),
        (Icon::Last, text::c4_last_position(), all),
    ];
    el("div.tools").with(steps.map(|(icon, label, target)| {
        icon_button(icon, label).enabled(target != shown).on_press(ReviewMessage::GoTo(target))
    }))
}

fn slider(line: &Line) -> Node {
    let (shown, all) = (line.moves_shown(), line.moves().len());
    el("input")
        .attr("type", "range")
        .label(text::c4_move_slider())
        .attr("max", all.to_string())
        .attr("aria-valuetext", text::c4_move_of(shown, all).to_string())
        .value(&shown.to_string())
        .on_input(|value| ReviewMessage::GoTo(value.parse().unwrap_or(0)))
}

fn turning_point(review: &Review) -> Node {
    let go = |can| button(text::c4_go_to_move()).enabled(can).on_press(ReviewMessage::GoToTurningPoint);
    el("div.callout.turning")
        .with(el("p").attr("aria-live", "polite").text(review.conclusion()))
        .with(review.can_go_to_turning_point().map(go))
}

fn choices(review: &Review) -> Node {
    actions(primary(text::c4_try_again()).enabled(review.can_try_again()).on_press(ReviewMessage::TryAgain))
        .with(
            review.has_strayed().then(|| button(text::c4_back_to_game()).on_press(ReviewMessage::BackToGame)),
        )
        .with(
            (review.session.is_some() || review.friend_match_id.is_some())
                .then(|| button(text::c4_close_review()).on_press(ReviewMessage::Close)),
        )
        .with(button(text::new_game()).on_press(Message::NewGame))
}
