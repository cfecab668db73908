//! Scores Connect Four positions: one a line, as columns 1 to 7. Anything after a space is ignored, and an
//! empty line is the empty board.
//!
//! ```text
//! $ echo 4453 | cargo run --release -p parlour-core --example connect_four_solve
//! 4453 -2
//! ```
//!
//! With `--explain`, four more fields follow, between tabs: the threats, the best line, why it is won, and
//! the judgement of the last move.

mod input;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::{env, fs};

use parlour_core::connect_four::{BestLine, Colour, Column, ConnectFour, Engine, Explanation};
use parlour_core::{Game, Round};

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/connect-four-book.js");
const USAGE: &str = "usage: connect_four_solve [--no-book] [--explain] < POSITIONS
Reads one position a line, as columns 1 to 7, and prints it with its score for the side to move.
--explain adds the threats, the best line, why it is won, and the judgement of the last move.";

fn main() -> ExitCode {
    let (mut uses_book, mut explains) = (true, false);
    for argument in env::args_os().skip(1) {
        match argument.to_str() {
            Some("--no-book") => uses_book = false,
            Some("--explain") => explains = true,
            Some("--help" | "-h") => {
                println!("{USAGE}");
                return ExitCode::SUCCESS;
            }
            _ => {
                eprintln!("{USAGE}");
                return ExitCode::from(2);
            }
        }
    }
    let mut engine = Engine::new();
    if uses_book && let Err(cause) = load_book(&mut engine) {
        eprintln!("searching without the book, which is slow for openings: {BOOK}: {cause}");
    }
    let mut status = ExitCode::SUCCESS;
    match answer_lines(&mut engine, explains, &mut status) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => status,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        Ok(()) => status,
    }
}

fn load_book(engine: &mut Engine) -> Result<(), Box<dyn std::error::Error>> {
    Ok(engine.load_book(&fs::read_to_string(BOOK)?)?)
}

fn answer_lines(engine: &mut Engine, explains: bool, status: &mut ExitCode) -> io::Result<()> {
    input::each_line(|line, number| match read_position(line) {
        Ok((moves, round)) => {
            let fields = if explains { explain(engine, &round) } else { String::new() };
            writeln!(io::stdout(), "{moves} {}{fields}", engine.score(round.game()))
        }
        Err(cause) => {
            *status = ExitCode::FAILURE;
            writeln!(io::stderr(), "line {number}: {cause}")
        }
    })
}

/// The fields that `--explain` adds, each behind a tab.
fn explain(engine: &mut Engine, round: &Round<ConnectFour>) -> String {
    let threats: Vec<_> = round.game().threats().iter().map(ToString::to_string).collect();
    let mut line = BestLine::new(round.game());
    engine.follow(&mut line, u64::MAX);
    let letters: String = line.moves().iter().map(|column| column.letter()).collect();
    let last_move = round.played().split_last().and_then(|(&column, earlier)| {
        let mut explanation = Explanation::new(&round.game_at(earlier.len()), column)?;
        engine.explain(&mut explanation, u64::MAX);
        Some(explanation.to_string())
    });
    let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
    format!(
        "\tthreats: {}\tbest line: {letters}\treason: {}\tlast move: {}",
        or_none((!threats.is_empty()).then(|| threats.join(", "))),
        or_none(line.reason().map(ToString::to_string)),
        or_none(last_move),
    )
}

fn read_position(line: &[u8]) -> Result<(&str, Round<ConnectFour>), String> {
    let word = line.trim_ascii_start().split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let moves = str::from_utf8(word).map_err(|_| "it is not UTF-8 text")?;
    let mut round = Round::<ConnectFour>::new(Colour::Red);
    for (index, digit) in moves.split_inclusive(|_| true).enumerate() {
        let number = index + 1;
        let column: Column = digit.parse().map_err(|cause| format!("move {number} is wrong: {cause}"))?;
        round.play(column).map_err(|cause| format!("move {number} ({digit}) is wrong: {cause}"))?;
    }
    if round.game().outcome().is_some() {
        return Err("the game is already over".into());
    }
    Ok((moves, round))
}
