//! The list of every game that has a move.

use parlour_app::connect_four::training::{Choice, TrainingMessage};
use parlour_app::your_games::GameListMessage;

use super::*;
use crate::browser::{DAY, SECOND};

for_every_game!(
    each_game_opens_where_it_was_or_on_its_result,
    a_removal_can_be_undone_and_the_game_keeps_its_place
);

fn rows<P: TestPage>(tab: &Tab<P>) -> Vec<String> {
    let games = game_list(tab).games.iter().map(|game| &game.summary);
    games.map(|game| format!("{}: {}", game.title, game.result)).collect()
}

fn send<P: TestPage>(tab: &mut Tab<P>, message: GameListMessage) {
    tab.send(ShellMessage::Games(message));
}

/// A finished game and then an unfinished one, a week apart.
fn two_games<P: TestGame>(browser: &Browser) -> [Shown; 2] {
    [finished::<P>, underway::<P>].map(|play| {
        let mut tab = play(browser);
        let game = shown(&tab);
        P::abandon(&mut tab);
        browser.skip(8 * DAY);
        game
    })
}

fn each_game_opens_where_it_was_or_on_its_result<P: TestGame>() {
    let browser = Browser::new();
    let played = two_games::<P>(&browser);
    let mut home = browser.open::<Home>("games");
    home.wait(SECOND);
    assert_eq!(game_list(&home).games.len(), 2);
    for (listed, played) in game_list(&home).games.iter().zip(played.iter().rev()) {
        let (page, fragment) = listed.summary.address.as_ref().unwrap().split_once(".html#").unwrap();
        let opened = shown(&browser.open::<P>(fragment));
        assert_eq!(
            (page, &opened.round, opened.is_over),
            (game_id::<P>().slug(), &played.round, played.is_over)
        );
        assert!(listed.thumbnail().is_some());
    }
}

fn a_removal_can_be_undone_and_the_game_keeps_its_place<P: TestGame>() {
    let browser = Browser::new();
    let played = two_games::<P>(&browser);
    let mut tab = browser.open::<P>("games");
    let before = rows(&tab);
    played.iter().for_each(|game| send(&mut tab, GameListMessage::Remove(game.id.clone())));
    assert_eq!((rows(&tab).len(), browser.games().len(), browser.store().entries(P::LIST).len()), (0, 0, 1));
    (0..3).for_each(|_| send(&mut tab, GameListMessage::UndoRemoval));
    tab.reload();
    assert_eq!(rows(&tab), before);
}

#[test]
fn the_list_is_narrowed_to_a_game_or_the_unfinished_and_a_reload_keeps_that() {
    let browser = Browser::new();
    two_games::<ConnectFour>(&browser);
    two_games::<HiQ>(&browser);
    browser.open::<HiQ>("").send(parlour_app::hi_q::Message::NewGame);
    let mut home = browser.open::<Home>("games");
    let all = rows(&home);
    assert_eq!(
        [&all[0], &all[2], &all[3]],
        ["Standard: Unfinished", "Alice and Bob: Unfinished", "Alice and Bob: Alice won"]
    );
    send(&mut home, GameListMessage::Narrow(Some(GameId::ConnectFour)));
    assert_eq!(rows(&home), all[2..]);
    send(&mut home, GameListMessage::OnlyUnfinished(true));
    home.reload();
    assert_eq!((rows(&home), home.history_length()), (all[2..3].to_vec(), 1));
    assert_eq!(rows(&browser.open::<HiQ>("games")), all[..2]);
}

#[test]
fn a_lesson_under_way_is_listed_and_goes_on_from_the_list_and_from_the_menu() {
    let mut tab = Browser::new().open::<ConnectFour>("lesson=double");
    assert_eq!(tab.browser.games(), []);
    tab.send(TrainingMessage::Next);
    tab.send(TrainingMessage::Hint);
    tab.send(TrainingMessage::Hint);
    tab.key(parlour_app::input::Key::Activate);
    tab.wait(5 * SECOND);
    tab.send(TrainingMessage::Next);
    let address = tab.location.fragment.clone();
    assert_eq!(rows(&tab.browser.open::<Home>("games")), ["Lesson, step 2: Unfinished"]);

    let from_list = tab.browser.open::<ConnectFour>(&format!("continue={}", tab.browser.games()[0].id));
    tab.send(TrainingMessage::Open(Choice::Menu));
    tab.send(TrainingMessage::Open(Choice::lesson("double")));
    assert_eq!([from_list.location.fragment, tab.location.fragment], [address.clone(), address]);
}
