//! Hi-Q's page. A jump is written as in links: `d2-d4`.

mod boards;
mod changing_games;
mod coach;
mod course;
mod course_data;
mod daily;
mod editor;
mod moving_pegs;
mod par;
mod puzzles;
mod results;
mod why;

use std::sync::Mutex;

use parlour_app::analysis::Server;
use parlour_app::coaching::{Assistance, Coached};
use parlour_app::hi_q::{
    Browse, ClassicBoard, Edit, Effect, HiQ, HiQPage, Hole, Jump, Message, PegGame, PegSolver, PuzzleGrade,
    Section, Start, Subject, Tool, Walkthrough,
};
use parlour_app::input::{Direction, Input, Key, Spot};
use parlour_app::shell::{Setting, SettingsMessage, ShellMessage};
use parlour_records::List;

use crate::browser::Browser;
use crate::games::{Shown, TestGame};
use crate::tab::{Tab, TestPage};
use crate::worker;

/// The shortest game, which leaves 26 pegs.
const SHORTEST: &str = "d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4";

const PERFECT: &str = "d2-d4 b3-d3 c1-c3 c4-c2 e3-c3 g3-e3 c6-c4 a5-c5 d5-b5 a3-a5 a5-c5 f5-d5 d5-b5 b5-b3 b3-d3 \
    d3-f3 e1-c1 c1-c3 c3-c5 g5-g3 g3-e3 e7-e5 e4-e6 c7-e7 e7-e5 e2-e4 e4-c4 c4-c6 c6-e6 e6-e4 f4-d4";

fn open_page(fragment: &str) -> Tab<HiQPage> {
    Browser::new().open(fragment)
}

/// The first `count` of some jumps.
fn first(count: usize, jumps: &str) -> String {
    jumps.split(' ').take(count).collect::<Vec<_>>().join(" ")
}

fn link_to(jumps: &str) -> String {
    format!("moves={}", jumps.replace(' ', ","))
}

fn words(text: Option<parlour_app::Text>) -> String {
    text.unwrap_or_default().to_string()
}

fn switch_coach(is_on: bool) -> ShellMessage {
    ShellMessage::Settings(SettingsMessage::Change(Setting::Coach(is_on)))
}

impl TestPage for HiQPage {
    fn answer(request: &str) -> Vec<String> {
        // One solver would decode its table anew whenever a test of another board had come between.
        static STANDARD: Mutex<Option<Server<PegSolver>>> = Mutex::new(None);
        static ANY_BOARD: Mutex<Option<Server<PegSolver>>> = Mutex::new(None);
        // A thorough search may take many seconds.
        worker::answer(
            if request.contains(" moves= ") { &STANDARD } else { &ANY_BOARD },
            &request.replace("thorough", "quick"),
        )
    }
}

impl Tab<HiQPage> {
    fn peg_game(&self) -> &PegGame {
        self.page().play().game()
    }

    fn tap_hole(&mut self, hole: Hole) {
        self.tap(self.peg_game().geometry().spot_of(hole));
    }

    fn play_jump(&mut self, jump: Jump) {
        let pegs = self.peg_game().pegs().count();
        self.key(Key::Escape);
        self.tap_hole(jump.from());
        self.tap_hole(jump.to());
        assert_eq!(self.peg_game().pegs().count(), pegs - 1, "{jump}");
    }

    fn play_jumps(&mut self, jumps: &str) {
        jumps.split(' ').for_each(|jump| self.play_jump(jump.parse().unwrap()));
    }

    fn follow_hints(&mut self) {
        while !self.peg_game().session().is_over() {
            self.key(Key::Character('h'));
            self.play_jump(self.peg_game().hint().unwrap());
        }
    }

    /// Plays the best jumps as a player who knows them would, by asking in another browser.
    fn solve_unaided(&mut self) {
        let mut helper = open_page(&self.shown_round());
        helper.follow_hints();
        for &jump in &helper.peg_game().session().round().played()[self.peg_game().jump_count()..] {
            self.play_jump(jump);
        }
    }

    fn peg_count(&self) -> u32 {
        self.peg_game().pegs().count()
    }

    fn shown_round(&self) -> String {
        parlour_app::Page::links(self.page()).remove(0).fragment
    }

    /// What the coach says, with its figure if it shows one.
    fn verdict(&self) -> String {
        let line = self.page().play().coach().line();
        let figure = line.fewest.map(|pegs| format!(" ({pegs})")).unwrap_or_default();
        format!("{}: {}{figure}", line.heading, line.detail)
    }

    fn ending(&self) -> String {
        let ending = self.peg_game().ending().unwrap();
        format!("{} {}", ending.heading, ending.summary)
    }

    /// The holes whose names have `word` in them.
    fn holes_called(&self, word: &str) -> String {
        let names = self
            .peg_game()
            .geometry()
            .holes()
            .map(|hole| self.page().marks(hole, self.page().package()).name().to_string());
        names
            .filter(|name| name.contains(word))
            .map(|name| name[..2].to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn standing_tag(&self) -> String {
        words(self.peg_game().standing_label(self.app.context()))
    }

    /// Each row of the top 10: the pegs and the time, with their notes.
    fn peg_scores(&self) -> Vec<String> {
        let row = |row: &parlour_app::shell::ScoreRow| {
            let parts = row.cells[..2].iter().flat_map(|cell| std::iter::once(&cell.value).chain(&cell.note));
            parts.map(ToString::to_string).collect::<Vec<_>>().join(" ")
        };
        self.shell().top_ten.as_ref().unwrap().rows.iter().map(row).collect()
    }

    fn has_animated(&self, is_wanted: fn(&Effect) -> bool) -> bool {
        self.effects.iter().any(|effect| effect.of_page().is_some_and(&is_wanted))
    }

    fn walkthrough(&self) -> &Walkthrough {
        self.page().walkthrough().expect("a walkthrough is open")
    }

    /// The heading and the words of the walkthrough's slide.
    fn caption(&self) -> String {
        let slide = self.walkthrough().slide();
        format!("{}: {}", slide.heading, slide.words)
    }

    /// Goes to the next slide, and waits for its jumps.
    fn next_slide(&mut self) {
        self.send(Message::Browse(Browse::Next));
        self.wait_while(|page| page.walkthrough().is_some_and(Walkthrough::is_moving));
    }

    /// The holes of the walkthrough's board whose names have `word` in them.
    fn shown_holes_called(&self, word: &str) -> String {
        let shown = self.walkthrough();
        let holes =
            shown.geometry().holes().filter(|&hole| shown.marks(hole).name().to_string().contains(word));
        holes.map(|hole| hole.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn let_pegs_rest(&mut self) {
        self.wait_while(|page| page.play().game().is_moving());
    }
}

fn legal_jumps(game: &PegGame) -> Vec<Jump> {
    game.pegs().iter().flat_map(|hole| game.session().game().jumps_from(hole)).collect()
}

/// The next jump of the shortest game, or else any.
fn next_jump(game: &PegGame) -> Jump {
    let (legal, shortest) = (legal_jumps(game), SHORTEST.split(' ').nth(game.jump_count()));
    legal.iter().copied().find(|jump| Some(jump.to_string().as_str()) == shortest).unwrap_or(legal[0])
}

impl TestGame for HiQPage {
    const LIST: List = List::Pegs(Start::Standard);
    const LINK: &str = "moves=d6-d4,d3-d5";

    fn shown(&self) -> Option<Shown> {
        Some(Shown::of(self.play().game().session()))
    }

    fn begin(tab: &mut Tab<Self>) {
        tab.let_pegs_rest();
    }

    fn carry_on(tab: &mut Tab<Self>) {
        tab.let_pegs_rest();
    }

    fn make_move(tab: &mut Tab<Self>) {
        tab.play_jump(next_jump(tab.peg_game()));
        tab.let_pegs_rest();
    }

    fn finish(tab: &mut Tab<Self>) {
        while !tab.peg_game().session().is_over() {
            Self::make_move(tab);
        }
    }

    fn abandon(tab: &mut Tab<Self>) {
        tab.send(Message::NewGame);
        tab.let_pegs_rest();
    }

    fn random_message(&self, random: &mut fastrand::Rng) -> parlour_app::Message {
        // The coach takes seconds over a nearly full board of the player's own.
        if self.setups().editor().is_some_and(|editor| editor.pegs().count() > 16) {
            return Message::Edit(Edit::StartFrom(Some(ClassicBoard::Triangle.into()))).into();
        }
        if self.walkthrough().is_some() && random.u8(..4) > 0 {
            let browse = [Browse::Next, Browse::Next, Browse::Previous, Browse::Play][random.usize(..4)];
            return if random.u8(..4) == 0 { Message::BackToGame } else { Message::Browse(browse) }.into();
        }
        if self.setups().shown().is_some() && random.u8(..4) == 0 {
            return [Message::PlaySetup, Message::BackToGame][random.usize(..2)].into();
        }
        let (game, held) = (self.play().game(), self.play().selection().held());
        let jumps = legal_jumps(game).into_iter().filter(|jump| held.is_none_or(|held| held == jump.from()));
        if let Some(jump) = random.choice(jumps.collect::<Vec<_>>())
            && random.u8(..3) > 0
        {
            let hole = if held.is_some() { jump.to() } else { jump.from() };
            return Input::Click(game.geometry().spot_of(hole)).into();
        }
        let inputs = [
            Input::Click(Spot { row: random.usize(..8), column: random.usize(..8) }),
            Input::Key(Key::Arrow(Direction::Up)),
            Input::Key(Key::Activate),
            Input::Key(Key::Escape),
            Input::Key(Key::Undo),
            Input::Interrupted,
        ];
        let requests = [Assistance::Hint, Assistance::Rewind, Assistance::Show, Assistance::Step];
        let edits = [
            Edit::UseTool([Tool::Pegs, Tool::Holes, Tool::Finish][random.usize(..3)]),
            Edit::StartFrom(random.bool().then(|| ClassicBoard::Triangle.into())),
            Edit::RemovePegs,
            Edit::Undo,
        ];
        let messages = [
            Message::Undo,
            Message::Redo,
            Message::GoTo(random.usize(..8)),
            Message::NewGame,
            Message::TryAgain,
            Message::ShowPicker(Section::ALL[random.usize(..3)]),
            Message::OpenWalkthrough([Subject::Why, Subject::Shortest, Subject::Plan][random.usize(..3)]),
            Message::ShowPar,
            Message::CloseDialog,
            Message::Classic(Start::NAMED[random.usize(..4)]),
            Message::Puzzle(PuzzleGrade::ALL[0]),
            Message::ShowTopTen,
            Message::Course(random.usize(..8)),
            Message::ChooseHole(ClassicBoard::Triangle),
            Message::OpenEditor,
            Message::ShowTemplates,
            Message::Edit(edits[random.usize(..edits.len())]),
            Message::Ask(requests[random.usize(..requests.len())]),
            Message::ConfirmShow(random.bool()),
            Message::PauseDemonstration,
        ];
        if random.u8(..16) == 0 {
            switch_coach(random.bool()).into()
        } else if random.u8(..4) == 0 {
            inputs[random.usize(..inputs.len())].into()
        } else {
            messages[random.usize(..messages.len())].into()
        }
    }
}
