//! A game that is being played.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::play::{Play, PlayMessage};
use parlour_app::session::AnySession;
use parlour_app::text;

use super::board;
use super::game_screen::GameScreen;
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::widgets::{scroller, tag, tool};
use crate::view::Shared;

pub fn draw(play: &Play, shared: Shared) -> Node {
    let session = &play.table.session;
    let game_screen = GameScreen {
        game: play.table.shown().game(),
        seats: &play.table.seats(),
        level: play.table.level(),
        elapsed_ms: Some(session.elapsed_ms()),
        banner: play.table.banner(),
        board: play
            .shows_board
            .then(|| board::draw(&play.table.board, play.table.shown(), &play.table.marks(), play.is_busy())),
        side: remarks(play, shared),
        tools: tools(play),
    };
    game_screen.draw_in(play.table.mood()).key(session.id().to_owned())
}

/// A game that can have no remark leaves the room to its board.
fn remarks(play: &Play, shared: Shared) -> Option<Node> {
    let labels = [play.label(), play.table.session.standing_label(shared.cx), play.earlier_result()];
    let tags: Vec<Node> = labels.into_iter().flatten().map(tag).collect();
    (play.table.can_hint().is_some() || !tags.is_empty()).then(|| {
        scroller("div.side", text::c4_remarks())
            .with([el("p.status").text(play.table.remark.clone()), el("div.tags").with(tags)])
    })
}

fn tools(play: &Play) -> Node {
    let hint = |can| tool(Icon::Hint, play.table.hint_label()).enabled(can).on_press(PlayMessage::Hint);
    let undo = |can| tool(Icon::Undo, text::undo()).enabled(can).on_press(PlayMessage::Undo);
    el("div.tools")
        .with(play.table.can_undo().map(undo))
        .with(play.table.can_hint().map(hint))
        .with(tool(Icon::New, text::new_game()).on_press(Message::NewGame))
}
