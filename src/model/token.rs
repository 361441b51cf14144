//! A secret: that of a link, or the one by which a browser is known again on a new connection.

use serde::{Deserialize, Serialize};
use siphasher::sip128::SipHasher24;
use std::fmt;

/// A random secret, which is written as 32 hex digits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Token(pub [u64; 2]);

/// All that the disk ever holds of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(pub [u64; 2]);

impl Token {
    /// This stands for no token. It is too unlikely ever to be drawn at random.
    pub const NONE: Token = Token([0; 2]);

    /// The token is the key, which no output of SipHash gives away.
    pub fn hash(self) -> TokenHash {
        TokenHash(SipHasher24::new_with_keys(self.0[0], self.0[1]).hash(b"token").as_u64().into())
    }

    pub fn parse(text: &str) -> Option<Token> {
        let is_all_digits = text.len() == 32 && text.bytes().all(|it| it.is_ascii_hexdigit());
        let bits = u128::from_str_radix(text, 16).ok().filter(|_| is_all_digits)?;
        Some(Token([(bits >> 64) as u64, bits as u64]))
    }
}

impl PartialEq for Token {
    /// Compares in constant time, so that the timing gives nothing away.
    fn eq(&self, other: &Token) -> bool {
        (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) == 0
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}{:016x}", self.0[0], self.0[1])
    }
}
