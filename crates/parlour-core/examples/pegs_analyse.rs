//! Solves peg solitaire on the classic boards: reads one position a line, as
//!
//! 1. the board (`english`, `french`, `diamond-41`, `wiegleb` or `triangle`),
//! 2. the hole that was empty at the start, and
//! 3. the jumps so far,
//!
//! with tabs between them, and writes those columns and the fewest pegs that can still be reached. Further
//! columns are ignored. Every answer is proven, which with many more than 20 pegs can take very long.
//!
//! ```text
//! printf 'triangle\ta1\ta3-a1 c3-a3\n' | cargo run --release -p parlour-core --example pegs_analyse
//! ```

mod input;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use parlour_core::Round;
use parlour_core::hi_q::{ClassicBoard, Coach, HiQ, Hole};

const NODES_PER_STEP: u64 = 100_000;

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        complain("pegs_analyse takes no arguments: give it lines of a board, a hole and jumps as input");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    match answer_all(&mut status) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("pegs_analyse cannot go on: {error}"));
            ExitCode::FAILURE
        }
        _ => status,
    }
}

fn answer_all(status: &mut ExitCode) -> io::Result<()> {
    let mut coach = Coach::new();
    let mut output = io::stdout().lock();
    input::each_line(|line, number| match read(line) {
        Ok(Question { board, empty, round }) => {
            let jumps: Vec<String> = round.played().iter().map(ToString::to_string).collect();
            writeln!(output, "{board}\t{empty}\t{}\t{}", jumps.join(" "), fewest(&mut coach, round.game()))
        }
        Err(cause) => {
            complain(&format!("line {number}: {cause}"));
            *status = ExitCode::FAILURE;
            Ok(())
        }
    })
}

struct Question {
    board: ClassicBoard,
    empty: Hole,
    round: Round<HiQ>,
}

fn read(line: &[u8]) -> Result<Question, Box<dyn Error>> {
    let mut columns = line.split(|&byte| byte == b'\t');
    let mut next_column = || {
        str::from_utf8(columns.next().unwrap_or_default()).map(str::trim).map_err(|_| "it is not UTF-8 text")
    };
    let (board, empty, jumps) = (next_column()?, next_column()?, next_column()?);
    if board.is_empty() || empty.is_empty() {
        return Err("it should have a board, the empty hole and the jumps, with tabs between them".into());
    }
    let (board, empty): (ClassicBoard, Hole) = (board.parse()?, empty.parse()?);
    let mut round = Round::new(HiQ::with_empty(board.into(), empty)?);
    for (word, number) in jumps.split_whitespace().zip(1..) {
        let jump = word.parse().map_err(|cause| format!("jump {number} is wrong: {cause}"))?;
        round.play(jump).map_err(|cause| format!("jump {number} ({jump}) is wrong: {cause}"))?;
    }
    Ok(Question { board, empty, round })
}

fn fewest(coach: &mut Coach, game: &HiQ) -> u32 {
    loop {
        if let Some(advice) = coach.prove(game, game, NODES_PER_STEP)
            && advice.at_least() == advice.fewest()
        {
            return advice.fewest();
        }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}
