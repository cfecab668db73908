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

use parlour_app::hi_q::Effect;
use parlour_app::hi_q::{HiQPage, PegSolver, Setup};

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
            (None, None) => play::draw(page, shared),
            (None, Some(shown)) => walkthrough::draw(shown, page, shared),
            (Some(Setup::Hole(chooser)), _) => setup::hole_chooser(chooser, page),
            (Some(Setup::Editor(editor)), _) => setup::editor(editor, page),
        }
    }

    fn dialog(&self, page: &HiQPage, shared: Shared) -> Option<Node> {
        page.shown_dialog().map(|dialog| dialogs::draw(dialog, page, shared))
    }

    fn run(&mut self, effect: Effect, page: &HiQPage, shared: Shared) {
        animation::run(effect, page, shared.cx.pace());
    }
}
