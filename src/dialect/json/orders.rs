//! An organizer's orders, and what comes of them.

use super::fields::{FieldError, Fields};
use super::writer::{List, Object, Worded};
use crate::dialect::orders::{self, Format};
use crate::hall::{Command, OrderResult};
use crate::model::Language;

pub fn decode(fields: &mut Fields) -> Result<Command<'static>, FieldError> {
    let (words, request): (Vec<String>, _) = (fields.required("words")?, fields.optional("id")?);
    let parsed = orders::parse(&words);
    let csv =
        if let Ok((_, Some(Format::Csv(separator)))) = parsed { Some(separator) } else { None };
    Ok(Command::Order {
        request: request.unwrap_or(0),
        csv,
        order: Box::new(parsed.map(|it| it.0)),
    })
}

pub fn answer(
    request: u32,
    csv: Option<u8>,
    result: &OrderResult,
    language: Language,
    out: &mut Vec<u8>,
) {
    let (code, sentences) = (orders::error_code(result), orders::sentences(result));
    let mut message = Object::message(out, if code.is_some() { "error" } else { "admin" });
    message.field("id", request).optional("code", code);
    let mut sentences = sentences.into_iter().map(|it| Worded(it, language));
    message.optional("message", sentences.next());
    message.field("notes", List(sentences));
    match (result, csv) {
        (OrderResult::Listed(listing), Some(separator)) => {
            let text = Format::Csv(separator).lay_out(listing, false);
            message.field("csv", text.as_str()).optional("next", listing.next);
        }
        (OrderResult::Listed(listing), None) => {
            let object = format!("{{{}}}", Format::json_members(listing));
            message.optional("next", listing.next).key("list").extend(object.bytes());
        }
        (OrderResult::Saved { new_password: Some(password) }, _) => {
            message.field("password", password.0.as_str());
        }
        _ => {}
    }
}
