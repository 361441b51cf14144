//! What a record is, and how a value is written by its name.

use serde::Serialize;
use serde::de::{self, DeserializeOwned, Visitor};
use std::collections::BTreeMap;
use std::fmt;

pub trait Record: Serialize + DeserializeOwned {
    /// The name of the record's kind in the file.
    const KIND: &'static str;
}

/// Makes records of some types, each with the name of its kind.
macro_rules! records {
    ($($record:ty = $kind:literal),+ $(,)?) => {
        $(impl $crate::snapshot::Record for $record {
            const KIND: &'static str = $kind;
        })+
    };
}

/// Counts by their names. A missing count is 0, and an unknown one is dropped.
pub type Counts = BTreeMap<String, u64>;

/// Serializes a type as text, and refuses the text for which `$parse` gives `None`. The test of
/// the schema needs the example. The short form is for an enum with ids.
macro_rules! as_text {
    ($type:ident) => {
        as_text!($type, $type::ALL[0].id(), |value| value.id(), $type::from_id);
    };
    ($type:ident, $example:expr, |$value:ident| $text:expr, $parse:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                out.serialize_newtype_struct(stringify!($type), &$text)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<$type, D::Error> {
                input.deserialize_str($crate::snapshot::TextVisitor {
                    example: $example,
                    parse: $parse,
                })
            }
        }
    };
}

pub(crate) use {as_text, records};

/// The reading half of `as_text!`.
pub struct TextVisitor<T> {
    pub example: &'static str,
    pub parse: fn(&str) -> Option<T>,
}

impl<T> Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "text such as {}", self.example)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).ok_or_else(|| E::invalid_value(de::Unexpected::Other("text"), &self))
    }
}
