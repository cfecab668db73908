//! Against the computer: its replies, hints, undo and its lists.

use std::collections::BTreeSet;

use parlour_app::HistoryEntry;
use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::solo::SoloMessage;
use parlour_app::connect_four::{GameRound, Message, Mood};
use parlour_app::input::Key;
use parlour_app::shell::{NameMessage, ShellMessage};
use parlour_core::connect_four::Colour;
use parlour_records::{GameId, List};

use super::steps::*;
use crate::browser::Browser;
use crate::tab::{Tab, Worker};

fn against_perfect(worker: Worker) -> GameTab {
    let mut tab = Tab::open_with(&Browser::new(), HistoryEntry::default(), worker);
    play_computer(&mut tab, 5, Colour::Red);
    tab
}

#[test]
fn hints_beat_the_perfect_level_and_keep_the_game_off_its_top_ten() {
    let mut tab = against_perfect(Worker::Answers);
    assert_eq!(standing(&tab), "");
    assert_eq!(hint(&mut tab).letter(), 'D');
    assert_eq!(play(&tab).table.remark.to_string(), "Column D keeps you winning.");
    assert_eq!(standing(&tab), "Unranked: with help");
    follow_hints(&mut tab);
    assert_eq!((ending(&tab).heading().to_string().as_str(), ending(&tab).mood()), ("You win!", Mood::Lost));
    assert!(top_ten_names(&tab).is_empty());
}

#[test]
fn the_computer_starts_when_asked_and_punishes_careless_play() {
    let mut tab = open("");
    play_computer(&mut tab, 5, Colour::Black);
    assert_eq!(tab.spoken(), "The computer played D1: 1 in a row. Your turn");
    assert_eq!(play(&tab).table.can_undo(), Some(false));
    lose(&mut tab);
    assert_eq!(
        (ending(&tab).heading().to_string().as_str(), ending(&tab).mood()),
        ("The computer wins", Mood::Won)
    );
    assert!(top_ten_names(&tab).is_empty());
    tab.send(EndingMessage::NextGame);
    assert_eq!(token_count(&tab), 1);
}

#[test]
fn the_computer_varies_its_replies_between_games() {
    let mut tab = open("");
    let opening = |_| {
        play_computer(&mut tab, 1, Colour::Black);
        play(&tab).table.session.round().to_link()
    };
    assert!((0..10).map(opening).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn an_unaided_win_enters_the_top_ten_of_its_level_alone() {
    let mut tab = open("");
    play_computer(&mut tab, 1, Colour::Red);
    while !is_over(&tab) {
        let adviser = open(&play(&tab).table.session.round().to_link());
        let best = cells(&adviser).into_iter().find(|cell| cell.is_best).unwrap();
        drop_tokens(&mut tab, &best.cell.column().to_string());
    }
    tab.send(ShellMessage::Name(NameMessage::Typed("Ada".to_owned())));
    tab.send(Message::ShowSoloMenu);
    tab.send(SoloMessage::ShowTopTen(true));
    assert_eq!(top_ten_names(&tab), ["Ada"]);
    tab.send(SoloMessage::ChooseLevel(2));
    assert!(top_ten_names(&tab).is_empty());
}

#[test]
fn undo_during_a_search_discards_its_answer_and_later_takes_back_both_tokens() {
    let mut tab = against_perfect(Worker::Waits);
    drop_tokens(&mut tab, "12");
    assert_eq!(
        (token_count(&tab), play(&tab).table.banner().unwrap().to_string().as_str()),
        (1, "Thinking…")
    );
    tab.send(PlayMessage::Undo);
    tab.set_worker(Worker::Answers);
    assert_eq!((token_count(&tab), standing(&tab).as_str()), (0, "Unranked: with help"));
    drop_tokens(&mut tab, "4");
    assert_eq!(token_count(&tab), 2);
    tab.key(Key::Undo);
    assert_eq!(token_count(&tab), 0);
}

#[test]
fn a_new_game_during_a_search_discards_its_answer() {
    let mut tab = against_perfect(Worker::Waits);
    drop_tokens(&mut tab, "1");
    tab.send(Message::NewGame);
    play_computer(&mut tab, 5, Colour::Red);
    tab.set_worker(Worker::Answers);
    assert_eq!(token_count(&tab), 0);
}

#[test]
fn a_hint_counts_as_help_only_once_it_has_come() {
    let mut tab = against_perfect(Worker::Waits);
    tab.send(PlayMessage::Hint);
    assert_eq!(play(&tab).table.remark.to_string(), "Looking for the best move…");
    assert_eq!(standing(&tab), "");
    tab.set_worker(Worker::Answers);
    assert_eq!(
        (cell_name(&tab, "D1").as_str(), standing(&tab).as_str()),
        ("D1, empty, marked", "Unranked: with help")
    );
}

#[test]
fn the_computer_answers_after_a_reload_on_its_turn_and_a_hint_is_remembered() {
    let mut tab = open("");
    play_computer(&mut tab, 2, Colour::Red);
    hint(&mut tab);
    tab.key(Key::Character('1'));
    tab.reload();
    assert_eq!((token_count(&tab), standing(&tab).as_str()), (2, "Unranked: with help"));
}

#[test]
fn without_a_worker_or_a_book_the_computer_plays_on_and_says_so() {
    for (worker, notice) in
        [(Worker::Crashes, "engine is unavailable"), (Worker::LacksTable, "book is missing")]
    {
        let mut tab = Tab::open_with(&Browser::new(), HistoryEntry::default(), worker);
        play_computer(&mut tab, 4, Colour::Red);
        drop_tokens(&mut tab, "4");
        assert_eq!(token_count(&tab), 2);
        hint(&mut tab);
        assert!(play(&tab).table.remark.to_string().ends_with("looks good."));
        assert!(tab.notices().contains(notice), "{}", tab.notices());
    }
}

#[test]
fn without_a_worker_or_a_book_a_game_against_perfect_is_shown_and_recorded_as_experts() {
    for worker in [Worker::Crashes, Worker::LacksTable] {
        let mut tab = against_perfect(worker);
        assert_eq!(play(&tab).table.level(), Some(4));
        assert!(tab.notices().contains("Expert plays in place of Perfect"));
        assert_eq!(tab.browser.store().games_underway(GameId::ConnectFour), []);

        tab.set_worker(Worker::Answers);
        tab.reload();
        lose(&mut tab);
        assert_eq!(ending(&tab).top_ten(), Some(List::Computer(4)));
    }
}

#[test]
fn who_starts_is_remembered() {
    let mut tab = open("");
    for (first, tokens) in [(Colour::Black, 1), (Colour::Red, 0)] {
        play_computer(&mut tab, 1, first);
        let mut later: GameTab = tab.browser.open("screen=opponents");
        later.send(SoloMessage::Start);
        assert_eq!(token_count(&later), tokens);
    }
}

#[test]
fn a_face_reacts_to_blocks_but_never_to_a_threat_that_is_still_open() {
    let mood = |moves| Mood::of(&GameRound::from_link(&format!("moves={moves}")).unwrap(), Colour::Black);
    // Black is about to win, and then about to lose.
    assert_eq!([mood("172737"), mood("17273")], [Mood::Calm, Mood::Thinking]);
    assert_eq!(mood("172734"), Mood::Pleased);
    assert_eq!(
        [mood("1727677"), mood("17276775"), mood("1727677511")],
        [Mood::Startled, Mood::Startled, Mood::Calm]
    );
}
