use parlour_app::shell::ShellMessage;
use parlour_records::GameId;

use super::*;
use crate::browser::TODAY;
use crate::games::TestGame;

const OPEN_TODAY: ShellMessage = ShellMessage::OpenToday(GameId::MatchThree);

fn day_result(tab: &Page) -> Option<String> {
    tab.browser.store().day_result(GameId::MatchThree, TODAY.parse().unwrap())
}

#[test]
fn todays_level_goes_on_where_it_was_left_and_then_shows_that_it_is_done() {
    let mut tab = start(&Browser::new(), &format!("level={TODAY}"));
    make_move(&mut tab);
    tab.send(Message::NewGame);
    tab.send(OPEN_TODAY);
    assert!(card(&tab).is_underway());
    let par = card(&tab).setup().par_swaps().unwrap().len();
    carry_on(&mut tab);
    win(&mut tab);
    assert_eq!(day_result(&tab), Some(format!("{par} swaps, par {par}")));
    tab.send(OPEN_TODAY);
    assert!(card(&tab).note(tab.app.context()).unwrap().to_string().starts_with("You have finished"));
}

#[test]
fn a_loss_earns_no_streak_and_a_hint_is_remembered_in_the_next_try() {
    let mut tab = start(&Browser::new(), &format!("level={TODAY}"));
    tab.send(JourneyMessage::Hint);
    give_up(&mut tab);
    assert_eq!(day_result(&tab), None);
    win(&mut tab);
    assert!(day_result(&tab).unwrap().contains("with help"));
}

#[test]
fn a_released_daily_link_keeps_its_own_game_beside_todays_level() {
    let mut tab = start(&Browser::new(), &format!("level={TODAY}"));
    make_move(&mut tab);
    tab.follow(&format!("daily={TODAY}"));
    MatchThreePage::finish(&mut tab);
    assert!(day_result(&tab).unwrap().ends_with("level 1"));
    tab.send(OPEN_TODAY);
    carry_on(&mut tab);
    win(&mut tab);
    assert!(day_result(&tab).unwrap().contains("par"));
}
