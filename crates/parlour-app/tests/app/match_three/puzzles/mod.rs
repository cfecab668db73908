//! The puzzles' decisions.

mod coach;
mod keeping;
mod places;
mod playing;

use parlour_app::coaching::{Assistance, Coached};
use parlour_app::input::{Input, Key};
use parlour_app::match_three::puzzles::{PuzzleMark, PuzzleMessage, PuzzlePlay, Puzzles};
use parlour_app::match_three::{MatchThreePage, Message, Screen};
use parlour_core::Game;
use parlour_core::gem_puzzle::{GemPuzzle, Grade, Solver, Swap};

use super::player::{Page, Player, spot};
use crate::browser::{Browser, SECOND};

/// Of its five swaps only `b4-b3` is safe, and par is 3.
const EXAMPLE: &str = "gems=...y.-...gg-.yygy-ggyyg";
/// After it there are still swaps, and enough gems of each colour.
const QUIET_SLIP: &str = "e4-e3";

pub fn puzzles(page: &MatchThreePage) -> Option<&Puzzles> {
    if let Screen::Puzzles(puzzles) = &page.screen { Some(puzzles) } else { None }
}

fn screen(tab: &Page) -> &Puzzles {
    puzzles(tab.page()).expect("the puzzles show")
}

fn play(tab: &Page) -> &PuzzlePlay {
    screen(tab).play().expect("a puzzle shows")
}

fn position(tab: &Page) -> GemPuzzle {
    *play(tab).session().game()
}

fn swaps_made(tab: &Page) -> usize {
    play(tab).session().round().place()
}

fn open(link: &str) -> Page {
    let mut tab: Page = Browser::new().open(link);
    tab.settle();
    tab
}

/// Goes from the title by way of the list.
fn choose(browser: &Browser, message: PuzzleMessage) -> Page {
    let mut tab: Page = browser.open("seed=1");
    tab.send(Message::NewGame);
    press(&mut tab, PuzzleMessage::ShowList);
    press(&mut tab, message);
    tab
}

fn press(tab: &mut Page, message: PuzzleMessage) {
    tab.send(message);
    tab.settle();
}

fn ask(tab: &mut Page, assistance: Assistance) {
    press(tab, PuzzleMessage::Ask(assistance));
}

fn swap(tab: &mut Page, swap: &str) {
    tab.drag(swap);
    tab.settle();
}

fn make_best_swap(tab: &mut Page) {
    let best = Solver::default().solve(&position(tab)).best_swap.unwrap();
    swap(tab, &best.to_string());
}

fn clear(tab: &mut Page) {
    while position(tab).gem_count() > 0 {
        make_best_swap(tab);
    }
}

/// The verdict's heading and detail, or nothing.
fn verdict(tab: &Page) -> String {
    let line = play(tab).verdict(tab.app.context());
    line.map(|line| format!("{} | {}", line.heading, line.detail)).unwrap_or_default()
}

fn remark(tab: &Page) -> String {
    play(tab).remark().unwrap_or_default().to_string()
}

/// The result's heading, summary and main button.
fn result(tab: &Page) -> String {
    let result = screen(tab).result().expect("a result shows");
    format!("{} | {} | {}", result.heading, result.summary, result.next.0)
}

/// What a new tab's list shows for a puzzle.
fn mark(browser: &Browser, number: u32) -> Option<PuzzleMark> {
    screen(&browser.open("screen=puzzles")).marks().of(number)
}

/// Any of the puzzles' messages. Half are of some use on the screen that shows.
pub fn random_message(screen: &Puzzles, random: &mut fastrand::Rng) -> parlour_app::Message {
    use PuzzleMessage::*;
    let any = [
        ShowList,
        Open(random.u32(..62)),
        Make(Grade::Easy),
        TryAgain,
        Undo,
        Redo,
        Ask(Assistance::Hint),
        Ask(Assistance::Rewind),
        Ask(Assistance::Show),
        Ask(Assistance::Step),
        ConfirmShow(random.bool()),
        PauseDemonstration,
    ];
    match screen.play() {
        _ if random.u8(..12) == 0 => Message::NewGame.into(),
        _ if random.bool() => random.choice(any).unwrap().into(),
        None => Open(random.u32(1..=60)).into(),
        Some(_) if screen.is_warning() => ConfirmShow(true).into(),
        Some(play) => match play.session().game().moves().first() {
            Some(Swap { from, to }) => {
                let [from, to] = [from, to].map(|place| spot(&place.to_string()));
                Input::Click(if play.selection().selected() == Some(from) { to } else { from }).into()
            }
            None => Input::Key(Key::Undo).into(),
        },
    }
}
