//! Makes a function of each English message, so that a missing message or a wrong blank does not compile.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use text_compiler::{ENGLISH, Folder, Message, fingerprint};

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
    code.extend(for_pages.map(|(index, message)| function(index, message)));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn function(index: usize, Message { id, blanks, pattern, .. }: &Message) -> String {
    let names: Vec<String> = blanks.iter().map(|blank| blank.replace('-', "_")).collect();
    let parameters: String = names.iter().map(|name| format!("{name}: impl Into<Blank>, ")).collect();
    let arguments: String = names.iter().map(|name| format!("{name}.into(), ")).collect();
    format!(
        "/// The message `{id}`.\npub fn {}({parameters}) -> Text {{ Text::message({index}, {pattern:?}, [{arguments}]) }}\n",
        id.replace('-', "_"),
    )
}
