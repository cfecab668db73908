//! The screen of a walkthrough: "Why?", the shortest solution, a new package or the plan.

use parlour_app::coaching::{Assistance, Coached};
use parlour_app::hi_q::{Browse, HiQPage, Message, Par, Subject, Walkthrough};
use parlour_app::{Text, text};

use super::arrows::overlay;
use super::board::{Wood, stage};
use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::widgets::{primary, tool};
use crate::view::Shared;

pub fn draw(shown: &Walkthrough, page: &HiQPage, shared: Shared) -> Node {
    let (slide, subject) = (shown.slide(), shown.subject());
    let name = match subject {
        Subject::Why => text::peg_why(),
        Subject::Shortest => {
            page.play().coach().par().map_or_else(text::peg_shortest_found, Par::solution_name)
        }
        Subject::Introduction => page.play().game().title(shared.cx).unwrap_or_default(),
        Subject::Plan => text::peg_plan(),
    };
    let count = text::PegSlideCount { number: shown.place() + 1, count: shown.slide_count() }.text();
    // The shortest solution's slides count its moves themselves.
    let count = (shown.slide_count() > 1 && subject != Subject::Shortest).then(|| el("p.quiet").text(count));
    let caption = el("div.card.caption")
        .with([el("h2").text(slide.heading.clone()), el("p.lesson").text(slide.words.clone())])
        .with(slide.notation.as_ref().map(|words| notation(words).class("quiet", true)));
    let (marks, arrows) = (|hole| shown.marks(hole), shown.arrows());
    let wood = Wood {
        is_moving: shown.is_moving(),
        taken: shown.taken(),
        overlay: (!arrows.is_empty()).then(|| overlay(shown.geometry(), &arrows)),
        ..Wood::still(shown.geometry(), shown.cursor(), &marks)
    };
    stage("walkthrough", shown.geometry()).class("walkthrough", true).with([
        el("div.hud").with([el("div.title").with(el("h1").text(name)).with(count), caption]),
        wood.draw(),
        tools(shown, page, shared),
    ])
}

/// Each word is a box of its own, so that no line ends at the hyphen of a jump.
pub fn notation(words: &Text) -> Node {
    let add = |line: Node, word: &str| line.with(el("span").text(Text::of(word))).space();
    words.to_string().split(' ').fold(el("p.notation"), add)
}

fn tools(shown: &Walkthrough, page: &HiQPage, shared: Shared) -> Node {
    let play_or_pause = if shown.is_playing() {
        tool(Icon::Pause, text::pause()).on_press(Message::Browse(Browse::Pause))
    } else {
        tool(Icon::Play, text::peg_watch()).on_press(Message::Browse(Browse::Play))
    };
    let can_play = matches!(shown.subject(), Subject::Shortest | Subject::Plan);
    el("div.tools")
        .with(tool(Icon::Close, text::close()).on_press(Message::BackToGame))
        .with(
            tool(Icon::Back, text::peg_previous())
                .on_press(Message::Browse(Browse::Previous))
                .enabled(shown.place() > 0),
        )
        // The button keeps its key when its label changes, so it stays one element and keeps the focus.
        .with(can_play.then(|| play_or_pause.key("play or pause")))
        .with(onward(shown, page, shared).key("onward"))
}

fn onward(shown: &Walkthrough, page: &HiQPage, shared: Shared) -> Node {
    if !shown.is_at_end() {
        return primary(text::peg_course_next())
            .on_press(Message::Browse(Browse::Next))
            .enabled(shown.has_next());
    }
    let (label, message) = match shown.subject() {
        Subject::Why if page.play().can_ask(shared.cx, Assistance::Rewind) => {
            (text::coach_rewind(), Message::Ask(Assistance::Rewind))
        }
        Subject::Introduction => (text::peg_your_turn(), Message::BackToGame),
        Subject::Plan => (text::peg_printed_plan(), Message::ShowPrintedPlan),
        Subject::Why | Subject::Shortest => (text::peg_done(), Message::BackToGame),
    };
    primary(label).on_press(message)
}
