//! The page's own decisions.
