//! Analyses Hi-Q positions: reads jumps from the standard start, one position a line, and writes
//!
//! 1. the jumps,
//! 2. 1 if one peg in the centre can still be reached, else 0,
//! 3. the fewest pegs that can still be reached,
//! 4. the jumps that keep the centre finish possible, and
//! 5. the stranded pegs,
//!
//! with tabs between them. An empty line is the start itself, and anything after a tab is ignored.
//!
//! ```text
//! echo "d2-d4 d5-d3" | cargo run --release -p parlour-core --example hi_q_analyse
//! ```

mod input;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use parlour_core::Game;
use parlour_core::hi_q::{Advice, Coach, HiQ, Jump, Refusal, Start};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/hi-q-table.js");

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        complain("hi_q_analyse takes no arguments: give it lines of jumps, such as d2-d4 d5-d3, as input");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    match answer_all(&mut status) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("hi_q_analyse cannot go on: {error}"));
            ExitCode::FAILURE
        }
        _ => status,
    }
}

fn answer_all(status: &mut ExitCode) -> io::Result<()> {
    let mut coach = coach();
    let mut output = io::stdout().lock();
    input::each_line(|line, number| match read(line) {
        Ok((jumps, game)) => writeln!(output, "{}\t{}", spaced(jumps), analyse(&mut coach, &game)),
        Err(cause) => {
            complain(&format!("line {number}: {cause}"));
            *status = ExitCode::FAILURE;
            Ok(())
        }
    })
}

/// The table only makes the coach quicker, so it may be missing.
fn coach() -> Coach {
    let mut coach = Coach::new();
    if let Ok(script) = std::fs::read(TABLE)
        && let Err(cause) = coach.load_table(&String::from_utf8_lossy(&script))
    {
        complain(&format!("searching without {TABLE}: {cause}"));
    }
    coach
}

fn read(line: &[u8]) -> Result<(Vec<Jump>, HiQ), String> {
    let before_tab = line.split(|&byte| byte == b'\t').next().unwrap_or_default();
    let text = str::from_utf8(before_tab).map_err(|_| "it is not UTF-8 text")?;
    let mut game = HiQ::from(Start::Standard);
    let mut jumps = Vec::new();
    for (word, number) in text.split_whitespace().zip(1..) {
        let jump = word.parse().map_err(|cause| format!("jump {number} is wrong: {cause}"))?;
        game.play(jump).map_err(|cause| match cause {
            Refusal::NoHole(hole) => format!("jump {number} is wrong: there is no hole “{hole}”"),
            cause => format!("jump {number} ({jump}) is wrong: {cause}"),
        })?;
        jumps.push(jump);
    }
    Ok((jumps, game))
}

fn analyse(coach: &mut Coach, game: &HiQ) -> String {
    let advice = advise(coach, game);
    let winning = game.moves().into_iter().filter(|&jump| {
        let mut next = *game;
        is_perfect(&advice) && next.play(jump).is_ok() && is_perfect(&advise(coach, &next))
    });
    let (perfect, fewest) = (u8::from(is_perfect(&advice)), advice.fewest());
    format!("{perfect}\t{fewest}\t{}\t{}", spaced(winning), spaced(game.stranded(u64::MAX).iter()))
}

fn is_perfect(advice: &Advice) -> bool {
    advice.perfect() == Some(true)
}

fn advise(coach: &mut Coach, game: &HiQ) -> Advice {
    loop {
        if let Some(advice) = coach.advise(&Start::Standard.into(), game, u64::MAX) {
            return advice;
        }
    }
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}
