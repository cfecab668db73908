//! Reads the text of Hi-Q's course, `assets/hi-q-course.js`. Every solution is replayed as it is read.

use parlour_core::Game;
use parlour_core::hi_q::{ClassicBoard, HiQ, Hole, Holes, Jump, Outcome};

const FORMAT: &str = "1";

/// One puzzle. Its number is its place in the course, from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// A name that never changes. Its tick is stored under it, and it chooses its line in the message `peg-course-lesson`.
    pub id: String,
    /// Whether its packages are shown and hints are offered.
    pub is_guided: bool,
    /// What is shown before the player is asked to solve it.
    pub introduction: Option<Introduction>,
    /// On the English board, to finish in the centre.
    pub start: HiQ,
    /// The solution, in order.
    pub steps: Vec<Step>,
}

/// Something new that a puzzle brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Introduction {
    /// What a package and a catalyst are, and then the jumps of its first package.
    FirstPackage,
    /// The jumps of its first package, whose shape or catalyst is new.
    NewPackage,
    /// All of its steps.
    Plan,
}

/// What a step of a solution clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Package {
    /// Three pegs in a line.
    Three,
    /// A block of two by three.
    Six,
    /// An L with legs of four and three, which share the corner.
    L,
}

/// A package, or some plain jumps.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// `None` for plain jumps.
    pub package: Option<Package>,
    /// The position in which the step begins.
    pub before: HiQ,
    /// The jumps, in order.
    pub jumps: Vec<Jump>,
    /// The holes that it empties.
    pub cleared: Holes,
    /// The catalyst's pegs, which it uses and puts back.
    pub catalyst_pegs: Holes,
    /// The catalyst's empty holes, which it uses and leaves empty.
    pub catalyst_gaps: Holes,
}

impl Step {
    /// Whether its jumps touch `hole`.
    pub(crate) fn uses(&self, hole: Hole) -> bool {
        self.jumps.iter().any(|jump| [jump.from(), jump.over(), jump.to()].contains(&hole))
    }
}

/// Why the course cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseFault {
    /// The text is not in the format of this release.
    UnknownFormat,
    /// This puzzle, counted from 1, cannot be read or is not solved by its steps.
    DamagedPuzzle(usize),
}

/// Reads the string that the script sets.
///
/// # Errors
/// The text is damaged, or of another release.
pub fn read_course(text: &str) -> Result<Vec<Puzzle>, CourseFault> {
    let mut records = text.trim().split_terminator(';').map(str::trim);
    if records.next() != Some(FORMAT) {
        return Err(CourseFault::UnknownFormat);
    }
    records
        .zip(1..)
        .map(|(record, number)| read_puzzle(record).ok_or(CourseFault::DamagedPuzzle(number)))
        .collect()
}

fn read_puzzle(record: &str) -> Option<Puzzle> {
    let mut fields = record.split('|');
    let id = fields.next()?.to_owned();
    let (is_guided, introduction) = match fields.next()? {
        "guided" => (true, None),
        "first-package" => (true, Some(Introduction::FirstPackage)),
        "new-package" => (true, Some(Introduction::NewPackage)),
        "plan" => (true, Some(Introduction::Plan)),
        "unaided" => (false, None),
        _ => return None,
    };
    let pegs = fields.next()?.split(',').map(|peg| peg.parse::<Hole>().ok()).collect::<Option<Holes>>()?;
    let standard = HiQ::from(ClassicBoard::English);
    let start = HiQ::new(standard.layout(), pegs, standard.finish()).ok()?;
    let mut game = start;
    let steps = fields.map(|step| play_step(step, &mut game)).collect::<Option<Vec<Step>>>()?;
    (game.outcome() == Some(Outcome::Perfect)).then_some(Puzzle { id, is_guided, introduction, start, steps })
}

fn play_step(text: &str, game: &mut HiQ) -> Option<Step> {
    let (kind, jumps) = text.split_once(':')?;
    let package = match kind {
        "three" => Some(Package::Three),
        "six" => Some(Package::Six),
        "l" => Some(Package::L),
        "jumps" => None,
        _ => return None,
    };
    let jumps = jumps.split(',').map(|jump| jump.parse().ok()).collect::<Option<Vec<Jump>>>()?;
    let before = *game;
    for &jump in &jumps {
        game.play(jump).ok()?;
    }
    let used: Holes = jumps.iter().flat_map(|jump| [jump.from(), jump.over(), jump.to()]).collect();
    let used_where = |was_full: bool, is_full: bool| {
        let fits =
            |&hole: &Hole| before.pegs().contains(hole) == was_full && game.pegs().contains(hole) == is_full;
        used.iter().filter(fits).collect()
    };
    Some(Step {
        package,
        before,
        jumps,
        cleared: used_where(true, false),
        catalyst_pegs: used_where(true, true),
        catalyst_gaps: used_where(false, false),
    })
}
