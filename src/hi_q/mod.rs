//! `hi-q.html`.

mod animation;
mod board;
mod controls;
mod dialogs;
mod records;

use parlour_app::hi_q::{HiQPage, PegGame, PegSolver};
use parlour_app::{Effect, Text, text};

use crate::board::Particles;
use crate::platform::node::{Node, el};
use crate::platform::worker::Spawner;
use crate::shell::widgets::{figure, scroller, stat, tag};
use crate::view::{Shared, View};
use crate::{runtime, worker};

pub fn start(spawner: Spawner) {
    runtime::start::<HiQView>(spawner);
}

pub fn work() {
    worker::serve::<PegSolver>();
}

#[derive(Default)]
struct HiQView {
    particles: Particles,
}

impl View for HiQView {
    type Page = HiQPage;

    fn draw(&self, page: &HiQPage, shared: Shared) -> impl IntoIterator<Item = Node> {
        let side = scroller("div.side", text::peg_controls())
            .with(controls::draw(page, shared))
            .with(records::draw(page, shared));
        el("div.stage.hi-q").with([head(page.play().game(), shared), board::draw(page.play()), side])
    }

    fn dialog(&self, page: &HiQPage, _: Shared) -> Option<Node> {
        page.dialog().map(|dialog| dialogs::draw(dialog, page.play().game().geometry()))
    }

    fn run(&mut self, effect: Effect, page: &HiQPage, shared: Shared) {
        if let Effect::HiQ(effect) = effect {
            animation::run(effect, page.play().game(), shared.cx.pace(), &mut self.particles);
        }
    }
}

fn head(game: &PegGame, shared: Shared) -> Node {
    let figures = [
        figure(text::peg_figure_pegs(), stat("pegs", Text::of(game.pegs().count()))),
        figure(text::time_label(), stat("time", text::duration(game.session().elapsed_ms()))),
    ];
    el("div.hud").with([
        el("h1").text(text::hi_q_title()).space().with(game.title(shared.cx).map(tag)),
        el("p.instructions").text(text::peg_instructions()),
        el("div.figures").with(figures),
    ])
}
