//! Plays the events of a move one after another, as motion, sound and speech.

use std::collections::VecDeque;

use parlour_core::match_three::{Board, Colour, Event, Line, Pattern, Place, Tile};

use super::hud::Figures;
use super::play::Play;
use super::results::headline;
use super::tiles::{sample, spot_of};
use crate::old::board::tween::Pace;
use crate::old::platform::dom::{El, el};
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::shell::words::{capitalised, count, grouped};

pub enum Step {
    Event(Event),
    /// A level's board drops in under its banner.
    Deal(Board),
    /// The time that a swap earned shows where it landed.
    Bonus(Place, u32),
    SayNoMoves,
}

#[derive(Default)]
pub struct Script {
    steps: VecDeque<Step>,
    /// What screen readers hear at the end; wave by wave would be too fast to follow.
    report: String,
}

impl Script {
    pub fn push(&mut self, step: Step) {
        self.steps.push_back(step);
    }

    pub fn extend(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::Swapped { to, added_ms: added_ms @ 1.., .. } => {
                    self.steps.extend([Step::Event(event), Step::Bonus(to, added_ms / 1000)]);
                }
                Event::Shuffled { .. } => self.steps.extend([Step::SayNoMoves, Step::Event(event)]),
                Event::Dealt { board, .. } => self.push(Step::Deal(board)),
                _ => self.push(Step::Event(event)),
            }
        }
    }
}

impl Play {
    /// Shows steps up to the next that takes time.
    pub(super) fn perform(&mut self, shell: &mut Shell) {
        let pace = Pace::current();
        self.banner.show(false);
        while let Some(step) = self.script.steps.pop_front() {
            let wait = self.show_step(shell, pace, step);
            self.hud.draw(&self.figures);
            if let Some(ms) = wait {
                return self.wait(ms);
            }
        }
        self.report(shell);
        self.settle(shell);
    }

    fn report(&mut self, shell: &Shell) {
        let (report, Figures { progress, goal, .. }) =
            (std::mem::take(&mut self.script.report), self.figures);
        if !report.is_empty() {
            shell.announce(&format!("{report}{} of {}.", grouped(progress), grouped(goal)));
        }
    }

    /// Returns how long to wait before the next.
    fn show_step(&mut self, shell: &mut Shell, pace: Pace, step: Step) -> Option<u32> {
        match step {
            Step::Event(event) => self.show_event(shell, pace, &event),
            Step::Deal(board) => Some(self.deal(shell, pace, &board)),
            Step::Bonus(place, seconds) => {
                self.figures.seconds = self.figures.seconds.map(|left| left + seconds);
                self.tiles.sparks.float(pace, spot_of(place), "bonus", &format!("+{seconds} s"));
                self.hud.pulse_time(pace);
                None
            }
            Step::SayNoMoves => {
                self.show_banner(shell, pace, "No moves left", &[el("p").text("Shuffling the board.")]);
                Some(pace.banner * 2 / 3)
            }
        }
    }

    fn show_event(&mut self, shell: &mut Shell, pace: Pace, event: &Event) -> Option<u32> {
        match *event {
            Event::Swapped { from, to, .. } => {
                shell.play(Sound::Swap);
                self.tiles.swap(pace, from, to);
                Some(pace.swap)
            }
            Event::Blasted { star, line, .. } => {
                shell.play(Sound::Laser);
                self.tiles.blast(pace, star, line);
                let line = if line == Line::Row { "row" } else { "column" };
                self.script.report += &format!("The star at {star} destroyed its {line}. ");
                None
            }
            Event::Cleared { wave, multiplier, ref tiles, points, .. } => {
                shell.play(Sound::Pop(wave));
                let times = if multiplier > 1 { format!(" ×{multiplier}") } else { String::new() };
                self.tiles.clear(pace, tiles, &format!("{}{times}", grouped(points / multiplier)));
                tiles.iter().for_each(|scored| self.disturb(scored.place));
                self.figures.score += points;
                self.figures.progress += points;
                self.script.report +=
                    &format!("{} cleared for {points}. ", count(tiles.len() as u32, "tile"));
                Some(if tiles.len() < Place::SIDE { pace.pop } else { pace.pop * 2 })
            }
            Event::Fell(ref falls) => {
                self.tiles.fall(pace, falls);
                falls.iter().flat_map(|fall| [fall.from, fall.to]).for_each(|place| self.disturb(place));
                None
            }
            Event::Spawned(ref spawns) => {
                self.tiles.spawn(pace, spawns);
                spawns.iter().for_each(|spawn| self.disturb(spawn.place));
                Some(pace.fall)
            }
            Event::Shuffled { ref board, ref paths, .. } => {
                shell.play(Sound::Shuffle);
                self.drop_hand();
                Some(self.tiles.shuffle(pace, board, paths))
            }
            Event::LevelCleared { level, seconds_left, bonus, .. } => {
                self.report(shell);
                self.figures.score += bonus;
                let bonus = format!("{} left: +{}", count(seconds_left, "second"), grouped(bonus));
                let detail = (seconds_left > 0).then(|| el("p").text(&bonus));
                self.show_banner(shell, pace, &format!("Level {level} cleared!"), detail.as_slice());
                shell.play(Sound::Level);
                Some(pace.banner * 3 / 4)
            }
            Event::Ended(outcome) => {
                shell.play(if outcome == parlour_core::match_three::Outcome::Won {
                    Sound::Win
                } else {
                    Sound::GameOver
                });
                self.show_banner(shell, pace, headline(outcome), &[]);
                Some(pace.banner * 3 / 4)
            }
            _ => None,
        }
    }

    fn deal(&mut self, shell: &mut Shell, pace: Pace, board: &Board) -> u32 {
        self.drop_hand();
        self.tiles.deal(pace, board);
        let game = self.round.game();
        self.figures = Figures::of(game, shell.sitting.elapsed_ms());
        let mut details = vec![el("p").text(&format!("Reach {} points.", grouped(game.goal())))];
        let star = (game.level() == 1).then_some(Pattern::Star);
        if let Some(pattern) =
            game.rules().new_pattern(game.level()).filter(|&new| new != Pattern::Flat).or(star)
        {
            let worth =
                format!(" {}: {} points.", capitalised(&pattern.to_string()), game.rules().value(pattern));
            details.push(el("p.pattern").add(&sample(Tile::new(Colour::Blue, pattern))).words(&worth));
        }
        shell.play(Sound::Shuffle);
        self.show_banner(shell, pace, &format!("Level {}", game.level()), &details);
        pace.banner
    }

    fn show_banner(&self, shell: &Shell, pace: Pace, title: &str, details: &[El]) {
        self.banner.clear().show(true).add(&el("h2").text(title)).with(details);
        pace.tween(pace.swap)
            .track("opacity", &["0", "1"])
            .track("scale", &["1 0.6", "1 1"])
            .play(&self.banner);
        let spoken = details.iter().filter_map(|detail| detail.0.text_content());
        shell.announce(&spoken.fold(format!("{title}:"), |text, detail| text + " " + &detail));
    }
}
