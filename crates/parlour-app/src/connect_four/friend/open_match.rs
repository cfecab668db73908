//! The match on the screen. Whether a change comes from the player, a link, the relay or another tab, it is
//! checked, stored and passed on here.

use parlour_core::connect_four::Colour;

use super::continuation::merge;
use super::courier::{Courier, Delivery};
use super::relay::{RelayCommand, RelaySignal, Topic};
use super::{FriendLink, Match, StoredMatch};
use crate::{Context, Text, text};

/// What the player should know about the last link or message.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    News(Text),
    Refusal(Text),
}

pub struct OpenMatch {
    stored: StoredMatch,
    /// Only a live match has one.
    courier: Option<Courier>,
    note: Option<Note>,
}

impl OpenMatch {
    /// A live match begins to listen to its relay now, and not before.
    pub(crate) fn new(cx: &mut Context, stored: StoredMatch) -> Self {
        let courier = stored.link.channel.clone().map(|channel| {
            let name = format!("parlour-{}", stored.link.state.id);
            Courier::begin(cx, Topic { channel, name }, message(&stored))
        });
        Self { stored, courier, note: None }
    }

    pub(crate) fn close(&self, cx: &mut Context) {
        if self.courier.is_some() {
            cx.effect(RelayCommand::StopListening);
        }
    }

    pub fn stored(&self) -> &StoredMatch {
        &self.stored
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// How sending stands, in a live match.
    pub fn delivery(&self) -> Option<Delivery> {
        self.courier.as_ref().map(Courier::delivery)
    }

    /// Lets the player change the match, unless another tab has done so first.
    pub(crate) fn act(&mut self, cx: &mut Context, change: &dyn Fn(&mut Match, Colour)) {
        let shown = self.stored.clone();
        self.reread(cx);
        if let Some(side) = shown.side()
            && self.stored == shown
        {
            change(&mut self.stored.link.state, side);
            if self.stored != shown {
                self.note = None;
                self.stored.save(cx);
                if let Some(courier) = &mut self.courier {
                    courier.send(cx, message(&self.stored));
                }
            }
        }
    }

    /// Gives a watcher the seat that their link was for.
    pub(crate) fn take_seat(&mut self, cx: &mut Context) {
        (self.stored.is_watching, self.note) = (false, None);
        self.keep(cx);
    }

    /// Takes a link to this match, if it goes on from here. Its relay is ignored: only an accepted one is used.
    pub(crate) fn open_link(&mut self, cx: &mut Context, link: &FriendLink, is_reload: bool) {
        let ours = &self.stored.link.state;
        let merged = match merge(ours, &link.state) {
            Ok(merged) => merged,
            Err(conflict) => return self.note = Some(Note::Refusal(conflict.text(ours))),
        };
        if merged != *ours {
            return self.advance(cx, merged);
        }
        let is_own = self.stored.side() == Some(link.from) && self.stored.has_news_for_friend();
        self.note = match link.state.steps() < ours.steps() {
            _ if is_reload => None,
            true => Some(Note::News(text::friend_link_old())),
            false => is_own.then(|| Note::News(text::friend_link_own())),
        };
    }

    pub(crate) fn hear_relay(&mut self, cx: &mut Context, signal: &RelaySignal) {
        let Some(courier) = &mut self.courier else { return };
        courier.handle(cx, signal);
        if let RelaySignal::Heard(message) = signal
            && let Some(theirs) = FriendLink::from_text(message)
            && theirs.state.id == self.stored.link.state.id
        {
            self.hear_version(cx, theirs);
        }
    }

    fn hear_version(&mut self, cx: &mut Context, theirs: FriendLink) {
        let ours = &self.stored.link.state;
        let is_from_friend = self.stored.side() == Some(theirs.from.other());
        let is_whole = match merge(ours, &theirs.state) {
            Ok(merged) => {
                let is_whole = merged.steps() == theirs.state.steps();
                if merged != *ours {
                    self.advance(cx, merged);
                }
                is_whole
            }
            Err(conflict) if conflict.is_settled_by(&theirs, ours) => {
                self.give_way(cx, theirs.state);
                true
            }
            // Only the opponent's word settles a conflict, so a reply to this side's other device is of no use.
            Err(_) if !is_from_friend => return,
            Err(conflict) => {
                if !ours.has_other_guest_than(&theirs.state) && theirs.state.steps() > ours.steps() {
                    self.note = Some(Note::Refusal(conflict.text(ours)));
                }
                false
            }
        };
        match &mut self.courier {
            Some(courier) if is_whole => courier.heard_in_full(is_from_friend),
            Some(courier) => courier.heard_in_part(cx),
            None => {}
        }
    }

    pub(crate) fn wake(&mut self, cx: &mut Context) {
        if let Some(courier) = &mut self.courier {
            courier.wake(cx);
        }
    }

    /// Catches up with other tabs and with the relay, as when the player comes back to the page.
    pub(crate) fn refresh(&mut self, cx: &mut Context) {
        self.reread(cx);
        if let Some(courier) = &mut self.courier {
            courier.renew(cx);
        }
    }

    fn reread(&mut self, cx: &mut Context) {
        let Some(mut found) = StoredMatch::find(cx, &self.stored.link.state.id) else { return };
        // Nothing locks storage, so another tab may have written over this one's last change.
        if let Ok(merged) = merge(&found.link.state, &self.stored.link.state)
            && merged != found.link.state
        {
            found.link.state = merged;
            found.save(cx);
        }
        if found != self.stored {
            (self.stored, self.note) = (found, None);
            self.tell_courier(cx);
        }
    }

    fn advance(&mut self, cx: &mut Context, merged: Match) {
        let before = std::mem::replace(&mut self.stored.link.state, merged);
        self.note = self.news_since(&before).map(Note::News);
        self.keep(cx);
    }

    /// What a change holds that the board does not show.
    fn news_since(&self, before: &Match) -> Option<Text> {
        let (now, side) = (&self.stored.link.state, self.stored.side()?);
        let resignations = |state: &Match| state.games().filter(|game| game.resigned.includes(side)).count();
        if now.moves_by(side) > before.moves_by(side) || resignations(now) > resignations(before) {
            return Some(text::friend_moved_elsewhere());
        }
        let last_game = now.earlier.last()?;
        (now.earlier.len() > before.earlier.len())
            .then(|| text::friend_rematch_begun(self.stored.status_of(last_game)))
    }

    fn give_way(&mut self, cx: &mut Context, settled: Match) {
        self.stored.is_watching |= self.stored.side() == Some(Colour::Black)
            && settled.has_other_guest_than(&self.stored.link.state);
        self.note = self.stored.side().map(|_| Note::News(text::friend_move_replaced()));
        self.stored.link.state = settled;
        self.keep(cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.stored.save(cx);
        self.tell_courier(cx);
    }

    fn tell_courier(&mut self, cx: &mut Context) {
        if let Some(courier) = &mut self.courier {
            courier.follow(cx, message(&self.stored));
        }
    }
}

fn message(stored: &StoredMatch) -> Option<String> {
    (!stored.is_watching && stored.link.state.steps() > 0).then(|| stored.link.to_message())
}
