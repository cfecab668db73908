//! `connect-four.html`. Each screen has a file, and this one only routes to them.

mod animation;
mod board;
mod ending;
mod entry;
mod exercise;
mod friend;
mod game_screen;
mod graph;
mod move_list;
mod perfect;
mod play;
mod prompt;
mod quick;
mod review;
mod road;
mod solo;
mod training;

use parlour_app::connect_four::Effect;
use parlour_app::connect_four::{ConnectFourPage, ConnectFourSolver, Screen};
use parlour_app::{Message, Page};
use parlour_extras as extras;

use self::friend::FriendDevices;
use self::prompt::Docking;
use crate::platform::mailbox::Post;
use crate::platform::node::Node;
use crate::platform::worker::Spawner;
use crate::view::{Shared, View};
use crate::{runtime, worker};

pub fn start(spawner: Spawner) {
    runtime::start::<ConnectFourView>(spawner);
}

pub fn work() {
    worker::serve::<ConnectFourSolver>();
}

#[derive(Default)]
struct ConnectFourView {
    docking: Docking,
    friend_devices: FriendDevices,
}

impl View for ConnectFourView {
    type Page = ConnectFourPage;

    fn connect(&mut self, post: &Post<Message>) {
        self.friend_devices.connect(post);
    }

    fn draw(&self, page: &ConnectFourPage, shared: Shared) -> impl IntoIterator<Item = Node> {
        let mut footer = None;
        let screen = match &page.screen {
            Screen::Entry(entry) => entry::draw(entry, shared),
            Screen::Solo(menu) => extras::run(|| {
                footer = Some(solo::buttons());
                solo::draw(menu)
            }),
            Screen::Training(training) => extras::run(|| match &training.exercise {
                Some(exercise) => exercise::draw(training, exercise),
                None if training.is_preparing() => exercise::draw_preparing(),
                None => {
                    footer = Some(training::buttons(training));
                    training::draw(training)
                }
            }),
            Screen::Perfect(perfect) => extras::run(|| perfect::draw(perfect)),
            Screen::Preparing(_) => extras::run(exercise::draw_preparing),
            Screen::Play(play) => play::draw(play, shared),
            Screen::Ending(ending) => ending::draw(ending, shared),
            Screen::Quick(quick) => quick::draw(quick),
            Screen::Friend(friend) => extras::run(|| friend::draw(friend, &page.matches, shared)),
            Screen::Review(review) => extras::run(|| review::draw(review)),
        };
        screen.into_iter().chain(footer)
    }

    fn dialog(&self, page: &ConnectFourPage, shared: Shared) -> Option<Node> {
        match &page.screen {
            Screen::Entry(entry) => entry::dialog(entry, shared),
            Screen::Solo(menu) => extras::run(|| solo::dialog(menu, shared)),
            Screen::Play(play) => play.prompt.as_ref().map(prompt::draw),
            Screen::Quick(quick) => quick.names_form.as_ref().map(quick::names_dialog),
            Screen::Friend(friend) => extras::run(|| friend::dialog(friend)),
            _ => None,
        }
    }

    fn is_ready(&self, page: &ConnectFourPage) -> bool {
        match &page.screen {
            Screen::Preparing(_) => false,
            Screen::Training(training) => !training.is_preparing(),
            _ => true,
        }
    }

    fn after_draw(&mut self, page: &ConnectFourPage, _: Shared) {
        self.friend_devices.show_title(page.title_news());
        match &page.screen {
            Screen::Play(play) if play.prompt.is_some() => self.docking.follow(play, page.screen()),
            _ => self.docking.end(),
        }
    }

    fn run(&mut self, effect: Effect, _: &ConnectFourPage, shared: Shared) {
        match effect {
            Effect::Board(effect) => animation::run(effect, shared.cx.pace()),
            Effect::Relay(command) => self.friend_devices.use_relay(command),
            Effect::ShareSheet(link) => self.friend_devices.share(link),
        }
    }
}
