//! The coach's verdict and buttons, for any game that has one. `src/styles/shared/coaching.css` styles them.

use parlour_app::coaching::{Assistance, CoachLine, CoachTone, Coached, Demonstration};
use parlour_app::{Context, Message, Text, text};

use super::dialog::confirm;
use super::icon::Icon;
use super::widgets::{button, stat, tool};
use crate::platform::node::{Node, el};

/// The coach's verdict. A change of tone makes a new element, which the style sheet animates with a pulse.
pub fn verdict(line: CoachLine) -> Node {
    let (tone, icon) = match line.tone {
        CoachTone::Perfect => (Some("perfect"), Icon::Tick),
        CoachTone::Close => (Some("close"), Icon::Warning),
        CoachTone::Lost => (Some("lost"), Icon::Down),
        CoachTone::Unsure => (None, Icon::Help),
    };
    let words = el("p").with(el("strong").text(line.heading)).space();
    let verdict = el("div.verdict").with([icon.draw(), with_best(words, line.detail, line.fewest)]);
    tone.into_iter().fold(verdict, |verdict, tone| verdict.key(tone).attr("data-tone", tone))
}

/// Adds a sentence, in which the number `best` becomes the figure of that name, wherever the language puts it.
pub fn with_best(parent: Node, sentence: Text, best: Option<u32>) -> Node {
    let Some(best) = best else { return parent.text(sentence) };
    let (words, digits) = (sentence.to_string(), best.to_string());
    let is_in_word = |neighbour: Option<char>| neighbour.is_some_and(char::is_alphanumeric);
    let mut cuts =
        words.match_indices(&digits).map(|(start, _)| (&words[..start], &words[start + digits.len()..]));
    match cuts.find(|(before, after)| !is_in_word(before.chars().last()) && !is_in_word(after.chars().next()))
    {
        Some((before, after)) => {
            parent.text(Text::of(before)).with(stat("best", Text::of(best))).text(Text::of(after))
        }
        None => parent.text(sentence),
    }
}

/// Asks before "Show me" stops a game from counting.
pub fn show_warning<M: Into<Message>>(answer: fn(bool) -> M) -> Node {
    confirm(text::coach_show_question(), text::coach_show_warning(), text::coach_show_confirm(), answer)
}

/// The buttons that ask a game's coach for help, and the page's messages that they send.
pub struct CoachButtons<'a, Game, M> {
    pub game: &'a Game,
    pub cx: &'a Context,
    pub ask: fn(Assistance) -> M,
    pub undo: M,
    pub redo: M,
    pub pause: M,
}

impl<Game: Coached, M: Copy + Into<Message>> CoachButtons<'_, Game, M> {
    /// Undo, Redo and Hint.
    pub fn tools(&self) -> [Node; 3] {
        [
            tool(Icon::Undo, text::undo()).on_press(self.undo).enabled(self.game.can_undo()),
            tool(Icon::Redo, text::redo()).on_press(self.redo).enabled(self.game.undone_move().is_some()),
            self.asking(tool(Icon::Hint, text::hint()), Assistance::Hint),
        ]
    }

    /// Three fixed places, so that no button moves when another comes or goes. The middle one has `at_start`
    /// before the first move.
    pub fn offers(&self, at_start: Option<Node>, last: Option<Node>) -> Node {
        let show_or_pause = if self.game.demonstration().is_playing() {
            button(text::pause()).on_press(self.pause)
        } else {
            self.asking(button(text::coach_show_me()), Assistance::Show)
        };
        let next_step = match self.game.demonstration() {
            Demonstration::Paused => Some(self.asking(button(text::coach_step()), Assistance::Step)),
            Demonstration::Playing { .. } => None,
            Demonstration::Off if self.game.can_undo() => self.rewind(),
            Demonstration::Off => at_start,
        };
        el("div.offers")
            // The button keeps its key when its label changes, so it stays one element and keeps the focus.
            .with(show_or_pause.key("show or pause").class("plain", true))
            .with(next_step.map(|button| button.class("middle", true)))
            .with(last.map(|button| button.class("plain last", true)))
    }

    /// "Back to where it slipped", while it is on offer.
    pub fn rewind(&self) -> Option<Node> {
        self.game
            .can_ask(self.cx, Assistance::Rewind)
            .then(|| button(text::coach_rewind()).on_press((self.ask)(Assistance::Rewind)))
    }

    fn asking(&self, button: Node, assistance: Assistance) -> Node {
        button.on_press((self.ask)(assistance)).enabled(self.game.can_ask(self.cx, assistance))
    }
}
