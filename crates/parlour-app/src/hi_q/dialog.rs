//! The page's own dialogs.

use super::Picker;

pub enum Dialog {
    Picker(Picker),
    /// The top 10 of a start that has one, under its par.
    TopTen,
    /// The par and the medals of a start that has no top 10.
    Par,
    /// The course's plan, on one page.
    PrintedPlan,
    /// Offers the boards from which the editor can start.
    Templates,
    /// Says that "Show me" will stop the game from counting.
    ShowWarning,
}

impl Dialog {
    pub(super) const PAR: &str = "par";
    pub(super) const PRINTED_PLAN: &str = "plan";
    pub(super) const TOP_TEN: &str = "top-10";
    pub(super) const TEMPLATES: &str = "templates";
    pub(super) const SHOW_WARNING: &str = "show-me";

    /// Its name in the address.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Picker(picker) => picker.section.name(),
            Self::Par => Self::PAR,
            Self::PrintedPlan => Self::PRINTED_PLAN,
            Self::TopTen => Self::TOP_TEN,
            Self::Templates => Self::TEMPLATES,
            Self::ShowWarning => Self::SHOW_WARNING,
        }
    }
}
