//! What the table says when a token has landed, and how it celebrates.

use parlour_core::connect_four::Outcome;

use super::{Table, TableEvent};
use crate::connect_four::board::{BoardEffect, last_cell};
use crate::connect_four::kind::computer::PERFECT;
use crate::sound::Sound;
use crate::text::choice;
use crate::{Celebration, Context, Effect, text};

impl Table {
    pub(super) fn land(&mut self, cx: &mut Context) -> Option<TableEvent> {
        let (round, seats) = (self.session.round(), self.seats());
        let (cell, mover) = (last_cell(round)?, round.game().to_move().other());
        let seat = if seats.lone_player() == Some(mover) { choice::Seat::You } else { seats.key(mover) };
        let news = text::C4Played {
            seat,
            name: seats.name(mover),
            cell: cell.to_string(),
            length: round.game().longest_line(mover),
        }
        .text();
        let dialogs = self.kind().dialogs();
        let needs_dialog = if self.session.is_over() {
            dialogs.at_end
        } else {
            dialogs.each_turn && cx.settings().turn_dialogs
        };
        if !needs_dialog {
            cx.say(text::sentences([news.clone()].into_iter().chain(self.banner())));
        }
        self.mark_outcome(cx);
        Some(if needs_dialog { TableEvent::NeedsDialog(news) } else { TableEvent::Landed })
    }

    /// Celebrates in proportion to the feat: least for a position that was set up, and most for beating the
    /// best level unaided.
    pub(crate) fn mark_outcome(&self, cx: &mut Context) {
        let Some(outcome) = self.kind().outcome(&self.session) else { return };
        let (sound, size) = match outcome {
            Outcome::Draw => (Sound::GameOver, None),
            Outcome::Win(winner) if self.seats().lone_player() == Some(winner.other()) => {
                (Sound::GameOver, None)
            }
            Outcome::Win(_) if self.goal.is_some() => (Sound::Win, Some(Celebration::Small)),
            Outcome::Win(_) if self.level() == Some(PERFECT) && !self.session.is_assisted() => {
                (Sound::Perfect, Some(Celebration::Perfect))
            }
            Outcome::Win(_) => (Sound::Win, Some(Celebration::Win)),
        };
        self.celebrate(cx, sound, size);
    }

    pub(crate) fn celebrate(&self, cx: &mut Context, sound: Sound, confetti: Option<Celebration>) {
        cx.effect(BoardEffect::Swell(self.session.game().winning_cells()));
        cx.sound(sound);
        if let Some(size) = confetti {
            cx.effect(Effect::Celebrate(size));
        }
    }
}
