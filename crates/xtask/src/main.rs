//! Parlour's automation. `cargo xtask help` lists the commands.

mod browsers;
mod bundle;
mod dist;
mod files;
mod function_order;
mod journeys;
mod labs;
mod languages;
mod notices;
mod package;
mod play;
mod process;
mod relay;
mod screens;
mod site;
mod styles;
mod test;
mod tools;
mod wasm;
mod workspace;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use crate::workspace::Workspace;

const HELP: &str = include_str!("help.txt");

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let words = env::args_os().skip(1).map(|word| word.into_string());
    let words: Vec<_> = words.collect::<Result<_, _>>().map_err(|word| anyhow!("{word:?} is not Unicode"))?;
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let workspace = &Workspace::locate()?;
    match words.as_slice() {
        [] | ["help" | "--help" | "-h"] | [_, "--help" | "-h"] => print!("{HELP}"),
        ["play"] => play::run(workspace)?,
        ["test", rest @ ..] => test::run(workspace, rest)?,
        ["build"] => println!("The site is in {}", site::build(workspace)?.display()),
        ["bundle"] => {
            notices::refresh(workspace)?;
            site::refresh_committed(workspace)?;
        }
        ["notices"] => notices::refresh(workspace)?,
        ["languages", codes @ ..] => languages::check(&workspace.root, codes)?,
        ["screens", rest @ ..] => screens::run(workspace, rest)?,
        ["dist"] => dist::run(workspace)?,
        ["tables", rest @ ..] => labs::tables(workspace, rest)?,
        ["bench", rest @ ..] => labs::bench(workspace, rest)?,
        ["monkey", rest @ ..] => journeys::monkey(workspace, rest)?,
        [command @ ("play" | "build" | "bundle" | "notices" | "dist" | "help"), extra, ..] => {
            bail!("`{command}` takes no arguments, but was given `{extra}`")
        }
        [unknown, ..] => bail!("there is no command `{unknown}`: see `cargo xtask help`"),
    }
    Ok(())
}
