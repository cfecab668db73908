//! A seed must mean the same game for ever. If one of these fails, shared links and saves have changed
//! their meaning: add a version of the rules instead of editing the figures.
//!
//! The browser tests include this file, so it holds on 32-bit WebAssembly too.

use parlour_core::connect_four::{DefencePuzzle, Puzzle};
use parlour_core::gem_puzzle::{self, Generator};
use parlour_core::hi_q::{Grade, HiQ};
use parlour_core::match_three::{MatchThree, Pattern, Place};
use parlour_core::{Game, Round};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// No swap makes a match here, so the game opens with a shuffle.
const STUCK: &str = "board=roygbroyygbroygbbroygbrooygbroyggbroygbrroygbroyygbroygbbroygbro";

fn letters(game: &MatchThree) -> String {
    let letter = |place| {
        let tile = game.tile(place);
        let initial = tile.colour().to_string().remove(0);
        if tile.pattern() == Pattern::Star { initial.to_ascii_uppercase() } else { initial }
    };
    Place::all().map(letter).collect()
}

/// The opening board, the board after three swaps, and the swaps and score of the whole game, when the
/// first swap on offer is always played.
fn story(link: &str) -> String {
    let mut game = Round::<MatchThree>::from_link(link).unwrap().game().clone();
    let mut lines = Vec::new();
    while let Some(&swap) = game.moves().first() {
        if matches!(game.swaps(), 0 | 3) {
            lines.push(letters(&game));
        }
        game.play(swap).unwrap();
    }
    format!("{} {} {}", lines.join(" "), game.swaps(), game.score())
}

#[test]
fn match_three_version_one_deals_refills_and_shuffles_as_it_always_did() {
    let links = ["seed=42", "seed=20261225", "seed=18446744073709551615", STUCK];
    let stories = [
        "ogpoppbrpbbrboyrboybobbpbbyogbrbobobrroyorgopoyopyppyrorryrgbypo \
         bgbbgobrbpopPoyrgoyrobbppbyogbrbbbobrroyrrgopoyopyppyrorryrgbypo 397 116130",
        "oygbbppopbyprrbropbyyryrrgyoyyoybpoybgrobybpybpygrobgyooggrrpbyr \
         oyybrpoopgoRyrbropbprryrrgyoyyoybpoybgrobybpybpygrobgyooggrrpbyr 440 117520",
        "oorrppbbpogyogbpbgopbryrrobbroyorbpropoobppgprbrroyybpobgbgryoyy \
         oygrgpbbprprpgbpbpoyoryrrObproyorbpropoobppgprbrroyybpobgbgryoyy 446 119740",
        "bboyoybgyobrrooyoggbgrrbrrbrbgoybrorbgyrogyoorbgbyyggyoryybgoyrg \
         yrpbyooyggprrooyyggbgrrbrrbrbgoybrorbgyrogyoorbgbyyggyoryybgoyrg 441 120240",
    ];
    assert_eq!(links.map(story), stories);
}

#[test]
fn connect_four_seeds_keep_their_puzzles() {
    let pinned = [(1, 2), (2, 3), (2026, 5)].map(|(seed, win_in)| {
        let puzzle = Puzzle::new(seed, win_in);
        format!("{} {}", puzzle.round().to_link(), puzzle.answer())
    });
    assert_eq!(
        pinned,
        ["moves=644462313633551256 4", "moves=454235443463533&first=black 2", "moves=415334333367474466 6"]
    );
}

#[test]
fn connect_four_seeds_keep_their_defence_puzzles() {
    let pinned = [(1, 2), (2, 3), (u64::MAX, 4), (2026, 5)].map(|(seed, lose_in)| {
        let puzzle = DefencePuzzle::new(seed, lose_in);
        format!("{} {}", puzzle.round().to_link(), puzzle.answer())
    });
    assert_eq!(
        pinned,
        [
            "moves=347312447244322545332317666&first=black 6",
            "moves=55556433432532253446442377 1",
            "moves=4732742446143346335362755527 5",
            "moves=344653734473344663221612 7"
        ]
    );
}

#[test]
fn hi_q_seeds_keep_their_puzzles() {
    for (seed, grade, pegs) in [
        (0, Grade::Easy, "d2,d3,b4,e4,f4,a5,b5,c6"),
        (42, Grade::Medium, "c2,c3,f3,b4,e4,f4,c5,f5,g5,e6"),
        (u64::MAX, Grade::Hard, "c1,c2,d2,b3,c3,d3,f3,g4,c5,f5,c6,e6,d7"),
    ] {
        assert_eq!(Round::<HiQ>::new(HiQ::puzzle(seed, grade)).to_link(), format!("start={pegs}"));
    }
}

#[test]
fn gem_seeds_keep_their_puzzles() {
    let pinned = gem_puzzle::Grade::ALL.map(|grade| Generator::new(grade, 42).finish().to_string());
    assert_eq!(
        pinned,
        [".ry.-.yb.-ybrr-rrbr:3", ".poy.-.yby.-oyybo-poyob-pbobb:6", "..ry..-.yrry.-ygbybb-ggbbyg-gbrgrr:7"]
    );
}
