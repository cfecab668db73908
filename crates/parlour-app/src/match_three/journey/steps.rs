//! Turns the journey's events into the page's steps.

use parlour_core::journey::{self as rules, Cell, Event, Hit, Journey, Outcome, Placed, Target};

use super::translate::{
    board_of, layer_of, look_and_sound_of, piece_of, route_of, sound_of, spot_of, swap_of,
};
use super::{LevelFigures, report, words};
use crate::match_three::script::Script;
use crate::match_three::{
    Animation, Banner, Blast, BlastKind, Collected, Damage, Effect, Force, RemovedPiece, Swap,
};
use crate::sound::Sound;
use crate::{Pace, Text, text};

pub type Step = crate::match_three::playback::Step<LevelFigures>;

/// How long a special waits after a blast has reached it.
const FUSE_MS: u32 = 70;
/// However long a chain of specials is, the last goes off by then.
const LONGEST_CHAIN_MS: u32 = 900;
/// Between two swaps of the finale.
const FINALE_SWAP_MS: u32 = 85;
/// The gems that one swap must clear for each word of praise.
const PRAISED_FROM: [usize; 4] = [14, 24, 36, 54];
/// Each word of praise vibrates this much longer than the one before.
const PRAISE_VIBRATION_MS: u32 = 12;
/// The most things that fly to one goal in one wave. More would cost frames and say nothing new.
const MOST_FLIGHTS: usize = 3;

/// Only the player's own swaps are praised.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mover {
    Player,
    Demonstration,
}

/// The step in which a level's board drops in.
pub(crate) fn opening(pace: Pace, game: &Journey) -> Step {
    Step {
        effects: vec![Effect::Board(Animation::Deal)],
        sounds: vec![Sound::Shuffle],
        ms: if pace.moves { pace.fall * 3 } else { pace.fall },
        ..Step::still(board_of(game.board()), Some(LevelFigures::of(game)))
    }
}

/// The steps of a move that was made in the game `before`.
pub(crate) fn of_move(pace: Pace, before: &Journey, events: &[Event], mover: Mover) -> Vec<Step> {
    let mut writer = Writer {
        script: Script::new(pace, board_of(before.board()), LevelFigures::of(before)),
        board: *before.board(),
        matches: Vec::new(),
        blasts: Vec::new(),
        mover,
        cleared: 0,
    };
    for (index, event) in events.iter().enumerate() {
        writer.add(event, &events[index + 1..]);
    }
    // A level that has ended is summed up on its result.
    if !writer.script.figures.is_finale && !matches!(events.last(), Some(Event::Ended(_))) {
        let praise = writer.praise_rank().map(text::journey_praise);
        let facts = [report::of_move(events), words::status(&writer.script.figures)];
        writer.script.next.speech.push(text::sentences(praise.into_iter().chain(facts)));
    }
    writer.script.finish()
}

struct Writer {
    script: Script<LevelFigures>,
    board: rules::Board,
    /// The matches and blasts of the wave that is being written.
    matches: Vec<Vec<Cell>>,
    blasts: Vec<Blast>,
    mover: Mover,
    /// How many gems the swap has cleared so far, the finale aside.
    cleared: usize,
}

impl Writer {
    fn add(&mut self, event: &Event, later: &[Event]) {
        let is_last_of_its_kind =
            later.first().map(std::mem::discriminant) != Some(std::mem::discriminant(event));
        let before = self.board;
        self.board.apply(event);
        match *event {
            Event::Swapped { from, to, .. } => {
                self.script.figures.swaps_left -= 1;
                self.script.animate(Animation::Swap(swap_of(rules::Swap { from, to })), Sound::Swap);
                self.show_board(self.script.pace.swap);
            }
            Event::Matched { ref cells, .. } => self.matches.push(cells.clone()),
            Event::Fired { cell, blast, ref cells, depth, .. } => self.fire(cell, blast, cells, depth),
            Event::Transformed(ref specials) if self.blasts.is_empty() => self.spend_swaps(specials),
            Event::Transformed(ref specials) => {
                self.blasts.clear();
                self.script.end_step(BlastKind::CHARGE_MS);
                self.script.animate(
                    Animation::Appear(specials.iter().map(|placed| spot_of(placed.cell)).collect()),
                    Sound::SpecialMade,
                );
                self.show_board(self.script.pace.fall * 3 / 2);
            }
            Event::Cleared { wave, ref pieces, ref hits, points, .. } => {
                self.script.sound(Sound::Pop(wave));
                let last_ms = self.remove(pieces, later).max(self.damage(hits));
                self.score(pieces.get(pieces.len() / 2).map(|middle| middle.cell), points);
                let gems =
                    pieces.iter().filter_map(|gone| Some((gone.cell, Target::Colour(gone.piece.colour()?))));
                let broken = hits.iter().filter(|hit| hit.hits_left == 0);
                self.collect(&Vec::from_iter(
                    gems.chain(broken.map(|hit| (hit.cell, Target::Obstacle(hit.obstacle)))),
                ));
                (self.matches, self.blasts) = Default::default();
                self.show_board(last_ms + self.script.pace.pop);
                self.praise(pieces.len());
            }
            Event::Made { cell, .. } => {
                self.script.animate(Animation::Appear(vec![spot_of(cell)]), Sound::SpecialMade);
                if is_last_of_its_kind {
                    self.show_board(self.script.pace.fall * 4 / 5);
                }
            }
            Event::Fell(ref falls) => {
                let routes: Vec<_> = falls.iter().map(route_of).collect();
                let last_ms = routes.iter().filter_map(|route| route.waypoints.last()).map(|at| at.ms).max();
                self.script.show(Animation::Slide(routes));
                self.show_board((last_ms.unwrap_or(0) + 50).max(self.script.pace.fall * 4 / 5));
            }
            Event::KeyCollected { cell, points, .. } => {
                self.script.animate(Animation::KeyLeaves(spot_of(cell)), Sound::Key);
                self.score(Some(cell), points);
                self.collect(&[(cell, Target::Keys)]);
                if is_last_of_its_kind {
                    self.show_board(self.script.pace.fall * 3 / 2);
                }
            }
            Event::GoalsChanged(ref goals) => self.script.figures.goals.clone_from(goals),
            Event::MossSpread { from, to, .. } => {
                let over = before.piece(to).map(piece_of);
                self.script.animate(
                    Animation::MossSpreads { from: spot_of(from), to: spot_of(to), over },
                    Sound::Moss,
                );
                self.show_board(self.script.pace.fall * 3 / 2);
            }
            Event::Shuffled(ref moves) => {
                let paths =
                    moves.iter().map(|moved| Swap { from: spot_of(moved.from), to: spot_of(moved.to) });
                self.script.shuffle(board_of(&self.board), paths.collect());
            }
            Event::FinaleBegan { swaps_left, points, .. } => {
                self.script.figures.is_finale = true;
                self.script.figures.score += points;
                self.script.sound(Sound::Level);
                let detail = (swaps_left > 0).then(|| text::journey_swaps_left_over(swaps_left));
                self.script.show_banner(
                    Banner::new(text::journey_goals_met(), detail),
                    self.script.pace.banner * 3 / 4,
                );
            }
            Event::Ended(Outcome::Won { .. }) => self.script.end_step(self.script.pace.fall),
            Event::Ended(_) => {
                // The pause is long enough that a swap which the player has begun cannot press a button on the result.
                self.script.sound(Sound::GameOver);
                self.script.end_step(self.script.pace.banner / 2);
            }
            Event::Hinted(_) => {}
        }
    }

    fn fire(&mut self, cell: Cell, blast: rules::Blast, cells: &[Cell], depth: u32) {
        let ((kind, sound), spot) = (look_and_sound_of(blast), spot_of(cell));
        let delay_ms = if depth == 0 { 0 } else { self.arrival_ms(cell).map_or(0, |ms| ms + FUSE_MS) };
        let reached = cells.iter().copied().map(spot_of).collect();
        let blast = Blast { spot, kind, reached, delay_ms: delay_ms.min(LONGEST_CHAIN_MS) };
        if !matches!(kind, BlastKind::Blaster(_) | BlastKind::Prism(_)) {
            self.script.shake();
        }
        self.blasts.push(blast.clone());
        self.script.animate(Animation::Blast(blast), sound);
    }

    /// Each swap left over turns a gem into a blaster.
    fn spend_swaps(&mut self, specials: &[Placed]) {
        for (count, placed) in (1..).zip(specials) {
            self.script.figures.swaps_left = self.script.figures.swaps_left.saturating_sub(1);
            self.script.next.board.put(spot_of(placed.cell), Some(piece_of(placed.piece)));
            self.script.animate(Animation::Appear(vec![spot_of(placed.cell)]), Sound::FinaleSwap(count));
            self.script.end_step(FINALE_SWAP_MS);
        }
        self.show_board(self.script.pace.fall);
    }

    /// Returns when the last piece begins to break.
    fn remove(&mut self, pieces: &[Placed], later: &[Event]) -> u32 {
        let made = later.iter().map_while(|event| match event {
            Event::Made { cell, from, .. } => Some((*cell, from)),
            _ => None,
        });
        let removal = |placed: &Placed| {
            let matched = self.matches.iter().find(|cells| cells.contains(&placed.cell));
            let firing =
                self.blasts.iter().find(|blast| blast.spot == spot_of(placed.cell) && blast.delay_ms > 0);
            let hit_ms = firing.map(|blast| blast.delay_ms).or(self.arrival_ms(placed.cell));
            RemovedPiece {
                spot: spot_of(placed.cell),
                piece: piece_of(placed.piece),
                force: matched.map_or(Force::Crack, |cells| Force::of_match(cells.len())),
                delay_ms: if matched.is_some() { 0 } else { hit_ms.unwrap_or(0) },
                into: made
                    .clone()
                    .find(|(_, from)| from.contains(&placed.cell))
                    .map(|(cell, _)| spot_of(cell)),
            }
        };
        let removals: Vec<RemovedPiece> = pieces.iter().map(removal).collect();
        if removals.iter().any(|removal| removal.force == Force::Shatter) {
            self.script.sound(Sound::Shatter);
            self.script.shake();
        }
        let last_ms = removals.iter().map(|removal| removal.delay_ms).max();
        self.script.show(Animation::Clear(removals));
        last_ms.unwrap_or(0)
    }

    /// Returns when the last obstacle is hit.
    fn damage(&mut self, hits: &[Hit]) -> u32 {
        let damage = |hit: &Hit| Damage {
            spot: spot_of(hit.cell),
            layer: layer_of(hit.obstacle, hit.hits_left + 1),
            delay_ms: self.arrival_ms(hit.cell).unwrap_or(0),
        };
        let hits: Vec<Damage> = hits.iter().map(damage).collect();
        hits.iter().for_each(|hit| self.script.sound(sound_of(hit.layer)));
        let last_ms = hits.iter().map(|hit| hit.delay_ms).max();
        self.script.show(Animation::Damage(hits));
        last_ms.unwrap_or(0)
    }

    /// When the first of this wave's blasts gets to a cell.
    fn arrival_ms(&self, cell: Cell) -> Option<u32> {
        self.blasts.iter().filter_map(|blast| blast.arrival_ms(spot_of(cell))).min()
    }

    /// Points show only where there is no goal, as elsewhere they decide nothing.
    fn score(&mut self, cell: Option<Cell>, points: u32) {
        self.script.figures.score += points;
        if let Some(cell) = cell.filter(|_| self.script.figures.goals.is_empty()) {
            self.script.show(Animation::Points(spot_of(cell), Text::of(points)));
        }
    }

    /// Sends some of what has just left the board to the goals that still want it.
    fn collect(&mut self, gone: &[(Cell, Target)]) {
        let mut flights = Vec::new();
        for (goal, wanted) in self.script.figures.goals.iter().enumerate() {
            let counted = gone.iter().filter(|(_, target)| *target == wanted.target);
            for (&(cell, _), wanted) in counted.take(MOST_FLIGHTS).zip((1..=wanted.left).rev()) {
                let delay_ms = self.arrival_ms(cell).unwrap_or(0);
                flights.push(Collected { spot: spot_of(cell), goal, wanted, delay_ms });
            }
        }
        self.script.next.effects.extend((!flights.is_empty()).then_some(Effect::Collect(flights)));
    }

    /// Praises a big swap once its gems have gone. A long cascade earns one word of praise after another.
    fn praise(&mut self, cleared: usize) {
        let earlier = self.praise_rank();
        self.cleared += if self.script.figures.is_finale { 0 } else { cleared };
        if let Some(rank) = self.praise_rank().filter(|&rank| Some(rank) != earlier) {
            self.script.next.effects.push(Effect::Praise(text::journey_praise(rank)));
            self.script.next.vibration_ms = Some(rank * PRAISE_VIBRATION_MS);
        }
    }

    /// Which word of praise the swap has earned, from 1.
    fn praise_rank(&self) -> Option<u32> {
        let rank = PRAISED_FROM.iter().filter(|&&least| self.cleared >= least).count() as u32;
        (rank > 0 && self.mover == Mover::Player).then_some(rank)
    }

    /// Ends the step on the board that the events have led to.
    fn show_board(&mut self, ms: u32) {
        self.script.next.board = board_of(&self.board);
        self.script.end_step(ms);
    }
}
