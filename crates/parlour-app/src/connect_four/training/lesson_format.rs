//! Reads the text in `assets/connect-four-lessons.js`, whose format `docs/solvers.md` describes.

use std::fmt;

use parlour_core::connect_four::{Cell, Colour, Column, ConnectFour};
use parlour_core::{Game, Round};

/// A few steps on one idea.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Its name in links and stored progress, which never changes.
    pub id: String,
    /// The id of the message that names it.
    pub title: String,
    /// What it shows before it asks.
    pub show: Option<Show>,
    /// At least one step.
    pub steps: Vec<LessonStep>,
}

/// A few moves that play themselves.
#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    /// The id of the message that says what to watch.
    pub words: String,
    /// The game before them, with red to move.
    pub round: Round<ConnectFour>,
    pub moves: Vec<Column>,
    /// The cells to light while they are played.
    pub lit: Vec<Cell>,
    /// The facts that the message relies on. Only the tests read them.
    pub claims: Vec<Claim>,
}

/// One move for the player to find.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonStep {
    /// The line of the text on which it starts.
    pub line: usize,
    /// The id of the message that sets the task.
    pub prompt: String,
    /// The id of the message for a right move.
    pub praise: String,
    /// The game so far, with red to move.
    pub round: Round<ConnectFour>,
    /// Whether the game goes on from the step before, so that the board need not be set up again.
    pub continues: bool,
    /// The cells to light beside the prompt.
    pub lit: Vec<Cell>,
    /// What makes a move right.
    pub task: StepTask,
    /// All the right moves.
    pub accepted: Vec<Column>,
    /// Black's answer to a right move, which begins the next step.
    pub reply: Option<Column>,
    /// The facts that the messages rely on. Only the tests read them.
    pub claims: Vec<Claim>,
}

/// What a step asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepTask {
    /// Keep a forced win, however long it takes.
    Win,
    /// Win with at most this many tokens.
    WinWithin(u32),
    /// Leave black no win with at most this many tokens.
    Survive(u32),
}

/// The words after `claim`.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    /// The line of the text that makes it.
    pub line: usize,
    /// Its words, with one space between them.
    pub text: String,
}

/// What is wrong with the text, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonFault {
    /// The line, counted from 1.
    pub line: usize,
    /// An English clause for the lessons' author.
    pub cause: String,
}

/// A line that is neither blank nor a comment.
struct TextLine<'a> {
    number: usize,
    words: Vec<&'a str>,
}

impl TextLine<'_> {
    fn fault(&self, cause: impl Into<String>) -> LessonFault {
        LessonFault { line: self.number, cause: cause.into() }
    }
}

/// Reads every lesson.
///
/// # Errors
/// The first line that is malformed, out of place or against the rules of the game.
pub fn parse(text: &str) -> Result<Vec<Lesson>, LessonFault> {
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let words: Vec<_> = line.split_ascii_whitespace().take_while(|word| !word.starts_with('#')).collect();
        if !words.is_empty() {
            lines.push(TextLine { number: index + 1, words });
        }
    }
    let Some((_, body)) = lines.split_first().filter(|(first, _)| first.words == ["version", "1"]) else {
        let line = lines.first().map_or(1, |line| line.number);
        return Err(LessonFault { line, cause: "the text must start with “version 1”".into() });
    };
    let mut lessons: Vec<Lesson> = Vec::new();
    for block in body.chunk_by(|_, next| next.words[0] != "lesson") {
        let lesson = lesson(&block[0], &block[1..])?;
        if lessons.iter().any(|earlier| earlier.id == lesson.id) {
            return Err(block[0].fault(format!("there is already a lesson “{}”", lesson.id)));
        }
        lessons.push(lesson);
    }
    Ok(lessons)
}

fn lesson(head: &TextLine, body: &[TextLine]) -> Result<Lesson, LessonFault> {
    let ["lesson", id, title] = head.words[..] else {
        return Err(head.fault("expected “lesson ID TITLE”"));
    };
    let (mut opening, mut steps) = (None, Vec::new());
    for block in body.chunk_by(|_, next| next.words[0] != "step") {
        match block[0].words[..] {
            ["show", words] => opening = Some(show(words, &block[1..])?),
            _ => steps.push(step(&block[0], &block[1..], steps.last())?),
        }
    }
    if steps.is_empty() {
        return Err(head.fault("the lesson has no step"));
    }
    Ok(Lesson { id: id.into(), title: title.into(), show: opening, steps })
}

fn show(words: &str, body: &[TextLine]) -> Result<Show, LessonFault> {
    let (mut position, mut moves) = (Round::new(Colour::Red), Vec::new());
    let (mut lit, mut claims) = (Vec::new(), Vec::new());
    for line in body {
        let fault = |cause| line.fault(cause);
        match line.words[..] {
            ["position", letters] => position = round(letters).map_err(fault)?,
            ["play", letters] => moves = columns(letters).map_err(fault)?,
            ["light", ref names @ ..] => lit = cells(names).map_err(fault)?,
            ["claim", ref words @ ..] => claims.push(Claim { line: line.number, text: words.join(" ") }),
            _ => return Err(fault(format!("“{}” is not a line of a show", line.words.join(" ")))),
        }
        let mut game = *position.game();
        for &column in &moves {
            game.play(column).map_err(|cause| fault(format!("a shown move is illegal: {cause}")))?;
        }
    }
    Ok(Show { words: words.into(), round: position, moves, lit, claims })
}

fn step(
    head: &TextLine,
    body: &[TextLine],
    previous: Option<&LessonStep>,
) -> Result<LessonStep, LessonFault> {
    let ["step", prompt, praise] = head.words[..] else {
        return Err(head.fault("expected “step PROMPT PRAISE”"));
    };
    let (mut position, mut task, mut reply) = (None, None, None);
    let (mut lit, mut accepted, mut claims) = (Vec::new(), Vec::new(), Vec::new());
    for (index, line) in body.iter().enumerate() {
        let keyword = line.words[0];
        if keyword != "claim" && body[..index].iter().any(|earlier| earlier.words[0] == keyword) {
            return Err(line.fault(format!("the step already has “{keyword}”")));
        }
        let fault = |cause| line.fault(cause);
        match line.words[..] {
            ["position", moves] => position = Some(round(moves).map_err(fault)?),
            ["light", ref names @ ..] => lit = cells(names).map_err(fault)?,
            ["task", "win"] => task = Some(StepTask::Win),
            ["task", "win", count] => task = Some(StepTask::WinWithin(tokens(count).map_err(fault)?)),
            ["task", "survive", count] => task = Some(StepTask::Survive(tokens(count).map_err(fault)?)),
            ["accept", ref letters @ ..] => accepted = columns(&letters.concat()).map_err(fault)?,
            ["reply", letter] if letter.len() == 1 => reply = columns(letter).map_err(fault)?.pop(),
            ["claim", ref words @ ..] => claims.push(Claim { line: line.number, text: words.join(" ") }),
            _ => return Err(fault(format!("“{}” is not a line of a step", line.words.join(" ")))),
        }
    }
    let continues = position.is_none();
    let round = position.or_else(|| continuation(previous?)).ok_or_else(|| {
        head.fault("the step needs a position, or a step before it with one accepted move and a reply")
    })?;
    let task = task.ok_or_else(|| head.fault("the step has no task"))?;
    if accepted.is_empty() {
        return Err(head.fault("the step accepts no move"));
    }
    for &column in &accepted {
        let mut game = *round.game();
        game.play(column).map_err(|cause| head.fault(format!("an accepted move is illegal: {cause}")))?;
        if let Some(reply) = reply {
            game.play(reply).map_err(|cause| head.fault(format!("the reply is illegal: {cause}")))?;
        }
    }
    let (line, prompt, praise) = (head.number, prompt.into(), praise.into());
    Ok(LessonStep { line, prompt, praise, round, continues, lit, task, accepted, reply, claims })
}

fn continuation(previous: &LessonStep) -> Option<Round<ConnectFour>> {
    let [column] = previous.accepted[..] else { return None };
    let mut round = previous.round.clone();
    round.play(column).ok()?;
    round.play(previous.reply?).ok()?;
    Some(round)
}

/// The game of `moves`, or the empty board for `-`. Whoever has to start does, so that red is to move.
fn round(moves: &str) -> Result<Round<ConnectFour>, String> {
    let moves = if moves == "-" { Vec::new() } else { columns(moves)? };
    let mut round = Round::new(if moves.len().is_multiple_of(2) { Colour::Red } else { Colour::Black });
    for (index, &column) in moves.iter().enumerate() {
        round.play(column).map_err(|cause| format!("move {} is illegal: {cause}", index + 1))?;
    }
    Ok(round)
}

/// The columns that `letters` names, such as `DDC`.
///
/// # Errors
/// A letter is no column.
pub fn columns(letters: &str) -> Result<Vec<Column>, String> {
    let column = |letter| Column::ALL.into_iter().find(|column| column.letter() == letter);
    letters
        .chars()
        .map(|letter| column(letter).ok_or_else(|| format!("“{letter}” is not a column from A to G")))
        .collect()
}

fn cells(names: &[&str]) -> Result<Vec<Cell>, String> {
    names.iter().map(|name| cell(name)).collect()
}

fn cell(name: &str) -> Result<Cell, String> {
    Cell::all()
        .find(|cell| cell.to_string() == name)
        .ok_or_else(|| format!("“{name}” is not a cell from A1 to G6"))
}

/// Longer wins could not be checked, or refuted on a page, without the engine.
fn tokens(count: &str) -> Result<u32, String> {
    count
        .parse()
        .ok()
        .filter(|count| (1..=5).contains(count))
        .ok_or_else(|| format!("“{count}” is not a count from 1 to 5"))
}

impl fmt::Display for LessonFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for LessonFault {}
