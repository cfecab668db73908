//! Two tabs under random messages, reloads and midnights. `PARLOUR_RANDOM_RUNS` asks for more runs.

use std::collections::BTreeSet;

use parlour_app::Message;
use parlour_app::shell::{ShellMessage, Topic};
use parlour_records::Stage;

use super::*;
use crate::browser::{DAY, SECOND};

const RUNS: u64 = 12;
const STEPS: u32 = 200;

for_every_game!(random_play_loses_nothing);

fn random_play_loses_nothing<P: TestGame>() {
    let runs = std::env::var("PARLOUR_RANDOM_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    let positions: BTreeSet<_> = (0..runs).flat_map(run::<P>).collect();
    assert!(positions.len() as u64 > 4 * runs, "only {} positions were compared with saves", positions.len());
}

/// Returns the positions that it compared with their saves.
fn run<P: TestGame>(seed: u64) -> Vec<String> {
    let (browser, mut random) = (Browser::new(), fastrand::Rng::with_seed(seed));
    let mut tabs = [underway::<P>(&browser), browser.open::<P>("")];
    let (mut active, mut compared) = (0, Vec::new());
    let mut checked_storage = browser.contents();
    let mut unfinished = browser.store().unfinished(game_id::<P>());
    for step in 0..STEPS {
        if random.u32(..25) == 0 {
            tabs[active].hide();
            active = 1 - active;
            tabs[active].show();
        }
        let action = act(&mut tabs[active], &mut random);
        // As in a browser, a tab hears only of what the other has written.
        let after_action = browser.contents();
        if after_action != checked_storage {
            tabs[1 - active].hear_other_tabs();
        }
        if browser.contents() != after_action {
            tabs[active].hear_other_tabs();
        }
        let context = format!("seed {seed}, step {step}, {action}");
        compared.extend(check_shown_is_saved(&tabs[active], &context));
        // Reading the saves takes most of this test's time, so storage that has not changed is not read again.
        if browser.contents() != checked_storage {
            checked_storage = browser.contents();
            let before = std::mem::replace(&mut unfinished, browser.store().unfinished(game_id::<P>()));
            let changed: Vec<_> = before.into_iter().filter(|save| !unfinished.contains(save)).collect();
            check_nothing_disappeared(&tabs, &changed, &context);
            check_results_are_recorded_once::<P>(&browser, &context);
        }
        tabs.iter_mut().for_each(|tab| tab.send(ShellMessage::Dismiss(Topic::GameDropped)));
        tabs.iter_mut().for_each(|tab| tab.effects.clear());
    }
    compared
}

/// Does one thing that a player could do, and describes it.
fn act<P: TestGame>(tab: &mut Tab<P>, random: &mut fastrand::Rng) -> String {
    let message: Message = match random.u32(..100) {
        0..3 => {
            tab.reload();
            return "a reload".to_owned();
        }
        3 => {
            tab.hide();
            tab.browser.skip(DAY);
            tab.show();
            return "a night".to_owned();
        }
        4..6 => {
            tab.follow([P::LINK, "", "nonsense", "daily=2026-03-04"][random.usize(..4)]);
            return format!("the link {}", tab.location.fragment);
        }
        6..8 => {
            tab.back();
            return "Back".to_owned();
        }
        8 => {
            tab.forward();
            return "Forward".to_owned();
        }
        9..30 => {
            tab.wait(random.u64(..3 * SECOND));
            return "a wait".to_owned();
        }
        _ if tab.shell().has_conflict => {
            if random.bool() { ShellMessage::LoadNewerVersion } else { ShellMessage::KeepThisVersion }.into()
        }
        _ if tab.shell().dialog.is_some() => {
            let games = &settings(tab).unfinished;
            games
                .get(random.usize(..3))
                .map_or(ShellMessage::CloseDialog, |game| ShellMessage::Resume(game.id.clone()))
                .into()
        }
        30..32 => ShellMessage::ShowSettings.into(),
        32 => ShellMessage::OpenToday(game_id::<P>()).into(),
        33..36 => {
            let offer = tab.app.context().notices().all().iter().find_map(|notice| notice.offer.clone());
            offer.map_or(ShellMessage::Dismiss(Topic::Link), |(_, message)| message).into()
        }
        _ => tab.page().random_message(random),
    };
    let description = format!("{message:?}");
    tab.send(message);
    description
}

fn check_shown_is_saved<P: TestGame>(tab: &Tab<P>, context: &str) -> Option<String> {
    let shown = tab.page().shown().filter(|_| !tab.shell().has_conflict)?;
    // A game in which nobody has moved, or that has ended, may have given up its slot to the other tab's.
    let save = tab.browser.store().find(game_id::<P>(), &shown.id)?;
    assert_eq!((&shown.round, shown.move_count), (&save.round, save.place), "{context}");
    assert!(shown.elapsed_ms.saturating_sub(save.elapsed_ms) <= 6000, "{context}: {shown:?} but {save:?}");
    Some(shown.round)
}

fn check_nothing_disappeared<P: TestGame>(tabs: &[Tab<P>], unfinished: &[Save], context: &str) {
    let was_told = tabs.iter().any(|tab| tab.notices().contains("no room for another unfinished game"));
    let has_ended = |save: &Save| {
        tabs.iter().filter_map(|tab| tab.page().shown()).any(|shown| shown.id == save.id && shown.is_over)
    };
    for before in unfinished {
        match tabs[0].browser.store().find(game_id::<P>(), &before.id) {
            Some(now) => assert!(now.stage == Stage::Over || now.saved_at >= before.saved_at, "{context}"),
            None => assert!(was_told || has_ended(before), "{context}: {before:?} is gone"),
        }
    }
}

fn check_results_are_recorded_once<P: TestGame>(browser: &Browser, context: &str) {
    for (key, text) in browser.contents() {
        assert!(!key.contains("set-aside"), "{context}: {key} holds {text}");
        if key.starts_with("parlour.scores.") || key.starts_with("parlour.days.") {
            let list: serde_json::Value = serde_json::from_str(&text).unwrap();
            let ids: Vec<_> =
                list["entries"].as_array().unwrap().iter().map(|entry| entry["id"].to_string()).collect();
            assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "{context}: {key}");
        }
    }
    let save = browser.store().load(game_id::<P>(), Slot::Own);
    if let Some(save) = save.filter(|save| !save.ranked) {
        let was_ranked = save.origin.as_deref() == Some("shown");
        assert!(
            was_ranked || browser.store().entries(P::LIST).iter().all(|entry| entry.id != save.id),
            "{context}"
        );
    }
}
