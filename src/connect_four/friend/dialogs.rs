//! The questions of a friend's game. The focus starts on the answer that changes nothing.

use parlour_app::connect_four::friend::{FriendMessage, FriendScreen, Joining, MatchQuestion};
use parlour_app::{Text, text};
use parlour_core::connect_four::Colour;

use crate::board::thumbnails;
use crate::platform::node::{Node, el};
use crate::shell::dialog::{confirm, question};
use crate::shell::widgets::{actions, button, scroller};

pub fn dialog(screen: &FriendScreen) -> Option<Node> {
    let ask = |title, warning, verb| Some(confirm(title, warning, verb, FriendMessage::Confirm));
    match screen {
        FriendScreen::Menu(menu) if menu.to_remove.is_some() => {
            ask(text::friend_remove_question(), text::friend_remove_warning(), text::friend_remove())
        }
        FriendScreen::Menu(_) => None,
        FriendScreen::Joining(joining) if joining.is_asking_for_seat => Some(which_seat(joining)),
        FriendScreen::Joining(joining) => joining.question.as_ref().map(proposal),
        FriendScreen::Play(play) if play.is_asking_to_resign && play.question.is_none() => {
            ask(text::friend_resign_question(), text::friend_resign_warning(), text::friend_resign())
        }
        FriendScreen::Play(play) => play.question.as_ref().map(proposal),
    }
}

fn which_seat(joining: &Joining) -> Node {
    let seat = |label, side| button(label).on_press(FriendMessage::ChooseSeat(side));
    let answers = actions([
        seat(text::friend_seat_red(), Colour::Red),
        seat(text::friend_seat_black(), Colour::Black),
        button(text::cancel())
            .class("plain", true)
            .on_press(FriendMessage::Confirm(false))
            .flag("autofocus", true),
    ]);
    let explanation = text::friend_same_name(Text::name(&joining.link.state.red));
    question(text::friend_which_seat(), explanation, answers.class("column", true))
        .on_close(FriendMessage::Confirm(false))
}

/// What would be stored in the player's name, beside the board that it leads to.
fn proposal(MatchQuestion { proposed, title, explanation, acts, yes }: &MatchQuestion) -> Node {
    let outcome = text::friend_if_so(proposed.status());
    let acts = el("ul").with(acts.iter().map(|act| el("li").text(act.clone())));
    let evidence = scroller("div.proposal", title.clone()).with([
        thumbnails::connect_four(proposed.game().round.game()),
        acts,
        el("p.quiet").text(outcome),
    ]);
    let answers = actions([
        button(text::friend_leave_as_it_is()).on_press(FriendMessage::Confirm(false)).flag("autofocus", true),
        button(yes.clone()).on_press(FriendMessage::Confirm(true)),
    ]);
    question(
        title.clone(),
        explanation.clone(),
        el("div.stack").with([evidence, answers.class("column", true)]),
    )
    .on_close(FriendMessage::Confirm(false))
}
