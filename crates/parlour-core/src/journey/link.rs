//! How a link or a save names a set-up.

use std::fmt;

use super::piece::initial;
use super::{Journey, Level, Setup, Stage};
use crate::error::excerpt;
use crate::link::{Fields, Linked};
use crate::{ReadError, ReadErrorKind};

/// The version of the rules, the levels and each day's search. A link that names none means 1 for ever.
const RULES_VERSION: u32 = 1;

/// What can be wrong with a journey's link, beyond what can be wrong with any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// A move names something that is no cell.
    NotACell {
        /// What it names.
        text: String,
    },
    /// `level` is neither a level's number nor a date.
    NotALevel {
        /// Its value.
        text: String,
    },
    /// The link has neither a `level` nor a `board`.
    NoLevel,
}

impl fmt::Display for LinkFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = Level::COUNT;
        match self {
            Self::NotACell { text } => write!(f, "“{text}” is not a cell from a1 to i9"),
            Self::NotALevel { text } => {
                write!(f, "the level is a number from 1 to {last} or a date such as 2001-03-04, not “{text}”")
            }
            Self::NoLevel => f.write_str("it names neither a level nor a board"),
        }
    }
}

impl From<LinkFault> for ReadError {
    fn from(fault: LinkFault) -> Self {
        ReadErrorKind::JourneyLink(fault).into()
    }
}

impl Linked<Setup> for Journey {
    const MOVE_SEPARATOR: Option<char> = Some(',');

    fn read_setup(fields: &mut Fields) -> Result<Setup, ReadError> {
        // First, because an unknown version may be why another field makes no sense.
        if let Some(text) = fields.take("rules").filter(|text| text.parse() != Ok(RULES_VERSION)) {
            return Err(ReadErrorKind::UnknownRules { text: excerpt(&text), latest: RULES_VERSION }.into());
        }
        if let Some(text) = fields.take("mode").filter(|mode| mode != "journey") {
            return Err(ReadError::not_a_choice("mode", &["journey"], &text));
        }
        if let Some(level) = fields.take("level") {
            return read_level(&level, fields);
        }
        let opening = fields.take("board").ok_or(LinkFault::NoLevel)?.parse()?;
        let seed = fields.take("seed").map_or(Ok(0), |text| read_number("seed", &text, 0, u64::MAX))?;
        Ok(Setup::practice(opening, seed))
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        match setup.stage() {
            Stage::Level { number, deal: 1 } => vec![("level", number.to_string())],
            Stage::Level { number, deal } => vec![("level", number.to_string()), ("deal", deal.to_string())],
            Stage::Day(date) => vec![("level", date.to_string())],
            Stage::Practice => {
                let board = &setup.level().drawn;
                let letters = board.cells().filter_map(|cell| board.piece(cell)?.colour()).map(initial);
                let mut fields = vec![("mode", "journey".to_owned()), ("board", letters.collect())];
                if setup.seed() != 0 {
                    fields.push(("seed", setup.seed().to_string()));
                }
                fields
            }
        }
    }
}

fn read_level(text: &str, fields: &mut Fields) -> Result<Setup, ReadError> {
    if let Ok(date) = text.parse() {
        return Ok(Setup::day(date));
    }
    let deal =
        fields.take("deal").map_or(Ok(1), |deal| read_number("deal", &deal, 1, Setup::DEALS.into()))?;
    let setup = text.parse().ok().and_then(|number| Setup::new(number, deal as u32));
    setup.ok_or_else(|| LinkFault::NotALevel { text: excerpt(text) }.into())
}

fn read_number(name: &'static str, text: &str, least: u64, most: u64) -> Result<u64, ReadError> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| ReadErrorKind::NotInRange { name, least, most, text: excerpt(text) }.into())
}
