//! A message with its arguments, and how it is written.

use super::particles::{Tail, TailTracker};
use super::table::{Key, MOST_ARGUMENTS, Step, Table};
use crate::model::unicode::is_visible;
use crate::model::{Language, Name};
use std::cell::Cell;
use std::fmt;

/// A message that takes no arguments. It is two bytes, and so suits a table of constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) u16);

/// A message and its arguments, in no language yet. `Display` writes it in the default one.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub(super) number: u16,
    /// The arguments are in the alphabetical order of their names.
    pub(super) arguments: [Arg<'a>; MOST_ARGUMENTS],
}

/// The value of an argument. What a player has typed never selects a variant.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Unused,
    /// A number selects an exact variant such as `[7]`, or its plural form.
    Number(i64),
    /// A flag selects `[yes]` or `[no]`, and writes nothing.
    Flag(bool),
    /// A name selects `[computer]` if it is the computer's.
    Name(&'a Name),
    /// The reader, in place of their name. Selects `[you]`, and writes nothing.
    You,
    Text(&'a str),
    /// A character is written with its code point, or as the code point alone if it is invisible or
    /// unsafe to show.
    Character(char),
    Phrase(Phrase),
    Message(&'a Message<'a>),
    Display(&'a dyn fmt::Display),
}

impl Phrase {
    /// Displays the phrase on one line.
    pub fn display(self, language: Language) -> impl fmt::Display {
        Message::from(self).display(language, " ")
    }
}

impl<'a> Message<'a> {
    /// The whole message, if it is one line with no arguments.
    #[inline]
    pub fn as_str(&self, language: Language) -> Option<&'static str> {
        let table = Table::of(language);
        match *table.steps(self.number) {
            [Step::Text { start, length }] => Some(table.text(start, length)),
            _ => None,
        }
    }

    /// Writes the message without allocating. `line_end` goes between its lines.
    pub fn write(
        &self,
        language: Language,
        line_end: &str,
        out: &mut dyn fmt::Write,
    ) -> fmt::Result {
        let tail = &Cell::default();
        if Table::of(language).has_particles {
            self.follow_steps(language, line_end, &mut TailTracker { out, tail }, tail)
        } else {
            self.follow_steps(language, line_end, out, tail)
        }
    }

    fn follow_steps(
        &self,
        language: Language,
        line_end: &str,
        out: &mut dyn fmt::Write,
        tail: &Cell<Tail>,
    ) -> fmt::Result {
        let table = Table::of(language);
        let mut rest = table.steps(self.number);
        while let Some(&step) = rest.split_off_first() {
            match step {
                Step::Text { start, length } => out.write_str(table.text(start, length))?,
                Step::LineEnd => out.write_str(line_end)?,
                Step::Particle(particle) => out.write_str(tail.get().form_of(particle))?,
                Step::Argument(index) => {
                    self.arguments[usize::from(index)].write(language, line_end, out)?;
                }
                Step::Case { argument, key, steps } => {
                    if !self.arguments[usize::from(argument)].fits(key, table) {
                        rest = &rest[steps.into()..];
                    }
                }
                Step::Skip(steps) => rest = &rest[steps.into()..],
            }
        }
        Ok(())
    }

    /// Displays the message in `language`, for `write!`. Width and alignment are not applied.
    pub fn display(self, language: Language, line_end: &'a str) -> impl fmt::Display + 'a {
        Localized { message: self, language, line_end }
    }
}

impl<'a> Arg<'a> {
    pub fn you_or(is_you: bool, name: &'a Name) -> Arg<'a> {
        if is_you { Arg::You } else { Arg::Name(name) }
    }

    fn write(self, language: Language, line_end: &str, out: &mut dyn fmt::Write) -> fmt::Result {
        match self {
            Arg::Unused | Arg::Flag(_) | Arg::You => Ok(()),
            Arg::Number(digit @ 0..=9) => out.write_char(char::from(b'0' + digit as u8)),
            Arg::Number(number) => write!(out, "{number}"),
            Arg::Name(name) => out.write_str(shown_name(name, language)),
            Arg::Text(text) => out.write_str(text),
            Arg::Character(it) if is_visible(it) => write!(out, "{it} (U+{:04X})", u32::from(it)),
            Arg::Character(it) => write!(out, "U+{:04X}", u32::from(it)),
            Arg::Phrase(phrase) => Message::from(phrase).write(language, line_end, out),
            Arg::Message(message) => message.write(language, line_end, out),
            Arg::Display(value) => write!(out, "{value}"),
        }
    }

    fn fits(self, key: Key, table: &Table) -> bool {
        match (self, key) {
            (Arg::Number(number), Key::Exactly(exact)) => number == i64::from(exact),
            (Arg::Number(number), _) => table.plural(number.unsigned_abs()) == key,
            (Arg::Flag(true), Key::Yes) | (Arg::Flag(false), Key::No) => true,
            (Arg::You, Key::You) => true,
            (Arg::Name(name), Key::Computer) => *name == Name::computer(),
            _ => false,
        }
    }
}

/// The computer is the one player whose name is translated.
#[inline]
pub fn shown_name(name: &Name, language: Language) -> &str {
    match *name == Name::computer() {
        true => Table::of(language).computer,
        false => name.as_str(),
    }
}

struct Localized<'a> {
    message: Message<'a>,
    language: Language,
    line_end: &'a str,
}

impl fmt::Display for Localized<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.write(self.language, self.line_end, out)
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Language::default(), "\n", out)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(out)
    }
}

impl From<Phrase> for Message<'_> {
    #[inline]
    fn from(Phrase(number): Phrase) -> Self {
        Message { number, arguments: [Arg::Unused; MOST_ARGUMENTS] }
    }
}

macro_rules! arguments_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl<'a> From<$type> for Arg<'a> {
            fn from(value: $type) -> Self {
                Arg::$variant(value)
            }
        }
    )*};
}

arguments_from! {
    bool => Flag,
    char => Character,
    &'a Name => Name,
    &'a str => Text,
    &'a String => Text,
    Phrase => Phrase,
    &'a Message<'a> => Message,
    &'a fmt::Arguments<'a> => Display
}

macro_rules! arguments_from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Arg<'_> {
            fn from(number: $type) -> Self {
                Arg::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

arguments_from_numbers!(u8, u16, u32, u64, usize, i32, i64);
