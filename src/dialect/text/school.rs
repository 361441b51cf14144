//! What players are told of a school's settings, and organizers of reports.

use super::writer::Writer;
use crate::dialect::reasons;
use crate::model::{ChatMode, Name, Setting, StoredSettings, format_duration};
use crate::words::msg;

/// After a welcome, only what is unusual.
pub fn settings(out: &mut Writer<'_>, settings: StoredSettings, changed: Option<Setting>) {
    let is_news = |setting, is_unusual| changed.map_or(is_unusual, |it| it == setting);
    if is_news(Setting::Chat, settings.chat != ChatMode::All) {
        out.notice(reasons::chat_mode(settings.chat));
    }
    if is_news(Setting::TalkLog, settings.talk_log.is_some()) {
        match settings.talk_log.map(format_duration) {
            Some(duration) => out.notice(msg!(talk_log_on, duration = &duration)),
            None => out.notice(msg!(talk_log_off)),
        }
    }
}

pub fn report(out: &mut Writer<'_>, by: &Name, name: &Name, lines: &[String]) {
    out.notice(msg!(report, by, name));
    lines.iter().for_each(|text| out.quoting_notice(msg!(report_line, name, text)));
}
