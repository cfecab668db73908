//! A line that the engine plays on the board: why a move was wrong, or the best line from a position.

use parlour_core::connect_four::Column;

use super::line::ReviewedLine;
use super::{comments, quiz};
use crate::connect_four::engine::Lines;
use crate::connect_four::playback::{Playback, branch};
use crate::connect_four::{GameRound, Seats};
use crate::{Context, Text, text};

/// What the engine has been asked to show.
#[derive(Clone)]
pub struct LineSubject {
    /// Where the line starts.
    pub position: GameRound,
    /// The move to explain, or `None` for the best line.
    pub played: Option<Column>,
    pub heading: Text,
    /// The sentences that come before the reason.
    pub preface: Vec<Text>,
    /// Whether those name a better move already.
    pub names_better_move: bool,
    /// Whether it is a wrong answer to the question, whose right answer must stay hidden.
    pub is_guess: bool,
    /// How many moves were on the board, for a player who comes back to the line.
    pub resume_at: Option<usize>,
}

impl LineSubject {
    pub(crate) fn best_line(line: &ReviewedLine) -> Self {
        let (position, heading) =
            (line.round.clone(), comments::outlook(line).unwrap_or_else(text::c4_best_line));
        Self {
            position,
            played: None,
            heading,
            preface: Vec::new(),
            names_better_move: true,
            is_guess: false,
            resume_at: None,
        }
    }

    /// `praise` is for a player who has just found a better move.
    pub(crate) fn mistake(
        line: &ReviewedLine,
        seats: &Seats,
        move_index: usize,
        praise: Option<Text>,
    ) -> Self {
        Self {
            position: line.position(move_index),
            played: line.column(move_index),
            heading: comments::cost(line, move_index),
            names_better_move: praise.is_some(),
            is_guess: false,
            resume_at: None,
            preface: praise.into_iter().chain(comments::consequence(line, seats, move_index)).collect(),
        }
    }

    pub(crate) fn wrong_guess(game: &ReviewedLine, move_index: usize, guess: Column) -> Self {
        Self {
            position: game.position(move_index),
            played: Some(guess),
            heading: comments::cost(game, move_index),
            preface: vec![quiz::objection(game, move_index, guess)],
            names_better_move: true,
            is_guess: true,
            resume_at: None,
        }
    }
}

pub struct EngineLine {
    pub(super) subject: LineSubject,
    pub words: Text,
    /// How many moves are on the board where the line starts.
    pub start: usize,
    pub is_best_line: bool,
    pub playback: Playback,
}

impl EngineLine {
    /// Also returns the round to show. A mistake is played first, and its line stops where its reason shows.
    pub(super) fn begin(
        cx: &mut Context,
        subject: LineSubject,
        lines: Lines,
        line: &ReviewedLine,
    ) -> (Self, GameRound) {
        let LineSubject { position, played, mut preface, names_better_move, resume_at, .. } = subject.clone();
        let (start, best) = (position.place(), lines.best());
        let mut round = branch(&position, &if played.is_none() { best.clone() } else { lines.played() });
        // What a move missed lies along the better line, which is a scene of its own.
        let is_missed = played.is_some() && lines.was_missed_by(position.game().to_move());
        let pattern = lines.pattern.filter(|_| !is_missed);
        preface.extend(match (&pattern, played, best.first()) {
            (Some(pattern), ..) => Some(pattern.words()),
            (None, Some(_), Some(&better)) if !names_better_move => {
                comments::better_column(line, start, better)
            }
            (None, Some(_), _) => None,
            (None, None, _) => Some(text::c4_line_without_reason()),
        });
        let until = match (&pattern, played) {
            (Some(pattern), Some(_)) => start + pattern.shows_after.max(1),
            (None, Some(_)) => start + 2,
            (_, None) => round.history().len(),
        };
        let playback = match resume_at {
            Some(move_count) => {
                round.go_to(move_count.max(start));
                Playback::default()
            }
            None => Playback::start(cx, until),
        };
        let (lit, shows_after) =
            pattern.map(|pattern| (pattern.cells(), pattern.shows_after)).unwrap_or_default();
        let shown = Self {
            subject,
            words: text::sentences(preface),
            start,
            is_best_line: played.is_none(),
            playback: playback.lighting(lit, start + shows_after),
        };
        (shown, round)
    }
}
