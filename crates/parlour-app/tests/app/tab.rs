//! One tab: a page's model, and a stand-in for the browser layer that runs its effects.

use std::collections::VecDeque;

use parlour_app::input::{Input, Key, Spot};
use parlour_app::shell::{Shell, ShellMessage};
use parlour_app::worker::{WorkerCommand, WorkerSignal};
use parlour_app::{App, BrowserEvent, Effect, HistoryEntry, Message, Now, Page};

use crate::browser::Browser;
use crate::worker;

pub trait TestPage: Page {
    /// What the page's worker says to a request. See [`worker::answer`].
    fn answer(request: &str) -> Vec<String>;
}

/// How the stand-in worker behaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worker {
    Answers,
    /// It says nothing until [`Tab::set_worker`] lets it.
    Waits,
    Crashes,
    LacksTable,
}

pub struct Tab<P: Page> {
    pub app: App<P>,
    pub browser: Browser,
    pub location: HistoryEntry,
    /// The history's entries before and after `location`, the nearest last.
    earlier: Vec<HistoryEntry>,
    later: Vec<HistoryEntry>,
    /// Whether Back has led to whatever came before the page.
    pub has_left: bool,
    /// Every effect since this was last cleared.
    pub effects: Vec<Effect>,
    worker: Worker,
    unanswered: Vec<String>,
    wake_at_ms: Option<u64>,
    is_hidden: bool,
    /// Whether a real page would have loaded its extras by now.
    has_extras: bool,
}

impl<P: TestPage> Tab<P> {
    pub fn open(browser: &Browser, location: HistoryEntry) -> Self {
        Self::open_with(browser, location, Worker::Answers)
    }

    pub fn open_with(browser: &Browser, location: HistoryEntry, worker: Worker) -> Self {
        let mut tab = Self {
            app: App::new(browser.clone(), browser.new_device(), browser.now()),
            browser: browser.clone(),
            location: location.clone(),
            earlier: Vec::new(),
            later: Vec::new(),
            has_left: false,
            effects: Vec::new(),
            worker,
            unanswered: Vec::new(),
            wake_at_ms: None,
            is_hidden: false,
            has_extras: false,
        };
        tab.send(BrowserEvent::Navigated(location));
        tab
    }

    pub fn page(&self) -> &P {
        self.app.page()
    }

    pub fn shell(&self) -> &Shell {
        self.app.shell()
    }

    /// Handles a message, and all the answers that its effects bring at once.
    pub fn send(&mut self, message: impl Into<Message>) {
        let mut queue = VecDeque::from([message.into()]);
        while let Some(message) = queue.pop_front() {
            self.has_extras = self.has_extras || self.app.needs_extras(&message);
            let update = || self.app.update(message, Now { is_hidden: self.is_hidden, ..self.browser.now() });
            for effect in if self.has_extras { update() } else { parlour_extras::without(update) } {
                if let Effect::Reload(location) = effect {
                    self.location = location;
                    return self.reopen();
                }
                queue.extend(self.run(&effect).into_iter().map(Message::Browser));
                self.effects.push(effect);
            }
        }
    }

    fn run(&mut self, effect: &Effect) -> Vec<BrowserEvent> {
        match effect {
            Effect::Wait(ms) => self.wake_at_ms = Some(self.browser.now().ms + u64::from(*ms)),
            Effect::ReplaceAddress(location) => self.location = location.clone(),
            Effect::PushAddress(location) => self.push(location.clone()),
            Effect::GoBack => return Vec::from_iter(self.go_back(1)),
            Effect::Worker(command) => {
                return self.run_worker(command).into_iter().map(BrowserEvent::Worker).collect();
            }
            Effect::LoadAsset(name) => return vec![BrowserEvent::Asset { name, text: worker::asset(name) }],
            _ => {}
        }
        Vec::new()
    }

    fn run_worker(&mut self, command: &WorkerCommand) -> Vec<WorkerSignal> {
        match (command, self.worker) {
            (WorkerCommand::Start, Worker::Crashes) => vec![WorkerSignal::Died],
            (WorkerCommand::LoadTable(_), Worker::LacksTable) => vec![WorkerSignal::TableMissing],
            (WorkerCommand::LoadTable(_), _) => vec![WorkerSignal::TableLoaded],
            (WorkerCommand::Send(request), Worker::Waits) => {
                self.unanswered.push(request.clone());
                Vec::new()
            }
            (WorkerCommand::Send(request), Worker::Answers | Worker::LacksTable) => {
                P::answer(request).into_iter().map(WorkerSignal::Said).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A worker that has been waiting now answers every request, the outdated ones too.
    pub fn set_worker(&mut self, worker: Worker) {
        self.worker = worker;
        for request in std::mem::take(&mut self.unanswered) {
            for signal in self.run_worker(&WorkerCommand::Send(request)) {
                self.send(BrowserEvent::Worker(signal));
            }
        }
    }

    /// Lets time pass, waking the page whenever it has asked.
    pub fn wait(&mut self, ms: u64) {
        let end_ms = self.browser.now().ms + ms;
        while let Some(wake_at_ms) = self.wake_at_ms.take_if(|wake_at_ms| *wake_at_ms <= end_ms) {
            self.browser.skip(wake_at_ms.saturating_sub(self.browser.now().ms));
            self.send(BrowserEvent::Wake);
        }
        self.browser.skip(end_ms - self.browser.now().ms);
    }

    /// Lets time pass while `is_busy`, from one wake to the next.
    pub fn wait_while(&mut self, is_busy: impl Fn(&P) -> bool) {
        for _ in 0..1000 {
            if !is_busy(self.page()) {
                return;
            }
            self.wait(self.wake_at_ms.unwrap().saturating_sub(self.browser.now().ms));
        }
        panic!("the page stays busy");
    }

    /// A screen reader's press, which needs no coordinates.
    pub fn tap(&mut self, spot: Spot) {
        self.send(Input::Click(spot));
    }

    pub fn key(&mut self, key: Key) {
        self.send(Input::Key(key));
    }

    pub fn hide(&mut self) {
        self.is_hidden = true;
        self.send(BrowserEvent::Hidden);
    }

    pub fn show(&mut self) {
        self.is_hidden = false;
        self.send(BrowserEvent::Shown);
    }

    /// Tells the page that another tab has written to storage.
    pub fn hear_other_tabs(&mut self) {
        self.send(BrowserEvent::StorageChanged);
    }

    pub fn reload(&mut self) {
        self.hide();
        self.reopen();
    }

    /// Loads the same entry again without warning, as after a crash.
    pub fn reopen(&mut self) {
        let (earlier, later) = (self.earlier.clone(), self.later.clone());
        *self = Self {
            earlier,
            later,
            ..Self::open_with(&self.browser.clone(), self.location.clone(), self.worker)
        };
    }

    /// Presses "Back to your last game".
    pub fn back_to_last_game(&mut self) {
        self.send(ShellMessage::Resume(
            self.shell().last_game.as_ref().expect("there is a last game").id.clone(),
        ));
    }

    pub fn history_length(&self) -> usize {
        self.earlier.len() + 1 + self.later.len()
    }

    /// Goes to a fragment by way of the address bar.
    pub fn follow(&mut self, fragment: &str) {
        self.push(HistoryEntry { fragment: fragment.to_owned(), ..HistoryEntry::default() });
        self.send(BrowserEvent::Navigated(self.location.clone()));
    }

    /// The browser's Back.
    pub fn back(&mut self) {
        self.back_by(1);
    }

    pub fn back_by(&mut self, entries: u32) {
        if let Some(event) = self.go_back(entries) {
            self.send(event);
        }
    }

    /// The browser's Forward.
    pub fn forward(&mut self) {
        if let Some(next) = self.later.pop() {
            self.earlier.push(std::mem::replace(&mut self.location, next));
            self.send(BrowserEvent::Navigated(self.location.clone()));
        }
    }

    fn push(&mut self, location: HistoryEntry) {
        self.earlier.push(std::mem::replace(&mut self.location, location));
        self.later.clear();
    }

    fn go_back(&mut self, entries: u32) -> Option<BrowserEvent> {
        self.has_left = self.earlier.len() < entries as usize;
        if self.has_left {
            return None;
        }
        for _ in 0..entries {
            self.later.push(std::mem::replace(&mut self.location, self.earlier.pop()?));
        }
        Some(BrowserEvent::Navigated(self.location.clone()))
    }

    /// All that a screen reader has been told since [`Self::effects`] was last cleared.
    pub fn spoken(&self) -> String {
        let said =
            |effect: &Effect| if let Effect::Say(text) = effect { Some(text.to_string()) } else { None };
        self.effects.iter().filter_map(said).collect::<Vec<_>>().join(" ")
    }

    pub fn notices(&self) -> String {
        self.app
            .context()
            .notices()
            .all()
            .iter()
            .map(|notice| notice.text.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }
}
