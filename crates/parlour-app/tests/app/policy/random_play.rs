//! Two tabs under random messages, Back, Forward, reloads, crashes and midnights. `PARLOUR_RANDOM_RUNS` asks for
//! more runs.

use std::collections::BTreeSet;

use parlour_app::Message;
use parlour_app::notices::NoticeKind;
use parlour_app::shell::ShellMessage;
use parlour_records::{
    ComputerGame, GameStage, JourneyLevel, LevelProgress, Mode, Outcome, Standing, UnrankedReason,
};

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
    let mut games = browser.games();
    for step in 0..STEPS {
        if random.u32(..25) == 0 {
            tabs[active].hide();
            active = 1 - active;
            tabs[active].show();
        }
        let (tab, mut action) = (&mut tabs[active], String::new());
        if random.u32(..20) > 0 {
            action = act(tab, &mut random);
        } else if browser.crash_after(random.u32(..4), || action = act(tab, &mut random)) {
            tab.reopen();
            action.push_str(" and a crash");
        }
        // As in a browser, a tab hears only of what the other has written.
        let after_action = browser.contents();
        if after_action != checked_storage {
            tabs[1 - active].hear_other_tabs();
        }
        if browser.contents() != after_action {
            tabs[active].hear_other_tabs();
        }
        let context = format!("seed {seed}, step {step}, {action}");
        if random.u32(..12) == 0 {
            check_reload_shows_the_same(&mut tabs[active], &context);
            tabs[1 - active].hear_other_tabs();
        }
        compared.extend(check_shown_is_saved(&tabs[active], &context));
        // Reading the saves takes most of this test's time, so storage that has not changed is not read again.
        if browser.contents() != checked_storage {
            checked_storage = browser.contents();
            let before = std::mem::replace(&mut games, browser.games());
            check_no_game_is_lost(&before, &games, &context);
            check_totals::<P>(&browser, &games, &context);
        }
        tabs.iter_mut().for_each(|tab| tab.effects.clear());
    }
    compared
}

/// Does one thing that a player could do, and describes it.
fn act<P: TestGame>(tab: &mut Tab<P>, random: &mut fastrand::Rng) -> String {
    let message: Message = match random.u32(..100) {
        0..3 => tab
            .shell()
            .last_game
            .as_ref()
            .map_or(ShellMessage::ShowHelp, |game| ShellMessage::Resume(game.id.clone()))
            .into(),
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
        6..10 => {
            tab.back();
            return "Back".to_owned();
        }
        10..13 => {
            tab.forward();
            return "Forward".to_owned();
        }
        13..30 => {
            tab.wait(random.u64(..3 * SECOND));
            return "a wait".to_owned();
        }
        _ if tab.shell().has_conflict => {
            if random.bool() { ShellMessage::LoadNewerVersion } else { ShellMessage::KeepThisVersion }.into()
        }
        _ if matches!(tab.shell().dialog, Some(Dialog::Games(_))) && !game_list(tab).games.is_empty() => {
            let listed = random.choice(&game_list(tab).games).unwrap();
            tab.follow(&format!("continue={}", listed.summary.id));
            return format!("the listed game {}", tab.location.fragment);
        }
        _ if tab.shell().dialog.is_some() => ShellMessage::CloseDialog.into(),
        30..32 => ShellMessage::ShowGames.into(),
        32 => ShellMessage::OpenToday(game_id::<P>()).into(),
        33..36 => {
            let offer = tab.app.context().notices().all().iter().find_map(|notice| notice.offer.clone());
            offer.map_or(ShellMessage::Dismiss(NoticeKind::Link), |(_, offer)| offer.into()).into()
        }
        _ => tab.page().random_message(random),
    };
    let description = format!("{message:?}");
    tab.send(message);
    description
}

fn check_shown_is_saved<P: TestGame>(tab: &Tab<P>, context: &str) -> Option<String> {
    let shown = tab.page().shown().filter(|_| !tab.shell().has_conflict)?;
    // A game in which nobody has moved may not have been stored yet.
    let save = tab.browser.store().find_game(game_id::<P>(), &shown.id)?;
    assert_eq!((&shown.round, shown.move_count), (&save.round, save.place), "{context}");
    assert!(shown.elapsed_ms.saturating_sub(save.elapsed_ms) <= 6000, "{context}: {shown:?} but {save:?}");
    Some(shown.round)
}

/// The address is written from what the page shows, so the same address after a reload is the same place.
fn check_reload_shows_the_same<P: TestGame>(tab: &mut Tab<P>, context: &str) {
    // A plain address means whichever game is the player's now, and a conflict is settled by a reload.
    if tab.location.state.is_none() || tab.shell().has_conflict {
        return;
    }
    let place = |tab: &Tab<P>| {
        (tab.location.fragment.clone(), tab.page().shown().map(|shown| (shown.round, shown.move_count)))
    };
    // The engine's line has its place in the address once it has begun.
    tab.wait(2 * SECOND);
    let (before, entries) = (place(tab), tab.history_length());
    let is_stored = tab.location.state.as_ref().is_some_and(|state| state.game_id.is_some());
    tab.reload();
    let after = place(tab);
    assert_eq!((&after.0, tab.history_length()), (&before.0, entries), "{context}, then a reload");
    // The computer may have been about to move.
    if let (Some(before), Some(after), true) = (before.1, after.1, is_stored) {
        assert!(after == before || after.1 == before.1 + 1, "{context}: {before:?} became {after:?}");
    }
}

fn check_no_game_is_lost(before: &[GameRecord], after: &[GameRecord], context: &str) {
    for game in before {
        let is_kept = after.iter().any(|now| now.id == game.id && now.saved_at >= game.saved_at);
        assert!(is_kept, "{context}: {game:?} is gone");
    }
}

/// A game that a crash interrupted has its results once it has been opened again, and may have some before.
fn check_totals<P: TestGame>(browser: &Browser, games: &[GameRecord], context: &str) {
    let mut store = browser.store();
    assert_eq!(store.set_aside_count(), 0, "{context}");
    let finished = || games.iter().filter(|game| game.stage == GameStage::Over);
    let is_counted =
        |game: &&GameRecord| matches!(game.mode, Mode::Computer { .. }) && game.standing == Standing::Ranked;
    let counted = finished().filter(is_counted);
    let recorded = counted.clone().filter(|game| !game.awaits_recording).count();
    assert!((recorded..=counted.count()).contains(&store.progress::<ComputerGame>().len()), "{context}");

    let levels = store.progress::<LevelProgress>();
    for game in finished().filter(|game| !game.awaits_recording) {
        if let (
            &Mode::Journey { level: level @ JourneyLevel::Number(_), .. },
            Some(Outcome::LevelWon { stars: stars @ 1.. }),
        ) = (&game.mode, game.outcome)
        {
            assert!(levels.iter().any(|known| known.id == level && known.stars >= stars), "{context}");
        }
    }

    let entries = store.entries(P::LIST);
    assert_eq!(
        entries.iter().map(|entry| &entry.id).collect::<BTreeSet<_>>().len(),
        entries.len(),
        "{context}"
    );
    // A game that was ranked when it ended may be undone and handed to the coach afterwards.
    for game in games.iter().filter(|game| entries.iter().any(|entry| entry.id == game.id)) {
        assert!(
            matches!(game.standing, Standing::Ranked | Standing::Unranked(UnrankedReason::Shown)),
            "{context}"
        );
    }
}
