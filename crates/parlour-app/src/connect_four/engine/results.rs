use parlour_core::connect_four::{Analysis, Column, Verdict};
use serde::{Deserialize, Serialize};

/// A win is worth this number minus the tokens that it takes, so that a quicker win is worth more.
const WORTH_OF_WIN: i32 = 100;
/// The worth of a win whose length is not known yet.
const WORTH_OF_DISTANT_WIN: i32 = 1;

/// What is known of the seven columns of one position.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ColumnResults {
    /// For the side to move. A draw is 0, and a loss is the negative of the opponent's win.
    worths: [Option<i32>; 7],
    is_exact: bool,
}

impl ColumnResults {
    pub(super) fn of(analysis: &Analysis, is_exact: bool) -> Self {
        let win =
            |tokens: Option<u32>| tokens.map_or(WORTH_OF_DISTANT_WIN, |tokens| WORTH_OF_WIN - tokens as i32);
        let worths = Column::ALL.map(|column| {
            analysis.verdict(column).map(|verdict| match verdict {
                Verdict::Wins(tokens) => win(tokens),
                Verdict::Draws => 0,
                Verdict::Loses(tokens) => -win(tokens),
            })
        });
        Self { worths, is_exact }
    }

    pub(crate) fn verdict(&self, column: Column) -> Option<Verdict> {
        let worth = self.worths[column.index()]?;
        let tokens = (worth.abs() > WORTH_OF_DISTANT_WIN).then(|| WORTH_OF_WIN.abs_diff(worth.abs()));
        Some(match worth {
            0 => Verdict::Draws,
            1.. => Verdict::Wins(tokens),
            _ => Verdict::Loses(tokens),
        })
    }

    /// Whether a column wins or draws if any column does, once all are exact.
    pub(crate) fn keeps_result(&self, column: Column) -> Option<bool> {
        let result = |column: Column| self.worths[column.index()].map(i32::signum);
        Some(result(column)? == result(self.best()?.0)?)
    }

    /// Whether `column` is a right answer to "find a better move than `played`".
    pub(crate) fn improves_on(&self, column: Column, played: Column) -> bool {
        self.keeps_result(column) == Some(true) && self.worths[column.index()] > self.worths[played.index()]
    }

    /// The best column, the most central among equals, once all are exact.
    pub(crate) fn best(&self) -> Option<(Column, Verdict)> {
        if !self.is_exact {
            return None;
        }
        let merit = |column: &Column| (self.worths[column.index()], 3 - column.index().abs_diff(3));
        let column = Column::ALL.into_iter().max_by_key(merit)?;
        Some((column, self.verdict(column)?))
    }
}
