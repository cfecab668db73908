//! Prints how many milliseconds it takes to analyse the positions given as arguments, as the pages'
//! worker does. The browser benchmark holds its own times against this.

use std::time::Instant;

use lab::connect_four::with_book;
use parlour_core::Round;
use parlour_core::connect_four::{Analysis, ConnectFour, Engine};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = with_book(Engine::compact())?;
    let started = Instant::now();
    for moves in std::env::args().skip(1) {
        let mut analysis = Analysis::new(Round::<ConnectFour>::from_link(&format!("moves={moves}"))?.game());
        while !engine.refine(&mut analysis, 50_000) {}
    }
    println!("{}", started.elapsed().as_millis());
    Ok(())
}
