use parlour_core::journey::Stage;
use parlour_records::GameId;

use super::*;

fn is_showing(page: &MatchThreePage) -> bool {
    matches!(journey(page), Some(JourneyScreen::Demonstration(shown)) if shown.is_busy())
}

#[test]
fn a_retry_is_on_the_same_deal_or_the_next() {
    for (message, deal) in [(JourneyMessage::TryAgain, 8), (JourneyMessage::TryAnotherDeal, 1)] {
        let mut tab = start(&Browser::new(), "level=9&deal=8&moves=stop");
        tab.send(message);
        assert_eq!(level(&tab).session().round().setup().stage(), Stage::Level { number: 9, deal });
    }
}

#[test]
fn show_me_comes_after_two_losses_earns_nothing_and_leads_back_to_its_deal() {
    let browser = Browser::new();
    let mut tab = start(&browser, "level=1&deal=2");
    for is_offered in [false, true] {
        give_up(&mut tab);
        assert_eq!(card(&browser.open("level=1")).offers_show_me, is_offered);
    }
    assert_eq!(browser.store().games_underway(GameId::MatchThree), []);

    let mut tab: Page = browser.open("level=1&deal=2");
    tab.send(JourneyMessage::ShowMe);
    tab.send(PlayMessage::Pause);
    tab.wait(60_000);
    assert!(journey(tab.page()).unwrap().board().unwrap().hint.is_some());
    tab.send(PlayMessage::Resume);
    tab.wait_while(is_showing);
    assert!(tab.spoken().contains("Your turn: Won in "), "{}", tab.spoken());
    assert_eq!(
        (card(&tab).setup().stage(), stars(&browser).total()),
        (Stage::Level { number: 1, deal: 2 }, 0)
    );
}

#[test]
fn running_out_of_swaps_says_what_was_missing() {
    let mut tab = start(&Browser::new(), "level=60");
    lose(&mut tab);
    assert_eq!(result(&tab).headline().to_string(), "Out of swaps");
    assert!(result(&tab).summary().to_string().starts_with("Still to go: "));
    tab.send(JourneyMessage::ShowMe);
    assert!(!result(&tab).offers_show_me);
}

#[test]
fn show_me_on_a_half_played_level_hands_back_the_board_that_it_showed() {
    let mut tab = start(&Browser::new(), "level=1");
    (0..2).for_each(|_| give_up(&mut tab));
    let opening = level(&tab).session().game().clone();
    make_move(&mut tab);
    tab.send(JourneyMessage::ShowMap);
    tab.send(JourneyMessage::OpenLevel(1));
    assert!(card(&tab).is_underway());
    tab.send(JourneyMessage::ShowMe);
    tab.wait_while(is_showing);
    assert_eq!(card(&tab).session().game(), &opening);
    assert_eq!(
        tab.browser.store().games_underway(GameId::MatchThree).len(),
        1,
        "the half-played try is kept"
    );
}

#[test]
fn a_lost_level_keeps_its_board_with_what_was_left_lit() {
    let mut tab = start(&Browser::new(), "level=20");
    lose(&mut tab);
    for _ in ["as it ended", "after a reload"] {
        let (board, game) = (journey(tab.page()).unwrap().board().unwrap(), result(&tab).session().game());
        assert_eq!(board.lit.len() as u32, game.goals()[0].left);
        assert!(board.lit.iter().all(|&spot| board.square(spot).unwrap().ice > 0));
        tab.tap(board.lit[0]);
        assert_eq!(result(&tab).selection.selected(), None);
        tab.reload();
    }
}
