//! `hi-q.html`.

mod animation;
mod board;
mod dialogs;
mod hud;
mod play;
mod records;
mod result;
mod setup;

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
        match page.setups().shown() {
            None => play::draw(page, shared),
            Some(Setup::Hole(chooser)) => setup::hole_chooser(chooser),
            Some(Setup::Editor(editor)) => setup::editor(editor, page),
        }
    }

    fn dialog(&self, page: &HiQPage, shared: Shared) -> Option<Node> {
        page.shown_dialog().map(|dialog| dialogs::draw(dialog, page, shared))
    }

    fn run(&mut self, effect: Effect, page: &HiQPage, shared: Shared) {
        animation::run(effect, page, shared.cx.pace());
    }
}
