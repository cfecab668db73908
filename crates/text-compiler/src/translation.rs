//! Compiles a translation, and checks it against the English.

use crate::marks::{BLANK, CHOICE};
use crate::{Key, Message, compile_like};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A language's messages, and what is wrong with them.
#[derive(Debug)]
pub struct Translation {
    /// One for each English message, in the same order. The English stands in for any that is missing or wrong.
    pub messages: Vec<Message>,
    /// Each begins with the id of its message.
    pub faults: Vec<String>,
}

impl Translation {
    /// Compiles the Fluent file `source`.
    ///
    /// # Errors
    /// As for [`compile`](crate::compile).
    pub fn compile(source: &str, english: &[Message]) -> Result<Self, String> {
        let mut unmatched = compile_like(source, english)?;
        let (mut messages, mut faults) = (Vec::new(), Vec::new());
        for original in english {
            let index = unmatched.iter().position(|message| message.id == original.id);
            let found = index.map(|index| unmatched.remove(index)).ok_or_else(|| "is missing".to_owned());
            match found.and_then(|message| check(&message, original).map(|()| message)) {
                Ok(message) => messages.push(message),
                Err(fault) => {
                    faults.push(format!("{} {fault}", original.id));
                    messages.push(original.clone());
                }
            }
        }
        faults.extend(unmatched.iter().map(|extra| format!("{} is not an English message", extra.id)));
        Ok(Self { messages, faults })
    }
}

fn check(message: &Message, original: &Message) -> Result<(), String> {
    check_blanks(message, original)?;
    check_keys(message, original)?;
    match (message.id.as_str(), message.pattern.as_str()) {
        ("language-date-order", order) if !["month-first", "day-first"].contains(&order) => {
            Err("must be month-first or day-first".to_owned())
        }
        ("language-least-grouped-number", number) if number.parse::<u32>().is_err() => {
            Err("must be a number in plain digits".to_owned())
        }
        _ => Ok(()),
    }
}

fn check_blanks(message: &Message, original: &Message) -> Result<(), String> {
    // A translation's list of blanks begins with the original's.
    if let Some(unknown) = message.blanks.get(original.blanks.len()) {
        return Err(format!("has the blank ${unknown}, which the English has not"));
    }
    for (index, blank) in original.blanks.iter().enumerate() {
        let has = |message: &Message, mark| message.pattern.contains(&format!("{mark}{index}"));
        if !has(message, BLANK) && !has(message, CHOICE) {
            return Err(format!("lacks the blank ${blank}"));
        }
        // What the English only chooses by may be an English keyword, which no player should see.
        if has(message, BLANK) && !has(original, BLANK) && original.keywords(blank).next().is_some() {
            return Err(format!("prints ${blank}, which is only for choosing a variant"));
        }
    }
    Ok(())
}

/// A language has its own plural forms, and may single out any number. Every other key is the English one's.
fn check_keys(message: &Message, original: &Message) -> Result<(), String> {
    let is_unknown = |key: &&Key| !key.suits_a_number() && !original.keys.contains(key);
    if let Some(Key { blank, name }) = message.keys.iter().find(is_unknown) {
        return Err(format!("has the unknown variant [{name}] of ${blank}"));
    }
    let is_missing = |key: &&Key| !key.is_plural_form() && !message.keys.contains(key);
    match original.keys.iter().find(is_missing) {
        Some(Key { blank, name }) => Err(format!("lacks the variant [{name}] of ${blank}")),
        None => Ok(()),
    }
}

impl Key {
    fn is_plural_form(&self) -> bool {
        PLURAL_FORMS.contains(&self.name.as_str())
    }

    pub(crate) fn suits_a_number(&self) -> bool {
        self.is_plural_form() || self.name.parse::<u32>().is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Translation;
    use crate::compile;

    const WON: &str = "won = { $name } won in { $moves } moves\n";
    const TURN: &str = "turn = { $colour ->\n [red] Red\n *[black] Black\n}\n";

    fn translate(english: &str, source: &str) -> Translation {
        Translation::compile(source, &compile(english).unwrap()).unwrap()
    }

    #[test]
    fn blanks_are_matched_by_name_and_messages_by_id() {
        let translation =
            translate(&format!("{WON}{TURN}"), &format!("{TURN}won = {{ $moves }}: {{ $name }}\n"));
        assert_eq!(translation.faults, [""; 0]);
        assert_eq!(translation.messages[0].pattern, "\u{1}1: \u{1}0");
    }

    #[test]
    fn a_language_may_add_plural_forms_and_single_out_numbers() {
        let source = "won = { $name } { $moves ->\n [1] a\n [few] b\n *[other] { $moves }\n}\n";
        assert_eq!(translate(WON, source).faults, [""; 0]);
    }

    #[test]
    fn each_fault_names_its_message_and_leaves_the_english_in_its_place() {
        let order = "language-date-order = month-first\n";
        let least = "language-least-grouped-number = 1000\n";
        for (english, source, fault) in [
            (WON, "", "won is missing"),
            (WON, &format!("{WON}lost = Perdu\n"), "lost is not an English message"),
            (WON, "won = { $nom } { $moves }\n", "won has the blank $nom, which the English has not"),
            (WON, "won = { $name }\n", "won lacks the blank $moves"),
            (
                WON,
                "won = { $name } { $moves ->\n *[autre] b\n}\n",
                "won has the unknown variant [autre] of $moves",
            ),
            (TURN, &TURN.replace("[red]", "[rouge]"), "turn has the unknown variant [rouge] of $colour"),
            (TURN, "turn = { $colour ->\n *[black] Noir\n}\n", "turn lacks the variant [red] of $colour"),
            (TURN, "turn = { $colour }\n", "turn prints $colour, which is only for choosing a variant"),
            (order, "language-date-order = jour\n", "language-date-order must be month-first or day-first"),
            (
                least,
                &least.replace("1000", "1 000"),
                "language-least-grouped-number must be a number in plain digits",
            ),
        ] {
            let translation = translate(english, source);
            assert_eq!(translation.faults, [fault]);
            assert_eq!(translation.messages, compile(english).unwrap());
        }
    }
}
