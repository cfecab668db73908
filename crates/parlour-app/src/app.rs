use parlour_records::{Disk, Player};

use crate::input::Keymap;
use crate::link::Link;
use crate::navigation::{Address, Arrival, DialogAddress, History, PageLocation};
use crate::notices::NoticeKind;
use crate::shell::{FollowUp, Shell};
use crate::switching::Switching;
use crate::{
    BrowserEvent, Context, Device, Effect, Event, HistoryEntry, HistoryState, Message, Now, Page, Route,
    Text, first_use, navigation, opening, paste, text,
};

/// The one owner of a page's state: its model, and the shell that all pages share.
pub struct App<P: Page> {
    cx: Context,
    shell: Shell,
    page: P,
    history: History<P::Route>,
    switching: Switching,
    /// The id of the game that was on the screen after the last message.
    game_id: Option<String>,
    /// Whether to read the stored records again, because another tab may have changed them or another screen
    /// needs them.
    needs_refresh: bool,
}

impl<P: Page> App<P> {
    /// A page that shows nothing yet. [`BrowserEvent::Navigated`] opens it.
    pub fn new(disk: impl Disk + 'static, device: Device, now: Now) -> Self {
        let mut cx = Context::new(disk, device, now);
        let (shell, page) = (Shell::new(&mut cx, P::GAME), P::new(&mut cx));
        let switching = Switching::new(&cx);
        Self { cx, shell, page, history: History::default(), switching, game_id: None, needs_refresh: false }
    }

    pub fn page(&self) -> &P {
        &self.page
    }

    pub fn shell(&self) -> &Shell {
        &self.shell
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    /// Names what is on the screen, dialogs included.
    pub fn screen(&self) -> String {
        format!("{} {}", self.page.screen(), self.shell.screen())
    }

    /// The keys that the board takes now.
    pub fn keymap(&self) -> Option<Keymap> {
        let keymap = self.page.keymap()?;
        match self.shell.has_dialog() {
            true => None,
            false if self.cx.settings().letter_keys => Some(keymap),
            false => Some(keymap.without_letters()),
        }
    }

    /// Whether handling `message` may run code that loads on first use.
    pub fn needs_extras(&mut self, message: &Message) -> bool {
        first_use::needs_extras::<P>(&mut self.cx, message)
    }

    /// Handles one message, and returns what the browser should do about it.
    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        if self.switching.is_reloading {
            return Vec::new();
        }
        self.cx.pass_time(now);
        if let Some(session) = self.page.session() {
            session.pass_time(&mut self.cx);
        }
        let is_by_player = !matches!(message, Message::Browser(_));
        let mut arrival = None;
        match message {
            Message::Browser(BrowserEvent::Navigated(entry)) => arrival = Some(self.arrive(entry)),
            Message::Browser(event) => self.handle_browser(event),
            Message::Board(input) => self.page.handle(&mut self.cx, Event::Board(input)),
            Message::Shell(message) => {
                self.save_time();
                let outcome = self.shell.update(&mut self.cx, message, &mut self.page);
                self.follow(outcome);
            }
            Message::Page(message) => {
                if let Some(message) = message.downcast_ref::<P::Message>().cloned() {
                    // Any button may replace the game, which must not lose its last seconds.
                    self.save_time();
                    self.page.update(&mut self.cx, message);
                }
            }
        }
        if self.switching.is_reloading {
            return self.cx.take_effects();
        }
        self.bring_up_to_date();
        let place =
            PageLocation { route: self.page.route(), game: self.page.shown_game(), dialog: self.dialog() };
        match arrival {
            Some(arrival) => self.history.settle(&mut self.cx, place, arrival),
            None => self.history.follow(&mut self.cx, place, is_by_player),
        }
        self.cx.take_effects()
    }

    fn handle_browser(&mut self, event: BrowserEvent) {
        let Self { cx, shell, page, .. } = self;
        match event {
            BrowserEvent::Navigated(_) => {}
            BrowserEvent::Shown => {
                shell.is_away = false;
                self.reread_storage();
            }
            BrowserEvent::Hidden => {
                shell.is_away = true;
                page.handle(cx, Event::Pause);
                self.save_time();
            }
            BrowserEvent::StorageChanged => self.reread_storage(),
            BrowserEvent::Wake => {
                cx.wake_times.woke(cx.now.ms);
                shell.wake(cx);
                page.handle(cx, Event::Wake);
            }
            BrowserEvent::SoundFailed => cx.notices.show(NoticeKind::Sound, text::sound_unavailable()),
            BrowserEvent::ExtrasLoaded(true) => cx.notices.hide(NoticeKind::Extras),
            BrowserEvent::ExtrasLoaded(false) => {
                cx.notices.show(NoticeKind::Extras, text::extras_unavailable())
            }
            BrowserEvent::CatalogueLoaded(code) => shell.language.finish_loading(cx, &code),
            BrowserEvent::Worker(signal) => page.handle(cx, Event::Worker(signal)),
            BrowserEvent::Asset { name, text } => page.handle(cx, Event::Asset { name, text }),
        }
    }

    /// The page has loaded, or the browser has gone to another of its history entries.
    fn arrive(&mut self, entry: HistoryEntry) -> Arrival {
        let link = paste::read_address(&entry.query, &entry.fragment, P::GAME);
        let state = entry.state.clone();
        let arrival = self.history.arrive(entry);
        let dialog = match arrival {
            Arrival::AsAsked => return arrival,
            Arrival::SameScreen => {
                link.and_then(|link| Address::<P::Route>::read(&link)).ok().and_then(|address| address.dialog)
            }
            Arrival::OtherScreen => self.open(link, state.as_ref()),
        };
        self.show_dialog(dialog);
        arrival
    }

    fn open(&mut self, link: Result<Link, Text>, state: Option<&HistoryState>) -> Option<DialogAddress> {
        self.save_time();
        if let Ok(link) = &link
            && let Some(owner) = Switching::other_owner::<P>(&mut self.cx, link, state)
        {
            if self.history.place().is_some() {
                let entry = HistoryEntry {
                    fragment: link.to_fragment(),
                    state: state.cloned(),
                    ..Default::default()
                };
                self.switching.reload(&mut self.cx, entry);
                return None;
            }
            self.switching.open_for(&mut self.cx, owner);
            self.page = P::new(&mut self.cx);
        }
        self.show_dialog(None);
        self.needs_refresh = true;
        opening::open(&mut self.cx, &mut self.page, &mut self.history, link, state)
    }

    fn dialog(&self) -> Option<DialogAddress> {
        self.shell.dialog_address().or_else(|| self.page.dialog().map(DialogAddress::Named))
    }

    fn show_dialog(&mut self, dialog: Option<DialogAddress>) {
        if dialog == self.dialog() {
            return;
        }
        let Self { cx, shell, page, .. } = self;
        page.show_dialog(cx, None);
        match (shell.show_dialog(cx, dialog.as_ref(), page), dialog) {
            (FollowUp::Nothing, Some(DialogAddress::Named(name))) => page.show_dialog(cx, Some(&name)),
            (outcome, _) => self.follow(outcome),
        }
    }

    fn follow(&mut self, outcome: FollowUp) {
        match outcome {
            FollowUp::Nothing => {}
            FollowUp::DialogOpened => {
                self.page.handle(&mut self.cx, Event::Pause);
                self.shell.refresh_dialog(&mut self.cx);
            }
            FollowUp::Imported => {
                opening::open_imported_game(&mut self.cx, &mut self.page);
                self.reread_storage();
            }
            FollowUp::LoadNewerVersion => {
                // The other tab may have removed the game since, which leaves this tab's version.
                if !opening::open_newer_version(&mut self.cx, &mut self.page)
                    && let Some(session) = self.page.session()
                {
                    session.keep_this_version(&mut self.cx);
                }
                self.needs_refresh = true;
            }
            FollowUp::GoTo(game, link) if Some(game) == P::GAME => {
                let dialog = self.open(Ok(link), None);
                self.show_dialog(dialog);
            }
            FollowUp::GoTo(game, link) => self.follow(FollowUp::Leave(navigation::page_address(game, &link))),
            FollowUp::Leave(address) => {
                self.switching.choose_own_player(&mut self.cx);
                self.cx.effect(Effect::GoTo(address));
            }
            FollowUp::PlayersChanged => self.reread_storage(),
            FollowUp::Added(player) => self.switch_to(player),
            FollowUp::SwitchTo(player) => {
                self.shell.dialog = None;
                self.switch_to(player);
            }
        }
    }

    fn switch_to(&mut self, player: Player) {
        self.cx.reread_settings();
        if self.cx.member(player).is_some() {
            self.switching.switch_to(&mut self.cx, &self.page, &self.history, player);
        }
        self.needs_refresh = true;
    }

    fn save_time(&mut self) {
        if let Some(session) = self.page.session() {
            session.save_time(&mut self.cx);
        }
    }

    fn reread_storage(&mut self) {
        let Self { cx, shell, page, history, switching, .. } = self;
        cx.store.hear_other_tabs();
        cx.reread_settings();
        switching.follow_other_tabs(cx, page, history);
        shell.language.refresh(cx);
        if page.session().is_some_and(|session| session.check_other_tabs(cx)) {
            page.handle(cx, Event::Pause);
        }
        self.needs_refresh = true;
    }

    /// Does what follows from any message, so that no handler has to remember it.
    fn bring_up_to_date(&mut self) {
        let Self { cx, shell, page, history, .. } = self;
        let game_id = page.shown_game().map(|game| game.id);
        let is_other_game = game_id != self.game_id;
        if let (Some(left), Some(game), true) =
            (std::mem::replace(&mut self.game_id, game_id), P::GAME, is_other_game)
        {
            cx.store.put_game_away(game, &left);
        }
        if is_other_game && !page.shows_link() {
            cx.notices.hide_offer(NoticeKind::Link);
        }
        let is_other_screen = history.place().is_none_or(|place| !page.route().is_step_from(&place.route));
        let is_refreshing = std::mem::take(&mut self.needs_refresh)
            | cx.store.take_has_changed()
            | shell.notice_new_day(cx)
            | is_other_game
            | is_other_screen;
        if is_refreshing {
            if let Some(session) = page.session() {
                session.refresh(cx);
            }
            page.handle(cx, Event::Refresh);
        }
        shell.bring_up_to_date(cx, page, is_refreshing);
        if let Some(session) = page.session() {
            session.hold_clock(cx, shell.is_away || shell.has_dialog());
        }
    }
}
