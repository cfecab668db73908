//! The screens without a board: title, top 10 and results.

use parlour_core::match_three::{Colour, MatchThree, Mode, Pattern, Setup, Tile};
use parlour_core::{Game, Round};

use super::Message;
use super::hud::Hud;
use super::results::{headline, list, summary};
use super::tiles::sample;
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::unfinished::Reminder;
use crate::old::shell::widgets::{actions, button, focused, primary, scroller};
use crate::old::shell::{Shell, daily};

pub struct Menu {
    wires: Wires<Message>,
    reminder: Option<Reminder>,
}

impl Menu {
    pub fn blank(post: &Post<Message>) -> Self {
        Self { wires: Wires::new(post), reminder: None }
    }

    pub fn title(shell: &mut Shell, setup: &Setup, hud: &Hud, post: &Post<Message>) -> Self {
        let mut menu = Self::blank(post);
        let wires = &mut menu.wires;
        let gems = Colour::ALL.into_iter().zip(Pattern::ALL).map(|(colour, pattern)| {
            let worth = el("span").text(&setup.rules().value(pattern).to_string());
            let name = el("span.unseen").text(&format!("{pattern} "));
            el("li").with(&[sample(Tile::new(colour, pattern)), name, worth])
        });
        let card = el("div.card.title").with(&[
            el("ul.gems").attr("aria-label", "What tiles are worth").with(&gems.collect::<Vec<_>>()),
            el("h1").text("Match-3"),
        ]);
        let play = focused(wires.press(primary("Play"), Message::Start(setup.mode()))).class("large", true);
        if shell.sitting.is_linked() {
            let about = match (&shell.sitting.save.day, setup.mode()) {
                (Some(_), _) => "Today’s game: everyone gets the same tiles.",
                (None, Mode::Relaxed) => "A relaxed game from a link. It is not ranked.",
                (None, _) => "A game from a link. It is not ranked.",
            };
            let leave = wires.press(button("New game"), Message::Title);
            card.with(&[el("p.lead").text(about), shell.day_card(), play, actions(&[leave])]);
        } else {
            let others = actions(&[
                wires.press(button("Relaxed mode"), Message::Start(Mode::Relaxed)),
                daily::todays_link("Today’s game"),
                wires.press(button("Top 10"), Message::Scores(Some(Mode::Timed))),
            ]);
            let reminder = menu.reminder.insert(Reminder::new(shell)).element.clone();
            card.with(&[
                el("p.lead").text("Line up three of a colour, and beat the clock."),
                play,
                others,
                reminder,
            ]);
        }
        show(shell, hud, &card);
        menu
    }

    pub fn scores(shell: &mut Shell, mode: Mode, hud: &Hud, post: &Post<Message>) -> Self {
        let mut menu = Self::blank(post);
        let (other, label) = match mode {
            Mode::Relaxed => (Mode::Timed, "Timed games"),
            _ => (Mode::Relaxed, "Relaxed games"),
        };
        let choices = actions(&[
            focused(menu.wires.press(primary("Back"), Message::Scores(None))),
            menu.wires.press(button(label), Message::Scores(Some(other))),
        ]);
        let (list, subject) = list(mode);
        let summary = el("div.summary").with(&[el("h1").text("Match-3"), choices]);
        let card = el("div.card.results").with(&[summary, shell.top_ten(list, subject)]);
        show(shell, hud, &card);
        menu
    }

    pub fn results(shell: &mut Shell, round: &Round<MatchThree>, hud: &Hud, post: &Post<Message>) -> Self {
        let mut menu = Self::blank(post);
        let (list, subject) = list(round.setup().mode());
        let standing = match shell.place_in(list) {
            Some(place) => format!("Number {place} in the top 10. You can change the name in its row."),
            None if shell.sitting.save.ranked => "Not in the top 10 this time.".to_owned(),
            None => "This game is not ranked.".to_owned(),
        };
        let choices = actions(&[
            focused(menu.wires.press(primary("Play again"), Message::Retry)),
            menu.wires.press(button("New game"), Message::Title),
        ]);
        shell.announce(&format!("{}. {standing}", summary(round.game())));
        let summary = el("div.summary").with(&[
            el("h1").text(round.game().outcome().map_or("", headline)),
            el("p.lead").text(&summary(round.game())),
            el("p.quiet").text(&standing),
            shell.day_card(),
            choices,
        ]);
        let card = el("div.card.results").with(&[summary, shell.top_ten(list, subject)]);
        show(shell, hud, &card);
        menu
    }
}

fn show(shell: &Shell, hud: &Hud, card: &El) {
    shell.show(&scroller("div.screen.match-three", "Match-3").add(hud.element()).add(card));
}
