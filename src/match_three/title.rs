//! The first screen: the ways to play, and the rules in pictures.

use parlour_app::match_three::journey::JourneyMessage;
use parlour_app::match_three::puzzles::PuzzleMessage;
use parlour_app::match_three::{Message, Piece, Session, Title};
use parlour_app::shell::ShellMessage;
use parlour_app::{Text, text};
use parlour_core::match_three::Colour::{self, Blue, Green, Orange, Purple, Red, Yellow};
use parlour_core::match_three::{Line, Mode, Pattern};
use parlour_records::GameId;

use super::pictures::Picture;
use crate::platform::node::{Node, el, picture};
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
        .with(el("div.split.menu").with([ways, examples(title)]))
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
    let next_level = title.stars.next_level();
    let mode = |picture, name, about| PickerOption { picture, name, about, tag: None };
    let journey = PickerOption {
        tag: next_level.map(|number| tag(text::match_three_level(number)).class("gold", true)),
        ..mode(picture("img", "journey/marker.svg"), text::journey_title(), text::journey_about())
    };
    let today = mode(
        Picture::Piece(Piece::Prism).draw(),
        text::match_three_play_today(),
        text::match_three_about_today(),
    );
    let puzzles = mode(picture("img", "heap.svg"), text::gems_title(), text::gems_about());
    let relaxed = mode(gem(Blue), text::match_three_play_relaxed(), text::match_three_about_relaxed());
    // The button's accessible name stays the one word, so that a player can say it to voice control.
    let timed = play(title)
        .class("timed", true)
        .label(text::match_three_play())
        .attr("aria-description", text::match_three_about_timed().to_string())
        .space()
        .with(el("small").text(text::match_three_about_timed()));
    el("div.stack")
        .with(timed)
        .with(parts::rows([
            journey.button().on_press(JourneyMessage::ShowMap),
            today.button().on_press(ShellMessage::OpenToday(GameId::MatchThree)),
            puzzles.button().on_press(PuzzleMessage::ShowList),
            relaxed.button().on_press(Message::Start(Mode::Relaxed)),
        ]))
        .with(actions(button(text::top_ten()).on_press(Message::ShowScores(Some(Mode::Timed)))))
        .with(last_game(shared))
}

fn gem(colour: Colour) -> Node {
    tile(colour, Pattern::Flat)
}

fn tile(colour: Colour, pattern: Pattern) -> Node {
    Picture::Piece(Piece::Tile(colour, pattern)).draw()
}

fn examples(title: &Title) -> Node {
    let rules = title.setup().rules();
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
    let specials = [
        Piece::Blaster(Green, Line::Row),
        Piece::Blaster(Yellow, Line::Column),
        Piece::Bomb(Red),
        Piece::Prism,
    ];
    let specials = el("div.gems").with(specials.map(|piece| cell(Picture::Piece(piece).draw())));
    let journey = title.given_game().is_none().then(|| {
        [el("h2.label").text(text::journey_title()), example(specials, text::match_three_example_specials())]
    });
    el("div.panel.stack.examples")
        .with([
            example(el("div.gems").with(swap), text::match_three_example_swap()),
            el("h2.label").text(text::match_three_examples_points()),
            example(el("div.gems.blast").with(blast), text::match_three_example_star()),
            example(
                el("ul.gems").label(text::match_three_tile_values()).with(values),
                text::match_three_example_patterns(),
            ),
        ])
        .with(journey.into_iter().flatten())
}
