//! Several players on one device.

use parlour_app::household::Member;
use parlour_app::shell::{NameMessage, PlayersDialog, PlayersMessage, SettingsMessage, ShellMessage};
use parlour_app::{Effect, Keeping};
use parlour_records::{Identity, Player};

use super::*;
use crate::browser::TODAY;

for_every_game!(
    a_switch_in_mid_game_leaves_the_game_with_whoever_began_it,
    a_game_goes_on_for_its_owner_when_another_tab_switches,
    the_second_player_gets_their_own_try_at_todays_game,
    a_removed_players_page_stops_and_leaves_nothing,
);

fn in_players<P: TestPage>(tab: &mut Tab<P>, message: PlayersMessage) {
    if !matches!(tab.shell().dialog, Some(Dialog::Players(_))) {
        tab.send(ShellMessage::ShowPlayers);
    }
    tab.send(ShellMessage::Players(message));
}

fn dialog<P: TestPage>(tab: &Tab<P>) -> &PlayersDialog {
    let Some(Dialog::Players(dialog)) = &tab.shell().dialog else { panic!("the players are not open") };
    dialog
}

fn fill_in<P: TestPage>(tab: &mut Tab<P>, form: PlayersMessage, name: &str) {
    for message in [form, PlayersMessage::Typed(name.to_owned()), PlayersMessage::Submit] {
        in_players(tab, message);
    }
}

/// They are then the one who plays.
pub fn add_player<P: TestPage>(tab: &mut Tab<P>, name: &str) -> Player {
    fill_in(tab, PlayersMessage::Add, name);
    tab.send(ShellMessage::CloseDialog);
    assert_eq!(playing(tab).name, name);
    playing(tab).player
}

pub fn switch_to<P: TestPage>(tab: &mut Tab<P>, player: Player) {
    in_players(tab, PlayersMessage::SwitchTo(player));
}

fn playing<P: TestPage>(tab: &Tab<P>) -> Member {
    tab.app.context().playing()
}

fn a_switch_in_mid_game_leaves_the_game_with_whoever_began_it<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let first = position(&tab);
    let bob = add_player(&mut tab, "Bob");
    assert!(position(&tab) != first && tab.shell().last_game.is_none() && tab.browser.games().is_empty());
    P::begin(&mut tab);
    P::make_move(&mut tab);
    let second = position(&tab);
    for (player, game) in [(Player::FIRST, &first), (bob, &second)] {
        switch_to(&mut tab, player);
        assert_eq!((&position(&tab), tab.browser.games().len()), (game, 1));
    }
    tab.follow(&format!("continue={}", first.as_ref().unwrap().0));
    assert_eq!((position(&tab), playing(&tab).player), (first, Player::FIRST));
    assert_eq!(tab.notices(), "Player is still playing here.");
}

fn a_game_goes_on_for_its_owner_when_another_tab_switches<P: TestGame>() {
    let browser = Browser::new();
    let mut home = browser.open::<Home>("");
    let ann = add_player(&mut home, "Ann");
    let (mut idle, mut tab) = (browser.open::<P>(""), underway::<P>(&browser));
    add_player(&mut home, "Bob");
    [&mut idle, &mut tab].into_iter().for_each(Tab::hear_other_tabs);
    assert_eq!((playing(&idle).name, playing(&tab).name), ("Bob".to_owned(), "Ann".to_owned()));
    tab.reload();
    P::carry_on(&mut tab);
    P::finish(&mut tab);
    assert!(browser.games().is_empty() && playing(&browser.open::<Home>("")).name == "Bob");
    // Connect Four's two players have given their names in its form.
    if game_id::<P>() != GameId::ConnectFour {
        assert_eq!(listed_names(&tab), ["Ann"]);
    }
    assert!(tab.shell().top_ten.as_ref().unwrap().editor.is_none());
    switch_to(&mut home, ann);
    tab.hear_other_tabs();
    assert_eq!((browser.games().len(), tab.notices()), (1, String::new()));
}

fn the_second_player_gets_their_own_try_at_todays_game<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    days::open_today(&mut tab);
    days::play_out(&mut tab);
    let (browser, link) = (tab.browser.clone(), tab.location.fragment.clone());
    add_player(&mut tab, "Bob");
    assert_eq!((&tab.location.fragment, browser.day_result(game_id::<P>(), TODAY)), (&link, None));
    P::carry_on(&mut tab);
    assert_eq!((shown(&tab).is_over, days::streak(&browser)), (false, 0));
    days::play_out(&mut tab);
    assert_eq!(days::streak(&browser), 1);
}

fn a_removed_players_page_stops_and_leaves_nothing<P: TestGame>() {
    let browser = Browser::new();
    let mut home = browser.open::<Home>("");
    let bob = add_player(&mut home, "Bob");
    let mut tab = underway::<P>(&browser);
    let id = shown(&tab).id;
    for message in
        [PlayersMessage::Edit(bob), PlayersMessage::AskToRemove, PlayersMessage::ExportBeforeRemoval]
    {
        in_players(&mut home, message);
    }
    assert!(
        dialog(&home).removal.as_ref().unwrap().what_goes().to_string().starts_with("This deletes 1 game. ")
    );
    assert!(
        home.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Download { contents, .. } if contents.contains(&id)))
    );
    in_players(&mut home, PlayersMessage::AnswerToRemove(true));
    tab.hear_other_tabs();
    assert_eq!([playing(&home).player, playing(&tab).player], [Player::FIRST; 2]);
    assert!(browser.contents().values().all(|text| !text.contains(&id) && !text.contains("Bob")));
}

#[test]
fn a_name_must_be_given_and_be_ones_own_and_the_last_player_cannot_be_removed() {
    let mut home = Browser::new().open::<Home>("");
    fill_in(&mut home, PlayersMessage::Edit(Player::FIRST), " Ann ");
    for (name, fault) in [(" ", "A name is needed."), ("ann", "Another player has that name.")] {
        fill_in(&mut home, PlayersMessage::Add, name);
        assert_eq!(dialog(&home).form.as_ref().unwrap().fault.as_ref().unwrap().to_string(), fault);
    }
    in_players(&mut home, PlayersMessage::Edit(Player::FIRST));
    in_players(&mut home, PlayersMessage::AskToRemove);
    assert!(dialog(&home).removal.is_none());
    add_player(&mut home, "Bob");
    let members = home.app.context().members().into_iter().map(|member| (member.name, member.picture));
    assert_eq!(members.collect::<Vec<_>>(), [("Ann".to_owned(), "fox"), ("Bob".to_owned(), "owl")]);
}

#[test]
fn two_players_without_names_can_be_told_apart_and_a_top_ten_names_only_the_one_who_played() {
    let (tablet, phone) = (Browser::new(), Browser::new());
    finished::<MatchThree>(&phone);
    let mut home = tablet.open::<Home>("");
    underway::<HiQ>(&tablet);
    home.send(ShellMessage::ShowSettings);
    home.send(ShellMessage::Settings(SettingsMessage::Import(Ok(phone.store().export()))));
    home.send(ShellMessage::Settings(SettingsMessage::AnswerImport(Some(Identity::SomeoneNew))));
    let listed = |members: Vec<Member>| {
        members.iter().map(|one| format!("{} {}", one.shown_name(), one.picture)).collect::<Vec<_>>()
    };
    let members = home.app.context().members();
    assert_eq!(listed(members.clone()), ["Player fox", "Player (2) owl"]);

    switch_to(&mut home, members[1].player);
    let mut tab = finished::<HiQ>(&tablet);
    for typed in ["Z", "Zoë"] {
        tab.send(ShellMessage::Name(NameMessage::Typed(typed.to_owned())));
    }
    assert_eq!(listed(tab.app.context().members()), ["Player fox", "Zoë owl"]);
    assert_eq!(listed_names(&tab), ["Zoë"]);
}

#[test]
fn a_switch_that_cannot_be_stored_leaves_the_game_on_the_screen() {
    let mut tab = Browser::new().open::<HiQ>("");
    let bob = add_player(&mut tab, "Bob");
    tab.browser.refuse_writes(true);
    HiQ::make_move(&mut tab);
    let game = position(&tab);
    switch_to(&mut tab, Player::FIRST);
    tab.hear_other_tabs();
    assert_eq!((position(&tab), playing(&tab).player), (game, bob));
    assert!(tab.notices().contains("The player cannot be changed"));
}

#[test]
fn installing_is_offered_once_there_is_something_to_lose_and_until_it_is_answered() {
    let mut browser = Browser::new();
    browser.keeping = Some(Keeping::Installed);
    assert!(browser.open::<Home>("").notices().starts_with("Played in the browser before?"));
    browser.keeping = Some(Keeping::ForAWeek);
    assert_eq!(finished::<HiQ>(&browser).notices(), "");
    let mut home = browser.open::<Home>("");
    assert!(home.notices().starts_with("Safari deletes your progress"));
    for keeping in [Keeping::Lasting, Keeping::Installed] {
        let mut other = browser.clone();
        other.keeping = Some(keeping);
        assert_eq!(other.open::<Home>("").notices(), "");
    }
    home.send(ShellMessage::ShowInstalling);
    assert_eq!(
        (home.location.fragment.as_str(), &*browser.open::<Home>("").notices()),
        ("dialog=install", "")
    );
}
