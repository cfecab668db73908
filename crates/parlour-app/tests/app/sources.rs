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
    let lines = include_str!(concat!(env!("OUT_DIR"), "/messages.rs")).lines();
    let items = lines.filter_map(|line| line.strip_prefix("pub fn ").or(line.strip_prefix("pub struct ")));
    let unused: Vec<&str> =
        items.filter_map(|rest| words(rest).next()).filter(|name| !used.contains(name)).collect();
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

/// Each top-level module of the app that a module imports, however the import is written.
fn imports_of(module: &str, lib: &str) -> BTreeSet<String> {
    let folder = format!("crates/parlour-app/src/{module}");
    let sources = files(&if root().join(&folder).is_dir() { folder } else { folder + ".rs" });
    let lines =
        sources.iter().flat_map(|(_, code)| code.lines()).filter(|line| !line.trim().starts_with("//"));
    let code: String = lines.collect();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![rest],
    });
    let exported_from = |name: &str| {
        let mut exports = lib.lines().filter_map(|line| line.strip_prefix("pub use ")?.split_once("::"));
        exports.find(|(_, items)| words(items).any(|item| item == name)).map(|(module, _)| module)
    };
    let names = paths.filter_map(|path| words(path).next());
    names.map(|name| exported_from(name).unwrap_or(name).to_owned()).filter(|name| name != module).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

#[test]
fn modules_import_only_earlier_ones_and_shared_code_imports_no_game() {
    let lib = include_str!("../../src/lib.rs");
    let declarations = lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    let modules: Vec<&str> = declarations.map(|name| name.trim_end_matches(';')).collect();
    let games = ["connect_four", "hi_q", "match_three"];
    assert!(imports_of("games", lib).is_superset(&games.map(String::from).into()));
    assert!(imports_of("app", lib).contains("context"), "`crate::Context` is an import of `context`");
    for (index, module) in modules.iter().enumerate() {
        for import in imports_of(module, lib) {
            assert!(
                modules[..index].contains(&import.as_str()),
                "{module} imports {import}, which comes later"
            );
            let may_know_games = ["games", "home"].contains(module);
            assert!(
                may_know_games || !games.contains(&import.as_str()),
                "{module} imports the game {import}"
            );
        }
    }
}
