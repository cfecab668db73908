//! The folder of Fluent files, which has a folder for each language.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Message, Translation, compile};

/// The code of the language in which messages are first written.
pub const ENGLISH: &str = "en";

/// A folder in which `fr/*.ftl` is French. Each error names its file.
pub struct Folder(pub PathBuf);

impl Folder {
    /// The English messages, in order.
    ///
    /// # Errors
    /// A file cannot be read or compiled.
    pub fn english(&self) -> Result<Vec<Message>, String> {
        read(&self.language(ENGLISH), compile)
    }

    /// The codes of the other languages, in alphabetical order.
    ///
    /// # Errors
    /// The folder cannot be read, or a name in it is not a language tag in lower case.
    pub fn other_languages(&self) -> Result<Vec<String>, String> {
        let code = |folder: PathBuf| match folder.file_name().and_then(|name| name.to_str()) {
            Some(code) if is_language_tag(code) => Ok(code.to_owned()),
            _ => Err(format!("{}: name it after its language, such as fr or pt-br", folder.display())),
        };
        let is_other_language = |path: &PathBuf| path.is_dir() && *path != self.language(ENGLISH);
        entries(&self.0)?.into_iter().filter(is_other_language).map(code).collect()
    }

    /// The language `code`, compared with `english`.
    ///
    /// # Errors
    /// One of its files cannot be read or compiled.
    pub fn translation(&self, code: &str, english: &[Message]) -> Result<Translation, String> {
        read(&self.language(code), |source| Translation::compile(source, english))
    }

    /// Where the language `code` is written.
    pub fn language(&self, code: &str) -> PathBuf {
        self.0.join(code)
    }
}

fn is_language_tag(code: &str) -> bool {
    let is_part = |part: &str| {
        (2..=8).contains(&part.len())
            && part.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    code.split('-').all(is_part) && code.find('-').unwrap_or(code.len()) <= 3
}

/// What `folder` holds, in alphabetical order.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// Compiles all the Fluent files of one language's folder as one source.
fn read<T>(folder: &Path, compile_all: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let mut joined = String::new();
    for file in entries(folder)?.iter().filter(|path| path.extension().is_some_and(|kind| kind == "ftl")) {
        let in_file = |cause: String| format!("{}: {cause}", file.display());
        let source = fs::read_to_string(file).map_err(|cause| in_file(cause.to_string()))?;
        // Some editors begin a file with a byte order mark.
        let source = source.trim_start_matches('\u{feff}');
        // Compiled alone first, so that a fault is given with its own file and line.
        compile(source).map_err(in_file)?;
        joined.extend([source, "\n"]);
    }
    compile_all(&joined).map_err(|cause| format!("{}: {cause}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::is_language_tag;

    #[test]
    fn a_folder_is_named_by_a_language_tag_in_lower_case() {
        assert!(["fr", "pt-br", "es-419", "fil"].into_iter().all(is_language_tag));
        assert!(!["french", "pt-BR", "pt_br", "fr-", "f"].into_iter().any(is_language_tag));
    }
}
