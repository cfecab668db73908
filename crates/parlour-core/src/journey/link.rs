//! How a link or a save names a set-up.

use std::fmt;

use super::{Journey, Level, Setup, Stage};
use crate::error::excerpt;
use crate::link::{Fields, Linked};
use crate::match_three::Colour;
use crate::{ReadError, ReadErrorKind};

/// The version of the rules, the drawn levels and the search that makes the others. A link that names none means 1 for ever.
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
        let last = Level::LAST;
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
        if let Some(stage) = Stage::read(fields)? {
            return Ok(match stage {
                Stage::Day(date) => Setup::day(date),
                Stage::Level { number, deal } => Setup::new(number, deal).ok_or(LinkFault::NoLevel)?,
                Stage::Practice => return Err(LinkFault::NoLevel.into()),
            });
        }
        let opening = fields.take("board").ok_or(LinkFault::NoLevel)?.parse()?;
        let seed = fields.take("seed").map_or(Ok(0), |text| read_number("seed", &text, 0, u64::MAX))?;
        Ok(Setup::practice(opening, seed))
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        let mut fields = setup.stage().fields();
        if setup.stage() == Stage::Practice {
            let board = &setup.level().drawn;
            let letters = board.cells().filter_map(|cell| board.piece(cell)?.colour()).map(Colour::initial);
            fields.push(("board", letters.collect()));
            if setup.seed() != 0 {
                fields.push(("seed", setup.seed().to_string()));
            }
        }
        fields
    }
}

impl Stage {
    /// Takes the fields that name a level or a date, without making its level. A practice board has none.
    ///
    /// # Errors
    /// The level, the deal, the mode or the version of the rules is unknown.
    pub fn read(fields: &mut Fields) -> Result<Option<Self>, ReadError> {
        // First, because an unknown version may be why another field makes no sense.
        if let Some(text) = fields.take("rules").filter(|text| text.parse() != Ok(RULES_VERSION)) {
            return Err(ReadErrorKind::UnknownRules { text: excerpt(&text), latest: RULES_VERSION }.into());
        }
        if let Some(text) = fields.take("mode").filter(|mode| mode != "journey") {
            return Err(ReadError::not_a_choice("mode", &["journey"], &text));
        }
        let Some(text) = fields.take("level") else { return Ok(None) };
        if let Ok(date) = text.parse() {
            return Ok(Some(Self::Day(date)));
        }
        let deal =
            fields.take("deal").map_or(Ok(1), |deal| read_number("deal", &deal, 1, Setup::DEALS.into()))?;
        let number = text.parse().ok().filter(|number| (1..=Level::LAST).contains(number));
        let number = number.ok_or_else(|| LinkFault::NotALevel { text: excerpt(&text) })?;
        Ok(Some(Self::Level { number, deal: deal as u32 }))
    }

    /// The fields that name it in a link. A practice board needs its gems too.
    pub fn fields(self) -> Vec<(&'static str, String)> {
        match self {
            Self::Level { number, deal: 1 } => vec![("level", number.to_string())],
            Self::Level { number, deal } => vec![("level", number.to_string()), ("deal", deal.to_string())],
            Self::Day(date) => vec![("level", date.to_string())],
            Self::Practice => vec![("mode", "journey".to_owned())],
        }
    }
}

fn read_number(name: &'static str, text: &str, least: u64, most: u64) -> Result<u64, ReadError> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| ReadErrorKind::NotInRange { name, least, most, text: excerpt(text) }.into())
}
