//! Match-3's numbered puzzles: each is drawn as a recipe, coloured by a search, and graded by the solver.

pub mod choose;
pub mod files;
pub mod idea;
pub mod recipe;
pub mod speed;
pub mod table;
