use super::{Dice, plain, played, reference, sorted};

#[test]
fn stranded_pegs_match_the_reference() {
    for [jumps, .., stranded] in reference() {
        assert_eq!(
            sorted(played(jumps).stranded(u64::MAX).iter()),
            sorted(stranded.split_whitespace()),
            "{jumps}"
        );
    }
}

#[test]
fn stranded_pegs_match_a_plain_search() {
    for (_, game) in Dice(5).late_positions(600) {
        assert_eq!(game.stranded(u64::MAX), plain::stranded(game), "{game:?}");
    }
}
