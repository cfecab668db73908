//! The languages that there are, and the one that the browser prefers.

use super::PluralRule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag in lower case, such as `fr` or `pt-br`.
    pub code: String,
    /// Its own name for itself.
    pub name: String,
}

/// What the build and the browser know about languages.
#[derive(Clone, Debug)]
pub struct Languages {
    pub offered: Vec<Language>,
    /// The code of the offered language that suits the browser best. `www/loader.js` picks it, because it needs the
    /// language before the module runs.
    pub favourite: Option<String>,
    /// The catalogue of a language, if its script has been run.
    pub catalogue: fn(&str) -> Option<String>,
    pub plural_rule: PluralRule,
}

impl Default for Languages {
    /// English alone.
    fn default() -> Self {
        Self { offered: Vec::new(), favourite: None, catalogue: |_| None, plural_rule: |_, _| String::new() }
    }
}

impl Languages {
    pub(crate) fn find(&self, code: &str) -> Option<&Language> {
        self.offered.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}
