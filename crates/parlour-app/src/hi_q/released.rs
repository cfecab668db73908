//! Games on the English board that finish in the centre are saved and shared in the first release's format,
//! so that every release can open them.

use parlour_core::hi_q::HiQ;
use parlour_core::{ReadError, Round};

use super::{PegSolitaire, Start};
use crate::link::Link;

/// The same round in the first release's types, if they can hold it.
pub fn round(round: &Round<PegSolitaire>) -> Option<Round<HiQ>> {
    let mut released = Round::<HiQ>::new(Start::try_from(*round.setup()).ok()?);
    for &jump in round.history() {
        released.play(jump.try_into().ok()?).ok()?;
    }
    released.go_to(round.place());
    Some(released)
}

/// The link to a round's position, in the oldest format that can hold it.
pub fn link(any_round: &Round<PegSolitaire>) -> String {
    round(any_round).map_or_else(|| any_round.to_link(), |released| released.to_link())
}

/// Reads a link of either format.
pub(crate) fn read_link(link: &Link) -> Result<Round<PegSolitaire>, ReadError> {
    if ["board", "empty", "holes", "pegs", "finish"].iter().any(|name| link.get(name).is_some()) {
        Round::from_link(&link.to_fragment())
    } else {
        Round::<HiQ>::from_link(&link.to_fragment()).map(|released| (&released).into())
    }
}
