use crate::record::Fault;

/// Why a file was not imported. Nothing was changed.
///
/// A `key` is a storage key, cut to 60 characters. An `entry` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// The file is larger than [`LARGEST_BACKUP`](crate::LARGEST_BACKUP).
    TooLarge,
    /// It holds nothing but spaces.
    Empty,
    /// Some of it is not text in UTF-8 or UTF-16.
    NotText,
    /// Its JSON ends too early.
    CutShort,
    /// It stops being JSON at this line and column.
    NotJson { line: u32, column: u32 },
    /// It is JSON, but does not say that it is a Parlour backup.
    NotBackup,
    /// The file as a whole is in a later release's format.
    Later { version: u32 },
    /// The file's own `version` or `data` is missing or wrong.
    DamagedFile { field: String },
    /// It holds a value under a key that no release of Parlour uses.
    ForeignKey { key: String },
    /// A field of a value is missing or wrong.
    DamagedValue { key: String, field: String },
    /// A field of one of a value's entries is missing or wrong.
    DamagedEntry { key: String, entry: u32, field: String },
    /// The moves of a game are not legal.
    IllegalGame { key: String, entry: Option<u32> },
}

impl BackupError {
    pub(crate) fn in_file(fault: Fault) -> Self {
        match fault {
            Fault::Later(version) => Self::Later { version: version.try_into().unwrap_or(u32::MAX) },
            _ => Self::DamagedFile { field: "version".to_owned() },
        }
    }

    pub(crate) fn in_value(key: &str, fault: Fault) -> Self {
        let key = shortened(key);
        match fault {
            Fault::Later(_) => Self::in_file(fault),
            Fault::Field { entry: None, field } => Self::DamagedValue { key, field },
            Fault::Field { entry: Some(entry), field } => Self::DamagedEntry { key, entry, field },
            Fault::IllegalGame { entry } => Self::IllegalGame { key, entry },
        }
    }

    pub(crate) fn foreign_key(key: &str) -> Self {
        Self::ForeignKey { key: shortened(key) }
    }
}

fn shortened(key: &str) -> String {
    key.chars().take(60).collect()
}
