//! The quick game.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::quick::{NamesForm, QuickGame, QuickMessage};
use parlour_app::session::AnySession;
use parlour_app::text;
use parlour_core::connect_four::Colour;

use super::board;
use super::game_screen::GameScreen;
use crate::platform::node::{Node, el};
use crate::shell::dialog::sheet;
use crate::shell::icon::Icon;
use crate::shell::widgets::{actions, alert, button, field, primary, scroller, text_input, tick_box, tool};

pub fn draw(quick: &QuickGame) -> Node {
    let session = &quick.table.session;
    let remark = el("p.status").attr("role", "status").text(quick.remark().unwrap_or_default());
    let choices = if session.is_over() { next_steps() } else { warnings(quick) };
    let tools = el("div.tools").with([
        tool(Icon::Undo, text::undo())
            .enabled(quick.table.can_undo() == Some(true))
            .on_press(QuickMessage::Undo),
        tool(Icon::Edit, text::quick_names()).on_press(QuickMessage::EditNames),
        tool(Icon::New, text::new_game()).on_press(Message::NewGame),
    ]);
    let game_screen = GameScreen {
        game: session.game(),
        seats: &quick.table.seats(),
        level: None,
        elapsed_ms: Some(session.elapsed_ms()),
        banner: quick.table.banner(),
        board: Some(board::draw(
            &quick.table.board,
            session.round(),
            &quick.marks(),
            quick.table.board.is_moving(),
        )),
        side: Some(scroller("div.side", text::c4_remarks()).with([remark, choices])),
        tools,
    };
    game_screen
        .draw_with_score(Some(quick.score()))
        .class("quick", true)
        .class("warning", quick.is_warning())
        .key(session.id().to_owned())
}

fn next_steps() -> Node {
    actions([
        primary(text::c4_rematch()).on_press(QuickMessage::Rematch),
        button(text::c4_review()).on_press(QuickMessage::Review),
    ])
}

fn warnings(quick: &QuickGame) -> Node {
    let (details, seats) = (quick.details(), quick.table.seats());
    let warning = |colour| {
        let label = text::quick_warn(seats.name(colour));
        tick_box(label, details[colour].is_warned, move |is_on| QuickMessage::Warn(colour, is_on))
    };
    let legend = el("legend.quiet").text(text::quick_warnings());
    el("fieldset.warnings").with([legend, warning(Colour::Red), warning(Colour::Black)])
}

pub fn names_dialog(form: &NamesForm) -> Node {
    let name = |colour, typed, message: fn(String) -> QuickMessage| {
        let input = text_input(typed).attr("dir", "auto").select_on_focus().on_input(message);
        field(text::quick_name_of(colour), input.flag("autofocus", colour == Colour::Red))
    };
    let contents = el("form.stack")
        .on_submit(QuickMessage::SaveNames)
        .with(name(Colour::Red, &form.names.red, |typed| QuickMessage::TypedName(Colour::Red, typed)))
        .with(name(Colour::Black, &form.names.black, |typed| QuickMessage::TypedName(Colour::Black, typed)))
        .with(form.fault.clone().map(alert))
        .with(primary(text::save_name()).attr("type", "submit"));
    sheet(text::quick_names(), contents, QuickMessage::CancelNames)
}
