//! Finds a link in pasted text: inside a sentence, Markdown or a redirect, or broken over lines.

use parlour_core::hi_q::Start;
use parlour_records::GameId;

use super::{Link, LinkError, MOST_LAYERS, PLAIN_FIELDS, decode, notation, without_closing_marks};

/// Marks that end a link wherever they stand, since a link is written with them encoded.
const ENDS: [char; 9] = [')', ']', '>', '<', '"', '”', '»', '|', '`'];

pub(super) fn read(text: &str, here: Option<GameId>) -> Result<(GameId, Link), LinkError> {
    let text = unwrapped(text);
    let (game, fragment) = if let Some((game, rest)) = after_hash(&text, here) {
        (game, rejoined(rest))
    } else if let Some(fragment) = text.split_whitespace().find_map(notation::solver_position) {
        (Some(GameId::ConnectFour), rejoined(&fragment))
    } else if let Some(rest) = from_first_field(&text) {
        (here, rejoined(rest))
    } else {
        return bare_moves(&text, here);
    };
    let game = game.ok_or(LinkError::NoGame)?;
    Ok((game, Link::from_fragment(&fragment, game)?))
}

fn bare_moves(text: &str, here: Option<GameId>) -> Result<(GameId, Link), LinkError> {
    let text = text.trim().trim_start_matches('#');
    let (game, moves) = GameId::ALL
        .into_iter()
        .find_map(|game| Some((game, notation::moves_of(game, text)?)))
        .ok_or(LinkError::NotACode)?;
    let moves = moves?;
    // Away from Connect Four's page, a number such as 1990 is more likely no game than a mistyped one.
    if game == GameId::ConnectFour && here != Some(game) && moves.contains(['0', '8', '9']) {
        return Err(LinkError::NotACode);
    }
    Ok((game, Link::from_fragment(&["moves=", &moves].concat(), game)?))
}

/// The text without invisible marks, a reply's `>`, a Markdown link's label, or a redirect's encoding.
fn unwrapped(text: &str) -> String {
    let is_invisible = |mark| matches!(mark, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    let visible = text.replace(is_invisible, "").replace("&#38;", "&");
    let target = visible.split_once("](").map_or(visible.as_str(), |(_label, target)| target);
    let lines: Vec<&str> = target.lines().map(|line| line.trim_start_matches(['>', ' ', '\t'])).collect();
    let text = lines.join("\n");
    if text.contains('#') {
        return text;
    }
    let target = text.split(['&', '=', ' ', '\n']).find_map(encoded_link);
    target.unwrap_or(text)
}

/// The link that `piece` holds with even its `#` encoded, as a redirect's address does.
fn encoded_link(piece: &str) -> Option<String> {
    let mut layers =
        std::iter::successors(Some(decode(piece)), |text| Some(decode(text))).take(MOST_LAYERS as usize);
    layers.find(|text| text.split_once('#').is_some_and(|(_, fragment)| starts_with_field(fragment)))
}

/// What follows the first `#` that starts fields, and the game that the text before it names.
fn after_hash(text: &str, here: Option<GameId>) -> Option<(Option<GameId>, &str)> {
    let (before, rest) = text.match_indices('#').find_map(|(index, _)| {
        let rest = text[index + 1..].trim_start();
        // The first name may be broken over two lines.
        let opening: String = rest.split_whitespace().take(2).collect();
        starts_with_field(&opening).then(|| (&text[..index], rest))
    })?;
    let (sentence, page) = before.rsplit_once(char::is_whitespace).unwrap_or(("", before));
    let page = page.split('?').next().unwrap_or(page);
    let unbroken = sentence.split_whitespace().chain([page]).collect::<String>().to_ascii_lowercase();
    let path = unbroken.trim_end_matches('/').trim_end_matches(".html");
    let named = GameId::ALL.into_iter().find(|game| path.ends_with(game.slug()));
    let names_a_page = page.contains(|letter: char| letter.is_ascii_alphanumeric());
    Some((if names_a_page { named } else { named.or(here) }, rest))
}

/// The text from its first word that is a field, such as `moves=44`.
fn from_first_field(text: &str) -> Option<&str> {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|mark: char| !mark.is_ascii_alphanumeric());
        if starts_with_field(rest) {
            return Some(rest);
        }
        rest = rest.split_once(char::is_whitespace)?.1;
    }
}

fn starts_with_field(text: &str) -> bool {
    let rest =
        text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    rest.len() < text.len() && ["=", "%3D", "%3d", "%253D", "%253d"].iter().any(|sign| rest.starts_with(sign))
}

/// The fragment at the start of `text`, with the pieces that line breaks cut off it. A text box turns a
/// pasted line break into a space, so a space may be one too.
fn rejoined(text: &str) -> String {
    let text = text.split(ENDS).next().unwrap_or(text);
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut fragment = String::new();
    for (index, word) in words.iter().enumerate() {
        let Some(gap) = gap_before(word, &fragment, words.get(index + 1).copied()) else { break };
        fragment.extend([gap, word]);
    }
    fragment
}

/// What joins `word` to the fragment so far, or `None` if the sentence goes on with it.
fn gap_before(word: &str, fragment: &str, next_word: Option<&str>) -> Option<&'static str> {
    let last_field = fragment.rsplit(['&', ';']).next().unwrap_or(fragment);
    let Some((name, value)) = last_field.split_once('=') else {
        let is_whole = starts_with_field(last_field) || fragment.ends_with(';') && !word.contains('=');
        return (!is_whole || word.contains('%')).then_some("");
    };
    let word = without_closing_marks(word);
    if word.split_once('=').is_some_and(|(name, _)| PLAIN_FIELDS.contains(&name)) {
        return Some("&");
    }
    if word.contains(['&', '%']) && word.contains(|letter: char| letter.is_ascii_alphabetic()) {
        return Some("");
    }
    let starts_a_jump = is_moves(word) && word.contains('-') && word.starts_with(char::is_alphabetic);
    if name == "moves" && starts_a_jump && value.ends_with(|digit: char| digit.is_ascii_digit()) {
        return Some(",");
    }
    let joined = [value, word].concat();
    let is_number = !word.is_empty() && word.bytes().all(|digit| digit.is_ascii_digit());
    let is_in_sentence =
        next_word.is_some_and(|next| next.starts_with(char::is_alphabetic) && !is_moves(next));
    let continues = match name {
        "board" => joined.len() <= 64 && word.chars().all(|letter| "roygbpROYGBP".contains(letter)),
        "first" => ["red", "black"].contains(&joined.as_str()),
        "mode" => ["timed", "relaxed"].contains(&joined.as_str()),
        "start" if Start::NAMED.iter().any(|start| start.to_string() == joined) => true,
        "daily" => joined.len() <= "2026-12-25".len() && is_moves(word),
        // In “#moves=44 2 days ago”, the number is not part of the link.
        _ if is_number => !is_in_sentence && without_closing_marks(value) == value,
        _ if PLAIN_FIELDS.contains(&name) => is_moves(word),
        _ => is_part_of_key(word),
    };
    continues.then_some("")
}

/// Whether `word` has only what lists of moves and holes are written with.
fn is_moves(word: &str) -> bool {
    let rest = word.replace("hint", "").replace("stop", "").to_ascii_lowercase();
    rest.contains(|digit: char| digit.is_ascii_digit())
        && rest.bytes().all(|byte| matches!(byte, b'a'..=b'h' | b'0'..=b'9' | b',' | b'-' | b'@'))
}

/// Whether `word` is base64url and no word of a sentence, which has no digit or capital inside it.
fn is_part_of_key(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        && word.bytes().skip(1).any(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase() || byte == b'_')
        && word.bytes().any(|byte| !byte.is_ascii_uppercase())
}
