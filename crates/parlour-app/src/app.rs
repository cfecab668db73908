use parlour_records::Disk;

use crate::input::Keymap;
use crate::session::OtherTab;
use crate::shell::{Outcome, Shell, Topic};
use crate::{
    BrowserEvent, Context, Device, Effect, Event, Message, Now, Page, back_button, navigation, text,
};

/// The one owner of a page's state: its model, and the shell that all pages share.
pub struct App<P> {
    cx: Context,
    shell: Shell,
    page: P,
    /// The id of the game that was on the screen after the last message.
    game_id: Option<String>,
}

impl<P: Page> App<P> {
    /// A page that shows nothing yet. [`BrowserEvent::Navigated`] opens it.
    pub fn new(disk: impl Disk + 'static, device: Device, now: Now) -> Self {
        let mut cx = Context::new(disk, device, now);
        let (shell, page) = (Shell::new(&mut cx, P::GAME), P::new(&mut cx));
        Self { cx, shell, page, game_id: None }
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

    /// Handles one message, and returns what the browser should do about it.
    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        if let Some(session) = self.page.session() {
            session.pass_time(&mut self.cx);
        }
        match message {
            Message::Browser(event) => self.handle_browser(event),
            Message::Board(input) => self.page.handle(&mut self.cx, Event::Board(input)),
            Message::Shell(message) => {
                self.save_time();
                let outcome = self.shell.update(&mut self.cx, message, &mut self.page);
                self.follow(outcome);
            }
            message => {
                if let Ok(message) = message.try_into() {
                    // Any button may replace the game, which must not lose its last seconds.
                    self.save_time();
                    self.page.update(&mut self.cx, message);
                }
            }
        }
        self.bring_up_to_date();
        back_button::add_entries(&mut self.cx, &self.shell, &self.page);
        self.cx.take_effects()
    }

    fn handle_browser(&mut self, event: BrowserEvent) {
        let Self { cx, shell, page, .. } = self;
        match event {
            BrowserEvent::Navigated(location) => {
                if let Some(session) = page.session() {
                    session.save_time(cx);
                }
                if !back_button::follow(cx, shell, page, &location) {
                    shell.close_dialog();
                    cx.location = location;
                    navigation::open_address(cx, page);
                    back_button::note_visit(cx, page);
                }
            }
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
                page.handle(cx, Event::Wake);
            }
            BrowserEvent::SoundFailed => cx.notices.show(Topic::Sound, text::sound_unavailable()),
            BrowserEvent::CatalogueLoaded(code) => shell.language.finish_loading(cx, &code),
            BrowserEvent::Worker(signal) => page.handle(cx, Event::Worker(signal)),
            BrowserEvent::Asset { name, text } => page.handle(cx, Event::Asset { name, text }),
        }
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Nothing => {}
            Outcome::DialogOpened => self.page.handle(&mut self.cx, Event::Pause),
            Outcome::Imported => {
                navigation::open_imported_game(&mut self.cx, &mut self.page);
                self.reread_storage();
            }
        }
    }

    fn save_time(&mut self) {
        if let Some(session) = self.page.session() {
            session.save_time(&mut self.cx);
        }
    }

    fn reread_storage(&mut self) {
        let Self { cx, shell, page, .. } = self;
        cx.reread_settings();
        shell.language.refresh(cx);
        cx.needs_refresh = true;
        if page.session().is_some_and(|session| session.check_other_tabs(cx) != OtherTab::Nothing) {
            page.handle(cx, Event::Pause);
        }
    }

    /// Does what follows from any message, so that no handler has to remember it.
    fn bring_up_to_date(&mut self) {
        let Self { cx, shell, page, .. } = self;
        let game_id = page.session().map(|session| session.id().to_owned());
        if game_id != self.game_id {
            self.game_id = game_id;
            cx.notices.hide(Topic::OtherTab);
            cx.needs_refresh = true;
        }
        shell.notice_new_day(cx);
        let is_refreshing = std::mem::take(&mut cx.needs_refresh);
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
