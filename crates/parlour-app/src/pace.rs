/// How long the boards' movements take, in milliseconds. Models wait this long, and views animate as long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub swap: u32,
    pub pop: u32,
    pub fall: u32,
    pub glide: u32,
    pub banner: u32,
    /// Whether things may travel, or only fade.
    pub moves: bool,
}

impl Pace {
    pub const FULL: Self = Self { swap: 150, pop: 150, fall: 250, glide: 200, banner: 1300, moves: true };
    /// The pace for reduced motion. Cascades keep their pace, so that fades never come faster than three a second.
    pub const REDUCED: Self = Self { glide: 100, moves: false, ..Self::FULL };
}
