//! `index.html`: the three games, and today's.

use gloo_timers::callback::Interval;
use parlour_core::Date;
use parlour_records::GameId;

use crate::platform::dom::{El, el, picture};
use crate::platform::mailbox::Post;
use crate::platform::{clock, storage};
use crate::shell::daily::{self, DayCard};
use crate::shell::help::Help;
use crate::shell::words::count;
use crate::shell::{Opening, Shell, Signal, View};

const CALENDAR_MS: u32 = 10_000;

/// A game's result today, and its streak.
type Progress = (Option<String>, u32);

pub struct Page {
    today: El,
    /// What `today` shows, so that it is not rebuilt under the focus for nothing.
    drawn: Option<(Date, [Progress; 3])>,
    cards: Vec<DayCard>,
    /// Notices midnight on a page that stays open.
    _calendar: Interval,
}

impl View for Page {
    type Message = ();
    const GAME: Option<GameId> = None;
    const HELP: Help = Help {
        rules: &[
            "Pick a game. Each has its own help, with its rules and keys.",
            "Today’s games are the same for everyone. Finish one on days in a row to build a streak.",
            "Scores and games in progress stay in this browser. The settings can back them up.",
        ],
        keys: &[("Tab", "Move between the games"), ("Enter", "Open one")],
    };

    fn new(shell: &mut Shell, post: &Post<()>) -> Self {
        let today = el("section.today");
        shell.show(&el("div.home").with(&[
            el("h1").text("Parlour"),
            el("p.lead").text("Three classic games. No account, no ads, no network."),
            el("ul.games").with(&GameId::ALL.map(game_card)),
            today.clone(),
        ]));
        let post = post.clone();
        let calendar = Interval::new(CALENDAR_MS, move || post.send(()));
        Self { today, drawn: None, cards: Vec::new(), _calendar: calendar }
    }

    fn open(&mut self, shell: &mut Shell, _: Opening) -> Result<(), String> {
        self.draw_today(shell);
        Ok(())
    }

    fn update(&mut self, shell: &mut Shell, (): ()) {
        self.draw_today(shell);
    }

    fn signal(&mut self, shell: &mut Shell, _: Signal) {
        self.draw_today(shell);
    }

    fn link(&self, _: &Shell) -> String {
        String::new()
    }
}

impl Page {
    fn draw_today(&mut self, shell: &mut Shell) {
        let Some(date) = clock::today() else { return };
        let progress =
            GameId::ALL.map(|game| (shell.store.day_result(game, date), shell.store.streak(game, date)));
        let state = Some((date, progress));
        if self.drawn == state {
            return;
        }
        self.drawn = state;
        self.cards.clear();
        let list = el("ul.games").with(&GameId::ALL.map(|game| self.day_item(shell, game, date)));
        let date_line = el("span.quiet").text(&format!(" {}", clock::short_date(clock::wall_time())));
        self.today.clear().with(&[el("h2").text("Today’s games").add(&date_line), list]);
    }

    fn day_item(&mut self, shell: &mut Shell, game: GameId, date: Date) -> El {
        let label = match game {
            GameId::ConnectFour => "Today’s winning line",
            GameId::MatchThree => "Today’s gems",
            GameId::HiQ => "Today’s pegs",
        };
        let address = format!("{}.html#{}", game.slug(), daily::fragment(date));
        let item = el("li.card.day").add(&el("a").attr("href", &address).text(label));
        if let Some(card) = DayCard::new(shell, game, date) {
            item.add(&card.element);
            self.cards.push(card);
            return item;
        }
        let note = match shell.store.streak(game, date) {
            _ if !storage::is_shared() => format!("{}. Your streak shows in the game.", game.title()),
            0 => format!("{}. Finish it to start a streak.", game.title()),
            days => format!("{}. Streak: {}. Keep it going.", game.title(), count(days, "day")),
        };
        item.add(&el("p.quiet").text(&note))
    }
}

fn game_card(game: GameId) -> El {
    let pitch = match game {
        GameId::ConnectFour => "Play a friend or the computer, then see the move on which the game turned.",
        GameId::MatchThree => {
            "Swap gems, set off stars and beat the clock through ten levels. Or take your time."
        }
        GameId::HiQ => "Jump the pegs down to one in the centre, with a coach who knows every ending.",
    };
    let link = el("a").attr("href", &format!("{}.html", game.slug())).text(game.title());
    let cover =
        picture("img", &format!("cover-{}.svg", game.slug())).attr("width", "480").attr("height", "320");
    el("li.card.game").with(&[cover, el("h2").add(&link), el("p.quiet").text(pitch)])
}
