//! The graph, words and buttons beside a game under review.

use parlour_core::Game;

use super::review::ReviewMessage;
use super::seats::Seats;
use super::story::{Story, Turn};
use super::{Message, graph};
use crate::old::platform::dom::{El, el, svg};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::Shell;
use crate::old::shell::icon::Icon;
use crate::old::shell::widgets::{actions, button, icon_button, primary, scroller};

/// More moves than any game has.
const ALL_THE_WAY: isize = 42;

pub struct Panel {
    element: El,
    graph: El,
    scrubber: El,
    steps: [El; 4],
    this_move: El,
    turn: El,
    to_turn: El,
    try_again: El,
    restore: El,
    _wires: Wires<Message>,
}

impl Panel {
    pub fn new(has_ending: bool, post: &Post<Message>) -> Self {
        let mut wires = Wires::new(post);
        let graph = svg("svg").attr("preserveAspectRatio", "none").attr("role", "img");
        graph.attr("aria-label", "Graph of who was winning after each move: red above the line, black below");
        let scrubber = el("input").attr("type", "range").attr("aria-label", "Move");
        wires.on(&scrubber.0, "input", Message::Review(ReviewMessage::Scrubbed));
        let steps = [
            (Icon::First, "First position", -ALL_THE_WAY),
            (Icon::Back, "Previous move", -1),
            (Icon::Forward, "Next move", 1),
            (Icon::Last, "Last position", ALL_THE_WAY),
        ]
        .map(|(icon, label, moves)| {
            wires.press(icon_button(icon, label), Message::Review(ReviewMessage::Step(moves)))
        });
        let (this_move, turn) = (el("p.this-move"), el("p").attr("aria-live", "polite"));
        let to_turn = wires.press(button("Go to that move"), Message::Review(ReviewMessage::GoToTurn));
        let try_again = wires.press(primary("Try again from here"), Message::TryAgain);
        let restore = wires.press(button("Back to the game"), Message::Review(ReviewMessage::Restore));
        let choices = actions(&[try_again.clone(), restore.clone()]);
        if has_ending {
            choices.add(&wires.press(button("Close review"), Message::ShowEnding));
        }
        let element = scroller("div.side", "Review").with(&[
            el("div.steps").with(&steps),
            el("div.graph").add(&graph).add(&scrubber),
            this_move.clone(),
            el("div.callout.turning").add(&turn).add(&to_turn),
            choices.add(&wires.press(button("New game"), Message::NewGame)),
        ]);
        Self { element, graph, scrubber, steps, this_move, turn, to_turn, try_again, restore, _wires: wires }
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn scrubbed_place(&self) -> usize {
        self.scrubber.input().value().parse().unwrap_or(0)
    }

    pub fn say(&self, shell: &Shell, text: &str) {
        self.this_move.text(text);
        shell.announce(text);
    }

    pub fn spoken(&self, story: Story) -> String {
        format!(
            "{} {}",
            self.this_move.0.text_content().unwrap_or_default(),
            story.outlook().unwrap_or_default()
        )
    }

    pub fn draw(&self, story: Story, seats: &Seats, is_thinking: bool, has_strayed: bool) {
        let (place, moves) = (story.round.place(), story.round.history().len());
        graph::draw(&self.graph, story);
        self.scrubber.attr("max", &moves.to_string()).attr("aria-valuetext", &format!("{place} of {moves}"));
        self.scrubber.input().set_value(&place.to_string());
        for (step, is_possible) in self.steps.iter().zip([place > 0, place > 0, place < moves, place < moves])
        {
            step.enable(is_possible);
        }
        self.this_move.text(
            &place.checked_sub(1).map_or("The empty board.".to_owned(), |last| describe(story, last, seats)),
        );
        let (turn, reason) = (story.turn(), |place| story.criticism(place, seats).unwrap_or_default());
        self.turn.text(&match turn {
            Turn::At(place) => {
                let later = story.fatal_slip().filter(|&(later, _)| later > place);
                let later = later.map(|(later, mistake)| format!(" Later, move {} {mistake}.", later + 1));
                format!(
                    "Move {} threw the game away. {}{}",
                    place + 1,
                    reason(place),
                    later.unwrap_or_default()
                )
            }
            Turn::Hastened(place) => {
                format!(
                    "Best play would not have saved it, but move {} made it quick. {}",
                    place + 1,
                    reason(place)
                )
            }
            Turn::Nowhere if moves == 0 => {
                "Drop tokens to explore. Each column shows its exact result.".to_owned()
            }
            Turn::Nowhere => "No move gave anything away.".to_owned(),
            Turn::Unknown if is_thinking => "Looking for the move on which the game turned…".to_owned(),
            Turn::Unknown => "Where the game turned cannot be worked out here.".to_owned(),
        });
        self.to_turn.show(turn.place().is_some()).enable(turn.place() != Some(place));
        self.try_again.enable(story.round.game().outcome().is_none());
        self.restore.show(has_strayed);
    }
}

fn describe(story: Story, place: usize, seats: &Seats) -> String {
    let is_faulty = story.is_blunder(place) == Some(true) || story.slip(place).is_some();
    let criticism = story.criticism(place, seats).filter(|_| is_faulty);
    let plain =
        || format!("{} played {}.", seats.subject(story.mover(place)), story.round.history()[place].letter());
    format!("Move {}: {}", place + 1, criticism.unwrap_or_else(plain))
}
