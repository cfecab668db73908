//! Friends' games on the home page.

use parlour_app::connect_four::ConnectFourPage;
use parlour_app::home::Home;

use super::steps::{moves, play_by_link, status};

#[test]
fn a_game_waits_only_for_the_friend_whose_turn_it_is() {
    let [alice, bob] = play_by_link("445");
    assert!(alice.browser.open::<Home>("").page().waiting.is_empty());
    let home = bob.browser.open::<Home>("");
    let [waiting] = home.page().waiting.shown() else { panic!("not one game is waiting") };
    assert_eq!(
        (&*waiting.title.to_string(), &*waiting.tag.as_ref().unwrap().words.to_string()),
        ("Alice", "Your turn")
    );
    let tab =
        bob.browser.open::<ConnectFourPage>(waiting.address.strip_prefix("connect-four.html#").unwrap());
    assert_eq!((&*moves(&tab), &*status(&tab)), ("445", "Your turn"));
}
