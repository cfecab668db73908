//! Makes Rust of the English messages, so that a missing message, blank or variant does not compile.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use text_compiler::{ENGLISH, Folder, Message, fingerprint};

/// The blanks that choose by a lesson's name. Those names are in data files, and the data's tests check them.
const NAMED_IN_DATA: [&str; 2] = ["id", "key"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Folder("text".into());
    println!("cargo::rerun-if-changed={}", folder.language(ENGLISH).display());
    let messages = folder.english()?;
    let mut code = format!(
        "const FINGERPRINT: &str = {:?};\nconst MESSAGE_COUNT: usize = {};\n",
        fingerprint(&messages),
        messages.len(),
    );
    // A page gets the names of all the languages from its bundle.
    let is_for_pages = |message: &Message| !message.is_for_loader() && message.id != "language-name";
    let for_pages = messages.iter().enumerate().filter(|(_, message)| is_for_pages(message));
    code.extend(for_pages.map(|(index, message)| constructor(index, message)));
    code += &format!(
        "/// What messages choose their variants by.\npub mod choice {{\n{}}}\n",
        choices(&messages)
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// A function, or a struct where there are blanks that could be given in the wrong order.
fn constructor(index: usize, message: &Message) -> String {
    let Message { id, blanks, pattern, .. } = message;
    let bound = |blank: &str| match is_choice(message, blank) {
        true => format!("Into<choice::{}>", type_name(blank)),
        false => "Into<Blank>".to_owned(),
    };
    let each =
        |write: &dyn Fn(&str) -> String| blanks.iter().map(|blank| write(blank) + ", ").collect::<String>();
    let body = |owner: &str| {
        let values = each(&|blank| {
            let conversions = if is_choice(message, blank) { ".into().into()" } else { ".into()" };
            format!("{owner}{}{conversions}", value_name(blank))
        });
        format!("Text::message({index}, {pattern:?}, [{values}])")
    };
    if blanks.len() < 2 {
        let parameters = each(&|blank| format!("{}: impl {}", value_name(blank), bound(blank)));
        return format!("pub fn {}({parameters}) -> Text {{ {} }}\n", value_name(id), body(""));
    }
    let (name, types) = (type_name(id), each(&|blank| format!("For{}", type_name(blank))));
    let fields = each(&|blank| format!("pub {}: For{}", value_name(blank), type_name(blank)));
    let bounds = each(&|blank| format!("For{}: {}", type_name(blank), bound(blank)));
    format!(
        "pub struct {name}<{types}> {{ {fields} }}\n\
         impl<{bounds}> {name}<{types}> {{ pub fn text(self) -> Text {{ {} }} }}\n",
        body("self."),
    )
}

fn is_choice(message: &Message, blank: &str) -> bool {
    !NAMED_IN_DATA.contains(&blank) && message.keywords(blank).next().is_some()
}

/// An enum for each name of a blank that chooses by a word, with the words of all the messages that have it.
fn choices(messages: &[Message]) -> String {
    let mut keywords: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for message in messages {
        for blank in message.blanks.iter().filter(|blank| is_choice(message, blank)) {
            keywords.entry(blank).or_default().extend(message.keywords(blank));
        }
    }
    let choice = |(blank, words): (&&str, &BTreeSet<&str>)| {
        let name = type_name(blank);
        let variants: String = words.iter().map(|word| type_name(word) + ", ").collect();
        format!(
            "#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]\n\
             pub enum {name} {{ {variants} }}\n\
             impl From<{name}> for super::Blank {{ fn from(choice: {name}) -> Self {{ {:?}[choice as usize].into() }} }}\n",
            Vec::from_iter(words),
        )
    };
    keywords.iter().map(choice).collect()
}

fn value_name(id: &str) -> String {
    id.replace('-', "_")
}

fn type_name(id: &str) -> String {
    id.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
