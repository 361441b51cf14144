//! The protocol's description of itself, for somebody who tries it by hand.

use super::writer::{List, Object, Worded};
use crate::dialect::typo;
use crate::games::GameKind;
use crate::hall::{Request, Viewer};
use crate::words::{self, Language};

pub fn requests(viewer: Viewer, language: Language, out: &mut Vec<u8>) {
    let allowed = Request::in_json().filter(|(request, _)| viewer.may(request.row().permission));
    Object::message(out, "help").objects("requests", allowed, |entry, (_, form)| {
        entry.field("type", form.name).field("fields", List(form.fields()));
        entry.field("text", Worded(form.help.into(), language));
    });
}

pub fn nearest_type(unknown: &str) -> Option<&'static str> {
    typo::meant(unknown, Request::in_json().map(|(_, form)| (form.name, form.name)))
}

pub fn rules(game: GameKind, language: Language, out: &mut Vec<u8>) {
    let text = Worded(words::rules(game).into(), language);
    Object::message(out, "rules").field("game", game).field("text", text);
}
