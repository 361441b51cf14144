//! Lengths of time, as people type and read them.

use std::time::Duration;

/// Reads `90s` or `1m30s`.
pub fn parse_with_units(typed: &str) -> Option<Duration> {
    /// This is enough for ten years in milliseconds. With more, a sum can make `humantime` panic.
    const MOST_DIGITS: usize = 12;
    if typed.bytes().filter(u8::is_ascii_digit).count() > MOST_DIGITS {
        return None;
    }
    humantime::parse_duration(typed).ok()
}

/// Reads `500ms`, `10s`, `5m`, `2h` or `7d`: from a millisecond to ten years.
pub fn parse_duration(typed: &str) -> Option<Duration> {
    let range = Duration::from_millis(1)..=Duration::from_secs(3660 * 86_400);
    // In capitals, `5M` would be five months.
    parse_with_units(&typed.to_lowercase()).filter(|it| range.contains(it))
}

/// Reads `3+2`: minutes and seconds, unless they have units of their own.
pub fn parse_clock(typed: &str) -> Option<(Duration, Duration)> {
    let length = |text: &str, unit_seconds: f64| match text.parse::<f64>() {
        Ok(number) if number >= 0.0 => {
            Some(Duration::from_millis((number * unit_seconds * 1000.0).round() as u64))
        }
        _ => parse_with_units(text),
    };
    let typed = typed.replace(',', ".");
    let (base, increment) = typed.split_once('+')?;
    length(base.trim(), 60.0).zip(length(increment.trim(), 1.0))
}

/// Writes a duration in the largest unit of `parse_duration` that divides it.
pub fn format_duration(length: Duration) -> String {
    let (millis, units) = (length.as_millis(), [86_400_000, 3_600_000, 60_000, 1000]);
    let whole =
        units.into_iter().zip(["d", "h", "m", "s"]).find(|(unit, _)| millis.is_multiple_of(*unit));
    whole.map_or_else(|| format!("{millis}ms"), |(unit, name)| format!("{}{name}", millis / unit))
}

/// Rounds up, so that nobody is told to wait 0 s.
pub fn whole_seconds(length: Duration) -> u32 {
    u32::try_from(length.as_millis().div_ceil(1000)).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_duration_is_read_as_it_was_written() {
        let longest = parse_duration("3659d1ms").unwrap();
        assert_eq!(parse_duration(&format_duration(longest)), Some(longest));
    }
}
