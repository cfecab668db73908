//! Today's games: their links, streaks, and results as text.

use parlour_core::Date;
use parlour_records::GameId;

use super::Shell;
use super::app::Chore;
use super::widgets::button;
use super::words::count;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::platform::{clock, files};

/// The date in a link such as `daily=2026-12-25`, or `None` for any other link.
pub(super) fn date_in(fragment: &str) -> Result<Option<Date>, String> {
    fragment.strip_prefix("daily=").map(str::parse::<Date>).transpose().map_err(|fault| fault.to_string())
}

pub fn fragment(date: Date) -> String {
    format!("daily={date}")
}

/// A link to today's game of this page.
pub fn todays_link(label: &str) -> El {
    match clock::today() {
        Some(today) => el("a.button").attr("href", &format!("#{}", fragment(today))).text(label),
        None => el("span").show(false),
    }
}

#[derive(Clone)]
pub(super) enum Copying {
    /// Copies this text, and answers on this button.
    Asked(String, El),
    Done(bool, String, El),
}

/// A day's result with its streak, and a button that copies them.
pub struct DayCard {
    pub element: El,
    _wires: Wires<Chore>,
}

impl DayCard {
    /// There is none until the day's game has been finished.
    pub fn new(shell: &mut Shell, game: GameId, date: Date) -> Option<Self> {
        let result = shell.store.day_result(game, date)?;
        let streak = count(shell.store.streak(game, date), "day");
        let text = format!("Parlour {} {date}: {result}. Streak: {streak}.", game.title());
        let (mut wires, copy) = (Wires::new(&shell.post), button("Copy result"));
        let element = el("div.day-card").with(&[
            el("p").with(&[el("b").text(&result), el("span").text(&format!(" Streak: {streak}"))]),
            wires.press(copy.clone(), Chore::CopyDay(Copying::Asked(text, copy))),
        ]);
        Some(Self { element, _wires: wires })
    }
}

impl Shell {
    fn day(&self) -> Option<(GameId, Date)> {
        Some((self.game?, self.sitting.save.day.as_ref()?.parse().ok()?))
    }

    /// Records this game's result for its day, if it is one of today's games. More `merit` is better.
    pub fn finish_day(&mut self, merit: u32, words: &str) {
        if let Some((game, date)) = self.day() {
            self.store.finish_day(game, date, merit, words, clock::wall_time());
        }
    }

    /// The card of this game's day, or nothing to see.
    pub fn day_card(&mut self) -> El {
        self.results.day_card = self.day().and_then(|(game, date)| DayCard::new(self, game, date));
        self.results.day_card.as_ref().map_or_else(|| el("div").show(false), |card| card.element.clone())
    }

    pub(super) fn copy_day(&self, copying: Copying) {
        match copying {
            Copying::Asked(text, button) => {
                let (post, copied) = (self.post.clone(), text.clone());
                let report =
                    move |done| post.send(Chore::CopyDay(Copying::Done(done, text.clone(), button.clone())));
                files::copy(&copied, Post::new(report));
            }
            Copying::Done(true, _, button) => {
                button.text("Copied");
                self.announce("Result copied.");
            }
            Copying::Done(false, text, button) => {
                button.0.previous_element_sibling().map(|result| El(result).text(&text));
                button.text("Select it to copy");
                self.announce("This browser would not copy the result. It is shown as text.");
            }
        }
    }
}

/// The day of the week, from 0 for Monday. Today's puzzles grow harder through the week.
pub fn weekday(date: Date) -> usize {
    (date.days() + 3).rem_euclid(7) as usize
}
