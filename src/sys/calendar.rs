//! Dates in the host's time zone.

fn local(unix_seconds: i64) -> libc::tm {
    // SAFETY: zeroes are a valid `tm`, and both pointers are valid for the call.
    unsafe {
        let mut time = std::mem::zeroed();
        libc::localtime_r(&(unix_seconds as _), &mut time);
        time
    }
}

/// The seconds by which local time is ahead of UTC at that moment.
#[allow(clippy::useless_conversion, reason = "`long` has 32 bits on an old Pi")]
pub fn utc_offset(unix_seconds: u64) -> i64 {
    local(unix_seconds.cast_signed()).tm_gmtoff.into()
}

/// Formats a time like `2026-12-24 18:30:00`, which spreadsheets read alike in every language.
pub fn format(unix_seconds: i64) -> String {
    let libc::tm { tm_year, tm_mon, tm_mday, tm_hour, tm_min, tm_sec, .. } = local(unix_seconds);
    let (year, month) = (i64::from(tm_year) + 1900, tm_mon + 1);
    format!("{year:04}-{month:02}-{tm_mday:02} {tm_hour:02}:{tm_min:02}:{tm_sec:02}")
}

/// The Unix time at which the day `(year, month, day)` begins. `None` means today.
#[allow(clippy::useless_conversion, reason = "`time_t` has 32 bits on an old Pi")]
pub fn start_of(date: Option<(u16, u8, u8)>) -> i64 {
    let mut time = local(super::clock::unix_seconds() as i64);
    if let Some((year, month, day)) = date {
        (time.tm_year, time.tm_mon, time.tm_mday) =
            (i32::from(year) - 1900, i32::from(month) - 1, day.into());
    }
    // With `tm_isdst` at -1, the C library works out whether summer time applies.
    (time.tm_hour, time.tm_min, time.tm_sec, time.tm_isdst) = (0, 0, 0, -1);
    // SAFETY: the pointer is valid for the call.
    unsafe { libc::mktime(&mut time) }.into()
}
