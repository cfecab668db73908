use parlour_core::Round;
use parlour_core::hi_q::HiQ;
use parlour_records::GameId::{self, ConnectFour};

use super::*;

fn address(query: &str, fragment: &str, game: GameId) -> Option<String> {
    Link::from_address(query, fragment, game).unwrap().map(|link| link.to_fragment())
}

fn pasted(text: &str, here: Option<GameId>) -> Result<String, LinkError> {
    Link::from_pasted(text, here).map(|(game, link)| format!("{}#{}", game.slug(), link.to_fragment()))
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
        "connect-four#moves=4453 2 days ago",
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
    ] {
        for cut in 1..code.len() {
            let broken = format!("Look: {}\n{}", &code[..cut], &code[cut..]);
            assert_eq!(pasted(&broken, None).as_deref(), Ok(code), "{broken}");
        }
    }
}

#[test]
fn jumps_may_be_bare_or_chained() {
    for text in ["d2-d4 f3-d3", "1. D2–D4; 2. F3–D3", "hi-q#moves=d2-d4, f3-d3", "hi-q#moves=d2-d4 f3-d3"]
    {
        assert_eq!(pasted(text, None).as_deref(), Ok("hi-q#moves=d2-d4,f3-d3"), "{text}");
    }
    let chain = address("", "start=d2,d3,d5&moves=d2-d4-d6", GameId::HiQ).unwrap();
    assert_eq!(Round::<HiQ>::from_link(&chain).unwrap().game().pegs().count(), 1);
}

#[test]
fn other_text_is_refused_with_its_cause() {
    let here = Some(GameId::HiQ);
    for text in ["", "hello", "1990", "hi-q#nonsense", "https://example.org/?a=b"] {
        assert_eq!(pasted(text, here), Err(LinkError::NotACode), "{text}");
    }
    assert_eq!(pasted("chess#moves=e4", here), Err(LinkError::NoGame));
    assert_eq!(pasted("moves=44", None), Err(LinkError::NoGame));
    let Err(LinkError::WrongRow { number, written, landing }) = pasted("d1 d3", here) else { panic!() };
    assert_eq!(format!("{number} {written} {landing}"), "2 D3 D2");

    let refusal = |fragment: &str| Link::from_address("", fragment, ConnectFour).unwrap_err();
    let nonsense = ReadErrorKind::Unreadable { expected: Notation::Field, text: "nonsense".into() };
    assert_eq!(refusal("nonsense"), nonsense.into());
    assert_eq!(refusal("in=3&in=4"), ReadErrorKind::RepeatedField { name: "in".into() }.into());
    assert_eq!(refusal(&format!("daily={}", "4".repeat(LONGEST_LINK))), ReadErrorKind::TooLong.into());
    let flood: String = (0..99).map(|number| format!("f{number}=1&")).collect();
    assert_eq!(refusal(&flood), ReadErrorKind::TooManyFields { limit: 32 }.into());
}

#[test]
fn fields_are_checked_by_name_in_any_order() {
    let link = Link::from_address("", "in=3&puzzle=42&%3Cu%3E=1", ConnectFour).unwrap().unwrap();
    assert_eq!((link.number("puzzle", 0..=u32::MAX), link.number("in", 2..=5)), (Ok(42), Ok(3)));
    let range = ReadErrorKind::NotInRange { name: "in", least: 4, most: 5, text: "3".into() };
    assert_eq!(link.number("in", 4..=5), Err(range.into()));
    assert_eq!(link.number("seed", 0..=1), Err(LinkError::MissingField { name: "seed" }));
    assert_eq!(link.only(&["puzzle", "in"]), Err(ReadErrorKind::UnknownField { name: "<u>".into() }.into()));
    assert_eq!(link.only(&["puzzle", "in", "<u>"]), Ok(()));
}

#[test]
fn names_keys_and_addresses_come_back_unchanged() {
    let values = [
        "Sam Jr.",
        "A&amp;B",
        "a&first=black",
        "100%25",
        "ليلى 🙂",
        " (x), ",
        "a,",
        "-aB3_x-_",
        "wss://relay.example/a?utm_b=c#d",
        "",
    ];
    for value in values {
        let link = Link::new().with("moves", 44).with("from", value).with("key", value);
        let fragment = link.to_fragment();
        let encoded_again = utf8_percent_encode(&fragment, NON_ALPHANUMERIC).to_string();
        for sent in [&fragment, &encoded_again, &fragment.replace('&', "&amp;")] {
            assert_eq!(Link::from_address("", sent, ConnectFour), Ok(Some(link.clone())), "{sent}");
            let message = format!("Play me at connect-four#{sent}. Good luck!");
            assert_eq!(Link::from_pasted(&message, None), Ok((ConnectFour, link.clone())), "{message}");
        }
    }
}

#[test]
fn any_jumble_is_refused_or_gives_a_link_that_reads_back() {
    let pieces = [
        "hi-q", "#", "moves", "=", "&", "%", "25", "3D", "amp;", "d2-d4", "4", " ", "\n", ".", ")", "é",
        "pos=", "](",
    ];
    let mut state = 1_u64;
    let mut opened = 0;
    for _ in 0..20_000 {
        let mut pick = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            pieces[(state >> 33) as usize % pieces.len()]
        };
        let text: String = (0..7).map(|_| pick()).collect();
        if let Ok((game, link)) = Link::from_pasted(&text, Some(ConnectFour)) {
            opened += 1;
            assert_eq!(Link::from_address("", &link.to_fragment(), game), Ok(Some(link)), "{text:?}");
        }
    }
    assert!(opened > 100);
}
