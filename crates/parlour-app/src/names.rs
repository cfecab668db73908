//! What counts as a player's name.

use parlour_records::{DEFAULT_NAME, LONGEST_NAME_BYTES};

use crate::{Context, Text, text};

const LONGEST: usize = 40;

/// The name without the space around it.
///
/// # Errors
/// A sentence that says why it is refused.
pub fn read<'a>(cx: &Context, typed: &'a str) -> Result<&'a str, Text> {
    let name = typed.trim();
    if is_blank(name) {
        Err(text::name_needed())
    } else if name.len() > LONGEST && (cx.device.count_characters)(name) > LONGEST {
        Err(text::name_too_long(LONGEST))
    } else if name.len() > LONGEST_NAME_BYTES {
        Err(text::name_too_large())
    } else {
        Ok(name)
    }
}

/// A stored name as pages show it.
pub(crate) fn shown(stored: &str) -> Text {
    if stored == DEFAULT_NAME { text::default_name() } else { Text::name(stored) }
}

/// Whether a reader would see nothing of it.
pub(crate) fn is_blank(name: &str) -> bool {
    name.chars().all(is_invisible)
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
        || matches!(character, '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}
