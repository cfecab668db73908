//! The pegs that can never take part in a jump again, and when the player is told of them.

use parlour_core::hi_q::Coach;
use parlour_core::{Game, Round};

use super::{HiQ, Holes, Outcome};
use crate::{Context, Text, text};

pub struct StrandedPegs {
    holes: Holes,
    /// Whether the last change was a jump, after which newly stranded pegs are announced.
    has_just_jumped: bool,
}

impl StrandedPegs {
    pub(crate) fn of(round: &Round<HiQ>) -> Self {
        Self { holes: found_at_once(round).unwrap_or_default(), has_just_jumped: false }
    }

    pub(crate) fn holes(&self) -> Holes {
        self.holes
    }

    /// Takes note of a new position.
    pub(crate) fn follow(&mut self, round: &Round<HiQ>) {
        *self = Self { holes: found_at_once(round).unwrap_or(self.holes), has_just_jumped: false };
    }

    /// Takes note that a jump led to this position, and names the pegs that it is known to have stranded.
    pub(crate) fn after_jump(&mut self, before: Holes) -> Option<Text> {
        self.has_just_jumped = true;
        self.news_since(before)
    }

    /// Takes the solver's answer, unless the page has found the pegs itself.
    pub(crate) fn take_proof(&mut self, cx: &mut Context, round: &Round<HiQ>, proven: Holes) {
        if Coach::is_exact_from(round.setup()) || round.game().outcome().is_some() {
            return;
        }
        let before = std::mem::replace(&mut self.holes, proven);
        if let Some(news) = self.news_since(before)
            && self.has_just_jumped
        {
            cx.say(news);
        }
    }

    fn news_since(&self, before: Holes) -> Option<Text> {
        let new_holes = self.holes.iter().filter(|&hole| !before.contains(hole));
        let names: Vec<Text> = new_holes.map(|hole| Text::of(hole.to_string())).collect();
        (!names.is_empty()).then(|| text::peg_now_stranded(text::all_of(names)))
    }
}

/// The stranded pegs, if finding them is too quick to hold up the page.
fn found_at_once(round: &Round<HiQ>) -> Option<Holes> {
    match round.game().outcome() {
        // The winning peg has nowhere to go either, but it is the aim and not a fault.
        Some(Outcome::Perfect) => Some(Holes::default()),
        Some(_) => Some(round.game().pegs()),
        None if Coach::is_exact_from(round.setup()) => Some(round.game().stranded(u64::MAX)),
        None => None,
    }
}
