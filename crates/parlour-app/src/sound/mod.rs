//! Every sound and the music, as tones for the synthesiser.

mod cues;
mod instruments;
mod music;
mod tone;

pub use music::{BAR_SECONDS, bar};
pub use tone::{Rhythm, Strike, Tone, Waveform};

/// Something that the player hears. A new one also goes in the list in `tests/browser/sound.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A piece is picked up.
    Select,
    /// A move is not allowed, or an answer is wrong.
    Refuse,
    TakeBack,
    Hint,
    Win,
    /// A finish that could not be better, in place of `Win`.
    Perfect,
    GameOver,

    /// A token rattles down the frame, lands after this many milliseconds, and settles.
    Clack(u32),
    /// A friend has moved.
    YourTurn,
    /// A lesson's or a puzzle's move is right.
    RightAnswer,

    /// A marble clicks over another and lands in its hole.
    Jump,
    /// The taken marble rolls into the rim and meets the others. It starts together with `Jump`.
    RollToRim,

    Swap,
    /// Gems clear in this wave of a cascade, from 1. The pitch climbs for ten waves.
    Pop(u32),
    /// Five or more gems clear in one match. It starts together with `Pop`.
    Shatter,
    /// A star destroys its row or column.
    Laser,
    Shuffle,
    /// One of the last seconds passes.
    Tick,
    /// The next level begins.
    Level,

    /// A match leaves a blaster, a bomb or a prism.
    SpecialMade,
    Blaster,
    Bomb,
    /// A prism charges for 250 ms and then goes off, as it does in its three pairs.
    Prism,
    TwoBlasters,
    BlasterAndBomb,
    TwoBombs,
    PrismAndBlaster,
    PrismAndBomb,
    TwoPrisms,
    /// Ice cracks.
    Ice,
    /// A crate is hit.
    Crate,
    /// A chain snaps.
    Chain,
    /// Moss spreads.
    Moss,
    /// A key reaches the bottom.
    Key,
    /// One of the swaps left over goes off. The number counts them from 1, and the pitch climbs for the first ten.
    FinaleSwap(u32),
    /// The first, second or third star of a result appears.
    Star(u32),
    /// One of a level's last swaps has come.
    Heartbeat,
    /// Stars build something in a chapter's place.
    Built,
}
