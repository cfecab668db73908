use super::board::BoardEffect;
use super::friend::RelayCommand;

/// What only Connect Four's view can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Board(BoardEffect),
    Relay(RelayCommand),
    /// Offers a link to the system's share sheet, or copies it if that will not open.
    ShareSheet(String),
}

impl From<Effect> for crate::Effect {
    fn from(effect: Effect) -> Self {
        Self::page(effect)
    }
}

impl From<BoardEffect> for crate::Effect {
    fn from(effect: BoardEffect) -> Self {
        Effect::Board(effect).into()
    }
}

impl From<RelayCommand> for crate::Effect {
    fn from(command: RelayCommand) -> Self {
        Effect::Relay(command).into()
    }
}
