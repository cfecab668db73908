//! The faults of links and birthdays, in the player's language.

use parlour_core::gem_puzzle::HeapFault;
use parlour_core::hi_q::{BoardFault, ClassicBoard, Layout};
use parlour_core::{
    BirthdayFault, Notation, ReadError, ReadErrorKind, connect_four, gem_puzzle, hi_q, journey, match_three,
};

use crate::text::{self, Text};

/// Why a link could not be opened.
impl From<ReadError> for Text {
    fn from(error: ReadError) -> Self {
        read_error(&error)
    }
}

fn read_error(error: &ReadError) -> Text {
    use ReadErrorKind::*;
    match error.kind() {
        TooLong => text::link_error_too_long(),
        TooManyFields { limit } => text::link_error_too_many_fields(*limit),
        RepeatedField { name } => text::link_error_repeated_field(name.as_str()),
        UnknownField { name } => text::link_error_unknown_field(name.as_str()),
        NotAChoice { name, choices, text } => {
            text::LinkErrorNotAChoice { name: *name, text: text.as_str(), choices: choices.join(", ") }.text()
        }
        // The bounds are not grouped, since a link takes only digits.
        NotInRange { name, least, most, text } => text::LinkErrorNotInRange {
            name: *name,
            least: least.to_string(),
            most: most.to_string(),
            text: text.as_str(),
        }
        .text(),
        Unreadable { expected, text } => unreadable(*expected, text),
        UnreadableMove { number, cause } => {
            text::LinkErrorUnreadableMove { number: *number, cause: read_error(cause) }.text()
        }
        RefusedMove { number, text, cause } => {
            text::LinkErrorRefusedMove { number: *number, text: text.as_str(), cause: read_error(cause) }
                .text()
        }
        UnknownStart { cause } => text::link_error_unknown_start(read_error(cause)),
        UnknownRules { text, latest } => {
            text::LinkErrorUnknownRules { text: text.as_str(), latest: *latest }.text()
        }
        BoardLength { length } => text::link_error_board_length(*length),
        BoardLetter { letter, place } => {
            text::LinkErrorBoardLetter { letter: letter.to_string(), place: place.to_string() }.text()
        }
        BoardHasMatch { place } => text::link_error_board_has_match(place.to_string()),
        ConnectFour(connect_four::Refusal::ColumnFull(column)) => {
            text::link_error_column_full(column.letter().to_string())
        }
        ConnectFour(connect_four::Refusal::GameOver) | MatchThree(match_three::Refusal::GameOver) => {
            text::link_error_game_over()
        }
        MatchThree(match_three::Refusal::NotNeighbours) => text::link_error_not_neighbours(),
        MatchThree(match_three::Refusal::NoMatch) => text::link_error_no_match(),
        MatchThree(match_three::Refusal::OutOfTime) => text::link_error_out_of_time(),
        MatchThree(match_three::Refusal::NoHintsLeft) => text::link_error_no_hints_left(),
        GemPuzzle(gem_puzzle::Refusal::NotNeighbours) => text::link_error_not_neighbours(),
        GemPuzzle(gem_puzzle::Refusal::NoGem(place)) => text::gems_no_gem(place.to_string()),
        GemPuzzle(gem_puzzle::Refusal::NoMatch) => text::link_error_no_match(),
        GemHeap(fault) => heap_fault(*fault),
        PegBoard(fault) => board_fault(fault),
        HiQ(hi_q::Refusal::NoHole(hole)) => text::peg_fault_no_such_hole(hole.to_string()),
        HiQ(hi_q::Refusal::Diagonal) => text::peg_fault_diagonal(),
        HiQ(hi_q::Refusal::NoPeg(hole)) => text::link_error_no_peg(hole.to_string()),
        HiQ(hi_q::Refusal::Taken(hole)) => text::link_error_hole_taken(hole.to_string()),
        Journey(journey::Refusal::NotNeighbours) => text::link_error_not_neighbours(),
        Journey(journey::Refusal::NoPiece) => text::journey_error_no_piece(),
        Journey(journey::Refusal::Chained) => text::journey_error_chained(),
        Journey(journey::Refusal::NoMatch) => text::link_error_no_match(),
        Journey(journey::Refusal::NoHintsLeft) => text::link_error_no_hints_left(),
        Journey(journey::Refusal::GameOver) => text::link_error_game_over(),
        JourneyLink(journey::LinkFault::NotACell { text }) => text::journey_error_not_a_cell(text),
        JourneyLink(journey::LinkFault::NotALevel { text }) => {
            text::JourneyErrorNotALevel { last: journey::Level::LAST, text }.text()
        }
        JourneyLink(journey::LinkFault::NoLevel) => text::journey_error_no_level(),
        // No link can cause these errors.
        Birthday(_) | BadTable { .. } => text::link_error_other(),
    }
}

fn heap_fault(fault: HeapFault) -> Text {
    match fault {
        HeapFault::NoGems => text::gems_fault_no_gems(),
        HeapFault::TooLarge => text::gems_fault_too_large(),
        HeapFault::TooManyGems(gems) => {
            text::GemsFaultTooMany { gems, limit: gem_puzzle::GemPuzzle::MOST_GEMS }.text()
        }
        HeapFault::UnevenRow(row) => text::gems_fault_uneven_row(row),
        HeapFault::Floating(place) => text::gems_fault_floating(place.to_string()),
    }
}

/// Why a peg board cannot be played.
pub(crate) fn board_fault(fault: &BoardFault) -> Text {
    match fault {
        BoardFault::NoHoles => text::peg_fault_no_holes(),
        BoardFault::TooManyHoles(holes) => {
            text::PegFaultTooManyHoles { holes: *holes, limit: Layout::MOST_HOLES }.text()
        }
        BoardFault::TooLarge => text::peg_fault_too_large(),
        BoardFault::NoPegs => text::peg_fault_no_pegs(),
        BoardFault::NoSuchHole(hole) => text::peg_fault_no_such_hole(hole.to_string()),
        BoardFault::NoSuchJump { from, to } => {
            text::PegFaultNoSuchJump { from: from.to_string(), to: to.to_string() }.text()
        }
        BoardFault::MissingBoard => text::link_error_missing_field("board"),
        BoardFault::UnknownBoard(name) => {
            let boards: Vec<String> = ClassicBoard::ALL.iter().map(ClassicBoard::to_string).collect();
            text::LinkErrorNotAChoice { name: "board", text: name, choices: boards.join(", ") }.text()
        }
        BoardFault::BadCode(code) => text::peg_fault_bad_code(code),
        BoardFault::EmptyAndPegs => text::peg_fault_empty_and_pegs(),
    }
}

fn unreadable(expected: Notation, written: &str) -> Text {
    match expected {
        Notation::Field => text::link_error_not_a_field(written),
        Notation::Date => text::link_error_not_a_date(written),
        Notation::Column => text::link_error_not_a_column(written),
        Notation::Hole => text::link_error_not_a_hole(written),
        Notation::Jump => text::link_error_not_a_jump(written),
        Notation::Place => text::link_error_not_a_place(written),
        Notation::MatchThreeMove => text::link_error_not_a_match_three_move(written),
        Notation::Swap => text::gems_fault_not_a_swap(written),
        Notation::Milliseconds => text::link_error_not_milliseconds(written),
    }
}

/// Why a typed birthday is refused.
pub(crate) fn birthday_error(error: &ReadError) -> Text {
    use BirthdayFault::*;
    let ReadErrorKind::Birthday(fault) = error.kind() else { return text::birthday_error_not_a_date() };
    let name = |month: u8| text::month(u32::from(month));
    match *fault {
        TooLong { limit } => text::birthday_error_too_long(limit),
        Empty => text::birthday_error_empty(),
        MissingMonthAndDay => text::birthday_error_missing_month_and_day(),
        MissingDay => text::birthday_error_missing_day(),
        MissingYear => text::birthday_error_missing_year(),
        YearNotFourDigits => text::birthday_error_year_not_four_digits(),
        TooEarly { earliest_year } => text::birthday_error_too_early(earliest_year.to_string()),
        InTheFuture => text::birthday_error_in_the_future(),
        UnknownMonth => text::birthday_error_unknown_month(),
        Ambiguous { first, second } => text::BirthdayErrorAmbiguous {
            month: name(first),
            day: u32::from(second),
            other_month: name(second),
            other_day: u32::from(first),
        }
        .text(),
        MonthComesFirst { year, month, day } => text::BirthdayErrorMonthComesFirst {
            month: name(month),
            day: u32::from(day),
            numbers: format!("{month}/{day}/{year}"),
        }
        .text(),
        DayComesFirst { year, month, day } => text::BirthdayErrorDayComesFirst {
            month: name(month),
            day: u32::from(day),
            numbers: format!("{day}/{month}/{year}"),
        }
        .text(),
        NoSuchMonth { month } => text::birthday_error_no_such_month(u32::from(month)),
        NoSuchDay { day: 0, .. } => text::birthday_error_day_zero(),
        NoSuchDay { year, month: 2, day, days_in_month } => text::BirthdayErrorNoSuchDayThatYear {
            month: name(2),
            year: year.to_string(),
            length: u32::from(days_in_month),
            day: u32::from(day),
        }
        .text(),
        NoSuchDay { month, day, days_in_month, .. } => text::BirthdayErrorNoSuchDay {
            month: name(month),
            length: u32::from(days_in_month),
            day: u32::from(day),
        }
        .text(),
        WrongWeekday { weekday } => text::birthday_error_wrong_weekday(text::weekday(u32::from(weekday))),
        NotADate => text::birthday_error_not_a_date(),
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::connect_four::ConnectFour;
    use parlour_core::hi_q::HiQ;
    use parlour_core::journey::Journey;
    use parlour_core::match_three::MatchThree;
    use parlour_core::{Date, Game, Round};

    use super::*;

    fn refusal<G: Game>(link: &str) -> String {
        read_error(&Round::<G>::from_link(link).unwrap_err()).to_string()
    }

    #[test]
    fn a_wrong_move_is_named_with_its_cause() {
        assert_eq!(
            refusal::<ConnectFour>("moves=4444444"),
            "The rules do not allow move 7 (4). Column D is full."
        );
        assert_eq!(refusal::<HiQ>("moves=z9-d4"), "There is a mistake in move 1. There is no hole “z9”.");
    }

    #[test]
    fn every_refused_link_of_the_cores_fixture_has_words_of_its_own() {
        let rows = include_str!("../../../parlour-core/tests/core/fixtures/links.tsv");
        for row in rows.lines().filter(|row| row.contains("\t! ")) {
            let fields: Vec<&str> = row.split('\t').collect();
            let message = match fields[0] {
                "connect-four" => refusal::<ConnectFour>(fields[1]),
                "gems" => refusal::<gem_puzzle::GemPuzzle>(fields[1]),
                "hi-q" => refusal::<HiQ>(fields[1]),
                "match-3" => refusal::<MatchThree>(fields[1]),
                "journey" => refusal::<Journey>(fields[1]),
                other => panic!("there is no game {other}"),
            };
            assert!(!message.contains(&text::link_error_other().to_string()), "{row}");
        }
    }

    #[test]
    fn every_refused_birthday_of_the_cores_fixture_names_its_cause() {
        let today = Date::new(2026, 12, 25).unwrap();
        let rows = include_str!("../../../parlour-core/tests/core/fixtures/birthdays.tsv");
        for (typed, cause) in rows.lines().filter_map(|row| row.split_once("\t! ")) {
            let message = birthday_error(&Date::from_birthday(typed, today).unwrap_err()).to_string();
            assert!(message.contains(cause), "{typed}: {message}");
        }
    }
}
