//! A game on the English board that finishes in the centre is written with its start's name, such as `start=cross`.

use parlour_core::Round;
use parlour_core::hi_q::HiQ;

use super::{PegSolitaire, Start};

/// The same round in the English board's own types, if they can hold it.
pub(super) fn english(round: &Round<PegSolitaire>) -> Option<Round<HiQ>> {
    let mut english = Round::<HiQ>::new(Start::try_from(*round.setup()).ok()?);
    for &jump in round.history() {
        english.play(jump.try_into().ok()?).ok()?;
    }
    english.go_to(round.place());
    Some(english)
}

/// The link to a round's position.
pub fn link(round: &Round<PegSolitaire>) -> String {
    english(round).map_or_else(|| round.to_link(), |english| english.to_link())
}

/// The round with its undone jumps too.
pub fn text(round: &Round<PegSolitaire>) -> String {
    english(round).map_or_else(|| round.to_text(), |english| english.to_text())
}
