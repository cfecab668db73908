//! The screens without a board: title, top 10 and result.

use parlour_app::match_three::{GameResult, Message, Piece, Session, Title, list_subtitle};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::match_three::{Colour, Mode, Pattern, Rules};
use parlour_records::GameId;

use super::tiles;
use crate::platform::node::{Node, el};
use crate::shell::cards::{day_card, unfinished_game};
use crate::shell::top_ten;
use crate::shell::widgets::{actions, button, primary, scroller, tag};
use crate::view::Shared;

pub fn frame(figures: Node, card: Node) -> Node {
    scroller("div.screen.match-three", text::match_three_title()).key("menu").with([figures, card])
}

pub fn title(title: &Title, shared: Shared) -> Node {
    let setup = title.setup();
    let card = el("div.card.title").with([
        tile_values(setup.rules()),
        el("h1").text(text::match_three_title()),
        el("p.lead").text(title.lead(shared.cx)),
    ]);
    let play = primary(text::match_three_play()).class("large", true).focused();
    let play = play.on_press(Message::Start(setup.mode()));
    let last_result = title
        .has_last_result
        .then(|| button(text::match_three_last_result()).on_press(Message::ShowLastResult));
    match title.given_game() {
        Some(session) => card
            .key("given")
            .with(session.day_card().map(|card| day_card(card, shared)))
            .with([play, actions(last_result).with(button(text::new_game()).on_press(Message::NewGame))]),
        None => {
            let others = actions([
                button(text::match_three_play_relaxed()).on_press(Message::Start(Mode::Relaxed)),
                button(text::match_three_play_today()).on_press(ShellMessage::OpenToday(GameId::MatchThree)),
                button(text::top_ten()).on_press(Message::ShowScores(Some(Mode::Timed))),
            ]);
            card.with([play, others.with(last_result)])
                .with(title.unfinished.as_ref().map(|game| unfinished_game(game)))
        }
    }
}

fn tile_values(rules: &Rules) -> Node {
    let item = |(colour, pattern): (Colour, Pattern)| {
        el("li").with([
            tiles::picture(Piece::Tile(colour, pattern)),
            el("span.unseen").text(text::match_three_pattern(pattern.to_string())).space(),
            el("span").text(Text::of(rules.value(pattern))),
        ])
    };
    el("ul.gems")
        .label(text::match_three_tile_values())
        .with(Colour::ALL.into_iter().zip(Pattern::ALL).map(item))
}

pub fn scores(mode: Mode, shared: Shared) -> Node {
    let (other, label) = match mode {
        Mode::Relaxed => (Mode::Timed, text::match_three_show_timed_scores()),
        _ => (Mode::Relaxed, text::match_three_show_relaxed_scores()),
    };
    let choices = actions([
        primary(text::back()).focused().on_press(Message::ShowScores(None)),
        button(label).key("other mode").on_press(Message::ShowScores(Some(other))),
    ]);
    let summary = el("div.summary")
        .with(el("h1").text(text::match_three_title()))
        .with(top_ten::name_question(shared))
        .with(choices);
    el("div.card.results").key("scores").with(summary).with(top_ten::table(list_subtitle(mode), shared))
}

pub fn result(session: &Session, shared: Shared) -> Node {
    let GameResult { headline, summary, placing } = GameResult::of(session);
    // The heading takes the focus, so that keys which were meant for the board press nothing and type no name.
    let heading = el("h1").attr("tabindex", "-1").focused().text(headline);
    let choices = actions([
        primary(text::match_three_play_again()).on_press(Message::PlayAgain),
        button(text::new_game()).on_press(Message::NewGame),
    ]);
    let summary = el("div.summary")
        .with([heading, el("p.lead").text(summary)])
        .with(session.standing_label(shared.cx).map(tag))
        .with(placing.map(|placing| el("p.quiet").text(placing)))
        .with(top_ten::name_question(shared))
        .with(session.day_card().map(|card| day_card(card, shared)))
        .with(choices);
    let table = top_ten::table(list_subtitle(session.round().setup().mode()), shared);
    el("div.card.results").key("result").with(summary).with(table)
}
