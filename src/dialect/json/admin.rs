//! An organizer's admin commands, their results, and the settings that every client is told.

use super::fields::{FieldError, Fields};
use super::writer::{List, Object, Text, Worded};
use crate::dialect::admin::{self, Format};
use crate::hall::{AdminResult, Command};
use crate::model::{ChatMode, Language, StoredSettings};
use crate::words::phrases;

pub fn decode(fields: &mut Fields, id: Option<u64>) -> Result<Command<'static>, FieldError> {
    let words: Vec<String> = fields.required("words")?;
    let parsed = admin::parse(&words);
    let csv =
        if let Ok((_, Some(Format::Csv(separator)))) = parsed { Some(separator) } else { None };
    Ok(Command::Admin {
        request: id.unwrap_or(0),
        csv,
        order: Box::new(parsed.map(|it| it.0)),
        line: admin::command_line(&words),
    })
}

pub fn answer(
    request: u64,
    csv: Option<u8>,
    result: &AdminResult,
    language: Language,
    out: &mut Vec<u8>,
) {
    if let AdminResult::Progress { done, total } = *result {
        Object::message(out, "admin_progress")
            .field("id", request)
            .field("done", done)
            .field("total", total);
        return;
    }
    let (code, sentences) = (admin::error_code(result), admin::sentences(result));
    let mut message = Object::message(out, if code.is_some() { "error" } else { "admin" });
    message.field("id", request).optional("code", code);
    let mut sentences = sentences.into_iter().map(|it| Worded(it, language));
    message.optional("message", sentences.next());
    message.field("notes", List(sentences));
    if let AdminResult::PasswordReset { password, card } = result {
        message.field("password", password.0.as_str()).field("card", Text(card));
    }
    let Some(listing) = admin::listing(result) else { return };
    message.optional("next", listing.next);
    match csv {
        Some(separator) => {
            message.field("csv", Format::Csv(separator).lay_out(&listing, false).as_str());
        }
        None => {
            message.key("list").extend(format!("{{{}}}", Format::json_members(&listing)).bytes())
        }
    }
}

pub fn settings(settings: StoredSettings, language: Language, out: &mut Vec<u8>) {
    let phrases = List(phrases::ALL.map(|phrase| Worded(phrase.into(), language)));
    Object::message(out, "settings")
        .field("guests", settings.guests)
        .field("registration", settings.registration)
        .field("chat", settings.chat.id())
        .field("talk_log_seconds", settings.talk_log.map(crate::model::whole_seconds))
        .optional("phrases", (settings.chat == ChatMode::Phrases).then_some(phrases));
}
