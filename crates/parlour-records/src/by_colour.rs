use std::ops::{Index, IndexMut};

use parlour_core::connect_four::Colour;
use serde::{Deserialize, Serialize};

/// One value for each of Connect Four's two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByColour<T> {
    pub red: T,
    pub black: T,
}

impl<T> ByColour<T> {
    pub fn from_fn(mut value_of: impl FnMut(Colour) -> T) -> Self {
        Self { red: value_of(Colour::Red), black: value_of(Colour::Black) }
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Red => &self.red,
            Colour::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Red => &mut self.red,
            Colour::Black => &mut self.black,
        }
    }
}
