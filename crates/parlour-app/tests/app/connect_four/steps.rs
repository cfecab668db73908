//! What a player does on the page, and what they see there.

use parlour_app::connect_four::board::{self, CellState};
use parlour_app::connect_four::ending::{Ending, EndingMessage};
use parlour_app::connect_four::entry::{Entry, EntryMessage, Field};
use parlour_app::connect_four::play::{Play, PlayMessage};
use parlour_app::connect_four::review::Review;
use parlour_app::connect_four::solo::SoloMessage;
use parlour_app::connect_four::training::{Exercise, Training};
use parlour_app::connect_four::{ConnectFourPage, Message, Screen};
use parlour_app::input::Key;
use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column};

use crate::browser::Browser;
use crate::tab::Tab;

pub type GameTab = Tab<ConnectFourPage>;

pub fn open(fragment: &str) -> GameTab {
    Browser::new().open(fragment)
}

pub fn entry(tab: &GameTab) -> &Entry {
    let Screen::Entry(entry) = &tab.page().screen else { panic!("the first screen does not show") };
    entry
}

pub fn play(tab: &GameTab) -> &Play {
    let Screen::Play(play) = &tab.page().screen else { panic!("no game is being played") };
    play
}

pub fn ending(tab: &GameTab) -> &Ending {
    let Screen::Ending(ending) = &tab.page().screen else { panic!("no result shows") };
    ending
}

pub fn review(tab: &GameTab) -> &Review {
    let Screen::Review(review) = &tab.page().screen else { panic!("no review shows") };
    review
}

pub fn training(tab: &GameTab) -> &Training {
    let Screen::Training(training) = &tab.page().screen else { panic!("no puzzles and lessons show") };
    training
}

pub fn exercise(tab: &GameTab) -> &Exercise {
    training(tab).exercise.as_ref().expect("no exercise shows")
}

/// The names of the lit cells, in order.
pub fn lit_cells(tab: &GameTab) -> String {
    let mut names =
        Vec::from_iter(cells(tab).iter().filter(|state| state.is_lit).map(|state| state.cell.to_string()));
    names.sort();
    names.join(" ")
}

pub fn is_over(tab: &GameTab) -> bool {
    tab.page().screen.session().unwrap().is_over()
}

/// Loses a game against the computer, by always playing as far left as possible. Stops at the result.
pub fn lose(tab: &mut GameTab) {
    while !is_over(tab) {
        let leftmost = play(tab).table.session.game().moves().into_iter().min().unwrap();
        drop_tokens(tab, &leftmost.to_string());
    }
}

/// What the game's dialog says, or nothing if there is none.
pub fn dialog(tab: &GameTab) -> String {
    play(tab).prompt.as_ref().map(|prompt| prompt.message.to_string()).unwrap_or_default()
}

pub fn cells(tab: &GameTab) -> Vec<CellState> {
    match &tab.page().screen {
        Screen::Review(review) => board::cells(&review.variation.line.round, &review.marks()),
        Screen::Training(_) => board::cells(exercise(tab).shown(), &exercise(tab).marks()),
        _ => board::cells(play(tab).table.shown(), &play(tab).table.marks()),
    }
}

/// What a screen reader calls a cell such as `D1`.
pub fn cell_name(tab: &GameTab, cell: &str) -> String {
    cells(tab).iter().find(|state| state.cell.to_string() == cell).unwrap().name().to_string()
}

pub fn token_count(tab: &GameTab) -> usize {
    cells(tab).iter().filter(|cell| cell.token.is_some()).count()
}

pub fn standing(tab: &GameTab) -> String {
    play(tab).table.session.standing_label(tab.app.context()).unwrap_or_default().to_string()
}

pub fn enter_player(tab: &mut GameTab, name: &str, birthday: &str) {
    tab.send(EntryMessage::Typed(Field::Name, name.to_owned()));
    tab.send(EntryMessage::Typed(Field::Birthday, birthday.to_owned()));
    tab.send(EntryMessage::Submit);
}

/// Stops at the first turn's dialog. Alice is red, and starts.
pub fn enter_players(tab: &mut GameTab) {
    enter_player(tab, "Alice", "04/15/1990");
    enter_player(tab, "Bob", "06/01/1992");
}

pub fn play_computer(tab: &mut GameTab, level: u8, first: Colour) {
    tab.send(Message::ShowSoloMenu);
    tab.send(SoloMessage::ChooseLevel(level));
    tab.send(SoloMessage::ChooseFirst(first));
    tab.send(SoloMessage::Start);
    settle(tab);
}

/// Waits until no token falls.
pub fn settle(tab: &mut GameTab) {
    tab.wait_while(|page| match &page.screen {
        Screen::Play(play) => play.is_moving(),
        Screen::Review(review) => review.is_busy(),
        Screen::Training(training) => training.exercise.as_ref().is_some_and(Exercise::is_busy),
        _ => false,
    });
}

/// Closes any dialog before each move, and waits for the token and any reply after it.
pub fn drop_tokens(tab: &mut GameTab, moves: &str) {
    for digit in moves.chars() {
        tab.send(PlayMessage::Dismiss);
        tab.key(Key::Character(digit));
        settle(tab);
    }
}

pub fn hint(tab: &mut GameTab) -> Column {
    (0..2).for_each(|_| tab.key(Key::Character('h')));
    cells(tab).iter().find(|cell| cell.is_hinted).unwrap().cell.column()
}

/// Plays on to the last dialog, or to the result if there is none.
pub fn follow_hints(tab: &mut GameTab) {
    while !is_over(tab) {
        let column = hint(tab);
        drop_tokens(tab, &column.to_string());
    }
}

/// From the last dialog, or from the result.
pub fn open_review(tab: &mut GameTab) {
    tab.send(PlayMessage::Dismiss);
    tab.send(EndingMessage::Review);
}

pub fn top_ten_names(tab: &GameTab) -> Vec<&str> {
    tab.shell().top_ten.as_ref().unwrap().rows.iter().map(|row| row.name.as_str()).collect()
}
