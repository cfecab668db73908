use crate::{BirthdayFault, ReadError, connect_four, gem_puzzle, hi_q, journey, match_three};

/// What a [`ReadError`] is about. Input that is repeated here is cut after 24 characters, with `…`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadErrorKind {
    /// The link is over 16 KB.
    TooLong,
    /// The link has too many fields.
    TooManyFields {
        /// How many it may have.
        limit: u32,
    },
    /// A field is given twice.
    RepeatedField {
        /// The field.
        name: String,
    },
    /// The game has no such field.
    UnknownField {
        /// The field.
        name: String,
    },
    /// A field has none of the values that it may have.
    NotAChoice {
        /// The field.
        name: &'static str,
        /// The values that it may have.
        choices: &'static [&'static str],
        /// The value that it has.
        text: String,
    },
    /// A field is not a whole number in its range.
    NotInRange {
        /// The field.
        name: &'static str,
        /// The lowest value that it may have.
        least: u64,
        /// The highest.
        most: u64,
        /// The value that it has.
        text: String,
    },
    /// Some text is not written the way that it must be.
    Unreadable {
        /// What it should have been.
        expected: Notation,
        /// What it is.
        text: String,
    },
    /// A move of the link cannot be read.
    UnreadableMove {
        /// Which move, from 1.
        number: u32,
        /// What is wrong with it.
        cause: ReadError,
    },
    /// The rules do not allow a move of the link.
    RefusedMove {
        /// Which move, from 1.
        number: u32,
        /// The move as it was written.
        text: String,
        /// The game's refusal.
        cause: ReadError,
    },
    /// A peg game's start is neither a name nor a list of holes.
    UnknownStart {
        /// Why it is no list of holes.
        cause: ReadError,
    },
    /// The link asks for a version of the rules that this release does not have.
    UnknownRules {
        /// The version that it asks for.
        text: String,
        /// The latest version here.
        latest: u32,
    },
    /// A Match-3 board does not have 64 letters.
    BoardLength {
        /// How many it has.
        length: u32,
    },
    /// A Match-3 board has a letter that is no colour.
    BoardLetter {
        /// The letter.
        letter: char,
        /// Where it is.
        place: match_three::Place,
    },
    /// A Match-3 board already holds a match.
    BoardHasMatch {
        /// The first place of the match.
        place: match_three::Place,
    },
    /// Connect Four's rules refuse a move.
    ConnectFour(connect_four::Refusal),
    /// Match-3's rules refuse a move.
    MatchThree(match_three::Refusal),
    /// The journey's rules refuse a move.
    Journey(journey::Refusal),
    /// A journey's link names no level or cell that exists.
    JourneyLink(journey::LinkFault),
    /// A gem puzzle's rules refuse a move.
    GemPuzzle(gem_puzzle::Refusal),
    /// A gem puzzle's rows are no heap.
    GemHeap(gem_puzzle::HeapFault),
    /// Hi-Q's rules refuse a move.
    HiQ(hi_q::Refusal),
    /// A peg solitaire board or position is impossible.
    PegBoard(hi_q::BoardFault),
    /// A typed birthday is refused.
    Birthday(BirthdayFault),
    /// A solver's table is damaged, or is for another release.
    BadTable {
        /// What is wrong with it, in English.
        description: String,
    },
}

/// A kind of text that has one way to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A field of a link: `name=value`.
    Field,
    /// A date: `2001-03-04`.
    Date,
    /// A Connect Four column: `1` to `7`.
    Column,
    /// A hole of a peg board: `d4`.
    Hole,
    /// Two holes with a dash between them: `d2-d4`.
    Jump,
    /// A Match-3 place: `a1` to `h8`.
    Place,
    /// A Match-3 move: `a1-b1`, `hint` or `stop`.
    MatchThreeMove,
    /// A swap in a gem puzzle: `a1-b1`.
    Swap,
    /// A reading of Match-3's play clock: `1500`.
    Milliseconds,
}

impl From<connect_four::Refusal> for ReadErrorKind {
    fn from(refusal: connect_four::Refusal) -> Self {
        Self::ConnectFour(refusal)
    }
}

impl From<match_three::Refusal> for ReadErrorKind {
    fn from(refusal: match_three::Refusal) -> Self {
        Self::MatchThree(refusal)
    }
}

impl From<journey::Refusal> for ReadErrorKind {
    fn from(refusal: journey::Refusal) -> Self {
        Self::Journey(refusal)
    }
}

impl From<gem_puzzle::Refusal> for ReadErrorKind {
    fn from(refusal: gem_puzzle::Refusal) -> Self {
        Self::GemPuzzle(refusal)
    }
}

impl From<hi_q::Refusal> for ReadErrorKind {
    fn from(refusal: hi_q::Refusal) -> Self {
        Self::HiQ(refusal)
    }
}
