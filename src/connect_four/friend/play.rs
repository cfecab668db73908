//! The board of a friend's game, with the link to send beside it.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::board::Marks;
use parlour_app::connect_four::friend::{Delivery, FriendMessage, FriendPlay, LinkToSend, Note, Sending};
use parlour_app::shell::{Clipboard, ShellMessage};
use parlour_app::text;
use parlour_records::Resigned;

use super::i_am_button;
use crate::connect_four::board;
use crate::connect_four::game_screen::GameScreen;
use crate::platform::node::{Node, el};
use crate::platform::share_sheet;
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, alert, button, field, primary, scroller, text_input, tool};
use crate::view::Shared;

pub fn draw(play: &FriendPlay, delivery: Option<Delivery>, shared: Shared) -> Node {
    let stored = play.stored();
    let round = &play.game().round;
    let game_screen = GameScreen {
        game: round.game(),
        seats: &play.table.seats(),
        level: None,
        elapsed_ms: None,
        banner: Some(play.status()),
        board: Some(board::draw(&play.table.board, round, &Marks::default(), play.table.board.is_moving())),
        side: Some(scroller("div.side", text::c4_remarks()).with(notes(play, delivery, shared))),
        tools: tools(play),
    };
    let can_move = stored.is_own_turn() && play.shows_latest_game();
    let game_screen =
        game_screen.draw_with_score(play.score()).class("friend", true).class("waiting", !can_move);
    game_screen
        .class("resigned", play.game().resigned != Resigned::default())
        .key(stored.link.state.id.clone())
}

fn notes(play: &FriendPlay, delivery: Option<Delivery>, shared: Shared) -> Vec<Node> {
    let (stored, sending) = (play.stored(), Sending::of(play.stored(), delivery, shared.cx));
    let mut nodes = vec![el("p").attr("role", "status").text(play.remark().unwrap_or_default())];
    if let Some(Note::Refusal(cause)) = &play.note {
        nodes.push(alert(cause.clone()));
    }
    if let Some(status) = sending.status {
        nodes.push(el("p.delivery").attr("role", "status").class("trouble", sending.is_trouble).text(status));
    }
    let link = sending.link.as_ref().filter(|_| play.shows_latest_game());
    nodes.extend(link.map(|link| link_card(link, shared)));
    let mut choices = Vec::new();
    if !play.shows_latest_game() {
        choices.push(primary(text::friend_to_rematch()).on_press(FriendMessage::ShowLatestGame));
    } else if stored.is_watching {
        choices.push(i_am_button(stored.name(stored.link.from)).on_press(FriendMessage::TakeSeat));
    } else if stored.link.state.can_rematch() {
        let rematch = button(text::c4_rematch()).class("primary", sending.link.is_none());
        choices.push(rematch.on_press(FriendMessage::Rematch));
    }
    if play.game().outcome().is_some() {
        choices.push(button(text::c4_review()).on_press(FriendMessage::Review));
    }
    if !choices.is_empty() {
        nodes.push(actions(choices));
    }
    nodes
}

fn link_card(to_send: &LinkToSend, shared: Shared) -> Node {
    let LinkToSend { link, code, advice } = to_send;
    let copied = code.as_ref().unwrap_or(link);
    let outcome = shared.shell.clipboard.outcome(copied);
    let label = match (outcome, code) {
        (Some(true), _) => text::copied(),
        (_, Some(_)) => text::copy_code(),
        _ if share_sheet::is_available() => text::friend_send_link(),
        _ => text::copy_link(),
    };
    let send = primary(label).key("send");
    let send = match code.is_none() && share_sheet::is_available() {
        true => send.on_press(FriendMessage::Share(link.clone())),
        false => send.on_press(ShellMessage::Copy(copied.clone())),
    };
    let input = text_input(link).flag("readonly", true).attr("aria-describedby", "advice").select_on_focus();
    let input = if outcome == Some(false) { input.attr("id", Clipboard::FALLBACK_ID) } else { input };
    let advice = if outcome == Some(false) { text::copy_refused() } else { advice.clone() };
    el("div.card.link-to-send").with([
        el("div.beside").with([field(text::friend_link_to_send(), input), send]),
        el("p.quiet").attr("id", "advice").text(advice),
    ])
}

fn tools(play: &FriendPlay) -> Node {
    let stored = play.stored();
    let can_resign = !stored.is_watching && stored.link.state.can_resign();
    let resign = || tool(Icon::Stop, text::friend_resign()).on_press(FriendMessage::AskToResign);
    let earlier = || tool(Icon::Back, text::friend_previous_game()).on_press(FriendMessage::ShowEarlierGame);
    let tools = el("div.tools").with(play.has_earlier_game().then(earlier));
    tools.with(play.game().outcome().is_none().then(|| resign().enabled(can_resign))).with([
        tool(Icon::Boards, text::friend_all_games()).on_press(Message::ShowFriends),
        tool(Icon::New, text::new_game()).on_press(Message::NewGame),
    ])
}
