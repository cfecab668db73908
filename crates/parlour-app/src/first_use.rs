//! Decides which messages must wait for the page's extras, the code that loads on first use.
//!
//! A needless yes costs only a moment, and a wrong no crashes the page. So every native test of a page runs
//! without the extras until this asks for them.

use crate::link::GAMES;
use crate::navigation::{self, CONTINUE, DIALOG};
use crate::shell::ShellMessage;
use crate::{BrowserEvent, Context, HistoryEntry, Message, Page, Upcoming, paste};

pub(crate) fn needs_extras<P: Page>(cx: &mut Context, message: &Message) -> bool {
    match message {
        Message::Browser(BrowserEvent::Navigated(entry)) => address_needs_extras::<P>(cx, entry),
        Message::Browser(BrowserEvent::Shown | BrowserEvent::StorageChanged) => cx.store.may_merge_again(),
        Message::Browser(_) | Message::Board(_) => false,
        Message::Shell(
            ShellMessage::ShowHelp
            | ShellMessage::CloseDialog
            | ShellMessage::OpenDayResult
            | ShellMessage::Name(_)
            | ShellMessage::Dismiss(_)
            | ShellMessage::Copy(_)
            | ShellMessage::Copied(_),
        ) => false,
        Message::Shell(ShellMessage::OpenToday(game)) => P::GAME == Some(*game),
        Message::Shell(ShellMessage::Resume(id)) => {
            let fragment = navigation::continue_link(id).to_fragment();
            address_needs_extras::<P>(cx, &HistoryEntry { fragment, ..HistoryEntry::default() })
        }
        Message::Shell(_) => true,
        Message::Page(message) => {
            message.downcast_ref().is_some_and(|message| P::needs_extras(Upcoming::Message(message)))
        }
    }
}

fn address_needs_extras<P: Page>(cx: &mut Context, entry: &HistoryEntry) -> bool {
    let mut link = paste::read_address(&entry.query, &entry.fragment, P::GAME).unwrap_or_default();
    let named_id = link.take(CONTINUE);
    if link.has(GAMES) || link.has(DIALOG) || P::needs_extras(Upcoming::Link(&link)) {
        return true;
    }
    let Some(game) = P::GAME else { return false };
    // An address that cannot be opened gives way to the current game.
    let mut records = Vec::from_iter(cx.store.current_game(game));
    let ids = named_id.iter().chain(entry.state.as_ref().and_then(|state| state.game_id.as_ref()));
    records.extend(ids.filter_map(|id| cx.store.find_game(game, id)));
    // Opening someone else's game switches the page to that player, which may then open a game that was not
    // checked here.
    let player = cx.store.player();
    records.iter().any(|record| record.player != player || P::needs_extras(Upcoming::Game(&record.mode)))
}
