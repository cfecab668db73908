//! The browsers and the relay that the tests drive. Each is taken from its setting, or found, or installed in its
//! one way. Failing that, the error names the command to run.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools;

/// Only Linux has a WebKit that can be driven without a person's help, and an ntfy that can serve.
pub const IS_LINUX: bool = cfg!(target_os = "linux");

pub struct Program {
    /// The environment variable that overrides the search, and that tells the scripts what was found.
    setting: &'static str,
    /// Names on PATH, and the usual places on macOS and Windows.
    candidates: &'static [&'static str],
    source: Source,
}

enum Source {
    /// Debian's packages, which only root can install.
    Apt(&'static [&'static str]),
    /// A version of conda-forge's package of the program's name, which goes into the tools folder.
    CondaForge(&'static str),
}

pub const CHROME: Program = Program {
    setting: "PARLOUR_CHROME",
    candidates: &[
        "google-chrome",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    source: Source::Apt(&["chromium"]),
};

/// Chromium without its toolbars and services. The journeys can do without it, but then take longer.
const HEADLESS_SHELL: Program = Program {
    setting: "PARLOUR_HEADLESS_SHELL",
    candidates: &["chromium-headless-shell", "chrome-headless-shell"],
    source: Source::Apt(&["chromium-headless-shell"]),
};

pub const CHROMEDRIVER: Program = Program {
    setting: "PARLOUR_CHROMEDRIVER",
    candidates: &["chromedriver", "chromium.chromedriver"],
    source: Source::Apt(&["chromium-driver"]),
};

pub const FIREFOX: Program = Program {
    setting: "PARLOUR_FIREFOX",
    candidates: &[
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    source: Source::Apt(&["firefox-esr"]),
};

const WEBKIT_DRIVER: Program = Program {
    setting: "PARLOUR_WEBKIT_DRIVER",
    candidates: &["WebKitWebDriver"],
    // WebKit plays sound through GStreamer.
    source: Source::Apt(&[
        "webkit2gtk-driver",
        "dbus-x11",
        "gstreamer1.0-plugins-base",
        "gstreamer1.0-plugins-good",
    ]),
};

/// WebKit cannot run headless, so it needs a display that nobody sees.
const XVFB: Program = Program {
    setting: "PARLOUR_XVFB_RUN",
    candidates: &["xvfb-run"],
    source: Source::Apt(&["xvfb", "xauth"]),
};

/// The relay of live play, which Debian 12 lacks.
const NTFY: Program =
    Program { setting: "PARLOUR_NTFY", candidates: &["ntfy"], source: Source::CondaForge("2.21") };

pub const ACTIONLINT: Program =
    Program { setting: "PARLOUR_ACTIONLINT", candidates: &["actionlint"], source: Source::CondaForge("1.7") };

impl Program {
    /// Finds or installs the program, and gives its path to every later command in its setting.
    pub fn provide(&self, shell: &Shell) -> Result<PathBuf> {
        let path = match self.find()? {
            Some(path) => path,
            None => self.install(shell)?,
        };
        shell.set_var(self.setting, &path);
        Ok(path)
    }

    fn chosen(&self) -> Option<OsString> {
        env::var_os(self.setting).filter(|chosen| !chosen.is_empty())
    }

    fn find(&self) -> Result<Option<PathBuf>> {
        let Some(chosen) = self.chosen() else {
            return Ok(self.candidates.iter().find_map(|candidate| which::which(candidate).ok()));
        };
        let complaint = || format!("{} is {chosen:?}, which is not a program", self.setting);
        which::which(&chosen).map(Some).ok().with_context(complaint)
    }

    fn install(&self, shell: &Shell) -> Result<PathBuf> {
        let (name, setting) = (self.candidates[0], self.setting);
        let missing =
            |how: String| format!("{name} was not found. Install it, or set {setting} to its path. {how}");
        match self.source {
            Source::Apt(packages) => {
                if can_use_apt(shell) {
                    cmd!(shell, "apt-get update -qq").run()?;
                    cmd!(shell, "apt-get install -qq --yes --no-install-recommends {packages...}")
                        .env("DEBIAN_FRONTEND", "noninteractive")
                        .run()?;
                }
                self.find()?.with_context(|| {
                    missing(format!("On Debian: sudo apt-get install {}", packages.join(" ")))
                })
            }
            Source::CondaForge(version) => {
                let folder = tools::install_once(&format!("{name}-{version}"), |folder| {
                    let how = format!("With conda: conda install --channel conda-forge {name}={version}");
                    let micromamba = which::which("micromamba").ok().with_context(|| missing(how))?;
                    Ok(cmd!(shell, "{micromamba} create --yes --quiet --prefix {folder} {name}={version}")
                        .args(["--override-channels", "--channel", "conda-forge"])
                        .run()?)
                })?;
                Ok(folder.join("bin").join(name))
            }
        }
    }
}

/// Chromium, and its headless shell unless the developer has chosen only the former.
pub fn provide_chromium(shell: &Shell) -> Result<()> {
    CHROME.provide(shell)?;
    if HEADLESS_SHELL.chosen().is_some() {
        HEADLESS_SHELL.provide(shell)?;
    } else if CHROME.chosen().is_none() && HEADLESS_SHELL.provide(shell).is_err() {
        eprintln!("Chromium's headless shell was not found, so the whole browser is used.");
    }
    Ok(())
}

/// WebKit's programs, on a system that can have them.
pub fn provide_webkit(shell: &Shell) -> Result<()> {
    if IS_LINUX {
        WEBKIT_DRIVER.provide(shell)?;
        XVFB.provide(shell)?;
    }
    Ok(())
}

/// The ntfy server, on a system that can have it.
pub fn provide_relay(shell: &Shell) -> Result<()> {
    if IS_LINUX {
        NTFY.provide(shell)?;
    }
    Ok(())
}

fn can_use_apt(shell: &Shell) -> bool {
    which::which("apt-get").is_ok() && cmd!(shell, "id -u").read().is_ok_and(|user| user == "0")
}
