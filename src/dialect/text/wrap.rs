//! Breaks a line that is wider than the window.

use unicode_width::UnicodeWidthChar;

/// A narrower window is treated as this wide.
pub const LEAST_COLUMNS: usize = 20;
/// Starts each continuation line of talk, so that nobody's words pass for the server's.
const CONTINUATION: &str = "*   ";

/// Returns the width of `text`, summed character by character as a terminal does.
pub fn columns(text: &str) -> usize {
    text.chars().map(|character| character.width().unwrap_or(0)).sum()
}

/// The longest beginning of `text` that takes no more than `width` columns.
pub fn fitting(text: &str, width: usize) -> &str {
    let mut taken = 0;
    let overflow = text.char_indices().find(|(_, character)| {
        taken += character.width().unwrap_or(0);
        taken > width
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// Wraps `text`, at spaces where possible. All lines but the first leave room for an `indent`.
pub fn lines(text: &str, width: usize, indent: usize) -> impl Iterator<Item = &str> {
    let (mut rest, mut room) = (Some(text), width);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        // Two columns hold any character, so there is always progress.
        let most = fitting(text, room.max(2)).len();
        let end = match text[..most].rfind(' ') {
            Some(space @ 3..) if most < text.len() && !text[most..].starts_with(' ') => space,
            _ => most.max(text.chars().next().map_or(0, char::len_utf8)),
        };
        rest = Some(text[end..].trim_start()).filter(|it| !it.is_empty());
        room = width.saturating_sub(indent);
        Some(&text[..end])
    })
}

/// Wraps the notices that `out` holds from `start` on.
pub fn wrap_notices(out: &mut Vec<u8>, start: usize, window_columns: u8) {
    let (notices, width) = (out.split_off(start), LEAST_COLUMNS.max(window_columns.into()) - 1);
    for notice in String::from_utf8_lossy(&notices).lines() {
        for (index, line) in lines(notice, width, CONTINUATION.len()).enumerate() {
            let lead = if index == 0 { "" } else { CONTINUATION };
            out.extend([lead, line, "\r\n"].into_iter().flat_map(str::bytes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_count_wide_characters_twice() {
        let wrapped = |text| lines(text, 9, 2).collect::<Vec<_>>();
        assert_eq!(wrapped("one two a three four"), ["one two a", "three", "four"]);
        assert_eq!(wrapped("안녕하세요안녕하"), ["안녕하세", "요안녕", "하"]);
        assert_eq!(wrapped(""), [""]);
    }
}
