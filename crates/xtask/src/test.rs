//! `cargo xtask test`: every check, quickest first.

use std::ffi::OsString;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use xshell::cmd;

use crate::programs::{ACTIONLINT, CHROME, CHROMEDRIVER, IS_LINUX};
use crate::workspace::Workspace;
use crate::{files, flags, journeys, notices, package, site, tools, wasm};

type Step = (&'static str, fn(&Workspace, &Options) -> Result<()>);

const COMMITTED: Step = ("committed", |workspace, _| site::check_committed(workspace));
const STEPS: [Step; 10] = [
    ("fmt", fmt),
    ("notices", |workspace, _| notices::check(workspace)),
    ("clippy", clippy),
    ("eslint", eslint),
    ("types", types),
    ("workflows", workflows),
    ("native", native),
    ("package", |workspace, _| package::check(workspace)),
    ("wasm", wasm_tests),
    ("journeys", journeys),
];

/// The fuzz targets are a workspace of their own.
const MANIFESTS: [&str; 2] = ["Cargo.toml", "tests/fuzz/Cargo.toml"];

pub struct Options {
    pub flags: flags::Test,
    pub runner_args: Vec<OsString>,
}

impl Options {
    fn steps(&self) -> Result<Vec<Step>> {
        let (named, names) = (crate::as_strs(&self.flags.steps), STEPS.map(|(name, _)| name));
        if let Some(unknown) = named.iter().find(|name| !names.contains(name)) {
            bail!("there is no step `{unknown}`: choose from {}", names.join(", "));
        }
        ensure!(
            self.runner_args.is_empty() || matches!(named[..], ["native" | "wasm" | "journeys"]),
            "arguments after `--` need exactly one step: native, wasm or journeys",
        );
        let chosen = STEPS.into_iter().filter(|(name, _)| named.is_empty() || named.contains(name));
        Ok(self.flags.committed.then_some(COMMITTED).into_iter().chain(chosen).collect())
    }
}

/// Runs the chosen steps, also after one has failed, and ends with a summary.
pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    if options.flags.all {
        workspace.shell.set_var("PARLOUR_ALL", "1");
    }
    let started = Instant::now();
    let (mut summary, mut failed) = (Vec::new(), Vec::new());
    for (name, step) in options.steps()? {
        println!("\n== {name}");
        let step_started = Instant::now();
        let verdict = match step(workspace, options) {
            Ok(()) => "ok".to_owned(),
            Err(error) => {
                failed.push(name);
                format!("FAILED: {error:#}")
            }
        };
        let line = format!("{name:<10}{:>7.1} s  {verdict}", step_started.elapsed().as_secs_f32());
        println!("{line}");
        summary.push(line);
        match name {
            _ if IS_LINUX => {}
            "workflows" => summary.push("Skipped, as actionlint is installed only on Linux.".into()),
            "journeys" => summary
                .push("Skipped, as they need Linux: the journeys in WebKit, and those through ntfy.".into()),
            _ => {}
        }
    }
    println!("\n== summary\n{}", summary.join("\n"));
    println!("{:<10}{:>7.1} s", "total", started.elapsed().as_secs_f32());
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

fn fmt(workspace: &Workspace, _: &Options) -> Result<()> {
    tools::component(workspace, "fmt", "rustfmt")?;
    for manifest in MANIFESTS {
        workspace.cargo("fmt --all --check --manifest-path").arg(manifest).run()?;
    }
    Ok(())
}

fn clippy(workspace: &Workspace, _: &Options) -> Result<()> {
    tools::component(workspace, "clippy", "clippy")?;
    wasm::ensure_target(workspace)?;
    let native = MANIFESTS.map(|manifest| format!("--workspace --manifest-path {manifest}"));
    for scope in native.into_iter().chain([format!("--package parlour --target {}", wasm::TARGET)]) {
        workspace.cargo(&format!("clippy --all-targets --all-features {scope} -- --deny warnings")).run()?;
    }
    Ok(())
}

fn eslint(workspace: &Workspace, _: &Options) -> Result<()> {
    Ok(tools::node(workspace)?
        .args(["tests/node_modules/eslint/bin/eslint.js", "--config=tests/eslint.config.js"])
        .args(["--max-warnings=0", "--cache", "--cache-strategy=content", "--cache-location"])
        .arg(workspace.target.join("eslint-cache"))
        .run()?)
}

/// Pages and service workers have different globals, so each has its own configuration.
fn types(workspace: &Workspace, _: &Options) -> Result<()> {
    for project in ["www/tsconfig.json", "www/tsconfig.worker.json"] {
        tools::node(workspace)?
            .args(["tests/node_modules/typescript/bin/tsc", "--project", project])
            .run()?;
    }
    Ok(())
}

fn workflows(workspace: &Workspace, _: &Options) -> Result<()> {
    if IS_LINUX {
        let actionlint = ACTIONLINT.provide(&workspace.shell)?;
        let workflows = workspace.shell.read_dir(".github/workflows")?;
        // Whether shellcheck happens to be installed must not change the verdict.
        cmd!(workspace.shell, "{actionlint} -shellcheck= {workflows...}").run()?;
    }
    Ok(())
}

fn native(workspace: &Workspace, options: &Options) -> Result<()> {
    Ok(workspace.cargo("test --workspace --all-features --no-fail-fast").args(&options.runner_args).run()?)
}

fn wasm_tests(workspace: &Workspace, options: &Options) -> Result<()> {
    let (chrome, chromedriver) = (CHROME.provide(&workspace.shell)?, CHROMEDRIVER.provide(&workspace.shell)?);
    wasm::ensure_target(workspace)?;

    // ChromeDriver would look for a browser by itself, and might find another.
    let mut capabilities: serde_json::Value =
        serde_json::from_slice(&files::read(&workspace.root.join("tests/browser/webdriver.json"))?)?;
    capabilities["goog:chromeOptions"]["binary"] = chrome.to_string_lossy().into();
    let with_browser = workspace.target.join("webdriver.json");
    files::write(&with_browser, capabilities.to_string())?;

    Ok(tools::wasm_pack(workspace)?
        .args(["test", "--headless", "--chrome", "--chromedriver"])
        .arg(chromedriver)
        .args(&options.runner_args)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", with_browser)
        .run()?)
}

fn journeys(workspace: &Workspace, options: &Options) -> Result<()> {
    Ok(journeys::playwright(workspace, options.flags.committed)?.args(&options.runner_args).run()?)
}

#[cfg(test)]
mod tests {
    use super::{Options, STEPS, flags};

    #[test]
    fn a_word_that_would_be_ignored_is_refused() {
        let complaint = |step: &str| {
            let flags = flags::Test { steps: vec![step.into()], all: false, committed: false };
            Options { flags, runner_args: vec!["--check".into()] }.steps().unwrap_err().to_string()
        };
        assert!(complaint("fnt").starts_with("there is no step `fnt`"));
        assert!(complaint("fmt").contains("exactly one step"));
    }

    #[test]
    fn the_help_lists_every_step() {
        let help = flags::parse(Vec::new()).unwrap_err().to_string();
        assert!(help.contains(&STEPS.map(|(name, _)| name).join(" ")));
    }
}
