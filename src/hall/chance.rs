//! The hall's randomness: a function of the seed that it was given, so that a run can be repeated.

use siphasher::sip::SipHasher24;
use std::fmt;

/// A keyed hash of a counter. Seeing dice and tokens tells nothing of the next ones.
#[derive(Debug)]
pub struct Chance {
    pub(super) seed: [u8; 16],
    pub(super) drawn: u64,
}

impl Chance {
    pub fn new(seed: [u8; 16]) -> Chance {
        Chance { seed, drawn: 0 }
    }

    pub fn number(&mut self) -> u64 {
        self.drawn += 1;
        SipHasher24::new_with_key(&self.seed).hash(&self.drawn.to_le_bytes())
    }

    /// A quick generator for one throw or one shuffle.
    pub fn rng(&mut self) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.number())
    }

    pub fn token(&mut self) -> Token {
        Token([self.number(), self.number()])
    }
}

/// Proves that a new connection is the browser that has just lost one. It is 32 hex digits.
#[derive(Clone, Copy, Debug)]
pub struct Token(pub(super) [u64; 2]);

impl Token {
    pub fn parse(text: &str) -> Option<Token> {
        let is_all_digits = text.len() == 32 && text.bytes().all(|it| it.is_ascii_hexdigit());
        let bits = u128::from_str_radix(text, 16).ok().filter(|_| is_all_digits)?;
        Some(Token([(bits >> 64) as u64, bits as u64]))
    }
}

impl PartialEq for Token {
    /// Takes as long for a near miss as for a wild one.
    fn eq(&self, other: &Token) -> bool {
        (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) == 0
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}{:016x}", self.0[0], self.0[1])
    }
}
