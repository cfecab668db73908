//! The days on whose game the player has had help. It carries over to every later try at that game, even
//! one that begins after the save of the first is gone.

use parlour_core::Date;
use parlour_records::{GameId, Progress, ProgressEntry};

use crate::Context;

const HELPED_DAYS: Progress = Progress { name: "helped-days", room: 60 };

pub fn contains(cx: &mut Context, game: GameId, date: Date) -> bool {
    cx.store.progress_entry(HELPED_DAYS, &id(game, date)).is_some()
}

pub fn add(cx: &mut Context, game: GameId, date: Date) {
    if !contains(cx, game, date) {
        let (id, when) = (id(game, date), cx.now.wall_time);
        cx.store.advance(
            HELPED_DAYS,
            ProgressEntry { id, rank: Vec::new(), when, data: serde_json::Value::Null },
        );
    }
}

fn id(game: GameId, date: Date) -> String {
    format!("{} {date}", game.slug())
}
