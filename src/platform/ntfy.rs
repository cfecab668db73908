//! The relay of live play: an ntfy server, read by `EventSource` and written by `fetch`. It sees only ciphertext.

use js_sys::JSON;
use js_sys::futures::spawn_local;
use parlour_app::connect_four::friend::{
    Feed, FeedSignal, RelayCommand, RelayFault, RelayMessage, RelaySignal, Topic,
};
use wasm_bindgen::prelude::*;
use web_sys::{EventSource, ReferrerPolicy, RequestCredentials, RequestInit, RequestRedirect, Response};

use super::element::window;
use super::listener::Listener;
use super::mailbox::Post;
use super::{cipher, property};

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
                spawn_local(async move { post.send(FeedSignal::Polled(poll(&feed).await)) });
            }
            RelayCommand::Publish(topic, message) => spawn_local(async move {
                let result = publish(&topic, &message).await;
                post.send(RelaySignal::Published { topic: topic.name, message, result });
            }),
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
            let (feed, post) = (feed.clone(), post.clone());
            let envelope = property(&event, "data").as_string().unwrap_or_default();
            spawn_local(async move {
                post.send(open_envelope(&feed, &envelope).await.map_or(FeedSignal::Alive, FeedSignal::Heard));
            });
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

async fn poll(feed: &Feed) -> Result<Vec<RelayMessage>, RelayFault> {
    if !cipher::is_available() {
        return Err(RelayFault::CannotEncrypt);
    }
    let envelopes = request(&address(feed, "json?poll=1&since=all"), &RequestInit::new()).await?;
    let mut messages = Vec::new();
    for envelope in envelopes.lines() {
        if !field(envelope, "topic").is_string() {
            return Err(RelayFault::NotARelay);
        }
        messages.extend(open_envelope(feed, envelope).await);
    }
    Ok(messages)
}

async fn publish(Topic { channel, name }: &Topic, message: &str) -> Result<(), RelayFault> {
    let body = cipher::encrypt(&channel.key, message).await.ok_or(RelayFault::CannotEncrypt)?;
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&body.into());
    // `keepalive` finishes the request even if the player closes the tab as soon as the token has dropped.
    js_sys::Reflect::set(&options, &"keepalive".into(), &true.into()).ok();
    // Without `firebase=no`, the public instance passes each message on to Google's push service.
    let answer = request(&format!("{}/{name}?firebase=no", channel.relay), &options).await?;
    // ntfy takes a path in its address for a topic, so a success must name the right one.
    (field(&answer, "topic") == *name).then_some(()).ok_or(RelayFault::NotARelay)
}

/// Gives the body of a success.
async fn request(address: &str, options: &RequestInit) -> Result<String, RelayFault> {
    options.set_credentials(RequestCredentials::Omit);
    options.set_redirect(RequestRedirect::Error);
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    let unreachable = |_| RelayFault::Unreachable;
    let response = window().fetch_with_str_and_init(address, options).await.map_err(unreachable)?;
    let response: Response = response.unchecked_into();
    let body = response.text().map_err(unreachable)?.await.map_err(unreachable)?;
    let body = body.as_string().unwrap_or_default();
    if response.ok() {
        return Ok(body);
    }
    Err(RelayFault::of_refusal(response.status(), field(&body, "code").as_f64().map(|code| code as u32)))
}

/// Decrypts the message in a line of ntfy's JSON, with the key of its topic.
async fn open_envelope(feed: &Feed, envelope: &str) -> Option<RelayMessage> {
    let name = field(envelope, "topic");
    let topic = feed.topics.iter().find(|topic| name == topic.name)?;
    let text = cipher::decrypt(&topic.channel.key, &field(envelope, "message").as_string()?).await?;
    Some(RelayMessage { topic: topic.name.clone(), text })
}

/// A field of a JSON object, or `undefined`.
fn field(json: &str, name: &str) -> JsValue {
    property(&JSON::parse(json).unwrap_or_default(), name)
}

fn address(feed: &Feed, ending: &str) -> String {
    let names: Vec<&str> = feed.topics.iter().map(|topic| topic.name.as_str()).collect();
    format!("{}/{}/{ending}", feed.relay, names.join(","))
}
