//! Makes `assets/hi-q-table.js`, or the file that its one argument names, by exhaustive enumeration.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use parlour_core::hi_q::Coach;
use parlour_core::hi_q::generators::Enumeration;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/hi-q-table.js");

/// The reachable and the winning positions of the standard start, up to symmetry: the sums of OEIS
/// A112737 and A112738.
const PUBLISHED: (usize, usize) = (23_475_688, 1_679_072);

fn main() -> ExitCode {
    lab::finish(generate().map_err(|cause| format!("hi-q-table: {cause}")))
}

fn generate() -> Result<(), String> {
    let path = match Vec::from_iter(std::env::args_os().skip(1)).as_slice() {
        [] => PathBuf::from(SHIPPED),
        [path] if !path.as_encoded_bytes().starts_with(b"-") => PathBuf::from(path),
        _ => return Err("the only argument is the file to write, by default assets/hi-q-table.js".into()),
    };
    let began = Instant::now();
    let all = Enumeration::new(|news| eprintln!("{:>4} s  {news}", began.elapsed().as_secs()));
    let counts = (all.reachable(), all.winning());
    eprintln!("{} positions can be reached, and {} of them win.", counts.0, counts.1);
    if counts != PUBLISHED {
        return Err(format!("these are not the published counts, {} and {}", PUBLISHED.0, PUBLISHED.1));
    }
    let script = all.table_script();
    read_back(&script).map_err(|cause| format!("the new table cannot be read back: {cause}"))?;
    std::fs::write(&path, &script).map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    eprintln!("The counts match the published ones. Wrote {} bytes to {}.", script.len(), path.display());
    Ok(())
}

fn read_back(script: &str) -> Result<(), parlour_core::ReadError> {
    let mut coach = Coach::new();
    coach.load_table(script)?;
    while !coach.prepare()? {}
    Ok(())
}
