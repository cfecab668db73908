//! Keeps the browser's history in step with where the page is.

use super::{CONTINUE, DialogAddress, Route, SCREEN};
use crate::link::Link;
use crate::session::{Origin, ShownGame};
use crate::{Context, Effect, HistoryEntry, HistoryState, Timer};

/// How long to wait for the browser to go back. It does not say so if it will not.
const GOING_BACK_MS: u32 = 1000;

impl HistoryEntry {
    fn is_over_screen(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.is_over_screen)
    }

    /// All that it names but a dialog.
    fn screen(&self) -> (&str, Option<Option<&str>>) {
        (DialogAddress::strip(&self.fragment), self.state.as_ref().map(|state| state.game_id.as_deref()))
    }
}

/// How the entry that the browser has gone to relates to what the page shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The page itself asked to go back, and is there already.
    AsAsked,
    /// Only a dialog opens or closes, and the screen behind it stays as it is.
    SameScreen,
    OtherScreen,
}

/// Where a page is.
pub(crate) struct PageLocation<R> {
    pub route: R,
    pub game: Option<ShownGame>,
    pub dialog: Option<DialogAddress>,
}

impl<R: Route> PageLocation<R> {
    fn game_id(&self) -> Option<&str> {
        self.game.as_ref().map(|game| game.id.as_str())
    }

    fn is_from_link(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.origin == Origin::Link)
    }

    fn is_step_from(&self, earlier: &Self) -> bool {
        self.game_id() == earlier.game_id() && self.route.is_step_from(&earlier.route)
    }
}

#[derive(Default)]
pub(crate) struct History<R> {
    /// The entry that the browser is on.
    entry: HistoryEntry,
    /// The place that it names.
    place: Option<PageLocation<R>>,
    /// The last link that was opened. It stays the address of the games that come from it.
    link: Link,
    /// Set while the browser goes back from a dialog that the page has closed.
    going_back: Option<Timer>,
}

impl<R: Route> History<R> {
    pub fn place(&self) -> Option<&PageLocation<R>> {
        self.place.as_ref()
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn remember_link(&mut self, link: Link) {
        self.link = if link.get(SCREEN).is_some() { Link::new() } else { link };
    }

    /// The browser is on another entry.
    pub fn arrive(&mut self, entry: HistoryEntry) -> Arrival {
        let left = std::mem::replace(&mut self.entry, entry);
        let is_by_dialog = left.is_over_screen() || self.entry.is_over_screen();
        match self.going_back.take() {
            Some(_) if self.entry.state.is_some() => Arrival::AsAsked,
            _ if is_by_dialog && left.screen() == self.entry.screen() => Arrival::SameScreen,
            _ => Arrival::OtherScreen,
        }
    }

    /// Makes the entry that the browser has arrived at name `place`.
    pub fn settle(&mut self, cx: &mut Context, place: PageLocation<R>, arrival: Arrival) {
        if arrival == Arrival::AsAsked {
            // The player may have gone on while the browser was still on its way.
            return self.follow(cx, place, true);
        }
        let is_over_screen = place.dialog.is_some() && self.entry.is_over_screen();
        self.write(cx, place, is_over_screen, false);
    }

    /// Writes `place` into the history. Only a change that the player has just asked for adds an entry,
    /// because browsers skip any other entry on the way back.
    pub fn follow(&mut self, cx: &mut Context, place: PageLocation<R>, is_by_player: bool) {
        cx.take_due(&mut self.going_back);
        if self.going_back.is_some() {
            return;
        }
        let earlier = self.place.take();
        let is_same_screen = earlier.as_ref().is_some_and(|earlier| place.is_step_from(earlier));
        let had_dialog = earlier.as_ref().is_some_and(|earlier| earlier.dialog.is_some());
        let was_over_screen = self.entry.is_over_screen();
        if is_same_screen && was_over_screen && had_dialog && place.dialog.is_none() {
            // Going back keeps the dialog's entry for Forward, as if Back had closed the dialog.
            cx.effect(Effect::GoBack);
            (self.going_back, self.place) = (Some(cx.after(GOING_BACK_MS)), Some(place));
            return;
        }
        let is_passed_through = earlier.is_some_and(|earlier| earlier.route.is_passed_through());
        let adds_entry = is_by_player
            && !had_dialog
            && if is_same_screen {
                place.dialog.is_some()
            } else {
                !is_passed_through || place.game.is_none()
            };
        let is_over_screen = place.dialog.is_some() && is_same_screen && (adds_entry || was_over_screen);
        self.write(cx, place, is_over_screen, adds_entry);
    }

    fn write(&mut self, cx: &mut Context, place: PageLocation<R>, is_over_screen: bool, adds_entry: bool) {
        if !place.is_from_link() && place.route.write() != self.link {
            self.link = Link::new();
        }
        let mut entry = self.entry_for(&place, is_over_screen);
        // A plain address means "my game" until the player goes on from it. Then it names the screen that they left.
        if self.entry.state.is_none() && adds_entry {
            cx.effect(Effect::ReplaceAddress(HistoryEntry {
                state: Some(HistoryState::default()),
                ..self.entry.clone()
            }));
        } else if self.entry.state.is_none() && entry.fragment.is_empty() {
            entry.state = None;
        }
        if adds_entry {
            cx.effect(Effect::PushAddress(entry.clone()));
        } else if entry != self.entry {
            cx.effect(Effect::ReplaceAddress(entry.clone()));
        }
        (self.entry, self.place) = (entry, Some(place));
    }

    fn entry_for(&self, place: &PageLocation<R>, is_over_screen: bool) -> HistoryEntry {
        let mut link = place.route.write();
        let is_from_link = place.is_from_link();
        let game_id = place.game.as_ref().filter(|game| game.is_stored).map(|game| game.id.clone());
        if is_from_link && link.is_empty() && !self.link.is_empty() {
            link = self.link.clone();
        } else {
            link = link.with_some(CONTINUE, game_id.as_ref());
        }
        let link = place.dialog.iter().fold(link, |link, dialog| dialog.add_to(link));
        let state = HistoryState { game_id, is_own_game: !is_from_link, is_over_screen };
        HistoryEntry { query: String::new(), fragment: link.to_fragment(), state: Some(state) }
    }
}
