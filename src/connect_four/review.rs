//! A game under review: the board with each column's result, and a card that asks, tells and lists.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::review::{Activity, Card, CardButton, Review, ReviewMessage, ReviewedLine};
use parlour_app::{Text, text};

use super::game_screen::GameScreen;
use super::{board, graph, move_list};
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, button, scroller};

pub fn draw(review: &Review) -> Node {
    let (line, Card { heading, words, conclusion, offers }) = (&review.variation.line, Card::of(review));
    let card = el("div.card.stack.teacher").with([
        el("h2").text(heading),
        el("p.words").with(el("span").text(words)),
        actions(offers.into_iter().map(offer)).key(review.screen_name()),
    ]);
    let game_screen = GameScreen {
        game: line.round.game(),
        seats: &review.seats,
        level: review.level(),
        elapsed_ms: None,
        banner: None,
        board: Some(board::draw(&review.board, &line.round, &review.marks(), review.is_busy())),
        side: Some(scroller("div.side", text::c4_review()).with(card.with(details(review, conclusion)))),
        tools: tools(review),
    };
    game_screen.draw().class("teaching reviewing", true).key("review")
}

fn offer(CardButton { label, message, is_main }: CardButton) -> Node {
    button(label).class("primary", is_main).on_press(message)
}

fn details(review: &Review, conclusion: Text) -> Vec<Node> {
    let mut details = Vec::new();
    if review.activity.is_secret() {
        return details;
    }
    match review.engine_line() {
        Some(shown) if shown.is_best_line => {
            details.push(move_list::best_line(&review.variation.line, shown.start))
        }
        _ if review.variation.game.moves().is_empty() => details.push(el("p.quiet").text(conclusion)),
        _ => {
            let shown = review.variation.game_moves_shown();
            details.push(
                el("div.timeline").with([
                    graph::draw(&review.variation.game, shown),
                    slider(&review.variation.game, shown),
                ]),
            );
            details.push(move_list::game(&review.variation.game, shown));
            if matches!(review.activity, Activity::Exploring | Activity::Refused(_)) {
                details.push(
                    el("p.quiet.conclusion")
                        .class("known", review.variation.game.is_known())
                        .text(conclusion),
                );
            }
        }
    }
    let has_threats = !review.variation.line.round.game().threats().is_empty();
    details.extend(has_threats.then(legend));
    details
}

fn slider(game: &ReviewedLine, shown: usize) -> Node {
    let all = game.moves().len();
    el("input")
        .attr("type", "range")
        .label(text::c4_move_slider())
        .attr("max", all.to_string())
        .attr("aria-valuetext", text::C4MoveOf { shown, moves: all }.text().to_string())
        .value(&shown.to_string())
        .on_input(|value| ReviewMessage::GoToGame(value.parse().unwrap_or(0)))
}

/// What the rings on the board mean. Screen readers hear it in the cells' names.
pub fn legend() -> Node {
    let item = |ring: &'static str, words: Text| el("span").with(el(ring)).text(words);
    el("p.legend.quiet").attr("aria-hidden", "true").with([
        item("i", text::c4_odd_threat()),
        item("i.even", text::c4_even_threat()),
        item("i.dead", text::c4_dead_threat()),
    ])
}

fn tools(review: &Review) -> Node {
    let (shown, all) = review.steps();
    let steps = [
        (Icon::First, text::c4_first_position(), 0),
        (Icon::Back, text::c4_previous_move(), shown.saturating_sub(1)),
        (Icon::Forward, text::c4_next_move(), all.min(shown + 1)),
        (Icon::Last, text::c4_last_position(), all),
    ];
    let step = |(icon, label, target): (Icon, Text, usize)| {
        el("button.button.tool")
            .attr("type", "button")
            .attr("title", label.to_string())
            .label(label)
            .with(icon.draw())
            .enabled(target != shown)
            .on_press(ReviewMessage::GoTo(target))
    };
    el("div.tools").with(steps.map(step)).with(match review.is_analysis_board() {
        false => button(text::c4_close_review()).on_press(ReviewMessage::Close),
        true => button(text::new_game()).on_press(Message::NewGame),
    })
}
