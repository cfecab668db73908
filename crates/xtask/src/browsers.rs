//! Finds the browsers that the tests drive, and installs them where that needs no password.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::process::Run;

pub struct Program {
    pub name: &'static str,
    /// The environment variable that overrides the search.
    pub setting: &'static str,
    /// Names on PATH, and the usual places on macOS.
    pub candidates: &'static [&'static str],
    /// The usual place on Windows, below one of the folders for programs.
    pub on_windows: Option<&'static str>,
    pub debian_packages: &'static [&'static str],
    /// A package manager and the command that installs with it. The first that exists is named.
    pub advice: &'static [(&'static str, &'static str)],
}

pub const CHROME: Program = Program {
    name: "Chrome or Chromium",
    setting: "PARLOUR_CHROME",
    candidates: &[
        "google-chrome",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ],
    on_windows: Some(r"Google\Chrome\Application\chrome.exe"),
    debian_packages: &["chromium"],
    advice: &[
        ("snap", "sudo snap install chromium"),
        ("apt-get", "sudo apt-get install chromium chromium-driver firefox-esr"),
        ("dnf", "sudo dnf install chromium chromedriver firefox"),
        ("pacman", "sudo pacman -S chromium firefox"),
        ("winget", "winget install Google.Chrome"),
        ("brew", "brew install --cask google-chrome"),
    ],
};

/// Chromium without its toolbars and services. The journeys can do without it, but then take longer.
const HEADLESS_SHELL: Program = Program {
    name: "Chromium's headless shell",
    setting: "PARLOUR_HEADLESS_SHELL",
    candidates: &["chromium-headless-shell", "chrome-headless-shell"],
    on_windows: None,
    debian_packages: &["chromium-headless-shell"],
    advice: &[],
};

pub const CHROMEDRIVER: Program = Program {
    name: "ChromeDriver",
    setting: "PARLOUR_CHROMEDRIVER",
    candidates: &["chromedriver", "chromium.chromedriver"],
    on_windows: None,
    debian_packages: &["chromium-driver"],
    advice: &[
        ("apt-get", "sudo apt-get install chromium-driver"),
        ("dnf", "sudo dnf install chromedriver"),
        ("winget", "winget install Chromium.ChromeDriver"),
        ("npm", "npm install --global chromedriver"),
    ],
};

pub const FIREFOX: Program = Program {
    name: "Firefox",
    setting: "PARLOUR_FIREFOX",
    candidates: &["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    on_windows: Some(r"Mozilla Firefox\firefox.exe"),
    debian_packages: &["firefox-esr"],
    advice: &[
        ("snap", "sudo snap install firefox"),
        ("apt-get", "sudo apt-get install firefox-esr"),
        ("dnf", "sudo dnf install firefox"),
        ("pacman", "sudo pacman -S firefox"),
        ("winget", "winget install Mozilla.Firefox"),
        ("brew", "brew install --cask firefox"),
    ],
};

/// Only Linux has a build of WebKit that can be installed and driven without a person's help.
pub const HAS_WEBKIT: bool = cfg!(target_os = "linux");

const WEBKIT_DRIVER: Program = Program {
    name: "WebKitWebDriver",
    setting: "PARLOUR_WEBKIT_DRIVER",
    candidates: &["WebKitWebDriver"],
    on_windows: None,
    // WebKit plays sound through GStreamer.
    debian_packages: &[
        "webkit2gtk-driver",
        "dbus-x11",
        "gstreamer1.0-plugins-base",
        "gstreamer1.0-plugins-good",
    ],
    advice: &[
        ("apt-get", "sudo apt-get install webkit2gtk-driver dbus-x11 gstreamer1.0-plugins-good xvfb xauth"),
        ("dnf", "sudo dnf install /usr/bin/WebKitWebDriver dbus-daemon xorg-x11-server-Xvfb"),
        ("pacman", "sudo pacman -S webkitgtk-6.0 gst-plugins-good xorg-server-xvfb"),
    ],
};

/// WebKit cannot run headless, so it needs a display that nobody sees.
const XVFB: Program = Program {
    name: "xvfb-run",
    setting: "PARLOUR_XVFB_RUN",
    candidates: &["xvfb-run"],
    on_windows: None,
    debian_packages: &["xvfb", "xauth"],
    advice: &[
        ("apt-get", "sudo apt-get install xvfb xauth"),
        ("dnf", "sudo dnf install xorg-x11-server-Xvfb"),
        ("pacman", "sudo pacman -S xorg-server-xvfb"),
    ],
};

impl Program {
    fn chosen(&self) -> Option<OsString> {
        env::var_os(self.setting).filter(|chosen| !chosen.is_empty())
    }

    pub fn find(&self) -> Result<Option<PathBuf>> {
        if let Some(chosen) = self.chosen() {
            let complaint = || format!("{} is {chosen:?}, which is not a program", self.setting);
            return which::which(&chosen).map(Some).ok().with_context(complaint);
        }
        let folders = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].into_iter().flat_map(env::var_os);
        let on_windows = folders.filter_map(|folder| Some(PathBuf::from(folder).join(self.on_windows?)));
        let mut candidates = self.candidates.iter().map(PathBuf::from).chain(on_windows);
        Ok(candidates.find_map(|candidate| which::which(candidate).ok()))
    }

    fn how_to_get(&self) -> String {
        let Self { name, setting, .. } = self;
        match self.advice.iter().find(|(manager, _)| which::which(manager).is_ok()) {
            Some((_, command)) => {
                format!("{name} was not found. Set {setting} to its path, or run: {command}")
            }
            None => format!("{name} was not found. Install it, or set {setting} to its path."),
        }
    }
}

/// The path of each program.
pub fn ensure<const N: usize>(programs: [&Program; N]) -> Result<[PathBuf; N]> {
    let mut missing: Vec<&str> = Vec::new();
    for program in programs {
        if program.find()?.is_none() {
            missing.extend(program.debian_packages);
        }
    }
    if !missing.is_empty() && can_install() {
        eprintln!("Installing {} with apt-get.", missing.join(", "));
        Command::new("apt-get").args(["update", "-qq"]).run()?;
        Command::new("apt-get")
            .args(["install", "-qq", "--yes", "--no-install-recommends"])
            .args(missing)
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    let mut paths = programs.map(|_| PathBuf::new());
    for (path, program) in paths.iter_mut().zip(programs) {
        let Some(found) = program.find()? else { bail!(program.how_to_get()) };
        *path = found;
    }
    Ok(paths)
}

/// Tells a script where Chromium is, and its headless shell unless the developer has chosen only the former.
pub fn add_chromium(script: &mut Command) -> Result<()> {
    let [chrome] = ensure([&CHROME])?;
    script.env(CHROME.setting, chrome);
    if CHROME.chosen().is_some() && HEADLESS_SHELL.chosen().is_none() {
        return Ok(());
    }
    // Debian has the package, and Ubuntu does not.
    if HEADLESS_SHELL.find()?.is_none() && can_install() && apt_offers(HEADLESS_SHELL.debian_packages) {
        ensure([&HEADLESS_SHELL])?;
    }
    script.envs(HEADLESS_SHELL.find()?.map(|shell| (HEADLESS_SHELL.setting, shell)));
    Ok(())
}

/// Tells a script where WebKit's programs are, on a system that can have them.
pub fn add_webkit(script: &mut Command) -> Result<()> {
    if HAS_WEBKIT {
        let [driver, xvfb] = ensure([&WEBKIT_DRIVER, &XVFB])?;
        script.env(WEBKIT_DRIVER.setting, driver).env(XVFB.setting, xvfb);
    }
    Ok(())
}

fn apt_offers(packages: &[&str]) -> bool {
    Command::new("apt-cache").arg("show").args(packages).output().is_ok_and(|output| output.status.success())
}

fn can_install() -> bool {
    which::which("apt-get").is_ok() && Command::new("id").arg("-u").read().is_ok_and(|user| user == "0")
}
