//! The relay of live play: an ntfy server, read by `EventSource` and written by `fetch`. It sees only ciphertext.

use js_sys::JSON;
use parlour_app::connect_four::friend::{
    Feed, FeedSignal, RelayCommand, RelayFault, RelayMessage, RelaySignal, Topic,
};
use wasm_bindgen::prelude::*;
use web_sys::{EventSource, ReferrerPolicy, RequestCredentials, RequestInit, RequestRedirect, Response};

use super::cipher;
use super::element::window;
use super::listener::Listener;
use super::mailbox::Post;
use super::promise::{property, when_settled};

type Done<T> = Box<dyn FnOnce(Result<T, RelayFault>)>;

/// Runs a model's [`RelayCommand`]s. It makes no request until it is given one.
#[derive(Default)]
pub struct Ntfy {
    streams: Vec<Stream>,
    online: Option<Listener>,
}

impl Ntfy {
    pub fn run(&mut self, command: RelayCommand, post: Post<RelaySignal>) {
        let about = |feed: &Feed| {
            let (post, relay) = (post.clone(), feed.relay.clone());
            Post::new(move |signal| post.send(RelaySignal::Feed { relay: relay.clone(), signal }))
        };
        match command {
            RelayCommand::Listen(feed) => {
                let feed_post = about(&feed);
                self.streams.retain(|stream| stream.relay != feed.relay);
                match Stream::open(feed, &feed_post) {
                    Some(stream) => self.streams.push(stream),
                    None => feed_post.send(FeedSignal::Lost),
                }
                self.online =
                    Some(Listener::new(&window(), "online", move |_| post.send(RelaySignal::Online)));
            }
            RelayCommand::StopListening { relay } => self.streams.retain(|stream| stream.relay != relay),
            RelayCommand::Poll(feed) => {
                let post = about(&feed);
                poll(feed, Box::new(move |messages| post.send(FeedSignal::Polled(messages))));
            }
            RelayCommand::Publish(topic, message) => {
                let (name, plain) = (topic.name.clone(), message.clone());
                let report = move |result| post.send(RelaySignal::Published { topic: name, message, result });
                publish(topic, &plain, Box::new(report));
            }
        }
    }
}

/// Listens until it is dropped.
struct Stream {
    relay: String,
    source: EventSource,
    _listeners: [Listener; 4],
}

impl Stream {
    fn open(feed: Feed, post: &Post<FeedSignal>) -> Option<Self> {
        if !cipher::is_available() {
            return None;
        }
        let source = EventSource::new(&address(&feed, "sse?since=all")).ok()?;
        let on = |kind, signal: FeedSignal| {
            let post = post.clone();
            Listener::new(&source, kind, move |_| post.send(signal.clone()))
        };
        let (relay, post) = (feed.relay.clone(), post.clone());
        let hear = Listener::new(&source, "message", move |event| {
            let (post, envelope) = (post.clone(), property(&event, "data").as_string().unwrap_or_default());
            let deliver =
                move |message: Option<_>| post.send(message.map_or(FeedSignal::Alive, FeedSignal::Heard));
            open_envelope(&feed, &envelope, Box::new(deliver));
        });
        let listeners = [
            on("open", FeedSignal::Alive),
            on("keepalive", FeedSignal::Alive),
            on("error", FeedSignal::Lost),
            hear,
        ];
        Some(Self { relay, source, _listeners: listeners })
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.source.close();
    }
}

fn poll(feed: Feed, done: Done<Vec<RelayMessage>>) {
    if !cipher::is_available() {
        return done(Err(RelayFault::CannotEncrypt));
    }
    let address = address(&feed, "json?poll=1&since=all");
    let read = move |answer: Result<String, _>| match answer {
        Ok(lines) if lines.lines().all(|line| field(line, "topic").is_string()) => {
            open_envelopes(feed, lines.lines().rev().map(str::to_owned).collect(), Vec::new(), done);
        }
        answer => done(Err(answer.err().unwrap_or(RelayFault::NotARelay))),
    };
    request(&address, &RequestInit::new(), Box::new(read));
}

fn publish(topic: Topic, message: &str, done: Done<()>) {
    let Topic { channel, name } = topic;
    // Without this, the public instance passes each message on to Google's push service.
    let address = format!("{}/{name}?firebase=no", channel.relay);
    let send = move |encrypted: Option<String>| {
        let Some(body) = encrypted else { return done(Err(RelayFault::CannotEncrypt)) };
        let options = RequestInit::new();
        options.set_method("POST");
        options.set_body(&body.into());
        // A player may close the tab the moment that the token has dropped.
        js_sys::Reflect::set(&options, &"keepalive".into(), &true.into()).ok();
        // ntfy takes a path in its address for a topic, so a success must name the right one.
        let check = move |answer: String| {
            (field(&answer, "topic") == name).then_some(()).ok_or(RelayFault::NotARelay)
        };
        request(&address, &options, Box::new(move |answer| done(answer.and_then(check))));
    };
    cipher::encrypt(&channel.key, message, Box::new(send));
}

/// Gives the body of a success.
fn request(address: &str, options: &RequestInit, done: Done<String>) {
    options.set_credentials(RequestCredentials::Omit);
    options.set_redirect(RequestRedirect::Error);
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    let read = move |response: Result<JsValue, _>| {
        let Ok(response) = response.map(Response::unchecked_from_js) else {
            return done(Err(RelayFault::Unreachable));
        };
        let (is_success, status) = (response.ok(), response.status());
        let finish = move |body: Result<JsValue, _>| {
            done(match body.ok().and_then(|body| body.as_string()) {
                None => Err(RelayFault::Unreachable),
                Some(body) if is_success => Ok(body),
                Some(body) => {
                    Err(RelayFault::of_refusal(status, field(&body, "code").as_f64().map(|code| code as u32)))
                }
            });
        };
        when_settled(response.text(), Box::new(finish));
    };
    when_settled(Ok(window().fetch_with_str_and_init(address, options)), Box::new(read));
}

/// Opens the last of `envelopes` first.
fn open_envelopes(
    feed: Feed,
    mut envelopes: Vec<String>,
    mut messages: Vec<RelayMessage>,
    done: Done<Vec<RelayMessage>>,
) {
    let Some(envelope) = envelopes.pop() else { return done(Ok(messages)) };
    let same_feed = feed.clone();
    let go_on = move |message: Option<RelayMessage>| {
        messages.extend(message);
        open_envelopes(same_feed, envelopes, messages, done);
    };
    open_envelope(&feed, &envelope, Box::new(go_on));
}

/// Decrypts the message in a line of ntfy's JSON, with the key of its topic.
fn open_envelope(feed: &Feed, envelope: &str, done: Box<dyn FnOnce(Option<RelayMessage>)>) {
    let name = field(envelope, "topic");
    let Some(topic) = feed.topics.iter().find(|topic| name == topic.name) else { return done(None) };
    let (name, encrypted) = (topic.name.clone(), field(envelope, "message").as_string().unwrap_or_default());
    let finish = move |text: Option<String>| done(text.map(|text| RelayMessage { topic: name, text }));
    cipher::decrypt(&topic.channel.key, &encrypted, Box::new(finish));
}

/// A field of a JSON object, or `undefined`.
fn field(json: &str, name: &str) -> JsValue {
    property(&JSON::parse(json).unwrap_or_default(), name)
}

fn address(feed: &Feed, ending: &str) -> String {
    let names: Vec<&str> = feed.topics.iter().map(|topic| topic.name.as_str()).collect();
    format!("{}/{}/{ending}", feed.relay, names.join(","))
}
