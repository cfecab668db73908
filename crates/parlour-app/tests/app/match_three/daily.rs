use parlour_app::match_three::{MatchThreePage, Message};
use parlour_app::session::{Standing, UnrankedReason};
use parlour_app::shell::{Dialog, ShellMessage};
use parlour_records::GameId;

use super::player::*;
use crate::browser::{DAY, SECOND, TODAY};
use crate::games::TestGame;

fn start_today() -> Page {
    start(&format!("daily={TODAY}"))
}

fn lead(tab: &Page) -> String {
    title(tab).lead(tab.app.context()).unwrap().to_string()
}

fn day_result(tab: &Page) -> Option<String> {
    tab.browser.day_result(GameId::MatchThree, TODAY)
}

#[test]
fn a_days_game_with_no_swap_earns_no_streak() {
    let endings: [fn(&mut Page); 2] = [Page::end_game, |tab| tab.wait(95 * SECOND)];
    for end in endings {
        let mut tab = start_today();
        end(&mut tab);
        assert!(result(&tab).ends_with("No swap was made, so this game does not count."));
        assert_eq!((day_result(&tab), tab.session().day_card()), (None, None));

        tab.send(Message::PlayAgain);
        MatchThreePage::finish(&mut tab);
        assert_eq!(tab.session().day_card().unwrap().streak, 1);
    }
}

#[test]
fn a_finished_days_game_shows_that_it_is_done_even_after_another_link() {
    let mut tab = start_today();
    MatchThreePage::finish(&mut tab);
    assert_eq!(day_result(&tab), Some(format!("{} points, level 1", tab.figures().score)));
    tab.follow("seed=42");
    MatchThreePage::finish(&mut tab);
    tab.follow(&format!("daily={TODAY}"));
    assert!(lead(&tab).starts_with("You have finished today’s game."));
}

#[test]
fn yesterdays_game_is_not_called_todays_and_keeps_its_result() {
    let mut tab = start_today();
    MatchThreePage::finish(&mut tab);
    let first_result = day_result(&tab);
    tab.browser.skip(DAY);
    tab.follow(&format!("daily={TODAY}"));
    assert_eq!(lead(&tab), "The game of Mar 4, 2026. It is not today’s, so playing it now does not count.");
    MatchThreePage::begin(&mut tab);
    assert_eq!(tab.session().standing(), Standing::Unranked(UnrankedReason::AnotherDay));
    tab.drag_best();
    tab.settle();
    tab.drag_best();
    tab.end_game();
    assert_eq!(day_result(&tab), first_result);
}

#[test]
fn a_days_game_is_shared_by_its_date() {
    let mut tab = start_today();
    tab.send(ShellMessage::ShowShare);
    let Some(Dialog::Share(dialog)) = &tab.shell().dialog else { panic!("no links show") };
    assert_eq!(dialog.code(), Some(format!("match-3#daily={TODAY}")));
}
