//! `cargo xtask release-notes`: what a release says of itself, taken from the changelog.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::workspace::Workspace;

/// The crates share one version, which Settings shows.
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn print(workspace: &Workspace, tag: &str) -> Result<()> {
    ensure!(tag == format!("v{VERSION}"), "the tag is {tag}, but Cargo.toml has the version {VERSION}");
    println!("{}", notes(&fs::read_to_string(workspace.root.join("CHANGELOG.md"))?, VERSION)?);
    Ok(())
}

fn notes<'a>(changelog: &'a str, version: &str) -> Result<&'a str> {
    let mut parts = changelog.split("\n## ").filter_map(|part| part.split_once('\n'));
    let found = parts.find(|(heading, _)| heading.split_whitespace().next() == Some(version));
    let notes = found.map(|(_, notes)| notes.trim()).filter(|notes| !notes.is_empty());
    notes.with_context(|| format!("CHANGELOG.md says nothing under a heading \"## {version}\""))
}

#[cfg(test)]
mod tests {
    use super::{VERSION, notes};

    #[test]
    fn only_the_versions_own_part_is_taken() {
        let changelog =
            "# Changelog\n\n## 1.2.10\n\nNew.\n\n## 1.2.1 (May)\n\nOld.\n\n### Upgrading\n\n## 1.0.0\n";
        assert_eq!(notes(changelog, "1.2.1").unwrap(), "Old.\n\n### Upgrading");
        assert!(notes(changelog, "1.2").is_err() && notes(changelog, "1.0.0").is_err());
    }

    #[test]
    fn this_version_has_notes() {
        notes(include_str!("../../../CHANGELOG.md"), VERSION).unwrap();
    }
}
