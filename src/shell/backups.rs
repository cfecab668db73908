//! Moving to another device, and the two things that an import shows: who a stranger is, and what arrived.

use parlour_app::shell::{
    ArrivalRow, ImportQuestion, MoveDialog, MoveMessage, MoveTarget, SettingsMessage, ShellMessage,
};
use parlour_app::text;
use parlour_records::Identity;

use super::dialog::{foot, question, report, sheet};
use super::parts::{PickerOption, rows};
use super::players::{introduction, portrait};
use super::widgets::{button, primary, tag};
use crate::platform::node::{Node, el};
use crate::view::Shared;

pub fn moving(dialog: &MoveDialog, shared: Shared) -> Node {
    let (explanation, verb) = match dialog.target {
        MoveTarget::OtherDevice if !shared.cx.device().shares_storage => {
            (text::storage_per_page(), text::move_send())
        }
        MoveTarget::OtherDevice => (text::move_explanation(), text::move_send()),
        MoveTarget::InstalledApp => (text::install_explanation(), text::install_save()),
    };
    let steps = el("ol.steps-to-take").with(dialog.steps(shared.cx).map(|step| el("li").text(step)));
    let send = primary(verb).on_press(ShellMessage::Move(MoveMessage::Send));
    sheet(dialog.title(), [el("p.quiet").text(explanation), steps], ShellMessage::CloseDialog)
        .with(foot(report(dialog.report.as_ref())).with(send))
}

/// No answer is styled as the main button, and the focus starts on the one that mixes nobody's progress.
pub fn import_question(asked: &ImportQuestion) -> Node {
    let answer = |identity| ShellMessage::Settings(SettingsMessage::AnswerImport(identity));
    let same = asked.candidates.iter().map(|member| {
        el("button.button")
            .attr("type", "button")
            .with([portrait(member.picture), el("span").text(text::import_same_as(member.shown_name()))])
            .on_press(answer(Some(Identity::SameAs(member.player))))
    });
    let answers = el("div.stack.import-answers")
        .with(rows(introduction(&asked.stranger, asked.about.clone()).plain()))
        .with(same)
        .with(
            button(text::import_someone_else())
                .flag("autofocus", true)
                .on_press(answer(Some(Identity::SomeoneNew))),
        )
        .with(button(text::cancel()).class("plain", true).on_press(answer(None)));
    question(text::import_same_person(), text::import_stranger(), answers)
        .key(asked.stranger.player.number().to_string())
        .on_close(answer(None))
}

pub fn arrivals(arrivals: &[ArrivalRow]) -> Option<Node> {
    let row = |ArrivalRow { member, is_new, words }: &ArrivalRow| {
        let tag = is_new.then(|| tag(text::import_new_player()).class("gold", true));
        PickerOption { tag, ..introduction(member, words.clone()) }.plain()
    };
    (!arrivals.is_empty())
        .then(|| rows(arrivals.iter().map(row)).class("arrivals", true).label(text::import_arrivals()))
}
