mod saving;
mod upkeep;

use parlour_core::Round;
use parlour_records::{Day, GameId, GameRecord, GameStage, Mode};

use super::clock::Clock;
use super::results::Results;
use super::{AnySession, Origin, Placing, Ranking, Recorded, SavedGame, Standing, UnrankedReason, standing};
use crate::days::{DayCard, DayStep};
use crate::{Context, Text, text};

/// One game from its first move to its result. Every change to it is timed and saved here.
pub struct Session<G: Recorded> {
    id: String,
    origin: Origin,
    round: Round<G>,
    mode: Mode,
    ranking: Ranking,
    stage: GameStage,
    clock: Clock,
    slips_taken_back: u32,
    /// What this tab last wrote or read. A game that is not worth saving yet has none.
    stored: Option<GameRecord>,
    awaits_recording: bool,
    results: Results,
    has_conflict: bool,
}

impl<G: Recorded> Session<G> {
    /// Nothing is written before [`Self::save`] or the first move.
    pub(crate) fn begin(
        cx: &mut Context,
        origin: Origin,
        round: Round<G>,
        mode: Mode,
        ranking: Ranking,
    ) -> Self {
        let mut session = Self {
            id: cx.random_id(),
            origin,
            stage: GameStage::Fresh,
            round,
            mode,
            ranking,
            clock: Clock::stopped_at(cx, 0),
            slips_taken_back: 0,
            stored: None,
            awaits_recording: false,
            results: Results::default(),
            has_conflict: false,
        };
        if session.is_over() {
            session.stage = GameStage::Over;
        }
        session.refresh(cx);
        session
    }

    /// Goes on with a stored game, with its clock stopped. One that cannot be replayed is set aside.
    pub(crate) fn resume(cx: &mut Context, saved: SavedGame) -> Option<Self> {
        let round = saved.record.replay();
        if round.is_none() {
            cx.store.set_game_aside(&saved.record);
        }
        Some(Self::of_record(cx, saved, round?))
    }

    /// As [`Self::resume`], for a record whose `round` has been replayed already.
    pub(crate) fn of_record(
        cx: &mut Context,
        SavedGame { origin, record }: SavedGame,
        round: Round<G>,
    ) -> Self {
        let mut session = Self {
            id: record.id.clone(),
            origin,
            round,
            mode: record.mode.clone(),
            ranking: Ranking::of(&record),
            stage: record.stage,
            clock: Clock::stopped_at(cx, record.elapsed_ms),
            slips_taken_back: record.slips_taken_back,
            awaits_recording: record.awaits_recording,
            stored: Some(record),
            results: Results::default(),
            has_conflict: false,
        };
        session.record_result(cx);
        // The page's plain address must go on opening the game in progress, even after a look at an old result.
        if !session.is_over() {
            session.note_as_recent(cx);
        }
        session.refresh(cx);
        session
    }

    /// Begins `round` as another try at this game. A day's game still counts, and remembers any help.
    pub(crate) fn try_again(&self, cx: &mut Context, round: Round<G>) -> Self {
        let ranking = match self.ranking.day {
            Some(date) => Ranking { is_assisted: self.ranking.is_assisted, ..Ranking::daily(cx, date) },
            None if self.is_from_link() => Ranking::unranked(UnrankedReason::FromLink),
            None => Ranking::unranked(UnrankedReason::Practice),
        };
        Self::begin(cx, self.origin, round, self.mode.clone(), ranking)
    }

    pub fn round(&self) -> &Round<G> {
        &self.round
    }

    pub fn game(&self) -> &G {
        self.round.game()
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether a link chose its set-up, however it has been reopened since.
    pub(crate) fn is_from_link(&self) -> bool {
        self.ranking.standing == Standing::Unranked(UnrankedReason::FromLink)
    }

    /// When it was last stored, which dates its result.
    pub(crate) fn saved_at(&self) -> u64 {
        self.stored.as_ref().map_or(0, |stored| stored.saved_at)
    }

    pub fn is_over(&self) -> bool {
        G::has_ended(self)
    }

    pub(crate) fn stage(&self) -> GameStage {
        self.stage
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.clock.elapsed_ms()
    }

    pub fn is_assisted(&self) -> bool {
        self.ranking.is_assisted
    }

    /// Whether the coach has played in it, so that it counts for nothing.
    pub(crate) fn was_shown(&self) -> bool {
        self.standing() == Standing::Unranked(UnrankedReason::Shown)
    }

    pub fn standing(&self) -> Standing {
        match self.ranking.standing {
            Standing::Ranked if self.is_assisted() && G::RANKS_ASSISTED => Standing::Assisted,
            Standing::Ranked if self.is_assisted() => Standing::Unranked(UnrankedReason::Help),
            standing => standing,
        }
    }

    /// The words for [`Self::standing`], unless it is an ordinary ranked game.
    pub fn standing_label(&self, cx: &Context) -> Option<Text> {
        let label = standing::label(self.standing(), self.ranking.day, cx.today())?;
        let is_days_game =
            matches!(self.standing(), Standing::Today | Standing::Unranked(UnrankedReason::AnotherDay));
        Some(if is_days_game && self.is_assisted() { text::with_help(label) } else { label })
    }

    /// Where the finished game stands in its top 10, if it has one.
    pub fn placing(&self) -> Option<Placing> {
        self.results.placing
    }

    /// The result of this game's day, once any try at it has been finished.
    pub fn day_card(&self) -> Option<&DayCard> {
        self.results.day_card.as_ref()
    }

    /// Whether this is an earlier day's game that is done, and today's is not.
    pub fn leads_to_today(&self) -> bool {
        self.day_card().is_some_and(|card| card.is_today_waiting)
    }

    /// Where this leads, if it is one of today's games and has ended.
    pub fn day_step(&self) -> Option<DayStep> {
        self.results.day_step
    }

    /// Commits a move, sets the clock, saves, and records the result if the game has ended.
    pub(crate) fn play(&mut self, cx: &mut Context, chosen: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.round.play(chosen)?;
        if let Some(ms) = self.game().clock_after(chosen) {
            self.clock.set(ms);
        }
        self.ranking.check_day(cx, self.mode.game());
        self.awaits_recording = self.is_over();
        self.save_moves(cx);
        self.record_result(cx);
        Ok(events)
    }

    /// Ends a session whose game goes on, such as a puzzle that asks for one move.
    pub(crate) fn end(&mut self, cx: &mut Context) {
        self.stage = GameStage::Over;
        self.save_moves(cx);
    }

    /// Goes on with another position, as a lesson does at each step.
    pub(crate) fn set_round(&mut self, cx: &mut Context, round: Round<G>, mode: Mode) {
        self.round = round;
        self.set_mode(cx, mode);
    }

    /// Undoes every move and forgets any help, for a game so short that each try is not worth a record of its own.
    pub(crate) fn start_over(&mut self, cx: &mut Context, ranking: Ranking) {
        self.round.go_to(0);
        (self.ranking, self.awaits_recording) = (ranking, false);
        self.save_moves(cx);
    }

    /// Goes to the position after `move_count` moves, which counts as help.
    pub(crate) fn go_to(&mut self, cx: &mut Context, move_count: usize) {
        self.round.go_to(move_count);
        self.awaits_recording = false;
        self.note_help(cx);
        self.save_moves(cx);
        self.refresh(cx);
    }

    pub(crate) fn mark_assisted(&mut self, cx: &mut Context) {
        self.note_help(cx);
        self.save(cx);
    }

    pub(crate) fn slips_taken_back(&self) -> u32 {
        self.slips_taken_back
    }

    pub(crate) fn add_slips_taken_back(&mut self, cx: &mut Context, slips: u32) {
        if slips > 0 {
            self.slips_taken_back = self.slips_taken_back.saturating_add(slips);
            self.write(cx);
        }
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.ranking.is_assisted = true;
        if let Some(date) = self.ranking.day {
            cx.store.add_progress(Day::new(self.game_id(), date).helped());
        }
    }

    /// Help with a day's game counts in every try at it, also in one that is open in another tab.
    fn carry_over_help(&mut self, cx: &mut Context) {
        let was_helped = |date| cx.store.progress_with(Day::new(self.mode.game(), date)).was_helped;
        self.ranking.is_assisted |= G::COUNTS_HELP && self.ranking.day.is_some_and(was_helped);
    }

    /// Stops the game from counting, for good.
    pub(crate) fn forfeit(&mut self, cx: &mut Context, reason: UnrankedReason) {
        self.ranking.standing = Standing::Unranked(reason);
        self.mark_assisted(cx);
    }

    /// Changes what is stored beside the moves, such as a count of wrong tries. The game is then in progress.
    pub(crate) fn set_mode(&mut self, cx: &mut Context, mode: Mode) {
        self.mode = mode;
        self.save_moves(cx);
    }

    /// Changes what is stored beside the moves for a reason that is not the player's, so a fresh game stays fresh.
    pub(crate) fn correct_mode(&mut self, cx: &mut Context, mode: Mode) {
        self.mode = mode;
        self.save(cx);
    }

    pub(crate) fn run_clock(&mut self, is_wanted: bool) {
        self.clock.run(is_wanted && !self.is_over());
    }

    /// Sets the clock of a game that begins part-way.
    pub(crate) fn set_clock(&mut self, elapsed_ms: u32) {
        self.clock.set(elapsed_ms);
    }

    /// Wakes the page on the whole seconds before `deadline_ms`, for a countdown.
    pub(crate) fn count_down_to(&mut self, deadline_ms: u32) {
        self.clock.count_down_to(deadline_ms);
    }

    fn game_id(&self) -> GameId {
        self.mode.game()
    }
}
