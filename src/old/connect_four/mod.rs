//! `connect-four.html`.

mod board;
mod ending;
mod engine;
mod entry;
mod graph;
mod guard;
mod play;
mod prompt;
mod puzzle;
mod review;
mod review_panel;
mod seats;
mod solo;
mod story;
mod table;
mod versus;

use parlour_core::Round;
use parlour_core::connect_four::{Colour, ConnectFour};
use parlour_records::{GameId, Mode, Stage};

use self::ending::Ending;
use self::engine::Engine;
use self::entry::{Entry, EntryMessage};
use self::play::{Play, PlayMessage};
use self::review::{Review, ReviewMessage};
use self::solo::SoloMenu;
use crate::old::board::{EchoFilter, Input};
use crate::old::platform::mailbox::Post;
use crate::old::platform::random_seed;
use crate::old::shell::help::Help;
use crate::old::shell::{Opening, Shell, Signal, View, daily};
use crate::old::solver;

#[derive(Clone)]
pub enum Message {
    NewGame,
    ShowSolo,
    /// Starts a ranked game in which this colour moves first.
    Start(Mode, Colour),
    StartComputer,
    /// Starts a puzzle that is won in this many moves.
    StartPuzzle(u32),
    ShowEnding,
    ShowReview,
    /// Plays on, unranked, from the position under review.
    TryAgain,
    Board(Input),
    Entry(EntryMessage),
    LevelChanged,
    Play(PlayMessage),
    Review(ReviewMessage),
    Solver(solver::Signal),
}

enum Screen {
    Blank,
    Entry(Box<Entry>),
    Solo(SoloMenu),
    Play(Box<Play>),
    Ending(Ending),
    Review(Box<Review>),
}

pub struct Page {
    screen: Screen,
    engine: Engine,
    post: Post<Message>,
    _echoes: EchoFilter,
}

impl View for Page {
    type Message = Message;
    const GAME: Option<GameId> = Some(GameId::ConnectFour);
    const HELP: Help = Help {
        rules: &[
            "Take turns to drop a token into a column. Four in a row, in any direction, wins.",
            "Player one is red and player two is black. The older moves first. Birthdays are never stored.",
            "The fastest wins make the top 10. Against the computer each level has its own, and a hint or an undo \
             keeps a game off it.",
            "After a game, the review shows each column’s exact result and the move on which the game turned. \
             “Wins in 7” counts the winner’s own tokens.",
            "In a puzzle, exactly one first move wins in the number of moves given.",
        ],
        keys: &[
            ("Arrows", "Move along the columns, and up and down to read them"),
            ("Enter, Space", "Drop a token, or close a turn dialog"),
            ("A to G, 1 to 7", "Drop a token in that column"),
            ("H", "Hint, against the computer"),
            ("Ctrl+Z", "Undo against the computer; a move back in a review"),
            ("Ctrl+Shift+Z", "A move forward in a review"),
        ],
    };

    fn new(shell: &mut Shell, post: &Post<Message>) -> Self {
        Self {
            screen: Screen::Blank,
            engine: Engine::new(shell, post.map(Message::Solver)),
            post: post.clone(),
            _echoes: EchoFilter::install(),
        }
    }

    fn open(&mut self, shell: &mut Shell, opening: Opening) -> Result<(), String> {
        match opening {
            Opening::Saved(save) if save.stage != Stage::Over => self.play(shell, save.replay()?),
            Opening::Saved(save) if shell.sitting.is_linked() => self.end(shell, save.replay()?),
            Opening::Saved(_) | Opening::FirstScreen => self.ask_for_players(shell),
            Opening::Link(link) => match puzzle::in_link(link)? {
                Some((seed, win_in)) => {
                    let (round, mode) = puzzle::make(seed, win_in);
                    shell.begin_linked(mode);
                    self.start(shell, round);
                }
                None => {
                    let round = Round::from_link(link).map_err(|fault| fault.to_string())?;
                    shell.begin_linked(Mode::Solo);
                    self.review(shell, round, None);
                }
            },
            Opening::Daily(date) => {
                let (round, mode) =
                    puzzle::make(date.seed() as u32, [2, 3, 3, 3, 4, 4, 5][daily::weekday(date)]);
                shell.begin_daily(mode, date);
                self.start(shell, round);
            }
        }
        Ok(())
    }

    fn update(&mut self, shell: &mut Shell, message: Message) {
        let engine = &mut self.engine;
        match (message, &mut self.screen) {
            (Message::Entry(message), Screen::Entry(entry)) => entry.update(shell, message),
            (Message::LevelChanged, Screen::Solo(menu)) => menu.show_level(shell),
            (Message::StartComputer, Screen::Solo(menu)) => self.post.send(menu.choice()),
            (Message::Board(input), Screen::Play(play)) => play.handle(shell, engine, input),
            (Message::Board(input), Screen::Review(review)) => review.handle(shell, engine, input),
            (Message::Play(message), Screen::Play(play)) => play.update(shell, engine, message),
            (Message::Review(message), Screen::Review(review)) => review.update(shell, engine, message),
            (Message::Solver(signal), screen) => match (engine.hear(shell, signal), screen) {
                (Some(news), Screen::Play(play)) => play.hear(shell, engine, news),
                (Some(news), Screen::Review(review)) => review.hear(shell, engine, news),
                _ => {}
            },
            (message, _) => self.navigate(shell, message),
        }
    }

    fn signal(&mut self, shell: &mut Shell, signal: Signal) {
        if let (Signal::Tick | Signal::Stored, Screen::Play(play)) = (signal, &self.screen) {
            play.draw_time(shell);
        }
    }

    fn link(&self, shell: &Shell) -> String {
        match (&shell.sitting.save.mode, &self.screen) {
            (_, Screen::Review(review)) => review.round().to_link(),
            (&Mode::Puzzle { seed, win_in, .. }, Screen::Play(_) | Screen::Ending(_)) => {
                puzzle::link(seed, win_in)
            }
            _ => self.finished_or_current().unwrap_or_else(|| Round::new(Colour::Red)).to_link(),
        }
    }
}

impl Page {
    fn navigate(&mut self, shell: &mut Shell, message: Message) {
        match (message, self.finished_or_current()) {
            (Message::NewGame, _) => {
                shell.leave_game();
                self.ask_for_players(shell);
            }
            (Message::ShowSolo, _) => {
                self.clear();
                self.screen = Screen::Solo(SoloMenu::new(shell, &self.post));
            }
            (Message::Start(mode, first), _) => {
                shell.begin(mode);
                self.start(shell, Round::new(first));
            }
            (Message::StartPuzzle(win_in), _) => {
                let (round, mode) = puzzle::make(random_seed(), win_in);
                shell.begin(mode);
                self.start(shell, round);
            }
            (Message::ShowEnding, Some(round)) => self.end(shell, round),
            (Message::ShowReview, Some(round)) => {
                let mode = shell.sitting.save.mode.clone();
                self.review(shell, round, Some(mode));
            }
            (Message::TryAgain, _) => {
                if let Screen::Review(review) = &self.screen {
                    let (round, mode) = review.second_chance();
                    shell.begin_again(mode);
                    self.start(shell, round);
                }
            }
            _ => {}
        }
    }

    fn finished_or_current(&self) -> Option<Round<ConnectFour>> {
        match &self.screen {
            Screen::Play(play) => Some(play.round().clone()),
            Screen::Ending(ending) => Some(ending.round().clone()),
            Screen::Review(review) => Some(review.game_played().clone()),
            _ => None,
        }
    }

    /// Ends the old screen's dialogs, timers and search before the next one starts its own.
    fn clear(&mut self) {
        self.screen = Screen::Blank;
        self.engine.forget();
    }

    fn ask_for_players(&mut self, shell: &mut Shell) {
        self.clear();
        self.screen = Screen::Entry(Box::new(Entry::new(shell, &self.post)));
    }

    fn start(&mut self, shell: &mut Shell, round: Round<ConnectFour>) {
        shell.keep_unmoved(&round);
        self.play(shell, round);
    }

    fn play(&mut self, shell: &mut Shell, round: Round<ConnectFour>) {
        self.clear();
        self.screen = Screen::Play(Box::new(Play::new(shell, &mut self.engine, round, &self.post)));
    }

    fn end(&mut self, shell: &mut Shell, round: Round<ConnectFour>) {
        self.clear();
        self.screen = Screen::Ending(Ending::new(shell, round, &self.post));
    }

    fn review(&mut self, shell: &mut Shell, round: Round<ConnectFour>, mode: Option<Mode>) {
        self.clear();
        self.screen = Screen::Review(Box::new(Review::new(shell, &mut self.engine, round, mode, &self.post)));
    }
}
