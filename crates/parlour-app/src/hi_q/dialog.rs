//! The page's own dialogs.

use super::Picker;

pub enum Dialog {
    Picker(Picker),
    TopTen,
    /// Offers the boards from which the editor can start.
    Templates,
    /// Says that "Show me" will stop the game from counting.
    ShowWarning,
}

impl Dialog {
    pub(super) fn screen_name(&self) -> &'static str {
        match self {
            Self::Picker(_) => "picker",
            Self::TopTen => "top ten",
            Self::Templates => "templates",
            Self::ShowWarning => "warning",
        }
    }
}
