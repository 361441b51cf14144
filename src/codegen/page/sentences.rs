//! Extracts the messages that the page's scripts use, as JSON that `words.js` reads.

use super::modules::MAIN;
use crate::words::catalogue::{Catalogue, Element, Pattern};
use crate::words::particles::{PARTICLES, split_at_particle};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Replaces the message ids in `scripts` by numbers, to save bytes. Returns two files for each
/// language: the messages of the first game, and those that only the lazy modules use.
pub fn extract(
    catalogues: &[Catalogue],
    scripts: &mut BTreeMap<String, String>,
) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let mut ids = Vec::new();
    scripts.entry(MAIN.into()).and_modify(|code| *code = number_ids(code, &mut ids));
    let main_count = ids.len();
    scripts.values_mut().for_each(|code| *code = number_ids(code, &mut ids));
    let mut files = BTreeMap::new();
    for catalogue in catalogues {
        for (part, ids) in [("main", &ids[..main_count]), ("lazy", &ids[main_count..])] {
            let messages = ids.iter().map(|id| find(catalogue, id).map(to_json));
            let messages: Value = messages.collect::<Result<_, _>>()?;
            files.insert(format!("{part}-{}.json", catalogue.tag), messages.to_string().into());
        }
    }
    Ok(files)
}

/// Returns the text of a message that has no arguments.
pub fn plain(catalogue: &Catalogue, id: &str) -> Result<String, String> {
    let text = to_json(find(catalogue, id)?);
    text.as_str().map(str::to_owned).ok_or(format!("{id} must be plain text"))
}

fn find<'a>(catalogue: &'a Catalogue, id: &str) -> Result<&'a Pattern, String> {
    catalogue
        .messages
        .get(id)
        .ok_or(format!("the page needs {id}, which {}.ftl lacks", catalogue.tag))
}

/// Turns each call `t("id"` into `t(N`, where N is the id's place in `ids`.
fn number_ids(code: &str, ids: &mut Vec<String>) -> String {
    let mut pieces = code.split("t(\"");
    let mut numbered = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('"').filter(|_| !numbered.ends_with(char::is_alphanumeric)) {
            Some((id, rest)) => {
                let number = ids.iter().position(|known| known == id).unwrap_or(ids.len());
                ids.extend((number == ids.len()).then(|| id.to_owned()));
                numbered += &format!("t({number}{rest}");
            }
            None => numbered += &format!("t(\"{piece}"),
        }
    }
    numbered
}

fn to_json(pattern: &Pattern) -> Value {
    let mut parts = Vec::new();
    for element in pattern {
        match element {
            Element::Text(text) => add_text(&text.replace('\n', " "), &mut parts),
            Element::Argument(name) => parts.push(json!([name])),
            Element::Select { argument, variants } => {
                let variants = variants.iter().map(|(key, variant)| json!([key, to_json(variant)]));
                parts.push(json!([argument, Value::from_iter(variants)]));
            }
        }
    }
    match &parts[..] {
        [text @ Value::String(_)] => text.clone(),
        parts => parts.into(),
    }
}

fn add_text(mut text: &str, parts: &mut Vec<Value>) {
    while !text.is_empty() {
        let (words, particle, rest) = split_at_particle(text);
        parts.extend((!words.is_empty()).then(|| json!(words)));
        let particle = particle.map(|index| &PARTICLES[index]);
        parts.extend(
            particle.map(|it| json!([it.after_vowel, it.after_rieul, it.after_consonant, it.both])),
        );
        text = rest;
    }
}
