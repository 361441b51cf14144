//! The hall's randomness: a function of the seed that it was given, so that a run can be repeated.

use crate::model::{Secret, Token};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher24;

/// A keyed hash of a counter. Seeing dice and tokens tells nothing of the next ones.
#[derive(Debug, Serialize, Deserialize)]
pub struct Random {
    seed: [u8; 16],
    drawn: u64,
}

impl Random {
    pub fn new(seed: [u8; 16]) -> Random {
        Random { seed, drawn: 0 }
    }

    pub fn number(&mut self) -> u64 {
        self.drawn += 1;
        SipHasher24::new_with_key(&self.seed).hash(&self.drawn.to_le_bytes())
    }

    /// A quick generator for one throw or one shuffle.
    pub fn rng(&mut self) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.number())
    }

    /// Makes a password of four syllables and two digits, such as `tamuniro47`: a child can read it
    /// out and type it, no two of its characters look alike, and it is one of 585 million.
    pub fn password(&mut self) -> Secret {
        let (syllable, digit): ([&[u8]; 2], &[u8]) = ([b"bdhjmnrstvw", b"aeiou"], b"23456789");
        let places = syllable.repeat(4).into_iter().chain([digit; 2]);
        Secret(
            places.map(|it| char::from(it[(self.number() % it.len() as u64) as usize])).collect(),
        )
    }

    /// The secret of the login card that goes with a made password. It follows from the password's
    /// salted hash and the seed, which is never stored, so the job that saves both need not hold it.
    pub fn card(&self, password_hash: &Secret) -> Token {
        let hasher = siphasher::sip128::SipHasher24::new_with_key(&self.seed);
        Token(hasher.hash(password_hash.0.as_bytes()).as_u64().into())
    }

    pub fn token(&mut self) -> Token {
        Token([self.number(), self.number()])
    }
}
