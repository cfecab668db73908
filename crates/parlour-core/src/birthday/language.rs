//! The names of months, weekdays and days, in English and in one more language.

use crate::date::{MONTHS, WEEKDAYS};

/// The words of one language for dates. Each string is a list with spaces or commas between its words.
/// Case and accents do not matter, and a name may be typed as its first letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DateWords {
    /// The names of each month, from January: `März Mrz`.
    pub months: [String; 12],
    /// The names of each weekday, from Monday.
    pub weekdays: [String; 7],
    /// The words for each day of a month, from the first: `premier, un`. Only commas part them, since one
    /// may have several words, such as `vingt et un`. They must be typed in full.
    pub days: [String; 31],
    /// The words and endings that a date may hold and that say nothing: `le er` for `le 1er mars 1990`.
    pub ignored: String,
}

impl DateWords {
    /// Tidied text without its accents and its ignored words.
    pub(super) fn simplify(&self, text: &str) -> String {
        let ignored = words(&self.ignored);
        let mut kept = String::new();
        for piece in without_accents(text).split_inclusive(|letter| !is_letter(letter)) {
            let word = piece.trim_end_matches(|letter| !is_letter(letter));
            let is_ignored = ignored.iter().any(|ignored| ignored == word);
            kept.push_str(if is_ignored { &piece[word.len()..] } else { piece });
        }
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// The month that `typed` names, from 1.
pub(super) fn month_called(typed: &str, language: Option<&DateWords>) -> Option<u8> {
    let local = language.and_then(|language| only_match(typed, &language.months));
    local.or_else(|| only_match(typed, &MONTHS)).map(|index| index + 1)
}

/// The weekday whose English name `typed` starts like, from 0 for Monday.
pub(super) fn english_weekday(typed: &str) -> Option<u8> {
    only_match(typed.get(..3)?, &WEEKDAYS)
}

/// Takes one of the language's weekdays off the start or the end of `text`.
pub(super) fn split_weekday<'a>(text: &'a str, language: &DateWords) -> Option<(&'a str, u8)> {
    let text = text.trim_end_matches([')', '.']);
    let (after_first, before_last) = (text.trim_start_matches(is_letter), text.trim_end_matches(is_letter));
    let first = &text[..text.len() - after_first.len()];
    let last = &text[before_last.len()..];
    [(first, after_first), (last, before_last)].into_iter().find_map(|(word, rest)| {
        let weekday = only_match(word, &language.weekdays)?;
        (word.len() >= 2).then(|| (rest.trim_matches([' ', '.', ',', '-', '(']), weekday))
    })
}

/// The index of the one list with a name that starts with `typed`. French `jui` fits two, and so none.
/// The lists' first names are tried alone first, so that German `So` is Sonntag in spite of Sonnabend.
fn only_match(typed: &str, lists: &[impl AsRef<str>]) -> Option<u8> {
    let among_first = |count: usize| {
        let fits = |list: &str| words(list).iter().take(count).any(|name| name.starts_with(typed));
        let mut matches = (0..).zip(lists).filter(|(_, list)| fits(list.as_ref()));
        let (index, _) = matches.next()?;
        matches.next().is_none().then_some(index)
    };
    among_first(1).or_else(|| among_first(usize::MAX))
}

pub(super) fn words(list: &str) -> Vec<String> {
    let plain = without_accents(list);
    plain.split(|letter| !is_letter(letter)).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub(super) fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || letter >= 'À'
}

/// Lower case without accents, for the letters of Western Europe. Unicode's tables would be a large download.
fn without_accents(text: &str) -> String {
    let plain = |letter: char| {
        Some(match letter {
            '\u{300}'..='\u{36F}' => return None,
            'À'..='Å' | 'à'..='å' | 'ª' => 'a',
            'Ç' | 'ç' => 'c',
            'È'..='Ë' | 'è'..='ë' | 'ᵉ' => 'e',
            'Ì'..='Ï' | 'ì'..='ï' => 'i',
            'Ñ' | 'ñ' => 'n',
            'Ò'..='Ö' | 'ò'..='ö' | 'º' | '°' => 'o',
            'Ù'..='Ü' | 'ù'..='ü' => 'u',
            _ => letter.to_ascii_lowercase(),
        })
    };
    // A keyboard without “ä” or “ß” writes “März” as “Maerz”, and “dreißig” as “dreissig”.
    text.chars().filter_map(plain).collect::<String>().replace("ae", "a").replace(['ß', 'ẞ'], "ss")
}
