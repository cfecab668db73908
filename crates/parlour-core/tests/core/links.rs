//! Links are shared and saved, so every form that was ever written must go on meaning the same game.

use parlour_core::connect_four::ConnectFour;
use parlour_core::gem_puzzle::GemPuzzle;
use parlour_core::hi_q::HiQ;
use parlour_core::journey::Journey;
use parlour_core::match_three::MatchThree;
use parlour_core::{Game, Round};

fn rewrite<G: Game>(link: &str) -> String {
    Round::<G>::from_link(link).map_or_else(|cause| format!("! {cause}"), |round| round.to_link())
}

/// Each row is a game, a link, and either the link as it is written back or `!` and the whole message.
#[test]
fn links_are_written_back_plainly_or_refused_with_their_cause() {
    for row in include_str!("fixtures/links.tsv").lines() {
        let fields: Vec<&str> = row.split('\t').collect();
        let written = match fields[0] {
            "connect-four" => rewrite::<ConnectFour>(fields[1]),
            "gems" => rewrite::<GemPuzzle>(fields[1]),
            "hi-q" => rewrite::<HiQ>(fields[1]),
            "journey" => rewrite::<Journey>(fields[1]),
            "match-3" => rewrite::<MatchThree>(fields[1]),
            other => panic!("there is no game {other}"),
        };
        assert_eq!(written, fields[2], "{}", fields[1]);
    }
}

#[test]
fn a_flood_of_fields_is_refused_early() {
    let flood: String = (0..1000).map(|number| format!("f{number}=1&")).collect();
    assert_eq!(rewrite::<ConnectFour>(&flood), "! it has more than 32 settings");
}

#[test]
fn a_link_is_limited_to_16_kb_but_a_save_is_not() {
    let longest = format!("{:&<16384}", "moves=44");
    assert_eq!(rewrite::<ConnectFour>(&longest), "moves=44");
    let longer = longest + "&";
    assert_eq!(rewrite::<ConnectFour>(&longer), "! it is too long; the limit is 16 KB");
    assert_eq!(Round::<ConnectFour>::from_text(&longer).unwrap().place(), 2);
}
