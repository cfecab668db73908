//! Both ends of a solver's web worker.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function};
use parlour_app::worker::{WorkerCommand, WorkerSignal};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageChannel, MessageEvent, MessagePort};

use super::assets::{self, Asset};
use super::listener::Listener;
use super::mailbox::Post;

/// Starts a worker for the page's solver. The loader provides it, as only it has a module's glue.
pub struct Spawner(pub Function);

/// The page's end.
pub struct SolverWorker {
    spawner: Spawner,
    running: Option<Running>,
    table: Rc<RefCell<Option<Asset>>>,
    signals: Post<WorkerSignal>,
}

impl SolverWorker {
    pub fn new(spawner: Spawner, signals: Post<WorkerSignal>) -> Self {
        Self { spawner, running: None, table: Rc::default(), signals }
    }

    pub fn run(&mut self, command: WorkerCommand) {
        match command {
            WorkerCommand::Start => {
                self.running = Running::start(&self.spawner, &self.signals);
                if self.running.is_none() {
                    self.signals.send(WorkerSignal::Died);
                }
            }
            WorkerCommand::Stop => self.running = None,
            WorkerCommand::LoadTable(name) => {
                let (table, signals) = (Rc::clone(&self.table), self.signals.clone());
                assets::load(name, move |asset| {
                    let signal =
                        if asset.is_some() { WorkerSignal::TableLoaded } else { WorkerSignal::TableMissing };
                    table.replace(asset);
                    signals.send(signal);
                });
            }
            // The table is sent in an array, which lets the worker tell it from a request.
            WorkerCommand::SendTable => {
                self.send(&self.table.borrow().iter().map(|table| &table.0).collect::<Array>())
            }
            WorkerCommand::Send(text) => self.send(&text.into()),
        }
    }

    fn send(&self, message: &JsValue) {
        if let Some(running) = &self.running {
            running.worker.post_message(message).ok();
        }
    }
}

/// A worker, which ends when this is dropped.
struct Running {
    worker: web_sys::Worker,
    _listeners: [Listener; 2],
}

impl Running {
    fn start(spawner: &Spawner, signals: &Post<WorkerSignal>) -> Option<Self> {
        let worker: web_sys::Worker = spawner.0.call0(&JsValue::NULL).ok()?.unchecked_into();
        let (said, died) = (signals.map(WorkerSignal::Said), signals.clone());
        let listeners = [
            Listener::new(&worker, "message", move |event| {
                said.send(data(event).as_string().unwrap_or_default())
            }),
            Listener::new(&worker, "error", move |_| died.send(WorkerSignal::Died)),
        ];
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn data(event: Event) -> JsValue {
    event.unchecked_into::<MessageEvent>().data()
}

/// What a worker hears.
pub enum Call {
    Request(String),
    Table(String),
    /// The message that the worker sent itself with [`PageLine::continue_later`].
    Continue,
}

/// The worker's end.
pub struct PageLine {
    scope: DedicatedWorkerGlobalScope,
    to_self: MessagePort,
    _listeners: [Listener; 2],
}

impl PageLine {
    pub fn new(calls: &Post<Call>) -> Self {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let channel = MessageChannel::new().expect_throw("workers have channels");
        let (from_page, from_self) = (calls.clone(), calls.clone());
        let on_message = Listener::new(&scope, "message", move |event| {
            let data = data(event);
            let table = || Call::Table(data.unchecked_ref::<Array>().get(0).as_string().unwrap_or_default());
            from_page.send(data.as_string().map_or_else(table, Call::Request));
        });
        let on_continue = Listener::new(&channel.port1(), "message", move |_| from_self.send(Call::Continue));
        channel.port1().start();
        Self { scope, to_self: channel.port2(), _listeners: [on_message, on_continue] }
    }

    pub fn send(&self, text: &str) {
        self.scope.post_message(&text.into()).ok();
    }

    /// Asks for a [`Call::Continue`] after whatever the page has sent. A timer would idle 4 ms each time.
    pub fn continue_later(&self) {
        self.to_self.post_message(&JsValue::NULL).ok();
    }
}
