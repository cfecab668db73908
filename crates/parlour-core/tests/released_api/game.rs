//! What the released trait `Game` promises to generic code. Other crates cannot implement it, so it may gain items.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use parlour_core::{Game, ReadError};

use crate::is;

fn methods<G: Game>() {
    is::<fn(&G::Setup) -> G>(G::start);
    is::<fn(&G) -> Vec<G::Move>>(G::moves);
    is::<fn(&mut G, G::Move) -> Result<Vec<G::Event>, G::Refusal>>(G::play);
    is::<fn(&G) -> Option<G::Outcome>>(G::outcome);
}

fn bounds<G: Game>() {
    fn is_data<T: Clone + Debug + PartialEq>() {}
    fn is_move<T: Copy + Debug + PartialEq + Display + FromStr<Err = ReadError>>() {}
    fn is_refusal<T: Error + PartialEq>() {}
    fn is_outcome<T: Debug + PartialEq>() {}

    is_data::<G>();
    is_data::<G::Setup>();
    is_data::<G::Event>();
    is_move::<G::Move>();
    is_refusal::<G::Refusal>();
    is_outcome::<G::Outcome>();
}
