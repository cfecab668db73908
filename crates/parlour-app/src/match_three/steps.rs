//! Turns the events of the timed and relaxed games into the page's steps.

use parlour_core::match_three::{
    self as rules, Colour, Event, Line, MatchThree, Outcome, Place, Scored, Tile,
};
use parlour_core::{Game, Round};

use super::board::{are_neighbours, notation};
use super::result::headline;
use super::script::Script;
use super::{
    Animation, Banner, Blast, BlastKind, Board, Effect, Fall, Figures, Force, Piece, RemovedPiece, Square,
    Swap,
};
use crate::input::{Rectangle, Spot};
use crate::sound::Sound;
use crate::{Pace, Text, text};

type Step = super::playback::Step<Figures>;

pub(crate) fn place_at(spot: Spot) -> Option<Place> {
    Place::new(spot.row, spot.column)
}

pub(super) fn spot_of(place: Place) -> Spot {
    Spot { row: place.row(), column: place.column() }
}

pub(super) fn swap_of((from, to): (Place, Place)) -> Swap {
    Swap { from: spot_of(from), to: spot_of(to) }
}

fn piece_of(tile: Tile) -> Piece {
    Piece::Tile(tile.colour(), tile.pattern())
}

fn board_of(board: &rules::Board) -> Board {
    let bounds = Rectangle { rows: Place::SIDE, columns: Place::SIDE };
    Board::new(bounds, |spot| Some(Square::of(piece_of(board.tile(place_at(spot)?)))))
}

/// The game's true board, with its hint.
pub(crate) fn board_at_rest(game: &MatchThree) -> Board {
    let mut board = board_of(game.board());
    board.hint = game.hint().map(swap_of);
    board
}

/// The steps that bring a round's board in, under its level's banner.
pub(crate) fn opening(pace: Pace, round: &Round<MatchThree>) -> Vec<Step> {
    let game = round.game();
    let (board, events) =
        if round.place() == 0 { MatchThree::prelude(round.setup()) } else { (*game.board(), Vec::new()) };
    let mut writer = Writer::new(pace, game, game);
    writer.deal(&board);
    writer.write(&events)
}

/// The steps of the move that led from `before` to `after`.
pub(crate) fn of_move(pace: Pace, before: &MatchThree, events: &[Event], after: &MatchThree) -> Vec<Step> {
    Writer::new(pace, before, after).write(events)
}

/// The steps of a round's last move, as they were when it was made.
pub(crate) fn of_last_move(pace: Pace, round: &Round<MatchThree>) -> Vec<Step> {
    let Some(&last) = round.played().last() else { return Vec::new() };
    let before = round.game_at(round.place() - 1);
    of_move(pace, &before, &before.clone().play(last).unwrap_or_default(), round.game())
}

/// How many of the `cleared` hang together with `start` in its colour.
pub(super) fn match_size(cleared: &[(Place, Colour)], (start, colour): (Place, Colour)) -> usize {
    let mut group = vec![spot_of(start)];
    let spots = cleared.iter().filter(|piece| piece.1 == colour).map(|piece| spot_of(piece.0));
    while let Some(next) = spots
        .clone()
        .find(|&spot| !group.contains(&spot) && group.iter().any(|&other| are_neighbours(spot, other)))
    {
        group.push(next);
    }
    group.len()
}

struct Writer<'a> {
    script: Script<Figures>,
    /// The game that the events lead to.
    after: &'a MatchThree,
    /// The stars that go off in the wave that is being written.
    blasts: Vec<Blast>,
    /// What screen readers hear after a cascade. Wave by wave would be too fast to follow.
    report: Vec<Text>,
}

impl<'a> Writer<'a> {
    fn new(pace: Pace, before: &MatchThree, after: &'a MatchThree) -> Self {
        let script = Script::new(pace, board_of(before.board()), Figures::of(before, after.clock_ms()));
        Self { script, after, blasts: Vec::new(), report: Vec::new() }
    }

    fn write(mut self, events: &[Event]) -> Vec<Step> {
        events.iter().for_each(|event| self.add(event));
        self.tell_report();
        self.script.finish()
    }

    fn add(&mut self, event: &Event) {
        match *event {
            Event::Swapped { from, to, added_ms, .. } => self.swap(swap_of((from, to)), added_ms / 1000),
            Event::Blasted { star, line, .. } => self.blast(spot_of(star), line),
            Event::Cleared { wave, multiplier, ref tiles, points, .. } => {
                self.script.sound(Sound::Pop(wave));
                self.clear(tiles, points, multiplier);
            }
            Event::Fell(ref falls) => self.fall(falls),
            Event::Spawned(ref spawns) => self.refill(spawns),
            Event::Shuffled { ref board, ref paths, .. } => {
                self.script.shuffle(board_of(board), paths.iter().copied().map(swap_of).collect())
            }
            Event::LevelCleared { level, seconds_left, bonus, .. } => {
                self.clear_level(level, seconds_left, bonus)
            }
            Event::Dealt { ref board, .. } => self.deal(board),
            Event::Ended(outcome) => {
                self.script.sound(if outcome == Outcome::Won { Sound::Win } else { Sound::GameOver });
                self.script
                    .show_banner(Banner::new(headline(outcome), None), self.script.pace.banner * 3 / 4);
            }
            Event::Hinted(..) => {}
        }
    }

    fn swap(&mut self, swap: Swap, added_seconds: u32) {
        self.script.next.board.swap(swap);
        self.script.figures.swaps += 1;
        self.script.animate(Animation::Swap(swap), Sound::Swap);
        self.script.end_step(self.script.pace.swap);
        if added_seconds > 0 {
            self.script.figures.seconds = self.script.figures.seconds.map(|seconds| seconds + added_seconds);
            let bonus = Animation::Bonus(swap.to, text::match_three_seconds_added(added_seconds));
            self.script.next.effects.extend([Effect::Board(bonus), Effect::TimeAdded]);
        }
    }

    fn blast(&mut self, star: Spot, line: Line) {
        let is_on_line =
            |spot: &Spot| if line == Line::Row { spot.row == star.row } else { spot.column == star.column };
        let reached = self.script.next.board.spots().filter(is_on_line).collect();
        let blast = Blast { spot: star, kind: BlastKind::Star(line), reached, delay_ms: 0 };
        self.blasts.push(blast.clone());
        self.script.animate(Animation::Blast(blast), Sound::Laser);
        self.report.push(match line {
            Line::Row => text::match_three_row_destroyed(notation(star)),
            Line::Column => text::match_three_column_destroyed(notation(star)),
        });
    }

    fn clear(&mut self, tiles: &[Scored], points: u32, multiplier: u32) {
        let blasts = std::mem::take(&mut self.blasts);
        let coloured = |scored: &Scored| (scored.place, scored.tile.colour());
        let cleared: Vec<_> = tiles.iter().map(coloured).collect();
        let removal = |scored: &Scored| {
            let (spot, force) =
                (spot_of(scored.place), Force::of_match(match_size(&cleared, coloured(scored))));
            let delay_ms = blasts.iter().filter_map(|blast| blast.arrival_ms(spot)).min();
            let force = if delay_ms.is_some() && force == Force::Pop { Force::Crack } else { force };
            RemovedPiece {
                spot,
                piece: piece_of(scored.tile),
                force,
                delay_ms: delay_ms.unwrap_or(0),
                into: None,
            }
        };
        let removals: Vec<RemovedPiece> = tiles.iter().map(removal).collect();
        removals.iter().for_each(|removal| self.script.next.board.put(removal.spot, None));
        if removals.iter().any(|removal| removal.force == Force::Shatter) {
            self.script.sound(Sound::Shatter);
            self.script.shake();
        }
        let label = match multiplier {
            1 => Text::of(points),
            _ => text::MatchThreeMultipliedPoints { points: points / multiplier, multiplier }.text(),
        };
        let label = removals.get(removals.len() / 2).map(|middle| Animation::Points(middle.spot, label));
        self.script
            .next
            .effects
            .extend([Animation::Clear(removals)].into_iter().chain(label).map(Effect::Board));
        self.script.figures.score += points;
        self.script.figures.progress += points;
        self.report.push(text::MatchThreeTilesCleared { tiles: tiles.len(), points }.text());
        self.script.end_step(if tiles.len() < Place::SIDE {
            self.script.pace.pop
        } else {
            self.script.pace.pop * 2
        });
    }

    fn fall(&mut self, falls: &[rules::Fall]) {
        for fall in falls {
            self.script.next.board.swap(swap_of((fall.from, fall.to)));
        }
        let falls =
            falls.iter().map(|fall| Fall { to: spot_of(fall.to), rows: fall.to.row() - fall.from.row() });
        self.script.show(Animation::Fall(falls.collect()));
    }

    fn refill(&mut self, spawns: &[rules::Spawn]) {
        for spawn in spawns {
            self.script.next.board.put(spot_of(spawn.place), Some(piece_of(spawn.tile)));
        }
        let falls = spawns
            .iter()
            .map(|spawn| Fall { to: spot_of(spawn.place), rows: spawn.rows_above + spawn.place.row() });
        self.script.show(Animation::Fall(falls.collect()));
        self.script.end_step(self.script.pace.fall);
    }

    fn clear_level(&mut self, level: u32, seconds_left: u32, bonus: u32) {
        self.tell_report();
        self.script.figures.score += bonus;
        self.script.sound(Sound::Level);
        let detail = (seconds_left > 0)
            .then(|| text::MatchThreeTimeBonus { seconds: seconds_left, points: bonus }.text());
        self.script.show_banner(
            Banner::new(text::match_three_level_cleared(level), detail),
            self.script.pace.banner * 3 / 4,
        );
    }

    fn deal(&mut self, board: &rules::Board) {
        (self.script.next.board, self.script.figures) =
            (board_of(board), Figures::of(self.after, self.after.clock_ms()));
        self.script.animate(Animation::Deal, Sound::Shuffle);
        self.script.show_banner(Banner::level(self.after), self.script.pace.banner);
    }

    fn tell_report(&mut self) {
        if !self.report.is_empty() {
            self.report.push(
                text::MatchThreeProgress {
                    progress: self.script.figures.progress,
                    goal: self.script.figures.goal,
                }
                .text(),
            );
            self.script.next.speech.push(text::sentences(self.report.drain(..)));
        }
    }
}
