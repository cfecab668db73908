//! Chooses, grades and times Match-3's puzzles.

use std::process::ExitCode;

use lab::gem_puzzles::{choose, files, speed, table};
use parlour_core::gem_puzzle::WithPar;

const USAGE: &str = "the commands are:
  choose NUMBER...  Colour the recipes of these unreleased puzzles, and put them in assets/match-3-puzzles.js
  table             Print the measures of the numbered puzzles
  speed             Measure verdicts, and the making of puzzles of each grade";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    lab::finish(
        run(&words.iter().map(String::as_str).collect::<Vec<_>>())
            .map_err(|cause| format!("match-3-puzzles: {cause}")),
    )
}

fn run(words: &[&str]) -> Result<(), String> {
    match words {
        ["choose", numbers @ ..] if !numbers.is_empty() => replace(numbers)?,
        ["table"] => print!("{}", table::table(&files::recipes()?, &files::shipped()?)),
        ["speed"] => speed::report(&files::shipped()?)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// A puzzle whose recipe cannot be met stays as it was, and the others are still replaced.
fn replace(numbers: &[&str]) -> Result<(), String> {
    let read = |word: &&str| {
        let number = word.parse().ok().filter(|number| (1..=WithPar::NUMBERED).contains(number));
        number.ok_or(format!("a puzzle is a number from 1 to {}, not “{word}”", WithPar::NUMBERED))
    };
    let numbers = numbers.iter().map(read).collect::<Result<Vec<u32>, _>>()?;
    let (recipes, mut puzzles, mut unmet) = (files::recipes()?, files::shipped()?, Vec::new());
    for number in numbers {
        let index = number as usize - 1;
        match choose::choose(number, &recipes[index]) {
            Ok(chosen) => {
                println!("{number}: {chosen}");
                puzzles[index] = chosen;
                files::ship(&puzzles)?;
            }
            Err(cause) => {
                println!("{number}: left as it is, because {cause}");
                unmet.push(number.to_string());
            }
        }
    }
    if unmet.is_empty() { Ok(()) } else { Err(format!("these recipes were not met: {}", unmet.join(" "))) }
}
