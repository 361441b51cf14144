//! Moves that are made before a game begins.

use crate::limits::OPENING_MOVES;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Two moves to a byte, so that terms stay small enough to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Vec<u8>", into = "Vec<u8>")]
pub struct Opening {
    pairs: [u8; OPENING_MOVES.div_ceil(2)],
    length: u8,
}

/// No board has a place with this number, so it can stand for all higher ones.
const NO_PLACE: u8 = 0xf;

impl Opening {
    /// A move past the most is dropped: the game is over before it, which refuses the opening.
    pub fn push(&mut self, at: u8) {
        if let Some(pair) = self.pairs.get_mut(usize::from(self.length / 2)) {
            *pair |= at.min(NO_PLACE) << (self.length % 2 * 4);
            self.length += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.length.into()
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn moves(self) -> impl Iterator<Item = u8> {
        self.pairs.into_iter().flat_map(|pair| [pair & 0xf, pair >> 4]).take(self.len())
    }
}

impl FromIterator<u8> for Opening {
    fn from_iter<I: IntoIterator<Item = u8>>(moves: I) -> Opening {
        let mut opening = Opening::default();
        moves.into_iter().for_each(|at| opening.push(at));
        opening
    }
}

impl From<Vec<u8>> for Opening {
    fn from(moves: Vec<u8>) -> Opening {
        moves.into_iter().collect()
    }
}

impl From<Opening> for Vec<u8> {
    fn from(opening: Opening) -> Vec<u8> {
        opening.moves().collect()
    }
}

/// As it is typed: `4453`.
impl fmt::Display for Opening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|at| write!(out, "{at}"))
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.moves()).finish()
    }
}
