use parlour_core::hi_q::HiQ;
use parlour_core::{Notation, ReadError, ReadErrorKind, Round};
use parlour_records::GameId::{self, ConnectFour};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::*;
use crate::link::LinkError;

const JOSE: &str = "game=00112233445566778899aabb&red=Jos%C3%A9&moves=4&from=red";

fn address(query: &str, fragment: &str, game: GameId) -> Option<String> {
    Some(read_address(query, fragment, Some(game)).unwrap().to_fragment()).filter(|link| !link.is_empty())
}

/// The code that `text` opens, or the sentence that refuses it.
fn pasted(text: &str, here: Option<GameId>) -> Result<String, String> {
    let in_view = here.map(|game| InView { game, start: None });
    let read = super::read(text, in_view.as_ref()).map_err(|fault| fault.to_string());
    read.map(|(game, link)| format!("{}#{}", game.slug(), link.to_fragment()))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    for here in [None, Some(ConnectFour), Some(GameId::HiQ)] {
        let read = pasted(text, here);
        assert!(read.as_ref().is_err_and(|fault| fault.contains(cause)), "{text}: {read:?}");
    }
}

#[test]
fn what_a_link_picks_up_on_its_way_is_taken_off() {
    for fragment in [
        "#moves=44&first=black",
        "moves=44&amp;first=black",
        "moves=44&amp;amp;first=black",
        "moves=44&amp%3Bfirst=black",
        "moves=44%26first=black",
        "moves%3D44%26first%3Dblack",
        "moves%253D44%2526first%253Dblack",
        "moves=%34%34&first%3dblack&",
        "moves=44&first=black).",
        "moves=44&first=black%22%3E",
        "moves=44&first=black?utm_source=mail&fbclid=x",
    ] {
        assert_eq!(address("", fragment, ConnectFour).unwrap(), "moves=44&first=black", "{fragment}");
        let code = format!("connect-four#{}", fragment.trim_start_matches('#'));
        assert_eq!(pasted(&code, None).unwrap(), "connect-four#moves=44&first=black", "{code}");
    }
    assert_eq!(address("", "daily%3D2026-12-25", GameId::HiQ).unwrap(), "daily=2026-12-25");
}

#[test]
fn only_a_solvers_query_is_a_link() {
    assert_eq!(address("?pos=4453", "", ConnectFour).unwrap(), "moves=4453");
    assert_eq!(address("?pos=4453", "#moves=1", ConnectFour).unwrap(), "moves=1");
    assert_eq!(address("?pos=4453", "", GameId::HiQ), None);
    assert_eq!(address("?from=home-screen", "#", ConnectFour), None);
}

#[test]
fn a_pasted_game_is_found_in_whatever_surrounds_it() {
    for text in [
        "4453",
        " “4 4 5 3”. ",
        "#4453",
        "1. d1 d2 2. e1 c1",
        "1.D1 D2\n2.E1 C1",
        "https://solver.example/en/?pos=4453",
        "See (connect-four.html?lang=en&pos=4453) please",
        "<file:///a%20b/Connect-Four.html?x#moves=4453>",
        "Game #2: connect-four#moves=4453, your turn!",
        "connect-four#moves=4453 10 minutes ago",
        "connect-four#moves=4453 2:15 PM, my 2nd win & 100% fair",
        "connect-four#moves=4453. 2 days ago",
        "connect-four#moves=44\n53. Your turn",
        "connect-four#moves=4453 https://example.org/?a=b#c=d",
        "connect-four#moves=4453 and [the rules](https://example.org)",
        "connect-four.html#moves=4453<https://games.example/connect-four.html#moves=4453>",
        "<https://games.example/connect-four#moves=4453|connect-four#moves=4…>",
        "> connect-four#moves=44 > 53",
        "Ann | my game <connect-four#moves=4453>",
        "https://solver.example/?pos=44\n53",
        "connect-four.html%23moves=4453",
        "connect-four.html%2523moves%253D4453",
        "https://filter.example/v3/__https://games.example/connect-four.html*moves=4453__;Iw!!AbC-d_e$",
        "_https://games.example/connect-four.html#moves=4453_",
        "__connect-four#moves=4453__ and **more**",
        "*connect-four#moves=4453*",
        "1. 4 4 2. 5 3",
        "1) 4 2) 4 3) 5 4) 3",
        "1.4 4\n3.5 3",
        "1 d1 d2 2 e1 c1",
        "[4, 4, 5, 3]",
        "connect-four#moves=4453.\nThanks",
        "[connect-four#moves=4…](https://games.example/connect-four.html#moves=4453)",
        "<https://games.example/connect-four#moves=4453|my game>",
        "> https://games.example/connect-\n> four.html#mov\n> es=44\n> 53",
        "connect-four#moves=44 53",
        "connect-four#moves=44\u{200B}53",
        "https://mail.example/?url=https%3A%2F%2Fgames.example%2Fconnect-four.html%23moves%3D4453&data=1",
    ] {
        for here in [None, Some(GameId::HiQ)] {
            assert_eq!(pasted(text, here).as_deref(), Ok("connect-four#moves=4453"), "{text}");
        }
    }
    for text in ["moves=4453", "#moves=4453", "try “moves=4453” now", "try #moves=4453"] {
        assert_eq!(pasted(text, Some(ConnectFour)).as_deref(), Ok("connect-four#moves=4453"), "{text}");
    }
}

#[test]
fn a_link_may_be_broken_anywhere() {
    for code in [
        "hi-q#start=cross&moves=d3-b3,d5-d3",
        "connect-four#moves=4453&first=black",
        "match-3#seed=42&mode=relaxed",
        "hi-q#daily=2026-12-25",
        "hi-q#board=triangle&empty=a1&moves=a3-a1,c3-a3",
        "hi-q#board=custom&holes=070707&finish=c3&pegs=0304",
        "match-3#level=1&moves=d3-d4,hint,stop",
        &format!("connect-four#{JOSE}"),
    ] {
        for cut in 1..code.len() {
            let broken = format!("Look: {}\n{}", &code[..cut], &code[cut..]);
            assert_eq!(pasted(&broken, None).as_deref(), Ok(code), "{broken}");
        }
    }
}

#[test]
fn a_sentence_after_a_link_is_left_out() {
    for code in
        ["connect-four#lesson=block", "connect-four#practice=puzzles", "hi-q#start=cross", "match-3#level=7"]
    {
        for sentence in [" is fun", ", enjoy", " ok"] {
            assert_eq!(pasted(&[code, sentence].concat(), None).as_deref(), Ok(code), "{sentence}");
        }
    }
}

#[test]
fn a_friends_name_survives_each_wrapper() {
    let encoded = utf8_percent_encode(JOSE, NON_ALPHANUMERIC).to_string();
    for text in [
        format!("connect-four#{}", JOSE.replace('%', "%25")),
        format!("connect-four.html%23{}", JOSE.replace('%', "%2525")),
        format!("https://mail.example/?url=connect-four.html%23{encoded}&data=1"),
        format!("https://filter.example/__connect-four.html*{}__;IyUl!!a$", JOSE.replace('%', "*")),
    ] {
        assert_eq!(pasted(&text, None), Ok(format!("connect-four#{JOSE}")), "{text}");
    }
    assert_eq!(address("", &JOSE.replace('%', "%25"), ConnectFour).unwrap(), JOSE);
}

#[test]
fn text_that_is_not_wholly_one_game_is_refused() {
    for text in [
        ". . . 2 . . .\n. . . 1 1 . .",
        "1 2 . . . . .",
        "...2...\n...11..",
        "| | |2| |\n| |1|1| |",
        "44\n53 is my game",
        "3.4.1976",
        "1.2.3.4",
        "12:45",
        "2. 5 3",
        "1. 4 4 4. 5 3",
        "2001-03-04",
    ] {
        assert_refused(text, "not a code");
    }
    assert_refused("connect-four#moves=44\n53 is my game", "not clear whether “53” is part of the link");
    assert_refused("match-3#seed=42 2 days ago", "not clear whether “2” is part of the link");
    assert_refused("connect-four#moves=44 or connect-four#moves=45", "more than one game");
    assert_refused("solver.example/?pos=44 or solver.example/?pos=45", "more than one game");
    assert_refused("connect-four#moves=44\n83", "move 3");
    assert_refused("hi-q#moves=d2-d4 d2-d4 is mine", "move 2");
    assert_refused("connect-four#moves=44\n&frist=black", "no setting “frist”");
}

#[test]
fn a_links_own_game_names_its_fault_on_every_page() {
    assert_refused("connect-four#moves=4483 is mine", "“8” is not a column");
    assert_refused("connect-four#game=00&from=red", "“game” is damaged");
    assert_refused("hi-q#board=square", "cannot be “square”");
    assert_refused("match-3#level=10000", "“10000”");
    assert_refused("match-3#gems=rg-r.", "floating");
    assert_refused("match-3#daily=2026-02-30", "not a date");
    assert_refused("4444444", "Column D is full");
}

#[test]
fn jumps_may_be_bare_or_chained() {
    for text in [
        "d2-d4 f3-d3",
        "1. D2–D4; 2. F3–D3",
        "d2->d4, f3 -> d3",
        "d2=>d4 f3→d3",
        "5-17 12-10",
        "hi-q#moves=d2-d4, f3-d3",
        "hi-q#moves=d2-d4 f3-d3",
    ] {
        assert_eq!(pasted(text, None).as_deref(), Ok("hi-q#moves=d2-d4,f3-d3"), "{text}");
    }
    let chain = address("", "start=d2,d3,d5&moves=d2-d4-d6", GameId::HiQ).unwrap();
    assert_eq!(Round::<HiQ>::from_link(&chain).unwrap().game().pegs().count(), 1);
}

#[test]
fn other_text_is_refused_with_its_cause() {
    let here = Some(GameId::HiQ);
    for text in ["", "hello", "1990", "hi-q#nonsense", "https://example.org/?a=b"] {
        assert_eq!(pasted(text, here), Err(text::link_error_not_a_code().to_string()), "{text}");
    }
    assert_refused("chess#moves=e4", "names no game");
    assert_eq!(pasted("moves=44", None), Err(text::link_error_no_game().to_string()));
    assert_refused("d1 d3", "move 2. It says D3, but that token lands on D2");

    let refusal = |fragment: &str| read_address("", fragment, Some(ConnectFour)).unwrap_err();
    let nonsense = ReadErrorKind::Unreadable { expected: Notation::Field, text: "nonsense".into() };
    assert_eq!(refusal("nonsense"), ReadError::from(nonsense).into());
    assert_eq!(refusal("in=3&in=4"), text::link_error_repeated_field("in"));
    assert_eq!(refusal(&format!("daily={}", "4".repeat(LONGEST_LINK))), text::link_error_too_long());
    let flood: String = (0..99).map(|number| format!("f{number}=1&")).collect();
    assert_eq!(refusal(&flood), text::link_error_too_many_fields(32_u32));
}

#[test]
fn fields_are_checked_by_name_in_any_order() {
    let link = read_address("", "in=3&puzzle=42&%3Cu%3E=1", Some(ConnectFour)).unwrap();
    assert_eq!((link.number("puzzle", 0..=u32::MAX), link.number("in", 2..=5)), (Ok(42), Ok(3)));
    let range = ReadErrorKind::NotInRange { name: "in", least: 4, most: 5, text: "3".into() };
    assert_eq!(link.number("in", 4..=5), Err(range.into()));
    assert_eq!(link.number("seed", 0..=1), Err(LinkError::MissingField { name: "seed" }));
    assert_eq!(link.only(&["puzzle", "in"]), Err(ReadErrorKind::UnknownField { name: "<u>".into() }.into()));
    assert_eq!(link.only(&["puzzle", "in", "<u>"]), Ok(()));
}

#[test]
fn names_and_addresses_come_back_unchanged() {
    let values = [
        "Sam Jr.",
        "A&amp;B",
        "a&first=black",
        "100%25",
        "100%",
        "50%50",
        "Who?",
        "a #b=c",
        "ليلى 🙂",
        " (x), ",
        "a,",
        "-aB3_x-_",
        "wss://relay.example/a?utm_b=c#d",
        "",
    ];
    for value in values {
        let link = Link::new().with("moves", 44).with("red", value).with("relay", value);
        let fragment = link.to_fragment();
        let encoded_again = utf8_percent_encode(&fragment, NON_ALPHANUMERIC).to_string();
        for sent in
            [&fragment, &encoded_again, &fragment.replace('&', "&amp;"), &fragment.replace('%', "%25")]
        {
            assert_eq!(read_address("", sent, Some(ConnectFour)), Ok(link.clone()), "{sent}");
        }
        // A name must have something in it.
        let invitation = read_address("", JOSE, Some(ConnectFour)).unwrap().with("red", format!("A{value}"));
        let message = format!("Play me at connect-four#{}. Good luck!", invitation.to_fragment());
        assert_eq!(read(&message, None), Ok((ConnectFour, invitation)), "{message}");
    }
}

#[test]
fn any_jumble_is_refused_or_gives_a_link_that_reads_back() {
    let pieces = [
        "hi-q", "#", "moves", "=", "&", "%", "25", "3D", "amp;", "d2-d4", "4", " ", "\n", ".", ")", "é",
        "pos=", "](", "*", "%23", "_", "1.", "->",
    ];
    let mut state = 1_u64;
    let mut opened = 0;
    let in_view = InView { game: ConnectFour, start: None };
    for round in 0..20_000 {
        let mut pick = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            pieces[(state >> 33) as usize % pieces.len()]
        };
        let text: String = (0..2 + round % 6).map(|_| pick()).collect();
        if let Ok((game, link)) = read(&text, Some(&in_view)) {
            opened += 1;
            assert_eq!(read_address("", &link.to_fragment(), Some(game)), Ok(link), "{text:?}");
        }
    }
    assert!(opened > 100);
}
