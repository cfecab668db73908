//! Links and codes: making them, opening them, and refusing bad ones.

use parlour_app::session::{Standing, UnrankedReason};
use parlour_app::shell::{ShareDialog, ShareMessage, ShellMessage};
use parlour_app::{BrowserEvent, Effect, HistoryEntry};

use super::*;

for_every_game!(
    a_link_leaves_the_players_own_game_alone,
    links_never_push_off_the_players_own_games,
    a_links_game_resumes_on_a_reload_and_starts_again_on_a_new_visit,
    a_links_game_enters_no_list,
    a_bad_link_names_its_fault_and_the_players_own_game_shows,
    a_mistyped_code_keeps_the_box_open_and_the_game_on_the_screen,
    opening_the_share_box_leaves_the_clipboard_alone,
);

fn share<P: TestPage>(tab: &Tab<P>) -> &ShareDialog {
    let Some(Dialog::Share(dialog)) = &tab.shell().dialog else { panic!("the share box is not open") };
    dialog
}

fn paste<P: TestPage>(tab: &mut Tab<P>, text: &str) {
    tab.send(ShellMessage::ShowShare);
    tab.send(ShellMessage::Share(ShareMessage::Typed(text.to_owned())));
    tab.send(ShellMessage::Share(ShareMessage::Open));
}

/// The codes that the share box offers, in its order.
fn codes<P: TestPage>(tab: &mut Tab<P>) -> Vec<String> {
    tab.send(ShellMessage::ShowShare);
    let code = |index| {
        tab.send(ShellMessage::Share(ShareMessage::Choose(index)));
        share(tab).code()
    };
    (0..).map_while(code).collect()
}

fn play_link<P: TestGame>(tab: &mut Tab<P>) {
    tab.follow(P::LINK);
    P::carry_on(tab);
    P::make_move(tab);
}

fn a_link_leaves_the_players_own_game_alone<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let own = position(&tab);
    play_link(&mut tab);
    let (linked, entry) = (position(&tab), tab.location.clone());
    tab.follow("");
    assert_eq!(position(&tab), own);
    tab.location = entry.clone();
    tab.send(BrowserEvent::Navigated(entry));
    tab.reload();
    assert_eq!(position(&tab), linked);
    let offer = tab.app.context().notices().all()[0].offer.clone().unwrap();
    assert_eq!(offer.0.to_string(), "Back to it");
    tab.send(ShellMessage::from(offer.1));
    assert_eq!((position(&tab), shown(&tab).standing), (own, Standing::Ranked));
}

fn links_never_push_off_the_players_own_games<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let own = shown(&tab).id;
    P::abandon(&mut tab);
    for _ in 0..12 {
        play_link(&mut tab);
    }
    assert!(tab.browser.store().games_underway(game_id::<P>()).iter().any(|save| save.id == own));
}

fn a_links_game_resumes_on_a_reload_and_starts_again_on_a_new_visit<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    play_link(&mut tab);
    let first_visit = shown(&tab);
    play_link(&mut tab);
    assert_ne!(shown(&tab).id, first_visit.id);
    let second_visit = position(&tab);
    tab.reload();
    assert_eq!((position(&tab), shown(&tab).move_count), (second_visit, first_visit.move_count));
}

fn a_links_game_enters_no_list<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    play_link(&mut tab);
    P::finish(&mut tab);
    assert!(
        shown(&tab).is_over && matches!(shown(&tab).standing, Standing::Unranked(UnrankedReason::FromLink))
    );
    assert!(tab.browser.contents().keys().all(|key| !key.contains("top-10") && !key.contains("attempts")));
}

fn a_bad_link_names_its_fault_and_the_players_own_game_shows<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let own = position(&tab);
    let too_long = ["moves", "daily", "puzzle"].map(|field| format!("{field}={}", "4".repeat(16 * 1024)));
    let mut faults =
        vec![("colour=red", "colour"), ("nonsense", "nonsense"), ("daily=2026-02-30", "2026-02-30")];
    faults.extend(too_long.iter().map(|link| (link.as_str(), "limit is 16 KB")));
    faults.extend(match game_id::<P>() {
        GameId::ConnectFour => [
            ("moves=44x", "move 3"),
            ("moves=4444444", "full"),
            ("moves=4&first=green", "green"),
            ("puzzle=1&in=9", "“in”"),
        ],
        GameId::MatchThree => {
            [("board=rgb", "64"), ("seed=-1", "seed"), ("seed=1&rules=99", "99"), ("mode=x", "“x”")]
        }
        GameId::HiQ => [
            ("moves=d2-d4,d2-d4", "move 2"),
            ("moves=z9-d4", "move 1"),
            ("start=circle", "circle"),
            ("moves=%E0%A4%A", "move 1"),
        ],
    });
    for (link, cause) in faults {
        tab.follow(link);
        let notices = tab.notices();
        assert!(
            notices.starts_with("That link could not be opened.") && notices.contains(cause),
            "{notices}"
        );
        assert_eq!(position(&tab), own);
    }
}

fn a_mistyped_code_keeps_the_box_open_and_the_game_on_the_screen<P: TestGame>() {
    let mut tab = Browser::new().open::<P>("");
    play_link(&mut tab);
    let before = (position(&tab), format!("{}&dialog=share", tab.location.fragment));
    let wrong_move = format!("{}#moves=zz", game_id::<P>().slug());
    for (code, cause) in
        [("hello", "not a code"), ("chess#moves=e4", "names no game"), (&wrong_move, "move 1")]
    {
        paste(&mut tab, code);
        assert_eq!(share(&tab).pasted, code);
        assert!(share(&tab).fault.as_ref().unwrap().to_string().contains(cause), "{code}");
        assert_eq!((position(&tab), tab.location.fragment.clone()), before);
    }
    paste(&mut tab, &format!("Try this: {}#{}!", game_id::<P>().slug(), P::LINK));
    assert!(tab.shell().dialog.is_none() && position(&tab) != before.0);
}

fn opening_the_share_box_leaves_the_clipboard_alone<P: TestGame>() {
    let mut tab = underway::<P>(&Browser::new());
    let codes = codes(&mut tab);
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))));
    assert!(codes.contains(&format!("{}#{}", game_id::<P>().slug(), shown(&tab).round)), "{codes:?}");
}

#[test]
fn a_code_for_another_game_goes_to_its_page() {
    let mut tab = Browser::new().open::<Home>("");
    paste(&mut tab, " hi-q#moves=f4-d4\n");
    assert!(tab.effects.contains(&Effect::GoTo("hi-q.html#moves=f4-d4".to_owned())));
}

#[test]
fn a_wrong_code_for_another_game_shows_its_fault_in_the_box() {
    let mut tab = Browser::new().open::<HiQ>("");
    paste(&mut tab, "connect-four#moves=4483");
    assert!(share(&tab).fault.as_ref().unwrap().to_string().contains("“8” is not a column"));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::GoTo(_))));
}

/// The code of the position that a text opens on the board of `link`, or the fault in the box.
fn pasted_on<P: TestPage>(link: &str, text: &str) -> String {
    let mut tab = Browser::new().open::<P>(link);
    paste(&mut tab, text);
    match tab.shell().dialog {
        Some(_) => share(&tab).fault.as_ref().unwrap().to_string(),
        None => tab.location.fragment.clone(),
    }
}

#[test]
fn bare_jumps_are_played_from_the_start_of_the_board_in_view() {
    let (triangle, french) = ("board=triangle&empty=a1", "board=french&empty=d4");
    for (start, text, moves) in [
        (triangle, "a3-a1, c3-a3", "a3-a1,c3-a3"),
        (triangle, "4-1, 6-4", "a3-a1,c3-a3"),
        (triangle, "1. 3-0 2. 5-3", "a3-a1,c3-a3"),
        (french, "d2-d4, f3-d3", "d2-d4,f3-d3"),
        ("start=cross", "d3-b3", "d3-b3"),
    ] {
        assert_eq!(pasted_on::<HiQ>(start, text), format!("moves={moves}&{start}"), "{text}");
    }
    assert_eq!(pasted_on::<HiQ>("", "4->16, 7->9"), "moves=d2-d4,b3-d3");
    assert_eq!(pasted_on::<HiQ>("moves=f4-d4", "d2->d4"), "moves=d2-d4");
    assert_eq!(pasted_on::<HiQ>(triangle, "hi-q#moves=d2-d4"), "moves=d2-d4");
    for (start, text, cause) in [
        (triangle, "d2-d4", "move 1"),
        (triangle, "4-1, 16-4", "no hole “16”"),
        ("", "4->16, 4->16", "move 2 (d2-d4)"),
    ] {
        let fault = pasted_on::<HiQ>(start, text);
        assert!(fault.contains(cause), "{text}: {fault}");
    }
}

#[test]
fn bare_swaps_are_played_on_the_deal_in_view() {
    assert_eq!(pasted_on::<MatchThree>("level=1", "d3-d4"), "moves=d3-d4&level=1");
    assert!(pasted_on::<MatchThree>("seed=42", "a1-c1").contains("not neighbours"));
}

#[test]
fn links_open_as_people_really_send_them() {
    for sent in ["moves=4453", "moves=4453)", "moves%3D4453"] {
        assert_eq!(
            codes(&mut Browser::new().open::<ConnectFour>(sent)),
            ["connect-four#moves=4453"],
            "{sent}"
        );
    }
    for pasted in ["4453", "1. d1 d2 2. e1 c1", "https://example.org/solver?pos=4453"] {
        let mut tab = Browser::new().open::<ConnectFour>("");
        paste(&mut tab, pasted);
        assert_eq!(codes(&mut tab), ["connect-four#moves=4453"], "{pasted}");
    }
    let query = HistoryEntry { query: "pos=4453".to_owned(), ..HistoryEntry::default() };
    assert_eq!(codes(&mut Tab::<ConnectFour>::open(&Browser::new(), query)), ["connect-four#moves=4453"]);
    let black_first = codes(&mut Browser::new().open::<ConnectFour>("moves=44&amp;first=black"));
    assert_eq!(black_first, ["connect-four#moves=44&first=black"]);
    assert_eq!(
        codes(&mut Browser::new().open::<ConnectFour>("in=3&puzzle=42"))[0],
        "connect-four#puzzle=42&in=3"
    );
    assert_eq!(codes(&mut Browser::new().open::<HiQ>("daily%3D2026-12-25"))[0], "hi-q#daily=2026-12-25");
    let chain = shown(&Browser::new().open::<HiQ>("start=d2,d3,d5&moves=d2-d4-d6"));
    assert_eq!((chain.move_count, chain.is_over), (2, true));
}
