//! `hi-q.html`.

mod board;
mod chart;
mod coach;
mod coaching;
mod finish;
mod games;
mod handling;
mod jumps;
mod moves;
mod panel;
mod picker;

use gloo_timers::callback::Timeout;
use parlour_core::hi_q::{HiQ, Hole, Jump, Outcome, Pegs, Start};
use parlour_core::{Game, Round};
use parlour_records::{GameId, Mode, Save, Stage};

use self::board::{Board, Marks};
use self::coach::Coach;
use self::coaching::{Demo, Wish};
use self::games::{grade_of_day, puzzle};
use self::panel::Panel;
use crate::old::board::{EchoFilter, Input};
use crate::old::platform::mailbox::Post;
use crate::old::platform::random_seed;
use crate::old::shell::dialog::Dialog;
use crate::old::shell::help::Help;
use crate::old::shell::words::count;
use crate::old::shell::{Opening, Shell, Signal, View};
use crate::old::solver;

#[derive(Clone)]
pub enum Message {
    Board(Input),
    Settled,
    Undo,
    Redo,
    /// Goes to the position after this many jumps.
    GoTo(usize),
    NewGame,
    TryAgain,
    ShowPicker,
    ClosePicker,
    Classic(Start),
    Puzzle(u8),
    ToggleCoach,
    Wish(Wish),
    PauseDemo,
    Solver(solver::Signal),
}

pub struct Page {
    round: Round<HiQ>,
    stranded: Pegs,
    /// The peg that is selected or being dragged.
    held: Option<Hole>,
    /// Whether the press that is under way is the one that selected it.
    just_picked: bool,
    hint: Option<Jump>,
    /// The game that "New game" replaced, which undo brings back.
    replaced: Option<Save>,
    coach: Coach,
    /// What the player asked of the coach, until it knows.
    wish: Option<Wish>,
    demo: Option<Demo>,
    settling: Option<Timeout>,
    board: Board,
    panel: Panel,
    picker: Option<Dialog>,
    post: Post<Message>,
    _echoes: EchoFilter,
}

impl View for Page {
    type Message = Message;
    const GAME: Option<GameId> = Some(GameId::HiQ);
    const HELP: Help = Help {
        rules: &[
            "A peg jumps over a neighbour, along a row or column, into an empty hole. The jumped peg is removed.",
            "Drag a peg, or press it and then a hole. Pegs with a bright ring can jump.",
            "Leave as few pegs as you can. One peg in the centre is perfect.",
            "A grey peg with a cross is stranded: whatever you do, it will never jump or be jumped.",
            "The coach’s line is free. Undo, hints and going back mark a game as assisted, which ranks below \
             an equal unassisted one. A game that used “Show me” makes no entry.",
        ],
        keys: &[
            ("Arrows", "Move the cursor"),
            ("Enter, Space", "Pick a peg, then a hole"),
            ("Escape", "Put the peg down"),
            ("Ctrl+Z", "Undo (Cmd+Z on a Mac)"),
            ("Ctrl+Shift+Z", "Redo"),
            ("H", "Hint"),
        ],
    };

    fn new(shell: &mut Shell, post: &Post<Message>) -> Self {
        let coach = Coach::new(shell, post.map(Message::Solver));
        let board = Board::new(&post.map(Message::Board));
        let panel = Panel::new(board.element(), post);
        shell.show(panel.element());
        Self {
            round: Round::new(Start::Standard),
            stranded: Pegs::default(),
            held: None,
            just_picked: false,
            hint: None,
            replaced: None,
            coach,
            wish: None,
            demo: None,
            settling: None,
            board,
            panel,
            picker: None,
            post: post.clone(),
            _echoes: EchoFilter::install(),
        }
    }

    fn open(&mut self, shell: &mut Shell, opening: Opening) -> Result<(), String> {
        self.replaced = None;
        let round = match opening {
            Opening::FirstScreen => {
                shell.begin(Mode::Solo);
                Round::new(Start::Standard)
            }
            Opening::Saved(save) => {
                if save.stage == Stage::Fresh && !shell.sitting.is_linked() {
                    self.replaced = shell.store.shelf(GameId::HiQ).into_iter().next();
                }
                save.replay()?
            }
            Opening::Link(link) => {
                let round = Round::from_link(link).map_err(|fault| fault.to_string())?;
                shell.begin_linked(Mode::Solo);
                round
            }
            Opening::Daily(date) => {
                let grade = grade_of_day(date);
                shell.begin_daily(Mode::PegPuzzle { grade }, date);
                Round::new(puzzle(date.seed(), grade))
            }
        };
        self.present(shell, round);
        Ok(())
    }

    fn update(&mut self, shell: &mut Shell, message: Message) {
        match message {
            Message::Board(input) => self.handle(shell, input),
            Message::Settled => {
                self.settling = None;
                self.board.set_busy(false);
                if self.round.game().outcome() == Some(Outcome::Perfect) {
                    self.board.celebrate();
                }
            }
            Message::Undo => self.undo(shell),
            Message::Redo => self.redo(shell),
            Message::GoTo(place) => self.go_to(shell, place),
            Message::NewGame => match (*self.round.setup(), &shell.sitting.save.mode) {
                (_, &Mode::PegPuzzle { grade }) => self.post.send(Message::Puzzle(grade)),
                (Start::Custom(_), _) => self.new_game(shell, Start::Standard, Mode::Solo),
                (named, _) => self.new_game(shell, named, Mode::Solo),
            },
            Message::TryAgain => {
                shell.begin_again(shell.sitting.save.mode.clone());
                self.start(shell, *self.round.setup());
            }
            Message::ShowPicker => self.picker = Some(picker::open(shell, &self.post)),
            Message::ClosePicker => self.picker = None,
            Message::Classic(start) => self.new_game(shell, start, Mode::Solo),
            Message::Puzzle(grade) => {
                self.new_game(shell, puzzle(random_seed().into(), grade), Mode::PegPuzzle { grade });
            }
            Message::ToggleCoach => {
                shell.change_settings(|settings| settings.coach = self.panel.coach_is_ticked());
                self.draw(shell);
            }
            Message::Wish(wish) => self.wish(shell, wish),
            Message::PauseDemo => self.pause_demo(shell),
            Message::Solver(signal) => self.hear(shell, signal),
        }
    }

    fn signal(&mut self, shell: &mut Shell, signal: Signal) {
        match signal {
            Signal::Tick => self.panel.draw_time(shell),
            Signal::Pause => self.pause_demo(shell),
            Signal::Stored => {
                self.panel.draw_chart(shell, *self.round.setup());
                self.draw(shell);
            }
        }
    }

    fn link(&self, _: &Shell) -> String {
        self.round.to_link()
    }
}

impl Page {
    /// Brings everything that depends on the position up to date.
    fn follow_round(&mut self, shell: &mut Shell) {
        let game = self.round.game();
        shell.run_clock(shell.sitting.save.stage == Stage::Underway);
        // The winning peg has nowhere to go either, but it is the aim rather than a fault.
        self.stranded =
            if game.outcome() == Some(Outcome::Perfect) { Pegs::default() } else { game.stranded() };
        (self.held, self.hint, self.wish) = (None, None, None);
        self.board.let_go();
        self.coach.follow(&self.round);
        self.panel.say("");
        self.panel.draw_finish(shell, &self.round);
        self.draw(shell);
        if self.is_over() {
            self.panel.reveal_finish();
        }
    }

    fn draw(&mut self, shell: &mut Shell) {
        self.coach.think(&self.round, shell.settings.coach || self.wish.is_some());
        self.draw_board();
        self.panel.draw(shell, self);
        shell.rescue_focus();
    }

    fn draw_board(&self) {
        self.board
            .draw(self.round.game(), Marks { held: self.held, stranded: self.stranded, hint: self.hint });
    }

    fn settle_after(&mut self, ms: u32) {
        self.settling = (ms > 0).then(|| self.post.after(ms, Message::Settled));
        self.board.set_busy(ms > 0);
    }

    /// Writes on the status line, for eyes and ears.
    fn say(&self, shell: &Shell, text: &str) {
        self.panel.say(text);
        shell.announce(text);
    }

    fn pegs_left(&self) -> String {
        format!("{} left.", count(self.round.game().pegs().count(), "peg"))
    }

    fn is_over(&self) -> bool {
        self.round.game().outcome().is_some()
    }
}
