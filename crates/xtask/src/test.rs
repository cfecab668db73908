//! `cargo xtask test`: every check, quickest first.

use std::time::Instant;

use anyhow::{Result, bail, ensure};

use crate::browsers::{self, CHROME, CHROMEDRIVER};
use crate::process::Run;
use crate::workspace::Workspace;
use crate::{files, journeys, notices, package, site, tools, wasm};

type Step = (&'static str, fn(&Workspace, &Options) -> Result<()>);

const COMMITTED: Step = ("committed", |workspace, _| site::check_committed(workspace));
const STEPS: [Step; 9] = [
    ("fmt", fmt),
    ("notices", |workspace, _| notices::check(workspace)),
    ("clippy", clippy),
    ("eslint", eslint),
    ("types", types),
    ("native", native),
    ("package", |workspace, _| package::check(workspace)),
    ("wasm", wasm_tests),
    ("journeys", journeys),
];

/// The fuzz targets are a workspace of their own.
const MANIFESTS: [&str; 2] = ["Cargo.toml", "tests/fuzz/Cargo.toml"];

#[derive(Debug, PartialEq)]
struct Options<'a> {
    committed: bool,
    /// The steps to run, or none for all.
    only: Vec<&'a str>,
    runner_args: &'a [&'a str],
}

impl<'a> Options<'a> {
    fn parse(words: &'a [&'a str]) -> Result<Self> {
        let mut halves = words.splitn(2, |&word| word == "--");
        let (own, runner_args) = (halves.next().unwrap_or_default(), halves.next().unwrap_or_default());
        let only: Vec<_> = own.iter().copied().filter(|&word| word != "--committed").collect();
        let names = STEPS.map(|(name, _)| name);
        if let Some(unknown) = only.iter().find(|word| !names.contains(word)) {
            bail!("there is no step `{unknown}`: choose from {}", names.join(", "));
        }
        ensure!(
            runner_args.is_empty() || matches!(only[..], ["native" | "wasm" | "journeys"]),
            "arguments after `--` need exactly one step: native, wasm or journeys",
        );
        Ok(Self { committed: own.contains(&"--committed"), only, runner_args })
    }
}

/// Runs the chosen steps, also after one has failed, and ends with a summary.
pub fn run(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let options = Options::parse(words)?;
    let chosen = STEPS.into_iter().filter(|(name, _)| options.only.is_empty() || options.only.contains(name));
    let started = Instant::now();
    let (mut summary, mut failed) = (Vec::new(), Vec::new());
    for (name, step) in options.committed.then_some(COMMITTED).into_iter().chain(chosen) {
        println!("\n== {name}");
        let step_started = Instant::now();
        let verdict = match step(workspace, &options) {
            Ok(()) => "ok".to_owned(),
            Err(error) => {
                failed.push(name);
                format!("FAILED: {error:#}")
            }
        };
        let line = format!("{name:<10}{:>7.1} s  {verdict}", step_started.elapsed().as_secs_f32());
        println!("{line}");
        summary.push(line);
        if name == "journeys" && !browsers::HAS_WEBKIT {
            summary.push("WebKit's journeys were not run: it can be driven only on Linux.".into());
        }
    }
    println!("\n== summary\n{}", summary.join("\n"));
    println!("{:<10}{:>7.1} s", "total", started.elapsed().as_secs_f32());
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

fn manifests(workspace: &Workspace) -> impl Iterator<Item = &'static str> {
    MANIFESTS.into_iter().filter(|manifest| workspace.root.join(manifest).exists())
}

fn fmt(workspace: &Workspace, _: &Options) -> Result<()> {
    tools::component(workspace, "fmt", "rustfmt")?;
    manifests(workspace)
        .try_for_each(|manifest| workspace.cargo("fmt --all --check --manifest-path").arg(manifest).run())
}

fn clippy(workspace: &Workspace, _: &Options) -> Result<()> {
    tools::component(workspace, "clippy", "clippy")?;
    wasm::ensure_target(workspace)?;
    let lint = |scope: String| {
        workspace
            .cargo(&format!("clippy --all-targets --all-features {scope} -- --deny warnings"))
            .env("CARGO_TARGET_DIR", &workspace.target)
            .run()
    };
    manifests(workspace).try_for_each(|manifest| lint(format!("--workspace --manifest-path {manifest}")))?;
    lint(format!("--package parlour --target {}", wasm::TARGET))
}

fn eslint(workspace: &Workspace, _: &Options) -> Result<()> {
    tools::node(workspace)?
        .args([
            "tests/node_modules/eslint/bin/eslint.js",
            "--config=tests/eslint.config.js",
            "--max-warnings=0",
            "--cache",
            "--cache-strategy=content",
        ])
        .arg("--cache-location")
        .arg(workspace.target.join("eslint-cache"))
        .run()
}

/// Pages and service workers have different globals, so each has its own configuration.
fn types(workspace: &Workspace, _: &Options) -> Result<()> {
    ["www/tsconfig.json", "www/tsconfig.worker.json"].into_iter().try_for_each(|project| {
        tools::node(workspace)?.args(["tests/node_modules/typescript/bin/tsc", "--project", project]).run()
    })
}

fn native(workspace: &Workspace, options: &Options) -> Result<()> {
    workspace.cargo("test --workspace --all-features --no-fail-fast").args(options.runner_args).run()
}

fn wasm_tests(workspace: &Workspace, options: &Options) -> Result<()> {
    let [chrome, chromedriver] = browsers::ensure([&CHROME, &CHROMEDRIVER])?;
    wasm::ensure_target(workspace)?;

    // ChromeDriver would look for a browser by itself, and might find another.
    let mut capabilities: serde_json::Value =
        serde_json::from_slice(&files::read(&workspace.root.join("tests/browser/webdriver.json"))?)?;
    capabilities["goog:chromeOptions"]["binary"] = chrome.to_string_lossy().into();
    let with_browser = workspace.target.join("webdriver.json");
    files::write(&with_browser, capabilities.to_string())?;

    tools::wasm_pack(workspace)?
        .args(["test", "--headless", "--chrome", "--chromedriver"])
        .arg(chromedriver)
        .args(options.runner_args)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", with_browser)
        .run()
}

fn journeys(workspace: &Workspace, options: &Options) -> Result<()> {
    journeys::playwright(workspace, options.committed)?.args(options.runner_args).run()
}

#[cfg(test)]
mod tests {
    use super::{Options, STEPS};

    #[test]
    fn words_after_two_dashes_belong_to_the_runner() {
        let parsed = Options::parse(&["journeys", "--committed", "--", "--grep", "fmt"]).unwrap();
        assert_eq!(
            parsed,
            Options { committed: true, only: vec!["journeys"], runner_args: &["--grep", "fmt"] }
        );
    }

    #[test]
    fn a_word_that_would_be_ignored_is_refused() {
        let complaint = |words| Options::parse(words).unwrap_err().to_string();
        assert!(complaint(&["--comitted"]).starts_with("there is no step `--comitted`"));
        assert!(complaint(&["fmt", "--", "--check"]).contains("exactly one step"));
        assert!(complaint(&["--", "hi-q"]).contains("exactly one step"));
    }

    #[test]
    fn the_help_lists_every_step() {
        assert!(crate::HELP.contains(&STEPS.map(|(name, _)| name).join(" ")));
    }
}
