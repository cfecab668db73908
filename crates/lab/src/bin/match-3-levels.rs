//! Tunes, measures and proves the levels of Match-3's journey.

use std::process::ExitCode;

use lab::journey::files::{self, LevelFile};
use lab::journey::{endless, prove, speed, table, tune};
use parlour_core::journey::Level;

const USAGE: &str = "the commands are:
  check FILE...    Read level files, and name the line and fault of any that is wrong
  table [LEVEL...] Print how often the bots win
  tune [LEVEL...]  Rewrite `swaps`, `stars` and `deals` in the files of unreleased levels
  prove [FILE]     Win every deal, and write the wins to FILE, by default assets/match-3-levels.js
  endless          Measure how hard and how varied levels 61 to 560 are, and how long they take to make
  speed            Measure simulated swaps a second, and the search for two years of daily levels";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    lab::finish(
        run(&words.iter().map(String::as_str).collect::<Vec<_>>())
            .map_err(|cause| format!("match-3-levels: {cause}")),
    )
}

fn run(words: &[&str]) -> Result<(), String> {
    match words {
        ["check", paths @ ..] if !paths.is_empty() => {
            paths.iter().try_for_each(|path| files::read_level(path.as_ref()).map(drop))?;
        }
        ["table", numbers @ ..] => {
            let levels = levels(numbers)?;
            println!("{}", table::HEADING);
            for file in levels {
                println!("{}", table::row(&file)?);
            }
        }
        ["tune", numbers @ ..] => {
            for file in levels(numbers)? {
                match tune::tuning(&file) {
                    Ok(tuning) => {
                        file.write_tuning(&tuning)?;
                        println!("{}: {} swaps", file.number, tuning.swaps);
                    }
                    Err(cause) => println!("{}: left as it is, because {cause}", file.number),
                }
            }
        }
        ["prove"] => files::write(files::PROOFS.as_ref(), &prove::script(&levels(&[])?)?)?,
        ["prove", path] if !path.starts_with('-') => {
            files::write(path.as_ref(), &prove::script(&levels(&[])?)?)?
        }
        ["endless"] => endless::report()?,
        ["speed"] => speed::report(&levels(&[])?)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// The levels with these numbers, or all if there are none.
fn levels(numbers: &[&str]) -> Result<Vec<LevelFile>, String> {
    let all = 1..=Level::COUNT;
    if numbers.is_empty() {
        return all.map(LevelFile::read).collect();
    }
    let read = |word: &&str| match word.parse() {
        Ok(number) if all.contains(&number) => LevelFile::read(number),
        _ => Err(format!("a level is a number from 1 to {}, not “{word}”", Level::COUNT)),
    };
    numbers.iter().map(read).collect()
}
