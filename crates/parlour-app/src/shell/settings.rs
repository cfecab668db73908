//! The settings dialog: the player's choices, backups, and making room.

pub use parlour_records::LARGEST_BACKUP;
use parlour_records::{BackupError, Imported, Motion, Settings, Theme};

use super::FollowUp;
use crate::notices::NoticeKind;
use crate::{Context, Effect, Text, text};

#[derive(Clone, Debug)]
pub enum SettingsMessage {
    Change(Setting),
    Export,
    ExportFailed,
    Import(Result<String, FileFault>),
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
pub enum Report {
    Done(Text),
    Failed(Text),
}

#[derive(Default)]
pub struct SettingsDialog {
    pub is_nearly_full: bool,
    /// How many unreadable values have been set aside.
    pub set_aside_count: usize,
    pub report: Option<Report>,
    pub is_asking_to_clear: bool,
}

impl SettingsDialog {
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.set_aside_count = cx.store.set_aside_count();
    }

    /// Finding out how full storage is takes a write, so doing it on each refresh would wake other tabs for ever.
    pub(super) fn new(cx: &Context) -> Self {
        Self { is_nearly_full: cx.store.is_nearly_full(), ..Self::default() }
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: SettingsMessage) -> FollowUp {
        match message {
            SettingsMessage::Change(setting) => cx.change_settings(|settings| setting.apply(settings)),
            SettingsMessage::Export => self.export(cx),
            SettingsMessage::ExportFailed => self.report = Some(Report::Failed(text::export_refused())),
            SettingsMessage::Import(file) => return self.import(cx, file),
            SettingsMessage::AskToClearScores => self.is_asking_to_clear = true,
            SettingsMessage::AnswerToClearScores(agrees) => {
                if std::mem::take(&mut self.is_asking_to_clear) && agrees {
                    cx.store.clear_scores();
                    self.report = Some(Report::Done(text::scores_cleared()));
                }
            }
            SettingsMessage::MakeRoom if self.is_nearly_full => {
                let game_count = cx.store.make_room();
                self.is_nearly_full = cx.store.is_nearly_full();
                cx.notices.hide(NoticeKind::NearlyFull);
                self.report = Some(Report::Done(text::room_made(game_count)));
            }
            SettingsMessage::MakeRoom => {}
            SettingsMessage::RemoveSetAside => {
                cx.store.remove_set_aside();
                cx.notices.hide(NoticeKind::SetAside);
                self.report = Some(Report::Done(text::set_aside_removed()));
            }
        }
        FollowUp::Nothing
    }

    /// A file may finish being read after the dialog has closed. It is imported all the same, with a notice.
    pub(super) fn update_closed(cx: &mut Context, message: SettingsMessage) -> FollowUp {
        let mut dialog = Self::default();
        let outcome = dialog.update(cx, message);
        if let Some(Report::Done(report) | Report::Failed(report)) = dialog.report {
            cx.notices.show(NoticeKind::Import, report);
        }
        outcome
    }

    fn export(&mut self, cx: &mut Context) {
        let date = cx.today().map(|today| format!("-{today}")).unwrap_or_default();
        let name = format!("parlour-backup{date}.json");
        self.report = Some(Report::Done(text::exported(name.as_str())));
        let contents = cx.store.export();
        cx.effect(Effect::Download { name, contents });
    }

    fn import(&mut self, cx: &mut Context, file: Result<String, FileFault>) -> FollowUp {
        let imported = match file {
            Ok(text) => cx.store.import(&text).map_err(|fault| text::backup_error(&fault)),
            Err(FileFault::TooLarge) => Err(text::backup_error(&BackupError::TooLarge)),
            Err(FileFault::NotText) => Err(text::backup_error(&BackupError::NotText)),
            Err(FileFault::Unreadable) => Err(text::import_unreadable()),
        };
        let has_changed = imported.as_ref().is_ok_and(|imported| imported.changed);
        self.report = Some(imported.map_or_else(Report::Failed, |imported| describe(&imported)));
        if has_changed { FollowUp::Imported } else { FollowUp::Nothing }
    }
}

fn describe(imported: &Imported) -> Report {
    let &Imported { changed, is_kept, unusable_parts } = imported;
    let mut sentences = vec![if is_kept { text::imported() } else { text::import_not_kept() }];
    if unusable_parts > 0 {
        sentences.push(text::import_later_parts(unusable_parts));
    }
    if is_kept && !changed && sentences.len() == 1 {
        sentences.push(text::import_nothing_new());
    }
    let report = if is_kept { Report::Done } else { Report::Failed };
    report(text::sentences(sentences))
}
