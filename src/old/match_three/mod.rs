//! `match-3.html`.

mod hud;
mod menus;
mod play;
mod results;
mod script;
mod steering;
mod tiles;

use parlour_core::match_three::{MatchThree, Mode, Setup};
use parlour_core::{Game, Round};
use parlour_records::{GameId, Stage};

use self::hud::{Figures, Hud};
use self::menus::Menu;
use self::play::{Play, PlayMessage};
use crate::old::board::EchoFilter;
use crate::old::platform::mailbox::Post;
use crate::old::platform::random_seed;
use crate::old::shell::help::Help;
use crate::old::shell::{Opening, Shell, Signal, View};

#[derive(Clone)]
pub enum Message {
    /// Starts the game that the title offers, in this mode.
    Start(Mode),
    Retry,
    Title,
    /// Shows a mode's top 10 on the title.
    Scores(Option<Mode>),
    Results,
    Play(PlayMessage),
}

enum Screen {
    Menu(#[expect(dead_code, reason = "a guard")] Menu),
    Play(Box<Play>),
}

pub struct Page {
    /// The game that the title offers, or that has just ended.
    round: Round<MatchThree>,
    screen: Screen,
    hud: Hud,
    post: Post<Message>,
    _echoes: EchoFilter,
}

impl View for Page {
    type Message = Message;
    const GAME: Option<GameId> = Some(GameId::MatchThree);
    const HELP: Help = Help {
        rules: &[
            "Swap two neighbours to line up three or more of one colour. Drag a tile, or press it and then its \
             neighbour. Every swap adds a second.",
            "Reach the goal before time runs out. Each second left adds 50 points. Clear level 10 to win.",
            "Tiles are worth more with an emblem: flat 10, cross 20, circle 30, square 40, triangle 50, star 60. \
             Only colour has to match.",
            "A star in a match destroys its whole row or column. Each wave of a cascade scores more, up to five times.",
            "You have three hints a level. Relaxed mode has the same levels and no clock.",
        ],
        keys: &[
            ("Arrows, W A S D", "Move the cursor"),
            ("Enter, Space", "Select a tile, then its neighbour"),
            ("H", "Hint"),
            ("P, Escape", "Pause and resume"),
        ],
    };

    fn new(_: &mut Shell, post: &Post<Message>) -> Self {
        let screen = Screen::Menu(Menu::blank(post));
        Self {
            round: Round::new(Setup::new(0)),
            screen,
            hud: Hud::new(),
            post: post.clone(),
            _echoes: EchoFilter::install(),
        }
    }

    fn open(&mut self, shell: &mut Shell, opening: Opening) -> Result<(), String> {
        let round = match opening {
            Opening::Saved(save) if save.stage != Stage::Over => {
                let play = Play::resume(shell, save.replay()?, &self.hud, &self.post);
                self.screen = Screen::Play(Box::new(play));
                return Ok(());
            }
            Opening::Saved(save) if shell.sitting.is_linked() => {
                let setup = *save.replay::<MatchThree>()?.setup();
                shell.begin_again(parlour_records::Mode::Solo);
                Round::new(setup)
            }
            Opening::Saved(_) | Opening::FirstScreen => fresh_round(),
            Opening::Link(link) => {
                let round = Round::from_link(link).map_err(|fault| fault.to_string())?;
                shell.begin_linked(parlour_records::Mode::Solo);
                round
            }
            Opening::Daily(date) => {
                shell.begin_daily(parlour_records::Mode::Solo, date);
                Round::new(Setup::new(date.seed()))
            }
        };
        self.round = round;
        self.show_title(shell, None);
        Ok(())
    }

    fn update(&mut self, shell: &mut Shell, message: Message) {
        match (message, &mut self.screen) {
            (Message::Play(message), Screen::Play(play)) => play.update(shell, message),
            (Message::Results, Screen::Play(play)) => {
                self.round = play.round().clone();
                self.show_results(shell);
            }
            (Message::Play(_) | Message::Results, _) => {}
            (Message::Start(mode), _) => self.start(shell, mode),
            (Message::Retry, _) if shell.sitting.is_linked() => {
                shell.begin_again(parlour_records::Mode::Solo);
                self.round = Round::new(*self.round.setup());
                self.start(shell, self.round.setup().mode());
            }
            (Message::Retry, _) => {
                let mode = self.round.setup().mode();
                self.round = fresh_round();
                self.start(shell, mode);
            }
            (Message::Title, _) => {
                shell.leave_game();
                self.round = fresh_round();
                self.show_title(shell, None);
            }
            (Message::Scores(mode), _) => self.show_title(shell, mode),
        }
    }

    fn signal(&mut self, shell: &mut Shell, signal: Signal) {
        match (signal, &mut self.screen) {
            (Signal::Tick, Screen::Play(play)) => play.tick(shell),
            (Signal::Pause, Screen::Play(play)) => play.pause(shell),
            _ => {}
        }
    }

    fn link(&self, _: &Shell) -> String {
        let round = if let Screen::Play(play) = &self.screen { play.round() } else { &self.round };
        Round::<MatchThree>::new(*round.setup()).to_link()
    }
}

impl Page {
    fn start(&mut self, shell: &mut Shell, mode: Mode) {
        let round = match shell.sitting.is_linked() {
            true => self.round.clone(),
            false => {
                shell.begin(parlour_records::Mode::Solo);
                Round::new(self.round.setup().with_mode(mode))
            }
        };
        if round.game().outcome().is_some() {
            return self.show_results(shell);
        }
        self.screen = Screen::Play(Box::new(Play::start(shell, round, &self.hud, &self.post)));
    }

    fn show_title(&mut self, shell: &mut Shell, scores: Option<Mode>) {
        self.hud.draw(&Figures::of(self.round.game(), 0));
        self.screen = Screen::Menu(match scores {
            Some(mode) => Menu::scores(shell, mode, &self.hud, &self.post),
            None => Menu::title(shell, self.round.setup(), &self.hud, &self.post),
        });
    }

    fn show_results(&mut self, shell: &mut Shell) {
        self.hud.draw(&Figures::of(self.round.game(), 0));
        self.screen = Screen::Menu(Menu::results(shell, &self.round, &self.hud, &self.post));
    }
}

fn fresh_round() -> Round<MatchThree> {
    Round::new(Setup::new(random_seed().into()))
}
