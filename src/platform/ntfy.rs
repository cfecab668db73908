//! The relay of live play: an ntfy server, read by `EventSource` and written by `fetch`. It sees only ciphertext.

use js_sys::{JSON, Promise};
use parlour_app::connect_four::friend::{RelayCommand, RelayFault, RelaySignal, Topic};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::cipher;
use super::element::window;
use super::listener::Listener;
use super::mailbox::Post;
use super::promise::{Settled, object, property, when_settled};

const TOO_MANY_REQUESTS: f64 = 429.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type EventSource;

    #[wasm_bindgen(catch, constructor)]
    fn new(address: &str) -> Result<EventSource, JsValue>;

    #[wasm_bindgen(method)]
    fn close(this: &EventSource);

    #[wasm_bindgen(catch)]
    fn fetch(address: &str, options: &JsValue) -> Result<Promise, JsValue>;
}

/// Runs a model's [`RelayCommand`]s. It makes no request until it is given one.
#[derive(Default)]
pub struct Ntfy {
    stream: Option<Stream>,
    online: Option<Listener>,
}

impl Ntfy {
    pub fn run(&mut self, command: RelayCommand, post: Post<RelaySignal>) {
        match command {
            RelayCommand::Listen(topic) => {
                self.stream =
                    Stream::open(topic, &post).map_err(|fault| post.send(RelaySignal::Lost(fault))).ok();
                self.online =
                    Some(Listener::new(&window(), "online", move |_| post.send(RelaySignal::Online)));
            }
            RelayCommand::StopListening => self.stream = None,
            RelayCommand::Publish(topic, message) => publish(&topic, message, post),
        }
    }
}

/// Listens until it is dropped.
struct Stream {
    source: EventSource,
    _listeners: [Listener; 3],
}

impl Stream {
    fn open(topic: Topic, post: &Post<RelaySignal>) -> Result<Self, RelayFault> {
        if !cipher::is_available() {
            return Err(RelayFault::CannotEncrypt);
        }
        let source =
            EventSource::new(&address(&topic, "/sse?since=all")).map_err(|_| RelayFault::Unreachable)?;
        let (opened, lost, heard) = (post.clone(), post.clone(), post.clone());
        let listeners = [
            // ntfy sends an event of this name too, after the browser's own.
            Listener::new(&source, "open", move |_| opened.send(RelaySignal::Opened)),
            // An `EventSource` does not say why it failed, so a busy relay looks like one that is down.
            Listener::new(&source, "error", move |_| lost.send(RelaySignal::Lost(RelayFault::Unreachable))),
            Listener::new(&source, "message", move |event| receive(&topic, &event, heard.clone())),
        ];
        Ok(Self { source, _listeners: listeners })
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.source.close();
    }
}

fn receive(topic: &Topic, event: &Event, post: Post<RelaySignal>) {
    let envelope = JSON::parse(&property(event, "data").as_string().unwrap_or_default()).unwrap_or_default();
    let encrypted = property(&envelope, "message").as_string().unwrap_or_default();
    let deliver = move |message: Option<String>| {
        if let Some(message) = message {
            post.send(RelaySignal::Heard(message));
        }
    };
    cipher::decrypt(&topic.channel.key, &encrypted, Box::new(deliver));
}

fn publish(topic: &Topic, message: String, post: Post<RelaySignal>) {
    // Without this, the public instance passes each message on to Google's push service.
    let address = address(topic, "?firebase=no");
    let plain = message.clone();
    let report = move |result| post.send(RelaySignal::Published { message, result });
    let send = move |encrypted: Option<String>| {
        let Some(body) = encrypted else { return report(Err(RelayFault::CannotEncrypt)) };
        let options = object(&[
            ("method", "POST".into()),
            ("body", body.into()),
            ("credentials", "omit".into()),
            ("redirect", "error".into()),
            ("referrerPolicy", "no-referrer".into()),
            // A player may close the tab the moment that the token has dropped.
            ("keepalive", true.into()),
        ]);
        when_settled(fetch(&address, &options), Box::new(move |response| report(result_of(response))));
    };
    cipher::encrypt(&topic.channel.key, &plain, Box::new(send));
}

fn result_of(response: Settled) -> Result<(), RelayFault> {
    match response.ok().and_then(|response| property(&response, "status").as_f64()) {
        Some(200.0..300.0) => Ok(()),
        Some(TOO_MANY_REQUESTS) => Err(RelayFault::Busy),
        _ => Err(RelayFault::Unreachable),
    }
}

fn address(topic: &Topic, ending: &str) -> String {
    format!("{}/{}{ending}", topic.channel.relay, topic.name)
}
