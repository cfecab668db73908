//! Reading a level: settings, one a line, and then `board:` and the drawing.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::drawing::Drawing;
use super::goal::Goals;
use super::level::{COLOURS, Limits};
use super::{Board, Colour, Goal, Level, Obstacle, Setup, Swap, Target};
use crate::error::excerpt;

const SETTINGS: [&str; 7] = ["colours", "goals", "swaps", "stars", "deals", "lesson", "board"];

/// Why the text of a level is refused. It is shown as `line 7: …`, for whoever designs the level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    line: usize,
    fault: String,
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl std::error::Error for LevelError {}

/// A line, or a part of one, that knows where it came from.
#[derive(Clone, Copy)]
pub(super) struct SourceLine<'a> {
    line: usize,
    pub text: &'a str,
}

impl SourceLine<'_> {
    pub fn error(self, fault: impl Into<String>) -> LevelError {
        LevelError { line: self.line, fault: fault.into() }
    }

    fn number(self, what: &str, range: RangeInclusive<u32>) -> Result<u32, LevelError> {
        self.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most, text) = (range.start(), range.end(), excerpt(self.text));
            self.error(format!("{what} is a number from {least} to {most}, not “{text}”"))
        })
    }

    fn split_at(self, separator: char) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once(separator)?;
        Some((Self { text: before.trim(), ..self }, Self { text: after.trim(), ..self }))
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let numbered = text.lines().zip(1..).map(|(text, line)| SourceLine { line, text: text.trim() });
        let mut lines = numbered.filter(|line| !line.text.is_empty() && !line.text.starts_with('#'));
        let [colours, goals, swaps, stars, deals, lesson, board] = read_settings(&mut lines)?;
        let end = SourceLine { line: text.lines().count().max(1), text: "" };
        let board = board.ok_or_else(|| end.error("the level ends without “board:”"))?;
        let missing = |name| board.error(format!("“{name}:” must come before the board"));

        let colour_count = colours.ok_or_else(|| missing("colours"))?.number("“colours”", 4..=6)? as usize;
        let colours = &COLOURS[..colour_count];
        let limits =
            read_limits(swaps.ok_or_else(|| missing("swaps"))?, stars.ok_or_else(|| missing("stars"))?)?;
        let Drawing { board: drawn, open } = Drawing::read(board, &lines.collect::<Vec<_>>(), colours)?;
        let goals = read_goals(goals.ok_or_else(|| missing("goals"))?, &drawn, colours)?;
        let lesson = lesson.map(|line| read_lesson(line, &drawn)).transpose()?;
        let deals = deals.map_or(Ok(Vec::new()), read_deals)?;
        Ok(Self { drawn, open, colour_count, goals, limits, lesson, deals })
    }
}

/// The value of each of [`SETTINGS`], up to and with `board:`.
fn read_settings<'a>(
    lines: impl Iterator<Item = SourceLine<'a>>,
) -> Result<[Option<SourceLine<'a>>; SETTINGS.len()], LevelError> {
    let mut values = [None; SETTINGS.len()];
    for line in lines {
        let (name, value) = line
            .split_at(':')
            .ok_or_else(|| line.error("a line before “board:” is a setting, such as “swaps: 20”"))?;
        let index = SETTINGS.iter().position(|&known| known == name.text).ok_or_else(|| {
            line.error(format!("“{}” is none of the settings: {}", excerpt(name.text), SETTINGS.join(", ")))
        })?;
        if values[index].replace(value).is_some() {
            return Err(line.error(format!("“{}” is given twice", name.text)));
        }
        if name.text == "board" {
            break;
        }
    }
    Ok(values)
}

fn read_limits(swaps: SourceLine, stars: SourceLine) -> Result<Limits, LevelError> {
    let one_star = swaps.number("“swaps”", 1..=99)?;
    let (two, three) = stars.split_at(' ').ok_or_else(|| {
        stars.error("“stars” is the most swaps for two stars and for three, such as “15 10”")
    })?;
    let two_stars = two.number("the limit for two stars", 1..=one_star)?;
    Ok(Limits { one_star, two_stars, three_stars: three.number("the limit for three stars", 1..=two_stars)? })
}

fn read_deals(line: SourceLine) -> Result<Vec<u64>, LevelError> {
    let seeds: Option<Vec<u64>> = line.text.split_whitespace().map(|seed| seed.parse().ok()).collect();
    let seeds = seeds.filter(|seeds| seeds.len() == Setup::DEALS as usize);
    seeds.ok_or_else(|| {
        line.error(format!("“deals” is {} whole numbers, the seed of each deal", Setup::DEALS))
    })
}

fn read_goals(line: SourceLine, board: &Board, colours: &[Colour]) -> Result<Goals, LevelError> {
    let mut goals: Vec<Goal> = Vec::new();
    for text in line.text.split(',').map(str::trim) {
        let goal = read_goal(SourceLine { text, ..line }, board, colours)?;
        if goal.total == 0 {
            return Err(line.error(format!("the goal is {text}, but the board has none")));
        }
        if goals.iter().any(|earlier| earlier.target == goal.target) {
            return Err(line.error(format!("“{}” repeats an earlier goal", excerpt(text))));
        }
        goals.push(goal);
    }
    if goals.len() > Goals::MOST {
        return Err(line.error(format!("a level has at most {} goals", Goals::MOST)));
    }
    Ok(Goals::new(&goals))
}

fn read_goal(goal: SourceLine, board: &Board, colours: &[Colour]) -> Result<Goal, LevelError> {
    if let Some((count, name)) = goal.split_at(' ') {
        let colour = colours.iter().find(|colour| colour.to_string() == name.text);
        let &colour = colour
            .ok_or_else(|| goal.error(format!("“{}” is no colour of this level", excerpt(name.text))))?;
        return Ok(Goal::collect(colour, count.number("a goal's count", 1..=999)?));
    }
    let target = match goal.text {
        "ice" => Target::Obstacle(Obstacle::Ice),
        "crates" => Target::Obstacle(Obstacle::Crate),
        "chains" => Target::Obstacle(Obstacle::Chain),
        "moss" => Target::Obstacle(Obstacle::Moss),
        "keys" => Target::Keys,
        other => {
            let choices = "ice, crates, chains, moss, keys or one like “20 red”";
            return Err(goal.error(format!("a goal is {choices}, not “{}”", excerpt(other))));
        }
    };
    Ok(Goal::clear(target, board))
}

fn read_lesson(line: SourceLine, board: &Board) -> Result<Swap, LevelError> {
    let is_on_board = |&Swap { from, to }: &Swap| from.is_next_to(to) && board.has(from) && board.has(to);
    let swap = line.text.parse().ok().filter(is_on_board);
    swap.ok_or_else(|| line.error("“lesson” is a swap of two neighbours on the board, such as “a1-b1”"))
}
