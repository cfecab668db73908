//! `hi-q.html`.

mod animation;
mod arrows;
mod board;
mod dialogs;
mod hud;
mod par;
mod picker;
mod play;
mod printed_plan;
mod records;
mod result;
mod setup;
mod walkthrough;

use parlour_app::hi_q::{Effect, HiQPage, PegSolver, Setup};
use parlour_extras as extras;

use crate::platform::node::Node;
use crate::platform::worker::Spawner;
use crate::view::{Shared, View};
use crate::{runtime, worker};

pub fn start(spawner: Spawner) {
    runtime::start::<HiQView>(spawner);
}

pub fn work() {
    worker::serve::<PegSolver>();
}

#[derive(Default)]
struct HiQView;

impl View for HiQView {
    type Page = HiQPage;

    fn draw(&self, page: &HiQPage, shared: Shared) -> impl IntoIterator<Item = Node> {
        match (page.setups().shown(), page.walkthrough()) {
            _ if page.awaits_puzzle() => setup::awaited_puzzle(),
            (None, None) => play::draw(page, shared),
            (None, Some(shown)) => extras::run(|| walkthrough::draw(shown, page, shared)),
            (Some(Setup::Hole(chooser)), _) => extras::run(|| setup::hole_chooser(chooser, page)),
            (Some(Setup::Editor(editor)), _) => extras::run(|| setup::editor(editor, page)),
        }
    }

    fn dialog(&self, page: &HiQPage, shared: Shared) -> Option<Node> {
        page.shown_dialog().map(|dialog| dialogs::draw(dialog, page, shared))
    }

    fn is_ready(&self, page: &HiQPage) -> bool {
        !page.awaits_puzzle()
    }

    fn run(&mut self, effect: Effect, page: &HiQPage, shared: Shared) {
        animation::run(effect, page, shared.cx.pace());
    }
}
