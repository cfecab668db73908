//! Time, levels and the ways a game ends.

use parlour_core::Game;
use parlour_core::match_three::{Event, MatchThree, Mode, Move, Outcome, Pattern, Refusal, Setup};

use super::{board_d, clear_level, on_board, play, swap_at};

fn game(mode: Mode) -> MatchThree {
    MatchThree::start(&on_board(&board_d(&[(0, 0, 'p'), (0, 1, 'p'), (1, 2, 'p')])).with_mode(mode))
}

#[test]
fn a_swap_counts_until_the_last_millisecond() {
    let mut game = game(Mode::Timed);
    assert_eq!(
        [0, 1, 1_000, 89_999, 90_000].map(|at_ms| game.seconds_left(at_ms).unwrap()),
        [90, 90, 89, 1, 0]
    );
    for late in [90_000, u32::MAX] {
        assert_eq!(game.play(swap_at(&game, late)), Err(Refusal::OutOfTime));
    }
    assert!(matches!(play(&mut game, "c2-c1@89999")[0], Event::Swapped { added_ms: 1_000, .. }));
    assert_eq!((game.clock_ms(), game.deadline_ms(), game.swaps()), (89_999, Some(91_000), 1));
}

#[test]
fn time_never_runs_backwards() {
    let mut game = game(Mode::Timed);
    play(&mut game, "c2-c1@40000");
    game.play(swap_at(&game, 10)).unwrap();
    assert_eq!((game.clock_ms(), game.seconds_left(0)), (40_000, Some(52)));
    play(&mut game, "stop");
    assert_eq!((game.clock_ms(), game.outcome()), (40_000, Some(Outcome::Stopped)));
}

#[test]
fn when_time_runs_out_the_game_ends_at_the_deadline() {
    let mut game = game(Mode::Timed);
    let swap = game.moves()[0];
    play(&mut game, "hint");
    assert_eq!(play(&mut game, "stop@90016"), [Event::Ended(Outcome::TimeUp)]);
    assert_eq!((game.clock_ms(), game.hint(), game.moves()), (90_000, None, Vec::new()));
    for chosen in [swap, Move::Hint, Move::Stop { at_ms: 0 }] {
        assert_eq!(game.play(chosen), Err(Refusal::GameOver));
    }
}

#[test]
fn seconds_left_add_to_the_score_alone_and_the_next_level_starts_afresh() {
    let mut game = game(Mode::Timed);
    let events = clear_level(&mut game, 30_500);
    let seconds = 60 + game.swaps();
    let [.., Event::LevelCleared { level: 1, seconds_left, bonus, .. }, Event::Dealt { level: 2, .. }] =
        events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!((seconds_left, bonus), (seconds, 50 * seconds));
    assert!(game.score() >= 500 + bonus);
    assert_eq!((game.level(), game.progress(), game.goal(), game.deadline_ms()), (2, 0, 800, Some(90_500)));
}

#[test]
fn a_relaxed_game_has_no_deadline_and_no_bonus() {
    let mut game = game(Mode::Relaxed);
    let events = clear_level(&mut game, u32::MAX);
    assert!(matches!(events[0], Event::Swapped { added_ms: 0, .. }));
    assert!(matches!(events[..], [.., Event::LevelCleared { seconds_left: 0, bonus: 0, .. }, _]));
    assert_eq!((game.level(), game.deadline_ms(), game.seconds_left(0)), (2, None, None));
    assert_eq!(play(&mut game, "stop"), [Event::Ended(Outcome::Stopped)]);
}

#[test]
fn clearing_ten_levels_wins_in_either_mode() {
    for mode in [Mode::Timed, Mode::Relaxed] {
        let mut game = game(mode);
        for goal in [500, 800, 1_400, 2_200, 3_200, 4_600, 6_600, 9_500, 14_000] {
            assert_eq!(game.goal(), goal);
            clear_level(&mut game, 0);
        }
        assert_eq!((game.goal(), game.outcome()), (20_000, None));
        assert_eq!(clear_level(&mut game, 0).last(), Some(&Event::Ended(Outcome::Won)));
        assert_eq!((game.level(), game.outcome(), game.moves()), (10, Some(Outcome::Won), Vec::new()));
    }
}

#[test]
fn levels_two_to_five_each_introduce_a_pattern() {
    let rules = Setup::new(0).rules();
    let introduced: Vec<String> = (0..=rules.levels() + 1)
        .filter_map(|level| rules.new_pattern(level).map(|new| format!("{level} {new} {}", rules.value(new))))
        .collect();
    assert_eq!(introduced, ["2 cross 20", "3 circle 30", "4 square 40", "5 triangle 50"]);
    assert_eq!([Pattern::Flat, Pattern::Star].map(|pattern| rules.value(pattern)), [10, 60]);
}
