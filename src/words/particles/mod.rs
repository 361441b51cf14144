//! Chooses the form of a Korean particle by the sound of what was written before it.
//! The page's `particles.js` keeps the same rules.

mod forms;

use forms::PARTICLES;
use std::cell::Cell;
use std::fmt;

/// The last two letters or digits of a text. Quotes and brackets are not spoken.
#[derive(Clone, Copy, Default)]
pub struct Tail {
    /// The character before `last`, or `None` if `last` is a word by itself.
    before: Option<char>,
    last: Option<char>,
    is_closed: bool,
}

enum Sound {
    Vowel,
    Rieul,
    Consonant,
}

impl Tail {
    fn push(self, next: char) -> Tail {
        if !next.is_alphanumeric() {
            return Tail { is_closed: true, ..self };
        }
        let before = self.last.filter(|_| !self.is_closed);
        Tail { before, last: Some(next.to_ascii_lowercase()), is_closed: false }
    }

    /// The form of `PARTICLES[particle]` that fits after this text.
    pub fn form_of(self, particle: u8) -> &'static str {
        let particle = &PARTICLES[usize::from(particle)];
        match self.sound() {
            None => particle.both,
            Some(Sound::Vowel) => particle.after_vowel,
            Some(Sound::Rieul) => particle.after_rieul,
            Some(Sound::Consonant) => particle.after_consonant,
        }
    }

    fn sound(self) -> Option<Sound> {
        /// Unicode lists each syllable with its 28 endings: none first, and ㄹ in place 8.
        const ENDINGS: u32 = 28;
        Some(match (self.before, self.last?) {
            (_, syllable @ '가'..='힣') => match (syllable as u32 - '가' as u32) % ENDINGS {
                0 => Sound::Vowel,
                8 => Sound::Rieul,
                _ => Sound::Consonant,
            },
            // Digits go by their Korean readings: 일, 칠, 팔 end in ㄹ, and 영, 십, 백, 천, 삼, 육 in another
            // consonant.
            (_, '1' | '7' | '8') => Sound::Rieul,
            (_, '0' | '3' | '6') => Sound::Consonant,
            // Latin names go by their usual transcriptions: 폴, 니콜, 알; 톰, 제인, 킹, 잭, 밥; 피터, 맥스.
            (_, 'l') | (Some('l'), 'e') | (None, 'r') => Sound::Rieul,
            (_, 'm' | 'n') | (Some('n'), 'e' | 'g') | (Some('c'), 'k') | (Some(_), 'b' | 'p') => {
                Sound::Consonant
            }
            // All other digits and Latin letters, accented or not, end in a vowel.
            (_, ..='\u{24f}') => Sound::Vowel,
            _ => return None,
        })
    }
}

/// Passes text on, and remembers how it ends.
pub struct TailTracker<'a> {
    pub out: &'a mut dyn fmt::Write,
    pub tail: &'a Cell<Tail>,
}

impl fmt::Write for TailTracker<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.tail.set(text.chars().fold(self.tail.get(), Tail::push));
        self.out.write_str(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(word: &str) -> String {
        let tail = word.chars().fold(Tail::default(), Tail::push);
        [0, 2, 5].map(|particle| tail.form_of(particle)).join(" ")
    }

    #[test]
    fn a_particle_follows_the_last_sound() {
        for (words, expected) in [
            ("민수 '틱택토' 2 14 1509 Peter Max Zoé B computer", "가 를 로"),
            ("지훈 [게임] 3 10 1500 Ann Bob Jack Jane", "이 을 으로"),
            ("하늘 4열 1 17 28 Paul Nicole R", "이 을 로"),
            ("Иван ---", "이(가) 을(를) (으)로"),
        ] {
            words.split(' ').for_each(|word| assert_eq!(forms(word), expected, "{word}"));
        }
    }
}
