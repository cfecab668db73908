//! Standard input, as the solvers read it.

use std::io::{self, BufRead};

/// Calls `answer` with each line and its number, however the lines end and with or without a byte-order mark.
pub fn each_line(mut answer: impl FnMut(&[u8], u64) -> io::Result<()>) -> io::Result<()> {
    let mut number = 0;
    for chunk in io::stdin().lock().split(b'\n') {
        let chunk = chunk?;
        for line in chunk.strip_suffix(b"\r").unwrap_or(&chunk).split(|&byte| byte == b'\r') {
            number += 1;
            answer(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line), number)?;
        }
    }
    Ok(())
}
