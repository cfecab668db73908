//! How a try ended, and what to do next.

use parlour_core::Game;
use parlour_core::journey::{Goal, Level, Obstacle, Outcome, Setup, Stage, Target};

use super::{Chapter, LevelSession, Stars, Tip, attempt, board_of, words};
use crate::input::{Input, Spot};
use crate::match_three::{Board, Effect, Piece, Selection};
use crate::sound::Sound;
use crate::{Celebration, Context, Text, Timer, text};

const STAR_MS: u32 = 280;
/// From the last star until the place shows what the win did.
const ADVANCE_MS: u32 = 450;
const BUILT_VIBRATION_MS: u32 = 40;

pub struct LevelResult {
    pub(super) session: LevelSession,
    /// How many stars show so far. They appear one after another.
    pub stars_shown: u32,
    /// When the next star appears or, after the last star, when the chapter's advance is shown.
    next_moment: Option<Timer>,
    pub offers_show_me: bool,
    /// There is one for a win whose stars are kept.
    pub advance: Option<Advance>,
    /// Keys and screen readers can still look round a lost board.
    pub selection: Selection,
}

/// What a win did for its chapter.
pub struct Advance {
    pub level: u32,
    /// As it stands now.
    pub chapter: Chapter,
    /// The thing that this win built. One win has too few stars to build two.
    pub new_thing: Option<u32>,
    /// Whether the win opened the next level, so that the marker walks on.
    pub is_first_win: bool,
    /// Whether the advance has been revealed. Until then the place looks as it did before the win.
    pub is_shown: bool,
    pub milestone: Milestone,
}

/// What a win brings to an end.
pub enum Milestone {
    Level,
    Chapter,
    /// The drawn levels, with all their chapters.
    Journey(Vec<Chapter>),
}

impl Advance {
    fn new(level: u32, earlier: &Stars, now: &Stars) -> Self {
        let [before, chapter] = [earlier, now].map(|stars| Chapter::new(Chapter::of_level(level), stars));
        let milestone = match level {
            Level::COUNT => {
                Milestone::Journey((1..=Chapter::PLACES).map(|number| Chapter::new(number, now)).collect())
            }
            _ if level.is_multiple_of(Level::PER_CHAPTER) => Milestone::Chapter,
            _ => Milestone::Level,
        };
        let new_thing = Some(chapter.built()).filter(|&built| built > before.built());
        Self { level, chapter, new_thing, is_first_win: earlier.of(level) == 0, is_shown: false, milestone }
    }

    /// What was built, or else what the next stars will build.
    pub fn news(&self) -> Text {
        let built = |thing| text::journey_new_thing(self.chapter.thing_name(thing));
        self.new_thing.map_or_else(|| self.chapter.outlook(), built)
    }

    /// The words with which a chapter or the journey closes.
    pub fn farewell(&self) -> Option<Text> {
        match &self.milestone {
            Milestone::Level => None,
            Milestone::Chapter => Some(text::journey_farewell(self.chapter.place())),
            Milestone::Journey(chapters) => {
                let stars: u32 = chapters.iter().map(Chapter::stars).sum();
                Some(text::JourneyEnding { stars, most: Level::COUNT * Stars::PER_LEVEL }.text())
            }
        }
    }
}

impl LevelResult {
    /// The result of a try that has just ended, and that began with `earlier_stars`.
    pub(super) fn announce(cx: &mut Context, session: LevelSession, earlier_stars: Option<&Stars>) -> Self {
        let mut result = Self::new(cx, session, earlier_stars);
        if result.stars() > 0 {
            result.next_moment = Some(cx.after(STAR_MS));
            cx.say(text::stars_earned(result.stars()));
        } else if result.is_won() {
            cx.effect(crate::Effect::Celebrate(Celebration::Small));
        }
        let advance = result.advance.iter().flat_map(|advance| [Some(advance.news()), advance.farewell()]);
        cx.say(text::sentences([result.summary()].into_iter().chain(advance.flatten())));
        result
    }

    pub(super) fn reopen(cx: &mut Context, session: LevelSession) -> Self {
        let mut result = Self::new(cx, session, None);
        result.stars_shown = result.stars();
        result.advance.iter_mut().for_each(|advance| advance.is_shown = true);
        result
    }

    fn new(cx: &mut Context, session: LevelSession, earlier_stars: Option<&Stars>) -> Self {
        let (selection, stars) = (Selection::on(&board_of(session.game().board())), Stars::read(cx));
        let mut result = Self {
            session,
            stars_shown: 0,
            next_moment: None,
            offers_show_me: false,
            advance: None,
            selection,
        };
        result.offers_show_me = !result.is_won() && attempt::offers_show_me(cx, result.setup());
        result.advance =
            result.level_won().map(|level| Advance::new(level, earlier_stars.unwrap_or(&stars), &stars));
        result
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if !cx.take_due(&mut self.next_moment) {
            return;
        }
        if self.stars_shown == self.stars() {
            return self.celebrate(cx);
        }
        self.stars_shown += 1;
        cx.sound(Sound::Star(self.stars_shown));
        cx.effect(Effect::StarAppears);
        self.next_moment = Some(cx.after(if self.stars_shown < self.stars() { STAR_MS } else { ADVANCE_MS }));
    }

    /// A level, a chapter and the journey are each celebrated more than the last.
    fn celebrate(&mut self, cx: &mut Context) {
        let mut size = if self.stars() == Stars::PER_LEVEL { Celebration::Win } else { Celebration::Small };
        if let Some(advance) = &mut self.advance {
            advance.is_shown = true;
            if advance.new_thing.is_some() {
                cx.sound(Sound::Built);
                cx.vibrate(BUILT_VIBRATION_MS);
            }
            if !matches!(advance.milestone, Milestone::Level) {
                size = Celebration::Perfect;
                cx.sound(if advance.level == Level::COUNT { Sound::Perfect } else { Sound::Win });
            }
        }
        cx.effect(crate::Effect::Celebrate(size));
    }

    pub(super) fn handle_input(&mut self, cx: &mut Context, input: Input) {
        if let Some(board) = self.lost_board() {
            self.selection.read(cx, input, &board, true);
        }
    }

    /// Whether the level was lost. A practice board ends without being lost.
    pub(crate) fn is_lost(&self) -> bool {
        !self.is_won() && self.setup().stage() != Stage::Practice
    }

    /// The board on which the level was lost, with what was still wanted lit.
    pub fn lost_board(&self) -> Option<Board> {
        let mut board = self.is_lost().then(|| board_of(self.session.game().board()))?;
        board.lit = self.session.game().goals().iter().flat_map(|goal| spots_left(&board, goal)).collect();
        Some(board)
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

    pub fn stars(&self) -> u32 {
        attempt::stars_won(&self.session)
    }

    /// The level that this win has opened.
    pub fn next_level(&self) -> Option<u32> {
        self.level_won().filter(|&number| number < Level::LAST).map(|number| number + 1)
    }

    pub fn headline(&self) -> Text {
        match self.advance.as_ref().map(|advance| &advance.milestone) {
            Some(Milestone::Journey(_)) => text::journey_complete(),
            Some(Milestone::Chapter) => text::journey_chapter_complete(),
            _ if self.setup().stage() == Stage::Practice => text::journey_practice_over(),
            _ => self.session.game().outcome().map(words::headline).unwrap_or_default(),
        }
    }

    /// What was missing for a win, or for the next star.
    pub fn summary(&self) -> Text {
        let (game, stars) = (self.session.game(), self.stars());
        let swaps = game.swaps_used();
        if !self.is_won() {
            return words::still_needed(&game.goals()).unwrap_or_else(|| text::journey_scored(game.score()));
        }
        let next_limit = attempt::swaps_for_stars(&self.session, stars + 1).filter(|_| stars > 0);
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
}

fn spots_left(board: &Board, goal: &Goal) -> Vec<Spot> {
    let tip = match goal.target {
        _ if goal.left == 0 => return Vec::new(),
        // Only as many gems are lit as were missing, since lighting a fifth of the board would not show how
        // close the player came.
        Target::Colour(colour) => {
            let gems = board.spots_where(&|square| square.piece.and_then(Piece::colour) == Some(colour));
            return gems.into_iter().rev().take(goal.left as usize).collect();
        }
        Target::Obstacle(Obstacle::Ice) => Tip::Ice,
        Target::Obstacle(Obstacle::Crate) => Tip::Crate,
        Target::Obstacle(Obstacle::Chain) => Tip::Chain,
        Target::Obstacle(Obstacle::Moss) => Tip::Moss,
        Target::Keys => Tip::Key,
    };
    tip.spots(board)
}
