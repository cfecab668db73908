//! The game's dialogs. Each docks wherever it hides the least of what the players need to see.

use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use super::Message;
use super::guard::Press;
use super::play::PlayMessage;
use crate::old::platform::dom::{El, Rect, el, root};
use crate::old::platform::events::{Listener, Wires};
use crate::old::platform::mailbox::Post;
use crate::old::shell::dialog::Dialog;
use crate::old::shell::widgets::{primary, tick_box};

/// The places of `www/connect-four/prompt.css`. Among equals the first is taken.
const DOCKS: [&str; 7] = ["below", "left", "right", "bottom", "top", "low-left", "low-right"];

pub struct Prompt {
    element: El,
    tick: Option<El>,
    _dialog: Dialog,
}

impl Prompt {
    /// Shows `message`. `aside` is read out with it, for those who cannot see the board behind.
    pub fn open(post: &Post<Message>, message: &El, aside: &str, offers_banner: bool) -> Self {
        let mut wires = Wires::new(post);
        let dismiss = |press| Message::Play(PlayMessage::Dismiss(press));
        let ok = primary("OK").flag("autofocus", true);
        let clicked = post.clone();
        wires.keep(Listener::new(&ok.0, "click", move |event| {
            let click: &MouseEvent = event.unchecked_ref();
            let pixels = (f64::from(click.client_x()), f64::from(click.client_y()));
            clicked.send(dismiss(Some(if click.detail() == 0 { Press::Key } else { Press::Click(pixels) })));
        }));
        let (label, tick) = tick_box("Use a banner instead", false);
        let element = el("dialog.prompt").attr("aria-labelledby", "prompt").attr("aria-describedby", "aside");
        element.with(&[
            message.attr("id", "prompt"),
            el("p.unseen").attr("id", "aside").text(aside),
            ok.clone(),
        ]);
        if offers_banner {
            element.add(&label);
        }
        // After a click on the tick box or the dialog itself, the keys must still dismiss it.
        let (pressed, surface) = (post.clone(), element.clone());
        wires.keep(Listener::new(&element.0, "keydown", move |event| {
            let key: &KeyboardEvent = event.unchecked_ref();
            let on_surface = event.target().is_some_and(|target| target == **surface.0);
            if !key.repeat() && !ok.has_focus() && (key.key() == "Enter" || key.key() == " " && on_surface) {
                event.prevent_default();
                event.stop_propagation();
                pressed.send(dismiss(Some(Press::Key)));
            }
        }));
        let dialog = Dialog::show(&element, wires, dismiss(None));
        Self { element, tick: offers_banner.then_some(tick), _dialog: dialog }
    }

    pub fn asks_for_banner(&self) -> bool {
        self.tick.as_ref().is_some_and(|tick| tick.input().checked())
    }

    /// Leaves `vital` in view at all costs, and `rest` as far as it can. `side` wins a tie.
    pub fn dock(&self, vital: &[Rect], board: Rect, rest: &[Rect], side: &str) {
        let edges = [
            ("--below", board.top + board.height),
            ("--board-left", board.left),
            ("--board-right", board.left + board.width),
        ];
        for (name, pixels) in edges {
            self.element.style(name, &format!("{}px", pixels as i32));
        }
        let window = root().rect();
        let cost = |dock: &&str| {
            let rect = self.element.attr("data-dock", dock).rect();
            let hidden = |parts: &[Rect]| parts.iter().map(|part| part.overlap(rect)).sum::<f64>();
            let outside = rect.width * rect.height - rect.overlap(window);
            ((outside + hidden(vital)) * 1000.0 + hidden(&[board]) * 4.0 + hidden(rest)) as u64
        };
        let best = std::iter::once(side).chain(DOCKS).min_by_key(cost);
        self.element.attr("data-dock", best.unwrap_or(side));
    }
}
