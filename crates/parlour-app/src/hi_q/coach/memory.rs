//! The last verdict of the latest games, kept so that a resumed game need not wait for the worker.

use parlour_core::Round;
use parlour_core::hi_q::HiQ;
use parlour_records::PegVerdict;

use super::verdict::Verdict;
use crate::Context;

#[derive(Clone, PartialEq, Eq)]
pub struct Remembered {
    pub position: HiQ,
    pub verdict: Verdict,
}

impl Remembered {
    pub(crate) fn read(cx: &mut Context, game_id: &str) -> Option<Self> {
        let stored = cx.store.progress::<PegVerdict>().into_iter().find(|stored| stored.id == game_id)?;
        let PegVerdict { position, found, at_least, perfect, .. } = stored;
        let position = *Round::<HiQ>::from_text(&position).ok()?.game();
        Some(Self { position, verdict: Verdict { found, at_least, perfect } })
    }

    pub(crate) fn write(&self, cx: &mut Context, game_id: &str) {
        let latest = cx.store.progress::<PegVerdict>().iter().map(|stored| stored.when).max();
        let Self { position, verdict: Verdict { found, at_least, perfect } } = self.clone();
        let when = cx.wall_time_after(latest);
        cx.store.add_progress(PegVerdict {
            id: game_id.to_owned(),
            position: Round::<HiQ>::new(position).to_link(),
            found,
            at_least,
            perfect,
            when,
        });
    }
}
