//! What playing and reviewing share: the banner, the clock and both players' cards round the board.

use parlour_app::connect_four::words::{colour_class, progress};
use parlour_app::connect_four::{Mood, Seat, Seats};
use parlour_app::{Text, text};
use parlour_core::Game;
use parlour_core::connect_four::{Colour, ConnectFour, Outcome};

use super::board::token;
use crate::board::thumbnails::FACES;
use crate::platform::node::{Node, el, picture};
use crate::shell::widgets::{fitted, stat};

pub struct GameScreen<'a> {
    pub game: &'a ConnectFour,
    pub seats: &'a Seats,
    /// The computer's level, which gives its card a face and a name.
    pub level: Option<u8>,
    /// With a clock, a player stands at each side of the board. Without one, both share a strip.
    pub elapsed_ms: Option<u32>,
    /// The review has its heading in its own card.
    pub banner: Option<Text>,
    pub board: Option<Node>,
    /// The screen's own words, as a `.side`.
    pub side: Option<Node>,
    /// Its row of buttons, as a `.tools`.
    pub tools: Node,
}

impl GameScreen<'_> {
    pub fn draw(self) -> Node {
        self.draw_in(Mood::Calm)
    }

    /// With the computer's face, if there is one, in this mood.
    pub fn draw_in(self, mood: Mood) -> Node {
        let clock = |elapsed_ms| {
            el("p.clock")
                .with(el("span.unseen").text(text::time_label()).space())
                .with(stat("time", text::duration(elapsed_ms)))
        };
        let clock = self.elapsed_ms.map(clock);
        self.draw_with(clock, mood)
    }

    /// With a match's score, if there is one yet, in place of any clock.
    pub fn draw_with_score(self, score: Option<Text>) -> Node {
        let label = el("span.unseen").text(text::match_score_label()).space();
        self.draw_with(score.map(|score| el("p.clock").with([label, stat("match", score)])), Mood::Calm)
    }

    fn draw_with(self, figure: Option<Node>, mood: Mood) -> Node {
        let head = |banner| el("div.head").with(fitted("p.turn", banner)).with(figure);
        let hud = el("div.hud")
            .with(self.banner.clone().map(head))
            .with([Colour::Red, Colour::Black].map(|colour| self.player_card(colour, mood)));
        el("div.stage")
            .class("duel", self.elapsed_ms.is_some())
            .with([el("h1.unseen").text(text::connect_four_title()), hud])
            .with(self.board)
            .with(self.side)
            .with(self.tools)
    }

    fn player_card(&self, colour: Colour, mood: Mood) -> Node {
        let Self { game, seats, .. } = *self;
        let is_active =
            game.outcome().map_or(game.to_move() == colour, |outcome| outcome == Outcome::Win(colour));
        let (portrait, name) = match (seats.get(colour), self.level) {
            (Seat::Computer, Some(level)) => (face_in(level, mood), text::computer_level(u32::from(level))),
            (Seat::Computer, None) => (token(colour), text::c4_computer_card()),
            _ => (token(colour), seats.name(colour)),
        };
        let tokens_left = game.tokens_left(colour);
        let left = el("p.left").with([stat(
            if colour == Colour::Red { "red-left" } else { "black-left" },
            Text::of(tokens_left),
        )]);
        let left = left.space().with(el("span.label").text(text::c4_tokens_left(tokens_left)));
        el("div.player.panel")
            .class(colour_class(colour), true)
            .class("active", is_active)
            .attr("role", "group")
            .label(text::C4PlayerCard { name: seats.bare_name(colour), colour }.text())
            .with([portrait, fitted("p.who", name), left])
            .with(self.elapsed_ms.is_some().then(|| el("p.line.quiet").text(progress(game, colour))))
    }
}

/// The face of one of the computer's levels, which count from 1.
pub fn face(level: u8) -> Node {
    face_in(level, Mood::Calm)
}

/// Each picture holds all its looks, and the fragment of its address picks one.
pub fn face_in(level: u8, mood: Mood) -> Node {
    let look = match mood {
        Mood::Calm => "",
        Mood::Thinking => "#thinking",
        Mood::Pleased => "#pleased",
        Mood::Startled => "#startled",
        Mood::Won => "#won",
        Mood::Lost => "#lost",
    };
    let name = FACES[usize::from(level).clamp(1, FACES.len()) - 1];
    picture("img.face", &format!("connect-four/{name}.svg{look}"))
}
