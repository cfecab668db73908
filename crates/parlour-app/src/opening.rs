//! Decides from an address and the stored games what a page opens.

use parlour_records::{GameRecord, GameStage};

use crate::link::Link;
use crate::navigation::{Address, DialogAddress, History};
use crate::notices::{NoticeKind, Offer};
use crate::session::{Origin, SavedGame};
use crate::{Context, HistoryState, Opening, Page, Route, Text, text};

/// Opens a link on its own page, and returns the dialog that it asks for. `state` is that of its history entry.
pub(crate) fn open<P: Page>(
    cx: &mut Context,
    page: &mut P,
    history: &mut History<P::Route>,
    link: Result<Link, Text>,
    state: Option<&HistoryState>,
) -> Option<DialogAddress> {
    cx.notices.hide(NoticeKind::Link);
    let address = link.and_then(|link| Address::read(&link));
    let opened =
        address.map_err(|fault| text::sentences([text::link_not_opened(), fault])).and_then(|address| {
            let dialog = address.dialog.clone();
            open_address(cx, page, history, address, state).map(|()| dialog)
        });
    opened.unwrap_or_else(|fault| {
        open_plain(cx, page);
        // The home page has no links of its own that could be wrong.
        if P::GAME.is_some() {
            cx.notices.show(NoticeKind::Link, fault);
        }
        None
    })
}

fn open_address<P: Page>(
    cx: &mut Context,
    page: &mut P,
    history: &mut History<P::Route>,
    Address { route, game_id, .. }: Address<P::Route>,
    state: Option<&HistoryState>,
) -> Result<(), Text> {
    let (link, is_revisit) = (route.write(), state.is_some());
    if link.is_empty() && game_id.is_none() && !is_revisit {
        open_plain(cx, page);
        return Ok(());
    }
    let is_own = state.map_or(game_id.is_some(), |state| state.is_own_game && state.game_id.is_some());
    let origin = if is_own { Origin::Own } else { Origin::Link };
    let mut find = |id: &String| cx.store.find_game(P::GAME?, id);
    let (route, record) = match &game_id {
        Some(id) => match find(id) {
            Some(record) if record.has_lost_moves => return Err(text::stored_game_without_moves()),
            None if !route.stands_alone() => return Err(text::stored_game_missing()),
            record => (route, record),
        },
        // The link's game has gone on since, and a reload must not start it again.
        None => match state.and_then(|state| state.game_id.as_ref()).and_then(find) {
            Some(record) if !record.has_lost_moves => (P::Route::default(), Some(record)),
            _ => (route, None),
        },
    };
    history.remember_link(if game_id.is_some() { Link::new() } else { link });
    page.open(cx, Opening { route, game: record.map(|record| SavedGame { origin, record }), is_revisit });
    offer_own_game(cx, page);
    Ok(())
}

/// The player's own game, or else the first screen.
fn open_plain<P: Page>(cx: &mut Context, page: &mut P) {
    let record = current_game::<P>(cx).filter(|record| P::reopens(record) || record.awaits_recording);
    let game = record.map(|record| SavedGame { origin: Origin::Own, record });
    page.open(cx, Opening { route: P::Route::default(), game, is_revisit: false });
}

fn current_game<P: Page>(cx: &mut Context) -> Option<GameRecord> {
    cx.store.current_game(P::GAME?).filter(|record| !record.has_lost_moves)
}

/// Someone who has followed a link is told of the game that they had under way.
fn offer_own_game<P: Page>(cx: &mut Context, page: &mut P) {
    let is_waiting = |own: &GameRecord| {
        own.stage == GameStage::Underway && page.shown_game().is_none_or(|shown| shown.id != own.id)
    };
    if page.shows_link()
        && let Some(own) = current_game::<P>(cx).filter(is_waiting)
    {
        cx.notices.offer(
            NoticeKind::Link,
            text::own_game_waits(),
            text::back_to_own_game(),
            Offer::Resume(own.id),
        );
    }
}

/// Opens the game on the screen as far as another tab or a backup has taken it.
pub(crate) fn open_newer_version<P: Page>(cx: &mut Context, page: &mut P) -> bool {
    let Some(newer) = page.session().and_then(|session| session.newer_version(cx)) else { return false };
    page.open(cx, Opening { route: P::Route::default(), game: Some(newer), is_revisit: true });
    true
}

/// Opens what an import brought: more of the game on the screen, or a game in progress in place of none.
pub(crate) fn open_imported_game<P: Page>(cx: &mut Context, page: &mut P) {
    let is_idle = page.route().write().is_empty()
        && !page.shows_link()
        && !page.session().is_some_and(|session| session.is_underway());
    if !open_newer_version(cx, page)
        && is_idle
        && current_game::<P>(cx).is_some_and(|own| own.stage == GameStage::Underway)
    {
        open_plain(cx, page);
    }
}
