//! Installs the tests' tools in a per-user folder, where every checkout finds them again.

use std::env;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process;

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use xshell::{Cmd, Shell, cmd};

use crate::files;
use crate::workspace::Workspace;

const WASM_PACK_VERSION: &str = "0.15.1";
const OLDEST_NODE: (u32, u32) = (20, 19);

/// Adds a part of the Rust toolchain if `cargo SUBCOMMAND` does not work.
pub fn component(workspace: &Workspace, subcommand: &str, component: &str) -> Result<()> {
    if workspace.cargo(subcommand).arg("--version").ignore_stderr().read().is_err() {
        cmd!(workspace.shell, "rustup component add {component}").run()?;
    }
    Ok(())
}

/// wasm-pack, with the matching wasm-bindgen first on its PATH.
pub fn wasm_pack(workspace: &Workspace) -> Result<Cmd<'_>> {
    let wasm_pack = match which::which("wasm-pack") {
        Ok(path) => path,
        Err(_) => cargo_install(workspace, "wasm-pack", WASM_PACK_VERSION)?.join("wasm-pack"),
    };
    let command = cmd!(workspace.shell, "{wasm_pack}");
    let id = workspace.cargo("pkgid wasm-bindgen").read()?;
    let (_, version) = id.rsplit_once('@').with_context(|| format!("there is no version in {id}"))?;
    let on_path = cmd!(workspace.shell, "wasm-bindgen --version").read();
    if on_path.is_ok_and(|answer| answer.split(' ').nth(1) == Some(version)) {
        return Ok(command);
    }
    let mut folders = vec![cargo_install(workspace, "wasm-bindgen-cli", version)?];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    Ok(command.env("PATH", env::join_paths(folders)?))
}

/// Returns the folder of the crate's programs.
fn cargo_install(workspace: &Workspace, name: &str, version: &str) -> Result<PathBuf> {
    let folder = install_once(&format!("{name}-{version}"), |folder| {
        let install = |words| {
            workspace
                .cargo(words)
                .args([name, "--version", version, "--root"])
                .arg(folder)
                // They run for seconds, so full optimisation would cost more than it saves.
                .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
                .env_remove("CARGO_TARGET_DIR")
                .run()
        };
        Ok(install("install --quiet --locked").or_else(|_| {
            eprintln!("{name} did not build with the versions that it locks. Trying the newest that fit.");
            install("install --quiet")
        })?)
    })?;
    Ok(folder.join("bin"))
}

/// Node.js, with the locked packages in `tests/node_modules`.
pub fn node(workspace: &Workspace) -> Result<Cmd<'_>> {
    let shell = &workspace.shell;
    check_node_version(shell)?;
    let npm = which::which("npm").ok().context("npm was not found; it comes with Node.js")?;
    let npm_in = |folder: &Path, words: &[&str]| {
        let _inside = shell.push_dir(folder);
        cmd!(shell, "{npm} {words...} --ignore-scripts --no-audit --no-fund --loglevel=error").run()
    };
    let tests = workspace.root.join("tests");
    let link = tests.join("node_modules");
    if link.is_dir() && !link.is_symlink() {
        // The developer has run npm here, and that folder is theirs to keep.
        npm_in(&tests, &["install", "--no-save"])?;
    } else {
        let manifests = files::collect(&tests, &["package.json", "package-lock.json"])?;
        let folder = install_once(&format!("npm-packages-{}", files::digest_all(&manifests)), |folder| {
            files::replace_folder(folder, &manifests)?;
            Ok(npm_in(folder, &["ci"])?)
        })?;
        point(&link, &folder.join("node_modules")).context("could not link node_modules")?;
    }
    Ok(cmd!(shell, "node"))
}

fn check_node_version(shell: &Shell) -> Result<()> {
    let version = cmd!(shell, "node --version").read().unwrap_or_else(|_| "none".into());
    let mut numbers = version.trim_start_matches('v').split('.').flat_map(str::parse);
    let (major, minor) = OLDEST_NODE;
    ensure!(
        numbers.next().zip(numbers.next()) >= Some(OLDEST_NODE),
        "the tests need Node.js {major}.{minor} or later, and found {version}: see https://nodejs.org/en/download"
    );
    Ok(())
}

/// Makes `link` lead to the folder `target`.
fn point(link: &Path, target: &Path) -> Result<()> {
    if link.canonicalize().ok() == Some(target.canonicalize()?) {
        return Ok(());
    }
    if link.is_symlink() {
        // This removes a link itself, not what it leads to.
        fs::remove_dir_all(link)?;
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(target, link)?;
    // A junction, since a symbolic link takes privileges.
    #[cfg(windows)]
    Shell::new()?.cmd("cmd").args(["/C", "mklink", "/J"]).args([link, target]).run()?;
    Ok(())
}

/// Fills the tools' folder `name`, unless it exists. An interrupted install is never taken for a whole one.
pub fn install_once(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let tools = match env::var_os("PARLOUR_TOOLS").filter(|chosen| !chosen.is_empty()) {
        Some(chosen) => path::absolute(chosen)?,
        None => etcetera::choose_base_strategy()?.cache_dir().join("parlour"),
    };
    let folder = tools.join(name);
    if !folder.exists() {
        eprintln!("Installing {name} in {}. This happens once, and can take minutes.", tools.display());
        let unfinished = tools.join(format!("unfinished-{}", process::id()));
        install(&unfinished)?;
        if folder.exists() {
            // Another run got there first.
            fs::remove_dir_all(unfinished)?;
        } else {
            fs::rename(unfinished, &folder)?;
        }
    }
    Ok(folder)
}
