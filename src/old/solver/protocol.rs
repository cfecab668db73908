//! What a page and its worker say to each other, as JSON. Positions travel as links.

use parlour_core::connect_four::{Analysis, Column, Verdict};
use parlour_core::hi_q::{self, Jump};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move in this position, at the level with this index, varied by this seed.
    Reply(String, usize, u32),
    /// Every column of a Connect Four position. Answers grow more exact until the last.
    Analyse(String),
    /// What is still possible in a Hi-Q position.
    Advise(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// The index of a column.
    Reply(usize),
    Columns(Columns),
    Advice(Advice),
}

impl Answer {
    pub(super) fn is_last(&self) -> bool {
        !matches!(self, Self::Columns(columns) if !columns.is_exact())
    }
}

/// A question and its epoch. Each replaces the one before, and `None` only does that.
pub(super) type Request = (u32, Option<Question>);

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Report {
    /// The answer to the question of this epoch.
    Answer(u32, Answer),
    /// A sign of life during a long search.
    Working,
    DamagedTable,
}

/// What is known of the seven columns, and whether that is all there is to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns([Option<i32>; 7], bool);

/// A column's worth is this less the tokens that the win takes, so that more is better.
const AT_ONCE: i32 = 100;

impl Columns {
    pub fn of(analysis: &Analysis, exact: bool) -> Self {
        let worth = |tokens: Option<u32>| tokens.map_or(1, |tokens| AT_ONCE - tokens as i32);
        let columns = Column::ALL.map(|column| {
            analysis.verdict(column).map(|verdict| match verdict {
                Verdict::Wins(tokens) => worth(tokens),
                Verdict::Draws => 0,
                Verdict::Loses(tokens) => -worth(tokens),
            })
        });
        Self(columns, exact)
    }

    pub fn is_exact(&self) -> bool {
        self.1
    }

    pub fn verdict(&self, column: Column) -> Option<Verdict> {
        let worth = self.0[column.index()]?;
        let tokens = (worth.abs() > 1).then(|| AT_ONCE.abs_diff(worth.abs()));
        Some(match worth {
            0 => Verdict::Draws,
            1.. => Verdict::Wins(tokens),
            _ => Verdict::Loses(tokens),
        })
    }

    /// The best column, the most central among equals, once all are exact.
    pub fn best(&self) -> Option<(Column, Verdict)> {
        let key = |column: &Column| (self.0[column.index()], 3 - column.index().abs_diff(3));
        let column = Column::ALL.into_iter().max_by_key(key).filter(|_| self.is_exact())?;
        Some((column, self.verdict(column)?))
    }
}

/// Whether the perfect finish is possible, the fewest pegs reachable, and a jump that keeps both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice(bool, u32, Option<String>);

impl Advice {
    pub(super) fn of(advice: &hi_q::Advice) -> Self {
        Self(advice.perfect(), advice.fewest(), advice.hint().map(|jump| jump.to_string()))
    }

    pub fn perfect(&self) -> bool {
        self.0
    }

    pub fn fewest(&self) -> u32 {
        self.1
    }

    pub fn hint(&self) -> Option<Jump> {
        self.2.as_ref()?.parse().ok()
    }

    pub fn is_worse_than(&self, other: &Self) -> bool {
        (self.fewest(), other.perfect()) > (other.fewest(), self.perfect())
    }
}

pub(super) fn encode(message: &impl Serialize) -> String {
    serde_json::to_value(message).unwrap_or_default().to_string()
}

/// By way of `Value`, whose parser the records need anyway; a second one would add to the download.
pub(super) fn decode<T: for<'de> Deserialize<'de>>(text: &str) -> Option<T> {
    T::deserialize(&serde_json::from_str::<serde_json::Value>(text).ok()?).ok()
}
