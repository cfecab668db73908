//! Exporting everything, importing it by merging, and saying truthfully how that went.

use parlour_app::Effect;
use parlour_app::shell::{BackupReport, FileFault, Handover, MoveMessage, ShellMessage};
use parlour_records::{Identity, Player};
use serde_json::{Value, json};

use super::*;

for_every_game!(an_imported_game_shows_at_once, an_import_neither_replaces_nor_rewinds_the_game_in_progress);

fn export<P: TestPage>(tab: &mut Tab<P>) -> String {
    in_settings(tab, SettingsMessage::Export);
    tab.send(ShellMessage::CloseDialog);
    let file = tab.effects.iter().rev().find_map(|effect| match effect {
        Effect::Download { name, contents } if name == "parlour-backup-2026-03-04.json" => Some(contents),
        _ => None,
    });
    file.unwrap().clone()
}

/// Takes a stranger for the first player. Returns the report, with a `!` before a failure.
fn import<P: TestPage>(tab: &mut Tab<P>, file: &str) -> String {
    in_settings(tab, SettingsMessage::Import(Ok(file.to_owned())));
    if settings(tab).import_question.is_some() {
        in_settings(tab, SettingsMessage::AnswerImport(Some(Identity::SameAs(Player::FIRST))));
    }
    match settings(tab).report.as_ref().unwrap() {
        BackupReport::Done(report) => report.to_string(),
        BackupReport::Failed(report) => format!("!{report}"),
    }
}

fn backup_of(data: Value) -> String {
    json!({ "format": "parlour-backup", "version": 1, "data": data }).to_string()
}

/// A version 1 backup of nine unfinished games of Hi-Q, whose ids begin with `prefix`.
fn nine_games(prefix: &str) -> String {
    let save = |number| {
        json!({ "id": format!("{prefix}{number}"), "saved_at": number, "round": "moves=d2-d4", "place": 1,
            "elapsed_ms": 1, "assisted": false, "ranked": true, "stage": "underway", "mode": "solo", "day": null })
    };
    backup_of(
        json!({ "parlour.shelf.hi-q": { "version": 1, "entries": (1..=9).map(save).collect::<Vec<_>>() } }),
    )
}

fn an_imported_game_shows_at_once<P: TestGame>() {
    let mut old = underway::<P>(&Browser::new());
    let file = export(&mut old);
    let browser = Browser::new();
    // The two devices must not deal the same ids.
    browser.open::<Home>("");
    let mut new = browser.open::<P>("");
    assert_eq!(import(&mut new, &file), "Backup imported.");
    assert_eq!((position(&new), new.notices()), (position(&old), String::new()));
    assert_eq!(import(&mut new, &file), "Backup imported. Everything in it was already here.");
}

fn an_import_neither_replaces_nor_rewinds_the_game_in_progress<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let earlier = export(&mut tab);
    P::carry_on(&mut tab);
    P::make_move(&mut tab);
    let elsewhere = Browser::new();
    elsewhere.open::<Home>("");
    let (own, other) = (position(&tab), export(&mut underway::<P>(&elsewhere)));
    for file in [earlier, other] {
        assert!(import(&mut tab, &file).starts_with("Backup imported."));
        assert_eq!((position(&tab), tab.notices()), (own.clone(), String::new()));
    }
    assert_eq!(tab.browser.games().len(), 2);
}

#[test]
fn one_file_carries_every_game_and_list() {
    let (old, new) = (Browser::new(), Browser::new());
    finished::<ConnectFour>(&old);
    finished::<MatchThree>(&old);
    finished::<HiQ>(&old);
    let file = export(&mut old.open::<Home>(""));
    import(&mut new.open::<Home>(""), &file);
    assert_eq!(export(&mut new.open::<Home>("")), file);
    assert_eq!(
        [ConnectFour::LIST, MatchThree::LIST, HiQ::LIST].map(|list| new.store().entries(list).len()),
        [1; 3]
    );
}

#[test]
fn no_game_is_left_out_of_an_import() {
    let mut tab = Browser::new().open::<Home>("");
    assert_eq!(["a", "b", "c"].map(|prefix| import(&mut tab, &nine_games(prefix))), ["Backup imported."; 3]);
    assert_eq!(tab.browser.games().len(), 27);
}

#[test]
fn an_import_into_full_storage_says_that_it_could_not_be_kept() {
    let mut tab = Browser::new().open::<Home>("");
    tab.browser.refuse_writes(true);
    assert!(import(&mut tab, &nine_games("a")).starts_with("!The backup could not be kept"));
}

#[test]
fn parts_from_a_later_release_are_kept_and_mentioned() {
    let mut tab = Browser::new().open::<Home>("");
    let file = backup_of(
        json!({ "parlour.chess": { "version": 1 }, "parlour.settings": { "version": 1, "level": 4 } }),
    );
    assert!(import(&mut tab, &file).contains("One part cannot be used by this version"));
    assert_eq!(tab.app.context().settings().level, 4);
    assert!(export(&mut tab).contains("chess"));
}

#[test]
fn a_file_that_arrives_after_the_settings_have_closed_is_imported() {
    let mut tab = Browser::new().open::<HiQ>("");
    tab.send(ShellMessage::Settings(SettingsMessage::Import(Ok(nine_games("a")))));
    assert_eq!(
        (tab.browser.store().games_underway(GameId::HiQ).len(), tab.notices().as_str()),
        (9, "Backup imported.")
    );
}

#[test]
fn a_wrong_file_names_its_fault_in_plain_words_and_changes_nothing() {
    let mut tab = finished::<HiQ>(&Browser::new());
    let (sound, before) = (nine_games("a"), tab.browser.contents());
    let later = backup_of(json!({})).replace("\"version\":1", "\"version\":99");
    let files: [(&str, &str); 9] = [
        ("", "empty"),
        (&sound[..sound.len() - 20], "cut short"),
        ("scores", "not valid JSON"),
        ("[1, 2]", "not a Parlour backup"),
        ("\u{FFFD}PNG\u{FFFD}", "not text in UTF-8 or UTF-16"),
        (&later, "later version"),
        (&backup_of(json!({ "parlour.settings": { "version": 1, "theme": "pink" } })), "parlour.settings"),
        (&backup_of(json!({ "parlour.settings": { "version": 1, "level": "x" } })), "level"),
        (&" ".repeat(64 * 1024 * 1024 + 1), "limit of 64 MB"),
    ];
    for (file, cause) in files {
        let report = import(&mut tab, file);
        assert!(report.starts_with("!That file was not imported") && report.contains(cause), "{report}");
        assert!(!report.contains("variant") && !report.contains("expected u"), "{report}");
        assert_eq!(tab.browser.contents(), before);
    }
    in_settings(&mut tab, SettingsMessage::Import(Err(FileFault::Unreadable)));
    assert!(
        matches!(&settings(&tab).report, Some(BackupReport::Failed(report)) if report.to_string().contains("not be read"))
    );
}

#[test]
fn a_strangers_backup_is_asked_about_and_the_report_says_what_arrived_for_whom() {
    let mut there = Browser::new().open::<Home>("");
    players::add_player(&mut there, "Bob");
    underway::<MatchThree>(&there.browser);
    let (file, mut tab) = (export(&mut there), underway::<HiQ>(&Browser::new()));
    tab.hide();
    let (before, own) = (tab.browser.contents(), position(&tab));
    for answer in [None, Some(Identity::SomeoneNew)] {
        // The settings have closed while the file was being read.
        tab.send(ShellMessage::CloseDialog);
        tab.send(ShellMessage::Settings(SettingsMessage::Import(Ok(file.clone()))));
        let question = settings(&tab).import_question.as_ref().unwrap();
        assert_eq!(
            (&*question.stranger.name, &*question.about.to_string()),
            ("Bob", "1 game, on Mar 4, 2026")
        );
        assert_eq!(tab.browser.contents(), before);
        in_settings(&mut tab, SettingsMessage::AnswerImport(answer));
    }
    let [arrival] = &settings(&tab).arrivals[..] else { panic!("one player has arrived") };
    assert_eq!((&*arrival.member.name, arrival.is_new, &*arrival.words.to_string()), ("Bob", true, "1 game"));
    assert_eq!((position(&tab), tab.browser.games().len()), (own, 1));
}

#[test]
fn moving_hands_the_backup_to_the_share_sheet_or_else_saves_it() {
    let mut tab = finished::<HiQ>(&Browser::new());
    tab.send(ShellMessage::MoveToOtherDevice);
    let sent = tab.effects.iter().find_map(|effect| match effect.clone() {
        Effect::SendFile { name, contents } => Some(Effect::Download { name, contents }),
        _ => None,
    });
    for (handover, is_saved) in [(Handover::Cancelled, false), (Handover::Unavailable, true)] {
        tab.send(ShellMessage::Move(MoveMessage::Sent(handover)));
        assert_eq!(tab.effects.contains(sent.as_ref().unwrap()), is_saved);
    }
    let Some(Dialog::Move(dialog)) = &tab.shell().dialog else { panic!("the steps are not open") };
    assert!(dialog.steps(tab.app.context())[1].to_string().ends_with("open https://example.org/parlour/"));
}
