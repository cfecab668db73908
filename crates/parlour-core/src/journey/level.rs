//! A level: a drawn board, goals and limits.

use super::bits::Bits;
use super::goal::Goals;
use super::{Board, Cell, Colour, Piece, Swap, levels};
use crate::match_three::{Opening, Place};

/// A level of four colours has the first four, which are the easiest to tell apart.
pub(super) static COLOURS: [Colour; 6] =
    [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue, Colour::Purple, Colour::Orange];

const PRACTICE_SWAPS: u32 = 30;

/// A drawn board with its goals and limits. It is read from text like this:
///
/// ```
/// use parlour_core::journey::Level;
///
/// let level: Level = "
///     colours: 5
///     goals: ice, 10 red
///     swaps: 12
///     stars: 9 6
///     board:
///     _ . . . _
///     . ~ = ~ .
///     . . 2 . .
///     . . . . ."
///     .parse()?;
/// assert_eq!((level.swaps(), level.stars(7)), (12, 2));
/// # Ok::<(), parlour_core::journey::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Everything on the board that does not come from the seed.
    pub(super) drawn: Board,
    /// The cells whose colours do.
    pub(super) open: Bits,
    pub(super) colour_count: usize,
    pub(super) goals: Goals,
    pub(super) limits: Limits,
    pub(super) lesson: Option<Swap>,
    /// The seed of each deal. Only the drawn levels have any.
    pub(super) deals: Vec<u64>,
}

/// The most swaps that a win of one, two and three stars can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limits {
    pub one_star: u32,
    pub two_stars: u32,
    pub three_stars: u32,
}

impl Level {
    /// How many levels are drawn in files. The endless ones after them are made from their numbers.
    pub const COUNT: u32 = 60;
    /// The number of the last endless level.
    pub const LAST: u32 = 9999;
    /// How many of them make a chapter.
    pub const PER_CHAPTER: u32 = 10;

    /// Whether the level with this number is meant to be hard. An easier one follows it.
    pub fn is_hard(number: u32) -> bool {
        // Level 4 is not hard, because it is still a lesson.
        number > 4 && matches!(number % Self::PER_CHAPTER, 4 | 7 | 0)
    }

    /// The drawn level with this number, from 1.
    pub fn numbered(number: u32) -> Option<Self> {
        levels::TEXTS.get(number.checked_sub(1)? as usize)?.parse().ok()
    }

    /// The colours of its gems.
    pub fn colours(&self) -> &'static [Colour] {
        &COLOURS[..self.colour_count]
    }

    /// How many swaps it allows.
    pub fn swaps(&self) -> u32 {
        self.limits.one_star
    }

    /// The most swaps that a win of one, two and three stars can take.
    pub fn star_limits(&self) -> [u32; 3] {
        [self.limits.one_star, self.limits.two_stars, self.limits.three_stars]
    }

    /// How many stars a win in `swaps_used` earns.
    pub fn stars(&self, swaps_used: u32) -> u32 {
        self.star_limits().into_iter().map(|limit| u32::from(swaps_used <= limit)).sum()
    }

    /// A first swap that shows the level's new idea, on every deal.
    pub fn lesson(&self) -> Option<Swap> {
        self.lesson
    }

    pub(super) fn practice(opening: Opening) -> Self {
        let cells = || Place::all().filter_map(|place| Cell::new(place.row(), place.column()));
        let mut drawn = Board::empty(cells().fold(0, |all, cell| all | cell.bit()));
        let letters = opening.to_string().to_ascii_lowercase();
        for (cell, colour) in cells().zip(letters.chars().filter_map(Colour::from_initial)) {
            drawn.put(cell, Piece::Gem(colour));
        }
        let limits = Limits { one_star: PRACTICE_SWAPS, two_stars: 0, three_stars: 0 };
        Self {
            drawn,
            open: 0,
            colour_count: COLOURS.len(),
            goals: Goals::default(),
            limits,
            lesson: None,
            deals: Vec::new(),
        }
    }
}
