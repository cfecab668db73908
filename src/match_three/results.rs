//! A timed or relaxed game's result, and the top 10 by itself.

use parlour_app::match_three::{GameResult, Message, Piece, Session, list_subtitle};
use parlour_app::{Text, text};
use parlour_core::match_three::{Colour, Mode, Pattern};

use super::pictures::Picture;
use crate::platform::node::{Node, el};
use crate::shell::cards::day_card;
use crate::shell::widgets::{button, figure, primary, stat, tag};
use crate::shell::{parts, top_ten};
use crate::view::Shared;

pub fn scores(mode: Mode, shared: Shared) -> Vec<Node> {
    let (other, label) = match mode {
        Mode::Relaxed => (Mode::Timed, text::match_three_show_timed_scores()),
        Mode::Timed => (Mode::Relaxed, text::match_three_show_relaxed_scores()),
    };
    let card = el("div.card.stack")
        .with(top_ten::table(list_subtitle(mode), shared))
        .with(top_ten::name_question(shared));
    let footer = parts::footer([
        primary(text::back()).focused().on_press(Message::ShowScores(None)),
        button(label).key("other mode").on_press(Message::ShowScores(Some(other))),
    ]);
    vec![parts::screen(text::top_ten()).with([el("h1.unseen").text(text::match_three_title()), card]), footer]
}

pub fn result(session: &Session, shared: Shared) -> Vec<Node> {
    let (GameResult { headline, placing, is_triumph }, game) = (GameResult::of(session), session.game());
    let trophy =
        Picture::Piece(Piece::Tile(Colour::Purple, if is_triumph { Pattern::Star } else { Pattern::Flat }));
    let figures = el("div.figures").with([
        figure(text::match_three_score_label(), stat("score", Text::of(game.score()))),
        figure(text::match_three_level_label(), stat("level", Text::of(game.level()))),
    ]);
    let summary = parts::result(trophy.draw(), is_triumph, el("h1").text(headline))
        .with(figures)
        .with(session.standing_label(shared.cx).map(tag))
        .with(placing.map(|placing| el("p.quiet").text(placing)))
        .with(top_ten::name_question(shared))
        .with(session.day_card().map(|card| day_card(card, shared)));
    let table = top_ten::table(list_subtitle(session.round().setup().mode()), shared);
    let screen = parts::screen(text::match_three_result()).class("wide", true);
    let footer = parts::footer([
        primary(text::match_three_play_again()).on_press(Message::PlayAgain),
        button(text::match_three_menu()).on_press(Message::NewGame),
    ]);
    vec![screen.with(el("div.card.split").with(summary).with(table)), footer]
}
