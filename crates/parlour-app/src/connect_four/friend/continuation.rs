//! Decides whether a friend's version of a match goes on from this device's.

use parlour_core::connect_four::{Colour, Column};

use super::{FriendGame, FriendLink, Match};
use crate::{Text, text};

/// Why two versions of a match cannot both be true.
#[derive(Clone, Debug, PartialEq)]
pub enum Conflict {
    /// They differ in a move.
    OtherMove { game_index: usize, move_index: usize, ours: Column, theirs: Column },
    /// Theirs has a move by a player who had resigned.
    MoveAfterResigning { move_index: usize },
    /// Two people accepted the same invitation.
    OtherGuest { theirs: String },
    /// Theirs takes away a win or a draw that this device has.
    WorseResult { game_index: usize },
}

/// Combines all that either version holds. An older version adds nothing, so the order in which versions
/// arrive does not matter.
///
/// # Errors
/// The first thing in `theirs` that contradicts `ours`.
pub fn merge(ours: &Match, theirs: &Match) -> Result<Match, Conflict> {
    let mut merged = if theirs.earlier.len() > ours.earlier.len() { theirs.clone() } else { ours.clone() };
    for (game_index, (our_game, their_game)) in ours.games().zip(theirs.games()).enumerate() {
        let game = merged.earlier.get_mut(game_index).unwrap_or(&mut merged.current);
        *game = merge_game(game_index, our_game, their_game)?;
    }
    if ours.has_other_guest_than(theirs) {
        return Err(Conflict::OtherGuest { theirs: theirs.black.clone().unwrap_or_default() });
    }
    merged.red.clone_from(&ours.red);
    merged.black = ours.black.as_ref().or(theirs.black.as_ref()).cloned();
    Ok(merged)
}

fn merge_game(game_index: usize, ours: &FriendGame, theirs: &FriendGame) -> Result<FriendGame, Conflict> {
    for (move_index, &their_column) in theirs.moves().iter().enumerate() {
        let mover = theirs.mover(move_index);
        match ours.moves().get(move_index) {
            Some(&our_column) if our_column != their_column => {
                return Err(Conflict::OtherMove {
                    game_index,
                    move_index,
                    ours: our_column,
                    theirs: their_column,
                });
            }
            None if ours.resigned[mover] && !theirs.resigned[mover] => {
                return Err(Conflict::MoveAfterResigning { move_index });
            }
            _ => {}
        }
    }
    let longer = if theirs.moves().len() > ours.moves().len() { theirs } else { ours };
    Ok(FriendGame { round: longer.round.clone(), resigned: ours.resigned.with(theirs.resigned) })
}

impl Conflict {
    /// Whether the live message `theirs` settles the conflict in favour of its own version.
    ///
    /// When two devices act for one player at once, the opponent takes whichever act arrives first, and the
    /// other device must give way. A move that the opponent has already answered never gives way.
    pub(crate) fn is_settled_by(&self, theirs: &FriendLink, ours: &Match) -> bool {
        let sender = theirs.from;
        if ours.has_other_guest_than(&theirs.state) {
            // The first move comes with the invitation, and so answers nobody.
            return sender == Colour::Red && ours.moves_by(sender) <= 1;
        }
        match *self {
            Self::OtherMove { game_index, move_index, .. } => {
                let mut games = ours.games().skip(game_index);
                games.next().is_some_and(|game| game.moves_by(sender, move_index) == 0)
                    && games.all(|game| game.moves_by(sender, 0) == 0)
            }
            Self::MoveAfterResigning { .. } | Self::OtherGuest { .. } | Self::WorseResult { .. } => false,
        }
    }

    /// The match once `theirs` has settled the conflict. The games before the disputed one lose nothing.
    pub(crate) fn give_way(&self, ours: &Match, theirs: &Match) -> Result<Match, Conflict> {
        let mut undisputed = Match::new(ours.id.clone(), ours.red.clone());
        if let Self::OtherMove { game_index, .. } = *self
            && !ours.has_other_guest_than(theirs)
        {
            undisputed.black.clone_from(&ours.black);
            undisputed.earlier = ours.earlier[..game_index].to_vec();
            undisputed.current = FriendGame::new(game_index);
        }
        merge(&undisputed, theirs)
    }

    /// Why a link with this conflict was refused.
    pub(crate) fn text(&self, ours: &Match) -> Text {
        match *self {
            Self::OtherMove { game_index, move_index, ours: our_column, theirs: their_column } => {
                let (number, was, now) = (move_index + 1, our_column.letter(), their_column.letter());
                if game_index == ours.earlier.len() {
                    text::FriendLinkChangesMove { number, was, now }.text()
                } else {
                    text::FriendLinkChangesEarlierMove { number, game: game_index + 1, was, now }.text()
                }
            }
            Self::MoveAfterResigning { move_index } => text::friend_link_after_resigning(move_index + 1),
            Self::WorseResult { game_index } => text::friend_link_worsens_result(game_index + 1),
            Self::OtherGuest { ref theirs } => {
                let our_guest = ours.name(Colour::Black).unwrap_or_default();
                text::FriendLinkOtherGuest { other: Text::name(theirs), guest: Text::name(our_guest) }.text()
            }
        }
    }
}
