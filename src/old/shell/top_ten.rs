//! The score table.

use parlour_records::{Entry, List, Mark};

use super::app::Chore;
use super::words::{duration, grouped};
use crate::old::platform::clock::short_date;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::{Listener, Wires};
use crate::old::platform::mailbox::Post;

const ROWS: usize = 10;

pub(super) struct TopTen {
    list: List,
    element: El,
    rows: El,
    /// The name of this game's entry. It outlives the rows, so that a redraw loses no typing.
    editor: El,
    problem: El,
    drawn: Option<(Vec<Entry>, String)>,
    _wires: Wires<Chore>,
}

impl TopTen {
    pub fn new(list: List, subject: &str, post: &Post<Chore>) -> Self {
        let head = el("tr");
        for title in ["#", "Name"].iter().chain(columns(list)) {
            head.add(&el("th").attr("scope", "col").text(title));
        }
        let (rows, problem) = (el("tbody"), el("div"));
        let caption = el("caption").text("Top 10").add(&el("span").text(&format!(" {subject}")));
        let table = el("table.top-ten").with(&[caption, el("thead").add(&head), rows.clone()]);
        let editor =
            el("input").attr("type", "text").attr("aria-label", "Your name").attr("autocomplete", "off");
        let mut wires = Wires::new(post);
        let (typed, post) = (editor.clone(), post.clone());
        wires.keep(Listener::new(&editor.0, "input", move |_| {
            post.send(Chore::Rename(typed.input().value()))
        }));
        wires.on(&editor.0, "blur", Chore::RenameEnded);
        let element = el("div.scores").with(&[table, problem.clone()]);
        Self { list, element, rows, editor, problem, drawn: None, _wires: wires }
    }

    pub fn list(&self) -> List {
        self.list
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    /// Says why the name in the editor is not being kept.
    pub fn explain(&self, fault: Option<&String>) {
        self.editor.state("aria-invalid", fault.is_some());
        self.problem.clear();
        if let Some(fault) = fault {
            self.problem.add(&el("p.callout.problem").attr("role", "alert").text(fault));
        }
    }

    pub fn draw(&mut self, mut entries: Vec<Entry>, own_id: &str) {
        let is_editing = self.editor.has_focus();
        if let Some(own) = entries.iter_mut().find(|entry| entry.id == own_id && self.list != List::TwoPlayer)
        {
            if !is_editing {
                self.editor.attr("value", &own.name).input().set_value(&own.name);
                self.explain(None);
            }
            // The editor shows the name, so a new one is no reason to rebuild the rows under a pointer.
            (own.name, own.renames) = Default::default();
        }
        if self.drawn.as_ref().is_some_and(|(drawn, id)| *drawn == entries && id == own_id) {
            return;
        }
        self.rows.clear();
        for place in 0..ROWS {
            self.rows.add(&self.row(place, entries.get(place), own_id));
        }
        if is_editing {
            self.editor.focus(false);
        }
        self.drawn = Some((entries, own_id.to_owned()));
    }

    fn row(&self, place: usize, entry: Option<&Entry>, own_id: &str) -> El {
        let row = el("tr").add(&el("th").attr("scope", "row").text(&(place + 1).to_string()));
        let Some(entry) = entry else {
            return (0..=columns(self.list).len()).fold(row, |row, _| row.add(&el("td.vacant").text("--")));
        };
        let name = el("td");
        if entry.id == own_id {
            row.attr("aria-current", "true");
        }
        match (entry.id == own_id, self.list) {
            (false, _) => name.name(&entry.name),
            (true, List::TwoPlayer) => name.name(&entry.name).words(" ").add(&el("span.tag").text("new")),
            (true, _) => name.add(&self.editor),
        };
        row.add(&name).with(&cells(entry))
    }
}

fn columns(list: List) -> &'static [&'static str] {
    match list {
        List::Timed => &["Score", "Level", "Time"],
        List::Relaxed => &["Level", "Swaps", "Score"],
        List::Pegs(_) => &["Pegs", "Time", "Date"],
        _ => &["Time"],
    }
}

fn cells(entry: &Entry) -> Vec<El> {
    let cell = |text: String| el("td").text(&text);
    let noted =
        |cell: El, on: bool, note| if on { cell.words(" ").add(&el("small").text(note)) } else { cell };
    match entry.mark {
        Mark::Win { ms } => vec![cell(duration(ms))],
        Mark::Timed { score, level, ms } => {
            vec![cell(grouped(score)), cell(grouped(level)), cell(duration(ms))]
        }
        Mark::Relaxed { level, won, swaps, score } => {
            vec![noted(cell(grouped(level)), won, "cleared"), cell(grouped(swaps)), cell(grouped(score))]
        }
        Mark::Pegs { pegs, centre, assisted, ms } => vec![
            noted(cell(grouped(pegs)), centre, "centre"),
            noted(cell(duration(ms)), assisted, "assisted"),
            date_cell(entry.when),
        ],
        Mark::Day { .. } => Vec::new(),
    }
}

/// The year stands apart, so that a narrow table can put it on a line of its own.
fn date_cell(when: u64) -> El {
    let date = short_date(when);
    let (day, year) = date.split_at(date.rfind(' ').unwrap_or(0));
    el("td.date").text(day).add(&el("span.year").text(year))
}
