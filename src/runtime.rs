//! The loop of a page: a message changes the model, the model is drawn, and its effects are run.

use parlour_app::shell::{MoveMessage, SettingsMessage, ShellMessage};
use parlour_app::{App, BrowserEvent, Effect, Message, text};
use parlour_records::Store;

use crate::platform::audio::Speaker;
use crate::platform::element::{body, by_id};
use crate::platform::extras::ExtrasLoader;
use crate::platform::files::Download;
use crate::platform::listener::Listener;
use crate::platform::mailbox::{self, Post, Timeout};
use crate::platform::presses::Presses;
use crate::platform::storage::LocalDisk;
use crate::platform::tree::Tree;
use crate::platform::worker::{SolverWorker, Spawner};
use crate::platform::{address, assets, device, files, focus, language, page_events, share_sheet};
use crate::shell;
use crate::shell::news::Announcer;
use crate::view::{Shared, View};

/// Builds a page in the document's body, and runs it for as long as the document lives.
pub fn start<V: View>(spawner: Spawner) {
    let disk = LocalDisk::open();
    let must_migrate = Store::has_old_data(&disk);
    let run = |extras| mailbox::run(|post| Runtime::<V>::new(disk, spawner, extras, post), Runtime::receive);
    match ExtrasLoader::find() {
        Some(extras) if must_migrate => extras.load(Box::new(|_| run(None))),
        extras => run(extras),
    }
}

struct Runtime<V: View> {
    app: App<V::Page>,
    view: V,
    tree: Tree,
    /// The name of the screen that was last drawn.
    screen: Option<String>,
    is_ready: bool,
    /// The code of the language that the document was last told of.
    language: String,
    presses: Presses,
    devices: Devices,
    /// There is none once the extras have been loaded.
    extras: Option<ExtrasLoader>,
    /// The message that asked for them, and any that have come since.
    waiting: Vec<Message>,
    _listeners: Vec<Listener>,
}

impl<V: View> Runtime<V> {
    fn new(disk: LocalDisk, spawner: Spawner, extras: Option<ExtrasLoader>, post: &Post<Message>) -> Self {
        post.send(BrowserEvent::Navigated(address::current_entry()).into());
        let mut view = V::default();
        view.connect(post);
        Self {
            app: App::new(disk, device::describe(), device::now()),
            view,
            tree: Tree::new(body().clear(), post),
            screen: None,
            is_ready: false,
            language: String::new(),
            presses: Presses::listen(post),
            devices: Devices::new(spawner, post),
            extras,
            waiting: Vec::new(),
            _listeners: page_events::listen(post),
        }
    }

    /// Handles a message at once, unless it or an earlier one has to wait for the extras.
    fn receive(&mut self, message: Message) {
        match (&message, &self.extras) {
            (&Message::Browser(BrowserEvent::ExtrasLoaded(are_loaded)), _) => {
                self.extras.take_if(|_| are_loaded);
                let pressed_on = self.screen.clone();
                for waiting in std::mem::take(&mut self.waiting) {
                    // A press that was made during the wait must not reach the screen that an earlier one has opened.
                    let is_stray = !matches!(waiting, Message::Browser(_)) && self.screen != pressed_on;
                    if !is_stray && (are_loaded || !self.app.needs_extras(&waiting)) {
                        self.update(waiting);
                    }
                }
                self.update(message);
            }
            _ if !self.waiting.is_empty() => self.waiting.push(message),
            (_, Some(extras)) if self.app.needs_extras(&message) => {
                self.waiting.push(message);
                let post = self.devices.post.clone();
                extras.load(Box::new(move |are_loaded| {
                    post.send(BrowserEvent::ExtrasLoaded(are_loaded).into())
                }));
            }
            _ => self.update(message),
        }
    }

    fn update(&mut self, message: Message) {
        // After a crash the loader replaces the page. The game must not run on unseen, or save again.
        if self.tree.was_removed() {
            return;
        }
        let is_from_player = !matches!(message, Message::Browser(_));
        let effects = self.app.update(message, device::now());
        self.draw(is_from_player);
        let shared = Shared { shell: self.app.shell(), cx: self.app.context() };
        for effect in effects {
            match effect.of_page().cloned() {
                Some(own) => self.view.run(own, self.app.page(), shared),
                None => self.devices.run(effect),
            }
        }
        if !self.is_ready && self.view.is_ready(self.app.page()) {
            self.is_ready = true;
            body().flag("data-ready", true);
        }
    }

    fn draw(&mut self, is_from_player: bool) {
        let (page, shared) = (self.app.page(), Shared { shell: self.app.shell(), cx: self.app.context() });
        let screen = Some(self.app.screen());
        let is_new_screen = std::mem::replace(&mut self.screen, screen) != self.screen;
        let had_focus = !focus::is_nowhere();
        shell::apply_settings(shared.cx.settings());
        if self.language != shared.shell.language.shown {
            self.language.clone_from(&shared.shell.language.shown);
            language::declare(&self.language, &text::page_title(shared.shell.game));
        }
        self.tree.update(shell::frame(
            self.view.draw(page, shared).into_iter().collect(),
            self.view.dialog(page, shared),
            || self.view.above_games(page),
            shared,
        ));
        self.devices.announcer.follow(shared.cx.notices());
        self.presses.set_keymap(self.app.keymap());
        if is_new_screen {
            self.presses.screen_changed(is_from_player);
        }
        self.view.after_draw(page, shared);
        focus::restore(had_focus, is_new_screen);
    }
}

/// What runs the effects that all pages share.
struct Devices {
    announcer: Announcer,
    speaker: Speaker,
    solver: SolverWorker,
    wake: Option<Timeout>,
    download: Option<Download>,
    celebration: Option<[Timeout; 2]>,
    post: Post<Message>,
}

impl Devices {
    fn new(spawner: Spawner, post: &Post<Message>) -> Self {
        Self {
            announcer: Announcer::default(),
            speaker: Speaker::new(post.map(|()| BrowserEvent::SoundFailed.into())),
            solver: SolverWorker::new(spawner, post.map(|signal| BrowserEvent::Worker(signal).into())),
            wake: None,
            download: None,
            celebration: None,
            post: post.clone(),
        }
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Wait(ms) => self.wake = Some(self.post.after(ms, BrowserEvent::Wake.into())),
            Effect::Sound(tones) => self.speaker.play(tones),
            Effect::Vibrate(ms) => device::vibrate(ms),
            Effect::Say(text) => self.announcer.say(text),
            Effect::Celebrate(size) => self.celebration = Some(shell::celebration::celebrate(size)),
            Effect::Focus(id) => by_id(id).iter().for_each(|element| element.focus()),
            Effect::Select(id) => by_id(id).iter().for_each(|element| element.select()),
            Effect::ReplaceAddress(entry) => address::replace(&entry),
            Effect::PushAddress(entry) => address::push(&entry),
            Effect::GoBack => address::go_back(),
            Effect::GoTo(page) => address::go_to(&page),
            Effect::Reload(entry) => address::reload(&entry),
            Effect::Copy(text) => {
                files::copy(&text, self.post.map(|is_done| ShellMessage::Copied(is_done).into()))
            }
            Effect::Download { name, contents } => {
                self.download = Download::start(&name, &contents);
                if self.download.is_none() {
                    self.post.send(ShellMessage::Settings(SettingsMessage::ExportFailed).into());
                }
            }
            Effect::SendFile { name, contents } => {
                let done = self.post.map(|handover| ShellMessage::Move(MoveMessage::Sent(handover)).into());
                parlour_extras::run(|| share_sheet::send_backup(&name, &contents, done));
            }
            Effect::Worker(command) => self.solver.run(command),
            Effect::LoadAsset(name) => {
                let post = self.post.clone();
                assets::load(name, move |asset| {
                    post.send(BrowserEvent::Asset { name, text: asset.map(|asset| asset.text()) }.into());
                });
            }
            Effect::LoadCatalogue(code) => {
                let (post, loaded) = (self.post.clone(), BrowserEvent::CatalogueLoaded(code.clone()));
                language::load_catalogue(&code, move || post.send(loaded.into()));
            }
            Effect::Page(_) => {}
        }
    }
}
