//! Turns a Fluent file into short patterns at build time, so that no page has to download a parser.
//!
//! Messages may use variables and select expressions. `parlour-app` fills the patterns in.

mod catalogue;
mod folder;
mod marks;
mod translation;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser;

pub use self::catalogue::{catalogue, fingerprint};
pub use self::folder::{ENGLISH, Folder};
use self::marks::{BLANK, CHOICE, CHOICE_END, KEY_END, VARIANT_END};
pub use self::translation::Translation;

/// One compiled message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Its Fluent identifier.
    pub id: String,
    /// The names of its variables, in the order in which they first appear.
    pub blanks: Vec<String>,
    /// Its text, with control characters where blanks and choices go.
    pub pattern: String,
    keys: Vec<Key>,
}

/// The key of a variant, such as `one` in `{ $days -> [one] … }`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Key {
    blank: String,
    name: String,
}

/// Compiles every message of a Fluent file.
///
/// # Errors
/// Names the line that is not Fluent, or the message that is repeated or uses what is not supported.
pub fn compile(source: &str) -> Result<Vec<Message>, String> {
    compile_like(source, &[])
}

/// Numbers each message's blanks as its namesake in `originals` does, wherever they stand in the sentence.
fn compile_like(source: &str, originals: &[Message]) -> Result<Vec<Message>, String> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("line {line}: {}", errors[0].kind)
    })?;
    let mut messages: Vec<Message> = Vec::new();
    for entry in resource.body {
        let source = match entry {
            Entry::Message(message) => message,
            Entry::Term(term) => return Err(format!("-{}: terms are not supported", term.id.name)),
            _ => continue,
        };
        let id = source.id.name;
        if messages.iter().any(|earlier| earlier.id == id) {
            return Err(format!("{id} is defined twice"));
        }
        let original = originals.iter().find(|original| original.id == id);
        let blanks = original.map(|original| original.blanks.clone()).unwrap_or_default();
        let mut message = Message { id: id.to_owned(), blanks, pattern: String::new(), keys: Vec::new() };
        match source.value {
            Some(value) if source.attributes.is_empty() => {
                message.write_pattern(&value).map_err(|cause| format!("{id}: {cause}"))?;
            }
            _ => return Err(format!("{id}: attributes are not supported")),
        }
        messages.push(message);
    }
    Ok(messages)
}

impl Message {
    /// Whether `www/loader.js` shows it. Such a message is needed when the module cannot run.
    pub fn is_for_loader(&self) -> bool {
        self.id.starts_with("loader-")
    }

    /// The words by which `blank` chooses a variant, such as `red` and `black`. A number has none.
    pub fn keywords<'a>(&'a self, blank: &'a str) -> impl Iterator<Item = &'a str> {
        let keys = self.keys.iter().filter(move |key| key.blank == blank && !key.suits_a_number());
        keys.map(|key| key.name.as_str())
    }

    fn write_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        for element in &pattern.elements {
            match element {
                // A long message is wrapped in the file, but is one line on the page.
                PatternElement::TextElement { value } => self.pattern += &value.replace('\n', " "),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.write_choice(selector, variants)?;
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::StringLiteral { value } => {
                        self.pattern += &fluent_syntax::unicode::unescape_unicode_to_string(value);
                    }
                    variable => {
                        self.write_variable(BLANK, variable)?;
                    }
                },
            }
        }
        Ok(())
    }

    fn write_choice(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Result<(), &'static str> {
        let blank = self.write_variable(CHOICE, selector)?;
        // The default goes last and has no key, so the first variant that fits is the right one.
        let (default, keyed): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
        for variant in keyed.into_iter().chain(default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            self.keys.push(Key { blank: blank.to_owned(), name: key.to_owned() });
            if !variant.default {
                self.pattern += key;
            }
            self.pattern.push(KEY_END);
            self.write_pattern(&variant.value)?;
            self.pattern.push(VARIANT_END);
        }
        self.pattern.push(CHOICE_END);
        Ok(())
    }

    /// Returns the variable's name.
    fn write_variable<'a>(
        &mut self,
        mark: char,
        variable: &InlineExpression<&'a str>,
    ) -> Result<&'a str, &'static str> {
        let InlineExpression::VariableReference { id } = variable else {
            return Err("only variables and quoted text may stand between braces");
        };
        let index = self.blanks.iter().position(|blank| blank == id.name).unwrap_or_else(|| {
            self.blanks.push(id.name.to_owned());
            self.blanks.len() - 1
        });
        let digit = char::from_digit(index as u32, 10).ok_or("a message has at most ten variables")?;
        self.pattern.extend([mark, digit]);
        Ok(id.name)
    }
}

#[cfg(test)]
mod tests {
    use super::compile;

    #[test]
    fn blanks_are_listed_once_in_the_order_of_their_first_use() {
        let source = "won = { $name } won in { $moves ->\n  [one] one move\n *[other] { $moves } moves\n}.\n";
        assert_eq!(compile(source).unwrap()[0].blanks, ["name", "moves"]);
    }

    #[test]
    fn a_fault_names_its_line_or_message() {
        for (source, fault) in [
            ("a = A\nb = { $x\n", "line 3"),
            ("a = A\na = B\n", "a is defined twice"),
            ("a = A\nb = { a }\n", "b: only variables"),
        ] {
            let found = compile(source).unwrap_err();
            assert!(found.starts_with(fault), "{found}");
        }
    }
}
