//! After the last token: the entry, the message, and the screen with the top 10.

use parlour_core::connect_four::{ConnectFour, Outcome};
use parlour_core::{Game, Round};
use parlour_records::{List, Mark, Mode};

use super::seats::{Seats, computer, token};
use super::{Message, solo};
use crate::old::platform::dom::{El, el};
use crate::old::platform::events::Wires;
use crate::old::platform::mailbox::Post;
use crate::old::shell::Shell;
use crate::old::shell::widgets::{actions, button, focused, primary, scroller};
use crate::old::shell::words::{count, duration};

/// Records the game if it has just been won.
pub fn record(shell: &mut Shell, round: &Round<ConnectFour>) {
    let Some(Outcome::Win(winner)) = round.game().outcome() else { return };
    let save = shell.sitting.save.clone();
    let (mark, counts) = (Mark::Win { ms: save.elapsed_ms }, save.ranked && !save.assisted);
    match save.mode {
        Mode::TwoPlayer { .. } if counts => {
            let seats = Seats::of(Some(&save.mode));
            shell.record_as(List::TwoPlayer, seats.name(winner), mark);
        }
        Mode::Computer { level, .. } if counts && computer(&save.mode) != Some(winner) => {
            shell.record(List::Computer(level), mark);
        }
        // A replay of a known answer is no better than the first solution, so all have the same merit.
        Mode::Puzzle { .. } => shell.finish_day(0, &solution(shell)),
        _ => {}
    }
}

fn solution(shell: &Shell) -> String {
    let save = &shell.sitting.save;
    let Mode::Puzzle { win_in, slips, .. } = save.mode else { return String::new() };
    let manner = match (save.assisted, slips) {
        (true, _) => "with a hint".to_owned(),
        (false, 0) => "first try".to_owned(),
        (false, slips) => format!("after {}", count(slips, "wrong move")),
    };
    format!("Win in {win_in} solved in {}, {manner}", duration(save.elapsed_ms))
}

pub fn message(shell: &Shell, outcome: Outcome, seats: &Seats) -> El {
    let save = &shell.sitting.save;
    let Outcome::Win(winner) = outcome else {
        return el("p").text("It’s a draw: nobody has four in a row.");
    };
    let sentence = match save.mode {
        _ if computer(&save.mode) == Some(winner) => el("span").text("The computer won this one."),
        Mode::Puzzle { .. } => el("span").text("Solved! Well played."),
        _ => {
            let rest = format!("{} won in {}!", seats.distinction(winner), duration(save.elapsed_ms));
            el("span").text("Congratulations! ").name(seats.name(winner)).words(&rest)
        }
    };
    el("p").with(&[token(winner), sentence])
}

pub struct Ending {
    round: Round<ConnectFour>,
    _wires: Wires<Message>,
}

impl Ending {
    pub fn new(shell: &mut Shell, round: Round<ConnectFour>, post: &Post<Message>) -> Self {
        let mut wires = Wires::new(post);
        let mode = shell.sitting.save.mode.clone();
        let seats = Seats::of(Some(&mode));
        let (list, scores) = match mode {
            Mode::Computer { level, .. } => (Some(List::Computer(level)), Some(solo::top_ten(shell, level))),
            Mode::TwoPlayer { .. } => {
                (Some(List::TwoPlayer), Some(shell.top_ten(List::TwoPlayer, "fastest wins")))
            }
            _ => (None, None),
        };
        let heading = match (round.game().outcome(), list) {
            (_, None) => el("h1").text("Solved"),
            (Some(Outcome::Win(winner)), _) => {
                el("h1").name(seats.name(winner)).words(&format!("{} won", seats.distinction(winner)))
            }
            _ => el("h1").text("A draw"),
        };
        let standing = list.map_or(format!("{}.", solution(shell)), |list| standing(shell, list, &round));
        shell.announce(&standing);
        let again = match mode {
            Mode::Puzzle { win_in, .. } => wires.press(primary("Next puzzle"), Message::StartPuzzle(win_in)),
            _ => wires.press(primary("Rematch"), Message::Start(mode.clone(), *round.setup())),
        };
        let choices = actions(&[again, wires.press(button("Review"), Message::ShowReview)]);
        if computer(&mode).is_some() {
            choices.add(&wires.press(button("Levels and puzzles"), Message::ShowSolo));
        }
        choices.add(&wires.press(button("New game"), Message::NewGame));
        // The focus goes to the heading, so that a second Enter on the last dialog starts nothing.
        let heading = focused(heading).attr("tabindex", "-1");
        let summary =
            el("div.summary").with(&[heading, el("p.quiet").text(&standing), shell.day_card(), choices]);
        let card = el("div.card.results").add(&summary).with(scores.as_slice());
        shell.show(&scroller("div.screen", "Connect Four").add(&card));
        Self { round, _wires: wires }
    }

    pub fn round(&self) -> &Round<ConnectFour> {
        &self.round
    }
}

fn standing(shell: &mut Shell, list: List, round: &Round<ConnectFour>) -> String {
    let place = shell.place_in(list);
    let save = &shell.sitting.save;
    let length = format!("{} in {}.", count(round.place() as u32, "move"), duration(save.elapsed_ms));
    let remark = match (place, round.game().outcome()) {
        (Some(place), _) => format!("Number {place} in the top 10."),
        (None, Some(Outcome::Win(winner))) if computer(&save.mode) != Some(winner) => {
            match save.ranked && !save.assisted {
                true => "Not fast enough for the top 10.",
                false => "This game is not ranked.",
            }
            .to_owned()
        }
        (None, _) => "The review shows where the game turned.".to_owned(),
    };
    format!("{length} {remark}")
}
