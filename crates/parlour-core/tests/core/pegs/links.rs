use parlour_core::pegs::{BoardFault, PegSolitaire};
use parlour_core::{ReadErrorKind, Round};

/// Each row is a link, and either the link as it is written back or `!` and the whole message.
#[test]
fn links_are_written_back_plainly_or_refused_with_their_cause() {
    for row in include_str!("links.tsv").lines() {
        let (link, expected) = row.split_once('\t').unwrap();
        let read = Round::<PegSolitaire>::from_link(link);
        assert_eq!(
            read.map_or_else(|cause| format!("! {cause}"), |round| round.to_link()),
            expected,
            "{link}"
        );
    }
}

#[test]
fn a_code_has_two_digits_for_each_row_with_column_a_lowest() {
    let round = Round::<PegSolitaire>::from_link("board=custom&holes=030081&pegs=02").unwrap();
    assert_eq!(round.game().layout().holes(), super::holes("a1 b1 a3 i3"));
    assert_eq!(round.game().pegs(), super::holes("b1"));
}

#[test]
fn a_fault_is_also_data() {
    let error = Round::<PegSolitaire>::from_link("board=french&pegs=").unwrap_err();
    assert_eq!(error.kind(), &ReadErrorKind::PegBoard(BoardFault::NoPegs));
}
