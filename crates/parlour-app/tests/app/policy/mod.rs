//! What holds in every game: saves, tabs, clocks, lists, backups, links and dates.

/// Makes a module of each generic test, with one test for each game.
macro_rules! for_every_game {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn connect_four() {
                super::$test::<crate::policy::ConnectFour>();
            }

            #[test]
            fn match_three() {
                super::$test::<crate::policy::MatchThree>();
            }

            #[test]
            fn hi_q() {
                super::$test::<crate::policy::HiQ>();
            }
        }
    )*};
}

mod backups;
mod clocks;
mod crashes;
mod days;
mod links;
mod names;
mod players;
mod random_play;
mod ritual;
mod saves;
mod settings;
mod storage;
mod tabs;
mod your_games;

use std::collections::BTreeMap;
use std::sync::Mutex;

use parlour_app::home::{DayBoardMaker, Home};
use parlour_app::shell::{Dialog, SettingsDialog, SettingsMessage, ShellMessage};
use parlour_app::your_games::GameList;
use parlour_records::{GameId, GameRecord};

use crate::browser::Browser;
use crate::games::{Shown, TestGame};
use crate::tab::{Tab, TestPage};

type ConnectFour = parlour_app::connect_four::ConnectFourPage;
type MatchThree = parlour_app::match_three::MatchThreePage;
type HiQ = parlour_app::hi_q::HiQPage;

impl TestPage for Home {
    fn answer(request: &str) -> Vec<String> {
        // Many tests open the page on the same dates, and each board takes a search.
        static SAID: Mutex<BTreeMap<String, Vec<String>>> = Mutex::new(BTreeMap::new());
        let ask = || crate::worker::answer::<DayBoardMaker>(&Mutex::default(), request);
        SAID.lock().unwrap().entry(request.to_owned()).or_insert_with(ask).clone()
    }
}

fn game_id<P: TestGame>() -> GameId {
    P::GAME.unwrap()
}

fn shown<P: TestGame>(tab: &Tab<P>) -> Shown {
    tab.page().shown().expect("a game is on the screen")
}

/// The game on the screen and its moves, without its clock.
fn position<P: TestGame>(tab: &Tab<P>) -> Option<(String, String, usize)> {
    tab.page().shown().map(|shown| (shown.id, shown.round, shown.move_count))
}

/// A new tab with a ranked game in which one move has been made.
fn underway<P: TestGame>(browser: &Browser) -> Tab<P> {
    let mut tab = browser.open::<P>("");
    P::begin(&mut tab);
    P::make_move(&mut tab);
    tab
}

/// A new tab with a ranked game that has been played to its result.
fn finished<P: TestGame>(browser: &Browser) -> Tab<P> {
    let mut tab = underway::<P>(browser);
    P::finish(&mut tab);
    tab
}

fn own_save<P: TestGame>(browser: &Browser) -> GameRecord {
    browser.store().current_game(game_id::<P>()).unwrap()
}

fn listed_names<P: TestPage>(tab: &Tab<P>) -> Vec<&str> {
    tab.shell().top_ten.as_ref().unwrap().rows.iter().map(|row| row.name.as_str()).collect()
}

fn settings<P: TestPage>(tab: &Tab<P>) -> &SettingsDialog {
    let Some(Dialog::Settings(dialog)) = &tab.shell().dialog else { panic!("the settings are not open") };
    dialog
}

fn in_settings<P: TestPage>(tab: &mut Tab<P>, message: SettingsMessage) {
    if tab.shell().dialog.is_none() {
        tab.send(ShellMessage::ShowSettings);
    }
    tab.send(ShellMessage::Settings(message));
}

fn game_list<P: TestPage>(tab: &Tab<P>) -> &GameList {
    let Some(Dialog::Games(list)) = &tab.shell().dialog else { panic!("the list of games is not open") };
    list
}
