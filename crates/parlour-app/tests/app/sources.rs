//! Rules about the source that the compiler cannot hold it to.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The path and text of every file under a folder of the workspace.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let (mut found, mut unread) = (Vec::new(), vec![root().join(folder)]);
    while let Some(path) = unread.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => found.extend(fs::read_to_string(&path).ok().map(|text| (path, text))),
        }
    }
    assert!(!found.is_empty(), "{folder} is empty");
    found
}

/// A missing message or a wrong blank does not compile, but a public function may go unused.
#[test]
fn every_message_is_used() {
    let sources = [files("src"), files("crates/parlour-app/src")].concat();
    let after_prefix = sources
        .iter()
        .flat_map(|(_, code)| code.split("text::").skip(1).chain(code.split("super::").skip(1)));
    let used: BTreeSet<&str> = after_prefix
        .filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next())
        .collect();
    let functions = include_str!(concat!(env!("OUT_DIR"), "/messages.rs")).split("pub fn ").skip(1);
    let unused: Vec<&str> =
        functions.filter_map(|rest| rest.split('(').next()).filter(|name| !used.contains(name)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn only_the_platform_calls_the_browser() {
    let sources = [files("src"), files("crates/parlour-app/src")].concat();
    let is_platform =
        |path: &Path| path.iter().any(|part| part == "platform") || path == root().join("src/lib.rs");
    for (path, code) in sources.iter().filter(|(path, _)| !is_platform(path)) {
        for name in ["web_sys", "js_sys", "wasm_bindgen", "gloo_", "getrandom"] {
            assert!(!code.contains(name), "{} uses {name}", path.display());
        }
    }
}
