//! The name on a result.

use parlour_app::shell::{NameEditor, NameMessage, ShellMessage};

use super::*;

fn editor(tab: &Tab<HiQ>) -> Option<&NameEditor> {
    tab.shell().top_ten.as_ref()?.editor.as_ref()
}

fn type_name(tab: &mut Tab<HiQ>, typed: &str) {
    tab.send(ShellMessage::Name(NameMessage::Typed(typed.to_owned())));
}

#[test]
fn a_result_asks_for_a_name_keeps_it_as_it_is_typed_and_confirms_it() {
    let mut tab = finished::<HiQ>(&Browser::new());
    type_name(&mut tab, " Sam ");
    assert_eq!(tab.browser.store().entries(HiQ::LIST)[0].name, "Sam");
    tab.send(ShellMessage::Name(NameMessage::Submit));
    assert_eq!(editor(&tab).unwrap().confirmation.as_ref().unwrap().to_string(), "Saved as Sam.");
}

#[test]
fn emptying_the_box_letter_by_letter_keeps_the_whole_old_name() {
    let mut tab = finished::<HiQ>(&Browser::new());
    for length in (0.."Player".len()).rev() {
        type_name(&mut tab, &"Player"[..length]);
    }
    assert_eq!(editor(&tab).unwrap().fault.as_ref().unwrap().to_string(), "A name is needed.");
    assert_eq!(
        (listed_names(&tab), tab.browser.store().settings().name.as_str()),
        (vec!["Player"], "Player")
    );
}

#[test]
fn a_name_that_is_too_long_is_refused_for_the_true_reason() {
    let mut tab = finished::<HiQ>(&Browser::new());
    let heavy_letter = format!("x{}", "\u{FE0F}".repeat(12));
    for (typed, cause) in
        [("x".repeat(41), "limit is 40 characters"), (heavy_letter.repeat(35), "too much room")]
    {
        type_name(&mut tab, &typed);
        assert!(editor(&tab).unwrap().fault.as_ref().unwrap().to_string().contains(cause));
    }
}

#[test]
fn the_latest_entry_can_be_renamed_after_a_new_game_and_a_reload() {
    let mut tab = finished::<HiQ>(&Browser::new());
    HiQ::abandon(&mut tab);
    tab.reload();
    assert!(editor(&tab).is_none());
    tab.send(ShellMessage::Name(NameMessage::Edit));
    type_name(&mut tab, "Ada");
    assert_eq!(listed_names(&tab), ["Ada"]);
}

#[test]
fn a_two_player_winner_does_not_lend_a_name_to_other_games() {
    let browser = Browser::new();
    finished::<ConnectFour>(&browser);
    assert_eq!(listed_names(&finished::<HiQ>(&browser)), ["Player"]);
}

#[test]
fn a_player_who_has_given_no_name_is_called_so_in_the_language_of_the_moment() {
    let mut tab = finished::<HiQ>(&crate::languages::browser_in(&["fr"]));
    let shown = |tab: &Tab<HiQ>| {
        [
            tab.shell().top_ten.as_ref().unwrap().rows[0].shown_name().to_string(),
            editor(tab).unwrap().contents(),
        ]
    };
    assert_eq!(shown(&tab), ["Joueur"; 2]);
    tab.send(ShellMessage::Name(NameMessage::Submit));
    tab.send(ShellMessage::ChooseLanguage(Some("en".to_owned())));
    assert_eq!(shown(&tab), ["Player"; 2]);
}
