//! The page's model.

#[derive(Clone, Debug)]
pub enum Message {}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {}
