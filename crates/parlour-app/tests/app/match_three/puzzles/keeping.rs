//! What is stored of the puzzles.

use parlour_app::games::Thumbnail;
use parlour_app::home::Home;
use parlour_app::shell::{Dialog, ShellMessage};

use super::*;

#[test]
fn an_unfinished_puzzle_goes_on_from_the_plain_address_and_from_the_list() {
    let mut tab = choose(&Browser::new(), PuzzleMessage::Open(14));
    make_best_swap(&mut tab);
    let left = position(&tab);
    assert_eq!(position(&tab.browser.open("")), left);
    press(&mut tab, PuzzleMessage::ShowList);
    assert!(puzzles(tab.browser.open::<MatchThreePage>("").page()).is_none());
    press(&mut tab, PuzzleMessage::Open(14));
    assert_eq!((position(&tab), tab.browser.games().len()), (left, 1));
}

#[test]
fn restarting_forgets_the_help_and_leaves_no_game_or_history_entry_behind() {
    let mut tab = choose(&Browser::new(), PuzzleMessage::Open(14));
    let entries = tab.history_length();
    for _ in 0..3 {
        ask(&mut tab, Assistance::Hint);
        make_best_swap(&mut tab);
        press(&mut tab, PuzzleMessage::TryAgain);
        assert!(!play(&tab).can_try_again());
    }
    tab.reload();
    clear(&mut tab);
    assert_eq!((tab.browser.games().len(), tab.history_length()), (1, entries));
    assert_eq!(mark(&tab.browser, 14), Some(PuzzleMark::Star));
}

#[test]
fn your_games_lists_each_kind_and_opens_it() {
    let mut tab = open(EXAMPLE);
    swap(&mut tab, "d4-e4");
    for (message, step) in
        [(PuzzleMessage::Make(Grade::Hard), make_best_swap as fn(&mut Page)), (PuzzleMessage::Open(1), clear)]
    {
        press(&mut tab, message);
        step(&mut tab);
    }
    tab.send(ShellMessage::ShowGames);
    tab.wait(SECOND);
    let Some(Dialog::Games(list)) = &tab.shell().dialog else { panic!("the list of games is not open") };
    let lines = list.games.iter().map(|game| format!("{}: {}", game.summary.title, game.summary.result));
    assert_eq!(Vec::from_iter(lines), ["Puzzle 1: Solved", "Hard puzzle: Unfinished", "Puzzle: Lost"]);
    for game in &list.games {
        let opened: Page = tab.browser.open(&format!("continue={}", game.summary.id));
        let start = play(&opened).session().round().setup();
        assert!(matches!(game.thumbnail(), Some(Thumbnail::Heap(heap)) if heap == start));
    }
}

#[test]
fn a_backup_carries_the_marks_and_the_unfinished_puzzle_and_never_takes_a_star_away() {
    let (mut old, mut new) = [(); 2].map(|()| choose(&Browser::new(), PuzzleMessage::Open(1))).into();
    ask(&mut old, Assistance::Hint);
    [&mut old, &mut new].into_iter().for_each(clear);
    press(&mut old, PuzzleMessage::Open(2));
    clear(&mut old);
    press(&mut old, PuzzleMessage::Open(14));
    make_best_swap(&mut old);

    new.browser.store().import(&old.browser.store().export()).unwrap();
    assert_eq!(
        [1, 2, 14].map(|number| mark(&new.browser, number)),
        [Some(PuzzleMark::Star), Some(PuzzleMark::Star), None]
    );
    assert_eq!(position(&choose(&new.browser, PuzzleMessage::Open(14))), position(&old));
}

#[test]
fn the_home_page_counts_the_cleared_puzzles_and_leads_to_the_next() {
    let mut tab = choose(&Browser::new(), PuzzleMessage::Open(1));
    clear(&mut tab);
    let home = tab.browser.open::<Home>("");
    let headway = home.page().story.headways[1].clone().unwrap();
    assert_eq!(headway.words.to_string(), "Puzzles: 1 of 60");
    assert_eq!(headway.next_step.unwrap().1, "match-3.html#puzzle=2");
}
