//! The Korean particles that have two forms. The build script reads this file too.

pub struct Particle {
    /// Both forms together, as in the catalogue. Korean writes this where the preceding sound is
    /// not known.
    pub both: &'static str,
    pub after_consonant: &'static str,
    pub after_vowel: &'static str,
    /// The form after the consonant ㄹ.
    pub after_rieul: &'static str,
}

const fn particle(
    both: &'static str,
    after_consonant: &'static str,
    after_vowel: &'static str,
) -> Particle {
    Particle { both, after_consonant, after_vowel, after_rieul: after_consonant }
}

pub static PARTICLES: [Particle; 6] = [
    particle("이(가)", "이", "가"),
    particle("은(는)", "은", "는"),
    particle("을(를)", "을", "를"),
    particle("과(와)", "과", "와"),
    particle("이에요(예요)", "이에요", "예요"),
    Particle { after_rieul: "로", ..particle("(으)로", "으로", "로") },
];

/// Splits `text` into the words before its first particle, that particle's index in `PARTICLES`,
/// and the rest.
#[allow(dead_code, reason = "only the build script looks for them")]
pub fn split_at_particle(text: &str) -> (&str, Option<usize>, &str) {
    let places = PARTICLES.iter().enumerate();
    match places.filter_map(|(index, it)| Some((text.find(it.both)?, index))).min() {
        Some((at, index)) => (&text[..at], Some(index), &text[at + PARTICLES[index].both.len()..]),
        None => (text, None, ""),
    }
}
