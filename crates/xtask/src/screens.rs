//! `cargo xtask screens`: pictures of every screen, from a fresh build.

use anyhow::Result;

use crate::process::Run;
use crate::workspace::Workspace;
use crate::{browsers, site, tools};

/// The script reads `words`, and names any that it does not know.
pub fn run(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let mut node = tools::node(workspace)?;
    browsers::add_chromium(&mut node)?;
    if words.contains(&"--webkit") {
        browsers::add_webkit(&mut node)?;
    }
    node.arg("tests/screens/support/main.js")
        .args(words)
        .env("PARLOUR_SITE", site::build(workspace)?)
        .env("CARGO_TARGET_DIR", &workspace.target)
        .run()
}
