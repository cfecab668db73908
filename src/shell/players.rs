//! "Who's playing": the list of players, the form for one of them, and the question before one is removed.

use parlour_app::household::{Member, PICTURES};
use parlour_app::shell::{
    BackupReport, PlayerForm, PlayerRemoval, PlayersDialog, PlayersMessage, ShellMessage,
};
use parlour_app::{Text, text};

use super::dialog::{foot, question, report, sheet};
use super::icon::Icon;
use super::parts::PickerOption;
use super::widgets::{actions, alert, button, field, icon_button, primary, text_input};
use crate::platform::node::{Node, el, picture};
use crate::view::Shared;

const FORM_ID: &str = "player-form";

pub fn portrait(name: &str) -> Node {
    picture("img.portrait", &format!("players/{name}.svg"))
}

/// A player's picture and name, with a line about them.
pub fn introduction(member: &Member, about: Text) -> PickerOption {
    PickerOption { picture: portrait(member.picture), name: member.shown_name(), about, tag: None }
}

/// Opens the dialog. Someone who plays alone and has given no name sees only an outline.
pub fn opener(selector: &'static str, shared: Shared) -> Node {
    let playing = shared.cx.playing();
    let button = el(selector).attr("type", "button").on_press(ShellMessage::ShowPlayers);
    if !playing.is_named && !shared.cx.has_several_players() {
        let title = el("span").text(text::players_title());
        return button
            .class("alone", true)
            .attr("title", text::players_title().to_string())
            .with([Icon::Person.draw(), title]);
    }
    let name = el("span").text(playing.shown_name());
    button.label(text::players_button(playing.shown_name())).with([portrait(playing.picture), name])
}

/// The dialog, and any question on top of it.
pub fn draw(dialog: &PlayersDialog, shared: Shared) -> Vec<Node> {
    let Some(form) = &dialog.form else { return vec![list(dialog, shared)] };
    let removal = dialog.removal.as_ref().map(|removal| removal_question(removal, dialog.report.as_ref()));
    player_form(form, shared).into_iter().chain(removal).collect()
}

fn message(message: PlayersMessage) -> ShellMessage {
    ShellMessage::Players(message)
}

fn list(dialog: &PlayersDialog, shared: Shared) -> Node {
    let playing = shared.cx.playing().player;
    let row = |member: Member| {
        let about = match (member.is_named, member.player == playing) {
            (_, true) => text::player_is_playing(),
            (true, false) => Text::default(),
            (false, false) => text::player_unnamed(),
        };
        let choose =
            introduction(&member, about).button().on_press(message(PlayersMessage::SwitchTo(member.player)));
        let choose =
            if member.player == playing { choose.attr("aria-current", "true").focused() } else { choose };
        let edit = icon_button(Icon::Edit, text::player_edit(member.shown_name()));
        let edit = edit.on_press(message(PlayersMessage::Edit(member.player)));
        el("li").key(member.player.number().to_string()).with([choose, edit])
    };
    let scope = (!shared.cx.device().shares_storage).then(|| el("p.callout").text(text::storage_per_page()));
    let contents = [
        el("p.quiet").text(text::players_explanation()),
        el("ul.picker.rows.household").with(shared.cx.members().into_iter().map(row)),
    ];
    let add = primary(text::player_add()).on_press(message(PlayersMessage::Add));
    sheet(text::players_title(), contents.into_iter().chain(scope), ShellMessage::CloseDialog)
        .class("slim", true)
        .with(foot(report(dialog.report.as_ref())).with(add))
}

fn player_form(form: &PlayerForm, shared: Shared) -> Node {
    let name = text_input(&form.name)
        .attr("id", PlayerForm::NAME_ID)
        .attr("dir", "auto")
        .state("aria-invalid", form.fault.is_some())
        .on_input(|typed| message(PlayersMessage::Typed(typed)));
    let option = |(number, picture): (usize, &'static str)| {
        let input =
            el("input").attr("type", "radio").attr("name", "picture").checked(picture == form.picture);
        let input = input.label(text::player_picture_name(number));
        el("label").with([
            input.on_toggle(move |_| message(PlayersMessage::ChoosePicture(picture))),
            portrait(picture),
        ])
    };
    let pictures = el("fieldset.choice.portraits")
        .with(el("legend").text(text::player_picture()))
        .with(el("div").with(PICTURES.into_iter().enumerate().map(option)));
    let fields = el("form.stack")
        .attr("id", FORM_ID)
        .on_submit(message(PlayersMessage::Submit))
        .with([field(text::player_name(), name), pictures]);
    let (title, verb) = match form.player {
        Some(_) => (text::player_edit_title(), text::save_name()),
        None => (text::player_add(), text::player_add_confirm()),
    };
    let remove = (form.player.is_some() && shared.cx.has_several_players())
        .then(|| button(text::player_remove()).on_press(message(PlayersMessage::AskToRemove)));
    let buttons = actions(remove).with(primary(verb).attr("type", "submit").attr("form", FORM_ID));
    sheet(title, fields, message(PlayersMessage::CloseForm))
        .class("slim", true)
        .with(foot(form.fault.clone().map(alert)).with(buttons))
}

/// The focus starts on the backup.
fn removal_question(removal: &PlayerRemoval, backup: Option<&BackupReport>) -> Node {
    let answer = |agrees| message(PlayersMessage::AnswerToRemove(agrees));
    let answers = actions([
        primary(text::export_backup()).on_press(message(PlayersMessage::ExportBeforeRemoval)),
        button(text::player_remove_confirm()).on_press(answer(true)),
        button(text::cancel()).on_press(answer(false)),
    ]);
    question(text::player_remove_question(removal.member.shown_name()), removal.what_goes(), answers)
        .with(report(backup))
        .on_close(answer(false))
}
