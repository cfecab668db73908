//! What playing and reviewing share: the clock, the banner and both players' counts round the board.

use parlour_app::connect_four::Seats;
use parlour_app::connect_four::words::{colour_key, progress};
use parlour_app::{Text, text};
use parlour_core::Game;
use parlour_core::connect_four::{Colour, ConnectFour, Outcome};

use super::board::token;
use crate::platform::node::{Node, el};
use crate::shell::widgets::stat;

pub struct Table<'a> {
    pub game: &'a ConnectFour,
    pub seats: &'a Seats,
    pub elapsed_ms: u32,
    pub banner: Text,
    pub board: Option<Node>,
    /// The screen's own words and buttons.
    pub side: Node,
}

impl Table<'_> {
    pub fn draw(self) -> Node {
        let clock = el("p.clock")
            .with(el("span.unseen").text(text::time_label()).space())
            .with(stat("time", text::duration(self.elapsed_ms)));
        el("div.stage.connect-four").with([
            el("h1.unseen").text(text::connect_four_title()),
            el("div.head").with([clock, el("p.turn").text(self.banner)]),
            player_card(self.game, self.seats, Colour::Red),
            player_card(self.game, self.seats, Colour::Black),
            el("div.board-place").with(self.board),
            self.side,
        ])
    }
}

fn player_card(game: &ConnectFour, seats: &Seats, colour: Colour) -> Node {
    let is_active =
        game.outcome().map_or(game.to_move() == colour, |outcome| outcome == Outcome::Win(colour));
    let tokens_left = game.tokens_left(colour);
    let left = el("p.left").with([
        stat(if colour == Colour::Red { "red-left" } else { "black-left" }, Text::of(tokens_left)),
        el("span.label").space().text(text::c4_tokens_left(tokens_left)),
    ]);
    el("div.player")
        .class(colour_key(colour), true)
        .class("active", is_active)
        .attr("role", "group")
        .label(text::c4_player_card(seats.bare_name(colour), colour_key(colour)))
        .with([
            token(colour),
            el("p.who").text(seats.name(colour)),
            left,
            el("p.line").text(progress(game, colour)),
        ])
}
