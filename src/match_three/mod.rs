//! `match-3.html`.

mod board;
mod journey;
mod pictures;
mod play;
mod puzzles;
mod renderer;
mod results;
mod title;

use parlour_app::match_three::journey::Chapter;
use parlour_app::match_three::{Effect, MatchThreePage, MatchThreeSolver, Screen};
use parlour_extras as extras;

use self::renderer::Renderer;
use crate::platform::element::root;
use crate::platform::node::Node;
use crate::platform::worker::Spawner;
use crate::view::{Shared, View};
use crate::{runtime, worker};

pub fn start(spawner: Spawner) {
    runtime::start::<MatchThreeView>(spawner);
}

pub fn work() {
    worker::serve::<MatchThreeSolver>();
}

#[derive(Default)]
struct MatchThreeView {
    renderer: Renderer,
}

impl View for MatchThreeView {
    type Page = MatchThreePage;

    fn draw(&self, page: &MatchThreePage, shared: Shared) -> impl IntoIterator<Item = Node> {
        match &page.screen {
            Screen::Title(title) => match title.scores {
                None => vec![title::draw(title, shared)],
                Some(mode) => results::scores(mode, shared),
            },
            Screen::Play(play) => vec![play::draw(play, shared)],
            Screen::Result(session) => results::result(session, shared),
            Screen::Journey(screen) => extras::run(|| journey::draw(screen, shared)),
            Screen::Puzzles(screen) => extras::run(|| puzzles::draw(screen, shared)),
        }
    }

    fn dialog(&self, page: &MatchThreePage, _: Shared) -> Option<Node> {
        match &page.screen {
            Screen::Play(play) => play::end_question(play),
            Screen::Puzzles(screen) => extras::run(|| puzzles::dialog(screen)),
            _ => None,
        }
    }

    fn after_draw(&mut self, page: &MatchThreePage, _: Shared) {
        let chapter = if let Screen::Journey(screen) = &page.screen { screen.chapter() } else { None };
        root().attr(
            "data-chapter",
            &chapter.map(|number| Chapter::place_of(number).to_string()).unwrap_or_default(),
        );
        self.renderer.show(page.screen.board().as_ref());
    }

    fn run(&mut self, effect: Effect, _: &MatchThreePage, shared: Shared) {
        let pace = shared.cx.pace();
        match effect {
            Effect::Board(animation) => self.renderer.animate(pace, animation),
            Effect::Shake => board::jolt(pace),
            Effect::TimeAdded => play::pulse_time(pace),
            Effect::HintRefused => board::shake_hints(pace),
            Effect::MapAppears => extras::run(journey::scroll_to_marker),
            Effect::StarAppears => extras::run(|| journey::pop_star(pace)),
            Effect::Praise(words) => extras::run(|| journey::praise(words)),
            Effect::Collect(collected) => extras::run(|| journey::fly_to_goals(pace, &collected)),
            Effect::LastSwaps => extras::run(|| journey::beat_swaps(pace)),
        }
    }
}
