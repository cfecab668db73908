//! Both ends of a web worker, and the scripts that carry the solvers' tables.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageChannel, MessageEvent, MessagePort};

use super::dom::{body, el, window};
use super::events::Listener;
use super::mailbox::Post;

/// Starts a worker from this same module. The loader provides it, as only it has the module's glue.
#[derive(Clone)]
pub struct Spawner(pub Function);

/// A running worker, which ends when this is dropped.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [Listener; 2],
}

impl Worker {
    /// `heard` gets each text that the worker sends, and `None` if it fails.
    pub fn start(spawner: &Spawner, heard: Post<Option<String>>) -> Option<Self> {
        let worker: web_sys::Worker = spawner.0.call0(&JsValue::NULL).ok()?.unchecked_into();
        let failed = heard.clone();
        let on_message = Listener::new(&worker, "message", move |event| heard.send(data(event).as_string()));
        let on_error = Listener::new(&worker, "error", move |_| failed.send(None));
        Some(Self { worker, _listeners: [on_message, on_error] })
    }

    pub fn send(&self, text: &str) {
        self.worker.post_message(&text.into()).ok();
    }

    pub fn send_table(&self, name: &str, table: &Table) {
        self.worker.post_message(&Array::of2(&name.into(), &table.0)).ok();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn data(event: Event) -> JsValue {
    event.unchecked_into::<MessageEvent>().data()
}

/// A table's text. It stays a JavaScript string, so that the page never copies it into its own memory.
#[derive(Clone)]
pub struct Table(JsValue);

/// Runs `assets/NAME.js`, as pages on disk cannot fetch, and sends what it held.
pub fn load_table(name: &'static str, loaded: &Post<Option<Table>>) -> [Listener; 2] {
    let script = el("script").attr("src", &format!("assets/{name}.js"));
    body().add(&script);
    ["load", "error"].map(|kind| {
        let (loaded, spent) = (loaded.clone(), script.clone());
        Listener::new(&script.0, kind, move |_| {
            spent.remove();
            let tables = Reflect::get(&window(), &"parlourTables".into());
            let table = tables.and_then(|tables| Reflect::get(&tables, &name.into()));
            loaded.send(table.ok().filter(JsValue::is_string).map(Table));
        })
    })
}

/// What a worker hears.
pub enum Call {
    Text(String),
    Table {
        name: String,
        text: String,
    },
    /// Its own [`Inside::come_back`].
    Continue,
}

/// The worker's end.
pub struct Inside {
    scope: DedicatedWorkerGlobalScope,
    nudge: MessagePort,
    _listeners: [Listener; 2],
}

impl Inside {
    pub fn new(calls: &Post<Call>) -> Self {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let channel = MessageChannel::new().expect_throw("workers have channels");
        let (from_page, from_self) = (calls.clone(), calls.clone());
        let on_message = Listener::new(&scope, "message", move |event| {
            let data = data(event);
            let part = |index| data.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default();
            let table = || Call::Table { name: part(0), text: part(1) };
            from_page.send(data.as_string().map_or_else(table, Call::Text));
        });
        let on_nudge = Listener::new(&channel.port1(), "message", move |_| from_self.send(Call::Continue));
        channel.port1().start();
        Self { scope, nudge: channel.port2(), _listeners: [on_message, on_nudge] }
    }

    pub fn send(&self, text: &str) {
        self.scope.post_message(&text.into()).ok();
    }

    /// Asks for a [`Call::Continue`] after whatever the page has sent. A timer would idle 4 ms each time.
    pub fn come_back(&self) {
        self.nudge.post_message(&JsValue::NULL).ok();
    }
}
