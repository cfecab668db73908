//! Sets of files held in memory, named and hashed alike on every system.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Contents by relative path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Reads the files and folders `names` under `root`. Those that do not exist are left out.
pub fn collect(root: &Path, names: &[&str]) -> Result<Files> {
    let mut files = Files::new();
    for start in names.iter().map(|name| root.join(name)).filter(|path| path.exists()) {
        let walk = WalkDir::new(start).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
            let entry = entry?;
            if entry.file_type().is_file() {
                files.insert(portable_name(entry.path().strip_prefix(root)?), read(entry.path())?);
            }
        }
    }
    Ok(files)
}

/// What editors and file managers leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.ends_with('~') || name == "Thumbs.db" || name == "desktop.ini"
}

fn portable_name(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

/// Writes a file, making its folder first.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("could not write {}", path.display()))
}

/// Whether both files exist, and `file` was written after `other`.
pub fn is_newer(file: &Path, other: &Path) -> bool {
    let written = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified());
    matches!((written(file), written(other)), (Ok(file), Ok(other)) if file > other)
}

/// Makes `folder` hold `files` and nothing else.
pub fn replace_folder(folder: &Path, files: &Files) -> Result<()> {
    if let Err(error) = fs::remove_dir_all(folder)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error).with_context(|| format!("could not empty {}", folder.display()));
    }
    files.iter().try_for_each(|(name, contents)| write(&folder.join(name), contents))
}

/// The start of the SHA-256 of `contents` less its carriage returns, so that line endings do not
/// count. `digest` in `www/service-worker.js` must give the same.
pub fn digest(contents: &[u8]) -> String {
    let mut hasher = Sha256::new();
    contents.split(|&byte| byte == b'\r').for_each(|run| hasher.update(run));
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// One digest over the names and contents of all `files`.
pub fn digest_all(files: &Files) -> String {
    let lines = files.iter().map(|(name, contents)| format!("{} {name}\n", digest(contents)));
    digest(lines.collect::<String>().as_bytes())
}

#[cfg(test)]
mod tests {
    use super::{Files, digest, digest_all};

    #[test]
    fn a_digest_is_the_start_of_sha_256_whatever_the_line_endings() {
        assert_eq!(digest(b"abc"), "ba7816bf8f01cfea");
        assert_eq!(digest(b"one\r\ntwo\r\n"), digest(b"one\ntwo\n"));
        assert_ne!(digest(b"one\ntwo\n"), digest(b"onetwo\n"));
    }

    #[test]
    fn names_and_contents_both_count() {
        let of = |name: &str, text: &str| digest_all(&Files::from([(name.into(), text.into())]));
        assert_ne!(of("a.rs", "x"), of("b.rs", "x"));
        assert_ne!(of("a.rs", "x"), of("a.rs", "y"));
    }
}
