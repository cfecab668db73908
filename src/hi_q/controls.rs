//! The buttons, the result and the coach, beside the board.

use parlour_app::hi_q::{Coach, HiQPage, ListedJump, Message, PegGame, Play, Request};
use parlour_app::{Text, text};

use crate::platform::node::{Node, el, picture};
use crate::shell::cards::day_card;
use crate::shell::icon::Icon;
use crate::shell::top_ten;
use crate::shell::widgets::{actions, button, primary, stat, tag, tick_box, tool};
use crate::view::Shared;

pub const RESULT_ID: &str = "result";

/// Whatever comes and goes during a game stands below the buttons, so that none moves under the pointer.
pub fn draw(page: &HiQPage, shared: Shared) -> Node {
    let (play, game) = (page.play(), page.play().game());
    el("div.controls")
        .with(tools(play, shared))
        .with(result(game, shared))
        .with([coach(play.coach(), shared), extras(page, shared), remarks(game, shared)])
        .with(jump_list(play.coach()))
}

fn ask(button: Node, request: Request, play: &Play, shared: Shared) -> Node {
    button.on_press(Message::Ask(request)).enabled(play.can_ask(shared.cx, request))
}

fn tools(play: &Play, shared: Shared) -> Node {
    el("div.tools").with([
        tool(Icon::Undo, text::undo()).on_press(Message::Undo).enabled(play.game().jump_count() > 0),
        tool(Icon::Redo, text::redo()).on_press(Message::Redo).enabled(play.game().undone_jump().is_some()),
        ask(tool(Icon::Hint, text::hint()), Request::Hint, play, shared),
        tool(Icon::New, text::new_game()).on_press(Message::NewGame),
    ])
}

fn extras(page: &HiQPage, shared: Shared) -> Node {
    let play = page.play();
    let show_or_pause = if play.demonstration().is_playing() {
        tool(Icon::Pause, text::pause()).on_press(Message::PauseDemonstration)
    } else {
        ask(tool(Icon::Play, text::peg_show_me()), Request::Show, play, shared)
    };
    let bring_back = tool(Icon::Back, text::bring_back()).on_press(Message::BringBack);
    let bring_back = match page.last_game().cloned() {
        Some(last) => bring_back.attr("title", text::peg_last_game(last.title, last.details).to_string()),
        None => bring_back.enabled(false),
    };
    actions([
        ask(tool(Icon::Rewind, text::peg_rewind()), Request::Rewind, play, shared).class("rewind", true),
        // One element with two labels keeps its place and the focus.
        show_or_pause.key("show or pause"),
        ask(tool(Icon::Last, text::peg_step()), Request::Step, play, shared),
        bring_back,
        tool(Icon::Boards, text::peg_more_boards()).on_press(Message::ShowPicker),
    ])
    .class("extras", true)
}

fn result(game: &PegGame, shared: Shared) -> Option<Node> {
    let card = el("div.card.finish")
        .attr("id", RESULT_ID)
        .with(el("h2").text(game.headline()?))
        .with(game.session().day_card().map(|card| day_card(card, shared)))
        .with(game.session().placing().map(|placing| el("p").text(placing.text())))
        .with(top_ten::name_question(shared))
        .with(try_again(game));
    Some(card)
}

fn try_again(game: &PegGame) -> Option<Node> {
    game.offers_another_try().then(|| primary(text::peg_try_again()).on_press(Message::TryAgain))
}

fn coach(coach: &Coach, shared: Shared) -> Node {
    let is_on = shared.cx.settings().coach;
    let line = is_on.then(|| {
        let line = coach.line();
        let best = stat("best", line.fewest_pegs.map_or_else(|| Text::of('…'), Text::of));
        el("p").class("thinking", line.is_thinking).class("lost", line.is_lost).with([
            el("b").text(line.words),
            el("span").space().text(text::peg_fewest_label()).space().with(best),
        ])
    });
    el("div.coach").with(line).with(tick_box(text::peg_coach(), is_on, Message::SwitchCoach))
}

fn remarks(game: &PegGame, shared: Shared) -> Node {
    let legend = || el("p.legend").with(picture("img", "peg-stranded.svg")).text(text::peg_legend());
    let remarks = el("div.remarks")
        .with(game.standing_label(shared.cx).map(|label| el("p.standing").with(tag(label))))
        .with(el("p.status").text(game.status().cloned().unwrap_or_default()))
        .with((game.stranded().count() > 0).then(legend));
    // Once the game is over, its result holds these.
    if game.session().is_over() {
        return remarks;
    }
    let finished_day = game.session().day_card().map(|card| {
        el("div.card.finish").with([el("h2").text(text::peg_day_done()), day_card(card, shared)])
    });
    remarks.with(try_again(game)).with(finished_day)
}

/// Pressing a jump goes back to just before it.
fn jump_list(coach: &Coach) -> Option<Node> {
    let jumps = coach.listed_jumps();
    let item = |(index, jump): (usize, ListedJump)| {
        let button = button(jump.label).key("jump").state("aria-current", jump.is_next);
        el("li").class("costly", jump.is_costly).with(button.on_press(Message::GoTo(index)))
    };
    (!jumps.is_empty()).then(|| {
        let list = el("ol").with(jumps.into_iter().enumerate().map(item));
        el("div.jumps").with([el("h2").text(text::peg_your_jumps()), list])
    })
}
