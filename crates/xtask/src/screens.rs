//! `cargo xtask screens`: pictures of every screen, from a fresh build.

use anyhow::Result;

use crate::workspace::Workspace;
use crate::{programs, site, tools};

/// The script reads `words`, and names any that it does not know.
pub fn run(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let node = tools::node(workspace)?;
    programs::provide_chromium(&workspace.shell)?;
    if words.contains(&"--webkit") {
        programs::provide_webkit(&workspace.shell)?;
    }
    Ok(node
        .arg("tests/screens/support/main.js")
        .args(words)
        .env("PARLOUR_SITE", site::build(workspace)?)
        .run()?)
}
