//! The puzzles' side of the controller: their board, and their events as the page's steps.

use parlour_core::gem_puzzle::{self as rules, Colour, Event, GemPuzzle, Place, Refusal};

use super::{PuzzleSession, words};
use crate::input::Rectangle;
use crate::match_three::script::Script;
use crate::match_three::steps::{match_size, place_at, spot_of, swap_of};
use crate::match_three::{Animation, Board, Fall, Force, Piece, RemovedPiece, Rules, Square, Swap};
use crate::sound::Sound;
use crate::{Pace, Text, text};

type Step = crate::match_three::playback::Step<PuzzleFigures>;

#[derive(Clone, Copy, Debug)]
pub struct PuzzleFigures {
    pub swaps: usize,
    /// The position whose verdict shows. It changes only once a swap has been shown to its end, so that the
    /// verdict does not give the outcome away.
    pub(super) judged: GemPuzzle,
}

impl Rules for GemPuzzle {
    type Figures = PuzzleFigures;

    const HAS_CLOCK: bool = false;

    fn board(&self) -> Board {
        let bounds = Rectangle { rows: self.rows(), columns: self.columns() };
        let square = |place| Square { piece: self.gem(place).map(Piece::Gem), ..Square::default() };
        Board::new(bounds, |spot| place_at(spot).map(square))
    }

    fn figures(session: &PuzzleSession) -> PuzzleFigures {
        PuzzleFigures { swaps: session.round().place(), judged: *session.game() }
    }

    fn swap_move(swap: Swap, _at_ms: u32) -> Option<rules::Swap> {
        Some(rules::Swap { from: place_at(swap.from)?, to: place_at(swap.to)? })
    }

    fn refusal_words(refusal: &Refusal) -> Option<Text> {
        matches!(refusal, Refusal::NoGem(_)).then(text::gems_refused_gap)
    }

    fn opening_steps(pace: Pace, session: &PuzzleSession) -> Vec<Step> {
        let mut script = Script::new(pace, session.game().board(), Self::figures(session));
        script.animate(Animation::Deal, Sound::Shuffle);
        script.next.speech.push(words::opening(session));
        script.end_step(pace.fall * 2);
        script.finish()
    }

    fn move_steps(pace: Pace, before: &Self, events: &[Event], session: &PuzzleSession) -> Vec<Step> {
        let figures = PuzzleFigures { judged: *before, ..Self::figures(session) };
        let mut script = Script::new(pace, before.board(), figures);
        for event in events {
            match event {
                Event::Swapped(swap) => slide(&mut script, swap_of((swap.from, swap.to))),
                Event::Cleared { wave, gems } => clear(&mut script, *wave, gems),
                Event::Fell(falls) => fall(&mut script, falls),
            }
        }
        script.next.speech.extend(words::swap_report(before, events, session));
        script.finish()
    }
}

/// The step of going back to `earlier`, in which the gems that return grow in their places.
pub(super) fn going_back(pace: Pace, left: &GemPuzzle, earlier: &PuzzleSession) -> Vec<Step> {
    let mut script = Script::new(pace, earlier.game().board(), GemPuzzle::figures(earlier));
    let returning =
        earlier.game().gems().into_iter().filter(|&(place, colour)| left.gem(place) != Some(colour));
    script.animate(Animation::Appear(returning.map(|(place, _)| spot_of(place)).collect()), Sound::TakeBack);
    script.end_step(pace.glide);
    script.finish()
}

fn slide(script: &mut Script<PuzzleFigures>, swap: Swap) {
    script.next.board.swap(swap);
    script.animate(Animation::Swap(swap), Sound::Swap);
    script.end_step(script.pace.swap);
}

fn clear(script: &mut Script<PuzzleFigures>, wave: u32, gems: &[(Place, Colour)]) {
    let removal = |&(place, colour): &(Place, Colour)| {
        let force = Force::of_match(match_size(gems, (place, colour)));
        RemovedPiece { spot: spot_of(place), piece: Piece::Gem(colour), force, delay_ms: 0, into: None }
    };
    let removals: Vec<RemovedPiece> = gems.iter().map(removal).collect();
    removals.iter().for_each(|removal| script.next.board.put(removal.spot, None));
    if removals.iter().any(|removal| removal.force == Force::Shatter) {
        script.sound(Sound::Shatter);
    }
    script.animate(Animation::Clear(removals), Sound::Pop(wave));
    script.end_step(script.pace.pop);
}

fn fall(script: &mut Script<PuzzleFigures>, falls: &[rules::Fall]) {
    falls.iter().for_each(|fall| script.next.board.swap(swap_of((fall.from, fall.to))));
    let falls = falls.iter().map(|fall| Fall { to: spot_of(fall.to), rows: fall.to.row() - fall.from.row() });
    script.show(Animation::Fall(falls.collect()));
    script.end_step(script.pace.fall);
}
