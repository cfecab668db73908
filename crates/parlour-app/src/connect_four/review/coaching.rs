//! The coach's scenes. Each plays a few tokens, lights a pattern and says at most two sentences. They start from
//! what the player could have seen, and need no solver.

use parlour_core::connect_four::{Column, ReasonKind, SlipKind, WinningLine};

use super::line::ReviewedLine;
use crate::connect_four::demonstration::Explanation;
use crate::connect_four::engine::ThreatPattern;
use crate::connect_four::playback::{Playback, branch};
use crate::connect_four::slips::GameSlip;
use crate::connect_four::{GameRound, Seats};
use crate::{Context, Text, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneKind {
    /// The slip, and what it allowed.
    Slip,
    /// The position before it, in which the player looks for a better move.
    Question,
    /// The player's answer, right or wrong, and what follows from it.
    Guess(Column),
    /// The coach's own answer.
    Better(Column),
    /// The move that made the winning threat, and the rest of the game.
    Decision,
}

pub struct CoachScene {
    pub scene: SceneKind,
    pub words: Text,
    /// How many moves are on the board before the scene's first.
    pub start: usize,
    /// The pattern that the scene is about.
    pub pattern: ReasonKind,
    /// Whether the scene shows a move that was wrong.
    pub is_wrong: bool,
    pub playback: Playback,
}

/// Stops where the pattern is plainest. The four itself is played only if there is nothing more to it.
fn explain_line(line: &WinningLine, words: Text) -> Explanation {
    let moves = line.moves[..line.climax().max(1)].to_vec();
    Explanation { moves, lit: ThreatPattern::of(&line.reason).cells(), words }
}

/// A wrong move, and what it allows.
fn explain_slip(found: &GameSlip, preface: Text) -> Explanation {
    let words = text::sentences([preface, found.consequence()]);
    match found.slip.kind {
        SlipKind::Allowed => explain_line(&found.slip.line, words),
        SlipKind::Missed => Explanation { moves: vec![found.played], lit: found.tokens_in_sight(), words },
    }
}

fn explain_better_move(found: &GameSlip, better: Column, praise: Option<Text>) -> Explanation {
    let why = text::sentences(praise.into_iter().chain([found.why_better(better)]));
    match found.win_from(better) {
        Some(win) => explain_line(&win, why),
        None => {
            let cell = found.cell_given_away().or(found.position.game().landing(better));
            let lit = found.tokens_in_sight().into_iter().chain(cell).collect();
            Explanation { moves: vec![better], lit, words: why }
        }
    }
}

impl CoachScene {
    /// A scene about a slip, and the round to show. There is none for a column that does not suit the scene.
    pub(super) fn of_slip(
        cx: &mut Context,
        scene: SceneKind,
        found: &GameSlip,
        movers: &Seats,
    ) -> Option<(Self, GameRound)> {
        let position = &found.position;
        let is_better = |column| found.slip.better.contains(&column);
        let still = |words| Explanation { moves: Vec::new(), lit: Vec::new(), words };
        let (explanation, is_wrong) = match scene {
            SceneKind::Slip => (explain_slip(found, played(movers, position, found.played)), true),
            SceneKind::Question => (
                still(text::sentences([played(movers, position, found.played), found.what_to_look_for()])),
                false,
            ),
            SceneKind::Guess(column) if is_better(column) => {
                (explain_better_move(found, column, Some(text::c4_right_guess())), false)
            }
            SceneKind::Guess(column) => {
                (explain_slip(&GameSlip::of(position, column)?, text::c4_not_the_move(column.letter())), true)
            }
            SceneKind::Better(column) if is_better(column) => {
                (explain_better_move(found, column, None), false)
            }
            SceneKind::Better(_) | SceneKind::Decision => return None,
        };
        let (start, Explanation { moves, lit, words }) = (position.place(), explanation);
        let end = start + moves.len();
        let (round, playback) = match moves.is_empty() {
            true => (position.clone(), Playback::default()),
            false => (branch(position, &moves), Playback::start(cx, end)),
        };
        let pattern = found.slip.reason().kind;
        Some((Self { scene, words, start, pattern, is_wrong, playback: playback.lighting(lit, end) }, round))
    }

    /// How a game was won. A threat that waited is lit from its first moment, and the columns then fill in pairs.
    pub(super) fn of_decision(
        cx: &mut Context,
        game: &ReviewedLine,
        movers: &Seats,
    ) -> Option<(Self, GameRound)> {
        let (winning_move, line) = WinningLine::of_game(&game.round)?;
        let (pattern, is_plain) = (ThreatPattern::of(&line.reason), line.reason.kind == ReasonKind::Four);
        let (shows_after, end) = if is_plain {
            (line.moves.len(), line.moves.len())
        } else {
            (line.reason.shows_after, line.climax())
        };
        let start = winning_move.max(game.moves().start);
        let mut round = branch(&game.position(0), &line.moves);
        round.go_to(start);
        let point = match shows_after.saturating_sub(start + 1) {
            _ if is_plain => text::c4_four_was_open(),
            0 => pattern.sentence(),
            moves => text::C4MovesLater { moves, pattern: pattern.sentence() }.text(),
        };
        let words = text::sentences([played(movers, &round, *line.moves.get(start)?), point]);
        let playback = match line.reason.waits() {
            true => Playback::in_pairs(cx, shows_after, end).lighting(pattern.cells(), shows_after),
            false => Playback::start(cx, end).lighting(pattern.cells(), end),
        };
        let scene = SceneKind::Decision;
        Some((Self { scene, words, start, pattern: line.reason.kind, is_wrong: false, playback }, round))
    }
}

/// Such as "You played C."
fn played(movers: &Seats, position: &GameRound, column: Column) -> Text {
    let mover = position.game().to_move();
    text::C4PlainMove { seat: movers.key(mover), name: movers.name(mover), column: column.letter() }.text()
}
