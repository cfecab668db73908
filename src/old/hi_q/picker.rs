//! The dialog that offers the classic starts and the puzzles.

use parlour_core::hi_q::{Hole, Start};
use parlour_records::{List, Mark};

use super::Message;
use super::games::grade;
use crate::old::platform::dom::{El, el, svg};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::dialog::Dialog;
use crate::old::shell::widgets::{actions, button};
use crate::old::shell::words::{capitalised, count, duration};
use crate::old::shell::{Shell, daily};

pub fn open(shell: &mut Shell, post: &Post<Message>) -> Dialog {
    let mut wires = Wires::new(post);
    let starts = el("div.starts");
    for &start in Start::NAMED {
        let name = el("b").text(&capitalised(&start.to_string()));
        let choice = button("").with(&[sketch(start), name, el("small").text(&record(shell, start))]);
        starts.add(&wires.press(choice, Message::Classic(start)));
    }
    let puzzles =
        [1, 2, 3].map(|number| wires.press(button(&grade(number).to_string()), Message::Puzzle(number)));
    let contents = [
        el("h3").text("Classic starts"),
        starts,
        el("h3").text("Puzzles"),
        el("p.quiet")
            .text("Each can be played down to one peg in the centre. Harder ones forgive fewer first jumps."),
        actions(&puzzles).add(&wires.press(daily::todays_link("Today’s puzzle"), Message::ClosePicker)),
    ];
    Dialog::sheet("More boards", &contents, wires, Message::ClosePicker)
}

fn record(shell: &mut Shell, start: Start) -> String {
    match shell.store.entries(List::Pegs(start)).first().map(|entry| &entry.mark) {
        Some(&Mark::Pegs { centre: true, ms, .. }) => format!(" Perfect in {}", duration(ms)),
        Some(&Mark::Pegs { pegs, .. }) => format!(" Best: {} left", count(pegs, "peg")),
        _ => format!(" {}", count(start.pegs().count(), "peg")),
    }
}

fn sketch(start: Start) -> El {
    let dots = |filled: bool| {
        let holes = Hole::all().filter(|&hole| start.pegs().contains(hole) == filled);
        holes.map(|hole| format!("M{} {}h0", hole.column() + 1, hole.row() + 1)).collect::<String>()
    };
    let sketch = svg("svg").attr("viewBox", "0 0 8 8").attr("aria-hidden", "true");
    sketch.with(&[svg("path.holes").attr("d", &dots(false)), svg("path.pegs").attr("d", &dots(true))])
}
