//! Before a two-player game: names, birthdays, and who starts.

use parlour_app::connect_four::Message;
use parlour_app::connect_four::entry::{EntryMessage, Field};
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::{Effect, Page, text};
use parlour_core::connect_four::Colour;

use super::steps::*;

/// What the typed birthday is taken to mean, and what else is on offer.
fn readings(tab: &mut GameTab, typed: &str) -> (Option<String>, Vec<String>) {
    tab.send(EntryMessage::Typed(Field::Birthday, typed.to_owned()));
    let reading = entry(tab).form().read_birthday(tab.app.context()).unwrap();
    let date = reading.date.ok().map(|date| text::full_date(date).to_string());
    (date, reading.alternatives.iter().map(ToString::to_string).collect())
}

#[test]
fn a_birthday_is_shown_back_in_words() {
    let mut tab = open("");
    let numeric = ["01/01/2019", "1/1/2019", "01-01-2019", "1-1-2019", "2019-01-01"];
    let worded =
        ["Jan. 01, 2019", "Jan. 1, 2019", "January 01, 2019", "January 1, 2019", "1st of january 2019"];
    for typed in numeric.into_iter().chain(worded) {
        assert_eq!(
            readings(&mut tab, typed),
            (Some("Tuesday, January 1, 2019".to_owned()), vec![]),
            "{typed}"
        );
    }
    assert_eq!(readings(&mut tab, "1/1/").0, None);
}

#[test]
fn the_day_first_reading_is_one_press_away() {
    let mut tab = open("");
    assert_eq!(readings(&mut tab, "25/12/1988"), (None, vec!["1988-12-25".to_owned()]));
    let march = Some("Sunday, March 4, 1990".to_owned());
    assert_eq!(readings(&mut tab, "3/4/1990"), (march, vec!["1990-04-03".to_owned()]));

    tab.send(EntryMessage::Typed(Field::Name, "Alice".to_owned()));
    tab.send(EntryMessage::ChooseBirthday("1990-04-03".parse().unwrap()));
    tab.send(EntryMessage::Submit);
    enter_player(&mut tab, "Bob", "March 20, 1990");
    assert_eq!(dialog(&tab), "Bob's turn");
}

#[test]
fn a_refusal_names_its_cause_keeps_the_text_and_lasts_until_the_next_key() {
    let mut tab = open("");
    let long_name = "x".repeat(41);
    let refusals = [
        ("", "1/1/2019", Field::Name, "name is needed"),
        (&long_name, "1/1/2019", Field::Name, "40 characters"),
        ("Alice", "", Field::Birthday, "birthday is needed"),
        ("Alice", "2/29/1900", Field::Birthday, "February 1900 has 28 days"),
        ("Alice", "25/12/1990", Field::Birthday, "month comes first"),
        ("Alice", "1/2/90", Field::Birthday, "four digits"),
        ("Alice", "3.4.1990", Field::Birthday, "March 4 or April 3"),
        ("Alice", "1/1/2999", Field::Birthday, "future"),
    ];
    for (name, birthday, field, cause) in refusals {
        tab.effects.clear();
        enter_player(&mut tab, name, birthday);
        let fault = entry(&tab).fault.as_ref().unwrap();
        assert!(fault.field == field && fault.cause.to_string().contains(cause), "{}", fault.cause);
        assert!(tab.effects.contains(&Effect::Focus(field.id())));
        assert_eq!((entry(&tab).colour, entry(&tab).form().birthday.as_str()), (Colour::Red, birthday));
    }
    tab.send(EntryMessage::Typed(Field::Birthday, "1".to_owned()));
    assert!(entry(&tab).fault.is_none());
}

#[test]
fn back_keeps_both_forms() {
    let mut tab = open("");
    enter_player(&mut tab, "Alice", "4/15/1990");
    assert_eq!((entry(&tab).colour, entry(&tab).form().name.as_str()), (Colour::Black, ""));
    tab.send(EntryMessage::Typed(Field::Name, "Bob".to_owned()));
    tab.send(EntryMessage::Back);
    assert_eq!(entry(&tab).form().birthday, "4/15/1990");
    tab.send(EntryMessage::Submit);
    assert_eq!(entry(&tab).form().name, "Bob");
}

#[test]
fn an_older_player_two_starts_with_black_and_no_birthday_is_stored_or_shared() {
    let mut tab = open("");
    enter_player(&mut tab, "Zoë", "July 23, 1987");
    enter_player(&mut tab, "ليلى", "7/22/1987");
    assert_eq!(dialog(&tab), "ليلى's turn");
    drop_tokens(&mut tab, "4");
    assert_eq!(cell_name(&tab, "D1"), "D1, black, last move");
    assert_eq!(tab.page().links()[0].fragment, "moves=4&first=black");
    let stored = format!("{:?} {:?}", tab.browser.contents(), tab.location);
    assert!(stored.contains("Zoë") && !stored.contains("1987") && !stored.contains("July"), "{stored}");
}

#[test]
fn twins_of_one_name_are_told_apart_by_colour_and_player_one_starts() {
    let (mut tab, name) = (open(""), "🙂".repeat(40));
    (0..2).for_each(|_| enter_player(&mut tab, &name, "1/1/2000"));
    assert!(dialog(&tab).ends_with(&format!("{name}'s turn (red)")));
    drop_tokens(&mut tab, "1");
    assert!(dialog(&tab).ends_with(&format!("{name}'s turn (black)")));
    drop_tokens(&mut tab, "212121");
    assert!(dialog(&tab).contains(&format!("{name} (red) won in")));
    tab.send(PlayMessage::Dismiss);
    assert_eq!(top_ten_names(&tab), [name]);
}

#[test]
fn the_two_player_top_ten_is_one_press_from_the_first_screen() {
    let mut tab = open("");
    enter_players(&mut tab);
    drop_tokens(&mut tab, "7171717");
    tab.send(Message::NewGame);
    tab.send(EntryMessage::Typed(Field::Name, "Carol".to_owned()));
    tab.send(EntryMessage::ShowTopTen(true));
    assert_eq!(top_ten_names(&tab), ["Alice"]);
    tab.send(EntryMessage::ShowTopTen(false));
    assert_eq!(entry(&tab).form().name, "Carol");
}

#[test]
fn the_first_screen_offers_the_game_that_was_left() {
    let mut tab = open("");
    enter_players(&mut tab);
    drop_tokens(&mut tab, "44");
    tab.send(Message::NewGame);
    tab.reload();
    let id = tab.shell().last_game.as_ref().unwrap().id.clone();
    tab.send(parlour_app::shell::ShellMessage::Resume(id));
    assert_eq!(token_count(&tab), 2);
}
