//! Fills in the patterns that `text-compiler` makes.

use std::str::Chars;

use super::marks::{BLANK, CHOICE, CHOICE_END, KEY_END, VARIANT_END};
use super::{Blank, Catalogue, Part, Text};

/// `text` in the language of `catalogue`, or in English if there is none.
pub(crate) fn fill(text: &Text, catalogue: Option<&Catalogue>) -> Vec<Part> {
    let mut parts = Vec::new();
    add_text(&mut parts, text, catalogue);
    parts
}

/// Like [`fill`], as one string.
pub(crate) fn words(text: &Text, catalogue: Option<&Catalogue>) -> String {
    fill(text, catalogue).into_iter().map(|(Part::Words(words) | Part::Name(words))| words).collect()
}

fn add_text(parts: &mut Vec<Part>, text: &Text, catalogue: Option<&Catalogue>) {
    let translated = catalogue.zip(text.0.index).and_then(|(catalogue, index)| catalogue.pattern(index));
    let pattern = translated.unwrap_or(text.0.pattern).chars();
    Reader { pattern, blanks: &text.0.blanks, catalogue }.read_variant(Some(parts));
}

struct Reader<'a> {
    pattern: Chars<'a>,
    blanks: &'a [Blank],
    catalogue: Option<&'a Catalogue>,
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
                        add_blank(parts, blank, self.catalogue);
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
            let fits =
                key.is_empty() || selector.is_some_and(|selector| chooses(selector, key, self.catalogue));
            self.read_variant(if fits { parts.take() } else { None });
        }
        self.pattern.next();
    }

    fn read_blank(&mut self) -> Option<&'a Blank> {
        self.blanks.get(self.pattern.next()?.to_digit(10)? as usize)
    }
}

fn chooses(selector: &Blank, key: &str, catalogue: Option<&Catalogue>) -> bool {
    match (selector, key.parse::<u32>()) {
        (Blank::Number(number), Ok(exact)) => *number == exact,
        (Blank::Number(number), Err(_)) => match catalogue {
            Some(catalogue) => key == catalogue.plural_form(*number),
            None => key == if *number == 1 { "one" } else { "other" },
        },
        (Blank::Word(word), _) => key == word,
        (Blank::Name(_) | Blank::Text(_), _) => false,
    }
}

fn add_blank(parts: &mut Vec<Part>, blank: &Blank, catalogue: Option<&Catalogue>) {
    match blank {
        Blank::Number(number) => add_words(parts, &digits(*number, catalogue)),
        Blank::Word(word) => add_words(parts, word),
        Blank::Name(name) => parts.push(Part::Name(name.clone())),
        Blank::Text(text) => add_text(parts, text, catalogue),
    }
}

fn add_words(parts: &mut Vec<Part>, words: &str) {
    match parts.last_mut() {
        _ if words.is_empty() => {}
        Some(Part::Words(last)) => last.push_str(words),
        _ => parts.push(Part::Words(words.to_owned())),
    }
}

fn digits(number: u32, catalogue: Option<&Catalogue>) -> String {
    // Some languages, such as Spanish, leave four digits together.
    let least_grouped = || words(&super::language_least_grouped_number(), catalogue).parse().unwrap_or(0);
    if number < 1000 || number < least_grouped() { number.to_string() } else { grouped(number, catalogue) }
}

fn grouped(number: u32, catalogue: Option<&Catalogue>) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => {
            let rest = format!("{:03}", number % 1000);
            words(&super::NumberGroup { thousands: grouped(thousands, catalogue), rest }.text(), catalogue)
        }
    }
}
