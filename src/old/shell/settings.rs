//! The settings dialog, and how settings reach the page.

use parlour_records::{Motion, Settings, Theme};

use super::Shell;
use super::app::Chore;
use super::dialog::Dialog;
use super::transfer::{Transfer, TransferMessage};
use super::unfinished::Unfinished;
use super::widgets::{choice, tick_box};
use crate::old::platform::dom::{El, el, root};
use crate::old::platform::events::Wires;
use crate::old::platform::storage;

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const MOTIONS: [Motion; 3] = [Motion::System, Motion::Reduced, Motion::Full];

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 4] = [
    ("Sound", |settings| &mut settings.sound),
    ("Music", |settings| &mut settings.music),
    ("Turn dialogs in two-player Connect Four", |settings| &mut settings.turn_dialogs),
    ("Letter and digit keys as shortcuts", |settings| &mut settings.letter_keys),
];

#[derive(Clone)]
pub(super) enum SettingsMessage {
    Switch(Switch, El),
    Theme(Theme),
    Motion(Motion),
    Transfer(TransferMessage),
}

/// Puts the settings where style sheets and the boards' key listeners see them.
pub(super) fn apply(settings: &Settings) {
    root()
        .attr("data-theme", ["system", "light", "dark"][settings.theme as usize])
        .attr("data-motion", ["system", "reduced", "full"][settings.motion as usize])
        .flag("data-no-letter-keys", !settings.letter_keys);
}

pub(super) struct SettingsDialog {
    form: Form,
    unfinished: Unfinished,
    transfer: Transfer,
    _dialog: Dialog,
}

impl SettingsDialog {
    pub fn open(shell: &mut Shell) -> Self {
        let post = shell.post.map(Chore::Settings);
        let mut wires = Wires::new(&shell.post);
        let (form, mut contents) = Form::new(&mut wires);
        form.draw(&shell.settings);
        if !storage::is_shared() {
            let scope = "This browser keeps separate storage for each file on disk, so settings and backup \
                         cover this page only.";
            contents.insert(0, el("p.callout").text(scope));
        }
        let mut unfinished = Unfinished::new(shell);
        unfinished.draw(shell);
        let transfer = Transfer::new(&post.map(SettingsMessage::Transfer));
        contents.extend([unfinished.element.clone(), transfer.element().clone()]);
        Self {
            form,
            unfinished,
            transfer,
            _dialog: Dialog::sheet("Settings", &contents, wires, Chore::CloseDialog),
        }
    }

    pub fn update(&mut self, shell: &mut Shell, message: SettingsMessage) {
        match message {
            SettingsMessage::Switch(switch, input) => {
                shell.change_settings(|settings| *switch(settings) = input.input().checked());
            }
            SettingsMessage::Theme(theme) => shell.change_settings(|settings| settings.theme = theme),
            SettingsMessage::Motion(motion) => shell.change_settings(|settings| settings.motion = motion),
            SettingsMessage::Transfer(message) => self.transfer.update(shell, message),
        }
        shell.post.send(Chore::StorageChanged);
    }

    pub fn draw(&mut self, shell: &mut Shell) {
        self.form.draw(&shell.settings);
        self.unfinished.draw(shell);
    }
}

struct Form {
    switches: [El; 4],
    themes: Vec<El>,
    motions: Vec<El>,
}

impl Form {
    fn new(wires: &mut Wires<Chore>) -> (Self, Vec<El>) {
        let mut on_change = |input: &El, message| wires.on(&input.0, "change", Chore::Settings(message));
        let ticks = el("div.ticks");
        let switches = SWITCHES.map(|(label, switch)| {
            let (label, input) = tick_box(label, false);
            on_change(&input, SettingsMessage::Switch(switch, input.clone()));
            ticks.add(&label);
            input
        });
        let (theme_group, themes) = choice("Theme", &["System", "Light", "Dark"], 0);
        let (motion_group, motions) = choice("Motion", &["As the system", "Reduced", "Full"], 0);
        themes.iter().zip(THEMES).for_each(|(input, theme)| on_change(input, SettingsMessage::Theme(theme)));
        motions
            .iter()
            .zip(MOTIONS)
            .for_each(|(input, motion)| on_change(input, SettingsMessage::Motion(motion)));
        (Self { switches, themes, motions }, vec![ticks, theme_group, motion_group])
    }

    fn draw(&self, settings: &Settings) {
        let mut settings = settings.clone();
        for (input, (_, switch)) in self.switches.iter().zip(SWITCHES) {
            input.input().set_checked(*switch(&mut settings));
        }
        self.themes[settings.theme as usize].input().set_checked(true);
        self.motions[settings.motion as usize].input().set_checked(true);
    }
}
