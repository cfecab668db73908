//! What every board needs: a grid that screen readers understand.

mod grid;
pub mod thumbnails;

pub use grid::{cell, find_cell, grid};
