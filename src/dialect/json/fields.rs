//! Reads a client's object into the few fields that we know, borrowing from the line.
//!
//! A field's type is checked only when a request asks for it. So an error can name the field, and a
//! field that this request does not use is ignored like an unknown one.

use super::ids::LARGEST_ID;
use crate::dialect::typo::is_near_miss;
use crate::games::GameKind;
use crate::hall::Audience;
use crate::limits::NAMES_ASKED;
use crate::model::{First, Language, Opening};
use arrayvec::ArrayVec;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::fmt;

/// Every field of a request, with its TypeScript type. A field has one type in all requests.
pub const FIELDS: &[(&str, &str)] = &[
    ("type", "string"),
    ("move", "number"),
    ("name", "string"),
    ("game", "Game"),
    ("text", "string"),
    ("channel", "\"lobby\" | \"game\""),
    ("players", "string[]"),
    ("person", "number"),
    ("words", "string[]"),
    ("names", "string[]"),
    ("group", "string"),
    ("tournament", "string"),
    ("round", "number"),
    ("current", "boolean"),
    ("boards", "boolean"),
    ("id", "number"),
    ("token", "string"),
    ("companion", "boolean"),
    ("login_token", "string"),
    ("card", "string"),
    ("password", "string"),
    ("new_password", "string"),
    ("language", "string"),
    ("default_language", "string"),
    ("level", "number"),
    ("search", "string"),
    ("secret", "string"),
    ("keep_searching", "boolean"),
    ("second", "boolean"),
    ("practice", "boolean"),
    ("page", "number"),
    ("number", "number"),
    ("clock", "{ base_millis: number; increment_millis: number }"),
    ("move_millis", "number"),
    ("rated", "boolean"),
    ("first", "\"me\" | \"you\" | \"random\""),
    ("opening", "number[]"),
    ("played", "number"),
    ("theme", "string"),
    ("daily", "boolean"),
    ("mine", "boolean"),
    ("homework", "string | boolean"),
    ("step", "number"),
    ("brief", "boolean"),
];

/// What is wrong with a field. It never holds the value, which may be a password.
#[derive(Clone, Copy, Debug)]
pub enum FieldError {
    Missing(&'static str),
    Wrong { field: &'static str, expected: Expected },
}

#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Text,
    Words,
    Names,
    Flag,
    Number,
    Game,
    Language,
    Clock,
    First,
    Channel,
    Moves,
}

#[derive(Clone, Copy)]
pub struct Clock {
    pub base_millis: u64,
    pub increment_millis: u64,
}

pub struct Fields<'a> {
    values: [Value<'a>; FIELDS.len()],
    /// The first few keys that we do not know.
    unknown_keys: ArrayVec<Cow<'a, str>, 8>,
    /// An unknown key, and the absent field that it was probably meant to be.
    pub near_miss: Option<(Cow<'a, str>, &'static str)>,
}

impl Default for Fields<'_> {
    fn default() -> Self {
        let values = [const { Value::Absent }; FIELDS.len()];
        Fields { values, unknown_keys: ArrayVec::new(), near_miss: None }
    }
}

#[derive(Default)]
pub enum Value<'a> {
    /// The field was left out, or is `null`.
    #[default]
    Absent,
    Text(Cow<'a, str>),
    /// An array of strings.
    Words(Vec<String>),
    Whole(i64),
    Flag(bool),
    Clock(Clock),
    /// An array of whole numbers, or an empty one.
    Moves(Opening),
    Other,
}

impl<'a> Fields<'a> {
    pub fn optional<T: Field<'a>>(&mut self, field: &'static str) -> Result<Option<T>, FieldError> {
        match self.slot(field).map(std::mem::take).unwrap_or_default() {
            Value::Absent => {
                let slips = self.unknown_keys.iter().filter(|key| is_near_miss(key, field));
                if let Some(key) = slips.min() {
                    self.near_miss = Some((key.clone(), field));
                }
                Ok(None)
            }
            value => {
                T::read(value).map(Some).ok_or(FieldError::Wrong { field, expected: T::EXPECTED })
            }
        }
    }

    pub fn required<T: Field<'a>>(&mut self, field: &'static str) -> Result<T, FieldError> {
        self.optional(field)?.ok_or(FieldError::Missing(field))
    }

    /// Reads `id`. Any short key would look like a misspelling of it, so no near miss is reported.
    pub fn id(&mut self) -> Result<Option<u64>, FieldError> {
        let id = self.optional("id");
        self.near_miss = None;
        match id? {
            Some(id) if id > LARGEST_ID => {
                Err(FieldError::Wrong { field: "id", expected: Expected::Number })
            }
            id => Ok(id),
        }
    }

    pub fn page(&mut self) -> Result<u32, FieldError> {
        Ok(self.optional("page")?.unwrap_or(1))
    }

    pub fn game(&mut self) -> Result<GameKind, FieldError> {
        Ok(self.optional("game")?.unwrap_or(GameKind::ConnectFour))
    }

    fn slot(&mut self, field: &str) -> Option<&mut Value<'a>> {
        FIELDS.iter().position(|&(key, _)| key == field).map(|index| &mut self.values[index])
    }
}

/// A type that a field can have.
pub trait Field<'a>: Sized {
    const EXPECTED: Expected;
    fn read(value: Value<'a>) -> Option<Self>;
}

impl<'a> Field<'a> for Cow<'a, str> {
    const EXPECTED: Expected = Expected::Text;
    fn read(value: Value<'a>) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl Field<'_> for Vec<String> {
    const EXPECTED: Expected = Expected::Words;
    fn read(value: Value) -> Option<Self> {
        match value {
            Value::Words(words) => Some(words),
            Value::Moves(moves) if moves.is_empty() => Some(Vec::new()),
            _ => None,
        }
    }
}

/// A list of names, which is short enough to look up on the loop.
pub struct Names(pub Vec<String>);

impl Field<'_> for Names {
    const EXPECTED: Expected = Expected::Names;
    fn read(value: Value) -> Option<Self> {
        Vec::read(value).filter(|names| names.len() <= NAMES_ASKED).map(Names)
    }
}

impl Field<'_> for bool {
    const EXPECTED: Expected = Expected::Flag;
    fn read(value: Value) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(flag) } else { None }
    }
}

/// A thing's name, or `true` for whichever is first.
pub enum NameOrFlag<'a> {
    Name(Cow<'a, str>),
    Flag(bool),
}

impl<'a> Field<'a> for NameOrFlag<'a> {
    const EXPECTED: Expected = Expected::Text;
    fn read(value: Value<'a>) -> Option<Self> {
        match value {
            Value::Flag(flag) => Some(NameOrFlag::Flag(flag)),
            value => Cow::read(value).map(NameOrFlag::Name),
        }
    }
}

impl Field<'_> for GameKind {
    const EXPECTED: Expected = Expected::Game;
    fn read(value: Value) -> Option<Self> {
        GameKind::from_id(&Cow::read(value)?)
    }
}

impl Field<'_> for Language {
    const EXPECTED: Expected = Expected::Language;
    fn read(value: Value) -> Option<Self> {
        Language::from_tag(&Cow::read(value)?)
    }
}

impl Field<'_> for Clock {
    const EXPECTED: Expected = Expected::Clock;
    fn read(value: Value) -> Option<Self> {
        if let Value::Clock(clock) = value { Some(clock) } else { None }
    }
}

impl Field<'_> for First {
    const EXPECTED: Expected = Expected::First;
    fn read(value: Value) -> Option<Self> {
        match &*Cow::read(value)? {
            "me" => Some(First::Me),
            "you" => Some(First::You),
            "random" => Some(First::Random),
            _ => None,
        }
    }
}

impl Field<'_> for Audience {
    const EXPECTED: Expected = Expected::Channel;
    fn read(value: Value) -> Option<Self> {
        match &*Cow::read(value)? {
            "lobby" => Some(Audience::Lobby),
            "game" => Some(Audience::Table { players: None }),
            _ => None,
        }
    }
}

impl Field<'_> for Opening {
    const EXPECTED: Expected = Expected::Moves;
    fn read(value: Value) -> Option<Self> {
        if let Value::Moves(moves) = value { Some(moves) } else { None }
    }
}

/// Implements `Field` for integers. A number that does not fit becomes the type's maximum, which is
/// no valid level, page or game, so the hall refuses it with its own message.
macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Field<'_> for $number {
            const EXPECTED: Expected = Expected::Number;
            fn read(value: Value) -> Option<Self> {
                let Value::Whole(whole) = value else { return None };
                Some(Self::try_from(whole).unwrap_or(Self::MAX))
            }
        }
    )*};
}

whole_numbers!(u8, u32, u64, i64);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Fields::default())
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(key) = map.next_key()? {
            let key = Cow::read(key).unwrap_or_default();
            match self.slot(&key) {
                Some(slot) => *slot = map.next_value()?,
                None => {
                    map.next_value::<IgnoredAny>()?;
                    let _ = self.unknown_keys.try_push(key);
                }
            }
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'a> Visitor<'a> for AnyValue {
    type Value = Value<'a>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Absent)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value<'a>, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_i64<E>(self, whole: i64) -> Result<Value<'a>, E> {
        Ok(Value::Whole(whole))
    }

    fn visit_u64<E>(self, whole: u64) -> Result<Value<'a>, E> {
        Ok(Value::Whole(i64::try_from(whole).unwrap_or(i64::MAX)))
    }

    /// Some languages write every number as `4.0`.
    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        Ok(if number.fract() == 0.0 { Value::Whole(number as i64) } else { Value::Other })
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, unescaped: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(Cow::Owned(unescaped.to_owned())))
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<Value<'a>, S::Error> {
        let (mut moves, mut words) = (None::<Opening>, Vec::new());
        while let Some(item) = items.next_element()? {
            match item {
                Value::Text(word) if moves.is_none() => words.push(word.into_owned()),
                item => match u8::read(item).filter(|_| words.is_empty()) {
                    Some(at) => moves.get_or_insert_default().push(at),
                    None => return IgnoredAny.visit_seq(items).map(|_| Value::Other),
                },
            }
        }
        Ok(if words.is_empty() {
            Value::Moves(moves.unwrap_or_default())
        } else {
            Value::Words(words)
        })
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Value<'a>, M::Error> {
        let millis = |value| u64::try_from(i64::read(value)?).ok();
        let (mut base, mut increment, mut is_misspelled) = (Value::Absent, Value::Absent, false);
        while let Some(key) = map.next_key()? {
            match Cow::read(key).as_deref() {
                Some("base_millis") => base = map.next_value()?,
                Some("increment_millis") => increment = map.next_value()?,
                other => {
                    map.next_value::<IgnoredAny>()?;
                    is_misspelled |= other.is_some_and(means_increment);
                }
            }
        }
        // A misspelled increment is an error, or the game would silently have none.
        let increment = match increment {
            Value::Absent if !is_misspelled => Some(0),
            given => millis(given),
        };
        let clock = |(base_millis, increment_millis)| Clock { base_millis, increment_millis };
        Ok(millis(base).zip(increment).map(clock).map_or(Value::Other, Value::Clock))
    }
}

fn means_increment(key: &str) -> bool {
    key.to_ascii_lowercase().starts_with("inc") || is_near_miss(key, "increment_millis")
}
