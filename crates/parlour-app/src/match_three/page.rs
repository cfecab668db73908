//! Opens links and saves, and hands each message to the screen that it is for.

use parlour_core::match_three::{MatchThree, Mode, Setup};
use parlour_core::{Date, Round};
use parlour_extras as extras;
use parlour_records::{GameId, GameRecord, GameStage, List};

use super::journey::{Destination, JourneyMessage, JourneyScreen, Stars, is_level};
use super::puzzles::{PuzzleMessage, PuzzleRoute};
use super::solver::MatchThreeSolver;
use super::{Message, PlayMessage, Route, Screen, Session, Title, result};
use crate::analysis::{Analyst, News};
use crate::input::Keymap;
use crate::link::Link;
use crate::notices::NoticeKind;
use crate::session::{self, AnySession, Origin, Ranking, SavedGame, ShownGame, UnrankedReason};
use crate::{Context, Event, Help, Opening, Page, ShareLink, Text, Upcoming, text};

/// The dialogs' names in the address.
const SCORES: [(&str, Mode); 2] = [("top-10", Mode::Timed), ("top-10-relaxed", Mode::Relaxed)];
const END_QUESTION: &str = "end";

pub struct MatchThreePage {
    pub screen: Screen,
    analyst: Analyst<MatchThreeSolver>,
}

impl MatchThreePage {
    /// Hands the screen what the worker has found for it, and sets the worker on what is wanted next.
    fn consult_worker(&mut self, cx: &mut Context) {
        if let Screen::Journey(journey) = &self.screen
            && let JourneyScreen::Waiting(waiting) = &**journey
            && let Some(arrived) = extras::run(|| waiting.arrival(cx, &self.analyst))
        {
            self.screen = arrived;
        }
        let wanted = match &mut self.screen {
            Screen::Journey(journey) => extras::run(|| journey.question()),
            Screen::Puzzles(puzzles) => extras::run(|| puzzles.consult(cx, &self.analyst)),
            _ => None,
        };
        self.analyst.work_on(cx, wanted);
    }
}

impl Page for MatchThreePage {
    type Message = Message;
    type Effect = super::Effect;
    type Route = Route;
    const GAME: Option<GameId> = Some(GameId::MatchThree);

    fn new(_: &mut Context) -> Self {
        Self { screen: Screen::default(), analyst: Analyst::default() }
    }

    fn help() -> Help {
        Help {
            rules: vec![
                text::match_three_help_swap(),
                text::match_three_help_goal(),
                text::match_three_help_patterns(),
                text::match_three_help_stars(),
                text::match_three_help_hints(),
            ],
            modes: vec![
                (
                    text::journey_title(),
                    vec![
                        text::journey_help_goals(),
                        text::journey_help_specials(),
                        text::journey_help_obstacles(),
                        text::journey_help_stars(),
                    ],
                ),
                (text::gems_title(), vec![text::gems_help()]),
            ],
            keys: vec![
                (text::match_three_keys_move(), text::match_three_help_move()),
                (text::key_enter_or_space(), text::match_three_help_select()),
                (Text::of('H'), text::hint()),
                (Text::of('G'), text::journey_help_status()),
                (text::match_three_keys_pause(), text::match_three_help_pause()),
                (text::key_undo(), text::gems_key_undo()),
            ],
        }
    }

    fn route(&self) -> Route {
        match &self.screen {
            Screen::Journey(journey) => extras::run(|| journey.route()),
            Screen::Puzzles(puzzles) => puzzles.route(),
            _ => Route::Main,
        }
    }

    fn open(&mut self, cx: &mut Context, Opening { route, game, .. }: Opening<Route>) {
        self.screen = match (route, game) {
            (Route::Card(level), saved) => {
                extras::run(|| JourneyScreen::of_level(cx, level, saved, Destination::Card).into())
            }
            (Route::Demonstration(level), saved) => {
                extras::run(|| JourneyScreen::of_level(cx, level, saved, Destination::Demonstration).into())
            }
            (Route::Puzzles(route), _) => Screen::puzzles(cx, route),
            (_, Some(saved)) => Screen::resume(cx, saved).unwrap_or_default(),
            (Route::Main, None) => Screen::default(),
            (Route::Map(chapter), None) => extras::run(|| JourneyScreen::map(cx, None, chapter).into()),
            (Route::Game(round), None) => {
                Screen::offer(cx, *round, Ranking::unranked(UnrankedReason::FromLink))
            }
            (Route::Level(level), None) => extras::run(|| JourneyScreen::of_link(cx, level).into()),
            (Route::Daily(date), None) => {
                let is_begun = |record: &GameRecord| record.stage != GameStage::Over && !is_level(record);
                let begun = SavedGame::of_day(cx, GameId::MatchThree, date, is_begun);
                let resumed = begun.and_then(|saved| Screen::resume(cx, saved));
                resumed.unwrap_or_else(|| {
                    Screen::offer(cx, Round::new(Setup::new(date.seed())), Ranking::daily(cx, date))
                })
            }
        };
        self.consult_worker(cx);
    }

    /// After a timed or relaxed game, a visit begins on the title.
    fn reopens(record: &GameRecord) -> bool {
        record.stage != GameStage::Over || is_level(record)
    }

    /// Only the timed and the relaxed game are in the page from the start.
    fn needs_extras(upcoming: Upcoming<Message>) -> bool {
        match upcoming {
            Upcoming::Message(message) => matches!(message, Message::Journey(_) | Message::Puzzle(_)),
            Upcoming::Link(link) => Route::needs_extras(link),
            Upcoming::Game(mode) => {
                !matches!(mode, parlour_records::Mode::Timed | parlour_records::Mode::Relaxed)
            }
        }
    }

    fn dialog(&self) -> Option<String> {
        let name = match &self.screen {
            Screen::Title(title) => SCORES.iter().find(|(_, mode)| title.scores == Some(*mode))?.0,
            Screen::Play(play) => play.end_question().map(|_| END_QUESTION)?,
            Screen::Puzzles(puzzles) => puzzles.dialog()?,
            Screen::Result(_) | Screen::Journey(_) => return None,
        };
        Some(name.to_owned())
    }

    fn show_dialog(&mut self, cx: &mut Context, name: Option<&str>) {
        match &mut self.screen {
            Screen::Title(title) => {
                title.scores = SCORES.iter().find(|(known, _)| name == Some(known)).map(|&(_, mode)| mode)
            }
            Screen::Play(play) if name == Some(END_QUESTION) => play.update(cx, PlayMessage::AskToEnd),
            Screen::Play(play) => play.update(cx, PlayMessage::End(false)),
            Screen::Puzzles(puzzles) => extras::run(|| puzzles.show_dialog(cx, name)),
            Screen::Result(_) | Screen::Journey(_) => {}
        }
    }

    fn shown_game(&self) -> Option<ShownGame> {
        match &self.screen {
            Screen::Journey(journey) => journey.shown_game(),
            Screen::Puzzles(puzzles) => puzzles.session().map(AnySession::shown),
            screen => screen.session().map(AnySession::shown),
        }
    }

    fn shows_link(&self) -> bool {
        match &self.screen {
            Screen::Journey(journey) => journey.origin() == Some(Origin::Link),
            Screen::Puzzles(puzzles) => puzzles.origin() == Some(Origin::Link),
            _ => self.shown_game().is_some_and(|game| game.origin == Origin::Link),
        }
    }

    fn update(&mut self, cx: &mut Context, message: Message) {
        let shown = self.shown_game();
        self.screen = match (message, std::mem::take(&mut self.screen)) {
            (Message::Play(message), Screen::Play(mut play)) => {
                play.update(cx, message);
                Screen::Play(play)
            }
            (Message::Play(message), Screen::Journey(journey)) => {
                extras::run(|| journey.control(cx, message).into())
            }
            (Message::ShowScores(scores), Screen::Title(title)) => {
                Screen::Title(Title { scores, ..*title }.into())
            }
            (Message::Start(mode), Screen::Title(title)) => match title.session {
                Some(session) => Screen::start(cx, session),
                None => Screen::deal(cx, mode),
            },
            (Message::PlayAgain, Screen::Result(session)) => Screen::play_again(cx, &session),
            (Message::Journey(message), Screen::Journey(journey)) => {
                extras::run(|| journey.update(cx, message).into())
            }
            (Message::Journey(JourneyMessage::ShowMap), Screen::Title(_)) => {
                extras::run(|| JourneyScreen::map(cx, None, None).into())
            }
            (Message::Puzzle(message), Screen::Puzzles(mut puzzles)) => {
                extras::run(|| puzzles.update(cx, message));
                Screen::Puzzles(puzzles)
            }
            (Message::Puzzle(PuzzleMessage::ShowList), Screen::Title(_)) => {
                Screen::puzzles(cx, PuzzleRoute::List)
            }
            (Message::NewGame, _) => {
                session::leave_for_menu(cx, GameId::MatchThree, shown);
                Screen::default()
            }
            (_, screen) => screen,
        };
        self.consult_worker(cx);
    }

    fn handle(&mut self, cx: &mut Context, event: Event) {
        if let (Some(News::NoWorker), Screen::Puzzles(_)) = (self.analyst.handle(cx, &event), &self.screen) {
            cx.notices.show(NoticeKind::Solver, text::coach_no_worker());
        }
        match (event, &mut self.screen) {
            (Event::Board(input), Screen::Play(play)) => play.handle_input(cx, input),
            (Event::Pause, Screen::Play(play)) => play.look_away(cx),
            (Event::Wake, Screen::Play(play)) => {
                play.wake(cx);
                if play.is_finished() {
                    let finished = std::mem::take(&mut self.screen).into_session();
                    self.screen = finished.map(|session| Screen::result(cx, session)).unwrap_or_default();
                }
            }
            (Event::Refresh, Screen::Title(title)) => title.stars = Stars::read(cx),
            (event, Screen::Puzzles(puzzles)) => extras::run(|| puzzles.handle(cx, &event)),
            (event, Screen::Journey(_)) => {
                if let Screen::Journey(journey) = std::mem::take(&mut self.screen) {
                    self.screen = extras::run(|| journey.handle(cx, event).into());
                }
            }
            _ => {}
        }
        self.consult_worker(cx);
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
            Screen::Puzzles(puzzles) => return extras::run(|| puzzles.name()),
            Screen::Journey(journey) => {
                return format!("{} {}", journey.name(), journey.session().map_or("", AnySession::id));
            }
        };
        format!("{name} {}", self.screen.session().map_or("", Session::id))
    }

    fn session(&mut self) -> Option<&mut dyn AnySession> {
        Some(match &mut self.screen {
            Screen::Title(title) => title.session.as_mut()?,
            Screen::Play(play) => &mut play.session,
            Screen::Result(session) => &mut **session,
            Screen::Journey(journey) => journey.session_mut()?,
            Screen::Puzzles(puzzles) => puzzles.session_mut()?,
        })
    }

    fn keymap(&self) -> Option<Keymap> {
        let characters = match &self.screen {
            Screen::Play(_) => "hp",
            Screen::Journey(journey) if journey.has_board() => "ghp",
            Screen::Puzzles(puzzles) => return puzzles.keymap(),
            _ => return None,
        };
        Some(Keymap { characters, wasd: true, undo: false })
    }

    fn top_ten(&self) -> Option<List> {
        match &self.screen {
            Screen::Title(title) => title.scores.map(result::list),
            Screen::Play(_) | Screen::Journey(_) | Screen::Puzzles(_) => None,
            Screen::Result(session) => Some(result::list(session.round().setup().mode())),
        }
    }

    fn day_link(&self, date: Date) -> Link {
        Link::new().with(if matches!(self.screen, Screen::Journey(_)) { "level" } else { "daily" }, date)
    }

    fn start_in_view(&self) -> Option<Link> {
        Some(match &self.screen {
            Screen::Journey(journey) => extras::run(|| journey.start_in_view())?,
            Screen::Puzzles(puzzles) => extras::run(|| puzzles.start_in_view())?,
            screen => Link::of_round(&Round::<MatchThree>::new(*screen.session()?.round().setup())),
        })
    }

    fn links(&self) -> Vec<ShareLink> {
        let session = match &self.screen {
            Screen::Journey(journey) => return extras::run(|| journey.links()),
            Screen::Puzzles(puzzles) => return extras::run(|| puzzles.links()),
            screen => screen.session(),
        };
        let Some(session) = session else { return Vec::new() };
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
