//! Swaps, results, ticks and stars.

use parlour_app::Effect;
use parlour_app::input::Direction;
use parlour_core::gem_puzzle::WithPar;
use parlour_records::{GemPuzzleName, GemPuzzleTick};

use super::*;

fn cell_name(tab: &Page, cell: &str) -> String {
    play(tab).settled_board().cell_name(spot(cell)).to_string()
}

#[test]
fn par_without_help_earns_a_star_and_leads_to_the_next_puzzle() {
    let mut tab = choose(&Browser::new(), PuzzleMessage::Open(1));
    assert!(tab.spoken().contains("1. Ribbon") && tab.spoken().contains("Par is 2."), "{}", tab.spoken());
    clear(&mut tab);
    assert_eq!(result(&tab), "Cleared in par! | It took 2 swaps. That earns a star. | Next puzzle");
    assert_eq!(mark(&tab.browser, 1), Some(PuzzleMark::Star));
    tab.wait(SECOND);
    tab.hear_other_tabs();
    assert_eq!(tab.spoken().matches("That earns a star.").count(), 1);
    assert_eq!(screen(&tab).result().unwrap().next.1, PuzzleMessage::Open(2));
}

#[test]
fn help_leaves_a_tick_which_a_clean_try_makes_a_star_for_good() {
    let helps: [fn(&mut Page); 3] = [
        |tab| {
            make_best_swap(tab);
            press(tab, PuzzleMessage::TryAgain);
            press(tab, PuzzleMessage::Redo);
        },
        |tab| ask(tab, Assistance::Hint),
        |tab| {
            make_best_swap(tab);
            press(tab, PuzzleMessage::Undo);
        },
    ];
    for help in helps {
        let mut tab = choose(&Browser::new(), PuzzleMessage::Open(1));
        for (is_helped, expected) in
            [(true, PuzzleMark::Tick), (false, PuzzleMark::Star), (true, PuzzleMark::Star)]
        {
            if is_helped {
                help(&mut tab);
                tab.reload();
            }
            clear(&mut tab);
            assert_eq!(result(&tab).contains("For a star, clear it in 2 without help."), is_helped);
            assert_eq!(mark(&tab.browser, 1), Some(expected));
            press(&mut tab, PuzzleMessage::TryAgain);
        }
    }
}

#[test]
fn a_longer_way_is_called_over_par_and_earns_only_a_tick() {
    let shipped = WithPar::read_numbered(&crate::worker::asset("match-3-puzzles").unwrap()).unwrap();
    let slow_swap = |puzzle: &WithPar| {
        puzzle.start.moves().into_iter().find(|&swap| {
            let mut after = puzzle.start;
            after.play(swap).is_ok() && Solver::default().solve(&after).fewest_swaps >= Some(puzzle.par)
        })
    };
    let (number, slow) =
        (1..).zip(&shipped).find_map(|(number, puzzle)| Some((number, slow_swap(puzzle)?))).unwrap();
    let mut tab = choose(&Browser::new(), PuzzleMessage::Open(number));
    swap(&mut tab, &slow.to_string());
    assert!(verdict(&tab).starts_with("Still on, but over par"), "{}", verdict(&tab));
    assert!(tab.spoken().contains("There was a shorter way."), "{}", tab.spoken());
    clear(&mut tab);
    assert_eq!(mark(&tab.browser, number), Some(PuzzleMark::Tick));
}

#[test]
fn the_last_of_the_sixty_is_celebrated_and_leads_to_the_endless_ones() {
    let browser = Browser::new();
    for number in (1..=60).filter(|&number| number != 7) {
        browser.store().add_progress(GemPuzzleTick { id: GemPuzzleName::Number(number), has_star: false });
    }
    let mut tab = choose(&browser, PuzzleMessage::Open(7));
    clear(&mut tab);
    assert!(result(&tab).starts_with("All sixty cleared!"), "{}", result(&tab));
    assert_eq!(screen(&tab).result().unwrap().next.1, PuzzleMessage::Make(Grade::Hard));
    assert_eq!(tab.effects.iter().filter(|effect| matches!(effect, Effect::Celebrate(_))).count(), 1);
}

#[test]
fn each_grade_makes_new_puzzles_and_counts_those_cleared() {
    for grade in Grade::ALL {
        let mut tab = choose(&Browser::new(), PuzzleMessage::Make(grade));
        let first = position(&tab);
        assert_eq!(play(&tab).par(), Solver::default().solve(&first).fewest_swaps);
        clear(&mut tab);
        let marks = screen(&tab).marks();
        assert_eq!((marks.counts(Some(grade)), marks.counts(None)), ((1, 1), (0, 0)));
        let (_, next) = screen(&tab).result().unwrap().next;
        press(&mut tab, next);
        assert!(position(&tab) != first && position(&tab).gem_count() > 0);
    }
}

#[test]
fn a_swap_into_a_gap_or_with_no_match_changes_nothing() {
    let mut tab = open(EXAMPLE);
    swap(&mut tab, "b3-a3");
    assert_eq!((swaps_made(&tab), remark(&tab).as_str()), (0, "A gem cannot move into a gap."));
    swap(&mut tab, "a4-b4");
    assert_eq!((swaps_made(&tab), remark(&tab).as_str()), (0, ""));
}

#[test]
fn keys_alone_swap_undo_redo_and_ask_for_a_hint() {
    let mut tab = open(EXAMPLE);
    let [down, right] = [Direction::Down, Direction::Right].map(Key::Arrow);
    [down, down, right, Key::Activate, Key::Escape].into_iter().for_each(|key| tab.key(key));
    assert_eq!(play(&tab).selection().selected(), None);
    [Key::Activate, down, Key::Activate].into_iter().for_each(|key| tab.key(key));
    tab.settle();
    assert!(tab.spoken().contains("Swapping b3 and b4 cleared 3 gems. 9 gems left."), "{}", tab.spoken());
    for (key, swaps) in [(Key::Undo, 0), (Key::Redo, 1), (Key::Undo, 0)] {
        tab.key(key);
        assert_eq!(swaps_made(&tab), swaps);
    }
    // The board is still moving, so the hint has to wait.
    tab.key(Key::Character('h'));
    tab.settle();
    assert_eq!([cell_name(&tab, "b3"), cell_name(&tab, "a1")], ["b3, yellow, hint", "a1, empty"]);
}

#[test]
fn gems_that_are_too_few_or_cut_off_are_lit_named_and_spoken() {
    for (slip, words, cells) in [
        ("d4-d3", "Too few yellow gems are left to make a match.", &["c4", "d2"][..]),
        ("d4-e4", "An empty column has cut off", &["a4", "b4", "b3", "c4", "e4", "e3"]),
    ] {
        let mut tab = open(EXAMPLE);
        tab.drag(slip);
        assert!(play(&tab).settled_board().lit.is_empty() && remark(&tab).is_empty(), "{slip}");
        tab.settle();
        assert!(remark(&tab).starts_with(words) && tab.spoken().contains(words), "{}", tab.spoken());
        assert_eq!(play(&tab).settled_board().lit.len(), cells.len(), "{slip}");
        assert!(cells.iter().all(|cell| cell_name(&tab, cell).ends_with(", stranded")), "{slip}");
    }
}
