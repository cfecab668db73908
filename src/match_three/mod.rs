//! `match-3.html`.

mod figures;
mod menus;
mod play;
mod tiles;

use parlour_app::match_three::{Effect, MatchThreePage, Screen};

use self::tiles::Tiles;
use crate::platform::node::Node;
use crate::platform::worker::Spawner;
use crate::runtime;
use crate::view::{Shared, View};

pub fn start(spawner: Spawner) {
    runtime::start::<MatchThreeView>(spawner);
}

#[derive(Default)]
struct MatchThreeView {
    tiles: Tiles,
}

impl View for MatchThreeView {
    type Page = MatchThreePage;

    fn draw(&self, page: &MatchThreePage, shared: Shared) -> impl IntoIterator<Item = Node> {
        let figures = figures::draw(page.screen.figures());
        match &page.screen {
            Screen::Title(title) => match title.scores {
                None => menus::frame(figures, menus::title(title, shared)),
                Some(mode) => menus::frame(figures, menus::scores(mode, shared)),
            },
            Screen::Play(play) => play::draw(play, figures, shared),
            Screen::Result(session) => menus::frame(figures, menus::result(session, shared)),
        }
    }

    fn dialog(&self, page: &MatchThreePage, _: Shared) -> Option<Node> {
        let Screen::Play(play) = &page.screen else { return None };
        play::end_question(play)
    }

    fn run(&mut self, effect: parlour_app::Effect, page: &MatchThreePage, shared: Shared) {
        let (parlour_app::Effect::MatchThree(effect), Screen::Play(play)) = (effect, &page.screen) else {
            return;
        };
        let pace = shared.cx.pace();
        match effect {
            Effect::Board(animation) => self.tiles.animate(pace, &play.board(), animation),
            Effect::BannerAppears => play::unfold_banner(pace),
            Effect::TimeAdded => figures::pulse_time(pace),
            Effect::HintRefused => figures::shake_hints(pace),
        }
    }
}
