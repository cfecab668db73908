//! Stepping through a game with exact results. Any column can be played, which makes it an analysis board.

use gloo_timers::callback::Timeout;
use parlour_core::Round;
use parlour_core::connect_four::{Colour, Column, ConnectFour};
use parlour_records::Mode;

use super::Message;
use super::board::{Marks, Request};
use super::engine::{Engine, News};
use super::guard::Guard;
use super::review_panel::Panel;
use super::seats::Seats;
use super::story::Story;
use super::table::{Table, last_cell};
use crate::old::board::Input;
use crate::old::platform::mailbox::Post;
use crate::old::platform::{address, clock};
use crate::old::shell::Shell;
use crate::old::shell::sound::Sound;
use crate::old::solver::Columns;

#[derive(Clone)]
pub enum ReviewMessage {
    Step(isize),
    Scrubbed,
    GoToTurn,
    /// Leaves a line of the player's own for the game as it was played.
    Restore,
    Settled,
}

pub struct Review {
    played: Round<ConnectFour>,
    /// How it was played, or `None` if it came from a link.
    mode: Option<Mode>,
    round: Round<ConnectFour>,
    /// For each place in the round's history, and its end.
    known: Vec<Columns>,
    asked: Option<usize>,
    seats: Seats,
    table: Table,
    panel: Panel,
    guard: Guard,
    falling: Option<Timeout>,
    post: Post<Message>,
}

impl Review {
    pub fn new(
        shell: &mut Shell,
        engine: &mut Engine,
        played: Round<ConnectFour>,
        mode: Option<Mode>,
        post: &Post<Message>,
    ) -> Self {
        let (seats, panel) = (Seats::of(mode.as_ref()), Panel::new(mode.is_some(), post));
        let table = Table::new(&seats, panel.element(), post);
        table.stage.class("reviewing", true);
        table.draw_time(shell.sitting.elapsed_ms());
        table.reveal();
        shell.show(&table.stage);
        let (round, known) = (played.clone(), vec![Columns::default(); played.history().len() + 1]);
        let (guard, post) = (Guard::default(), post.clone());
        let mut review =
            Self { played, mode, round, known, asked: None, seats, table, panel, guard, falling: None, post };
        review.refresh(shell, engine);
        review
    }

    pub fn round(&self) -> &Round<ConnectFour> {
        &self.round
    }

    pub fn game_played(&self) -> &Round<ConnectFour> {
        &self.played
    }

    /// A game from the position shown. Alone, the player takes the side that is to move.
    pub fn second_chance(&self) -> (Round<ConnectFour>, Mode) {
        let plays_red = self.round.game().to_move() == Colour::Red;
        let mode = match self.mode.clone() {
            Some(two @ Mode::TwoPlayer { .. }) => two,
            Some(Mode::Computer { level, .. }) => Mode::Computer { level, plays_red },
            _ => Mode::Computer { level: 5, plays_red },
        };
        (self.round.clone(), mode)
    }

    fn story(&self) -> Story<'_> {
        Story { round: &self.round, known: &self.known }
    }

    pub fn update(&mut self, shell: &mut Shell, engine: &mut Engine, message: ReviewMessage) {
        let place = match (message, self.story().turn().place()) {
            (ReviewMessage::Step(moves), _) => self.round.place().saturating_add_signed(moves),
            (ReviewMessage::Scrubbed, _) => self.panel.scrubbed_place(),
            (ReviewMessage::GoToTurn, Some(place)) => place,
            (ReviewMessage::GoToTurn, None) => return,
            (ReviewMessage::Restore, _) => {
                let old = std::mem::replace(&mut self.round, self.played.clone());
                self.forget_after(old.history())
            }
            (ReviewMessage::Settled, _) => return self.table.board.grid.set_busy(false),
        };
        let is_next = place == self.round.place() + 1 && place <= self.round.history().len();
        self.round.go_to(place);
        self.moved(shell, engine, is_next);
    }

    pub fn handle(&mut self, shell: &mut Shell, engine: &mut Engine, input: Input) {
        match self.table.board.read(input) {
            Some(Request::Drop(column, press))
                if press.is_none_or(|press| self.guard.admits(press, clock::now())) =>
            {
                let old = self.round.history().to_vec();
                if let Err(refusal) = self.round.play(column) {
                    shell.play(Sound::Refuse);
                    return self.panel.say(shell, &format!("No token dropped: {refusal}."));
                }
                self.forget_after(&old);
                self.moved(shell, engine, true);
            }
            Some(Request::Undo) => self.update(shell, engine, ReviewMessage::Step(-1)),
            Some(Request::Redo) => self.update(shell, engine, ReviewMessage::Step(1)),
            _ => {}
        }
    }

    /// Forgets the positions that only the `old` history had. Returns the last place that both share.
    fn forget_after(&mut self, old: &[Column]) -> usize {
        let shared = old.iter().zip(self.round.history()).take_while(|(old, new)| old == new).count();
        self.known.truncate(shared + 1);
        self.known.resize(self.round.history().len() + 1, Columns::default());
        self.asked.take_if(|asked| *asked > shared);
        shared
    }

    fn moved(&mut self, shell: &mut Shell, engine: &mut Engine, by_a_drop: bool) {
        self.table.board.stop();
        self.refresh(shell, engine);
        let ms =
            last_cell(&self.round).filter(|_| by_a_drop).map(|cell| self.table.board.drop_token(shell, cell));
        self.falling = ms.map(|ms| self.post.after(ms, Message::Review(ReviewMessage::Settled)));
        self.table.board.grid.set_busy(self.falling.is_some());
        shell.announce(&self.panel.spoken(self.story()));
        if self.mode.is_none() {
            // An analysis board has no save; its address keeps the moves through a reload.
            address::replace(&self.round.to_text(), None);
        }
    }

    pub fn hear(&mut self, shell: &mut Shell, engine: &mut Engine, news: News) {
        match (news, self.asked) {
            (News::Columns(columns), Some(place)) => self.known[place] = columns,
            _ => self.asked = None,
        }
        self.refresh(shell, engine);
    }

    /// Draws, and asks about the position shown first and then about the others, the latest first.
    fn refresh(&mut self, shell: &Shell, engine: &mut Engine) {
        let mut places = std::iter::once(self.round.place()).chain((0..self.known.len()).rev());
        let next = places.find(|&place| !self.known[place].is_exact() && engine.can_solve(place));
        if next != self.asked {
            engine.forget();
            if let Some(place) = next {
                let mut then = self.round.clone();
                then.go_to(place);
                engine.analyse(&then);
            }
        }
        self.asked = next;
        let place = self.round.place();
        self.table.draw(&self.round, Marks { columns: Some(self.known[place]), ..Marks::default() });
        let waiting = if engine.can_solve(place) { "Thinking…" } else { "No exact result" };
        self.table.banner.text(self.story().outlook().as_deref().unwrap_or(waiting));
        let has_strayed = !self.round.history().starts_with(self.played.history());
        self.panel.draw(self.story(), &self.seats, next.is_some(), has_strayed);
        shell.rescue_focus();
    }
}
