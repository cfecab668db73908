//! Where the home page says that the player has got to.

use parlour_app::connect_four::ConnectFourPage;
use parlour_app::hi_q::HiQPage;
use parlour_app::home::{Headway, Home};
use parlour_app::match_three::MatchThreePage;
use parlour_records::*;

use crate::browser::Browser;
use crate::games::TestGame;
use crate::tab::Tab;

/// A card's line and button, and a tab on which that button has been pressed.
fn headway<P: TestGame>(browser: &Browser) -> (String, Tab<P>) {
    let index = GameId::ALL.iter().position(|&game| Some(game) == P::GAME).unwrap();
    let Headway { words, next_step, .. } =
        browser.open::<Home>("").page().story.headways[index].clone().unwrap();
    let (label, address) = next_step.unwrap();
    (format!("{words} [{label}]"), browser.open(address.split_once('#').unwrap().1))
}

#[test]
fn each_card_says_where_the_player_has_got_to_and_leads_to_the_next_step() {
    let browser = Browser::new();
    let mut store = browser.store();
    assert_eq!(browser.open::<Home>("").page().story.headways, [None, None, None]);

    store.add_progress(ComputerGame { id: "won".to_owned(), level: 2, result: ComputerResult::Won, when: 0 });
    assert_eq!(headway::<ConnectFourPage>(&browser).0, "You have beaten Casual. [Beat Skilled]");
    assert!(matches!(store.current_game(GameId::ConnectFour).unwrap().mode, Mode::Computer { level: 3, .. }));
    store.add_progress(LessonTick { id: "under".to_owned() });
    let (card, tab) = headway::<ConnectFourPage>(&browser);
    assert_eq!(card, "The road to Perfect: 2 of 23 steps [Next lesson]");
    assert!(tab.location.fragment.starts_with("lesson=block"));

    store.add_progress(GemPuzzleTick { id: GemPuzzleName::Number(1), has_star: false });
    let (card, tab) = headway::<MatchThreePage>(&browser);
    assert!(card.starts_with("Puzzles: 1 of 60 [") && !tab.location.fragment.is_empty(), "{card}");
    (1..=40).for_each(|number| {
        store.add_progress(LevelProgress { id: JourneyLevel::Number(number), stars: 3, losses: 0 })
    });
    let (card, tab) = headway::<MatchThreePage>(&browser);
    assert_eq!(card, "Journey: 120 stars · Puzzles: 1 of 60 [Level 41]");
    assert!(tab.location.fragment.contains("level=41"));

    store.add_progress(LevelProgress { id: JourneyLevel::Number(61), stars: 1, losses: 0 });
    let Headway { words, share, next_step } =
        browser.open::<Home>("").page().story.headways[1].clone().unwrap();
    assert_eq!((&*words.to_string(), share), ("The endless road: 121 stars · Puzzles: 1 of 60", None));
    assert_eq!(next_step.unwrap().1, "match-3.html#level=62");

    for (ticks, expected, title, dialog) in [
        (7, "Course: 7 of 30 puzzles [Next puzzle]", Some("Course, puzzle 1"), None),
        (30, "Course finished. [Go for par]", None, Some("boards")),
    ] {
        (0..ticks).for_each(|number| store.add_progress(CourseTick { id: number.to_string() }));
        let (card, tab) = headway::<HiQPage>(&browser);
        assert_eq!((&*card, parlour_app::Page::dialog(tab.page()).as_deref()), (expected, dialog));
        if let Some(title) = title {
            assert_eq!(tab.page().play().game().title(tab.app.context()).unwrap().to_string(), title);
        }
    }
}

#[test]
fn the_short_record_is_counted_from_the_players_own_progress() {
    let browser = Browser::new();
    let mut store = browser.store();
    for (seed, result) in [(1, PuzzleOutcome::Solved), (2, PuzzleOutcome::Missed)] {
        let id = PuzzleName { is_defence: false, length: 2, seed };
        store.add_progress(PuzzleAttempt {
            id,
            result: Some(result),
            when: seed.into(),
            is_finished: true,
            rating_before: None,
        });
    }
    for (level, result) in [(1, ComputerResult::Won), (2, ComputerResult::Lost)] {
        store.add_progress(ComputerGame { id: level.to_string(), level, result, when: 0 });
    }
    for (id, unassisted) in [("start=cross", Some(5)), ("start=plus", None)] {
        store.add_progress(FewestMoves { id: id.to_owned(), moves: 5, unassisted, par: Some(5) });
    }
    store.add_progress(LevelProgress { id: JourneyLevel::Number(1), stars: 2, losses: 0 });
    store.add_progress(GemPuzzleTick { id: GemPuzzleName::Number(1), has_star: true });
    store.add_progress(Streak { id: "2026-01-01".parse().ok(), days: 9 });
    let record = browser.open::<Home>("").page().story.record.clone().unwrap();
    assert!(matches!(record.ratings[..], [800, up, down] if up > 800 && down < up));
    assert_eq!(record.beaten, [true, false, false, false, false]);
    assert_eq!((record.stars, record.pars, record.best_streak), (3, 1, 9));

    let other = store.add_player("Bob", "owl", 1, 1);
    store.choose_player(other);
    assert_eq!(browser.open::<Home>("").page().story.record, None);
}
