//! Compiles the browser crate to a module and its JavaScript glue.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::cmd;

use crate::workspace::Workspace;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// What the core crate is optimised for.
#[derive(Clone, Copy)]
pub enum Goal {
    Speed,
    Size,
}

/// A module as the compiler leaves it.
pub struct Compiled {
    pub path: PathBuf,
    /// Every file that the compiler read, apart from those of other people's crates.
    pub sources: Vec<PathBuf>,
}

/// A module that a page can load.
pub struct Bound {
    pub module: Vec<u8>,
    pub glue: String,
}

/// Compiles a module with `features`, in the least time.
pub fn compile_quickly(workspace: &Workspace, features: &[&str]) -> Result<Compiled> {
    compile(workspace, features, "web-quick", &[], &[])
}

/// Compiles a module with one `feature`, and with no path of this machine in it.
pub fn compile_for_players(workspace: &Workspace, feature: &str, core: Goal) -> Result<Compiled> {
    let folders = local_folders(workspace)?;
    let flags = folders.iter().map(|(path, name)| format!("--remap-path-prefix={}={name}", path.display()));
    // A setting, because a second profile would compile every dependency again.
    let settings: &[&str] = match core {
        Goal::Speed => &[],
        Goal::Size => &["--config", "profile.web.package.parlour-core.opt-level='z'"],
    };
    compile(workspace, &[feature], "web", settings, &flags.collect::<Vec<_>>())
}

fn compile(
    workspace: &Workspace,
    features: &[&str],
    profile: &str,
    settings: &[&str],
    flags: &[String],
) -> Result<Compiled> {
    ensure_target(workspace)?;
    // Cargo silently leaves out LTO for a crate that is an `rlib` too, as this one is for its tests.
    workspace
        .cargo("rustc --package parlour --lib --crate-type cdylib --no-default-features")
        .args(["--profile", profile, "--target", TARGET, "--features", &features.join(",")])
        .args(settings)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .quiet()
        .run()?;
    let path = workspace.target.join(TARGET).join(profile).join("parlour.wasm");
    let sources = dependencies(&fs::read_to_string(path.with_extension("d"))?);
    Ok(Compiled { path, sources })
}

impl Compiled {
    /// Runs wasm-bindgen on the module.
    pub fn bind(&self) -> Result<Bound> {
        let mut output = Bindgen::new()
            .input_path(&self.path)
            .no_modules(true)?
            .typescript(false)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()
            .context("wasm-bindgen could not process the module")?;
        // Each import's name ends in a hash, which does not compress and stands in both the module and the glue.
        let mut glue = output.js().to_owned();
        for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
            let short_name = format!("i{number}");
            glue = rename_property(&glue, &import.name, &short_name)?;
            import.name = short_name;
        }
        Ok(Bound { module: output.wasm_mut().emit_wasm(), glue })
    }
}

impl Bound {
    pub fn check_for_local_paths(&self, workspace: &Workspace) -> Result<()> {
        for (folder, _) in local_folders(workspace)? {
            let leaked = mentions(&self.module, &folder) || mentions(self.glue.as_bytes(), &folder);
            ensure!(!leaked, "the build holds a path of this machine: {}", folder.display());
        }
        Ok(())
    }
}

fn rename_property(glue: &str, old: &str, new: &str) -> Result<String> {
    let property = format!("{old}:");
    ensure!(glue.matches(&property).count() == 1, "the glue does not define the import {old} exactly once");
    Ok(glue.replacen(&property, &format!("{new}:"), 1))
}

/// Adds Rust's WebAssembly target if it is missing.
pub fn ensure_target(workspace: &Workspace) -> Result<()> {
    if sysroot(workspace)?.join("lib/rustlib").join(TARGET).exists() {
        return Ok(());
    }
    eprintln!("Rust's {TARGET} target is missing: adding it with rustup.");
    if let Err(error) = cmd!(workspace.shell, "rustup target add {TARGET}").run() {
        bail!(
            "{error:#}\nInstall Rust with rustup (https://rustup.rs), then run: rustup target add {TARGET}"
        );
    }
    Ok(())
}

fn sysroot(workspace: &Workspace) -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Ok(cmd!(workspace.shell, "{rustc} --print sysroot").read()?.into())
}

/// The folders that panic messages would name, each with a neutral name. The last match wins.
fn local_folders(workspace: &Workspace) -> Result<Vec<(PathBuf, &'static str)>> {
    let mut folders = vec![
        (workspace.root.clone(), "."),
        (workspace.target.clone(), "target"),
        (sysroot(workspace)?, "rust"),
    ];
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    if let Some(cargo_home) = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))) {
        let registries = fs::read_dir(cargo_home.join("registry").join("src")).into_iter().flatten();
        let mut registries: Vec<_> = registries.flatten().map(|entry| (entry.path(), "crates")).collect();
        registries.sort();
        folders.push((cargo_home, "cargo"));
        folders.extend(registries);
    }
    Ok(folders)
}

fn mentions(bytes: &[u8], folder: &Path) -> bool {
    // A folder as short as `/src` is part of innocent paths too, and gives nothing away.
    folder.components().count() > 2 && String::from_utf8_lossy(bytes).contains(&*folder.to_string_lossy())
}

/// The prerequisites in the Makefile rule that Cargo writes beside what it builds.
fn dependencies(rule: &str) -> Vec<PathBuf> {
    let rule = rule.replace("\\ ", "\0");
    rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::{dependencies, mentions, rename_property};

    #[test]
    fn only_the_whole_name_of_a_property_is_renamed() {
        let glue = "{ cast_1: f, cast_12: g }";
        assert_eq!(rename_property(glue, "cast_1", "i0").unwrap(), "{ i0: f, cast_12: g }");
        assert!(rename_property(glue, "cast", "i0").is_err());
    }

    #[test]
    fn a_local_path_is_found_among_binary_data() {
        let module = b"\0asm\xff/home/ada/parlour/src/lib.rs\xfe";
        assert!(mentions(module, Path::new("/home/ada/parlour")));
        assert!(!mentions(module, Path::new("/home/ada/.cargo")));
        assert!(!mentions(module, Path::new("/src")));
    }

    #[test]
    fn prerequisites_may_hold_spaces() {
        let found = dependencies("/my\\ games/out.wasm: /my\\ games/lib.rs /b.rs\n");
        assert_eq!(found, [Path::new("/my games/lib.rs"), Path::new("/b.rs")]);
    }
}
