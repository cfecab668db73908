//! A match that the page is following. Whether a change comes from the player, a link, the relay or another tab,
//! it is checked, stored and passed on here.

use parlour_core::connect_four::Colour;

use super::continuation::{Conflict, merge};
use super::courier::Courier;
use super::fair_play::{Carrier, Ruling, judge};
use super::relay::RelayFault;
use super::{FriendLink, Match, MatchQuestion, StoredMatch};
use crate::{Context, Text, text};

/// What the player should know about the last link or message.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    News(Text),
    Refusal(Text),
}

pub(super) struct OpenMatch {
    stored: StoredMatch,
    /// The match as the player last saw it.
    pub seen: Match,
    /// When it was last on the screen in this visit.
    pub shown_at: Option<u64>,
    /// Only a live match has one.
    pub courier: Option<Courier>,
    pub note: Option<Note>,
    /// Versions that wait for the player to confirm them. They are never stored.
    unconfirmed: Vec<(FriendLink, Carrier)>,
    /// Those that the player has turned down. The relay repeats them to each new connection.
    declined: Vec<Match>,
}

impl OpenMatch {
    pub fn new(cx: &mut Context, stored: StoredMatch) -> Self {
        let mut courier = stored.link.topic().map(|topic| Courier::new(topic, stored.message()));
        if let Some(courier) = courier.as_mut().filter(|_| stored.is_unsent) {
            courier.send_soon(cx);
        }
        Self {
            seen: stored.link.state.clone(),
            stored,
            shown_at: None,
            courier,
            note: None,
            unconfirmed: Vec::new(),
            declined: Vec::new(),
        }
    }

    pub fn id(&self) -> &str {
        &self.stored.link.state.id
    }

    pub fn stored(&self) -> &StoredMatch {
        &self.stored
    }

    /// Lets the player change the match, unless another tab has done so first.
    pub fn act(&mut self, cx: &mut Context, change: &dyn Fn(&mut Match, Colour)) {
        let (shown, side) = (self.stored.link.state.clone(), self.stored.side());
        self.reread(cx);
        let Some(side) = side.filter(|_| self.stored.link.state == shown) else { return };
        let mut changed = StoredMatch { is_unsent: self.courier.is_some(), ..self.stored.clone() };
        change(&mut changed.link.state, side);
        if changed.link.state != shown {
            self.keep(cx, changed);
            self.send(cx);
        }
    }

    /// Takes up the move that the table has just stored.
    pub fn take_own_move(&mut self, cx: &mut Context) {
        self.reread(cx);
        self.send(cx);
    }

    fn send(&mut self, cx: &mut Context) {
        if let Some(courier) = &mut self.courier {
            courier.send(cx);
        }
    }

    /// Gives a watcher the seat that their link was for.
    pub fn take_seat(&mut self, cx: &mut Context) {
        self.keep(cx, StoredMatch { is_watching: false, ..self.stored.clone() });
    }

    /// Takes a link to this match, if it goes on from here. Its relay is ignored: only an accepted one is used.
    pub fn open_link(&mut self, cx: &mut Context, link: &FriendLink, is_revisit: bool) {
        let steps_before = self.stored.link.state.steps();
        self.note = match self.receive(cx, link, Carrier::Link) {
            Err(conflict) => Some(Note::Refusal(conflict.text(&self.stored.link.state))),
            Ok(()) if is_revisit || link.state.steps() > steps_before || self.question().is_some() => None,
            Ok(()) if link.state.steps() < self.stored.link.state.steps() => {
                Some(Note::News(text::friend_link_old()))
            }
            Ok(()) => (self.stored.side() == Some(link.from) && self.stored.has_news_for_friend())
                .then(|| Note::News(text::friend_link_own())),
        };
    }

    /// Takes a live message. One that `is_fresh` has just been sent, and may call for a reply.
    pub fn hear(&mut self, cx: &mut Context, message: &str, is_fresh: bool) {
        let Some(theirs) = FriendLink::from_text(message).filter(|theirs| theirs.state.id == self.id())
        else {
            return;
        };
        // A move that another tab has just made was made by this device.
        self.reread(cx);
        if let Err(conflict) = self.receive(cx, &theirs, Carrier::Relay) {
            // Only the opponent's message settles a conflict, so a reply to this player's other device is of no use.
            if !self.is_from_friend(&theirs) {
                return;
            }
            let ours = &self.stored.link.state;
            let is_old = theirs.state.steps() <= ours.steps() || ours.has_other_guest_than(&theirs.state);
            if !is_old {
                self.note = Some(Note::Refusal(conflict.text(ours)));
            }
        }
        if is_fresh
            && !self.is_held_by(&theirs)
            && let Some(courier) = &mut self.courier
        {
            courier.heard_in_part(cx);
        }
    }

    pub fn published(&mut self, cx: &mut Context, message: &str, result: Result<(), RelayFault>) {
        // What was sent may no longer be the whole match, if another tab has moved since.
        self.reread(cx);
        if self.courier.as_mut().is_some_and(|courier| courier.published(cx, message, result)) {
            self.mark_sent(cx);
        }
    }

    /// What the player must be asked about the longest of the versions that wait.
    pub fn question(&self) -> Option<MatchQuestion> {
        self.longest_unconfirmed().map(|(question, _)| question)
    }

    /// Acts on the player's answer, unless the match has changed since `asked` was shown.
    pub fn answer(&mut self, cx: &mut Context, asked: &MatchQuestion, agrees: bool) {
        self.reread(cx);
        if !agrees {
            self.declined.extend(self.unconfirmed.drain(..).map(|(link, _)| link.state));
        } else if let Some((question, (link, carrier))) = self.longest_unconfirmed()
            && question.proposed.link == asked.proposed.link
        {
            let (link, carrier) = (link.clone(), *carrier);
            self.keep(cx, question.proposed);
            self.note_delivery(cx, &link, carrier);
        }
    }

    /// Catches up with other tabs. Returns whether the match is still stored.
    pub fn reread(&mut self, cx: &mut Context) -> bool {
        let Some(mut found) = StoredMatch::find(cx, self.id()) else { return false };
        // Nothing locks storage, so another tab may have written over this tab's last change.
        if let Ok(merged) = merge(&found.link.state, &self.stored.link.state)
            && merged != found.link.state
        {
            found.link.state = merged;
            found.is_unsent |= self.stored.is_unsent;
            found.save(cx);
        }
        self.replace(cx, found);
        true
    }

    fn receive(&mut self, cx: &mut Context, theirs: &FriendLink, carrier: Carrier) -> Result<(), Conflict> {
        match judge(&self.stored, theirs, carrier)? {
            Ruling::Take(taken) => self.keep(cx, taken),
            Ruling::Ask(_) => {
                // The player opens a link on purpose, so a link asks again about a version that was declined.
                let was_declined = carrier == Carrier::Relay && self.declined.contains(&theirs.state);
                if !was_declined && !self.unconfirmed.iter().any(|(link, _)| link == theirs) {
                    self.unconfirmed.push((theirs.clone(), carrier));
                }
            }
        }
        self.note_delivery(cx, theirs, carrier);
        Ok(())
    }

    /// A version that holds all of this device's shows that this device's version has reached the relay or the friend.
    fn note_delivery(&mut self, cx: &mut Context, theirs: &FriendLink, carrier: Carrier) {
        let is_from_friend = self.is_from_friend(theirs);
        if self.is_held_by(theirs) && (carrier == Carrier::Relay || is_from_friend) {
            self.mark_sent(cx);
            if let (Some(courier), Carrier::Relay) = (&mut self.courier, carrier) {
                courier.heard_in_full(cx, is_from_friend);
            }
        }
    }

    fn is_from_friend(&self, theirs: &FriendLink) -> bool {
        self.stored.side() == Some(theirs.from.other())
    }

    fn is_held_by(&self, theirs: &FriendLink) -> bool {
        merge(&self.stored.link.state, &theirs.state).is_ok_and(|all| all.steps() == theirs.state.steps())
    }

    fn longest_unconfirmed(&self) -> Option<(MatchQuestion, &(FriendLink, Carrier))> {
        let questions = self.unconfirmed.iter().filter_map(|version @ (link, carrier)| {
            let Ok(Ruling::Ask(question)) = judge(&self.stored, link, *carrier) else { return None };
            Some((question, version))
        });
        questions.max_by_key(|(_, (link, _))| link.state.steps())
    }

    fn mark_sent(&mut self, cx: &mut Context) {
        self.keep(cx, StoredMatch { is_unsent: false, ..self.stored.clone() });
    }

    fn keep(&mut self, cx: &mut Context, mut changed: StoredMatch) {
        if changed != self.stored {
            changed.save(cx);
            self.replace(cx, changed);
        }
    }

    fn replace(&mut self, cx: &mut Context, stored: StoredMatch) {
        if (&stored.link, stored.is_watching) != (&self.stored.link, self.stored.is_watching) {
            self.note = None;
            let still_asks = |(link, carrier): &_| {
                parlour_extras::run(|| matches!(judge(&stored, link, *carrier), Ok(Ruling::Ask(_))))
            };
            self.unconfirmed.retain(still_asks);
            if let Some(courier) = &mut self.courier {
                courier.follow(cx, stored.message());
            }
        }
        self.stored = stored;
    }
}
