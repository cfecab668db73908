//! Finds a link in pasted text, by its page's name and its fields: in a sentence, in Markdown, or inside the
//! address of a redirect or a mail filter.

use parlour_records::GameId;

use super::{InView, rejoin};
use crate::link::Link;
use crate::link::fragment::{MOST_LAYERS, after_encoded, decode, starts_with_field, starts_with_hex};
use crate::{Text, games, text};

/// Reading a link replays its game, so a long thread of mail is not read to its end.
const MOST_LINKS: usize = 8;

pub(super) fn read(pasted: &str, in_view: Option<&InView>) -> Result<(GameId, Link), Text> {
    let pasted = unwrapped(pasted);
    let here = in_view.map(|in_view| in_view.game);
    let found = beginnings(&pasted, here);
    if found.is_empty() {
        return games::read_bare_moves(&pasted, here, in_view.and_then(|in_view| in_view.start.clone()));
    }
    let of_games = found.iter().filter_map(|(game, rest)| Some(((*game)?, rest)));
    let mut links = of_games.map(|(game, rest)| Ok((game, rejoin::read(game, rest)?)));
    let first = links.next().ok_or_else(text::link_error_no_game)?;
    // Mail programs often write one link twice, as its label and as its target.
    if links.all(|other| other == first) { first } else { Err(text::link_error_several_games()) }
}

/// The text on one line, without invisible marks, a reply's `>`, or a link's label, which may be cut short.
fn unwrapped(text: &str) -> String {
    let is_invisible = |mark| matches!(mark, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    let visible = text.replace(is_invisible, "").replace("&#38;", "&");
    let unlabelled: String = visible.split_inclusive("](").map(without_markdown_label).collect();
    let unlabelled: String = unlabelled.split_inclusive('<').map(without_chat_label).collect();
    // A text box turns each pasted line break into a space, so any word may have begun a line.
    let words = unlabelled.split_whitespace().map(|word| word.trim_start_matches('>'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Takes the label out of a piece that ends with `[label](`.
fn without_markdown_label(piece: &str) -> String {
    match piece.rsplit_once('[') {
        Some((before, _label)) if piece.ends_with("](") => [before, "]("].concat(),
        _ => piece.to_owned(),
    }
}

/// Takes the label out of a piece that starts with `address|label>`.
fn without_chat_label(piece: &str) -> String {
    match piece.split_once('>').and_then(|(link, after)| Some((link.split_once('|')?, after))) {
        Some(((address, _label), after)) if !address.contains(char::is_whitespace) => {
            [address, ">", after].concat()
        }
        _ => piece.to_owned(),
    }
}

/// For each link in the text, the game that it names, and the rest of the text from its first field on.
fn beginnings(text: &str, here: Option<GameId>) -> Vec<(Option<GameId>, String)> {
    let after_hashes = text.match_indices(['#', '%', '*']).filter_map(|(index, _)| {
        let rest = after_hash(&text[index..])?;
        Some((game_before(&text[..index], here), rest))
    });
    let foreign = games::foreign_links(text).map(|(game, rest)| (Some(game), rest));
    let mut found: Vec<_> = after_hashes.chain(foreign).take(MOST_LINKS).collect();
    if found.is_empty() {
        found.extend(from_first_field(text).map(|rest| (here, rest.to_owned())));
    }
    found
}

/// What follows the `#` at the start of `text`, if it is fields. An address that carries a link inside it
/// cannot hold a `#`, and writes `%23` or `*` for it.
fn after_hash(text: &str) -> Option<String> {
    let rest = text.strip_prefix(['#', '*']).or_else(|| after_encoded(text, "23"))?.trim_start();
    // The first name may be broken over two lines.
    let opening: String = rest.split_whitespace().take(2).collect();
    if !starts_with_field(&opening) {
        return None;
    }
    if text.starts_with('*') {
        return Some(with_percent_signs(rest));
    }
    // Where the link's own `=` and `&` are encoded, a plain `&` goes on with the address that carries it.
    let is_carried = text.starts_with('%') && opening.split('&').next().is_some_and(|own| !own.contains('='));
    Some(if is_carried { rest.split('&').next()? } else { rest }.to_owned())
}

/// A mail filter that writes `*` for `#` writes it for `%` too, and closes the link with underscores and `;`.
fn with_percent_signs(text: &str) -> String {
    let mut pieces = text.split("_;").next().unwrap_or(text).split('*');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + if starts_with_hex(piece) { "%" } else { "*" } + piece)
}

/// The game whose page is named at the end of `text`, or `here` if no page is.
fn game_before(text: &str, here: Option<GameId>) -> Option<GameId> {
    let (sentence, address) = text.rsplit_once(' ').unwrap_or(("", text));
    let decoded = (0..MOST_LAYERS).fold(address.to_owned(), |address, _| decode(&address));
    // The page may have a query of its own, or stand in the query of another, or be broken over lines.
    let named = decoded.rsplit('?').find_map(|part| {
        let unbroken = (sentence.replace(' ', "") + part).to_ascii_lowercase();
        let path = unbroken.trim_end_matches('/').trim_end_matches(".html");
        GameId::ALL.into_iter().find(|game| path.ends_with(game.slug()))
    });
    let names_a_page = address.contains(|letter: char| letter.is_ascii_alphanumeric());
    if names_a_page { named } else { named.or(here) }
}

/// The text from its first word that is a field, such as `moves=44`.
fn from_first_field(text: &str) -> Option<&str> {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|mark: char| !mark.is_ascii_alphanumeric());
        // In `d2=>d4` the equals sign is part of an arrow, and does not make a field.
        if starts_with_field(rest) && !rest.split(' ').next()?.contains("=>") {
            return Some(rest);
        }
        rest = rest.split_once(' ')?.1;
    }
}
