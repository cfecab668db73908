//! `connect-four.html`. Each screen is a module with its own messages, and this file only routes to them.

pub mod board;
pub(crate) mod daily;
mod effect;
pub mod ending;
pub mod entry;
pub mod friend;
pub mod perfect;
pub mod play;
pub mod quick;
pub mod review;
pub mod solo;
pub mod table;
pub mod training;
pub mod words;

mod demonstration;
mod destination;
mod engine;
mod help;
mod kind;
mod mood;
mod opponents;
mod playback;
mod route;
mod screen;
mod seats;
mod slips;

use parlour_core::Round;
use parlour_core::connect_four::{Colour, ConnectFour};
use parlour_extras as extras;
use parlour_records::{GameId, List, Mode, QuickMatch};

use self::destination::Destination;
pub use self::effect::Effect;
use self::ending::EndingMessage;
pub use self::engine::ConnectFourSolver;
use self::engine::Engine;
use self::entry::EntryMessage;
use self::friend::{FriendMessage, FriendScreen, OpenMatches, RelaySignal};
pub use self::mood::Mood;
use self::perfect::PerfectMessage;
use self::play::PlayMessage;
use self::quick::QuickMessage;
use self::review::ReviewMessage;
pub use self::route::Route;
pub use self::screen::Screen;
pub use self::seats::{Seat, Seats};
use self::solo::SoloMessage;
use self::training::TrainingMessage;
use crate::input::Keymap;
use crate::page::page_messages;
use crate::session::{AnySession, Origin, Session, ShownGame};
use crate::{Context, Event, Help, Opening, Page, ShareLink, Text, Upcoming, text};

pub type GameRound = Round<ConnectFour>;
pub type GameSession = Session<ConnectFour>;

#[derive(Clone, Debug)]
pub enum Message {
    /// Leaves any screen for the first.
    NewGame,
    /// Leaves any screen for the menu of the computer's opponents.
    ShowSoloMenu,
    /// Leaves any screen for the road.
    ShowTraining,
    /// Leaves any screen for the next step of "Beat Perfect".
    ShowPerfect,
    /// Leaves any screen for a new quick game.
    StartQuickGame,
    /// Leaves any screen for the games with friends.
    ShowFriends,
    Quick(QuickMessage),
    Friend(FriendMessage),
    Entry(EntryMessage),
    Solo(SoloMessage),
    Perfect(PerfectMessage),
    Play(PlayMessage),
    Ending(EndingMessage),
    Review(ReviewMessage),
    Training(TrainingMessage),
}

page_messages!(
    ConnectFourPage,
    Quick(QuickMessage),
    Friend(FriendMessage),
    Entry(EntryMessage),
    Solo(SoloMessage),
    Perfect(PerfectMessage),
    Play(PlayMessage),
    Ending(EndingMessage),
    Review(ReviewMessage),
    Training(TrainingMessage)
);

pub struct ConnectFourPage {
    pub screen: Screen,
    pub matches: OpenMatches,
    engine: Engine,
    /// The id of the last finished game that was on the screen.
    last_searched: String,
}

impl ConnectFourPage {
    /// What the tab's title should say first.
    pub fn title_news(&self) -> Option<Text> {
        let on_screen = if let Screen::Friend(friend) = &self.screen { friend.title_news() } else { None };
        on_screen.or_else(|| self.matches.title_news())
    }

    /// Looks through a game that has just finished for a slip to bring back, whether or not it is reviewed.
    fn search_for_mistake(&mut self, cx: &mut Context) {
        let is_new = |session: &&GameSession| session.is_over() && session.id() != self.last_searched;
        if let Some(session) = self.screen.session().filter(is_new) {
            self.last_searched = session.id().to_owned();
            training::keep_last_slip(cx, session);
        }
    }

    /// Replaces the screen with the one that `next` makes of it.
    fn change_screen(
        &mut self,
        cx: &mut Context,
        next: impl FnOnce(Screen, &mut Context, &mut Engine, &mut OpenMatches) -> Screen,
    ) {
        self.engine.rest(cx);
        let left = std::mem::replace(&mut self.screen, Screen::Entry(Box::default()));
        self.screen = next(left, cx, &mut self.engine, &mut self.matches);
        self.search_for_mistake(cx);
    }
}

impl Page for ConnectFourPage {
    type Message = Message;
    type Effect = Effect;
    type Route = Route;
    const GAME: Option<GameId> = Some(GameId::ConnectFour);

    fn new(_: &mut Context) -> Self {
        Self {
            screen: Screen::Entry(Box::default()),
            matches: OpenMatches::default(),
            engine: Engine::default(),
            last_searched: String::new(),
        }
    }

    fn help() -> Help {
        help::help()
    }

    fn route(&self) -> Route {
        self.screen.route()
    }

    fn open(&mut self, cx: &mut Context, opening: Opening<Route>) {
        self.change_screen(cx, |left, cx, engine, matches| {
            left.leave_for_address(cx, engine, matches, opening)
        });
    }

    /// Two players at one screen need nothing more. The computer, the review, the road and friends load on first use.
    fn needs_extras(upcoming: Upcoming<Message>) -> bool {
        match upcoming {
            Upcoming::Message(message) => match message {
                Message::Quick(QuickMessage::Review) | Message::Ending(EndingMessage::Review) => true,
                Message::NewGame
                | Message::StartQuickGame
                | Message::Quick(_)
                | Message::Friend(FriendMessage::Relay(RelaySignal::Online))
                | Message::Entry(_)
                | Message::Play(_)
                | Message::Ending(_) => false,
                _ => true,
            },
            Upcoming::Link(link) => !link.is_empty(),
            Upcoming::Game(mode) => !matches!(mode, Mode::TwoPlayer { .. } | Mode::Quick(_)),
        }
    }

    fn dialog(&self) -> Option<String> {
        self.screen.dialog()
    }

    fn show_dialog(&mut self, _: &mut Context, name: Option<&str>) {
        self.screen.show_dialog(name);
    }

    fn shown_game(&self) -> Option<ShownGame> {
        self.screen.shown_game()
    }

    fn shows_link(&self) -> bool {
        matches!(
            self.route(),
            Route::Analysis(..) | Route::Friend { .. } | Route::Training(_) | Route::Perfect(_)
        ) || self.shown_game().is_some_and(|game| game.origin == Origin::Link)
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        let (engine, matches) = (&mut self.engine, &mut self.matches);
        let destination = match (message, &mut self.screen) {
            (Message::Friend(FriendMessage::Relay(signal)), screen) => {
                matches.hear(cx, &signal);
                if let Screen::Friend(friend) = screen {
                    extras::run(|| friend.follow(cx, matches));
                }
                None
            }
            (Message::NewGame, _) => Some(Destination::FirstScreen),
            (Message::ShowSoloMenu, _) => Some(Destination::SoloMenu),
            (Message::StartQuickGame, _) => {
                Some(Destination::QuickGame { details: QuickMatch::default(), first: Colour::Red })
            }
            (Message::ShowFriends, _) => Some(Destination::FriendMenu),
            (Message::Quick(message), Screen::Quick(quick)) => quick.update(cx, message),
            (Message::Friend(message), Screen::Friend(friend)) => {
                extras::run(|| friend.update(cx, matches, message))
            }
            (Message::ShowTraining, _) => Some(Destination::Training),
            (Message::Training(message), Screen::Training(training)) => {
                extras::run(|| training.update(cx, engine, message))
            }
            (Message::Training(message), _) => extras::run(|| message.destination(cx)),
            (Message::ShowPerfect, _) => Some(Destination::Perfect),
            (Message::Perfect(message), Screen::Perfect(perfect)) => {
                extras::run(|| perfect.update(cx, engine, message));
                None
            }
            (Message::Entry(message), Screen::Entry(entry)) => entry.update(cx, message),
            (Message::Solo(message), Screen::Solo(menu)) => extras::run(|| menu.update(cx, message)),
            (Message::Play(message), Screen::Play(play)) => play.update(cx, engine, message),
            (Message::Ending(message), Screen::Ending(ending)) => ending.update(cx, message),
            (Message::Review(message), Screen::Review(review)) => {
                extras::run(|| review.update(cx, engine, message))
            }
            _ => None,
        };
        if let Some(destination) = destination {
            self.change_screen(cx, |left, cx, engine, matches| {
                left.leave_for(cx, engine, matches, destination)
            });
        }
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        let engine = &mut self.engine;
        let has_news = engine.handle(cx, &event);
        self.matches.handle(cx, &event, self.screen.shown_match_id());
        match &mut self.screen {
            Screen::Entry(entry) => entry.handle(cx, &event),
            Screen::Quick(quick) => quick.handle(cx, &event),
            Screen::Friend(friend) => extras::run(|| friend.handle(cx, &mut self.matches, &event)),
            Screen::Perfect(perfect) => extras::run(|| perfect.handle(cx, engine, &event)),
            Screen::Preparing(wanted) => {
                if let Some(session) = extras::run(|| wanted.begin(cx, engine)) {
                    self.screen = Screen::start(cx, engine, session);
                }
            }
            Screen::Play(play) => play.handle(cx, engine, &event),
            Screen::Review(review) => extras::run(|| {
                if has_news {
                    review.consult(cx, engine);
                }
                review.handle(cx, engine, &event);
            }),
            Screen::Training(training) => extras::run(|| training.handle(cx, engine, &event)),
            Screen::Solo(menu) if matches!(event, Event::Refresh) => extras::run(|| menu.refresh(cx)),
            Screen::Solo(_) | Screen::Ending(_) => {}
        }
        if matches!(&self.screen, Screen::Play(play) if play.is_ready_for_result()) {
            self.change_screen(cx, |left, cx, engine, matches| {
                left.leave_for(cx, engine, matches, Destination::Ending)
            });
        }
        self.search_for_mistake(cx);
        self.matches.update_connections(cx, self.screen.shown_match_id());
    }

    fn screen(&self) -> String {
        match &self.screen {
            Screen::Entry(entry) => entry.screen_name(),
            Screen::Solo(menu) => format!("solo {}", menu.top_ten().is_some()),
            Screen::Training(training) => training.screen_name(),
            Screen::Perfect(perfect) => perfect.screen_name(),
            Screen::Play(play) => play.screen_name(),
            Screen::Quick(quick) => quick.screen_name(),
            Screen::Friend(friend) => friend.screen_name(),
            Screen::Preparing(_) => "preparing".to_owned(),
            Screen::Ending(_) => "ending".to_owned(),
            Screen::Review(review) => review.screen_name(),
        }
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(self.screen.session_mut()?)
    }

    fn keymap(&self) -> Option<Keymap> {
        match &self.screen {
            Screen::Play(_)
            | Screen::Review(_)
            | Screen::Quick(_)
            | Screen::Friend(FriendScreen::Play(_)) => Some(board::KEYS),
            Screen::Perfect(perfect) if !perfect.shows_crown() => Some(board::KEYS),
            Screen::Training(training) if training.exercise.is_some() => Some(board::KEYS),
            _ => None,
        }
    }

    fn top_ten(&self) -> Option<List> {
        match &self.screen {
            Screen::Entry(entry) => entry.shows_top_ten.then_some(List::TwoPlayer),
            Screen::Solo(menu) => menu.top_ten(),
            Screen::Ending(ending) => ending.top_ten(),
            _ => None,
        }
    }

    fn links(&self) -> Vec<ShareLink> {
        match (&self.screen, self.screen.session()) {
            (Screen::Review(review), _) => extras::run(|| review.links()),
            (Screen::Perfect(perfect), _) => extras::run(|| perfect.links()),
            (Screen::Friend(friend), _) => extras::run(|| friend.links()),
            (Screen::Training(training), _) if training.exercise.is_some() => {
                extras::run(|| training.links())
            }
            (_, Some(session)) => kind::of(session).links(session.round()),
            (_, None) => {
                vec![ShareLink {
                    label: text::c4_share_empty(),
                    fragment: GameRound::new(Colour::Red).to_link(),
                }]
            }
        }
    }
}
