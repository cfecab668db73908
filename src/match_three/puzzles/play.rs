//! A puzzle's board, with its figures, its coach and at the end its result.

use parlour_app::input::Shape;
use parlour_app::match_three::puzzles::{PuzzleMessage, PuzzlePlay, PuzzleResult, words};
use parlour_app::{Text, text};

use crate::match_three::board;
use crate::platform::node::{Node, el};
use crate::shell::coaching::{CoachButtons, verdict};
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, figure, primary, scroller, stat, tag, tool};
use crate::view::Shared;

type Buttons<'a> = CoachButtons<'a, PuzzlePlay, PuzzleMessage>;

pub fn draw(play: &PuzzlePlay, result: Option<PuzzleResult>, shared: Shared) -> Node {
    let buttons = Buttons {
        game: play,
        cx: shared.cx,
        ask: PuzzleMessage::Ask,
        undo: PuzzleMessage::Undo,
        redo: PuzzleMessage::Redo,
        pause: PuzzleMessage::PauseDemonstration,
    };
    let trophy = result.as_ref().and_then(|result| result.mark).map(super::mark);
    let stage = el("div.stage.puzzle").key("puzzle").class("over", result.is_some());
    let side = scroller("div.side", text::match_three_notes());
    let side = match result {
        Some(result) => side.key("result").with(result_card(result, play, &buttons)),
        None => side.key("notes").with([buttons.offers(None, None), notes(play)]),
    };
    let tools = el("div.tools").with(buttons.tools()).with([
        tool(Icon::First, text::gems_restart())
            .on_press(PuzzleMessage::TryAgain)
            .enabled(play.can_try_again()),
        tool(Icon::Boards, text::gems_title()).on_press(PuzzleMessage::ShowList),
    ]);
    stage.with([hud(play, shared), heap(play, trophy), side, tools])
}

fn hud(play: &PuzzlePlay, shared: Shared) -> Node {
    let title = [el("h1").text(words::title(play.name())), el("p.trimming").text(words::lead(play.name()))];
    let figures = el("div.figures")
        .with(figure(text::match_three_swaps_label(), stat("swaps", Text::of(play.figures().swaps))))
        .with(play.par().map(|par| figure(text::gems_par(), stat("par", Text::of(par)))));
    el("div.hud").with([el("div.title").with(title), figures]).with(play.verdict(shared.cx).map(verdict))
}

/// A tick or a star takes the place of the gems that it was earned by clearing.
fn heap(play: &PuzzlePlay, trophy: Option<Node>) -> Node {
    let settled = play.settled_board();
    let bounds = settled.bounds();
    // A board of another shape needs a canvas of its own.
    let sized = el("div")
        .key(format!("{} {}", bounds.rows, bounds.columns))
        .style("--columns", bounds.columns.to_string())
        .style("--rows", bounds.rows.to_string())
        .with(board::frame(settled, play.selection(), play.is_busy(), None, None))
        .with(trophy.map(|mark| el("div.trophy.won").with(mark)));
    el("div.board").with(sized)
}

fn notes(play: &PuzzlePlay) -> Node {
    el("div.notes")
        .with(play.remark().map(|remark| el("p.status").text(remark)))
        .with(play.standing_label().map(tag))
}

fn result_card(result: PuzzleResult, play: &PuzzlePlay, buttons: &Buttons) -> Node {
    let (label, message) = result.next;
    let summary = text::sentences([result.summary].into_iter().chain(play.remark()));
    let rewind = buttons.rewind().filter(|_| !result.is_cleared);
    el("div.result.card").with([
        // The heading takes the focus, so that a second Enter starts nothing.
        el("h2").text(result.heading).attr("tabindex", "-1").focused(),
        el("p").text(summary),
        actions(primary(label).on_press(message)).with(rewind),
    ])
}
