//! The level files. They are read from disk, so that trying a change needs no new build.

use std::fs;
use std::path::{Path, PathBuf};

use parlour_core::journey::Level;
use parlour_core::journey::generators;

use super::tune::Tuning;

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../parlour-core/src/journey/levels");
/// Where the table of proofs ships.
pub const PROOFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/match-3-levels.js");

/// One level of the map, as its file has it.
pub struct LevelFile {
    /// Its number, from 1.
    pub number: u32,
    /// What the file says.
    pub level: Level,
    text: String,
}

impl LevelFile {
    /// Reads the file of level `number`.
    pub fn read(number: u32) -> Result<Self, String> {
        let (level, text) = read_level(&path_of(number))?;
        Ok(Self { number, level, text })
    }

    /// The name in the file's first line, which has the form `# Name. The level's point.`
    pub fn name(&self) -> &str {
        self.text.trim_start_matches(['#', ' ']).split(['.', '\n']).next().unwrap_or_default()
    }

    /// The seed of each deal, or why the level cannot be played yet.
    pub fn deals(&self) -> Result<&[u64], String> {
        match generators::deals(&self.level) {
            [] => Err(format!("level {} has no deals; tune it first", self.number)),
            deals => Ok(deals),
        }
    }

    /// Rewrites the lines `swaps`, `stars` and `deals`, and keeps the rest.
    pub fn write_tuning(&self, tuning: &Tuning) -> Result<(), String> {
        let Tuning { swaps, two_stars, three_stars, deals } = tuning;
        let deals = deals.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        let rewrite = |line: &str| match line.split(':').next().map(str::trim) {
            Some("swaps") => format!("swaps: {swaps}\nstars: {two_stars} {three_stars}\ndeals: {deals}\n"),
            Some("stars" | "deals") => String::new(),
            _ => format!("{line}\n"),
        };
        write(&path_of(self.number), &self.text.lines().map(rewrite).collect::<String>())
    }
}

fn path_of(number: u32) -> PathBuf {
    Path::new(LEVELS).join(format!("{number:02}.txt"))
}

/// The level in a file, with its text.
pub fn read_level(path: &Path) -> Result<(Level, String), String> {
    let text =
        fs::read_to_string(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    let level = text.parse().map_err(|cause| format!("{}, {cause}", path.display()))?;
    Ok((level, text))
}

/// Writes a file, and names it if that fails.
pub fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::write(path, text).map_err(|cause| format!("cannot write {}: {cause}", path.display()))
}
