//! The patterns of a language other than English.

use std::cell::RefCell;
use std::rc::Rc;

use super::marks::PATTERN_END;
use super::{FINGERPRINT, MESSAGE_COUNT};

/// Gives the plural form, such as `one` or `few`, that the language with this code has for a number.
pub type PluralRule = fn(&str, u32) -> String;

thread_local! {
    /// The catalogue is global because a page has one language at a time, and passing it to every view and
    /// every `Display` would clutter them all.
    static IN_USE: RefCell<Option<Rc<Catalogue>>> = const { RefCell::new(None) };
}

pub struct Catalogue {
    code: String,
    patterns: Vec<String>,
    plural_rule: PluralRule,
}

impl Catalogue {
    /// Reads what `text-compiler` wrote. Returns `None` if it is cut short or belongs to another build.
    pub(crate) fn read(code: &str, text: &str, plural_rule: PluralRule) -> Option<Self> {
        let patterns =
            text.strip_prefix(FINGERPRINT)?.strip_prefix(PATTERN_END)?.strip_suffix(PATTERN_END)?;
        let patterns: Vec<_> = patterns.split(PATTERN_END).map(str::to_owned).collect();
        (patterns.len() == MESSAGE_COUNT).then(|| Self { code: code.to_owned(), patterns, plural_rule })
    }

    /// From now on, every text is put into the words of `catalogue`, or into English if there is none.
    pub(crate) fn take_into_use(catalogue: Option<Self>) {
        IN_USE.set(catalogue.map(Rc::new));
    }

    pub(super) fn in_use() -> Option<Rc<Self>> {
        IN_USE.with_borrow(Clone::clone)
    }

    pub(super) fn pattern(&self, index: u16) -> Option<&str> {
        self.patterns.get(usize::from(index)).map(String::as_str)
    }

    pub(super) fn plural_form(&self, number: u32) -> String {
        (self.plural_rule)(&self.code, number)
    }
}
