//! Choosing a language, and how a catalogue changes words, numbers, dates and birthdays.

use std::cell::Cell;
use std::path::Path;
use std::sync::LazyLock;

use parlour_app::home::Home;
use parlour_app::shell::{SettingsMessage, ShellMessage};
use parlour_app::text::{Language, Languages};
use parlour_app::{BrowserEvent, Effect, Text, text};
use text_compiler::{Folder, Translation};

use crate::browser::{Browser, DAY};
use crate::tab::Tab;

/// Just enough to test with. The rest stays in English.
const SOME_FRENCH: &str = r#"
language-date-order = day-first
language-least-grouped-number = 10000
language-ignored-date-words = le er
language-other-month-names =
    { $number ->
        [2] fevr
       *[other] { "" }
    }
settings = Réglages
default-name = Joueur
number-group = { $thousands } { $rest }
date-short = { $day } { $month } { $year }
peg-left-in = Billes : { $pegs }, en { $time }
month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
streak =
    { $days ->
        [one] { $days } jour
        [many] { $days } de jours
       *[other] { $days } jours
    }
"#;

static FRENCH: LazyLock<String> = LazyLock::new(|| {
    let english = Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("text")).english().unwrap();
    text_compiler::catalogue(&Translation::compile(SOME_FRENCH, &english).unwrap().messages)
});

thread_local! {
    static HAS_SCRIPT_RUN: Cell<bool> = const { Cell::new(true) };
}

/// German's catalogue is cut short, and Spanish's is another build's.
pub fn browser_in(preferred: &[&str]) -> Browser {
    let offered = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")];
    let mut browser = Browser::new();
    browser.languages = Languages {
        offered: offered.map(|(code, name)| Language { code: code.into(), name: name.into() }).into(),
        favourite: preferred.first().map(|code| code.to_string()),
        catalogue: |code| match code {
            "fr" if HAS_SCRIPT_RUN.get() => Some(FRENCH.clone()),
            "de" => Some(FRENCH.split_inclusive('\u{6}').take(50).collect()),
            "es" => Some(format!("00000000{}", &FRENCH[8..])),
            _ => None,
        },
        plural_rule: |_, number| match number {
            0 | 1 => "one".into(),
            1_000_000 => "many".into(),
            _ => "other".into(),
        },
    };
    browser
}

pub fn choose(tab: &mut Tab<Home>, code: Option<&str>) {
    tab.send(ShellMessage::ChooseLanguage(code.map(str::to_owned)));
}

fn shown(tab: &Tab<Home>) -> &str {
    &tab.shell().language.shown
}

#[test]
fn the_browsers_favourite_decides_or_else_english() {
    for (preferred, code, word) in [(&["fr"][..], "fr", "Réglages"), (&[], "en", "Settings")] {
        let tab = browser_in(preferred).open::<Home>("");
        assert_eq!((shown(&tab), &*text::settings().to_string()), (code, word), "{preferred:?}");
        assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::LoadCatalogue(_))));
    }
}

#[test]
fn a_choice_holds_in_other_tabs_and_after_a_reload_until_it_is_left_to_the_browser_again() {
    let browser = browser_in(&["fr"]);
    let (mut tab, mut other) = (browser.open::<Home>(""), browser.open::<Home>(""));
    choose(&mut tab, Some("en"));
    other.hear_other_tabs();
    tab.reload();
    assert_eq!([shown(&tab), shown(&other)], ["en", "en"]);
    assert_eq!(browser.contents().into_keys().collect::<Vec<_>>(), ["parlour.shared.settings"]);
    browser.shift_calendar(-(DAY as i64));
    choose(&mut tab, None);
    assert_eq!((shown(&tab), &tab.shell().language.chosen), ("fr", &None));
}

#[test]
fn a_backup_replaces_the_choice_even_if_that_was_made_later() {
    for (in_backup, here, code) in
        [(Some("fr"), None, "fr"), (Some("fr"), Some("en"), "fr"), (None, Some("fr"), "en")]
    {
        let [first, mut second] = [(in_backup, 0), (here, DAY)].map(|(choice, later_ms)| {
            let mut tab = browser_in(&["en"]).open::<Home>("");
            tab.browser.skip(later_ms);
            if choice.is_some() {
                choose(&mut tab, choice);
            }
            tab
        });
        let backup = first.browser.store().export();
        second.send(ShellMessage::Settings(SettingsMessage::Import(Ok(backup.clone()))));
        assert_eq!((shown(&second), second.shell().language.chosen.as_deref()), (code, in_backup));
        assert!(!second.browser.store().import(&backup).unwrap().changed);
    }
}

#[test]
fn a_choice_that_this_build_lacks_is_left_to_the_browser_and_kept() {
    let mut tab = browser_in(&["fr"]).open::<Home>("");
    choose(&mut tab, Some("it"));
    tab.reload();
    assert_eq!((shown(&tab), &tab.shell().language.chosen), ("fr", &None));
    assert!(tab.browser.contents()["parlour.shared.settings"].contains(r#""it""#));
}

#[test]
fn a_catalogue_loads_on_first_use_and_a_late_one_does_not_undo_a_later_choice() {
    for (last_choice, code) in [("fr", "fr"), ("en", "en")] {
        HAS_SCRIPT_RUN.set(false);
        let mut tab = browser_in(&["en"]).open::<Home>("");
        choose(&mut tab, Some("fr"));
        assert!(tab.effects.contains(&Effect::LoadCatalogue("fr".into())));
        assert_eq!(shown(&tab), "en");
        choose(&mut tab, Some(last_choice));
        HAS_SCRIPT_RUN.set(true);
        tab.send(BrowserEvent::CatalogueLoaded("fr".into()));
        assert_eq!((shown(&tab), &*tab.notices()), (code, ""));
    }
}

#[test]
fn a_catalogue_that_is_cut_short_or_from_another_build_gives_english_and_a_notice() {
    for (code, name) in [("de", "Deutsch"), ("es", "Español")] {
        let mut tab = browser_in(&["fr"]).open::<Home>("");
        choose(&mut tab, Some(code));
        tab.send(BrowserEvent::CatalogueLoaded(code.into()));
        assert_eq!(shown(&tab), "en");
        assert_eq!(
            tab.notices(),
            format!("The text in {name} is missing or damaged, so Parlour is in English for now.")
        );
        choose(&mut tab, Some("fr"));
        assert_eq!((shown(&tab), &*tab.notices()), ("fr", ""));
    }
}

#[test]
fn plurals_numbers_and_dates_follow_the_language() {
    browser_in(&["fr"]).open::<Home>("");
    let streaks = [0u32, 2, 1_000_000].map(|days| text::streak(days).to_string());
    assert_eq!(streaks, ["0 jour", "2 jours", "1 000 000 de jours"]);
    assert_eq!([9999u32, 10_000].map(|number| Text::of(number).to_string()), ["9999", "10 000"]);
    assert_eq!(text::short_date("2019-01-02".parse().unwrap()).to_string(), "2 Jan 2019");
}

#[test]
fn birthdays_are_read_in_the_languages_order_and_words() {
    let mut tab = browser_in(&["fr"]).open::<Home>("");
    let today = tab.browser.today();
    let read = |typed| {
        let reading = text::read_birthday(typed, today);
        let dates = reading.date.into_iter().chain(reading.alternatives);
        dates.map(|date| date.to_string()).collect::<Vec<_>>().join(" or ")
    };
    assert_eq!(read("3/4/1990"), "1990-04-03 or 1990-03-04");
    assert_eq!([read("le 1er août 1990"), read("2 fevr. 1990")], ["1990-08-01", "1990-02-02"]);
    assert_eq!(read("1990-03-04"), "1990-03-04");
    choose(&mut tab, Some("en"));
    assert_eq!(read("3/4/1990"), "1990-03-04 or 1990-04-03");
}
