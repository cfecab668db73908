//! A seed must mean the same game for ever. If one of these fails, shared links and saves have changed
//! their meaning: add a version of the rules instead of editing the figures.

use parlour_core::match_three::{MatchThree, Pattern, Place};
use parlour_core::{Game, Round};

use super::board_d;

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
fn version_one_deals_refills_and_shuffles_as_it_always_did() {
    let links = ["seed=42", "seed=20261225", "seed=18446744073709551615", &format!("board={}", board_d(&[]))];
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
