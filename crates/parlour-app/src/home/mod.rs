//! `index.html`: the three games, and today's.

use std::convert::Infallible;

use parlour_core::Date;
use parlour_records::GameId;

use crate::link::Link;
use crate::shell::{DayCard, UnfinishedGame};
use crate::{Context, Event, Help, Opening, Page, Text, navigation, text};

/// The home page has links, and no controls of its own.
#[derive(Clone, Debug)]
pub enum Message {}

#[derive(Default)]
pub struct Home {
    pub games: Vec<GameCard>,
}

pub struct GameCard {
    pub game: GameId,
    /// The latest game that was left unfinished.
    pub unfinished: Option<UnfinishedGame>,
    pub today: Option<Today>,
}

/// One game's challenge of the day.
pub struct Today {
    pub date: Date,
    pub address: String,
    /// The result, once it has been finished.
    pub card: Option<DayCard>,
    /// The streak so far, unless this page cannot see the game's storage.
    pub streak: Option<u32>,
}

impl Page for Home {
    type Message = Message;
    type Request = Infallible;
    const GAME: Option<GameId> = None;

    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn help() -> Help {
        Help {
            rules: vec![text::home_help_pick(), text::home_help_today(), text::home_help_storage()],
            keys: vec![
                (text::key_tab(), text::home_help_tab()),
                (text::key_enter(), text::home_help_enter()),
            ],
        }
    }

    fn read_link(_: &Link) -> Result<Infallible, Text> {
        Err(text::link_not_opened())
    }

    fn open(&mut self, _: &mut Context, _: Opening<Infallible>) {}

    fn update(&mut self, _: &mut Context, _: Message) {}

    fn handle(&mut self, cx: &mut Context, event: Event) {
        if matches!(event, Event::Refresh) {
            self.games = GameId::ALL.into_iter().map(|game| GameCard::read(cx, game)).collect();
        }
    }

    fn screen(&self) -> String {
        String::new()
    }
}

impl GameCard {
    fn read(cx: &mut Context, game: GameId) -> Self {
        let today = cx.today().map(|date| Today {
            date,
            address: format!("{}.html#{}", game.slug(), navigation::daily_link(date).to_fragment()),
            card: DayCard::read(cx, game, date),
            streak: cx.device.shares_storage.then(|| cx.store.streak(game, date)),
        });
        Self { game, unfinished: UnfinishedGame::all(cx, game, None).into_iter().next(), today }
    }
}
