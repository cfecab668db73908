//! Today's puzzle.

use parlour_records::GameId;

use super::*;
use crate::browser::{DAY, SECOND};

const OPEN_TODAY: ShellMessage = ShellMessage::OpenToday(GameId::HiQ);

fn open_today() -> Tab<HiQPage> {
    let mut tab = open_page("");
    tab.send(OPEN_TODAY);
    tab
}

fn day_result(tab: &Tab<HiQPage>) -> String {
    words(tab.peg_game().session().day_card().map(|card| card.result.clone()))
}

#[test]
fn a_finished_day_shows_that_it_is_done_even_without_its_save() {
    let mut tab = open_today();
    assert_eq!(words(tab.peg_game().title(tab.app.context())), "Today’s puzzle");
    tab.solve_unaided();
    tab.send(Message::NewGame);
    tab.send(OPEN_TODAY);
    assert_eq!((tab.peg_count(), day_result(&tab).as_str()), (1, "Perfect in 0:00"));
    tab.browser.remove_games();
    tab.send(OPEN_TODAY);
    assert_eq!((tab.peg_game().jump_count(), day_result(&tab).as_str()), (0, "Perfect in 0:00"));
}

#[test]
fn help_carries_over_to_every_later_try_that_day_and_not_to_the_next() {
    let retries: [fn(&mut Tab<HiQPage>); 2] = [
        |tab| tab.send(Message::TryAgain),
        |tab| {
            tab.browser.remove_games();
            tab.send(OPEN_TODAY);
        },
    ];
    for retry in retries {
        let mut tab = open_today();
        tab.send(Message::Ask(Assistance::Hint));
        HiQPage::finish(&mut tab);
        assert!(tab.peg_game().offers_another_try());
        retry(&mut tab);
        assert_eq!(tab.standing_tag(), "With help");
        tab.solve_unaided();
        assert_eq!(day_result(&tab), "Perfect in 0:00, with help");
        tab.browser.skip(DAY);
        tab.send(OPEN_TODAY);
        assert_eq!([tab.standing_tag(), day_result(&tab)], ["", ""]);
    }
}

#[test]
fn after_show_me_a_fresh_try_counts_as_helped() {
    for retry in [parlour_app::Message::from(Message::TryAgain), OPEN_TODAY.into()] {
        let mut tab = open_today();
        tab.send(Message::Ask(Assistance::Show));
        assert_eq!((tab.page().shown_dialog().is_some(), tab.peg_game().jump_count()), (true, 0));
        tab.send(Message::ConfirmShow(true));
        tab.wait(30 * SECOND);
        assert_eq!((tab.peg_count(), day_result(&tab).as_str()), (1, ""));
        tab.send(retry);
        assert_eq!(tab.peg_game().jump_count(), 0);
        tab.solve_unaided();
        assert_eq!(day_result(&tab), "Perfect in 0:00, with help");
    }
}

#[test]
fn a_finished_day_that_is_reopened_by_undo_the_next_day_no_longer_counts() {
    let mut tab = open_today();
    tab.solve_unaided();
    tab.browser.skip(DAY);
    tab.reload();
    assert_eq!(tab.standing_tag(), "Game of Mar 4, 2026");
    tab.send(Message::Undo);
    assert_eq!(tab.standing_tag(), "Unranked: game of Mar 4, 2026, with help");
}

#[test]
fn a_copied_result_has_its_date_as_the_language_writes_it() {
    let mut tab: Tab<HiQPage> = crate::languages::browser_in(&["fr"]).open("");
    tab.send(OPEN_TODAY);
    HiQPage::finish(&mut tab);
    let copied = tab.peg_game().session().day_card().unwrap().to_share.to_string();
    assert!(copied.contains("\n4 Mar 2026. Hi-Q: "), "{copied}");
}
