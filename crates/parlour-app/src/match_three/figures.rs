use parlour_core::match_three::MatchThree;

/// The time bar turns red once this few seconds are left.
const SHORT_SECONDS: u32 = 10;

/// The figures that always show. During a cascade they trail the game, to rise wave by wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub level: u32,
    pub score: u32,
    pub progress: u32,
    pub goal: u32,
    pub hints: u32,
    /// The swaps made so far.
    pub swaps: u32,
    /// A relaxed game has none.
    pub seconds: Option<u32>,
    /// The seconds with which this level starts.
    pub level_seconds: u32,
}

impl Figures {
    pub fn of(game: &MatchThree, clock_ms: u32) -> Self {
        Self {
            level: game.level(),
            score: game.score(),
            progress: game.progress(),
            goal: game.goal(),
            hints: game.hints_left(),
            swaps: game.swaps(),
            level_seconds: game.rules().level_ms(game.level()) / 1000,
            seconds: game.seconds_left(clock_ms),
        }
    }

    pub fn is_time_short(self) -> bool {
        self.seconds.is_some_and(|seconds| seconds <= SHORT_SECONDS)
    }
}
