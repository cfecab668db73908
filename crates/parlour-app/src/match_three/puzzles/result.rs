//! How a try ended, and what to play next.

use parlour_core::gem_puzzle::{Grade, WithPar};
use parlour_records::GemPuzzleName;

use super::progress::grade_of;
use super::{PuzzleMark, PuzzleMarks, PuzzleMessage, PuzzlePlay, attempt};
use crate::coaching::Coached;
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Text, text};

pub struct PuzzleResult {
    pub mark: Option<PuzzleMark>,
    pub heading: Text,
    pub summary: Text,
    /// The main button.
    pub next: (Text, PuzzleMessage),
    pub is_cleared: bool,
    /// Whether it was the last numbered puzzle without a tick.
    completes_numbered: bool,
}

impl PuzzleResult {
    /// There is one once the try is over and its last swap has been shown.
    pub(super) fn of(play: &PuzzlePlay, marks: &PuzzleMarks) -> Option<Self> {
        let session = play.session();
        if !play.is_finished() {
            return None;
        }
        let (mark, swaps, gems) =
            (attempt::mark(session, play.par()), session.round().place(), session.game().gem_count());
        let completes_numbered = mark.is_some() && play.is_last_uncleared();
        let (heading, remark) = match (mark, play.par()) {
            _ if gems > 0 => (text::gems_stuck(), None),
            (None, _) => (text::gems_shown(), Some(text::gems_your_turn())),
            _ if completes_numbered => (text::gems_all_cleared(), Some(text::gems_more_without_end())),
            (Some(PuzzleMark::Star), _) => (text::gems_cleared_in_par(), Some(text::gems_star_earned())),
            (Some(PuzzleMark::Tick), par) => (text::gems_cleared(), par.map(text::gems_star_wants)),
        };
        let count = if gems > 0 { text::gems_left(gems) } else { text::gems_cleared_in(swaps) };
        let next = match mark {
            Some(_) if completes_numbered => (text::gems_another(), PuzzleMessage::Make(Grade::Hard)),
            Some(_) => next_puzzle(play.name(), marks),
            None => (text::coach_try_again(), PuzzleMessage::TryAgain),
        };
        let summary = text::sentences([count].into_iter().chain(remark));
        Some(Self { mark, heading, summary, next, is_cleared: gems == 0, completes_numbered })
    }

    pub(super) fn announce(self, cx: &mut Context) {
        let (sound, celebration) = match self.mark {
            _ if self.completes_numbered => (Sound::Perfect, Some(Celebration::Perfect)),
            Some(PuzzleMark::Star) => (Sound::Perfect, Some(Celebration::Win)),
            Some(PuzzleMark::Tick) => (Sound::Win, Some(Celebration::Small)),
            None => (if self.is_cleared { Sound::Level } else { Sound::GameOver }, None),
        };
        cx.sound(sound);
        celebration.into_iter().for_each(|size| cx.effect(Effect::Celebrate(size)));
        // Only the heading of a success ends with punctuation of its own.
        cx.say(match self.mark {
            Some(_) => text::sentences([self.heading, self.summary]),
            None => text::MatchThreeBannerAloud { title: self.heading, details: self.summary }.text(),
        });
    }
}

fn next_puzzle(name: Option<GemPuzzleName>, marks: &PuzzleMarks) -> (Text, PuzzleMessage) {
    let another = |grade| (text::gems_another(), PuzzleMessage::Make(grade));
    match name {
        Some(GemPuzzleName::Number(number)) => {
            // Someone who is going back for stars has every tick, and still wants the next in line.
            let next = marks.next_uncleared(number).or((number < WithPar::NUMBERED).then_some(number + 1));
            next.map_or_else(|| another(Grade::Hard), |next| (text::gems_next(), PuzzleMessage::Open(next)))
        }
        made => made.and_then(grade_of).map_or_else(|| (text::gems_more(), PuzzleMessage::ShowList), another),
    }
}
