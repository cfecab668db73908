//! What stands above the board: the title and the coach's verdict.

use parlour_app::Text;
use parlour_app::hi_q::{CoachLine, Mood};

use crate::platform::node::{Node, el};
use crate::shell::icon::Icon;
use crate::shell::widgets::stat;

/// The game's own name is set large, and any other smaller so that it fits a line.
pub fn title(heading: Text, is_hero: bool, lead: Option<Node>) -> Node {
    el("div.title").class("hero", is_hero).with(el("h1").text(heading)).with(lead)
}

/// A new tone is a new element, which the style sheet greets with a pulse.
pub fn verdict(line: CoachLine) -> Node {
    let (tone, icon) = match line.tone {
        Mood::Perfect => (Some("perfect"), Icon::Tick),
        Mood::Close => (Some("close"), Icon::Warning),
        Mood::Lost => (Some("lost"), Icon::Down),
        Mood::Unsure => (None, Icon::Help),
    };
    let words = el("p").with(el("strong").text(line.heading)).space();
    let verdict = el("div.verdict").with([icon.draw(), with_best(words, line.detail, line.fewest_pegs)]);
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
