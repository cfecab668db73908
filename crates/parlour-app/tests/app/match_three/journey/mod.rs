//! The journey's decisions.

mod days;
mod endless;
mod feel;
mod places;
mod playing;
mod progress;
mod retries;
mod teaching;

use std::sync::LazyLock;

use parlour_app::input::{Input, Spot};
use parlour_app::match_three::journey::{Card, JourneyMessage, JourneyScreen, LevelPlay, LevelResult, Stars};
use parlour_app::match_three::{Effect, MatchThreePage, Message, PlayMessage, Screen};
use parlour_core::Game;
use parlour_core::journey::{Cell, Move, Proofs, Swap};
use parlour_records::{JourneyLevel, LevelProgress};

use super::player::{Page, Player};
use crate::browser::Browser;

static PROOFS: LazyLock<Proofs> =
    LazyLock::new(|| Proofs::read(&crate::worker::asset("match-3-levels").unwrap()).unwrap());

pub fn journey(page: &MatchThreePage) -> Option<&JourneyScreen> {
    if let Screen::Journey(screen) = &page.screen { Some(screen) } else { None }
}

fn card(tab: &Page) -> &Card {
    let Some(JourneyScreen::Card(card)) = journey(tab.page()) else { panic!("no card shows") };
    card
}

fn level(tab: &Page) -> &LevelPlay {
    let Some(JourneyScreen::Play(play)) = journey(tab.page()) else { panic!("no level shows") };
    play
}

fn result(tab: &Page) -> &LevelResult {
    let Some(JourneyScreen::Result(result)) = journey(tab.page()) else { panic!("no result shows") };
    result
}

/// The stars as a new tab's map shows them.
fn stars(browser: &Browser) -> Stars {
    let mut tab: Page = browser.open("seed=1");
    tab.send(JourneyMessage::ShowMap);
    let Some(JourneyScreen::Map(map)) = journey(tab.page()) else { panic!("no map shows") };
    map.stars.clone()
}

/// A browser whose player has won the first levels, with these stars.
fn after_wins(stars: impl IntoIterator<Item = u32>) -> Browser {
    let browser = Browser::new();
    let mut store = browser.store();
    for (number, stars) in (1..).zip(stars) {
        store.add_progress(LevelProgress { id: JourneyLevel::Number(number), stars, losses: 0 });
    }
    browser
}

/// Loses by making the first allowed swap each time.
fn lose(tab: &mut Page) {
    while let Some(JourneyScreen::Play(play)) = journey(tab.page()) {
        let Move::Swap(first) = play.session().game().moves()[0] else { unreachable!() };
        swap(tab, first);
        tab.settle();
    }
}

/// The page's own effects since they were last cleared.
fn own_effects(tab: &Page) -> impl Iterator<Item = &Effect> {
    tab.effects.iter().filter_map(parlour_app::Effect::of_page)
}

fn spot(cell: Cell) -> Spot {
    Spot { row: cell.row(), column: cell.column() }
}

/// Opens a link, presses "Play" and waits for the board.
fn start(browser: &Browser, link: &str) -> Page {
    let mut tab = browser.open(link);
    carry_on(&mut tab);
    tab
}

pub fn carry_on(tab: &mut Page) {
    tab.send(JourneyMessage::Play);
    tab.send(PlayMessage::Resume);
    tab.settle();
}

/// Swaps as a screen reader does, and does not wait.
fn swap(tab: &mut Page, Swap { from, to }: Swap) {
    tab.tap(spot(from));
    tab.tap(spot(to));
}

/// Makes the next swap of the level's proof, and does not wait.
fn make_proven_swap(tab: &mut Page) {
    let session = level(tab).session();
    let proven = PROOFS.win(session.round().setup()).unwrap()[session.game().swaps_used() as usize];
    swap(tab, proven);
}

pub fn make_move(tab: &mut Page) {
    make_proven_swap(tab);
    tab.settle();
}

pub fn win(tab: &mut Page) {
    while matches!(journey(tab.page()), Some(JourneyScreen::Play(_))) {
        make_move(tab);
    }
}

/// Makes one swap, and starts again.
pub fn give_up(tab: &mut Page) {
    make_move(tab);
    tab.send(PlayMessage::Pause);
    tab.send(JourneyMessage::TryAgain);
    tab.settle();
}

/// Any of the journey's messages. Half are of some use on the screen that shows.
pub fn random_message(screen: &JourneyScreen, random: &mut fastrand::Rng) -> parlour_app::Message {
    use JourneyMessage::*;
    let any: [parlour_app::Message; 12] = [
        ShowMap.into(),
        ShowChapter(random.u32(..9)).into(),
        OpenLevel(random.u32(..4)).into(),
        Play.into(),
        PlayMessage::Hint.into(),
        PlayMessage::Pause.into(),
        PlayMessage::Resume.into(),
        PlayMessage::SkipFinale.into(),
        TryAgain.into(),
        TryAnotherDeal.into(),
        ShowMe.into(),
        StopShowing.into(),
    ];
    match screen {
        _ if random.u8(..10) == 0 => Message::NewGame.into(),
        _ if random.bool() => random.choice(any).unwrap(),
        JourneyScreen::Map(_) => OpenLevel(1).into(),
        JourneyScreen::Waiting(_) | JourneyScreen::Card(_) => Play.into(),
        JourneyScreen::Play(play) if play.is_paused() => PlayMessage::Resume.into(),
        JourneyScreen::Play(play) => match play.session().game().moves().first() {
            Some(&Move::Swap(Swap { from, to })) => {
                Input::Click(spot(if play.selection().selected() == Some(spot(from)) { to } else { from }))
                    .into()
            }
            _ => PlayMessage::SkipFinale.into(),
        },
        JourneyScreen::Result(_) => TryAgain.into(),
        JourneyScreen::Demonstration(_) => StopShowing.into(),
    }
}
