//! The matches on this device. They are kept as progress, so they merge, are backed up, and take no game's slot.

use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::{Progress, ProgressEntry};
use serde_json::Value;

use super::{FriendGame, FriendLink};
use crate::{Context, Text, text};

const MATCHES: Progress = Progress { name: "connect-four.friends", room: 200 };

/// A match as this device has it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch {
    /// The link that this device would send. It is `from` this device's player.
    pub link: FriendLink,
    /// Whether the seat is someone else's.
    pub is_watching: bool,
}

impl StoredMatch {
    /// The latest first.
    pub(crate) fn all(cx: &mut Context) -> Vec<Self> {
        cx.store.progress(MATCHES).iter().filter_map(Self::read).collect()
    }

    pub(crate) fn find(cx: &mut Context, id: &str) -> Option<Self> {
        Self::read(&cx.store.progress_entry(MATCHES, id)?)
    }

    fn read(entry: &ProgressEntry) -> Option<Self> {
        let link = FriendLink::from_text(entry.data["link"].as_str()?)?;
        (link.state.id == entry.id).then_some(Self { link, is_watching: entry.data["watching"] == true })
    }

    pub(crate) fn save(&self, cx: &mut Context) {
        write(cx, &self.link.state.id, Some(self));
    }

    /// Leaves only the id, so that an old backup does not bring the match back. Its link still does.
    pub(crate) fn remove(cx: &mut Context, id: &str) {
        write(cx, id, None);
    }

    /// The colour that this device plays.
    pub fn side(&self) -> Option<Colour> {
        if self.is_watching { None } else { Some(self.link.from) }
    }

    pub fn game(&self) -> &FriendGame {
        &self.link.state.current
    }

    pub fn is_own_turn(&self) -> bool {
        self.side().is_some() && self.game().to_move() == self.side()
    }

    /// Whether the last word is this device's, so that the friend may not have heard it yet.
    pub(crate) fn has_news_for_friend(&self) -> bool {
        let (Some(side), game) = (self.side(), self.game()) else { return false };
        game.resigned.includes(side)
            || !game.resigned.includes(side.other()) && game.round.game().to_move() != side
    }

    /// A player's name, or what stands for it until the invitation is accepted.
    pub fn name(&self, colour: Colour) -> Text {
        self.link.state.name(colour).map_or_else(text::friend_unnamed, Text::name)
    }

    /// What tells this match from the others in a list.
    pub fn title(&self) -> Text {
        match (self.side(), &self.link.state.black) {
            (_, None) => text::friend_invitation(),
            (Some(side), _) => self.name(side.other()),
            (None, _) => text::list_and(self.name(Colour::Red), self.name(Colour::Black)),
        }
    }

    /// Such as "Live, game 2, 14 moves".
    pub fn details(&self) -> Text {
        let kind = if self.link.channel.is_some() { "live" } else { "link" };
        text::friend_details(kind, self.link.state.earlier.len() + 1, self.game().moves().len())
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Text {
        self.status_of(self.game())
    }

    pub(super) fn status_of(&self, game: &FriendGame) -> Text {
        let is_own = |colour| self.side() == Some(colour);
        let name = |colour| self.link.state.name(colour).map(Text::name);
        let to_move = game.round.game().to_move();
        match game.outcome() {
            None if is_own(to_move) => text::friend_your_turn(),
            None => name(to_move).map_or_else(text::friend_unnamed_turn, text::friend_turn),
            Some(Outcome::Draw) if game.resigned.red => text::friend_both_resigned(),
            Some(Outcome::Draw) => text::friend_draw(),
            Some(Outcome::Win(winner)) => match (game.resigned.includes(winner.other()), winner) {
                (true, _) if is_own(winner.other()) => text::friend_you_resigned(),
                (true, _) => text::friend_resigned(self.name(winner.other())),
                (false, _) if is_own(winner) => text::friend_you_won(),
                (false, _) => text::friend_won(self.name(winner)),
            },
        }
    }

    /// The address that opens this match, from any of the pages.
    pub fn address(&self) -> String {
        format!("connect-four.html#{}", self.link.to_fragment())
    }
}

/// The matches in which it is this device's turn, the latest first.
pub(crate) fn awaiting_move(cx: &mut Context) -> Vec<StoredMatch> {
    let mut matches = StoredMatch::all(cx);
    matches.retain(StoredMatch::is_own_turn);
    matches
}

/// The rank is a generation and the match's steps, so that of two backups the one that has come further wins.
/// A version with fewer steps, such as a removal, begins a new generation.
fn write(cx: &mut Context, id: &str, stored: Option<&StoredMatch>) {
    let old = cx.store.progress_entry(MATCHES, id);
    let steps = stored.map_or(-1, |stored| stored.link.state.steps() as i64);
    let generation = match old.as_ref().map(|old| &old.rank[..]) {
        Some(&[generation, old_steps]) => generation.saturating_add(i64::from(steps < old_steps)),
        _ => 0,
    };
    let when = cx.now.wall_time.max(old.as_ref().map_or(0, |old| old.when + 1));
    let mut data = Value::Null;
    if let Some(stored) = stored {
        // Fields that a later release has added stay.
        data = old.map(|old| old.data).filter(Value::is_object).unwrap_or_default();
        data["link"] = stored.link.to_fragment().into();
        data["watching"] = stored.is_watching.into();
    }
    cx.store.advance(MATCHES, ProgressEntry { id: id.to_owned(), rank: vec![generation, steps], when, data });
}
