//! The games that wait for the player's next move.

use std::cmp::Reverse;

use parlour_core::connect_four::ConnectFour;
use parlour_core::pegs::PegSolitaire;
use parlour_records::{GameId, Save};

use super::Board;
use super::diary::is_days_game;
use crate::connect_four::friend::{self, StoredMatch, Tag};
use crate::session::Recorded;
use crate::shell::UnfinishedGame;
use crate::{Context, Effect, Text, navigation};

/// One row on a wide screen. More would push today's games out of sight.
const SHOWN_AT_FIRST: usize = 3;

pub struct WaitingGame {
    pub game: GameId,
    pub title: Text,
    pub details: Text,
    /// The position, for the kinds of game that are quick to replay.
    pub board: Option<Board>,
    /// Opens this very game.
    pub address: String,
    /// How a friend's game stands, as far as this page knows. It connects to nothing.
    pub tag: Option<Tag>,
}

#[derive(Default)]
pub struct Waiting {
    games: Vec<WaitingGame>,
    shows_all: bool,
}

impl Waiting {
    /// The id of the first game that was hidden. It takes the focus from the button that reveals it.
    pub const FIRST_REVEALED_ID: &str = "first-revealed";
    pub const FIRST_REVEALED_INDEX: usize = SHOWN_AT_FIRST;

    pub fn shown(&self) -> &[WaitingGame] {
        &self.games[..self.games.len() - self.hidden_count()]
    }

    pub fn hidden_count(&self) -> usize {
        if self.shows_all { 0 } else { self.games.len().saturating_sub(SHOWN_AT_FIRST) }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub(super) fn show_all(&mut self, cx: &mut Context) {
        self.shows_all = true;
        cx.effect(Effect::Focus(Self::FIRST_REVEALED_ID));
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.games = friend::worth_a_look(cx).iter().map(friends_game).collect();
        self.games.extend(unfinished(cx));
    }
}

fn friends_game(stored: &StoredMatch) -> WaitingGame {
    WaitingGame {
        game: GameId::ConnectFour,
        title: stored.title(),
        details: stored.details(),
        board: Some(Board::ConnectFour(*stored.game().round.game())),
        address: stored.address(),
        tag: Some(stored.tag(false)),
    }
}

/// The latest first. Today's games are left out, since they have their own place on the page.
fn unfinished(cx: &mut Context) -> Vec<WaitingGame> {
    let mut saves = Vec::new();
    for game in GameId::ALL {
        saves.extend(cx.store.unfinished(game).into_iter().map(|save| (game, save)));
    }
    saves.retain(|(game, save)| !cx.today().is_some_and(|today| is_days_game(cx, *game, save, today)));
    saves.sort_by_key(|(_, save)| Reverse(save.saved_at));
    let waiting = saves.iter().map(|(game, save)| {
        let UnfinishedGame { id, title, details } = UnfinishedGame::of(cx, *game, save);
        let address = format!("{}.html#{}", game.slug(), navigation::continue_link(&id).to_fragment());
        WaitingGame { game: *game, title, details, board: board(*game, save), address, tag: None }
    });
    waiting.collect()
}

fn board(game: GameId, save: &Save) -> Option<Board> {
    match game {
        GameId::ConnectFour => Some(Board::ConnectFour(*ConnectFour::replay(save)?.game())),
        GameId::MatchThree => None,
        GameId::HiQ => Some(Board::HiQ(*PegSolitaire::replay(save)?.game())),
    }
}
