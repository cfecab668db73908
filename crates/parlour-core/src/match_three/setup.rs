//! What is decided before the first move, and how a link says it.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use super::{Board, Colour, MatchThree, Pattern, Place, Rules, Tile};
use crate::error::excerpt;
use crate::link::{Fields, Linked};
use crate::{ReadError, ReadErrorKind};

/// The seed of a link that gives none.
const DEFAULT_SEED: u64 = 0;

/// Whether the game has a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Each level must be cleared before its time runs out.
    #[default]
    Timed,
    /// The same levels with no deadline and no time bonus.
    Relaxed,
}

/// A chosen board for level 1, written as 64 colour initials, row by row from the top. A capital is a
/// star, and the rest are flat.
///
/// A board that already holds a match is refused, since no game can stand at one. A board with no move
/// is accepted, and shuffles itself: see [`MatchThree::prelude`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening(pub(super) Board);

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Place::all().map(|place| self.0.tile(place)).try_for_each(|tile| {
            let initial = tile.colour.initial();
            f.write_char(if tile.is_star() { initial.to_ascii_uppercase() } else { initial })
        })
    }
}

impl FromStr for Opening {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let length = text.chars().count();
        if length != 64 {
            return Err(ReadErrorKind::BoardLength { length: length as u32 }.into());
        }
        let mut board = Board::BLANK;
        for (place, letter) in Place::all().zip(text.chars()) {
            let colour = Colour::from_initial(letter.to_ascii_lowercase());
            let colour = colour.ok_or(ReadErrorKind::BoardLetter { letter, place })?;
            let pattern = if letter.is_ascii_uppercase() { Pattern::Star } else { Pattern::Flat };
            board.put(place, Tile::new(colour, pattern));
        }
        let matched = board.runs().all();
        match Place::all().find(|place| place.is_in(matched)) {
            Some(place) => Err(ReadErrorKind::BoardHasMatch { place }.into()),
            None => Ok(Self(board)),
        }
    }
}

/// Everything that is decided before the first move. Equal set-ups and equal moves give equal games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    seed: u64,
    opening: Option<Opening>,
    mode: Mode,
    rules: &'static Rules,
}

impl Setup {
    /// A Timed game under the latest rules, with every tile drawn from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, opening: None, mode: Mode::Timed, rules: Rules::latest() }
    }

    /// The same set-up in `mode`.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// What the tiles are drawn from. It is 0 when a link gives none.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The chosen board for level 1, if there is one.
    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    /// Whether the game has a clock.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The version of the rules.
    pub fn rules(&self) -> &'static Rules {
        self.rules
    }
}

fn read_seed(text: &str) -> Result<u64, ReadError> {
    text.parse().map_err(|_| {
        ReadErrorKind::NotInRange { name: "seed", least: 0, most: u64::MAX, text: excerpt(text) }.into()
    })
}

fn read_mode(text: &str) -> Result<Mode, ReadError> {
    match text {
        "timed" => Ok(Mode::Timed),
        "relaxed" => Ok(Mode::Relaxed),
        other => Err(ReadError::not_a_choice("mode", &["timed", "relaxed"], other)),
    }
}

fn read_rules(text: &str) -> Result<&'static Rules, ReadError> {
    text.parse().ok().and_then(Rules::of_version).ok_or_else(|| {
        let latest = Rules::latest().version();
        ReadErrorKind::UnknownRules { text: excerpt(text), latest }.into()
    })
}

impl Linked<Setup> for MatchThree {
    const MOVE_SEPARATOR: Option<char> = Some(',');

    fn read_setup(fields: &mut Fields) -> Result<Setup, ReadError> {
        Ok(Setup {
            // First, because an unknown version may be why another field makes no sense.
            rules: fields.take("rules").as_deref().map_or(Ok(Rules::first()), read_rules)?,
            seed: fields.take("seed").as_deref().map_or(Ok(DEFAULT_SEED), read_seed)?,
            opening: fields.take("board").as_deref().map(str::parse).transpose()?,
            mode: fields.take("mode").as_deref().map_or(Ok(Mode::Timed), read_mode)?,
        })
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        let fields = [
            (setup.opening.is_none() || setup.seed != DEFAULT_SEED).then(|| ("seed", setup.seed.to_string())),
            setup.opening.map(|opening| ("board", opening.to_string())),
            (setup.mode == Mode::Relaxed).then(|| ("mode", "relaxed".to_owned())),
            (setup.rules != Rules::first()).then(|| ("rules", setup.rules.version().to_string())),
        ];
        fields.into_iter().flatten().collect()
    }
}
