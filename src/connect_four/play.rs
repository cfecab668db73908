//! A game that is being played.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::play::{Play, PlayMessage};
use parlour_app::session::AnySession;
use parlour_app::text;

use super::board;
use super::table::Table;
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::widgets::{tag, tool};
use crate::view::Shared;

pub fn draw(play: &Play, shared: Shared) -> Node {
    let session = &play.session;
    let table = Table {
        game: session.game(),
        seats: &play.seats(),
        elapsed_ms: session.elapsed_ms(),
        banner: play.banner(),
        board: play
            .shows_board
            .then(|| board::draw(&play.board, session.round(), &play.marks(), play.is_busy())),
        side: el("div.side").with([remarks(play, shared), tools(play)]),
    };
    table.draw().key(session.id().to_owned())
}

fn remarks(play: &Play, shared: Shared) -> Node {
    let tags = [play.label(), play.session.standing_label(shared.cx), play.earlier_result()];
    el("div.remarks")
        .with(el("p.status").text(play.turn.remark.clone()))
        .with(tags.into_iter().flatten().map(tag))
}

fn tools(play: &Play) -> Node {
    let hint = |can| tool(Icon::Hint, text::hint()).enabled(can).on_press(PlayMessage::Hint);
    let undo = |can| tool(Icon::Undo, text::undo()).enabled(can).on_press(PlayMessage::Undo);
    el("div.tools")
        .with(play.can_hint().map(hint))
        .with(play.can_undo().map(undo))
        .with(tool(Icon::New, text::new_game()).on_press(Message::NewGame))
}
