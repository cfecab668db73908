//! Turns the journey's events into the page's steps.

use parlour_core::journey::{self as rules, Cell, Event, Hit, Journey, Outcome, Placed};

use super::translate::{
    board_of, layer_of, look_and_sound_of, piece_of, route_of, sound_of, spot_of, swap_of,
};
use super::{LevelFigures, report, words};
use crate::match_three::{Animation, Banner, Blast, BlastKind, Damage, Effect, Force, Removal, Swap};
use crate::sound::Sound;
use crate::{Pace, Text, text};

pub type Step = crate::match_three::playback::Step<LevelFigures>;

/// How long a special waits after a blast has reached it.
const FUSE_MS: u32 = 70;
/// However long a chain of specials is, the last goes off by then.
const LONGEST_CHAIN_MS: u32 = 900;
/// Between two swaps of the finale.
const FINALE_SWAP_MS: u32 = 85;

/// The step in which a level's board drops in.
pub fn opening(pace: Pace, game: &Journey) -> Step {
    Step {
        effects: vec![Effect::Board(Animation::Deal)],
        sounds: vec![Sound::Shuffle],
        ms: if pace.moves { pace.fall * 3 } else { pace.fall },
        ..Step::still(board_of(game.board()), Some(LevelFigures::of(game)))
    }
}

/// The steps of a move that was made in the game `before`.
pub(crate) fn of_move(pace: Pace, before: &Journey, events: &[Event]) -> Vec<Step> {
    let mut writer = Writer {
        pace,
        board: *before.board(),
        figures: LevelFigures::of(before),
        steps: Vec::new(),
        next: Step::still(board_of(before.board()), None),
        matches: Vec::new(),
        blasts: Vec::new(),
    };
    for (index, event) in events.iter().enumerate() {
        writer.add(event, &events[index + 1..]);
    }
    // A level that has ended is summed up on its result.
    if !writer.figures.is_finale && !matches!(events.last(), Some(Event::Ended(_))) {
        writer.next.speech.push(text::sentences([report::of_move(events), words::status(&writer.figures)]));
    }
    writer.end_step(0);
    writer.steps
}

/// Gathers events into a step, until one of them takes time.
struct Writer {
    pace: Pace,
    board: rules::Board,
    figures: LevelFigures,
    steps: Vec<Step>,
    next: Step,
    /// The matches and blasts of the wave that is being written.
    matches: Vec<Vec<Cell>>,
    blasts: Vec<Blast>,
}

impl Writer {
    fn add(&mut self, event: &Event, later: &[Event]) {
        let is_last_of_its_kind =
            later.first().map(std::mem::discriminant) != Some(std::mem::discriminant(event));
        let before = self.board;
        self.board.apply(event);
        match *event {
            Event::Swapped { from, to, .. } => {
                self.figures.swaps_left -= 1;
                self.animate(Animation::Swap(swap_of(rules::Swap { from, to })), Sound::Swap);
                self.show_board(self.pace.swap);
            }
            Event::Matched { ref cells, .. } => self.matches.push(cells.clone()),
            Event::Fired { cell, blast, ref cells, depth, .. } => self.fire(cell, blast, cells, depth),
            Event::Transformed(ref specials) if self.blasts.is_empty() => self.spend_swaps(specials),
            Event::Transformed(ref specials) => {
                self.blasts.clear();
                self.end_step(BlastKind::CHARGE_MS);
                self.animate(
                    Animation::Appear(specials.iter().map(|placed| spot_of(placed.cell)).collect()),
                    Sound::SpecialMade,
                );
                self.show_board(self.pace.fall * 3 / 2);
            }
            Event::Cleared { wave, ref pieces, ref hits, points, .. } => {
                self.sound(Sound::Pop(wave));
                let last_ms = self.remove(pieces, later).max(self.damage(hits));
                self.score(pieces.get(pieces.len() / 2).map(|middle| middle.cell), points);
                (self.matches, self.blasts) = Default::default();
                self.show_board(last_ms + self.pace.pop);
            }
            Event::Made { cell, .. } => {
                self.animate(Animation::Appear(vec![spot_of(cell)]), Sound::SpecialMade);
                if is_last_of_its_kind {
                    self.show_board(self.pace.fall * 4 / 5);
                }
            }
            Event::Fell(ref falls) => {
                let routes: Vec<_> = falls.iter().map(route_of).collect();
                let last_ms = routes.iter().filter_map(|route| route.waypoints.last()).map(|at| at.ms).max();
                self.next.effects.push(Effect::Board(Animation::Slide(routes)));
                self.show_board((last_ms.unwrap_or(0) + 50).max(self.pace.fall * 4 / 5));
            }
            Event::KeyCollected { cell, points, .. } => {
                self.animate(Animation::KeyLeaves(spot_of(cell)), Sound::Key);
                self.score(Some(cell), points);
                if is_last_of_its_kind {
                    self.show_board(self.pace.fall * 3 / 2);
                }
            }
            Event::GoalsChanged(ref goals) => self.figures.goals.clone_from(goals),
            Event::MossSpread { from, to, .. } => {
                let over = before.piece(to).map(piece_of);
                self.animate(
                    Animation::MossSpreads { from: spot_of(from), to: spot_of(to), over },
                    Sound::Moss,
                );
                self.show_board(self.pace.fall * 3 / 2);
            }
            Event::Shuffled(ref moves) => {
                let banner = Banner::new(text::match_three_no_moves(), Some(text::match_three_shuffling()));
                self.show_banner(banner, self.pace.banner * 2 / 3);
                let paths =
                    moves.iter().map(|moved| Swap { from: spot_of(moved.from), to: spot_of(moved.to) });
                self.animate(Animation::Shuffle(paths.collect()), Sound::Shuffle);
                self.show_board(self.pace.fall * 2);
            }
            Event::FinaleBegan { swaps_left, points, .. } => {
                self.figures.is_finale = true;
                self.figures.score += points;
                self.sound(Sound::Level);
                let detail = (swaps_left > 0).then(|| text::journey_swaps_left_over(swaps_left, points));
                self.show_banner(Banner::new(text::journey_goals_met(), detail), self.pace.banner * 3 / 4);
            }
            Event::Ended(Outcome::Won { .. }) => self.end_step(self.pace.fall),
            Event::Ended(outcome) => {
                self.sound(Sound::GameOver);
                self.show_banner(Banner::new(words::headline(outcome), None), self.pace.banner);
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
            self.shake();
        }
        self.blasts.push(blast.clone());
        self.animate(Animation::Blast(blast), sound);
    }

    /// Each swap left over turns a gem into a blaster.
    fn spend_swaps(&mut self, specials: &[Placed]) {
        for (count, placed) in (1..).zip(specials) {
            self.figures.swaps_left = self.figures.swaps_left.saturating_sub(1);
            self.next.board.put(spot_of(placed.cell), Some(piece_of(placed.piece)));
            self.animate(Animation::Appear(vec![spot_of(placed.cell)]), Sound::FinaleSwap(count));
            self.end_step(FINALE_SWAP_MS);
        }
        self.show_board(self.pace.fall);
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
            Removal {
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
        let removals: Vec<Removal> = pieces.iter().map(removal).collect();
        if removals.iter().any(|removal| removal.force == Force::Shatter) {
            self.sound(Sound::Shatter);
            self.shake();
        }
        let last_ms = removals.iter().map(|removal| removal.delay_ms).max();
        self.next.effects.push(Effect::Board(Animation::Clear(removals)));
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
        hits.iter().for_each(|hit| self.sound(sound_of(hit.layer)));
        let last_ms = hits.iter().map(|hit| hit.delay_ms).max();
        self.next.effects.push(Effect::Board(Animation::Damage(hits)));
        last_ms.unwrap_or(0)
    }

    /// When the first of this wave's blasts gets to a cell.
    fn arrival_ms(&self, cell: Cell) -> Option<u32> {
        self.blasts.iter().filter_map(|blast| blast.arrival_ms(spot_of(cell))).min()
    }

    fn score(&mut self, cell: Option<Cell>, points: u32) {
        self.figures.score += points;
        self.next
            .effects
            .extend(cell.map(|cell| Effect::Board(Animation::Points(spot_of(cell), Text::of(points)))));
    }

    fn animate(&mut self, animation: Animation, sound: Sound) {
        self.next.effects.push(Effect::Board(animation));
        self.sound(sound);
    }

    /// Copies of a sound that start together would only be louder.
    fn sound(&mut self, sound: Sound) {
        if !self.next.sounds.contains(&sound) {
            self.next.sounds.push(sound);
        }
    }

    fn shake(&mut self) {
        if !self.next.effects.contains(&Effect::Shake) {
            self.next.effects.push(Effect::Shake);
        }
    }

    fn show_banner(&mut self, banner: Banner, ms: u32) {
        self.next.banner = Some(banner);
        self.end_step(ms);
    }

    /// Ends the step on the board that the events have led to.
    fn show_board(&mut self, ms: u32) {
        self.next.board = board_of(&self.board);
        self.end_step(ms);
    }

    fn end_step(&mut self, ms: u32) {
        let following = Step::still(self.next.board.clone(), None);
        let step = std::mem::replace(&mut self.next, following);
        self.steps.push(Step { figures: Some(self.figures.clone()), ms, ..step });
    }
}
