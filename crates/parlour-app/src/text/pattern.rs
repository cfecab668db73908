//! Fills in the patterns that `text-compiler` makes.

use std::str::Chars;

use super::marks::{BLANK, CHOICE, CHOICE_END, KEY_END, VARIANT_END};
use super::{Blank, Part, Text};

/// Adds `text` in words to `parts`.
pub fn fill(text: &Text, parts: &mut Vec<Part>) {
    Reader { pattern: text.pattern.chars(), blanks: &text.blanks }.read_variant(Some(parts));
}

struct Reader<'a> {
    pattern: Chars<'a>,
    blanks: &'a [Blank],
}

impl<'a> Reader<'a> {
    /// Reads to the end of the pattern or of a variant. A variant that was not chosen has no `parts` to add to.
    fn read_variant(&mut self, mut parts: Option<&mut Vec<Part>>) {
        loop {
            let rest = self.pattern.as_str();
            let (words, rest) = rest.split_at(rest.find([BLANK, CHOICE, VARIANT_END]).unwrap_or(rest.len()));
            self.pattern = rest.chars();
            if let Some(parts) = &mut parts {
                add_words(parts, words);
            }
            match self.pattern.next() {
                Some(BLANK) => {
                    if let (Some(blank), Some(parts)) = (self.read_blank(), &mut parts) {
                        add_blank(parts, blank);
                    }
                }
                Some(CHOICE) => self.read_choice(parts.as_deref_mut()),
                _ => return,
            }
        }
    }

    fn read_choice(&mut self, mut parts: Option<&mut Vec<Part>>) {
        let selector = self.read_blank();
        while !self.pattern.as_str().starts_with(CHOICE_END)
            && let Some((key, rest)) = self.pattern.as_str().split_once(KEY_END)
        {
            self.pattern = rest.chars();
            let fits = key.is_empty() || selector.is_some_and(|selector| chooses(selector, key));
            self.read_variant(if fits { parts.take() } else { None });
        }
        self.pattern.next();
    }

    fn read_blank(&mut self) -> Option<&'a Blank> {
        self.blanks.get(self.pattern.next()?.to_digit(10)? as usize)
    }
}

fn chooses(selector: &Blank, key: &str) -> bool {
    match selector {
        Blank::Number(number) => key.parse() == Ok(*number) || key == plural_form(*number),
        Blank::Word(word) => key == word,
        Blank::Name(_) | Blank::Text(_) => false,
    }
}

fn plural_form(number: u32) -> &'static str {
    if number == 1 { "one" } else { "other" }
}

fn add_blank(parts: &mut Vec<Part>, blank: &Blank) {
    match blank {
        Blank::Number(number) => add_words(parts, &grouped(*number)),
        Blank::Word(word) => add_words(parts, word),
        Blank::Name(name) => parts.push(Part::Name(name.clone())),
        Blank::Text(text) => fill(text, parts),
    }
}

fn add_words(parts: &mut Vec<Part>, words: &str) {
    match parts.last_mut() {
        _ if words.is_empty() => {}
        Some(Part::Words(last)) => last.push_str(words),
        _ => parts.push(Part::Words(words.to_owned())),
    }
}

fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => super::number_group(grouped(thousands), format!("{:03}", number % 1000)).to_string(),
    }
}
