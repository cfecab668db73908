//! Finds or installs ntfy, the relay of live play. The journeys start it on loopback, and stop it again.

use std::process::Command;

use anyhow::Result;

use crate::browsers::{self, Program};
use crate::process::Run;
use crate::tools;

const CONDA_VERSION: &str = "2.21";

const NTFY: Program = Program {
    name: "The ntfy server",
    setting: "PARLOUR_NTFY",
    candidates: &["ntfy"],
    on_windows: None,
    debian_packages: &["ntfy"],
    advice: &[
        ("brew", "brew install micromamba"),
        ("dnf", "sudo dnf install micromamba"),
        ("apt-get", "sudo apt-get install ntfy"),
    ],
};

/// Tells a script where the server's program is.
pub fn add_ntfy(script: &mut Command) -> Result<()> {
    let installer = ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok());
    let program = match (NTFY.find()?, installer) {
        (None, Some(installer)) => {
            let folder = tools::install_once(&format!("ntfy-{CONDA_VERSION}"), |folder| {
                Command::new(installer)
                    .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
                    .arg("--prefix")
                    .arg(folder)
                    .arg(format!("ntfy={CONDA_VERSION}"))
                    .run()
            })?;
            which::which_in("ntfy", Some(folder.join("bin")), &folder)?
        }
        _ => browsers::ensure([&NTFY])?[0].clone(),
    };
    script.env(NTFY.setting, program);
    Ok(())
}
