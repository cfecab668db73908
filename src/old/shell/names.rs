//! What counts as a player's name.

use parlour_records::LONGEST_NAME_BYTES;

use crate::old::platform::text::characters;

const LONGEST: usize = 40;

/// The name without the space around it, or why it is refused.
pub fn read(typed: &str) -> Result<&str, String> {
    let name = typed.trim();
    if name.chars().all(is_invisible) {
        return Err("A name is needed.".to_owned());
    }
    // Counting is only needed for a name that could be too long.
    if name.len() > LONGEST_NAME_BYTES || name.len() > LONGEST && characters(name) > LONGEST {
        return Err(format!("That name is too long: the limit is {LONGEST} characters."));
    }
    Ok(name)
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
        || matches!(character, '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}
