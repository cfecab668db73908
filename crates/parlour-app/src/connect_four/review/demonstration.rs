//! A line that the engine plays on the board: why a move was wrong, or the best line from a position.

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Column};

use super::comments;
use super::line::Line;
use crate::connect_four::engine::{Lines, Pattern};
use crate::connect_four::playback::{Playback, branch};
use crate::connect_four::{GameRound, Seats};
use crate::{Context, Text, text};

/// What the engine has been asked to show.
#[derive(Clone)]
pub struct Subject {
    /// Where the line starts.
    pub position: GameRound,
    /// The move to explain, or `None` for the best line.
    pub played: Option<Column>,
    pub heading: Text,
    /// The sentences that come before the reason.
    pub preface: Vec<Text>,
    /// Whether those name a better move already.
    pub names_better_move: bool,
    /// How many moves were on the board, for a player who comes back to the line.
    pub resume_at: Option<usize>,
}

impl Subject {
    pub fn best_line(line: &Line) -> Self {
        let (position, heading) =
            (line.round.clone(), comments::outlook(line).unwrap_or_else(text::c4_best_line));
        Self {
            position,
            played: None,
            heading,
            preface: Vec::new(),
            names_better_move: true,
            resume_at: None,
        }
    }

    /// `praise` is for a player who has just found a better move.
    pub fn mistake(line: &Line, seats: &Seats, move_index: usize, praise: Option<Text>) -> Self {
        Self {
            position: line.position(move_index),
            played: line.column(move_index),
            heading: comments::cost(line, move_index),
            names_better_move: praise.is_some(),
            resume_at: None,
            preface: praise.into_iter().chain(comments::consequence(line, seats, move_index)).collect(),
        }
    }
}

pub struct Demonstration {
    pub(super) subject: Subject,
    pub words: Text,
    /// How many moves are on the board where the line starts.
    pub start: usize,
    pub is_best_line: bool,
    pub playback: Playback,
    pattern: Option<Pattern>,
}

impl Demonstration {
    /// Also returns the round to show. A mistake's line stops where its reason shows, and any other at its end.
    pub(super) fn begin(cx: &mut Context, subject: Subject, lines: Lines, line: &Line) -> (Self, GameRound) {
        let Subject { position, played, mut preface, names_better_move, resume_at, .. } = subject.clone();
        let (start, best) = (position.place(), lines.best());
        let is_missed = played.is_some() && lines.was_missed_by(position.game().to_move());
        let mut round =
            branch(&position, &if played.is_none() || is_missed { best.clone() } else { lines.played() });
        if let Some(&better) = best.first() {
            if is_missed {
                preface.push(text::c4_missed_line(better.letter()));
            } else if !names_better_move {
                preface.extend(comments::better_column(line, start, better));
            }
        }
        preface.push(lines.pattern.as_ref().map_or_else(text::c4_line_without_reason, Pattern::words));
        let until = match (&lines.pattern, played) {
            (Some(pattern), Some(_)) => start + pattern.shows_after.max(usize::from(!is_missed)),
            _ => round.history().len(),
        };
        let playback = match resume_at {
            Some(move_count) => {
                round.go_to(move_count.max(start));
                Playback::default()
            }
            None => Playback::start(cx, until),
        };
        let demonstration = Self {
            subject,
            words: text::sentences(preface),
            start,
            is_best_line: played.is_none(),
            playback,
            pattern: lines.pattern,
        };
        (demonstration, round)
    }

    /// The reason's cells, from the moment at which it shows until the four takes over.
    pub(super) fn lit(&self, round: &GameRound) -> Vec<Cell> {
        match &self.pattern {
            Some(pattern)
                if round.place() >= self.start + pattern.shows_after && round.game().outcome().is_none() =>
            {
                pattern.cells()
            }
            _ => Vec::new(),
        }
    }
}
