//! Two players at one screen, from the first turn to the top 10.

use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::{GameRound, Message, words};
use parlour_app::input::{Direction, Key};
use parlour_app::session::Placing;
use parlour_app::shell::{Setting, SettingsMessage, ShellMessage};
use parlour_app::{Effect, text};
use parlour_core::Game;
use parlour_core::connect_four::Colour;
use parlour_records::List;

use super::steps::*;

fn begin() -> GameTab {
    let mut tab = open("");
    enter_players(&mut tab);
    tab
}

#[test]
fn the_board_and_the_clock_wait_for_the_first_ok_through_a_reload() {
    let mut tab = begin();
    tab.wait(5000);
    tab.reload();
    assert_eq!(dialog(&tab), "Alice's turn");
    tab.key(Key::Character('4'));
    assert_eq!(
        (play(&tab).shows_board, play(&tab).table.session.elapsed_ms(), token_count(&tab)),
        (false, 0, 0)
    );
    drop_tokens(&mut tab, "4");
    tab.wait(80_000);
    assert_eq!(dialog(&tab), "Bob's turn");
    assert_eq!(play(&tab).table.session.elapsed_ms() / 1000, 80);
}

#[test]
fn a_game_by_keys_is_spoken_and_never_starts_the_engine() {
    let mut tab = begin();
    let (left, right) = (Key::Arrow(Direction::Left), Key::Arrow(Direction::Right));
    let turns: [(&[Key], &str); 4] = [
        (&[Key::Character('g')], "Alice played G1: 1 in a row."),
        (&[Key::Character('6')], "Bob played F1: 1 in a row."),
        (&[left, right, Key::Activate], "Alice played F2: 2 in a row."),
        (&[left, Key::Activate], "Bob played E1: 2 in a row."),
    ];
    for (keys, news) in turns {
        tab.send(PlayMessage::Dismiss);
        keys.iter().for_each(|&key| tab.key(key));
        settle(&mut tab);
        assert_eq!(play(&tab).prompt.as_ref().unwrap().aside.to_string(), news);
    }
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Worker(_) | Effect::LoadAsset(_))));
}

#[test]
fn no_token_is_taken_while_the_last_one_falls() {
    let mut tab = begin();
    tab.send(PlayMessage::Dismiss);
    (0..2).for_each(|_| tab.key(Key::Character('4')));
    assert!(play(&tab).is_busy());
    assert_eq!(token_count(&tab), 1);
}

#[test]
fn a_win_stops_the_clock_and_enters_the_top_ten_under_the_winners_name_only() {
    let mut tab = begin();
    let default_name = tab.app.context().settings().name.clone();
    drop_tokens(&mut tab, "717171");
    tab.wait(81_000);
    drop_tokens(&mut tab, "7");
    tab.wait(5000);
    assert_eq!(dialog(&tab), "Congratulations! Alice won in 1:22!");
    assert_eq!(cell_name(&tab, "G4"), "G4, red, winning line, last move");
    tab.send(PlayMessage::Dismiss);
    assert_eq!(ending(&tab).heading().to_string(), "Alice wins!");
    assert!(tab.spoken().ends_with("7 moves in 1:22. Number 1 in the top 10."));
    assert_eq!(top_ten_names(&tab), ["Alice"]);
    assert_eq!(tab.browser.store().settings().name, default_name);
}

#[test]
fn a_reload_after_the_last_token_gives_the_result_until_a_new_game() {
    let reloads: [fn(&mut GameTab); 3] = [
        |_| {},
        settle,
        |tab| {
            settle(tab);
            open_review(tab);
            tab.back();
        },
    ];
    for before_reload in reloads {
        let mut tab = begin();
        drop_tokens(&mut tab, "717171");
        tab.send(PlayMessage::Dismiss);
        tab.key(Key::Character('7'));
        before_reload(&mut tab);
        tab.reload();
        assert_eq!(ending(&tab).session.placing(), Some(Placing::At(1)));
        assert_eq!(top_ten_names(&tab), ["Alice"]);
        tab.send(Message::NewGame);
        tab.reload();
        assert_eq!(entry(&tab).colour, Colour::Red);
    }
}

#[test]
fn a_full_column_costs_no_turn() {
    let mut tab = begin();
    drop_tokens(&mut tab, "4444444");
    assert_eq!(dialog(&tab), "Column D is full. Choose another.");
    drop_tokens(&mut tab, "1");
    assert_eq!((token_count(&tab), cell_name(&tab, "A1").as_str()), (7, "A1, red, last move"));
}

#[test]
fn the_banner_replaces_the_dialogs_until_the_settings_bring_them_back() {
    let mut tab = begin();
    tab.send(PlayMessage::WantBanner(true));
    drop_tokens(&mut tab, "4");
    assert_eq!(
        (dialog(&tab).as_str(), play(&tab).table.banner().unwrap().to_string().as_str()),
        ("", "Bob's turn")
    );
    assert!(tab.spoken().ends_with("Alice played D1: 1 in a row. Bob's turn"));

    tab.send(ShellMessage::ShowSettings);
    tab.send(ShellMessage::Settings(SettingsMessage::Change(Setting::TurnDialogs(true))));
    tab.send(ShellMessage::CloseDialog);
    drop_tokens(&mut tab, "4");
    assert_eq!(dialog(&tab), "Alice's turn");
}

#[test]
fn a_full_board_without_a_line_is_a_draw_with_no_entry_and_the_last_token_can_win() {
    let mut tab = begin();
    drop_tokens(&mut tab, "224314275645267737217257134145113465666335");
    assert_eq!(dialog(&tab), "It’s a draw: nobody has four in a row.");
    tab.send(PlayMessage::Dismiss);
    assert!(top_ten_names(&tab).is_empty());
    tab.send(EndingMessage::NextGame);
    assert_eq!(dialog(&tab), "Alice's turn");
    drop_tokens(&mut tab, "211131416572345677654327654322345677654321");
    assert!(dialog(&tab).starts_with("Congratulations! Bob won in"));
}

#[test]
fn the_top_ten_compares_milliseconds_and_is_written_only_for_a_time_that_belongs() {
    let mut tab = begin();
    let mut win = |extra_ms| {
        tab.send(PlayMessage::Dismiss);
        tab.wait(extra_ms);
        drop_tokens(&mut tab, "7171717");
        tab.send(PlayMessage::Dismiss);
        let placing = ending(&tab).session.placing().unwrap();
        tab.send(EndingMessage::NextGame);
        (placing, tab.browser.store().entries(List::TwoPlayer))
    };
    let placings = [9000, 200, 199, 200, 201, 300, 400, 500, 600].map(|extra_ms| win(extra_ms).0);
    assert_eq!(placings, [1, 1, 1, 3, 4, 5, 6, 7, 8].map(Placing::At));
    let (_, full) = win(700);
    assert_eq!(win(9001), (Placing::Outside, full.clone()));
    assert_eq!(win(9000), (Placing::Outside, full.clone()));
    let (placing, entries) = win(8999);
    assert_eq!((placing, entries.len(), entries.contains(&full[9])), (Placing::At(10), 10, false));
}

#[test]
fn the_shortfall_is_measured_on_lines_that_can_still_be_completed() {
    let progress = |moves: &str| {
        words::progress(GameRound::from_link(&format!("moves={moves}")).unwrap().game(), Colour::Red)
            .to_string()
    };
    assert_eq!(progress("27374"), "3 in a row,\n1 short of four");
    assert_eq!(progress("273145"), "3 in a row, blocked;\n3 short of four");
    assert_eq!(progress("17274"), "3 with a gap,\n1 short of four");
    assert_eq!(progress("224314275645267737217257134145113465666335"), "3 in a row,\nno four possible");
}

#[test]
fn nobody_is_short_of_four_by_more_tokens_than_they_have() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut out_of_reach = 0;
    for _ in 0..2000 {
        let mut round = GameRound::new(Colour::Red);
        while let Some(column) = random.choice(round.game().moves()) {
            round.play(column).unwrap();
            let game = round.game();
            if game.short_of_four(Colour::Red).is_some_and(|missing| missing > game.tokens_left(Colour::Red))
            {
                assert!(words::progress(game, Colour::Red).to_string().ends_with("no four possible"));
                out_of_reach += 1;
            }
        }
    }
    assert!(out_of_reach > 0);
}

#[test]
fn one_token_is_singular() {
    assert_eq!([1u32, 2].map(|count| text::c4_tokens_left(count).to_string()), ["token left", "tokens left"]);
}
