//! The form that invites a friend, and the one that accepts a friend's link.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::friend::{
    FriendMenu, FriendMessage, Invitation, Joining, NAME_BOX_ID, OpenMatches, RELAY_BOX_ID,
};
use parlour_app::{Context, Text, text};

use super::{i_am_button, list};
use crate::platform::node::{Node, el};
use crate::shell::parts;
use crate::shell::widgets::{actions, alert, button, field, primary, text_input, tick_box};

pub fn menu(menu: &FriendMenu, matches: &OpenMatches, cx: &Context) -> Node {
    let form = invitation(&menu.invitation);
    if menu.matches.is_empty() {
        return screen(text::friend_play(), form);
    }
    screen(text::friend_play(), el("div.split.friends").with([form, list::draw(&menu.matches, matches, cx)]))
        .class("wide", true)
}

fn invitation(invitation: &Invitation) -> Node {
    let mut contents = vec![tick_box(text::friend_live(), invitation.is_live, FriendMessage::ChooseLive)];
    if invitation.is_live {
        let relay = text_input(&invitation.relay)
            .attr("id", RELAY_BOX_ID)
            .attr("inputmode", "url")
            .attr("autocapitalize", "off")
            .on_input(FriendMessage::TypedRelay);
        contents.extend([field(text::friend_relay(), relay), explanation(text::friend_live_explanation())]);
    } else {
        contents.push(explanation(text::friend_by_link_explanation()));
    }
    form(&invitation.name, contents, &invitation.fault, text::friend_invite())
}

pub fn joining(joining: &Joining) -> Node {
    let state = &joining.link.state;
    let (title, about) = match &state.black {
        None if joining.link.channel.is_some() => {
            (text::friend_invited_by(joining.sender()), text::friend_join_as_black())
        }
        None => (text::friend_invited_by(joining.sender()), text::friend_join_by_link()),
        Some(black) => (
            text::FriendGameBetween { red: Text::name(&state.red), black: Text::name(black) }.text(),
            text::friend_join_which(),
        ),
    };
    let live = joining.link.channel.as_ref().map(|channel| text::friend_join_live(channel.host()));
    let contents = vec![explanation(text::sentences([about].into_iter().chain(live)))];
    let as_sender = i_am_button(joining.sender()).class("plain", true);
    screen(title, form(&joining.name, contents, &joining.fault, text::friend_join()))
        .with(actions(as_sender.on_press(FriendMessage::JoinAsSender)))
}

fn screen(heading: Text, contents: Node) -> Node {
    parts::screen(heading.clone()).with([parts::title(heading, None), contents])
}

fn form(name: &str, contents: Vec<Node>, fault: &Option<Text>, verb: Text) -> Node {
    let name = text_input(name)
        .attr("id", NAME_BOX_ID)
        .attr("dir", "auto")
        .attr("aria-describedby", "explanation")
        .focused()
        .select_on_focus()
        .on_input(FriendMessage::TypedName);
    el("form.card.stack")
        .on_submit(FriendMessage::Submit)
        .with(field(text::c4_name(), name))
        .with(contents)
        .with(fault.clone().map(alert))
        .with(actions([
            primary(verb).attr("type", "submit"),
            button(text::back()).on_press(Message::NewGame),
        ]))
}

fn explanation(words: Text) -> Node {
    el("p.quiet").attr("id", "explanation").text(words)
}
