//! Makes a function of each English message, so that a missing message or a wrong blank does not compile.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use text_compiler::Message;

const ENGLISH: &str = "text/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut files =
        fs::read_dir(ENGLISH)?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>, std::io::Error>>()?;
    files.sort();
    let mut code = String::new();
    for file in files {
        let messages = text_compiler::compile(&fs::read_to_string(&file)?);
        code.extend(messages.map_err(|cause| format!("{}: {cause}", file.display()))?.iter().map(function));
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn function(Message { id, blanks, pattern }: &Message) -> String {
    let names: Vec<String> = blanks.iter().map(|blank| blank.replace('-', "_")).collect();
    let parameters: String = names.iter().map(|name| format!("{name}: impl Into<Blank>, ")).collect();
    let arguments: String = names.iter().map(|name| format!("{name}.into(), ")).collect();
    format!(
        "/// The message `{id}`.\npub fn {}({parameters}) -> Text {{ Text::message({pattern:?}, [{arguments}]) }}\n",
        id.replace('-', "_"),
    )
}
