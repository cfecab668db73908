//! How a try ended, and what to do next.

use parlour_core::Game;
use parlour_core::journey::{Level, Outcome, Setup, Stage};

use super::{LevelSession, Stars, attempt, words};
use crate::match_three::Effect;
use crate::sound::Sound;
use crate::{Celebration, Context, Text, Timer, text};

const STAR_MS: u32 = 280;

pub struct LevelResult {
    pub(super) session: LevelSession,
    /// They appear one after another.
    pub stars_shown: u32,
    next_star: Option<Timer>,
    pub offers_show_me: bool,
}

impl LevelResult {
    /// The result of a try that has just ended.
    pub(super) fn announce(cx: &mut Context, session: LevelSession) -> Self {
        let mut result = Self::reopen(cx, session);
        if result.stars() > 0 {
            (result.stars_shown, result.next_star) = (0, Some(cx.after(STAR_MS)));
            cx.say(text::stars_earned(result.stars()));
        } else if result.is_won() {
            cx.effect(crate::Effect::Celebrate(Celebration::Small));
        }
        cx.say(result.summary());
        result
    }

    pub(super) fn reopen(cx: &mut Context, session: LevelSession) -> Self {
        let mut result = Self { session, stars_shown: 0, next_star: None, offers_show_me: false };
        result.stars_shown = result.stars();
        result.offers_show_me = !result.is_won() && attempt::offers_show_me(cx, result.setup());
        result
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if !cx.take_due(&mut self.next_star) {
            return;
        }
        self.stars_shown += 1;
        cx.sound(Sound::Star(self.stars_shown));
        cx.effect(Effect::StarAppears);
        if self.stars_shown < self.stars() {
            self.next_star = Some(cx.after(STAR_MS));
        } else if self.ends_journey() {
            cx.sound(Sound::Perfect);
            cx.effect(crate::Effect::Celebrate(Celebration::Perfect));
        } else {
            let size = if self.stars() == Stars::PER_LEVEL { Celebration::Win } else { Celebration::Small };
            cx.effect(crate::Effect::Celebrate(size));
        }
    }

    pub fn session(&self) -> &LevelSession {
        &self.session
    }

    pub fn setup(&self) -> &Setup {
        self.session.round().setup()
    }

    pub fn is_won(&self) -> bool {
        matches!(self.session.game().outcome(), Some(Outcome::Won { .. }))
    }

    /// A loss has none, and nor has a win whose stars are not kept.
    pub fn stars(&self) -> u32 {
        match self.session.game().outcome() {
            Some(Outcome::Won { stars }) if !attempt::is_practice(&self.session) => stars,
            _ => 0,
        }
    }

    /// The level that this win has opened.
    pub fn next_level(&self) -> Option<u32> {
        self.level_won().filter(|&number| number < Level::COUNT).map(|number| number + 1)
    }

    pub fn headline(&self) -> Text {
        match self.session.game().outcome() {
            _ if self.ends_journey() => text::journey_complete(),
            _ if self.setup().stage() == Stage::Practice => text::journey_practice_over(),
            outcome => outcome.map(words::headline).unwrap_or_default(),
        }
    }

    /// What was missing for a win, or for the next star.
    pub fn summary(&self) -> Text {
        let (game, stars) = (self.session.game(), self.stars());
        let swaps = game.swaps_used();
        if !self.is_won() {
            return words::still_needed(&game.goals()).unwrap_or_else(|| text::journey_scored(game.score()));
        }
        let next_limit = game.level().star_limits().get(stars as usize).copied().filter(|_| stars > 0);
        let par = self.setup().par_swaps().map(|par| par.len() as u32);
        let remark = match (next_limit, par) {
            (_, Some(par)) if swaps < par => Some(text::journey_under_par(par - swaps)),
            (_, Some(par)) if swaps == par => Some(text::journey_on_par()),
            (Some(limit), _) => Some(text::journey_next_star(limit)),
            (None, _) => None,
        };
        text::sentences([text::journey_won_in(swaps)].into_iter().chain(remark))
    }

    fn level_won(&self) -> Option<u32> {
        if self.stars() > 0 && attempt::earns_stars(&self.session) {
            attempt::level_number(self.setup())
        } else {
            None
        }
    }

    fn ends_journey(&self) -> bool {
        self.level_won() == Some(Level::COUNT)
    }
}
