//! The Korean particles that have two forms. The build script reads this file too.

pub struct Particle {
    /// As the catalogue has it, and as Korean writes it where the sound before it is not known.
    pub both: &'static str,
    pub after_consonant: &'static str,
    pub after_vowel: &'static str,
    /// It treats a final ㄹ as a vowel.
    pub skips_rieul: bool,
}

const fn particle(
    both: &'static str,
    after_consonant: &'static str,
    after_vowel: &'static str,
) -> Particle {
    Particle { both, after_consonant, after_vowel, skips_rieul: false }
}

pub static PARTICLES: [Particle; 6] = [
    particle("이(가)", "이", "가"),
    particle("은(는)", "은", "는"),
    particle("을(를)", "을", "를"),
    particle("과(와)", "과", "와"),
    particle("이에요(예요)", "이에요", "예요"),
    Particle { skips_rieul: true, ..particle("(으)로", "으로", "로") },
];
