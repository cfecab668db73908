//! Days that are written in words, such as `twenty-first` or `premier`.

use super::language::{DateWords, is_letter, month_called, words};

const ENGLISH: &str = "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, \
    twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, \
    twenty-first, twenty-second, twenty-third, twenty-fourth, twenty-fifth, twenty-sixth, twenty-seventh, \
    twenty-eighth, twenty-ninth, thirtieth, thirty-first";

/// As in `vingt et un`.
const MOST_WORDS: usize = 3;

/// Simplified text with its day as a number. That always ends in `th`, which the patterns take after any day.
pub(super) fn with_day_as_number(text: &str, language: Option<&DateWords>) -> String {
    let days = spellings(language);
    let is_month = |word: &str| word.len() >= 3 && month_called(word, language).is_some();
    // Each piece is a word, which may be empty, and the one mark after it.
    let pieces: Vec<&str> = text.split_inclusive(|letter| !is_letter(letter)).collect();
    for start in (0..pieces.len()).filter(|&start| pieces[start].starts_with(is_letter)) {
        for end in (start + 1..=pieces.len().min(start + MOST_WORDS)).rev() {
            let (before, phrase) = (pieces[..start].concat(), pieces[start..end].concat());
            let phrase = phrase.trim_end_matches(|letter| !is_letter(letter));
            let after = &text[before.len() + phrase.len()..];
            let typed = phrase.replace([' ', '-'], "");
            let Some((_, day)) = days.iter().find(|(spelling, _)| *spelling == typed) else { continue };
            // French `sept` is both seven and September, so it is a day only if a month comes next.
            let last_word = phrase.rsplit([' ', '-']).next().unwrap_or(phrase);
            let next_word = after.trim_start().split(|letter| !is_letter(letter)).next().unwrap_or_default();
            if !is_month(last_word) || is_month(next_word) {
                return format!("{before}{day}th{after}");
            }
        }
    }
    text.to_owned()
}

/// Each way to write a day, without its spaces and hyphens, and that day's number.
fn spellings(language: Option<&DateWords>) -> Vec<(String, u8)> {
    let local = language.into_iter().flat_map(|language| language.days.iter().map(String::as_str).zip(1..));
    let lists = ENGLISH.split(',').zip(1..).chain(local);
    lists.flat_map(|(list, day)| list.split(',').map(move |name| (words(name).concat(), day))).collect()
}
