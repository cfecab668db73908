use super::board::notation;
use super::{Effect, Swap};
use crate::sound::Sound;
use crate::{Context, Text, text};

/// Answers a press on "Hint" with the swap that shows. If none does, returns the words that say why.
pub(crate) fn tell(cx: &mut Context, hint: Option<Swap>, hints_left: u32) -> Option<Text> {
    if let Some(Swap { from, to }) = hint {
        cx.sound(Sound::Hint);
        cx.say(text::MatchThreeHint { from: notation(from), to: notation(to), hints: hints_left }.text());
        return None;
    }
    cx.sound(Sound::Refuse);
    cx.say(text::match_three_no_hints());
    cx.effect(Effect::HintRefused);
    Some(text::match_three_no_hints())
}
