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
    pub(super) const PICKER: &str = "boards";
    pub(super) const TOP_TEN: &str = "top-10";
    pub(super) const TEMPLATES: &str = "templates";
    pub(super) const SHOW_WARNING: &str = "show-me";

    /// Its name in the address.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Picker(_) => Self::PICKER,
            Self::TopTen => Self::TOP_TEN,
            Self::Templates => Self::TEMPLATES,
            Self::ShowWarning => Self::SHOW_WARNING,
        }
    }
}
