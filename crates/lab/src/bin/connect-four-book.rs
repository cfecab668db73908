//! Makes the opening book, or proves a sample of it by search.

use std::process::ExitCode;
use std::{env, fs};

use fastrand::Rng;
use lab::connect_four::{BOOK, digits, engine_with_book, random_round};
use lab::finish;
use parlour_core::connect_four::{Engine, write_book};

const USAGE: &str = "usage: connect-four-book DATA_FILE      write assets/connect-four-book.js
       connect-four-book --prove COUNT  check COUNT seeded positions of it by search

DATA_FILE is bitbully_databases/assets/book_12ply_distances.dat in the wheel that
`pip download bitbully-databases==0.0.2` fetches.";

const CREDIT: &str = "\
// The scores are derived from bitbully-databases 0.0.2, Copyright (c) 2025 Markus Thill, under the MIT
// licence: https://github.com/MarkusThill/bitbully-databases. THIRD-PARTY-NOTICES.md has its notice.
";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    finish(match arguments.as_slice() {
        [flag, count] if flag == "--prove" => {
            count.parse().map_err(|_| format!("“{count}” is not a count")).and_then(prove)
        }
        [path] if !path.starts_with('-') => generate(path),
        _ => Err(USAGE.into()),
    })
}

fn generate(path: &str) -> Result<(), String> {
    let data = fs::read(path).map_err(|cause| format!("{path}: {cause}"))?;
    let known: Option<Vec<_>> = data.chunks(5).map(read_record).collect();
    let known = known.ok_or_else(|| format!("{path} is not book_12ply_distances.dat"))?;
    eprintln!("read {} positions of 12 tokens", known.len());
    let script =
        write_book(&known, &mut |step| eprintln!("{step}")).map_err(|cause| format!("{path}: {cause}"))?;
    let script = script.replacen('\n', &format!("\n{CREDIT}"), 1);
    fs::write(BOOK, &script).map_err(|cause| format!("{BOOK}: {cause}"))?;
    eprintln!("wrote {} bytes to assets/connect-four-book.js", script.len());
    Ok(())
}

/// Four bytes spell the columns from the left and from the bottom, high bit first: `10` is a token of the
/// first player's, `11` one of the second's, and `0` ends a column. The fifth is 0 for a draw, or else 100
/// minus the tokens that both sides still play, negative if the first player loses.
fn read_record(record: &[u8]) -> Option<(u64, u64, i32)> {
    let (&board, &[result]) = record.split_first_chunk()? else { return None };
    let mut bits = (0..32).rev().map(|place| u32::from_be_bytes(board) >> place & 1);
    let mut tokens = [0_u64; 2];
    for column in 0..7 {
        let mut rows = 0..6;
        while bits.next()? == 1 {
            tokens[bits.next()? as usize] |= 1 << (7 * column + rows.next()?);
        }
    }
    let result = i32::from(result.cast_signed());
    let winners_tokens = 6 + (101 - result.abs()) / 2;
    (tokens.map(u64::count_ones) == [6, 6]).then_some((
        tokens[0],
        tokens[1],
        result.signum() * (22 - winners_tokens),
    ))
}

/// Positions of 8 to 11 tokens are nearly all of the book; a shallower one can take a search of minutes.
fn prove(count: usize) -> Result<(), String> {
    let (mut with_book, mut alone) = (engine_with_book()?, Engine::new());
    let mut rng = Rng::with_seed(1);
    let mut proved = 0;
    while proved < count {
        let round = random_round(&mut rng, 8 + proved % 4);
        let nodes = with_book.nodes();
        let claimed = with_book.score(round.game());
        if with_book.nodes() > nodes {
            continue;
        }
        let found = alone.score(round.game());
        if claimed != found {
            return Err(format!("{} scores {found}, but the book says {claimed}", digits(&round)));
        }
        proved += 1;
        if proved % 20 == 0 || proved == count {
            eprintln!("proved {proved} of {count}");
        }
    }
    Ok(())
}
