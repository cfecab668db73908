//! What every board needs: a grid that screen readers understand, and a layer for passing effects.

mod grid;
mod particles;
pub mod thumbnails;

pub use grid::{cell, find_cell, find_grid, grid};
pub use particles::Particles;
