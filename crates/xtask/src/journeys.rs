//! The Playwright journeys on the real pages, and the monkey among them.

use std::num::NonZeroU32;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use xshell::Cmd;

use crate::programs::{self, FIREFOX};
use crate::workspace::Workspace;
use crate::{dist, files, flags, languages, site, tools};

const MONKEY_STEPS: u32 = 5000;

/// Playwright's test runner, set up for a fresh build or for the committed files.
pub fn playwright(workspace: &Workspace, committed: bool) -> Result<Cmd<'_>> {
    let (node, shell) = (tools::node(workspace)?, &workspace.shell);
    programs::provide_chromium(shell)?;
    FIREFOX.provide(shell)?;
    programs::provide_webkit(shell)?;
    programs::provide_relay(shell)?;
    let folder = if committed { workspace.root.clone() } else { site::build(workspace)? };
    languages::write_english(workspace)?;
    let zip = workspace.target.join("site.zip");
    files::write(&zip, dist::zip(&dist::with_licences(&workspace.root, site::shipped(&folder)?)?)?)?;
    Ok(node
        .args(["tests/node_modules/@playwright/test/cli.js", "test", "--config=tests"])
        .env("PARLOUR_SITE", folder)
        .env("PARLOUR_ZIP", zip))
}

pub fn monkey(workspace: &Workspace, flags: &flags::Monkey) -> Result<()> {
    let steps = flags.steps.map_or(MONKEY_STEPS, NonZeroU32::get);
    let seed = flags.seed.unwrap_or(SystemTime::now().duration_since(UNIX_EPOCH)?.subsec_nanos());
    println!("To repeat this run: cargo xtask monkey {steps} {seed}");
    Ok(playwright(workspace, false)?
        .arg("tests/e2e/monkey.spec.js")
        .env("PARLOUR_MONKEY_STEPS", steps.to_string())
        .env("PARLOUR_MONKEY_SEED", seed.to_string())
        .run()?)
}
