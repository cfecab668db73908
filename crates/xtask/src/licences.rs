//! Which licences a crate is taken under, and which of its files hold them.
//!
//! `spdx` reads the expression and recognises the texts. It is the library under cargo-about, which itself would
//! be one more program to compile on every fresh machine.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use spdx::detection::TextData;
use spdx::{Expression, LicenseId, Licensee, ParseMode};
use walkdir::WalkDir;

/// The licences that Parlour ships code under, the favourite first. Before adding one, see that its text is all
/// that it asks for: Apache-2.0, for one, also wants the crate's NOTICE file.
const ACCEPTED: [&str; 2] = ["MIT", "Unicode-3.0"];
/// How like a licence's standard text a file must be, from 0 to 1. This is cargo-about's threshold.
const LEAST_LIKENESS: f32 = 0.8;

pub struct Crate {
    pub name: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    pub licence: String,
    pub authors: Vec<String>,
    pub folder: PathBuf,
}

impl Crate {
    /// The texts to ship: the crate's own, which name who holds the copyright, or else the standard ones.
    pub fn licence_texts(&self) -> Result<Vec<String>> {
        let text = |licence| self.own_text(licence).unwrap_or_else(|| self.standard_text(licence));
        Ok(required(&self.licence)?.into_iter().map(text).collect())
    }

    fn own_text(&self, licence: LicenseId) -> Option<String> {
        let standard = TextData::new(licence.text());
        let entries = WalkDir::new(&self.folder).max_depth(2).sort_by_file_name().into_iter();
        // Code may have a licence as its header, and comparing long files would take seconds.
        entries
            .filter_entry(|entry| entry.file_name() != "src")
            .filter_map(|entry| fs::read_to_string(entry.ok()?.path()).ok())
            .filter(|text| text.len().abs_diff(licence.text().len()) < licence.text().len() / 2)
            .find(|text| TextData::new(text).match_score(&standard) >= LEAST_LIKENESS)
    }

    fn standard_text(&self, licence: LicenseId) -> String {
        let Self { name, authors, .. } = self;
        let by = if authors.is_empty() { format!("The authors of {name}") } else { authors.join(", ") };
        let terms = licence.text().replace("Copyright (c) <year> <copyright holders>\n\n", "");
        format!("As the crate's manifest declares.\nBy: {by}\n\n{terms}")
    }
}

/// The fewest accepted licences that meet an expression.
fn required(expression: &str) -> Result<Vec<LicenseId>> {
    let accepted = ACCEPTED.into_iter().map(Licensee::parse).collect::<Result<Vec<_>, _>>()?;
    // Older crates write `MIT/Apache-2.0`.
    let required = Expression::parse_mode(expression, ParseMode::LAX)?
        .minimized_requirements(&accepted)
        .with_context(|| format!("`{expression}` needs a licence that is not in ACCEPTED in {}", file!()))?;
    Ok(required.iter().filter_map(|requirement| requirement.license.id()).collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::{Crate, required};

    #[test]
    fn a_choice_gives_mit_and_whatever_else_is_required() {
        let names = |expression| Vec::from_iter(required(expression).unwrap().iter().map(|id| id.name));
        assert_eq!(names("Apache-2.0/MIT"), ["MIT"]);
        assert_eq!(names("(MIT OR Apache-2.0) AND Unicode-3.0"), ["MIT", "Unicode-3.0"]);
        assert!(required("MIT AND GPL-3.0-only").is_err());
    }

    #[test]
    fn a_crates_own_text_is_found_and_one_without_gets_the_standard_text() {
        let text_in = |folder| {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            let authors = vec!["The Pegs Project".into()];
            Crate { name: "pegs".into(), licence: "MIT".into(), authors, folder }
                .licence_texts()
                .unwrap()
                .concat()
        };
        assert_eq!(text_in("../.."), include_str!("../../../LICENSE"));
        assert!(text_in(".").contains("By: The Pegs Project\n\nMIT License"));
    }
}
