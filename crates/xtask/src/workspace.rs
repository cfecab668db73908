//! Where things are, and the shell that runs other programs there.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's target folder, wherever it has been configured to be.
    pub target: PathBuf,
    /// Runs at the root of the checkout. A variable set here reaches every later command.
    pub shell: Shell,
}

impl Workspace {
    pub fn locate() -> Result<Self> {
        let (shell, cargo) = (Shell::new()?, cargo());
        let metadata = cmd!(shell, "{cargo} metadata --no-deps --format-version=1").read()?;
        let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
        let folder = |key: &str| {
            metadata[key].as_str().map(PathBuf::from).with_context(|| format!("cargo reported no {key}"))
        };
        let (root, target) = (folder("workspace_root")?, folder("target_directory")?);
        shell.change_dir(&root);
        // The scripts write there too, and the other Cargo workspaces share what is built.
        shell.set_var("CARGO_TARGET_DIR", &target);
        Ok(Self { root, target, shell })
    }

    /// Cargo, with `words` split at spaces as its first arguments.
    pub fn cargo(&self, words: &str) -> Cmd<'_> {
        self.shell.cmd(cargo()).args(words.split_whitespace())
    }
}

fn cargo() -> OsString {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}
