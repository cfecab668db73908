//! Whose page this is, and what happens when that changes.
//!
//! A game's page has one player for as long as it is open, and loads afresh for another. So nothing that a page holds
//! in memory can pass from one player to the next. The home page holds nothing of the kind, and changes in place.

use parlour_records::Player;

use crate::link::Link;
use crate::navigation::{CONTINUE, History};
use crate::notices::{NoticeKind, Offer};
use crate::{Context, Effect, HistoryEntry, HistoryState, Page, text};

pub(crate) struct Switching {
    /// The player that pages opened for, when this page last looked.
    chosen: Player,
    /// Whether the page is about to load afresh, and so must do nothing more.
    pub is_reloading: bool,
}

impl Switching {
    pub fn new(cx: &Context) -> Self {
        Self { chosen: cx.store.player(), is_reloading: false }
    }

    /// The player has been chosen in this tab.
    pub fn switch_to<P: Page>(
        &mut self,
        cx: &mut Context,
        page: &P,
        history: &History<P::Route>,
        player: Player,
    ) {
        let (is_kept, current) = (cx.store.choose_player(player), cx.store.player());
        self.chosen = player;
        cx.notices.hide(NoticeKind::Player);
        if P::GAME.is_none() || player == current {
            cx.store.play_as(player);
            cx.say(text::player_now_playing(cx.playing().shown_name()));
        } else if is_kept || cx.member(current).is_none() {
            self.start_afresh(cx, page, history);
        } else {
            self.choose_own_player(cx);
            cx.notices.show(NoticeKind::Player, text::player_switch_not_kept());
        }
    }

    /// Follows another tab's choice, unless the player has begun the game on the screen.
    pub fn follow_other_tabs<P: Page>(&mut self, cx: &mut Context, page: &P, history: &History<P::Route>) {
        let (chosen, current) = (cx.store.chosen_player(), cx.store.player());
        let is_new_choice = std::mem::replace(&mut self.chosen, chosen) != chosen;
        let has_begun = |cx: &mut Context| {
            let shown =
                page.shown_game().zip(P::GAME).and_then(|(shown, game)| cx.store.find_game(game, &shown.id));
            shown.is_some_and(|record| record.has_move())
        };
        if chosen == current || P::GAME.is_none() {
            cx.store.play_as(chosen);
            cx.notices.hide_offer(NoticeKind::Player);
        } else if cx.member(current).is_none() || is_new_choice && !has_begun(cx) {
            self.start_afresh(cx, page, history);
        } else if is_new_choice {
            self.offer_chosen_player(cx);
        }
    }

    /// Makes this page's player the chosen one, so that the next page opens for the same player.
    pub fn choose_own_player(&mut self, cx: &mut Context) {
        self.chosen = cx.store.player();
        cx.store.choose_player(self.chosen);
    }

    /// The owner of the stored game that an address names, if that is someone else.
    pub fn other_owner<P: Page>(
        cx: &mut Context,
        link: &Link,
        state: Option<&HistoryState>,
    ) -> Option<Player> {
        let id = link.get(CONTINUE).or(state.and_then(|state| state.game_id.as_deref()));
        let owner = cx.store.find_game(P::GAME?, id.filter(|_| cx.has_several_players())?)?.player;
        cx.member(owner).map(|_| owner).filter(|&owner| owner != cx.store.player())
    }

    /// A page that opens on someone's game is theirs, whoever has been chosen since.
    pub fn open_for(&self, cx: &mut Context, owner: Player) {
        cx.store.play_as(owner);
        self.offer_chosen_player(cx);
    }

    pub fn reload(&mut self, cx: &mut Context, entry: HistoryEntry) {
        self.is_reloading = true;
        cx.effect(Effect::Reload(entry));
    }

    fn offer_chosen_player(&self, cx: &mut Context) {
        if let Some(chosen) = cx.member(self.chosen) {
            let words = text::player_keeps_page(cx.playing().shown_name());
            let label = text::player_switch_to(chosen.shown_name());
            cx.notices.offer(NoticeKind::Player, words, label, Offer::SwitchTo(chosen.player));
        }
    }

    /// The next player gets their own try at the link or the day's game on the screen, or else their own game.
    fn start_afresh<P: Page>(&mut self, cx: &mut Context, page: &P, history: &History<P::Route>) {
        let is_match = page.shown_game().is_some_and(|game| cx.store.find_friend_match(&game.id).is_some());
        let fragment =
            if page.shows_link() && !is_match { history.link().to_fragment() } else { String::new() };
        self.reload(cx, HistoryEntry { fragment, ..HistoryEntry::default() });
    }
}
