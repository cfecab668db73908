//! Finds where a pasted link ends. A space may be a line break inside it, or the start of a sentence after it.
//!
//! Words are joined on one by one, and the link is the longest that its game takes.

use parlour_core::excerpt;
use parlour_records::GameId;

use super::read_fragment;
use crate::games::{self, is_number};
use crate::link::{Link, without_closing_marks};
use crate::{Text, text};

/// Marks that end a link wherever they stand, since a link is written with them encoded.
const ENDS: [char; 9] = [')', ']', '>', '<', '"', '”', '»', '|', '`'];
/// The longest link, in lines of 64 characters. Each try replays a game, so there must be a limit.
const MOST_WORDS: usize = 256;
/// How many plain words in a row may fail to make a good link before they are known to be a sentence.
const MOST_PLAIN_WORDS: usize = 4;

/// The longest good link so far.
struct FoundLink {
    link: Link,
    word_count: usize,
    /// Whether it was already a good link without its last word.
    extends_another: bool,
}

/// Reads the link at the start of `text`.
pub(super) fn read(game: GameId, text: &str) -> Result<Link, Text> {
    let words: Vec<&str> = text.split(ENDS).next().unwrap_or(text).split_whitespace().collect();
    let read_first = |count: usize| read_checked(game, &joined(&words[..count]));
    // An error quotes only the words that surely belong to the link, and never the sentence after it.
    let with_sure_words = |count: usize| {
        read_first(
            (count..words.len()).find(|&index| !is_surely_link(&words[index..])).unwrap_or(words.len()),
        )
    };
    let Some(found) = longest_good_link(game, &words) else { return with_sure_words(words.len().min(1)) };
    let (last_word, rest) = (words[found.word_count - 1], &words[found.word_count..]);
    if rest.is_empty() || ends_sentence(last_word) {
        Ok(found.link)
    } else if is_surely_link(rest) {
        // The link's beginning alone would open another game than was meant.
        with_sure_words(found.word_count)
    } else if found.extends_another && is_plain(last_word) {
        // `#moves=44 53 is my game` and `#moves=4453 2 days ago` cannot be told apart.
        Err(text::link_error_unclear_end(excerpt(without_closing_marks(last_word))))
    } else {
        Ok(found.link)
    }
}

fn read_checked(game: GameId, fragment: &str) -> Result<Link, Text> {
    games::checked(game, read_fragment(fragment, Some(game))?)
}

fn longest_good_link(game: GameId, words: &[&str]) -> Option<FoundLink> {
    let mut found: Option<FoundLink> = None;
    let mut plain_words = 0;
    for (word_count, word) in (1..=MOST_WORDS).zip(words) {
        let fragment = joined(&words[..word_count]);
        let is_part_of_link = is_surely_link(&words[word_count - 1..]);
        let Ok(link) = read_checked(game, &fragment) else {
            plain_words = if is_part_of_link { 0 } else { plain_words + 1 };
            if plain_words == MOST_PLAIN_WORDS {
                break;
            }
            continue;
        };
        // A field that takes any text, as a lesson's id does, would swallow the whole sentence.
        let takes_anything = || read_checked(game, &[without_closing_marks(&fragment), "^"].concat()).is_ok();
        if found.is_some() && !is_part_of_link && takes_anything() {
            break;
        }
        let extends_another = found.is_some_and(|shorter| shorter.link != link);
        (found, plain_words) = (Some(FoundLink { link, word_count, extends_another }), 0);
        if ends_sentence(word) {
            break;
        }
    }
    found
}

/// The words as one fragment. A space that stands between two fields or two moves becomes their separator.
fn joined(words: &[&str]) -> String {
    let mut fragment = String::new();
    for word in words {
        let field = fragment.rsplit('&').next().unwrap_or_default().trim_start_matches("amp;");
        if field.contains('=') && word.split('&').next().is_some_and(|start| start.contains('=')) {
            fragment.push('&');
        } else if field.starts_with("moves=")
            && field.ends_with(|digit: char| digit.is_ascii_digit())
            && word.starts_with(char::is_alphabetic)
        {
            fragment.push(',');
        }
        fragment += word;
    }
    fragment
}

/// Whether the first of `words` is no word of a sentence: it has a link's signs, or is a number that ends the text.
fn is_surely_link(words: &[&str]) -> bool {
    let word = without_closing_marks(words[0]);
    let has_digit = word.contains(|digit: char| digit.is_ascii_digit());
    let has_letter = word.contains(|letter: char| letter.is_ascii_alphabetic());
    let has_signs = word.contains('=') || (has_letter && word.contains(['&', '%']));
    let is_moves = has_digit && has_letter && word.contains(['-', ',', '@']);
    let is_address = word.contains(['/', '#']);
    (!is_address && (has_signs || is_moves)) || (is_number(word) && words.len() == 1)
}

/// Whether `word` could as well begin a sentence.
fn is_plain(word: &str) -> bool {
    let word = without_closing_marks(word);
    is_number(word) || word.chars().all(char::is_alphabetic)
}

fn ends_sentence(word: &str) -> bool {
    word.ends_with(['.', '!', '?', ':', '。'])
}
