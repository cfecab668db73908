//! The way back to games that were left unfinished.

use parlour_records::{Mode, Save};

use super::Shell;
use super::app::Chore;
use super::widgets::button;
use super::words::{count, duration};
use crate::old::platform::clock::{short_date, wall_time};
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;

fn others(shell: &mut Shell) -> Vec<Save> {
    let mut saves = shell.unfinished();
    saves.retain(|save| save.id != shell.sitting.save.id);
    saves
}

/// All of this page's, for the settings.
pub(super) struct Unfinished {
    pub element: El,
    shown: Vec<String>,
    wires: Wires<Chore>,
}

impl Unfinished {
    pub fn new(shell: &Shell) -> Self {
        Self { element: el("div.stack").show(false), shown: Vec::new(), wires: Wires::new(&shell.post) }
    }

    pub fn draw(&mut self, shell: &mut Shell) {
        let saves = others(shell);
        if saves.len() == self.shown.len() && saves.iter().all(|save| self.shown.contains(&save.id)) {
            return;
        }
        self.wires = Wires::new(&shell.post);
        let rows: Vec<El> = saves.iter().map(|save| row("li.unfinished", save, &mut self.wires)).collect();
        let contents = [el("h3").text("Unfinished games"), el("ul.stack").with(&rows)];
        self.element.clear().show(!rows.is_empty()).with(&contents);
        self.shown = saves.into_iter().map(|save| save.id).collect();
    }
}

/// The latest, for a first screen.
pub struct Reminder {
    pub element: El,
    _wires: Wires<Chore>,
}

impl Reminder {
    pub fn new(shell: &mut Shell) -> Self {
        let mut wires = Wires::new(&shell.post);
        let latest = others(shell).first().map(|save| row("div.unfinished", save, &mut wires));
        Self { element: latest.unwrap_or_else(|| el("div").show(false)), _wires: wires }
    }
}

fn row(selector: &str, save: &Save, wires: &mut Wires<Chore>) -> El {
    let title = match &save.mode {
        _ if save.day.is_some() => el("b").text("Game of the day"),
        Mode::TwoPlayer { red, black } => el("b").name(red).words(" and ").name(black),
        Mode::Computer { .. } => el("b").text("Against the computer"),
        Mode::Puzzle { .. } | Mode::PegPuzzle { .. } => el("b").text("Puzzle"),
        Mode::Solo | Mode::Variant { .. } => el("b").text("Unfinished game"),
    };
    let moves = count(save.place as u32, "move");
    // A calendar that was once set ahead leaves its dates behind.
    let date = short_date(save.saved_at.min(wall_time()));
    let details = format!(" {moves} · {} · {date}", duration(save.elapsed_ms));
    el(selector).with(&[
        el("p").with(&[title, el("span.quiet").text(&details)]),
        wires.press(button("Bring back"), Chore::Resume(save.id.clone())),
    ])
}
