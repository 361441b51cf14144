//! What somebody may have meant by a word that is not known.

/// Returns the candidate that `typed` is a misspelling of. It must be close, since a wrong guess is
/// worse than none. The candidates are in lower case, and the first of two equally close ones wins.
pub fn meant<T>(typed: &str, candidates: impl Iterator<Item = (T, &'static str)>) -> Option<T> {
    /// This exceeds every candidate's length, and keeps a long line as cheap as a short one.
    const COMPARED_CHARACTERS: usize = 20;
    let head: String = typed.chars().take(COMPARED_CHARACTERS).collect();
    let head = head.to_lowercase().replace([':', '_', '-'], " ");
    let words: Vec<&str> = head.split_whitespace().collect();
    let close = candidates.filter_map(|(value, known)| Some((value, distance(&words, known)?)));
    close.min_by_key(|&(_, distance)| distance).map(|(value, _)| value)
}

/// Whether a program's `key` is `known` in another case or style, or one typo away from it.
pub fn is_near_miss(key: &str, known: &str) -> bool {
    let letters = |text: &str| text.to_ascii_lowercase().replace(['_', '-', ' '], "");
    key.len().abs_diff(known.len()) <= 2
        && key.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic())
        && strsim::osa_distance(&letters(key), &letters(known)) <= 1
}

/// Returns a rank in which less is closer, or `None` unless the first words are within a typo or
/// two of `known`, or are a part of it.
fn distance(words: &[&str], known: &str) -> Option<(bool, isize)> {
    const LETTERS_PER_TYPO: usize = 4;
    const LEAST_PREFIX: usize = 3;
    let known = known.replace('_', " ");
    let typed = words[..words.len().min(known.split(' ').count())].join(" ");
    let length = typed.chars().count().max(known.chars().count());
    let typos = strsim::osa_distance(&typed, &known);
    let first = *words.first()?;
    let is_part = typed.len() >= LEAST_PREFIX && known.starts_with(&typed)
        || known.split(' ').next() == Some(first)
        || known.split(' ').next_back() == Some(first);
    let is_typo = typos <= length / LETTERS_PER_TYPO;
    // Typos rank before partial matches, and then more correct letters before fewer.
    (is_typo || is_part).then_some((!is_typo, 2 * typos as isize - length as isize))
}
