//! What differs between the kinds of game. Each has a file, and [`of`] is the one place that tells them apart.

pub mod computer;
pub mod puzzle;
mod two_players;

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, ConnectFour, Outcome};
use parlour_records::{List, Mark, Mode};

use self::computer::Computer;
use self::puzzle::Puzzle;
use self::two_players::TwoPlayers;
use super::engine::Engine;
use super::screen::Destination;
use super::{GameRound, GameSession, Seats, route};
use crate::session::{Earned, Recorded};
use crate::{Context, ShareLink, Text, text};

/// A kind is read from the session's mode whenever it is needed, so it has no state that a save would miss.
pub fn of(session: &GameSession) -> Box<dyn Kind> {
    match session.mode().clone() {
        Mode::TwoPlayer { red, black } => Box::new(TwoPlayers::named(red, black)),
        Mode::Quick(quick) => Box::new(quick),
        Mode::Computer { level, plays_red } => Box::new(Computer::new(level, plays_red)),
        Mode::Puzzle { seed, win_in, given, slips } => Box::new(Puzzle { seed, win_in, given, slips }),
        _ => Box::new(TwoPlayers::UNNAMED),
    }
}

/// What a kind may use to choose a move.
pub struct Search<'a> {
    pub cx: &'a mut Context,
    pub engine: &'a mut Engine,
    pub round: &'a GameRound,
    /// Picks among equal moves. It stays the same for as long as the position does.
    pub seed: u32,
}

pub struct Advice {
    pub column: Column,
    pub words: Text,
}

/// Why a move is not taken.
pub struct Objection {
    pub words: Text,
    /// The opponent's answer and what follows from it, to be shown on the board.
    pub answer: Vec<Column>,
}

/// The way from a result to the next game of its kind.
pub struct NextGame {
    pub label: Text,
    pub destination: Destination,
}

pub trait Kind {
    fn seats(&self) -> Seats;

    /// The level of the computer that is played against, from 1.
    fn level(&self) -> Option<u8> {
        None
    }

    /// A word or two beside the board, such as "Puzzle".
    fn label(&self) -> Option<Text> {
        None
    }

    /// How many moves were on the board before the players' first.
    fn set_up_moves(&self) -> usize {
        0
    }

    fn links(&self, round: &GameRound) -> Vec<ShareLink> {
        vec![route::position_link(round)]
    }

    // While it is played.

    fn has_turn_dialogs(&self) -> bool {
        false
    }

    fn has_hints(&self) -> bool {
        false
    }

    fn has_undo(&self) -> bool {
        false
    }

    /// What the banner asks of a player at this screen whose turn it is.
    fn task(&self, round: &GameRound) -> Text {
        self.seats().turn(round.game().to_move())
    }

    /// Turns a legal move down.
    fn refuse(&self, _cx: &mut Context, _session: &mut GameSession, _column: Column) -> Option<Objection> {
        None
    }

    /// The move of a seat that is not at this screen. It is asked for again until it is known.
    fn reply(&self, _search: Search) -> Option<Column> {
        None
    }

    /// A hint. It is asked for again until it is known.
    fn hint(&self, _search: Search) -> Option<Advice> {
        None
    }

    /// Tells the engine what to do on the player's time.
    fn think_ahead(&self, search: Search) {
        search.engine.rest(search.cx);
    }

    // Once it is over.

    fn top_ten(&self) -> Option<List> {
        None
    }

    /// What a win by a player at this screen earns.
    fn earned(&self, session: &GameSession, _winner: Colour) -> Earned {
        Earned { mark: win_mark(self.top_ten(), session), ..Earned::default() }
    }

    /// Adds any finish to the player's progress, whoever won.
    fn record_progress(&self, _cx: &mut Context, _session: &GameSession) {}

    /// What the last dialog says.
    fn win_message(&self, session: &GameSession, winner: Colour) -> Text {
        let seats = self.seats();
        text::c4_win_message(seats.key(winner), text::duration(session.elapsed_ms()), seats.name(winner))
    }

    /// The title of the result.
    fn heading(&self, session: &GameSession) -> Text {
        match (session.game().outcome(), self.seats()) {
            (Some(Outcome::Win(winner)), seats) => text::c4_winner(seats.key(winner), seats.name(winner)),
            _ => text::c4_draw_heading(),
        }
    }

    /// The sentences under that title.
    fn summary(&self, session: &GameSession) -> Text {
        session.placing().map_or_else(text::c4_see_review, |placing| placing.text())
    }

    fn next_game(&self, session: &GameSession) -> NextGame {
        let destination = Destination::Game { mode: session.mode().clone(), first: *session.round().setup() };
        NextGame { label: text::c4_rematch(), destination }
    }

    /// The mode of a game that goes on from this one's review. Everyone keeps their side.
    fn practice_mode(&self, session: &GameSession) -> Mode {
        session.mode().clone()
    }
}

fn win_mark(list: Option<List>, session: &GameSession) -> Option<(List, Mark)> {
    list.map(|list| (list, Mark::Win { ms: session.elapsed_ms() }))
}

impl Recorded for ConnectFour {
    fn listed_outcome(session: &GameSession) -> Option<parlour_records::Outcome> {
        session.game().outcome().map(Into::into)
    }

    fn earned(session: &GameSession) -> Earned {
        let kind = of(session);
        match session.game().outcome() {
            Some(Outcome::Win(winner)) if kind.seats().is_local(winner) => kind.earned(session, winner),
            _ => Earned::default(),
        }
    }

    fn record_progress(cx: &mut Context, session: &GameSession) {
        of(session).record_progress(cx, session);
    }
}
