//! The screen of a game.

use parlour_app::hi_q::course::{Step, step_name};
use parlour_app::hi_q::{Coach, HiQPage, Kind, ListedJump, Message, PegGame, Play, Section, Subject, aim};
use parlour_app::{Page, Text, text};

use super::board::{Wood, stage};
use super::par::par_figure;
use super::{hud, records, result};
use crate::platform::node::{Node, el, picture};
use crate::shell::cards::{back_to_last_game, day_card};
use crate::shell::coaching::{CoachButtons, verdict};
use crate::shell::icon::Icon;
use crate::shell::parts::in_turn;
use crate::shell::widgets::{button, figure, scroller, stat, tag, tool};
use crate::view::Shared;

pub fn draw(page: &HiQPage, shared: Shared) -> Node {
    let (play, game) = (page.play(), page.play().game());
    // A new element starts unscrolled, so that a result shows from its top.
    let side = scroller("div.side", text::peg_controls()).key(if game.session().is_over() {
        "result"
    } else {
        "notes"
    });
    let records = game.ending().and_then(|_| records::draw(page, shared));
    let is_ranked = records.is_some();
    let side = match game.ending() {
        Some(ending) => side
            .with(in_turn(result::draw(ending, page, shared), 1))
            .with(records.map(|records| in_turn(el("div.card.records"), 3).with(records))),
        None => side.with([offers(page, shared), notes(page, shared)]),
    };
    stage("game", game.geometry()).class("over", game.session().is_over()).class("ranked", is_ranked).with([
        head(play, shared),
        board(page),
        side.with(jump_list(play.coach())),
        tools(play, shared),
    ])
}

fn head(play: &Play, shared: Shared) -> Node {
    let (game, is_over) = (play.game(), play.game().session().is_over());
    let lead = match game.kind() {
        Kind::Course(place) => el("p.lesson").text(place.lesson()),
        _ => el("p.trimming").text(aim(&game.start())),
    };
    let name = game.title(shared.cx);
    let is_hero = name.is_none() && !is_over;
    let title = hud::title(name.unwrap_or_else(text::hi_q_title), is_hero, (!is_over).then_some(lead));
    let figures = el("div.figures")
        .with(figure(text::peg_figure_pegs(), stat("pegs", Text::of(game.pegs().count()))))
        .with(figure(text::peg_figure_moves(), stat("moves", Text::of(game.move_count()))))
        .with(play.coach().par().map(|par| par_figure(par).key("par")))
        .with(figure(text::time_label(), stat("time", text::duration(game.session().elapsed_ms()))));
    let verdict = (shared.cx.settings().coach && !is_over).then(|| verdict(play.coach().line()));
    el("div.hud").with([title, figures]).with(verdict)
}

fn board(page: &HiQPage) -> Node {
    let (play, package) = (page.play(), page.package());
    let wood = Wood {
        geometry: play.game().geometry(),
        cursor: play.selection().cursor(),
        marks: &|hole| page.marks(hole, package),
        carried: play.selection().carried(),
        is_moving: play.game().is_moving(),
        taken: play.game().jump_count(),
        overlay: None,
    };
    wood.draw()
}

pub fn coach_buttons<'a>(play: &'a Play, shared: Shared<'a>) -> CoachButtons<'a, Play, Message> {
    CoachButtons {
        game: play,
        cx: shared.cx,
        ask: Message::Ask,
        undo: Message::Undo,
        redo: Message::Redo,
        pause: Message::PauseDemonstration,
    }
}

fn tools(play: &Play, shared: Shared) -> Node {
    let section = Section::of(play.game().kind());
    el("div.tools").with(coach_buttons(play, shared).tools()).with([
        tool(Icon::Boards, section.title()).key("picker").on_press(Message::ShowPicker(section)),
        tool(Icon::New, text::new_game()).on_press(Message::NewGame),
    ])
}

fn offers(page: &HiQPage, shared: Shared) -> Node {
    let play = page.play();
    let records = || match page.top_ten() {
        Some(_) => Some(button(text::top_ten()).on_press(Message::ShowTopTen)),
        None => play.coach().par().map(|par| button(par.name()).on_press(Message::ShowPar)),
    };
    let see_again =
        || button(text::peg_see_again()).on_press(Message::OpenWalkthrough(Subject::Introduction));
    let at_start = page.has_introduction().then(see_again).or_else(|| back_to_last_game(shared));
    coach_buttons(play, shared)
        .offers(at_start, why(play, shared).map(|why| why.class("why", true)).or_else(records))
}

pub fn why(play: &Play, shared: Shared) -> Option<Node> {
    play.can_ask_why(shared.cx)
        .then(|| button(text::peg_why()).on_press(Message::OpenWalkthrough(Subject::Why)))
}

pub fn standing(game: &PegGame, shared: Shared) -> Option<Node> {
    game.standing_label(shared.cx).map(tag)
}

fn notes(page: &HiQPage, shared: Shared) -> Node {
    let game = page.play().game();
    let stranded = || el("p.legend").with(picture("img", "peg-stranded.svg")).text(text::peg_legend());
    let try_again = || button(text::coach_try_again()).on_press(Message::TryAgain);
    let finished_day = game
        .session()
        .day_card()
        .map(|card| el("div.card.stack").with([el("p").text(text::peg_day_done()), day_card(card, shared)]));
    el("div.notes")
        .with(game.status().cloned().map(|status| el("p.status").text(status)))
        .with(standing(game, shared))
        .with(game.offers_another_try().then(try_again))
        .with(page.package().map(|step| parlour_extras::run(|| package_legend(step))))
        .with((game.stranded().count() > 0).then(stranded))
        .with(finished_day)
}

fn package_legend(step: &Step) -> Node {
    let package = el("p.legend").with(el("i.package")).text(step_name(step)).space();
    package.with(el("i.catalyst")).text(text::peg_catalyst())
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
        in_turn(el("div.panel.jumps"), 5).with([el("h2").text(text::peg_your_jumps()), list])
    })
}
