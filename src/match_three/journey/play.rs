//! A level's board with its figures, as the player or "Show me" plays it.

use parlour_app::input::Shape;
use parlour_app::match_three::journey::{Demonstration, JourneyMessage, LevelFigures, LevelPlay, words};
use parlour_app::match_three::{Board, PlayMessage, Selection};
use parlour_app::{Text, text};
use parlour_core::journey::Setup;

use super::card::way_back;
use super::{flourishes, goals};
use crate::match_three::board;
use crate::platform::node::{Node, el};
use crate::platform::tween::decimal;
use crate::shell::icon::Icon;
use crate::shell::parts;
use crate::shell::widgets::{button, figure, stat, tool};
use crate::view::Shared;

pub fn level(play: &LevelPlay, shared: Shared) -> Node {
    let (setup, figures, settled) = (play.session().round().setup(), play.figures(), play.lit_board());
    let pause = play.is_paused().then(|| {
        let restart = button(text::journey_start_again()).on_press(JourneyMessage::TryAgain);
        board::pause(PlayMessage::Resume, [restart, way_back(words::level_number(setup).is_some())])
    });
    let tools = match figures.is_finale {
        true => vec![tool(Icon::Last, text::journey_skip()).on_press(PlayMessage::SkipFinale)],
        false => vec![
            board::hint_button(figures.hints).on_press(PlayMessage::Hint),
            tool(Icon::Pause, text::pause()).on_press(PlayMessage::Pause),
        ],
    };
    let stars = (!words::is_practice(play.session()))
        .then(|| parts::stars(words::stars_for(play.session(), figures.next_swap)));
    let is_last = figures.are_swaps_last() && !play.is_paused();
    stage(&settled).key("level").class("last-swaps", is_last).with([
        hud(setup, &figures, stars),
        el("div.board").with(board::frame(settled, play.selection(), play.is_busy(), play.banner(), pause)),
        board::side(play.line(), words::standing_label(play.session(), shared.cx)),
        el("div.tools").class("concealed", play.is_paused()).with(tools),
    ])
}

pub fn demonstration(shown: &Demonstration) -> Node {
    let board = shown.board();
    let toggle = match shown.is_paused() {
        true => tool(Icon::Play, text::match_three_resume()).on_press(PlayMessage::Resume),
        false => tool(Icon::Pause, text::pause()).on_press(PlayMessage::Pause),
    };
    let stop = tool(Icon::Stop, text::journey_stop_showing()).on_press(JourneyMessage::StopShowing);
    let selection = Selection::on(&board);
    stage(&board).key("demonstration").class("demonstration", true).with([
        hud(shown.setup(), &shown.figures(), None),
        el("div.board").with(board::frame(board, &selection, shown.is_busy(), shown.banner(), None)),
        board::side(Some(shown.remark()), None),
        el("div.tools").with([toggle.key("toggle"), stop]),
    ])
}

/// An empty stage that suits the shape of `board`.
pub fn stage(board: &Board) -> Node {
    let bounds = board.bounds();
    el("div.stage.journey")
        .style("--ratio", decimal((bounds.columns as f64 + 0.3) / (bounds.rows as f64 + 0.3)))
}

fn hud(setup: &Setup, figures: &LevelFigures, stars: Option<Node>) -> Node {
    let heading = match words::level_number(setup) {
        Some(number) => {
            el("h1").text(text::match_three_level_label()).space().with(stat("level", Text::of(number)))
        }
        None => el("h1").text(words::title(setup.stage())),
    };
    let subtitle = words::subtitle(setup)
        .map(|subtitle| el("p").class("trimming", setup.par_swaps().is_none()).text(subtitle));
    let swaps = figure(text::journey_swaps_label(), stat("swaps", Text::of(figures.swaps_left)));
    // Points decide nothing where there are goals.
    let score = figures
        .goals
        .is_empty()
        .then(|| figure(text::match_three_score_label(), stat("score", Text::of(figures.score))));
    let row = el("div.figures")
        .with(swaps.class("score", true).class("low", figures.are_swaps_short()))
        .with(score);
    let goals = goals::draw(&figures.goals, false).map(|goals| el("div.panel.aims").with(goals).with(stars));
    el("div.hud")
        .with([el("div.title").with(heading).with(subtitle), row])
        .with(goals)
        .with(flourishes::layers(&figures.goals))
}
