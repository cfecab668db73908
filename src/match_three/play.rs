//! The screen with the board: its banner, its pause and its buttons.

use parlour_app::match_three::{Banner, BannerLine, Message, Play, PlayMessage};
use parlour_app::{Pace, text};

use super::tiles;
use crate::platform::element::find;
use crate::platform::node::{Node, el};
use crate::platform::tween::Tween;
use crate::shell::dialog;
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, button, primary, tag, tool};
use crate::view::Shared;

pub fn draw(play: &Play, figures: Node, shared: Shared) -> Node {
    let board = el("div.board.gem-board")
        .with(tiles::draw(play))
        .with(play.banner().map(banner))
        .with(play.is_paused().then(cover));
    let tools = el("div.tools").class("concealed", play.is_paused()).with([
        tool(Icon::Hint, text::hint()).on_press(PlayMessage::Hint),
        tool(Icon::Pause, text::pause()).on_press(PlayMessage::Pause),
        tool(Icon::Stop, text::match_three_end()).on_press(PlayMessage::AskToEnd),
    ]);
    let side = el("div.side")
        .with(tools)
        .with(play.session().standing_label(shared.cx).map(tag))
        .with(play.refusal().map(|refusal| el("p.tag.refusal").text(refusal.clone())));
    let heading = el("h1.unseen").text(text::match_three_title());
    el("div.stage.match-three").key("play").with([heading, figures, board, side])
}

pub fn end_question(play: &Play) -> Option<Node> {
    let detail = play.end_question()?;
    Some(dialog::confirm(text::match_three_end_question(), detail, text::match_three_end(), PlayMessage::End))
}

pub fn unfold_banner(pace: Pace) {
    if let Some(banner) = find(".banner") {
        Tween::new(pace, pace.swap)
            .track("opacity", &["0", "1"])
            .track("scale", &["1 0.6", "1 1"])
            .play(&banner);
    }
}

fn banner(banner: &Banner) -> Node {
    let line = |BannerLine { sample, words }: BannerLine| {
        el("p").class("pattern", sample.is_some()).with(sample.map(tiles::picture)).text(words)
    };
    el("div.banner").with(el("h2").text(banner.title.clone())).with(banner.lines.iter().cloned().map(line))
}

fn cover() -> Node {
    let choices = actions([
        primary(text::match_three_resume())
            .attr("id", Play::RESUME_ID)
            .focused()
            .on_press(PlayMessage::Resume),
        button(text::match_three_end()).on_press(PlayMessage::AskToEnd),
        button(text::new_game()).on_press(Message::NewGame),
    ]);
    el("div.cover").with([el("h2").text(text::match_three_paused()), choices])
}
