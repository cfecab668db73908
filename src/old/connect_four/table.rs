//! What playing and reviewing share: the clock, the banner, both players' counts and the board.

use parlour_core::connect_four::{Cell, Colour, ConnectFour};
use parlour_core::{Game, Round};

use super::Message;
use super::board::{Board, Marks};
use super::seats::{Seats, token};
use crate::old::platform::dom::{El, Rect, el};
use crate::old::platform::mailbox::Post;
use crate::old::shell::widgets::stat;
use crate::old::shell::words::duration;

/// The cell of the last token played.
pub fn last_cell(round: &Round<ConnectFour>) -> Option<Cell> {
    let column = *round.played().last()?;
    Cell::new(column, round.played().iter().filter(|&&played| played == column).count() - 1)
}

struct Card {
    colour: Colour,
    element: El,
    left: El,
    line: El,
}

impl Card {
    fn new(colour: Colour, seats: &Seats) -> Self {
        let (left, line) = (stat(&format!("{colour}-left")), el("p.line"));
        let element = el("div.player").class(&colour.to_string(), true).attr("role", "group").with(&[
            token(colour),
            el("p.who").name(seats.name(colour)).words(&seats.distinction(colour)),
            el("p.left").add(&left).add(&el("span.label").text(" tokens left")),
            line.clone(),
        ]);
        element.attr("aria-label", &format!("{}, {colour}", seats.name(colour)));
        Self { colour, element, left, line }
    }

    fn draw(&self, game: &ConnectFour) {
        self.left.text(&game.tokens_left(self.colour).to_string());
        self.line.text(&match game.longest_line(self.colour) {
            longest @ 4.. => format!("{longest} in a row,\n0 short of four"),
            longest => format!("{longest} in a row,\n{} short of four", 4 - longest),
        });
        let has_won = game.longest_line(self.colour) >= 4;
        self.element.class("active", has_won || game.outcome().is_none() && game.to_move() == self.colour);
    }
}

pub struct Table {
    pub stage: El,
    pub board: Board,
    pub banner: El,
    /// Where the board goes, once it is shown.
    place: El,
    time: El,
    cards: [Card; 2],
}

impl Table {
    /// The board is left out until [`Self::reveal`].
    pub fn new(seats: &Seats, side: &El, post: &Post<Message>) -> Self {
        let (time, banner, place) = (stat("time"), el("p.turn"), el("div.board-place"));
        let cards = [Colour::Red, Colour::Black].map(|colour| Card::new(colour, seats));
        let stage = el("div.stage.connect-four").with(&[
            el("h1.unseen").text("Connect Four"),
            el("div.head").add(&el("p.clock").add(&el("span.unseen").text("Time ")).add(&time)).add(&banner),
            cards[0].element.clone(),
            cards[1].element.clone(),
            place.clone(),
            side.clone(),
        ]);
        Self { stage, board: Board::new(&post.map(Message::Board)), banner, place, time, cards }
    }

    pub fn reveal(&self) {
        self.place.add(self.board.element());
    }

    pub fn draw(&self, round: &Round<ConnectFour>, marks: Marks) {
        self.board.draw(round.game(), Marks { last: last_cell(round), ..marks });
        self.cards.iter().for_each(|card| card.draw(round.game()));
    }

    /// Where the counts and the clock are.
    pub fn figure_rects(&self) -> [Rect; 3] {
        [&self.cards[0].element, &self.cards[1].element, &self.time].map(El::rect)
    }

    pub fn draw_time(&self, ms: u32) {
        self.time.text(&duration(ms));
    }
}
