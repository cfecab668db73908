use parlour_core::{Date, Round};
use parlour_records::{Mode, Save, Slot, Stage};

use super::clock::Clock;
use super::results::Results;
use super::saver::Saver;
use super::{
    AnySession, OtherTab, Placing, Reason, Recorded, SavedGame, Standing, Terms, helped_days, leave_link,
};
use crate::shell::{DayCard, ShellMessage, Topic};
use crate::{Context, Text, text};

/// The most time that a crash can win back. Closing or hiding a page saves its clock exactly.
const UNSAVED_MS: u32 = 5000;

/// One game from its first move to its result. Every change to it is timed and saved here.
pub struct Session<G: Recorded> {
    id: String,
    round: Round<G>,
    mode: Mode,
    terms: Terms,
    stage: Stage,
    clock: Clock,
    saver: Saver,
    results: Results,
    has_conflict: bool,
    /// The id of another tab's game that the player has been told of.
    mentioned_id: Option<String>,
}

impl<G: Recorded> Session<G> {
    /// Begins a game in a slot. Nothing is written before [`Self::save`] or the first move.
    pub(crate) fn begin(cx: &mut Context, slot: Slot, round: Round<G>, mode: Mode, terms: Terms) -> Self {
        if slot == Slot::Own {
            leave_link(cx);
        }
        let id = cx.random_id();
        Self::new(cx, id, round, mode, terms, Saver::new(G::PAGE, slot, None))
    }

    /// Goes on with a saved game, with its clock stopped. A save that cannot be replayed is set aside.
    pub(crate) fn resume(cx: &mut Context, SavedGame { slot, save }: SavedGame) -> Option<Self> {
        let Some(round) = G::replay(&save) else {
            cx.store.set_aside_save(G::PAGE, &save.id);
            return None;
        };
        let saver = Saver::new(G::PAGE, slot, Some(save.clone()));
        Some(Self::new(cx, save.id.clone(), round, save.mode.clone(), Terms::read(&save), saver))
    }

    fn new(cx: &mut Context, id: String, round: Round<G>, mode: Mode, terms: Terms, saver: Saver) -> Self {
        let (stage, elapsed_ms) =
            saver.stored().map_or((Stage::Fresh, 0), |save| (save.stage, save.elapsed_ms));
        let (clock, results) = (Clock::stopped_at(cx, elapsed_ms), Results::default());
        let mut session = Self {
            id,
            round,
            mode,
            terms,
            stage,
            clock,
            saver,
            results,
            has_conflict: false,
            mentioned_id: None,
        };
        session.bookmark(cx);
        session.ignore_stored_game(cx);
        session.refresh(cx);
        session
    }

    /// Begins `round` as another try at this game. A day's game still counts, and remembers any help.
    pub(crate) fn try_again(&self, cx: &mut Context, round: Round<G>, mode: Mode) -> Self {
        let terms = match self.terms.day {
            Some(date) => Terms { is_assisted: self.terms.is_assisted, ..Terms::daily(cx, date) },
            None if self.terms.standing == Standing::Unranked(Reason::FromLink) => {
                Terms::unranked(Reason::FromLink)
            }
            None => Terms::unranked(Reason::Practice),
        };
        Self::begin(cx, self.slot(), round, mode, terms)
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

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.clock.elapsed_ms()
    }

    pub fn is_assisted(&self) -> bool {
        self.terms.is_assisted
    }

    pub fn standing(&self) -> Standing {
        match self.terms.standing {
            Standing::Ranked if self.is_assisted() && G::RANKS_ASSISTED => Standing::Assisted,
            Standing::Ranked if self.is_assisted() => Standing::Unranked(Reason::Help),
            standing => standing,
        }
    }

    /// The words for [`Self::standing`], unless it is an ordinary ranked game.
    pub fn standing_label(&self, cx: &Context) -> Option<Text> {
        let label = self.standing().label(self.terms.day, cx.today())?;
        let is_days_game =
            matches!(self.standing(), Standing::Today | Standing::Unranked(Reason::AnotherDay));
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

    /// Commits a move, sets the clock, saves, and records the result if the game has ended.
    pub(crate) fn play(&mut self, cx: &mut Context, chosen: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.round.play(chosen)?;
        if let Some(ms) = self.game().clock_after(chosen) {
            self.clock.set(ms);
        }
        self.terms.check_day(cx);
        self.save_moves(cx);
        if self.is_over() {
            let (terms, earned) = (Terms { standing: self.standing(), ..self.terms }, G::earned(self));
            self.results.record(cx, G::PAGE, &self.id, terms, earned);
        }
        self.refresh(cx);
        Ok(events)
    }

    /// Goes to the position after `move_count` moves, which counts as help.
    pub(crate) fn go_to(&mut self, cx: &mut Context, move_count: usize) {
        self.round.go_to(move_count);
        self.note_help(cx);
        self.save_moves(cx);
        self.refresh(cx);
    }

    pub(crate) fn mark_assisted(&mut self, cx: &mut Context) {
        self.note_help(cx);
        self.save(cx);
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.terms.is_assisted = true;
        if let Some(date) = self.terms.day {
            helped_days::add(cx, G::PAGE, date);
        }
    }

    /// Help with a day's game counts in every try at it, also in one that is open in another tab.
    fn carry_over_help(&mut self, cx: &mut Context) {
        let was_helped = |date| G::COUNTS_HELP && helped_days::contains(cx, G::PAGE, date);
        self.terms.is_assisted |= self.terms.day.is_some_and(was_helped);
    }

    /// Stops the game from counting, for good.
    pub(crate) fn forfeit(&mut self, cx: &mut Context, reason: Reason) {
        self.terms.standing = Standing::Unranked(reason);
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

    fn save_moves(&mut self, cx: &mut Context) {
        self.stage = if self.is_over() { Stage::Over } else { Stage::Underway };
        self.run_clock(true);
        self.save(cx);
    }

    pub(crate) fn save(&mut self, cx: &mut Context) {
        if !self.has_conflict {
            self.saver.write(cx, self.to_save());
            cx.notices.hide(Topic::OtherTab);
        }
    }

    pub(crate) fn to_save(&self) -> Save {
        let mut save = Save {
            id: self.id.clone(),
            saved_at: self.saver.stored().map_or(0, |stored| stored.saved_at),
            round: G::round_text(self),
            place: self.round.place(),
            elapsed_ms: self.elapsed_ms(),
            assisted: false,
            ranked: false,
            stage: self.stage,
            mode: self.mode.clone(),
            day: None,
            origin: None,
        };
        self.terms.write(&mut save);
        save
    }

    /// Lets a reload tell a link's game in progress from a new visit to the link.
    fn bookmark(&self, cx: &mut Context) {
        if self.slot() == Slot::Linked {
            cx.set_address(&cx.location.fragment.clone(), Some(&self.id));
        }
    }

    fn unsaved_ms(&self) -> u32 {
        self.saver.stored().map_or(0, |stored| self.elapsed_ms().saturating_sub(stored.elapsed_ms))
    }

    /// Two different games can go on side by side: whichever loses the slot goes to the shelf.
    fn mention_other_game(&mut self, cx: &mut Context) -> OtherTab {
        let other = self.saver.new_other_game(cx, &self.id).filter(|other| other.stage != Stage::Over);
        let Some(other) = other else { return OtherTab::Nothing };
        if self.slot() == Slot::Linked || self.mentioned_id.replace(other.id.clone()) == Some(other.id) {
            return OtherTab::Nothing;
        }
        self.run_clock(false);
        // With no time left to save, this game takes the slot back only if the player goes on with it.
        if self.saver.stored().is_some() {
            self.saver.catch_up(self.to_save());
        }
        let news = if self.is_over() { text::other_tab_game() } else { text::other_tab_game_paused() };
        cx.notices.offer(Topic::OtherTab, news, text::load_other_game(), ShellMessage::LoadOtherGame);
        OtherTab::OtherGame
    }
}

impl<G: Recorded> AnySession for Session<G> {
    fn id(&self) -> &str {
        &self.id
    }

    fn slot(&self) -> Slot {
        self.saver.slot()
    }

    fn is_underway(&self) -> bool {
        self.stage == Stage::Underway
    }

    fn day(&self) -> Option<Date> {
        self.terms.day
    }

    fn has_conflict(&self) -> bool {
        self.has_conflict
    }

    fn pass_time(&mut self, cx: &mut Context) {
        self.clock.pass_time(cx);
        if self.unsaved_ms() >= UNSAVED_MS {
            self.save_time(cx);
        }
    }

    fn hold_clock(&mut self, cx: &mut Context, is_held: bool) {
        self.clock.hold(cx, is_held);
    }

    fn save_time(&mut self, cx: &mut Context) {
        if self.unsaved_ms() > 0 && !self.has_conflict {
            self.saver.write_time(cx, self.to_save());
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A finished game keeps the terms on which it was recorded.
        if !self.is_over() {
            self.terms.check_day(cx);
            self.carry_over_help(cx);
        }
        let marks = if self.is_over() { G::earned(self).marks } else { Vec::new() };
        let standing = self.standing();
        self.results.read_placing(cx, &self.id, standing, marks.first());
        self.results.read_day(cx, G::PAGE, self.terms.day);
    }

    fn check_other_tabs(&mut self, cx: &mut Context) -> OtherTab {
        self.results.repair(cx);
        if self.has_conflict {
            return OtherTab::Nothing;
        }
        if let Some(SavedGame { save: newer, .. }) = self.newer_version(cx) {
            if (&newer.round, newer.place) != (&G::round_text(self), self.round.place()) {
                self.has_conflict = true;
                return OtherTab::NewerVersion;
            }
            // The moves are the same, so there is nothing to ask. But a second tab must not win time or a hint.
            self.clock.set(self.elapsed_ms().max(newer.elapsed_ms));
            (self.terms, self.mode, self.stage) = (Terms::read(&newer), newer.mode.clone(), newer.stage);
            self.saver.catch_up(newer);
        }
        self.saver.repair(cx);
        self.mention_other_game(cx)
    }

    fn newer_version(&self, cx: &mut Context) -> Option<SavedGame> {
        self.saver.newer_version(cx)
    }

    fn ignore_stored_game(&mut self, cx: &mut Context) {
        self.saver.new_other_game(cx, &self.id);
    }

    fn keep_this_version(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_conflict) {
            self.id = cx.random_id();
            self.saver = Saver::new(G::PAGE, self.slot(), None);
            self.bookmark(cx);
            self.forfeit(cx, Reason::TwoTabs);
        }
    }
}
