//! The numbered puzzles, which load on first use.

use parlour_core::gem_puzzle::WithPar;

use crate::{Context, Effect, Event};

const ASSET: &str = "match-3-puzzles";

#[derive(Default)]
pub enum Numbered {
    #[default]
    Unasked,
    Loading,
    Loaded(Vec<WithPar>),
    Missing,
}

impl Numbered {
    /// The puzzle of this number, from 1, once they have loaded.
    pub fn get(&self, number: u32) -> Option<WithPar> {
        let Self::Loaded(puzzles) = self else { return None };
        puzzles.get(number.checked_sub(1)? as usize).copied()
    }

    /// Loads them, or tries again if that failed.
    pub(super) fn load(&mut self, cx: &mut Context) {
        if matches!(self, Self::Unasked | Self::Missing) {
            *self = Self::Loading;
            cx.effect(Effect::LoadAsset(ASSET));
        }
    }

    pub(super) fn handle(&mut self, event: &Event) {
        if let Event::Asset { name: ASSET, text } = event {
            let puzzles = text.as_deref().and_then(|text| WithPar::read_numbered(text).ok());
            *self = puzzles.map_or(Self::Missing, Self::Loaded);
        }
    }
}
