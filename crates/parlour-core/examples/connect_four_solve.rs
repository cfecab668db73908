//! Scores Connect Four positions: one a line, as columns 1 to 7. Anything after a space is ignored, and an
//! empty line is the empty board.
//!
//! ```text
//! $ echo 4453 | cargo run --release -p parlour-core --example connect_four_solve
//! 4453 -2
//! ```

mod input;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::{env, fs};

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, ConnectFour, Engine};

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/connect-four-book.js");
const USAGE: &str = "usage: connect_four_solve [--no-book] < POSITIONS
Reads one position a line, as columns 1 to 7, and prints it with its score for the side to move.";

fn main() -> ExitCode {
    let mut engine = Engine::new();
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match arguments.as_slice() {
        [] => {
            if let Err(cause) = load_book(&mut engine) {
                eprintln!("searching without the book, which is slow for openings: {BOOK}: {cause}");
            }
        }
        [flag] if flag == "--no-book" => {}
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    let mut status = ExitCode::SUCCESS;
    match answer_lines(&mut engine, &mut status) {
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

fn answer_lines(engine: &mut Engine, status: &mut ExitCode) -> io::Result<()> {
    input::each_line(|line, number| match read_position(line) {
        Ok((moves, game)) => writeln!(io::stdout(), "{moves} {}", engine.score(&game)),
        Err(cause) => {
            *status = ExitCode::FAILURE;
            writeln!(io::stderr(), "line {number}: {cause}")
        }
    })
}

fn read_position(line: &[u8]) -> Result<(&str, ConnectFour), String> {
    let word = line.trim_ascii_start().split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let moves = str::from_utf8(word).map_err(|_| "it is not UTF-8 text")?;
    let mut game = ConnectFour::start(&Colour::Red);
    for (index, digit) in moves.split_inclusive(|_| true).enumerate() {
        let number = index + 1;
        let column: Column = digit.parse().map_err(|cause| format!("move {number} is wrong: {cause}"))?;
        game.play(column).map_err(|cause| format!("move {number} ({digit}) is wrong: {cause}"))?;
    }
    if game.outcome().is_some() {
        return Err("the game is already over".into());
    }
    Ok((moves, game))
}
