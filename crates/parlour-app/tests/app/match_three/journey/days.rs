use parlour_app::match_three::journey::words;
use parlour_app::shell::ShellMessage;
use parlour_records::GameId;

use super::*;
use crate::browser::{DAY, TODAY};
use crate::games::TestGame;

const OPEN_TODAY: ShellMessage = ShellMessage::OpenToday(GameId::MatchThree);

fn day_result(tab: &Page) -> Option<String> {
    tab.browser.day_result(GameId::MatchThree, TODAY)
}

fn label(tab: &Page) -> String {
    let session = journey(tab.page()).unwrap().session().unwrap();
    words::standing_label(session, tab.app.context()).unwrap().to_string()
}

fn note(tab: &Page) -> String {
    card(tab).note(tab.app.context()).unwrap().to_string()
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
    tab.send(PlayMessage::Hint);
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

#[test]
fn what_a_hint_does_is_told_before_it_and_labelled_in_every_try_after_it() {
    let mut tab: Page = Browser::new().open(&format!("level={TODAY}"));
    let mut other: Page = tab.browser.open(&format!("level={TODAY}"));
    assert!(note(&tab).ends_with("marks this day’s result “with help”, even if you start again."));
    carry_on(&mut tab);
    assert_eq!(label(&tab), "Today’s game");
    tab.send(PlayMessage::Hint);
    assert_eq!(label(&tab), "Today’s game, with help");
    give_up(&mut tab);
    assert_eq!(label(&tab), "Today’s game, with help");
    other.hear_other_tabs();
    assert!(note(&other).ends_with("a win now is marked “with help”."));

    tab.follow(&format!("daily={TODAY}"));
    assert!(!tab.session().is_assisted(), "the timed game's result never tells of help");
}

#[test]
fn a_result_that_counted_still_does_the_next_morning() {
    let mut tab = start(&Browser::new(), &format!("level={TODAY}"));
    win(&mut tab);
    tab.browser.skip(DAY);
    tab.show();
    let session = result(&tab).session();
    assert_eq!(label(&tab), "Game of Mar 4, 2026");
    assert_eq!(session.day_card().unwrap().remark.to_string(), "Counted for Mar 4, 2026");
    assert!(session.leads_to_today());
    tab.send(JourneyMessage::TryAgain);
    assert_eq!(label(&tab), "Unranked: game of Mar 4, 2026");
}

#[test]
fn a_days_level_shows_the_stars_that_the_days_result_gives() {
    let mut tab = start(&Browser::new(), &format!("level={TODAY}"));
    tab.send(JourneyMessage::TryAgain);
    let level = parlour_core::journey::Setup::day(TODAY.parse().unwrap());
    let [allowed, _, par] = level.level().star_limits();
    let limits = |tab: &mut Page| {
        tab.send(Message::NewGame);
        tab.send(OPEN_TODAY);
        card(tab).star_limits()
    };
    assert_eq!(limits(&mut tab), [(2, allowed), (3, par)]);
    carry_on(&mut tab);
    make_move(&mut tab);
    assert_eq!(limits(&mut tab), [(2, allowed - 1), (3, par - 1)]);
    carry_on(&mut tab);
    tab.send(PlayMessage::Hint);
    assert_eq!(limits(&mut tab), []);
    carry_on(&mut tab);
    win(&mut tab);
    assert_eq!(result(&tab).stars(), 1);
}
