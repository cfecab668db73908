//! Stores the core's types as the text that links write them with. Each module is for `#[serde(with)]`.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

fn parse<T: FromStr, E: Error>(text: &str) -> Result<T, E> {
    text.parse().map_err(|_| E::custom("unreadable"))
}

pub mod one {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        value.to_string().serialize(serializer)
    }

    pub fn deserialize<'a, T: FromStr, D: Deserializer<'a>>(deserializer: D) -> Result<T, D::Error> {
        parse(&String::deserialize(deserializer)?)
    }
}

pub mod optional {
    use super::*;

    pub fn serialize<S: Serializer>(value: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
        value.as_ref().map(ToString::to_string).serialize(serializer)
    }

    pub fn deserialize<'a, T: FromStr, D: Deserializer<'a>>(deserializer: D) -> Result<Option<T>, D::Error> {
        Option::<String>::deserialize(deserializer)?.as_deref().map(parse).transpose()
    }
}

/// Several, with spaces between them.
pub mod several {
    use super::*;

    pub fn serialize<S: Serializer>(values: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
        values.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ").serialize(serializer)
    }

    pub fn deserialize<'a, T: FromStr, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        String::deserialize(deserializer)?.split_whitespace().map(parse).collect()
    }
}

/// Connect Four's colours.
#[derive(Serialize, Deserialize)]
#[serde(remote = "parlour_core::connect_four::Colour", rename_all = "lowercase")]
pub enum ColourName {
    Red,
    Black,
}
