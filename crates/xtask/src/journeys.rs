//! The Playwright journeys on the real pages, and the monkey among them.

use std::process::Command;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};

use crate::browsers::{self, FIREFOX};
use crate::process::Run;
use crate::workspace::Workspace;
use crate::{dist, files, languages, relay, site, tools};

const MONKEY_STEPS: u32 = 5000;

/// Playwright's test runner, set up for a fresh build or for the committed files.
pub fn playwright(workspace: &Workspace, committed: bool) -> Result<Command> {
    let mut command = tools::node(workspace)?;
    browsers::add_chromium(&mut command)?;
    let [firefox] = browsers::ensure([&FIREFOX])?;
    browsers::add_webkit(&mut command)?;
    relay::add_ntfy(&mut command)?;
    let folder = if committed { workspace.root.clone() } else { site::build(workspace)? };
    languages::write_english(workspace)?;
    let zip = workspace.target.join("site.zip");
    files::write(&zip, dist::zip(&dist::with_licences(&workspace.root, site::shipped(&folder)?)?)?)?;
    command
        .args(["tests/node_modules/@playwright/test/cli.js", "test", "--config=tests"])
        .env("PARLOUR_SITE", folder)
        .env("PARLOUR_ZIP", zip)
        .env("CARGO_TARGET_DIR", &workspace.target)
        .env(FIREFOX.setting, firefox);
    Ok(command)
}

pub fn monkey(workspace: &Workspace, words: &[&str]) -> Result<()> {
    ensure!(words.len() <= 2, "`monkey` takes at most STEPS and SEED");
    let number = |index: usize, name: &str, default: u32| match words.get(index) {
        Some(word) => {
            word.parse().ok().with_context(|| format!("{name} is `{word}`, not a number below 2^32"))
        }
        None => Ok(default),
    };
    let steps = number(0, "STEPS", MONKEY_STEPS)?;
    ensure!(steps > 0, "STEPS must be at least 1");
    let seed = number(1, "SEED", SystemTime::now().duration_since(UNIX_EPOCH)?.subsec_nanos())?;
    println!("To repeat this run: cargo xtask monkey {steps} {seed}");
    playwright(workspace, false)?
        .arg("tests/e2e/monkey.spec.js")
        .env("PARLOUR_MONKEY_STEPS", steps.to_string())
        .env("PARLOUR_MONKEY_SEED", seed.to_string())
        .run()
}
