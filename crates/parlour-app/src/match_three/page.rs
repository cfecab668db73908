//! Opens links and saves, and hands each message to the screen that it is for.

use parlour_core::journey::Journey;
use parlour_core::match_three::{MatchThree, Mode, Setup};
use parlour_core::{Date, Round};
use parlour_records::{GameId, List, Slot};

use super::journey::{JourneyMessage, JourneyScreen, Stars, is_journey_save};
use super::screen::SOLO;
use super::title::is_given;
use super::{Message, Play, PlayMessage, Screen, Session, Title, result};
use crate::input::Keymap;
use crate::link::Link;
use crate::session::{self, AnySession, Reason, Terms};
use crate::shell::UnfinishedGame;
use crate::{Context, Event, Help, Opening, Page, ShareLink, Text, text};

pub struct MatchThreePage {
    pub screen: Screen,
}

/// What a link asks for.
pub enum Request {
    /// A timed or relaxed game.
    Game(Box<Round<MatchThree>>),
    Level(Box<Round<Journey>>),
}

impl Page for MatchThreePage {
    type Message = Message;
    type Request = Request;
    const GAME: Option<GameId> = Some(GameId::MatchThree);

    fn new(_: &mut Context) -> Self {
        Self { screen: Screen::default() }
    }

    fn help() -> Help {
        Help {
            rules: vec![
                text::match_three_help_swap(),
                text::match_three_help_goal(),
                text::match_three_help_patterns(),
                text::match_three_help_stars(),
                text::match_three_help_hints(),
                text::journey_help_goals(),
                text::journey_help_specials(),
                text::journey_help_obstacles(),
            ],
            keys: vec![
                (text::match_three_keys_move(), text::match_three_help_move()),
                (text::key_enter_or_space(), text::match_three_help_select()),
                (Text::of('H'), text::hint()),
                (Text::of('G'), text::journey_help_status()),
                (text::match_three_keys_pause(), text::match_three_help_pause()),
            ],
        }
    }

    fn read_link(link: &Link) -> Result<Self::Request, Text> {
        let request = if link.get("level").is_some() || link.get("mode") == Some("journey") {
            Round::from_link(&link.to_fragment()).map(|round| Request::Level(round.into()))
        } else {
            Round::from_link(&link.to_fragment()).map(|round| Request::Game(round.into()))
        };
        request.map_err(|fault| text::link_error(&fault.into()))
    }

    fn open(&mut self, cx: &mut Context, opening: Opening<Self::Request>) {
        let title_before = |cx: &mut Context, round, terms| {
            Screen::Title(Title::before(Session::begin(cx, Slot::Linked, round, SOLO, terms)).into())
        };
        self.screen = match opening {
            Opening::FirstScreen => Screen::default(),
            Opening::Link(Request::Game(round)) => {
                title_before(cx, *round, Terms::unranked(Reason::FromLink))
            }
            Opening::Link(Request::Level(round)) => JourneyScreen::of_link(cx, *round).into(),
            Opening::Daily(date) => {
                title_before(cx, Round::new(Setup::new(date.seed())), Terms::daily(cx, date))
            }
            Opening::Saved(saved) if is_journey_save(&saved.save) => {
                JourneyScreen::of_save(cx, saved).map(Screen::from).unwrap_or_default()
            }
            Opening::Saved(saved) => match Session::resume(cx, saved) {
                None => Screen::default(),
                Some(session) if session.is_over() => Screen::Title(Title::after(session).into()),
                Some(session) => Screen::Play(Play::resume(cx, session).into()),
            },
        };
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        self.screen = match (message, std::mem::take(&mut self.screen)) {
            (Message::Play(message), Screen::Play(mut play)) => {
                play.update(cx, message);
                Screen::Play(play)
            }
            (Message::ShowScores(scores), Screen::Title(title)) => {
                Screen::Title(Title { scores, ..*title }.into())
            }
            (Message::Start(mode), Screen::Title(title)) => match title.session {
                Some(session) if !title.has_last_result => Screen::start(cx, session),
                Some(session) if is_given(&session) => Screen::play_again(cx, &session),
                _ => Screen::deal(cx, mode),
            },
            (Message::ShowLastResult, Screen::Title(title)) if title.has_last_result => {
                title.session.map(|session| Screen::result(cx, session)).unwrap_or_default()
            }
            (Message::PlayAgain, Screen::Result(session)) => Screen::play_again(cx, &session),
            (Message::Journey(message), Screen::Journey(journey)) => journey.update(cx, message).into(),
            (Message::Journey(JourneyMessage::ShowMap), Screen::Title(_)) => {
                JourneyScreen::map(cx, None).into()
            }
            (Message::NewGame, Screen::Journey(journey)) => {
                session::close(cx, journey.into_session());
                Screen::default()
            }
            (Message::NewGame, screen) => {
                session::close(cx, screen.into_session());
                Screen::default()
            }
            (_, screen) => screen,
        };
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        match (event, &mut self.screen) {
            (Event::Board(input), Screen::Play(play)) => play.handle_input(cx, input),
            (Event::Pause, Screen::Play(play)) => play.update(cx, PlayMessage::Pause),
            (Event::Wake, Screen::Play(play)) => {
                play.wake(cx);
                if play.is_finished() {
                    let finished = std::mem::take(&mut self.screen).into_session();
                    self.screen = finished.map(|session| Screen::result(cx, session)).unwrap_or_default();
                }
            }
            (Event::Refresh, Screen::Title(title)) => {
                title.unfinished = UnfinishedGame::all(cx, GameId::MatchThree, None).into_iter().next();
                title.stars = Stars::read(cx);
            }
            (event, Screen::Journey(_)) => {
                if let Screen::Journey(journey) = std::mem::take(&mut self.screen) {
                    self.screen = journey.handle(cx, event).into();
                }
            }
            _ => {}
        }
    }

    fn screen(&self) -> String {
        let name = match &self.screen {
            Screen::Title(title) => match title.scores {
                None => "title",
                Some(Mode::Relaxed) => "relaxed scores",
                Some(_) => "timed scores",
            },
            Screen::Play(play) if play.end_question().is_some() => "question",
            Screen::Play(play) if play.is_paused() => "paused",
            Screen::Play(_) => "board",
            Screen::Result(_) => "result",
            Screen::Journey(journey) => {
                return format!("{} {}", journey.name(), journey.session().map_or("", AnySession::id));
            }
        };
        format!("{name} {}", self.screen.session().map_or("", Session::id))
    }

    fn ways_back(&self) -> Vec<Message> {
        match &self.screen {
            Screen::Title(title) if title.scores.is_some() => vec![Message::ShowScores(None)],
            Screen::Journey(journey) if journey.session().is_none() => vec![Message::NewGame],
            Screen::Journey(_) => vec![Message::Journey(JourneyMessage::ShowMap), Message::NewGame],
            Screen::Title(_) | Screen::Play(_) | Screen::Result(_) => Vec::new(),
        }
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(match &mut self.screen {
            Screen::Title(title) => title.session.as_mut()?,
            Screen::Play(play) => &mut play.session,
            Screen::Result(session) => &mut **session,
            Screen::Journey(journey) => journey.session_mut()?,
        })
    }

    fn keymap(&self) -> Option<Keymap> {
        let characters = match &self.screen {
            Screen::Play(_) => "hp",
            Screen::Journey(journey) if journey.has_board() => "ghp",
            _ => return None,
        };
        Some(Keymap { characters, wasd: true, undo: false })
    }

    fn top_ten(&self) -> Option<List> {
        match &self.screen {
            Screen::Title(title) => title.scores.map(result::list),
            Screen::Play(_) | Screen::Journey(_) => None,
            Screen::Result(session) => Some(result::list(session.round().setup().mode())),
        }
    }

    fn day_link(&self, date: Date) -> Link {
        Link::new().with(if matches!(self.screen, Screen::Journey(_)) { "level" } else { "daily" }, date)
    }

    fn start_in_view(&self) -> Option<String> {
        Some(match &self.screen {
            Screen::Journey(journey) => {
                Round::<Journey>::new(journey.session()?.round().setup().clone()).to_link()
            }
            screen => Round::<MatchThree>::new(*screen.session()?.round().setup()).to_link(),
        })
    }

    fn links(&self) -> Vec<ShareLink> {
        if let Screen::Journey(journey) = &self.screen {
            return journey.links();
        }
        let Some(session) = self.screen.session() else { return Vec::new() };
        let (round, mut links) = (session.round(), Vec::new());
        // The shell offers a day's own link, which deals the same tiles and counts for the friend.
        if session.day().is_none() {
            let fragment = Round::<MatchThree>::new(*round.setup()).to_link();
            links.push(ShareLink { label: text::match_three_share_deal(), fragment });
        }
        if round.game().swaps() > 0 && !session.is_over() {
            links.push(ShareLink { label: text::match_three_share_position(), fragment: round.to_link() });
        }
        links
    }
}
