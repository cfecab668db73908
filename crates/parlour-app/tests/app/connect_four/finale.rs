//! How a win is shown: its lines, its celebration and the wait before the last dialog.

use parlour_app::connect_four::board::winning_runs;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::input::{Key, Spot};
use parlour_app::shell::{Setting, SettingsMessage, ShellMessage};
use parlour_app::{Celebration, Effect};
use parlour_core::connect_four::Colour;
use parlour_records::Motion;

use super::steps::*;

/// Stops as Alice's winning token lands.
fn win(tab: &mut GameTab) {
    enter_players(tab);
    drop_tokens(tab, "717171");
    tab.send(PlayMessage::Dismiss);
    tab.key(Key::Character('7'));
    while play(tab).table.board.is_moving() {
        tab.wait(1);
    }
}

fn celebrations(tab: &GameTab) -> Vec<Celebration> {
    let size = |effect: &Effect| if let Effect::Celebrate(size) = effect { Some(*size) } else { None };
    tab.effects.iter().filter_map(size).collect()
}

#[test]
fn the_last_dialog_waits_for_the_celebration() {
    let mut tab = open("");
    win(&mut tab);
    assert_eq!(celebrations(&tab), [Celebration::Win]);
    tab.wait(899);
    assert_eq!((dialog(&tab).as_str(), play(&tab).is_busy()), ("", true));
    tab.wait(1);
    assert!(dialog(&tab).starts_with("Congratulations! Alice won in "));
    assert!(!play(&tab).is_busy());
}

#[test]
fn a_key_or_a_tap_skips_the_wait_and_does_nothing_else() {
    let presses: [fn(&mut GameTab); 2] =
        [|tab| tab.key(Key::Activate), |tab| tab.tap(Spot { row: 0, column: 3 })];
    for press in presses {
        let mut tab = open("");
        win(&mut tab);
        press(&mut tab);
        assert!(dialog(&tab).starts_with("Congratulations!"));
        assert_eq!(token_count(&tab), 7);
    }
}

#[test]
fn reduced_motion_has_no_wait() {
    let mut tab = open("");
    tab.send(ShellMessage::ShowSettings);
    tab.send(ShellMessage::Settings(SettingsMessage::Change(Setting::Motion(Motion::Reduced))));
    tab.send(ShellMessage::CloseDialog);
    win(&mut tab);
    assert!(dialog(&tab).starts_with("Congratulations!"));
}

#[test]
fn a_reload_during_the_celebration_opens_the_result() {
    let mut tab = open("");
    win(&mut tab);
    tab.reload();
    assert_eq!((ending(&tab).winner(), top_ten_names(&tab)), (Some(Colour::Red), vec!["Alice"]));
}

#[test]
fn a_puzzle_is_celebrated_less_and_a_loss_not_at_all() {
    let mut tab = open("puzzle=42&in=2");
    follow_hints(&mut tab);
    assert_eq!(celebrations(&tab), [Celebration::Small]);

    let mut tab = open("");
    play_computer(&mut tab, 3, Colour::Black);
    while !is_over(&tab) {
        let free = cells(&tab).into_iter().filter(|cell| cell.is_next).map(|cell| cell.cell.column());
        drop_tokens(&mut tab, &free.min_by_key(|column| column.index()).unwrap().to_string());
    }
    assert_eq!(ending(&tab).winner(), Some(Colour::Black));
    assert_eq!(celebrations(&tab), []);
}

#[test]
fn each_winning_run_gets_one_line_from_end_to_end() {
    let games: [(&str, &[&str]); 6] = [
        ("112233", &[]),
        ("7171717", &["G1-G4"]),
        ("112244553", &["A1-E1"]),
        ("23344545575", &["B1-E4"]),
        ("65544343313", &["C4-F1"]),
        ("637667577773534", &["D1-G1", "D1-G4"]),
    ];
    for (moves, expected) in games {
        let tab = open(&format!("moves={moves}"));
        let lines = winning_runs(review(&tab).variation.line.round.game());
        let lines: Vec<String> = lines.iter().map(|line| format!("{}-{}", line.from, line.to)).collect();
        assert_eq!(lines, expected, "{moves}");
    }
}
