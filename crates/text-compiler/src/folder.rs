//! The folder of Fluent files, which has one for each language.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Message, Translation, compile};

/// The code of the language in which messages are first written.
pub const ENGLISH: &str = "en";

/// A folder in which `fr.ftl` is French. Each error names its file.
pub struct Folder(pub PathBuf);

impl Folder {
    /// The English messages, in order.
    ///
    /// # Errors
    /// The file cannot be read or compiled.
    pub fn english(&self) -> Result<Vec<Message>, String> {
        read(&self.file(ENGLISH), compile)
    }

    /// The codes of the other languages, in alphabetical order.
    ///
    /// # Errors
    /// The folder cannot be read, or a file's name is not a language tag in lower case.
    pub fn other_languages(&self) -> Result<Vec<String>, String> {
        let code = |file: PathBuf| match file.file_stem().and_then(|stem| stem.to_str()) {
            Some(code) if is_language_tag(code) => Ok(code.to_owned()),
            _ => Err(format!("{}: name it after its language, such as fr.ftl or pt-br.ftl", file.display())),
        };
        fluent_files(&self.0)?.into_iter().filter(|file| *file != self.file(ENGLISH)).map(code).collect()
    }

    /// The language `code`, compared with `english`.
    ///
    /// # Errors
    /// Its file cannot be read or compiled.
    pub fn translation(&self, code: &str, english: &[Message]) -> Result<Translation, String> {
        read(&self.file(code), |source| Translation::compile(source, english))
    }

    /// Where the language `code` is written.
    pub fn file(&self, code: &str) -> PathBuf {
        self.0.join(format!("{code}.ftl"))
    }
}

fn is_language_tag(code: &str) -> bool {
    let is_part = |part: &str| {
        (2..=8).contains(&part.len())
            && part.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    code.split('-').all(is_part) && code.find('-').unwrap_or(code.len()) <= 3
}

fn fluent_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    let paths = entries.flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|kind| kind == "ftl")).collect();
    files.sort();
    Ok(files)
}

fn read<T>(file: &Path, compile: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let source = fs::read_to_string(file).map_err(|cause| cause.to_string());
    // Some editors begin a file with a byte order mark.
    let compiled = source.and_then(|source| compile(source.trim_start_matches('\u{feff}')));
    compiled.map_err(|cause| format!("{}: {cause}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::is_language_tag;

    #[test]
    fn a_file_is_named_by_a_language_tag_in_lower_case() {
        assert!(["fr", "pt-br", "es-419", "fil"].into_iter().all(is_language_tag));
        assert!(!["french", "pt-BR", "pt_br", "fr-", "f"].into_iter().any(is_language_tag));
    }
}
