//! Decides from the address and the saves which game a page opens.

use parlour_core::Date;
use parlour_records::{GameId, Save, Slot, Stage};

use crate::link::{Link, LinkError};
use crate::match_three::journey::is_journey_save;
use crate::session::{SavedGame, continues_day};
use crate::shell::{ShellMessage, Topic};
use crate::{Context, Effect, Location, Opening, Page, Text, back_button, text};

/// The field by which the home page names a stored game.
const CONTINUE: &str = "continue";

/// Opens the link in the address, or the player's own game if there is none or it is wrong.
pub(crate) fn open_address<P: Page>(cx: &mut Context, page: &mut P) {
    cx.notices.hide(Topic::Link);
    let Some(game) = P::GAME else { return open(cx, page, Opening::FirstScreen) };
    let link = Link::from_address(&cx.location.query, &cx.location.fragment, game);
    if let Some(id) = link.iter().flatten().find_map(|link| link.get(CONTINUE)) {
        return continue_game(cx, page, game, id);
    }
    let read = |link: Link| Ok((read::<P>(&link)?, link));
    match link.map_err(|fault| text::link_error(&fault)).and_then(|link| link.map(read).transpose()) {
        Ok(None) => open_slot(cx, page, Slot::Own),
        Ok(Some((opening, link))) => {
            let bookmark = cx.location.bookmark.clone();
            cx.set_address(&link.to_fragment(), bookmark.as_deref());
            open_link(cx, page, game, opening);
        }
        Err(fault) => {
            open_slot(cx, page, Slot::Own);
            cx.notices.show(Topic::Link, text::sentences([text::link_not_opened(), fault]));
        }
    }
}

/// Goes to a link of any game, as a new entry in the history.
pub fn go_to<P: Page>(cx: &mut Context, page: &mut P, game: GameId, link: &Link) {
    let fragment = link.to_fragment();
    if Some(game) != P::GAME {
        return cx.effect(Effect::GoTo(format!("{}.html#{fragment}", game.slug())));
    }
    cx.push_address(Location { fragment, ..Location::default() });
    open_address(cx, page);
    back_button::note_visit(cx, page);
}

/// The link to the game of a date. Match-3's is a level of the journey, though its `daily` links still open.
pub(crate) fn daily_link(game: GameId, date: Date) -> Link {
    Link::new().with(if game == GameId::MatchThree { "level" } else { "daily" }, date)
}

/// The link to a game that is stored in this browser.
pub(crate) fn continue_link(id: &str) -> Link {
    Link::new().with(CONTINUE, id)
}

fn continue_game<P: Page>(cx: &mut Context, page: &mut P, game: GameId, id: &str) {
    save_time(cx, page);
    if let Some(saved) = SavedGame::adopt(cx, game, id) {
        return open(cx, page, Opening::Saved(saved));
    }
    cx.set_address("", None);
    open_slot(cx, page, Slot::Own);
    cx.notices.show(Topic::Link, text::stored_game_missing());
}

/// Says whether `P` would open a link, without opening it. Only opening shows whether a stored game is there.
pub(crate) fn check<P: Page>(link: &Link) -> Result<(), Text> {
    if link.get(CONTINUE).is_some() { Ok(()) } else { read::<P>(link).map(drop) }
}

fn read<P: Page>(link: &Link) -> Result<Opening<P::Request>, Text> {
    let Some(date) = link.get("daily") else { return P::read_link(link).map(Opening::Link) };
    let date = link.only(&["daily"]).and_then(|()| date.parse().map_err(LinkError::from));
    date.map(Opening::Daily).map_err(|fault| text::link_error(&fault))
}

/// A reload goes on with the link's game, and so does any visit to a day whose game has been begun.
fn open_link<P: Page>(cx: &mut Context, page: &mut P, game: GameId, opening: Opening<P::Request>) {
    let bookmark = cx.location.bookmark.clone();
    let reloaded = SavedGame::find(cx, game, Slot::Linked, |save| Some(&save.id) == bookmark.as_ref());
    let saved = match (reloaded, &opening) {
        (None, Opening::Daily(date)) => {
            let in_slots = [Slot::Own, Slot::Linked].map(|slot| cx.store.load(game, slot));
            let mut saves = in_slots.into_iter().flatten().chain(cx.store.unfinished(game));
            let begun = saves.find(|save| continues_day(cx, save, *date) && !is_journey_save(save));
            begun.and_then(|begun| SavedGame::find(cx, game, Slot::Linked, |save| save.id == begun.id))
        }
        (reloaded, _) => reloaded,
    };
    open(cx, page, saved.map_or(opening, Opening::Saved));
    let shown_id = page.session().map(|session| session.id().to_owned());
    let is_waiting = |own: Save| own.stage == Stage::Underway && Some(own.id) != shown_id;
    if cx.store.load(game, Slot::Own).is_some_and(is_waiting) {
        cx.notices.offer(
            Topic::Link,
            text::own_game_waits(),
            text::back_to_own_game(),
            ShellMessage::LeaveLink,
        );
    }
}

/// Opens the game in a slot, or the first screen if it is empty.
pub(crate) fn open_slot<P: Page>(cx: &mut Context, page: &mut P, slot: Slot) {
    save_time(cx, page);
    let saved = P::GAME.and_then(|game| SavedGame::in_slot(cx, game, slot));
    open(cx, page, saved.map_or(Opening::FirstScreen, Opening::Saved));
}

/// Makes an unfinished game the player's own, and opens it.
pub fn resume<P: Page>(cx: &mut Context, page: &mut P, id: &str) {
    if let Some(saved) = P::GAME.and_then(|game| SavedGame::adopt(cx, game, id)) {
        open(cx, page, Opening::Saved(saved));
    }
}

/// Opens the game on the screen as far as another tab took it.
pub(crate) fn open_newer_version<P: Page>(cx: &mut Context, page: &mut P) {
    let Some(session) = page.session() else { return };
    let slot = session.slot();
    match session.newer_version(cx) {
        Some(newer) => open(cx, page, Opening::Saved(newer)),
        None => open_slot(cx, page, slot),
    }
}

/// Opens what an import brought: a later save of the game on the screen, or a game in progress in place of none.
pub(crate) fn open_imported_game<P: Page>(cx: &mut Context, page: &mut P) {
    let Some(game) = P::GAME else { return };
    let newer = page.session().and_then(|session| session.newer_version(cx));
    let is_busy =
        page.session().is_some_and(|session| session.slot() == Slot::Linked || session.is_underway());
    let own = SavedGame::in_slot(cx, game, Slot::Own).filter(|own| own.save.stage == Stage::Underway);
    if let Some(imported) = newer.or(if is_busy { None } else { own }) {
        open(cx, page, Opening::Saved(imported));
    }
    if let Some(session) = page.session() {
        session.ignore_stored_game(cx);
    }
}

fn open<P: Page>(cx: &mut Context, page: &mut P, opening: Opening<P::Request>) {
    save_time(cx, page);
    cx.needs_refresh = true;
    page.open(cx, opening);
}

fn save_time<P: Page>(cx: &mut Context, page: &mut P) {
    if let Some(session) = page.session() {
        session.save_time(cx);
    }
}
