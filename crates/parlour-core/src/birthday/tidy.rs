//! Irons out the differences between keyboards, so that the patterns can be plain.

/// The zero of each run of decimal digits that is read: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [char; 5] = ['\u{660}', '\u{6F0}', '\u{966}', '\u{9E6}', '\u{E50}'];

/// The text in lower case, with single spaces, and ASCII digits and punctuation.
pub(super) fn tidy(typed: &str) -> String {
    let plain: String = typed.chars().filter_map(plain).collect();
    plain.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn plain(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    Some(match typed {
        // Invisible marks of direction and joining come along when a date is pasted.
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' => return None,
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET)?,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' | '\u{5BE}' | 'ー' => '-',
        '\u{2044}' | '\u{2215}' | '\\' => '/',
        '。' | '·' | '・' => '.',
        '、' | '،' => ',',
        '‘' | '’' => '\'',
        'ˢ' => 's',
        'ᵗ' => 't',
        'ⁿ' => 'n',
        'ᵈ' => 'd',
        'ʳ' => 'r',
        'ʰ' => 'h',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit(u32::from(typed).checked_sub(zero.into())?, 10))
            .unwrap_or(typed),
    })
}
