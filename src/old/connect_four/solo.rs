//! The menu for a player alone: a level, who starts, and puzzles.

use parlour_core::connect_four::{Colour, Level};
use parlour_records::{List, Mode};

use super::Message;
use super::seats::level;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::widgets::{actions, button, choice, chosen, focused, primary, scroller};
use crate::old::shell::{Shell, daily};

const CHARACTERS: [&str; 5] = [
    "Takes a win when it sees one, and misses plenty.",
    "Blocks your lines, but walks into traps.",
    "Sets traps, and sees the simple ones coming.",
    "Looks far ahead. Only a deep plan beats it.",
    "Never errs. You can win only by starting, in the middle.",
];

pub fn top_ten(shell: &mut Shell, number: u8) -> El {
    shell.top_ten(List::Computer(number), &format!("fastest wins against {}", level(number)))
}

pub struct SoloMenu {
    levels: Vec<El>,
    starters: Vec<El>,
    character: El,
    scores: El,
    _wires: Wires<Message>,
}

impl SoloMenu {
    pub fn new(shell: &mut Shell, post: &Post<Message>) -> Self {
        let mut wires = Wires::new(post);
        let names = Level::ALL.map(|level| level.to_string());
        let (level_group, levels) =
            choice("Level", &names.each_ref().map(String::as_str), usize::from(shell.settings.level) - 1);
        let (starter_group, starters) = choice("Who starts", &["You", "The computer"], 0);
        wires.on(&level_group.0, "change", Message::LevelChanged);
        let (character, scores) = (el("p.quiet.character").attr("aria-live", "polite"), el("div"));
        let start = focused(primary("Start")).attr("type", "submit");
        let form = el("form.stack").with(&[
            level_group,
            character.clone(),
            starter_group,
            actions(&[start, wires.press(button("Two players"), Message::NewGame)]),
        ]);
        wires.on(&form.0, "submit", Message::StartComputer);
        let puzzles = [2, 3, 4, 5]
            .map(|moves| wires.press(button(&format!("Win in {moves}")), Message::StartPuzzle(moves)));
        let summary = el("div.summary").with(&[
            el("h1").text("Against the computer"),
            form,
            el("h2").text("Puzzles"),
            actions(&puzzles).add(&daily::todays_link("Today’s puzzle")),
        ]);
        let menu = Self { levels, starters, character, scores: scores.clone(), _wires: wires };
        menu.show_level(shell);
        shell.show(
            &scroller("div.screen", "Connect Four")
                .add(&el("div.card.results.solo").with(&[summary, scores])),
        );
        menu
    }

    fn level(&self) -> u8 {
        chosen(&self.levels) as u8 + 1
    }

    pub fn show_level(&self, shell: &mut Shell) {
        shell.change_settings(|settings| settings.level = self.level());
        self.character.text(CHARACTERS[chosen(&self.levels)]);
        self.scores.clear().add(&top_ten(shell, self.level()));
    }

    pub fn choice(&self) -> Message {
        let first = if chosen(&self.starters) == 0 { Colour::Red } else { Colour::Black };
        Message::Start(Mode::Computer { level: self.level(), plays_red: true }, first)
    }
}
