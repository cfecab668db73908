//! The browser layer of Parlour.
