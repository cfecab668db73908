//! The settings dialog, and how settings reach the style sheets.

use parlour_app::shell::{Setting, SettingsDialog, SettingsMessage, ShellMessage};
use parlour_app::{Keeping, Text, text};
use parlour_records::{Motion, Settings, Theme};

use super::cards::your_games;
use super::dialog::{confirm, foot, report, sheet};
use super::widgets::{actions, button, choice, primary, tick_box};
use super::{backups, players};
use crate::platform::device::can_vibrate;
use crate::platform::element::root;
use crate::platform::node::{Node, el};
use crate::view::Shared;

pub fn apply_settings(settings: &Settings) {
    root()
        .attr("data-theme", ["system", "light", "dark"][settings.theme as usize])
        .attr("data-motion", ["system", "reduced", "full"][settings.motion as usize]);
}

/// The dialog, and any question on top of it.
pub fn draw(dialog: &SettingsDialog, shared: Shared) -> Vec<Node> {
    let scope = (!shared.cx.device().shares_storage).then(|| el("p.callout").text(text::storage_per_page()));
    // The offer to make room comes first, since the notice about full storage leads here.
    let contents = (dialog.is_nearly_full.then(room).into_iter())
        .chain(scope)
        .chain(who_is_playing(shared))
        .chain(super::language::choice(shared))
        .chain(choices(shared.cx.settings()))
        .chain(data(dialog, shared))
        .chain(el("p.quiet").text(text::settings_version(env!("CARGO_PKG_VERSION"))));
    let question = dialog.is_asking_to_clear.then(|| {
        let answer = |agrees| ShellMessage::Settings(SettingsMessage::AnswerToClearScores(agrees));
        confirm(
            text::clear_scores_question(),
            text::clear_scores_warning(),
            text::clear_scores_confirm(),
            answer,
        )
    });
    let outcome = foot(report(dialog.report.as_ref())).with(backups::arrivals(&dialog.arrivals));
    let settings = sheet(text::settings(), contents, ShellMessage::CloseDialog).with(outcome);
    let stranger = dialog.import_question.as_deref().map(backups::import_question);
    settings.into_iter().chain(question).chain(stranger).collect()
}

fn who_is_playing(shared: Shared) -> Node {
    let has_name = shared.cx.playing().is_named || shared.cx.has_several_players();
    el("div.who")
        .with(has_name.then(|| el("b").text(text::players_title())))
        .with(players::opener("button.button", shared))
}

fn change(setting: Setting) -> ShellMessage {
    ShellMessage::Settings(SettingsMessage::Change(setting))
}

fn choices(settings: &Settings) -> [Node; 3] {
    let switch = |label, is_on, setting: fn(bool) -> Setting| {
        tick_box(label, is_on, move |is_on| change(setting(is_on)))
    };
    let themes = [
        (Theme::System, text::theme_system()),
        (Theme::Light, text::theme_light()),
        (Theme::Dark, text::theme_dark()),
    ];
    let motions = [
        (Motion::System, text::motion_system()),
        (Motion::Reduced, text::motion_reduced()),
        (Motion::Full, text::motion_full()),
    ];
    [
        el("div.ticks")
            .with([
                switch(text::setting_sound(), settings.sound, Setting::Sound),
                switch(text::setting_music(), settings.music, Setting::Music),
                switch(text::setting_turn_dialogs(), settings.turn_dialogs, Setting::TurnDialogs),
                switch(text::coach_setting(), settings.coach, Setting::Coach),
                switch(text::setting_letter_keys(), settings.letter_keys, Setting::LetterKeys),
            ])
            .with(
                can_vibrate()
                    .then(|| switch(text::setting_vibration(), settings.vibration, Setting::Vibration)),
            ),
        choice(text::setting_theme(), themes, settings.theme, |theme| change(Setting::Theme(theme))),
        choice(text::setting_motion(), motions, settings.motion, |motion| change(Setting::Motion(motion))),
    ]
}

fn press(label: Text, message: SettingsMessage) -> Node {
    button(label).on_press(ShellMessage::Settings(message))
}

fn room() -> Node {
    let words = el("p")
        .with(el("b").text(text::storage_nearly_full()))
        .space()
        .with(el("span").text(text::room_explanation()));
    let steps = [
        primary(text::export_backup()).on_press(ShellMessage::Settings(SettingsMessage::Export)),
        press(text::make_room(), SettingsMessage::MakeRoom),
    ];
    el("div.aside-card.stacked").with([words, actions(steps)])
}

fn data(dialog: &SettingsDialog, shared: Shared) -> Node {
    let install = (shared.cx.device().keeping == Keeping::ForAWeek).then(|| {
        let show_how = button(text::install_show_how()).on_press(ShellMessage::ShowInstalling);
        el("div.aside-card").with([el("p").text(text::install_offer()), show_how])
    });
    let file = el("input")
        .attr("type", "file")
        .attr("accept", ".json,.txt,application/json,text/plain")
        .on_file(|file| ShellMessage::Settings(SettingsMessage::Import(file)).into());
    let set_aside = (dialog.set_aside_count > 0).then(|| {
        let explanation = el("p").text(text::set_aside_count(dialog.set_aside_count));
        el("div.aside-card")
            .with([explanation, press(text::remove_set_aside(), SettingsMessage::RemoveSetAside)])
    });
    el("div.stack")
        .with(el("h3").text(text::your_data()))
        .with(actions([your_games(), button(text::move_title()).on_press(ShellMessage::MoveToOtherDevice)]))
        .with(el("p.quiet").text(text::backup_explanation()))
        .with(actions([
            press(text::export_backup(), SettingsMessage::Export),
            el("label.button.file").text(text::import_backup()).with(file),
            press(text::clear_scores(), SettingsMessage::AskToClearScores),
        ]))
        .with(install)
        .with(set_aside)
}
