//! Parlour's automation. `cargo xtask help` lists the commands.

mod bundle;
mod files;
mod process;
mod site;
mod wasm;
mod workspace;

use anyhow::{Result, bail};

use crate::workspace::Workspace;

fn main() -> Result<()> {
    let workspace = Workspace::locate()?;
    match std::env::args().nth(1).as_deref() {
        Some("build") => println!("The site is in {}", site::build(&workspace)?.display()),
        Some("bundle") => site::refresh_committed(&workspace)?,
        _ => bail!("the commands are build and bundle"),
    }
    Ok(())
}
