//! The settings dialog: the player's choices, backups, and making room.

pub use parlour_records::LARGEST_BACKUP;
use parlour_records::{Identity, Motion, Settings, Theme};

use super::backups::{self, ArrivalRow, ImportQuestion, ImportStep};
use super::{Dialog, FollowUp};
use crate::notices::NoticeKind;
use crate::{Context, Text, text};

#[derive(Clone, Debug)]
pub enum SettingsMessage {
    Change(Setting),
    Export,
    ExportFailed,
    Import(Result<String, FileFault>),
    /// Says who the player in the backup is, or calls the import off.
    AnswerImport(Option<Identity>),
    AskToClearScores,
    AnswerToClearScores(bool),
    RemoveSetAside,
    /// Drops the moves of the oldest finished games.
    MakeRoom,
}

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Sound(bool),
    Music(bool),
    Vibration(bool),
    TurnDialogs(bool),
    Coach(bool),
    LetterKeys(bool),
    Theme(Theme),
    Motion(Motion),
}

impl Setting {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Sound(is_on) => settings.sound = is_on,
            Self::Music(is_on) => settings.music = is_on,
            Self::Vibration(is_on) => settings.vibration = is_on,
            Self::TurnDialogs(is_on) => settings.turn_dialogs = is_on,
            Self::Coach(is_on) => settings.coach = is_on,
            Self::LetterKeys(is_on) => settings.letter_keys = is_on,
            Self::Theme(theme) => settings.theme = theme,
            Self::Motion(motion) => settings.motion = motion,
        }
    }
}

/// Why the browser has no text for a chosen file.
#[derive(Clone, Copy, Debug)]
pub enum FileFault {
    TooLarge,
    NotText,
    Unreadable,
}

/// How the last export, import or clearing went.
#[derive(Clone, Debug, PartialEq)]
pub enum BackupReport {
    Done(Text),
    Failed(Text),
}

#[derive(Default)]
pub struct SettingsDialog {
    pub is_nearly_full: bool,
    /// How many unreadable values have been set aside.
    pub set_aside_count: usize,
    pub report: Option<BackupReport>,
    /// What the import that is reported on brought, and for whom.
    pub arrivals: Vec<ArrivalRow>,
    pub import_question: Option<Box<ImportQuestion>>,
    pub is_asking_to_clear: bool,
}

impl SettingsDialog {
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.set_aside_count = cx.store.set_aside_count();
    }

    /// Measures storage once, as the dialog opens. Measuring takes a write, so doing it on each refresh would
    /// make tabs wake each other for ever.
    pub(super) fn new(cx: &Context) -> Self {
        Self { is_nearly_full: cx.store.is_nearly_full(), ..Self::default() }
    }

    pub(super) fn screen_name(&self) -> String {
        let stranger = self.import_question.as_ref().map(|question| question.stranger.player.number());
        format!("settings {} {}", self.is_asking_to_clear, stranger.unwrap_or(0))
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: SettingsMessage) -> FollowUp {
        if !matches!(message, SettingsMessage::Change(_)) {
            self.arrivals.clear();
        }
        match message {
            SettingsMessage::Change(setting) => cx.change_settings(|settings| setting.apply(settings)),
            SettingsMessage::Export => self.report = Some(backups::download(cx)),
            SettingsMessage::ExportFailed => self.report = Some(BackupReport::Failed(text::export_refused())),
            SettingsMessage::Import(file) => {
                let step = ImportStep::begin(cx, file);
                return self.show_import(cx, step);
            }
            SettingsMessage::AnswerImport(answer) => match (self.import_question.take(), answer) {
                (Some(question), Some(identity)) => {
                    let step = ImportStep::answer(cx, *question, identity);
                    return self.show_import(cx, step);
                }
                (Some(_), None) => self.report = Some(BackupReport::Done(text::import_called_off())),
                (None, _) => {}
            },
            SettingsMessage::AskToClearScores => self.is_asking_to_clear = true,
            SettingsMessage::AnswerToClearScores(agrees) => {
                if std::mem::take(&mut self.is_asking_to_clear) && agrees {
                    cx.store.clear_scores();
                    self.report = Some(BackupReport::Done(text::scores_cleared()));
                }
            }
            SettingsMessage::MakeRoom if self.is_nearly_full => {
                let game_count = cx.store.make_room();
                self.is_nearly_full = cx.store.is_nearly_full();
                cx.notices.hide(NoticeKind::NearlyFull);
                self.report = Some(BackupReport::Done(text::room_made(game_count)));
            }
            SettingsMessage::MakeRoom => {}
            SettingsMessage::RemoveSetAside => {
                cx.store.remove_set_aside();
                cx.notices.hide(NoticeKind::SetAside);
                self.report = Some(BackupReport::Done(text::set_aside_removed()));
            }
        }
        FollowUp::Nothing
    }

    /// A file may finish being read after the dialog has closed. It is imported all the same, with a notice, unless
    /// there is a question to ask, for which the dialog opens again.
    pub(super) fn update_closed(
        cx: &mut Context,
        message: SettingsMessage,
        open: &mut Option<Dialog>,
    ) -> FollowUp {
        let mut dialog = Self::default();
        let outcome = dialog.update(cx, message);
        if dialog.import_question.is_some() {
            *open = Some(Dialog::Settings(dialog));
            return FollowUp::DialogOpened;
        }
        if let Some(BackupReport::Done(report) | BackupReport::Failed(report)) = dialog.report {
            cx.notices.show(NoticeKind::Import, report);
        }
        outcome
    }

    fn show_import(&mut self, cx: &mut Context, step: ImportStep) -> FollowUp {
        match step {
            ImportStep::Asks(question) => (self.import_question, self.report) = (Some(question), None),
            ImportStep::Ended { report, arrivals, has_changed } => {
                (self.import_question, self.report, self.arrivals) = (None, Some(report), arrivals);
                if has_changed {
                    cx.notices.hide(NoticeKind::Install);
                    return FollowUp::Imported;
                }
            }
        }
        FollowUp::Nothing
    }
}
