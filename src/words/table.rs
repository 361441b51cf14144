//! The messages of one language, as the build script has compiled them.
//!
//! The tables hold offsets rather than pointers, so the loader need not patch them, and they stay
//! in pages that the kernel can share and drop.

use crate::model::Language;

include!(concat!(env!("OUT_DIR"), "/words_tables.rs"));

pub struct Table {
    /// The words of all messages, end to end.
    text: &'static str,
    steps: &'static [Step],
    /// Where in `steps` each message starts, and where the last one ends.
    starts: &'static [u16],
    /// The plural form of each number below 200.
    plurals: &'static [Key; 200],
    pub has_particles: bool,
    /// The message `computer_name`.
    pub computer: &'static str,
    /// The translated commands, as lines such as `partien=show games`.
    pub commands: &'static str,
    /// The translated words that may follow a command, in the format of `commands`.
    pub words: &'static str,
}

/// A step in writing a message.
#[derive(Clone, Copy)]
pub enum Step {
    Text {
        start: u32,
        length: u16,
    },
    Argument(u8),
    LineEnd,
    /// A Korean particle, in the form that suits what has been written.
    Particle(u8),
    /// The next `steps` are a variant, and are skipped unless the argument fits its key.
    Case {
        argument: u8,
        key: Key,
        steps: u8,
    },
    /// Ends a variant by skipping the variants after it.
    Skip(u8),
}

/// What a variant is for: `[one]` or `[you]` in the catalogue.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "no one language has every plural form")]
pub enum Key {
    Exactly(u8),
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
    Yes,
    No,
    You,
    Computer,
}

impl Table {
    #[inline]
    pub fn of(language: Language) -> &'static Table {
        &TABLES[language as usize]
    }

    #[inline]
    pub fn steps(&self, message: u16) -> &'static [Step] {
        let message = usize::from(message);
        &self.steps[self.starts[message].into()..self.starts[message + 1].into()]
    }

    #[inline]
    pub fn text(&self, start: u32, length: u16) -> &'static str {
        &self.text[start as usize..start as usize + usize::from(length)]
    }

    /// The plural form of `number`. From 100 on the last two digits decide, although some languages
    /// treat whole millions differently.
    pub fn plural(&self, number: u64) -> Key {
        self.plurals[(if number < 100 { number } else { 100 + number % 100 }) as usize]
    }
}
