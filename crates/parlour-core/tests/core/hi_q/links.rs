use parlour_core::hi_q::{BoardFault, HiQ};
use parlour_core::{ReadErrorKind, Round};

#[test]
fn a_code_has_two_digits_for_each_row_with_column_a_lowest() {
    let round = Round::<HiQ>::from_link("board=custom&holes=030081&pegs=02").unwrap();
    assert_eq!(round.game().layout().holes(), super::holes("a1 b1 a3 i3"));
    assert_eq!(round.game().pegs(), super::holes("b1"));
}

#[test]
fn a_fault_is_also_data() {
    let error = Round::<HiQ>::from_link("board=french&pegs=").unwrap_err();
    assert_eq!(error.kind(), &ReadErrorKind::PegBoard(BoardFault::NoPegs));
}
