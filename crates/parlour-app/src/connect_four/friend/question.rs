//! What the player is shown, and must agree to, before anything is stored in their name.

use parlour_core::connect_four::{Colour, Column};

use super::{FriendGame, Match, StoredMatch};
use crate::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct MatchQuestion {
    /// What the match becomes if the player agrees.
    pub proposed: StoredMatch,
    pub title: Text,
    pub explanation: Text,
    /// What was done in the player's name, a sentence for each game.
    pub acts: Vec<Text>,
    pub yes: Text,
}

impl MatchQuestion {
    /// There is no question if `proposed` adds nothing to `known` in the name of this device's player.
    pub(super) fn about_own_acts(known: &Match, proposed: &StoredMatch) -> Option<Self> {
        let (side, state) = (proposed.side()?, &proposed.link.state);
        let acts_in = |(index, game)| {
            let acts = own_acts(known.game(index).unwrap_or(&FriendGame::new(index)), game, side)?;
            Some(if state.earlier.is_empty() {
                acts
            } else {
                text::FriendActsInGame { game: index + 1, acts }.text()
            })
        };
        let acts: Vec<Text> = state.games().enumerate().filter_map(acts_in).collect();
        (!acts.is_empty()).then(|| Self {
            proposed: proposed.clone(),
            title: text::friend_was_that_you(),
            explanation: text::friend_done_in_your_name(),
            acts,
            yes: text::friend_that_was_me(),
        })
    }

    /// For a device that takes a seat in a match of which it has played nothing.
    pub(super) fn about_taking_seat(proposed: &StoredMatch) -> Option<Self> {
        Self::about_own_acts(&Match::new(String::new(), String::new()), proposed)
    }

    /// For a guest whose seat the inviter gave to someone else. There is none if they had yet to do anything.
    pub(super) fn about_lost_seat(known: &Match, proposed: &StoredMatch) -> Option<Self> {
        let has_acted = known.moves_by(Colour::Black) > 0 || known.games().any(|game| game.resigned.black);
        has_acted.then(|| Self {
            proposed: proposed.clone(),
            title: text::friend_watch_instead_question(),
            explanation: text::FriendSeatTaken {
                inviter: proposed.name(Colour::Red),
                guest: proposed.name(Colour::Black),
            }
            .text(),
            acts: Vec::new(),
            yes: text::friend_watch_instead(),
        })
    }
}

/// What `side` does in `game` that it does not do in `known`.
fn own_acts(known: &FriendGame, game: &FriendGame, side: Colour) -> Option<Text> {
    let shared = known.moves().iter().zip(game.moves()).take_while(|(ours, theirs)| ours == theirs).count();
    let columns = |game: &FriendGame| game.columns_of(side, shared).map(letter).collect::<Vec<_>>();
    let (added, replaced) = (columns(game), columns(known));
    let mut sentences = Vec::new();
    if !added.is_empty() {
        sentences.push(text::FriendActMoves { count: added.len(), columns: text::all_of(added) }.text());
    }
    if !replaced.is_empty() {
        sentences.push(text::friend_act_replaces(text::all_of(replaced)));
    }
    if game.resigned[side] && !known.resigned[side] {
        sentences.push(text::friend_act_resigned());
    }
    (!sentences.is_empty()).then(|| text::sentences(sentences))
}

fn letter(column: Column) -> Text {
    Text::of(column.letter())
}
