//! What players are told of a school's settings, and organizers of reports.

use super::writer::Writer;
use crate::dialect::reasons;
use crate::model::{ChatMode, Name, Setting, StoredSettings, whole_seconds};
use crate::words::{Message, msg};
use std::time::Duration;

/// Tells of the `changed` setting, or after a welcome of every setting that is unusual.
pub fn settings(out: &mut Writer<'_>, settings: StoredSettings, changed: Option<Setting>) {
    let is_news = |setting, is_unusual| changed.map_or(is_unusual, |it| it == setting);
    if is_news(Setting::Chat, settings.chat != ChatMode::All) {
        out.notice(reasons::chat_mode(settings.chat));
    }
    if is_news(Setting::TalkLog, settings.talk_log.is_some()) {
        match settings.talk_log {
            Some(length) => out.notice(msg!(talk_log_on, duration = &in_words(length))),
            None => out.notice(msg!(talk_log_off)),
        }
    }
}

/// Words a duration in the largest unit that divides it, or else in minutes, rounded up.
fn in_words(length: Duration) -> Message<'static> {
    match whole_seconds(length).div_ceil(60) {
        minutes if minutes.is_multiple_of(24 * 60) => msg!(kept_days, count = minutes / (24 * 60)),
        minutes if minutes.is_multiple_of(60) => msg!(kept_hours, count = minutes / 60),
        minutes => msg!(kept_minutes, count = minutes),
    }
}

pub fn report(out: &mut Writer<'_>, by: &Name, name: &Name, lines: &[String]) {
    out.notice(msg!(report, by, name));
    lines.iter().for_each(|text| out.quoting_notice(msg!(report_line, name, text)));
}
