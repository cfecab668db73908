//! `cargo xtask tables` and `cargo xtask bench`: the long-running programs, built for speed.

use std::path;

use anyhow::{Result, bail, ensure};

use crate::programs::{self, CHROME};
use crate::workspace::Workspace;
use crate::{files, site, tools};

const BENCHMARKS: [&str; 5] = ["connect-four", "connect-four-teacher", "hi-q", "match-3", "browser"];

pub fn tables(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let (job, rest) = match words {
        ["connect-four", rest @ ..] => ("connect-four-book --", rest),
        ["hi-q", rest @ ..] => ("hi-q-table --", rest),
        ["hi-q-solutions", rest @ ..] => ("hi-q-solutions --", rest),
        ["match-3", rest @ ..] => ("match-3-levels -- prove", rest),
        _ => bail!("`tables` needs a game: connect-four, hi-q, hi-q-solutions or match-3"),
    };
    Ok(workspace.cargo(&format!("run --release --package lab --bin {job}")).args(rest).run()?)
}

pub fn bench(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let program = |name| workspace.cargo(&format!("run --release --package {name} --"));
    let connect_four = "lab --bin connect-four-bench";
    let teacher = "lab --bin connect-four-teacher";
    match words {
        [] => BENCHMARKS.iter().try_for_each(|name| {
            println!("\n== {name}");
            bench(workspace, &[name])
        })?,
        ["connect-four"] => program(connect_four).run()?,
        ["connect-four", folder] => {
            let folder = path::absolute(folder)?;
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
            program(connect_four).arg(folder).run()?;
        }
        ["connect-four-teacher"] => {
            ["reasons", "slips", "puzzles", "memory"]
                .iter()
                .try_for_each(|part| program(teacher).arg(part).run())?;
        }
        ["connect-four-teacher", rest @ ..] => program(teacher).args(rest).run()?,
        ["hi-q"] => program("lab --bin hi-q-bench").run()?,
        ["match-3"] => program("parlour-core --example match_three_balance").run()?,
        ["browser", rest @ ..] => browser(workspace, rest)?,
        _ => bail!("there is no benchmark `{}`: choose from {}", words.join(" "), BENCHMARKS.join(", ")),
    }
    Ok(())
}

/// Measures the tree as it would be released, because everyday builds are packed less tightly.
fn browser(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let node = tools::node(workspace)?;
    CHROME.provide(&workspace.shell)?;
    programs::provide_relay(&workspace.shell)?;
    let folder = workspace.target.join("bench-site");
    files::replace_folder(&folder, &site::release(workspace)?)?;
    workspace.cargo("build --release --package lab --bin connect-four-time").run()?;
    let timer = workspace.target.join("release/connect-four-time");
    Ok(node
        .arg("tests/bench/browser.js")
        .args(words)
        .env("PARLOUR_SITE", folder)
        .env("PARLOUR_NATIVE_TIMER", timer)
        .run()?)
}
