//! The result of a finished game.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};
use parlour_extras as extras;
use parlour_records::{List, Mode};

use super::destination::Destination;
use super::kind::computer;
use super::training::RoadAhead;
use super::{GameSession, Mood, kind, opponents};
use crate::{Context, Text, text};

#[derive(Clone, Debug)]
pub enum EndingMessage {
    /// Starts another game of the same kind.
    NextGame,
    /// Starts a game against the level that is suggested.
    NextOpponent,
    Review,
}

pub struct Ending {
    pub session: GameSession,
    /// The computer's next level, when it is time for it.
    pub suggested_level: Option<u8>,
    /// The road's next step, after a win that counts on it.
    pub road_ahead: Option<RoadAhead>,
}

impl Ending {
    pub(super) fn new(cx: &mut Context, session: GameSession) -> Box<Self> {
        let suggested_level =
            kind::of(&session).level().and_then(|level| extras::run(|| opponents::next_level(cx, level)));
        let mut ending = Box::new(Self { session, suggested_level, road_ahead: None });
        let beaten = ending.level().filter(|_| ending.is_won_here() && opponents::counts(&ending.session));
        ending.road_ahead = beaten.and_then(|level| extras::run(|| RoadAhead::after_beating(cx, level)));
        let length = text::C4GameLength {
            moves: ending.session.round().place(),
            time: text::duration(ending.session.elapsed_ms()),
        }
        .text();
        cx.say(if ending.has_figures() {
            text::sentences([length, ending.summary()])
        } else {
            ending.summary()
        });
        ending
    }

    pub fn winner(&self) -> Option<Colour> {
        match self.session.game().outcome()? {
            Outcome::Win(winner) => Some(winner),
            Outcome::Draw => None,
        }
    }

    /// Whether a player at this screen won.
    pub fn is_won_here(&self) -> bool {
        self.winner().is_some_and(|winner| kind::of(&self.session).seats().is_local(winner))
    }

    /// How the computer takes the result.
    pub fn mood(&self) -> Mood {
        let player = kind::of(&self.session).seats().lone_player();
        player.map_or(Mood::Calm, |player| Mood::of(self.session.round(), player.other()))
    }

    pub fn level(&self) -> Option<u8> {
        kind::of(&self.session).level()
    }

    /// Whether to show the time and the number of moves, which say little about a position that was set up.
    pub fn has_figures(&self) -> bool {
        self.session.mode().given_moves() == 0
    }

    pub fn heading(&self) -> Text {
        kind::of(&self.session).heading(&self.session)
    }

    pub fn summary(&self) -> Text {
        kind::of(&self.session).summary(&self.session)
    }

    /// The summary, unless the day's card under it has the same words.
    pub fn lead(&self) -> Option<Text> {
        let on_card = self.session.day_card().map(|card| text::c4_solved_summary(card.result.clone()));
        Some(self.summary()).filter(|summary| Some(summary) != on_card.as_ref())
    }

    pub fn next_game_label(&self) -> Text {
        kind::of(&self.session).next_game(&self.session).label
    }

    pub fn top_ten(&self) -> Option<List> {
        kind::of(&self.session).top_ten()
    }

    pub fn was_puzzle(&self) -> bool {
        matches!(self.session.mode(), Mode::Puzzle { .. })
    }

    pub(super) fn update(&self, cx: &mut Context, message: EndingMessage) -> Option<Destination> {
        Some(match message {
            EndingMessage::NextOpponent => {
                let level = self.suggested_level?;
                cx.change_settings(|settings| settings.level = level);
                Destination::Game {
                    mode: computer::mode(level, super::solo::PLAYER),
                    first: *self.session.round().setup(),
                }
            }
            EndingMessage::NextGame => kind::of(&self.session).next_game(&self.session).destination,
            EndingMessage::Review => Destination::Review,
        })
    }
}
