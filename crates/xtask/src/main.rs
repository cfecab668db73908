//! Parlour's automation. `cargo xtask help` lists the commands.

mod bundle;
mod call_graph;
mod dist;
mod extras;
mod files;
mod flags;
mod function_order;
mod journeys;
mod labs;
mod languages;
mod licences;
mod link_previews;
mod notices;
mod package;
mod play;
mod programs;
mod release_notes;
mod screens;
mod site;
mod styles;
mod test;
mod tools;
mod wasm;
mod workspace;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

use crate::flags::XtaskCmd;
use crate::workspace::Workspace;

fn main() -> ExitCode {
    let (command, runner_args) =
        flags::parse(env::args_os().skip(1).collect()).unwrap_or_else(|error| error.exit());
    match run(command, runner_args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: XtaskCmd, runner_args: Vec<OsString>) -> Result<()> {
    let workspace = &Workspace::locate()?;
    match command {
        XtaskCmd::Play(_) => play::run(workspace),
        XtaskCmd::Test(flags) => test::run(workspace, &test::Options { flags, runner_args }),
        XtaskCmd::Build(_) => {
            site::build(workspace).map(|site| println!("The site is in {}", site.display()))
        }
        XtaskCmd::Bundle(_) => notices::refresh(workspace).and_then(|()| site::refresh_committed(workspace)),
        XtaskCmd::Notices(_) => notices::refresh(workspace),
        XtaskCmd::Languages(flags) => languages::check(&workspace.root, &as_strs(&flags.codes)),
        XtaskCmd::Screens(flags) => screens::run(workspace, &as_strs(&flags.words)),
        XtaskCmd::Dist(flags) => dist::run(workspace, flags.address.as_deref()),
        XtaskCmd::ReleaseNotes(flags) => release_notes::print(workspace, &flags.tag),
        XtaskCmd::Tables(flags) => labs::tables(workspace, &as_strs(&flags.words)),
        XtaskCmd::Bench(flags) => labs::bench(workspace, &as_strs(&flags.words)),
        XtaskCmd::Monkey(flags) => journeys::monkey(workspace, &flags),
    }
}

fn as_strs(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}
