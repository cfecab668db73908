//! The form in which a page gets another language.

use crate::Message;
use crate::marks::PATTERN_END;

/// The fingerprint, and then one pattern for each message. A page finds a pattern by its place.
pub fn catalogue(messages: &[Message]) -> String {
    let mut catalogue = format!("{}{PATTERN_END}", fingerprint(messages));
    for message in messages {
        catalogue += &message.pattern;
        catalogue.push(PATTERN_END);
    }
    catalogue
}

/// Changes whenever a message or a blank changes its place, so that a page can refuse another build's catalogue.
pub fn fingerprint(messages: &[Message]) -> String {
    let names = messages.iter().map(|message| format!("{} {}\n", message.id, message.blanks.join(" ")));
    // FNV-1a. The standard library's hasher may differ from one compiler to the next.
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", names.flat_map(String::into_bytes).fold(0x811c_9dc5, mix))
}

#[cfg(test)]
mod tests {
    use super::fingerprint;
    use crate::compile;

    #[test]
    fn the_fingerprint_follows_the_order_of_messages_and_blanks_but_not_the_words() {
        let of = |source| fingerprint(&compile(source).unwrap());
        let original = of("a = { $x } { $y }\nb = B\n");
        assert_eq!(of("a = { $x } and { $y }\nb = Bee\n"), original);
        assert_ne!(of("a = { $y } { $x }\nb = B\n"), original);
        assert_ne!(of("b = B\na = { $x } { $y }\n"), original);
    }
}
