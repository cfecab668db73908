//! Playing Match-3 in a test.

use parlour_app::Effect;
use parlour_app::input::{Direction, Input, Key, Point, Pointer, Spot};
use parlour_app::match_three::journey::{JourneyMessage, JourneyScreen};
use parlour_app::match_three::puzzles::{PuzzleMessage, Puzzles};
use parlour_app::match_three::{
    Figures, GameResult, MatchThreePage, MatchThreeSolver, Message, PlayMessage, Screen, Session, TimedPlay,
    Title,
};
use parlour_app::sound::Sound;
use parlour_core::Game;
use parlour_core::match_three::{MatchThree, Mode, Move, Place};
use parlour_records::List;

use super::{journey, puzzles};
use crate::browser::Browser;
use crate::games::{Shown, TestGame};
use crate::tab::{Tab, TestPage};

pub type Page = Tab<MatchThreePage>;

/// With these changes to [`stripes`], swapping c2 and c1 makes three in the top row.
pub const TOP_ROW: &str = "a1=p b1=p c2=p";

/// A link to five colours in stripes that allow no move, with changes such as `a1=p b1=P`.
pub fn stripes(changes: &str) -> String {
    let mut board: Vec<u8> = (0..64).map(|index| b"roygb"[(index % 8 + 2 * (index / 8)) % 5]).collect();
    for change in changes.split_whitespace() {
        let Spot { row, column } = spot(&change[..2]);
        board[row * 8 + column] = change.as_bytes()[3];
    }
    format!("board={}", String::from_utf8(board).unwrap())
}

pub fn spot(name: &str) -> Spot {
    spot_of(name.parse().unwrap())
}

fn spot_of(place: Place) -> Spot {
    Spot { row: place.row(), column: place.column() }
}

/// Opens a link in a new browser, presses "Play" and waits for the banner to go.
pub fn start(link: &str) -> Page {
    let mut tab = Browser::new().open(link);
    MatchThreePage::begin(&mut tab);
    tab.effects.clear();
    tab
}

/// Each swap that makes a match, with the one that scores least first.
fn valid_swaps(game: &MatchThree) -> Vec<(Place, Place)> {
    let mut moves = game.moves();
    moves.sort_by_cached_key(|&swap| {
        let mut after = game.clone();
        after.play(swap).unwrap();
        after.score()
    });
    let places = |swap| if let Move::Swap { from, to, .. } = swap { Some((from, to)) } else { None };
    moves.into_iter().filter_map(places).collect()
}

fn is_busy(page: &MatchThreePage) -> bool {
    matches!(&page.screen, Screen::Play(play) if play.is_busy())
        || matches!(journey::journey(page), Some(JourneyScreen::Play(play)) if play.is_busy())
        || puzzles::puzzles(page).and_then(Puzzles::play).is_some_and(|play| play.is_busy())
}

/// The steps of a Match-3 test. They are a trait so that their names stay apart from the other games'.
pub trait Player {
    fn play(&self) -> &TimedPlay;
    fn session(&self) -> &Session;
    fn figures(&self) -> Figures;
    /// The banner's title and lines, or nothing.
    fn banner(&self) -> String;
    fn times_heard(&self, sound: Sound) -> usize;
    fn settle(&mut self);
    /// Waits for the next banner, or for the board to rest.
    fn wait_for_banner(&mut self);
    fn point(&mut self, event: fn(Point) -> Pointer, cell: &str);
    /// Drags a tile, as in `c2-c1`, and does not wait.
    fn drag(&mut self, swap: &str);
    fn drag_best(&mut self);
    fn end_game(&mut self);
}

impl Player for Page {
    fn play(&self) -> &TimedPlay {
        let Screen::Play(play) = &self.page().screen else { panic!("no board shows") };
        play
    }

    fn session(&self) -> &Session {
        self.page().screen.session().unwrap()
    }

    fn figures(&self) -> Figures {
        match &self.page().screen {
            Screen::Play(play) => play.figures(),
            _ => Figures::of(self.session().game(), 0),
        }
    }

    fn banner(&self) -> String {
        let Some(banner) = self.play().banner() else { return String::new() };
        banner.lines.iter().fold(banner.title.to_string(), |words, line| format!("{words} | {}", line.words))
    }

    fn times_heard(&self, sound: Sound) -> usize {
        self.effects.iter().filter(|&effect| *effect == Effect::Sound(sound.tones())).count()
    }

    fn settle(&mut self) {
        self.wait_while(is_busy);
    }

    fn wait_for_banner(&mut self) {
        let shown = self.play().banner().cloned();
        self.wait_while(|page| {
            let Screen::Play(play) = &page.screen else { return false };
            play.is_busy() && (play.banner().is_none() || play.banner() == shown.as_ref())
        });
    }

    fn point(&mut self, event: fn(Point) -> Pointer, cell: &str) {
        let Spot { row, column } = spot(cell);
        let cells = (column as f64 + 0.5, row as f64 + 0.5);
        let point = Point { pixels: (cells.0 * 50.0, cells.1 * 50.0), cells, cell_pixels: 50.0 };
        self.send(Input::Pointer { id: 1, event: event(point) });
    }

    fn drag(&mut self, swap: &str) {
        let (from, to) = swap.split_once('-').unwrap();
        self.point(Pointer::Down, from);
        self.point(Pointer::Move, to);
        self.point(Pointer::Up, to);
    }

    fn drag_best(&mut self) {
        let (from, to) = valid_swaps(self.session().game()).pop().unwrap();
        self.drag(&format!("{from}-{to}"));
    }

    fn end_game(&mut self) {
        self.send(PlayMessage::AskToEnd);
        self.send(PlayMessage::End(true));
        self.settle();
    }
}

impl TestPage for MatchThreePage {
    fn answer(request: &str) -> Vec<String> {
        crate::worker::answer::<MatchThreeSolver>(&Default::default(), request)
    }
}

impl TestGame for MatchThreePage {
    const LIST: List = List::Timed;
    const LINK: &str = "seed=42";

    fn shown(&self) -> Option<Shown> {
        match &self.screen {
            Screen::Journey(journey) => journey.session().map(Shown::of),
            Screen::Puzzles(puzzles) => puzzles.session().map(Shown::of),
            screen => screen.session().map(Shown::of),
        }
    }

    fn begin(tab: &mut Page) {
        tab.send(Message::Start(Mode::Timed));
        tab.settle();
    }

    fn carry_on(tab: &mut Page) {
        match &tab.page().screen {
            Screen::Title(_) => tab.send(Message::Start(Mode::Timed)),
            Screen::Play(_) | Screen::Result(_) => tab.send(PlayMessage::Resume),
            Screen::Journey(_) => journey::carry_on(tab),
            Screen::Puzzles(_) => {}
        }
        tab.settle();
    }

    fn make_move(tab: &mut Page) {
        if journey::journey(tab.page()).is_some() {
            return journey::make_move(tab);
        }
        let (from, to) = valid_swaps(tab.session().game())[0];
        tab.drag(&format!("{from}-{to}"));
        tab.settle();
    }

    fn finish(tab: &mut Page) {
        Self::carry_on(tab);
        if journey::journey(tab.page()).is_some() {
            return journey::win(tab);
        }
        if tab.session().game().swaps() == 0 {
            Self::make_move(tab);
        }
        tab.end_game();
    }

    fn abandon(tab: &mut Page) {
        tab.send(Message::NewGame);
    }

    fn random_message(&self, random: &mut fastrand::Rng) -> parlour_app::Message {
        let mode = if random.bool() { Mode::Timed } else { Mode::Relaxed };
        let is_useful = random.bool();
        match &self.screen {
            Screen::Journey(screen) => journey::random_message(screen, random),
            Screen::Puzzles(screen) => puzzles::random_message(screen, random),
            Screen::Title(_) if random.u8(..6) == 0 => JourneyMessage::ShowMap.into(),
            Screen::Title(_) if random.u8(..5) == 0 => PuzzleMessage::ShowList.into(),
            Screen::Title(_) if is_useful => Message::Start(mode).into(),
            Screen::Result(_) if is_useful => Message::PlayAgain.into(),
            Screen::Play(play) if is_useful && play.end_question().is_some() => {
                PlayMessage::End(random.bool()).into()
            }
            Screen::Play(play) if is_useful && play.is_paused() => PlayMessage::Resume.into(),
            Screen::Play(play) if is_useful && !play.session().is_over() => {
                let Move::Swap { from, to, .. } = play.session().game().moves()[0] else { unreachable!() };
                let is_begun = play.selection().selected() == Some(spot_of(from));
                Input::Click(spot_of(if is_begun { to } else { from })).into()
            }
            _ => match random.u8(..16) {
                0 => Message::Start(mode).into(),
                1 => Message::ShowScores(random.bool().then_some(mode)).into(),
                2 | 3 => Message::PlayAgain.into(),
                4 => Message::NewGame.into(),
                5 => PlayMessage::Hint.into(),
                6 => PlayMessage::Pause.into(),
                7 => PlayMessage::Resume.into(),
                8 => PlayMessage::AskToEnd.into(),
                9 => PlayMessage::End(random.bool()).into(),
                10 => Input::Key(Key::Escape).into(),
                11 => Input::Key(Key::Activate).into(),
                12 => Input::Key(Key::Arrow(if random.bool() { Direction::Down } else { Direction::Right }))
                    .into(),
                _ => Input::Click(Spot { row: random.usize(..9), column: random.usize(..9) }).into(),
            },
        }
    }
}

/// Clears all ten levels of seed 7. A search three swaps deep found it.
const WINNING_GAME: &str = "c6-c7 g4-h4 f4-g4 d4-e4 b7-b8 c4-d4 h4-h5 d3-d4 d4-e4 c2-c3 f2-g2 b7-c7 e5-f5 g8-h8 \
    e6-f6 g4-g5 d6-e6 h3-h4 c6-d6 e6-e7 d7-d8 e4-f4 c5-d5 e5-f5 b4-c4 d3-e3 e4-f4 h5-h6 e5-e6 d2-e2 e7-e8 f4-g4 \
    c5-c6 c2-c3 b7-b8 c5-c6 b3-c3 d4-e4 c1-c2 c1-c2 b4-c4 g5-g6 a7-b7 f4-f5 c5-d5 d5-d6 f2-f3 c5-d5 e1-e2 d4-e4 \
    f8-g8 b4-c4 b6-c6 g6-h6 g5-h5 c7-d7 e8-f8 b7-b8 e5-e6 e5-e6";

/// Opens a winning game just before its swap `number`, from 1, and makes that swap. It does not wait.
pub fn make_winning_swap(number: usize) -> Page {
    let swaps: Vec<&str> = WINNING_GAME.split_whitespace().collect();
    let mut tab = start(&format!("seed=7&moves={}", swaps[..number - 1].join(",")));
    tab.drag(swaps[number - 1]);
    tab
}

/// The names of all cells, row by row.
pub fn cell_names(tab: &Page) -> Vec<String> {
    let board = tab.play().board();
    Place::all().map(|place| board.cell_name(spot_of(place)).to_string()).collect()
}

/// The result's headline, summary and placing.
pub fn result(tab: &Page) -> String {
    let Screen::Result(session) = &tab.page().screen else { panic!("no result shows") };
    let GameResult { headline, placing, .. } = GameResult::of(session);
    let summary = parlour_app::text::MatchThreeSummary {
        points: session.game().score(),
        level: session.game().level(),
    }
    .text();
    format!("{headline} | {summary} | {}", placing.unwrap_or_default())
}

pub fn title(tab: &Page) -> &Title {
    let Screen::Title(title) = &tab.page().screen else { panic!("no title shows") };
    title
}
