//! Why a backup was refused, in the player's language.

use parlour_records::BackupError;

use crate::text::{self, Text};

pub(crate) fn backup_error(error: &BackupError) -> Text {
    match error {
        BackupError::TooLarge => text::backup_error_too_large(),
        BackupError::Empty => text::backup_error_empty(),
        BackupError::NotText => text::backup_error_not_text(),
        BackupError::CutShort => text::backup_error_cut_short(),
        BackupError::NotJson { line, column } => {
            text::BackupErrorNotJson { line: *line, column: *column }.text()
        }
        BackupError::NotBackup => text::backup_error_not_backup(),
        BackupError::Later { version } => text::backup_error_later(*version),
        BackupError::DamagedFile { field } => text::backup_error_damaged_file(field),
        BackupError::ForeignKey { key } => text::backup_error_foreign_key(key),
        BackupError::DamagedValue { key, field } => text::BackupErrorDamagedValue { key, field }.text(),
        BackupError::DamagedEntry { key, entry, field } => {
            text::BackupErrorDamagedEntry { key, entry: *entry, field }.text()
        }
        BackupError::IllegalGame { key, entry: None } => text::backup_error_illegal_game(key),
        BackupError::IllegalGame { key, entry: Some(entry) } => {
            text::BackupErrorIllegalEntry { key, entry: *entry }.text()
        }
    }
}
