//! A game with dialogs: two players with their names, the computer, or a timed puzzle.

mod finale;
mod prompt;

use parlour_core::Game;
use parlour_core::connect_four::Outcome;
use parlour_records::Mode;

use self::finale::Finale;
pub use self::prompt::Prompt;
use super::destination::Destination;
use super::engine::Engine;
use super::table::{Goal, Table, TableEvent, Task};
use super::{GameSession, kind};
use crate::input::Cursor;
use crate::session::AnySession;
use crate::{Context, Effect, Event, Text, text};

#[derive(Clone, Debug)]
pub enum PlayMessage {
    /// Closes the dialog.
    Dismiss,
    /// Ticks or clears the dialog's "Use a banner instead".
    WantBanner(bool),
    Hint,
    Undo,
}

pub struct Play {
    pub table: Table,
    pub prompt: Option<Prompt>,
    /// Two players see the board only once the first has said OK, which starts the clock.
    pub shows_board: bool,
    finale: Option<Finale>,
}

impl Play {
    pub(super) fn new(cx: &mut Context, engine: &mut Engine, session: GameSession) -> Box<Self> {
        let goal = match *session.mode() {
            Mode::Puzzle { win_in, given, .. } => Some(Goal { given, task: Task::Win { win_in } }),
            _ => None,
        };
        let is_waiting = kind::of(&session).dialogs().each_turn && session.elapsed_ms() == 0;
        let mut play = Box::new(Self {
            table: Table::new(cx, session, goal),
            prompt: None,
            shows_board: false,
            finale: None,
        });
        if is_waiting {
            play.prompt = Some(play.turn_prompt(cx, Text::default()));
        } else {
            play.show_board(cx);
            play.table.consult(cx, engine);
        }
        play
    }

    /// A word or two beside the board.
    pub fn label(&self) -> Option<Text> {
        matches!(self.table.session.mode(), Mode::Puzzle { .. }).then(text::c4_puzzle)
    }

    /// Says that the day's puzzle has been solved already.
    pub fn earlier_result(&self) -> Option<Text> {
        let card = if self.table.session.is_over() { None } else { self.table.session.day_card() };
        card.map(|card| text::c4_already_solved(card.result.clone()))
    }

    pub fn is_busy(&self) -> bool {
        self.is_moving() || self.table.is_busy()
    }

    /// Whether a token is falling, or a win or a refutation is being shown.
    pub fn is_moving(&self) -> bool {
        self.table.is_moving() || self.finale.is_some() || self.table.is_refuted()
    }

    /// Whether the game is over, its end has been seen, and no dialog stands before its result.
    pub(super) fn is_ready_for_result(&self) -> bool {
        self.table.session.is_over() && !self.is_moving() && self.prompt.is_none()
    }

    pub(super) fn screen_name(&self) -> String {
        format!(
            "play {} {} {}",
            self.table.session.id(),
            self.table.board.choice_count(),
            self.prompt.is_some()
        )
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        message: PlayMessage,
    ) -> Option<Destination> {
        match (message, &mut self.prompt) {
            (PlayMessage::Dismiss, Some(_)) if self.table.session.is_over() => {
                return Some(Destination::Ending);
            }
            (PlayMessage::Dismiss, Some(prompt)) => {
                if prompt.wants_banner == Some(true) {
                    cx.change_settings(|settings| settings.turn_dialogs = false);
                }
                self.prompt = None;
                self.show_board(cx);
            }
            (PlayMessage::WantBanner(is_ticked), Some(Prompt { wants_banner: Some(wanted), .. })) => {
                *wanted = is_ticked;
            }
            (PlayMessage::Hint, None) => self.table.ask_for_hint(),
            (PlayMessage::Undo, None) => self.table.undo(cx),
            _ => {}
        }
        self.table.consult(cx, engine);
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        if let Some(finale) = self.finale.take_if(|finale| finale.is_ended_by(cx, event)) {
            self.prompt = finale.prompt;
        }
        match self.table.handle(cx, event, self.prompt.is_some()) {
            Some(TableEvent::Refused) => {
                self.prompt = Some(Prompt::refusal(std::mem::take(&mut self.table.remark)))
            }
            Some(TableEvent::NeedsDialog(news)) => self.announce(cx, news),
            Some(TableEvent::WrongMove) => self.count_slip(cx),
            // The clock is running, so the player is not kept waiting.
            Some(TableEvent::RefutationSeen) => self.table.take_back_wrong_move(cx),
            Some(TableEvent::Landed) if self.table.session.is_over() => {
                self.finale = Some(Finale::new(cx, None))
            }
            Some(TableEvent::Hinted | TableEvent::Landed) | None => {}
        }
        self.table.consult(cx, engine);
    }

    fn show_board(&mut self, cx: &mut Context) {
        self.shows_board = true;
        self.table.session.run_clock(true);
        cx.effect(Effect::Focus(Cursor::GRID_ID));
    }

    fn turn_prompt(&self, cx: &Context, news: Text) -> Prompt {
        Prompt::turn(cx, &self.table.seats(), self.table.session.game().to_move(), news)
    }

    fn announce(&mut self, cx: &mut Context, news: Text) {
        let session = &self.table.session;
        match session.game().outcome() {
            None => self.prompt = Some(self.turn_prompt(cx, news)),
            Some(win @ Outcome::Win(_)) if cx.pace().moves => {
                self.finale = Some(Finale::new(cx, Some(Prompt::end(session, win, news))))
            }
            Some(outcome) => self.prompt = Some(Prompt::end(session, outcome, news)),
        }
    }

    fn count_slip(&mut self, cx: &mut Context) {
        if let Mode::Puzzle { seed, win_in, given, slips } = *self.table.session.mode() {
            self.table
                .session
                .set_mode(cx, Mode::Puzzle { seed, win_in, given, slips: slips.saturating_add(1) });
        }
    }
}
