//! Streams JSON straight into the output buffer, with no tree and no allocation in between.

use crate::games::GameKind;
use crate::model::{Name, Page};
use crate::words::{Language, Message};
use std::fmt;

pub trait Json {
    fn write(self, out: &mut Vec<u8>);
}

/// An object that is being written. Dropping it closes it.
pub struct Object<'a> {
    out: &'a mut Vec<u8>,
    is_empty: bool,
}

impl<'a> Object<'a> {
    pub fn new(out: &'a mut Vec<u8>) -> Object<'a> {
        out.push(b'{');
        Object { out, is_empty: true }
    }

    pub fn message(out: &'a mut Vec<u8>, kind: &'static str) -> Object<'a> {
        out.extend_from_slice(b"{\"type\":");
        Word(kind).write(out);
        Object { out, is_empty: false }
    }

    /// Appends a piece of JSON as it is. The caller writes what completes it.
    #[inline(always)]
    pub fn raw(&mut self, text: &'static str) -> &mut Vec<u8> {
        self.is_empty = false;
        self.out.extend_from_slice(text.as_bytes());
        self.out
    }

    pub fn field(&mut self, key: &'static str, value: impl Json) -> &mut Self {
        value.write(self.key(key));
        self
    }

    /// Leaves the field out where `field` would write `null`.
    pub fn optional(&mut self, key: &'static str, value: Option<impl Json>) -> &mut Self {
        match value {
            Some(value) => self.field(key, value),
            None => self,
        }
    }

    pub fn page(&mut self, page: Page) -> &mut Self {
        self.field("page", page.number).field("pages", page.last)
    }

    /// Starts an object inside this one.
    pub fn object(&mut self, key: &'static str) -> Object<'_> {
        Object::new(self.key(key))
    }

    /// Writes an array with one object, filled by `fill`, for each item.
    pub fn objects<T>(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut Object, T),
    ) -> &mut Self {
        array(self.key(key), items, |out, item| fill(&mut Object::new(out), item));
        self
    }

    /// Writes a key, after which the caller writes exactly one value. Our keys need no escaping.
    pub fn key(&mut self, key: &'static str) -> &mut Vec<u8> {
        if !std::mem::take(&mut self.is_empty) {
            self.out.push(b',');
        }
        self.out.push(b'"');
        self.out.extend_from_slice(key.as_bytes());
        self.out.extend_from_slice(b"\":");
        self.out
    }
}

/// Adds fields like `Object::field`, but copies each key as one constant, for the messages that
/// every move sends. The object must not be empty.
macro_rules! fields {
    ($object:expr, $($key:literal: $value:expr),+ $(,)?) => {{
        $($crate::dialect::json::writer::Json::write($value, $object.raw(concat!(",\"", $key, "\":")));)+
    }};
}

pub(super) use fields;

impl Drop for Object<'_> {
    fn drop(&mut self) {
        self.out.push(b'}');
    }
}

pub fn array<T>(
    out: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Vec<u8>, T),
) {
    let mut separator = b'[';
    for item in items {
        out.push(std::mem::replace(&mut separator, b','));
        write(out, item);
    }
    out.extend((separator == b'[').then_some(separator));
    out.push(b']');
}

/// An array of plain values.
pub struct List<I>(pub I);

impl<I: IntoIterator<Item: Json>> Json for List<I> {
    fn write(self, out: &mut Vec<u8>) {
        array(out, self.0, |out, item| item.write(out));
    }
}

/// A constant string that needs no escaping.
pub struct Word(pub &'static str);

impl Json for Word {
    #[inline]
    fn write(self, out: &mut Vec<u8>) {
        out.push(b'"');
        out.extend_from_slice(self.0.as_bytes());
        out.push(b'"');
    }
}

/// Most `u8` values are seats and places, so a single digit has a fast path.
impl Json for u8 {
    #[inline]
    fn write(self, out: &mut Vec<u8>) {
        if self < 10 { out.push(b'0' + self) } else { u64::from(self).write(out) }
    }
}

impl Json for bool {
    #[inline]
    fn write(self, out: &mut Vec<u8>) {
        if self { out.extend_from_slice(b"true") } else { out.extend_from_slice(b"false") }
    }
}

/// A string, from anything that can be displayed.
pub struct Text<'a>(pub &'a dyn fmt::Display);

impl Json for Text<'_> {
    fn write(self, out: &mut Vec<u8>) {
        scalar(out, format_args!("{}", self.0));
    }
}

impl<T: Json> Json for Option<T> {
    fn write(self, out: &mut Vec<u8>) {
        match self {
            Some(value) => value.write(out),
            None => out.extend_from_slice(b"null"),
        }
    }
}

impl Json for &Name {
    fn write(self, out: &mut Vec<u8>) {
        self.as_str().write(out);
    }
}

/// A sentence without line breaks, since a program wraps text to its own width.
pub struct Worded<'a>(pub Message<'a>, pub Language);

impl Json for Worded<'_> {
    fn write(self, out: &mut Vec<u8>) {
        Text(&self.0.display(self.1, " ")).write(out);
    }
}

impl Json for Language {
    fn write(self, out: &mut Vec<u8>) {
        self.tag().write(out);
    }
}

impl Json for GameKind {
    fn write(self, out: &mut Vec<u8>) {
        Word(self.id()).write(out);
    }
}

macro_rules! scalars {
    ($($scalar:ty),*) => {$(
        impl Json for $scalar {
            fn write(self, out: &mut Vec<u8>) {
                scalar(out, self);
            }
        }
    )*};
}

scalars!(u16, u32, u64, usize, i32, &str);

fn scalar(out: &mut Vec<u8>, value: impl serde::Serialize) {
    // A scalar always serializes, and writing to a `Vec` cannot fail.
    let _ = serde_json::to_writer(out, &value);
}
