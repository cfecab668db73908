//! Modal dialogs that close when dropped.

use std::any::Any;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

use super::icon::Icon;
use super::widgets::{actions, button, icon_button, primary, scroller};
use crate::old::platform::dom::{El, body, el};
use crate::old::platform::events::{Listener, Wires};
use crate::old::platform::mailbox::Post;

pub struct Dialog {
    element: El,
    wires: Option<Box<dyn Any>>,
}

impl Dialog {
    /// Shows `element` with its contents. `dismissed` is sent if the browser closes it, as Escape does.
    pub fn show<M: Clone + 'static>(element: &El, mut wires: Wires<M>, dismissed: M) -> Self {
        // `cancel` comes at once, so that the next key finds the page ready; but it can be skipped.
        // A file picker's `cancel` bubbles up to here, and is not the dialog's.
        wires.on_itself(&element.0, "cancel", dismissed.clone());
        wires.on(&element.0, "close", dismissed);
        wires.keep(Listener::new(&element.0, "keydown", |event| {
            // A key still held from before the dialog opened must not answer it.
            let event: &KeyboardEvent = event.unchecked_ref();
            if event.repeat() && matches!(event.key().as_str(), "Enter" | " " | "Escape") {
                event.prevent_default();
            }
        }));
        body().add(element);
        element.0.unchecked_ref::<HtmlDialogElement>().show_modal().ok();
        Self { element: element.clone(), wires: Some(Box::new(wires)) }
    }

    /// A short question with a heading.
    pub fn open<M: Clone + 'static>(
        element: &El,
        title: &str,
        contents: &[El],
        wires: Wires<M>,
        dismissed: M,
    ) -> Self {
        Self::show(
            &element.attr("aria-label", title).add(&el("h2").text(title)).with(contents),
            wires,
            dismissed,
        )
    }

    /// A larger dialog, with a close button and contents that scroll.
    pub fn sheet<M: Clone + 'static>(
        title: &str,
        contents: &[El],
        mut wires: Wires<M>,
        dismissed: M,
    ) -> Self {
        let close = wires.press(icon_button(Icon::Close, "Close"), dismissed.clone());
        let head = el("div.sheet-head").with(&[el("h2").text(title), close]);
        let contents = scroller("div.sheet-body", "Contents").with(contents);
        Self::show(&el("dialog.sheet").attr("aria-label", title).with(&[head, contents]), wires, dismissed)
    }

    /// Asks before something that cannot be undone. The focus starts on the harmless answer.
    pub fn confirm<M: Clone + 'static>(
        post: &Post<M>,
        [title, detail, verb]: [&str; 3],
        yes: M,
        no: M,
    ) -> Self {
        let mut wires = Wires::new(post);
        let answers = [wires.press(button("Cancel"), no.clone()), wires.press(primary(verb), yes)];
        Self::open(&el("dialog.sheet.small"), title, &[el("p").text(detail), actions(&answers)], wires, no)
    }
}

impl Drop for Dialog {
    fn drop(&mut self) {
        self.wires = None;
        // Closing, rather than only removing, gives the focus back.
        self.element.0.unchecked_ref::<HtmlDialogElement>().close();
        self.element.remove();
    }
}
