//! The score table, and the box for a player's name.

use parlour_app::shell::{NameEditor, NameMessage, ScoreCell, ScoreRow, ShellMessage, TopTen};
use parlour_app::{Text, text};

use super::icon::Icon;
use super::widgets::{alert, button, field, icon_button, text_input};
use crate::platform::node::{Node, el};
use crate::view::Shared;

/// The page's top 10, with a few words under its title that say which it is.
pub fn table(subtitle: Text, shared: Shared) -> Option<Node> {
    let top_ten = shared.shell.top_ten.as_ref()?;
    let columns = top_ten.columns();
    let vacant = || std::iter::repeat_with(|| el("td.vacant").text(Text::of("--"))).take(columns.len() + 1);
    let rows = (0..TopTen::ROWS).map(|index| {
        let row = el("tr").with(el("th").attr("scope", "row").text(Text::of(index + 1)));
        match top_ten.rows.get(index) {
            Some(score) => score_row(row, score),
            None => row.with(vacant()),
        }
    });
    let titles = [text::column_rank(), text::column_name()].into_iter().chain(columns.iter().cloned());
    let table = el("table.top-ten").with([
        el("caption").with(el("b").text(text::top_ten())).space().with(el("span").text(subtitle)),
        el("thead").with(el("tr").with(titles.map(|title| el("th").attr("scope", "col").text(title)))),
        el("tbody").with(rows),
    ]);
    let editor = if has_this_game(top_ten) { None } else { top_ten.editor.as_ref() };
    Some(el("div.scores").with(table).with(editor.map(name_form)))
}

/// Asks for the name on the entry that this game has just made. It belongs on the game's result.
pub fn name_question(shared: Shared) -> Option<Node> {
    shared.shell.top_ten.as_ref().filter(|top_ten| has_this_game(top_ten))?.editor.as_ref().map(name_form)
}

fn has_this_game(top_ten: &TopTen) -> bool {
    top_ten.rows.iter().any(|row| row.is_this_game)
}

fn name_form(editor: &NameEditor) -> Node {
    let input = text_input(&editor.contents())
        .attr("id", NameEditor::ID)
        .attr("dir", "auto")
        .state("aria-invalid", editor.fault.is_some())
        .select_on_focus()
        .on_input(|typed| ShellMessage::Name(NameMessage::Typed(typed)));
    let save = button(text::save_name()).attr("type", "submit");
    el("form.name-form")
        .on_submit(ShellMessage::Name(NameMessage::Submit))
        .with(el("div.beside").with([field(text::your_name(), input), save]))
        .with(el("p.quiet").attr("role", "status").text(editor.confirmation.clone().unwrap_or_default()))
        .with(editor.fault.clone().map(alert))
}

fn score_row(row: Node, score: &ScoreRow) -> Node {
    let mut name = el("td").text(score.shown_name());
    if score.is_this_game {
        name = name.space().with(el("span.tag").text(text::new_entry()));
    } else if score.is_editable {
        name = name.with(
            icon_button(Icon::Edit, text::change_name()).on_press(ShellMessage::Name(NameMessage::Edit)),
        );
    }
    let row = if score.is_this_game { row.attr("aria-current", "true") } else { row };
    row.with(name).with(score.cells.iter().cloned().map(|ScoreCell { value, note, is_date }| {
        let cell = el("td").class("date", is_date).text(value);
        note.into_iter().fold(cell, |cell, note| cell.space().with(el("small").text(note)))
    }))
}
