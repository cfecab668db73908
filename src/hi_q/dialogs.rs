//! The page's own dialogs.

use parlour_app::hi_q::{ClassicBoard, Dialog, Edit, HiQ, HiQPage, Message, Par, board_name};
use parlour_app::text;
use parlour_extras as extras;

use super::picker::{self, option};
use super::{par, printed_plan, records};
use crate::platform::node::{Node, el};
use crate::shell::coaching::show_warning;
use crate::shell::dialog::sheet;
use crate::view::Shared;

pub fn draw(dialog: &Dialog, page: &HiQPage, shared: Shared) -> Node {
    match dialog {
        Dialog::Picker(choices) => extras::run(|| picker::dialog(choices, page)),
        Dialog::TopTen => extras::run(|| {
            let contents =
                par::ladder(page).into_iter().chain(records::draw(page, shared).into_iter().flatten());
            sheet(text::top_ten(), contents, Message::CloseDialog)
        }),
        Dialog::Par => extras::run(|| {
            let title = page.play().coach().par().map_or_else(text::peg_par, Par::name);
            sheet(title, par::ladder(page), Message::CloseDialog)
        }),
        Dialog::PrintedPlan => extras::run(|| printed_plan::dialog(page.course())),
        Dialog::Templates => extras::run(|| templates(*page.play().game().session().game())),
        Dialog::ShowWarning => show_warning(Message::ConfirmShow),
    }
}

fn templates(current: HiQ) -> Node {
    let template = |position: Option<HiQ>, name| {
        let holes = position.map_or(0, |position| position.layout().holes().count());
        option(position, name, text::peg_hole_count(holes), Message::Edit(Edit::StartFrom(position)))
    };
    let options = el("div.picker.boards")
        .with(template(Some(current), text::peg_template_game()))
        .with(ClassicBoard::ALL.iter().map(|&board| template(Some(board.into()), board_name(Some(board)))))
        .with(template(None, text::peg_template_blank()));
    sheet(text::peg_editor_start_from(), options, Message::CloseDialog)
}
