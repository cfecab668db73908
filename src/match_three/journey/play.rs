//! A level's board with its figures, as the player or "Show me" plays it.

use parlour_app::input::Shape;
use parlour_app::match_three::journey::{Demonstration, JourneyMessage, LevelFigures, LevelPlay, words};
use parlour_app::match_three::{Board, PlayMessage, Selection};
use parlour_app::{Text, text};
use parlour_core::journey::Setup;

use super::card::way_back;
use super::goals;
use crate::match_three::board;
use crate::platform::node::{Node, el};
use crate::platform::tween::decimal;
use crate::shell::icon::Icon;
use crate::shell::parts;
use crate::shell::widgets::{button, figure, stat, tool};
use crate::view::Shared;

pub fn level(play: &LevelPlay, shared: Shared) -> Node {
    let (setup, figures, settled) = (play.session().round().setup(), play.figures(), play.settled_board());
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
    let stars = (!words::is_practice(play.session())).then(|| parts::stars(figures.stars));
    stage(setup, &figures, &settled, stars).key("level").with([
        el("div.board").with(board::frame(settled, play.selection(), play.is_busy(), play.banner(), pause)),
        board::side(play.remark(), words::standing_label(play.session(), shared.cx)),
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
    stage(shown.setup(), &shown.figures(), &board, None)
        .key("demonstration")
        .class("demonstration", true)
        .with([
            el("div.board").with(board::frame(board, &selection, shown.is_busy(), shown.banner(), None)),
            board::side(Some(shown.remark()), None),
            el("div.tools").with([toggle.key("toggle"), stop]),
        ])
}

fn stage(setup: &Setup, figures: &LevelFigures, board: &Board, stars: Option<Node>) -> Node {
    let heading = match words::level_number(setup) {
        Some(number) => {
            el("h1").text(text::match_three_level_label()).space().with(stat("level", Text::of(number)))
        }
        None => el("h1").text(words::title(setup)),
    };
    let subtitle = words::subtitle(setup)
        .map(|subtitle| el("p").class("trimming", setup.par_swaps().is_none()).text(subtitle));
    let swaps = figure(text::journey_swaps_label(), stat("swaps", Text::of(figures.swaps_left)));
    let row = el("div.figures").with([
        swaps.class("score", true).class("low", figures.are_swaps_short()),
        figure(text::match_three_score_label(), stat("score", Text::of(figures.score))),
    ]);
    let goals = goals::draw(&figures.goals, false).map(|goals| el("div.panel.aims").with(goals).with(stars));
    let bounds = board.bounds();
    el("div.stage.journey")
        .style("--ratio", decimal((bounds.columns as f64 + 0.3) / (bounds.rows as f64 + 0.3)))
        .with(el("div.hud").with([el("div.title").with(heading).with(subtitle), row]).with(goals))
}
