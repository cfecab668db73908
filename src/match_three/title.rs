//! The first screen: the ways to play, and the rules in three pictures.

use parlour_app::match_three::journey::JourneyMessage;
use parlour_app::match_three::{Message, Piece, Session, Title};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::match_three::Colour::{self, Blue, Green, Orange, Purple, Red, Yellow};
use parlour_core::match_three::{Mode, Pattern, Rules};
use parlour_records::GameId;

use super::pictures::Picture;
use crate::platform::node::{Node, el};
use crate::shell::cards::{day_card, last_game};
use crate::shell::parts::{self, PickerOption};
use crate::shell::widgets::{actions, button, primary, tag};
use crate::view::Shared;

const CREST: [&str; 6] = [
    "tiles/green.svg",
    "tiles/orange.svg",
    "tiles/blue.svg",
    "tiles/red.svg",
    "tiles/yellow.svg",
    "tiles/purple.svg",
];

pub fn draw(title: &Title, shared: Shared) -> Node {
    let ways = match title.given_game() {
        Some(session) => given_game(title, session, shared),
        None => ways_to_play(title, shared),
    };
    parts::screen(text::match_three_title())
        .class("wide", true)
        .with(parts::hero(text::match_three_title(), CREST))
        .with(el("div.split.menu").with([ways, examples(title.setup().rules())]))
}

fn play(title: &Title) -> Node {
    primary(text::match_three_play())
        .class("large", true)
        .focused()
        .on_press(Message::Start(title.setup().mode()))
}

fn given_game(title: &Title, session: &Session, shared: Shared) -> Node {
    el("div.stack.given")
        .with(title.lead(shared.cx).map(|lead| el("p.lead").text(lead)))
        .with(session.day_card().map(|card| day_card(card, shared)))
        .with(play(title))
        .with(actions(button(text::match_three_menu()).on_press(Message::NewGame)))
}

fn ways_to_play(title: &Title, shared: Shared) -> Node {
    let next_level = title.stars.next_level().filter(|&number| number > 1);
    let journey = PickerOption {
        picture: Picture::Piece(Piece::Prism).draw(),
        name: text::journey_title(),
        about: text::journey_about(),
        tag: next_level.map(|number| tag(text::match_three_level(number))),
    };
    let relaxed = PickerOption {
        picture: gem(Blue),
        name: text::match_three_play_relaxed(),
        about: text::match_three_about_relaxed(),
        tag: None,
    };
    let others = actions([
        button(text::match_three_play_today()).on_press(ShellMessage::OpenToday(GameId::MatchThree)),
        button(text::top_ten()).on_press(Message::ShowScores(Some(Mode::Timed))),
    ]);
    el("div.stack")
        .with(play(title))
        .with(parts::rows([
            journey.button().on_press(JourneyMessage::ShowMap),
            relaxed.button().on_press(Message::Start(Mode::Relaxed)),
        ]))
        .with(others)
        .with(last_game(shared))
}

fn gem(colour: Colour) -> Node {
    tile(colour, Pattern::Flat)
}

fn tile(colour: Colour, pattern: Pattern) -> Node {
    Picture::Piece(Piece::Tile(colour, pattern)).draw()
}

fn examples(rules: &Rules) -> Node {
    let example = |gems: Node, words: Text| el("div.example").with([gems, el("p").text(words)]);
    let cell = |picture: Node| el("span").with(picture);
    let swap = [
        cell(gem(Red)),
        cell(gem(Red)),
        cell(gem(Blue)).class("swap", true),
        cell(gem(Red)),
        cell(gem(Yellow)),
    ];
    let blast = [gem(Green), gem(Purple), tile(Purple, Pattern::Star), gem(Purple), gem(Orange)].map(cell);
    // One colour only, since a value goes with a pattern and never with a colour.
    let values = Pattern::ALL.map(|pattern| {
        let name = el("span.unseen").text(text::match_three_pattern(pattern)).space();
        el("li").with([tile(Blue, pattern), name]).text(Text::of(rules.value(pattern)))
    });
    el("div.panel.stack").with([
        example(el("div.gems").with(swap), text::match_three_example_swap()),
        example(el("div.gems.blast").with(blast), text::match_three_example_star()),
        example(
            el("ul.gems").label(text::match_three_tile_values()).with(values),
            text::match_three_example_patterns(),
        ),
    ])
}
