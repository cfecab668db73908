//! The way back to games that were left unfinished.

use parlour_records::{Mode, Save};

use super::Shell;
use super::app::Chore;
use super::widgets::button;
use super::words::{count, duration};
use crate::platform::clock::short_date;
use crate::platform::dom::{El, el};
use crate::platform::events::Wires;

fn others(shell: &mut Shell) -> Vec<Save> {
    let mut saves = shell.game.map(|game| shell.store.unfinished(game)).unwrap_or_default();
    saves.retain(|save| save.id != shell.sitting.save.id);
    saves
}

/// All of this page's, for the settings.
pub(super) fn list(shell: &mut Shell, wires: &mut Wires<Chore>) -> Option<El> {
    let rows: Vec<El> = others(shell).iter().map(|save| row("li.unfinished", save, wires)).collect();
    (!rows.is_empty())
        .then(|| el("div.stack").with(&[el("h3").text("Unfinished games"), el("ul.stack").with(&rows)]))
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
        Mode::Solo => el("b").text("Unfinished game"),
    };
    let moves = count(save.place as u32, "move");
    let details = format!(" {moves} · {} · {}", duration(save.elapsed_ms), short_date(save.saved_at));
    el(selector).with(&[
        el("p").with(&[title, el("span.quiet").text(&details)]),
        wires.press(button("Bring back"), Chore::Resume(save.id.clone())),
    ])
}
