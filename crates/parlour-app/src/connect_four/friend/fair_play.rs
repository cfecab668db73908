//! Decides what a link or a live message may do to this device's match.
//!
//! Nothing is signed, so whatever arrives may have been edited by the friend. It may add the friend's own
//! moves, resignations and rematches. Anything that it does in this player's name needs the player's consent,
//! and nothing at all may worsen a result that the device already has.

use parlour_core::connect_four::{Colour, Outcome};

use super::continuation::{Conflict, merge};
use super::{FriendLink, Match, MatchQuestion, StoredMatch};

/// How a version of the match reached this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    Link,
    Relay,
}

/// What becomes of a version that was not refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// The match may become this. It is unchanged if the version was an old one.
    Take(StoredMatch),
    Ask(MatchQuestion),
}

/// # Errors
/// Why `theirs` cannot be taken, whatever the player says.
pub fn judge(stored: &StoredMatch, theirs: &FriendLink, carrier: Carrier) -> Result<Ruling, Conflict> {
    let ours = &stored.link.state;
    // Only the opponent can say which of this player's two devices was heard first.
    let may_settle = carrier == Carrier::Relay && stored.side() != Some(theirs.from);
    let mut proposed = stored.clone();
    proposed.link.state = match merge(ours, &theirs.state) {
        Err(conflict) if may_settle && conflict.is_settled_by(theirs, ours) => {
            conflict.give_way(ours, &theirs.state)?
        }
        merged => merged?,
    };
    let Some(side) = stored.side() else { return Ok(Ruling::Take(proposed)) };

    proposed.is_watching = proposed.link.state.has_other_guest_than(ours);
    if let Some(game_index) = first_worsened_game(ours, &proposed, side) {
        return Err(Conflict::WorseResult { game_index });
    }
    let question = match proposed.is_watching {
        true => MatchQuestion::about_lost_seat(ours, &proposed),
        false => MatchQuestion::about_own_acts(ours, &proposed),
    };
    Ok(question.map_or(Ruling::Take(proposed), Ruling::Ask))
}

fn first_worsened_game(ours: &Match, proposed: &StoredMatch, side: Colour) -> Option<usize> {
    // A player who loses their seat loses the results of that seat too.
    let new_outcome = |index| proposed.link.state.game(index).filter(|_| !proposed.is_watching)?.outcome();
    let worth = |outcome| match outcome {
        Some(Outcome::Win(winner)) if winner == side => 2,
        Some(Outcome::Draw) => 1,
        Some(Outcome::Win(_)) | None => 0,
    };
    ours.games().enumerate().position(|(index, game)| worth(new_outcome(index)) < worth(game.outcome()))
}
