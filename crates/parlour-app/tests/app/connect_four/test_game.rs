//! The page as the tests that hold for all games see it.

use std::sync::Mutex;

use parlour_app::analysis::Server;
use parlour_app::connect_four::ending::EndingMessage;
use parlour_app::connect_four::entry::{EntryMessage, Field};
use parlour_app::connect_four::friend::FriendMessage;
use parlour_app::connect_four::play::PlayMessage;
use parlour_app::connect_four::quick::QuickMessage;
use parlour_app::connect_four::review::ReviewMessage;
use parlour_app::connect_four::solo::SoloMessage;
use parlour_app::connect_four::training::{Choice, TrainingMessage};
use parlour_app::connect_four::{ConnectFourPage, ConnectFourSolver, Message, Screen};
use parlour_app::input::{Direction, Input, Key, Spot};
use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, ConnectFour, ReasonKind};
use parlour_records::List;

use super::steps::{GameTab, drop_tokens, enter_players, is_over, play, settle};
use crate::games::{Shown, TestGame};
use crate::tab::TestPage;
use crate::worker;

impl TestPage for ConnectFourPage {
    fn answer(request: &str) -> Vec<String> {
        static SERVER: Mutex<Option<Server<ConnectFourSolver>>> = Mutex::new(None);
        worker::answer(&SERVER, request)
    }
}

/// The groups from which a random message is drawn.
#[derive(Clone, Copy)]
enum Controls {
    Entry,
    Solo,
    Play,
    Ending,
    Review,
    Quick,
    Friend,
    Training,
    Cells,
    Keys,
}

impl Controls {
    const ALL: [Self; 10] = [
        Self::Entry,
        Self::Solo,
        Self::Play,
        Self::Ending,
        Self::Review,
        Self::Quick,
        Self::Friend,
        Self::Training,
        Self::Cells,
        Self::Keys,
    ];
}

impl TestGame for ConnectFourPage {
    const LIST: List = List::TwoPlayer;
    /// A link with moves opens an analysis board, and `carry_on` makes a game of it.
    const LINK: &str = "moves=44";

    fn shown(&self) -> Option<Shown> {
        self.screen.session().map(Shown::of)
    }

    fn begin(tab: &mut GameTab) {
        enter_players(tab);
        tab.send(PlayMessage::Dismiss);
    }

    fn carry_on(tab: &mut GameTab) {
        tab.send(ReviewMessage::TryAgain);
        settle(tab);
        tab.send(PlayMessage::Dismiss);
    }

    fn make_move(tab: &mut GameTab) {
        let game = *play(tab).table.session.game();
        let column = match is_puzzle(tab) {
            // A puzzle takes only its answer.
            true => quickest_win(&game).unwrap(),
            // From the middle outward, which also holds the computer off for long enough.
            false => columns_from_middle(&game).find(|&column| is_quiet(&game, column)).unwrap(),
        };
        drop_tokens(tab, &column.to_string());
        tab.send(PlayMessage::Dismiss);
    }

    fn finish(tab: &mut GameTab) {
        while !is_over(tab) {
            let game = *play(tab).table.session.game();
            let column = match (is_puzzle(tab), game.to_move()) {
                (true, _) => quickest_win(&game),
                // Red builds a line on the right, and black keeps out of its way.
                (false, Colour::Red) => game.moves().into_iter().max(),
                (false, Colour::Black) => {
                    game.moves().into_iter().find(|&column| !game.wins_within(column, 1))
                }
            };
            drop_tokens(tab, &column.unwrap_or(game.moves()[0]).to_string());
        }
        tab.send(PlayMessage::Dismiss);
    }

    fn abandon(tab: &mut GameTab) {
        tab.send(Message::NewGame);
    }

    fn random_message(&self, random: &mut fastrand::Rng) -> parlour_app::Message {
        let controls = match &self.screen {
            _ if random.u8(..5) == 0 => random.choice(Controls::ALL).unwrap(),
            Screen::Entry(_) => Controls::Entry,
            Screen::Solo(_) => Controls::Solo,
            Screen::Play(play) if play.prompt.is_some() => Controls::Play,
            Screen::Ending(_) => Controls::Ending,
            Screen::Review(_) if random.bool() => Controls::Review,
            Screen::Training(training) if training.exercise.is_none() || random.bool() => Controls::Training,
            Screen::Quick(_) if random.bool() => Controls::Quick,
            Screen::Friend(_) if random.bool() => Controls::Friend,
            _ => Controls::Cells,
        };
        let mut choices: Vec<parlour_app::Message> = match controls {
            Controls::Entry => vec![
                EntryMessage::Typed(Field::Name, random.choice(["Alice", "Bob", "Zoë", " "]).unwrap().into())
                    .into(),
                EntryMessage::Typed(Field::Birthday, format!("{}/4/1990", random.u8(1..14))).into(),
                EntryMessage::Submit.into(),
                EntryMessage::Submit.into(),
                random
                    .choice([
                        EntryMessage::Back,
                        EntryMessage::ShowTopTen(false),
                        EntryMessage::ShowTopTen(true),
                    ])
                    .unwrap()
                    .into(),
                Message::ShowSoloMenu.into(),
                Message::ShowTraining.into(),
            ],
            // The strongest level and the longest puzzles would only make the tests slow.
            Controls::Solo => vec![
                SoloMessage::ChooseLevel(random.u8(1..=3)).into(),
                SoloMessage::ChooseFirst(random.choice([Colour::Red, Colour::Black]).unwrap()).into(),
                SoloMessage::Start.into(),
                SoloMessage::ShowTopTen(random.bool()).into(),
            ],
            Controls::Training => vec![
                TrainingMessage::Open(
                    random.choice([Choice::Menu, Choice::RatedPuzzle, Choice::Mistake]).unwrap(),
                )
                .into(),
                TrainingMessage::Open(Choice::lesson(random.choice(["block", "double", "none"]).unwrap()))
                    .into(),
                TrainingMessage::Practise { pattern: ReasonKind::ForcingMoves, is_defence: random.bool() }
                    .into(),
                TrainingMessage::Open(Choice::Stage(random.usize(..5))).into(),
                TrainingMessage::Demonstrate.into(),
                TrainingMessage::StartPuzzle(2).into(),
                TrainingMessage::Hint.into(),
                TrainingMessage::TryAgain.into(),
                TrainingMessage::Next.into(),
            ],
            Controls::Play => vec![
                PlayMessage::Dismiss.into(),
                PlayMessage::WantBanner(random.bool()).into(),
                PlayMessage::Hint.into(),
                PlayMessage::Undo.into(),
            ],
            Controls::Ending => {
                vec![
                    EndingMessage::NextGame.into(),
                    EndingMessage::NextOpponent.into(),
                    EndingMessage::Review.into(),
                    Message::NewGame.into(),
                ]
            }
            Controls::Review => vec![
                ReviewMessage::GoTo(random.usize(..45)).into(),
                ReviewMessage::GoToGame(random.usize(..45)).into(),
                ReviewMessage::FindBetterMove.into(),
                ReviewMessage::Explain.into(),
                ReviewMessage::Deeper.into(),
                ReviewMessage::BestLine.into(),
                ReviewMessage::PlayOn.into(),
                ReviewMessage::BackToGame.into(),
                ReviewMessage::TryAgain.into(),
                ReviewMessage::Close.into(),
            ],
            Controls::Quick => vec![
                Message::StartQuickGame.into(),
                QuickMessage::Undo.into(),
                QuickMessage::Rematch.into(),
                QuickMessage::Review.into(),
                QuickMessage::Warn(Colour::Red, random.bool()).into(),
            ],
            Controls::Friend => vec![
                Message::ShowFriends.into(),
                FriendMessage::TypedName("Alice".to_owned()).into(),
                FriendMessage::Submit.into(),
                FriendMessage::AskToResign.into(),
                FriendMessage::Confirm(random.bool()).into(),
                FriendMessage::Rematch.into(),
                FriendMessage::Review.into(),
            ],
            Controls::Cells => {
                vec![Input::Click(Spot { row: random.usize(..6), column: random.usize(..7) }).into()]
            }
            Controls::Keys => {
                [Key::Activate, Key::Arrow(Direction::Left), Key::Character('7'), Key::Undo, Key::Redo]
                    .map(|key| Input::Key(key).into())
                    .into_iter()
                    .chain([Message::NewGame.into()])
                    .collect()
            }
        };
        choices.swap_remove(random.usize(..choices.len()))
    }
}

fn is_puzzle(tab: &GameTab) -> bool {
    play(tab).label() == Some(parlour_app::text::c4_puzzle())
}

pub fn quickest_win(game: &ConnectFour) -> Option<Column> {
    (1..=5).find_map(|moves| game.moves().into_iter().find(|&column| game.wins_within(column, moves)))
}

fn columns_from_middle(game: &ConnectFour) -> impl Iterator<Item = Column> {
    let mut columns = game.moves();
    columns.sort_by_key(|column| column.index().abs_diff(3));
    columns.into_iter()
}

/// Whether a move neither wins nor lets the other side win soon.
fn is_quiet(game: &ConnectFour, column: Column) -> bool {
    let mut after = *game;
    after.play(column).unwrap();
    after.outcome().is_none() && !after.moves().into_iter().any(|reply| after.wins_within(reply, 3))
}

#[test]
fn the_steps_that_all_games_share_work() {
    let mut tab = super::steps::open("");
    ConnectFourPage::begin(&mut tab);
    (0..5).for_each(|_| ConnectFourPage::make_move(&mut tab));
    ConnectFourPage::finish(&mut tab);
    assert_eq!(tab.browser.store().entries(ConnectFourPage::LIST).len(), 1);

    tab.follow(ConnectFourPage::LINK);
    ConnectFourPage::carry_on(&mut tab);
    (0..5).for_each(|_| ConnectFourPage::make_move(&mut tab));
    assert_eq!(tab.page().shown().unwrap().move_count, 12);

    tab.follow(&format!("daily={}", crate::browser::TODAY));
    ConnectFourPage::finish(&mut tab);
    assert!(tab.page().screen.session().unwrap().day_card().is_some());
}
