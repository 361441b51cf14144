//! Reads and checks the catalogue of sentences, and compiles it into tables.

pub mod catalogue;
#[path = "../../words/particles/forms.rs"]
pub mod particles;
mod rust;

use crate::write;
use catalogue::{Catalogue, Element, Messages};
use std::fs;
use std::path::Path;

/// The tag of each language, which names its file, and its variant of `Language`. The first is the
/// default, and the one that the others translate.
#[rustfmt::skip]
const LANGUAGES: &[(&str, &str)] = &[
    ("en", "English"),
    ("de", "German"),
    ("ko", "Korean"),
];

/// Every language shares the messages in these files, unless its own file overrides one.
const SHARED_FILES: &[&str] = &["inherited", "dice-korean"];

pub fn build(out: &Path) -> Result<Vec<Catalogue>, String> {
    let catalogues = read_catalogues()?;
    write(&out.join("languages.rs"), rust::languages(&catalogues))?;
    write(&out.join("words_tables.rs"), rust::tables(&catalogues)?)?;
    write(&out.join("words_ids.rs"), rust::ids(&catalogues[0]))?;
    Ok(catalogues)
}

/// Reads the catalogues in the order of `LANGUAGES`. An error lists every translation's faults.
fn read_catalogues() -> Result<Vec<Catalogue>, String> {
    let mut shared = Messages::new();
    for file in SHARED_FILES {
        read_into(&mut shared, file)?;
    }
    let tags = LANGUAGES.iter().map(|&(tag, _)| tag).collect::<Vec<_>>().join("|");
    let (mut catalogues, mut faults) = (Vec::<Catalogue>::new(), String::new());
    for &(tag, name) in LANGUAGES {
        let mut own = if catalogues.is_empty() { shared.clone() } else { Messages::new() };
        own.insert("-tags".into(), vec![Element::Text(tags.clone())]);
        read_into(&mut own, tag)?;
        let commands = catalogue::take_spellings(&mut own, "command-")?;
        let words = catalogue::take_spellings(&mut own, "word-")?;
        let mut messages = shared.clone();
        messages.extend(own);
        if let Some(original) = catalogues.first() {
            for fault in catalogue::translation_faults(&messages, &original.messages) {
                faults += &format!("\nsrc/words/{tag}.ftl: {fault}");
            }
        }
        catalogues.push(Catalogue { tag, name, messages, commands, words });
    }
    match faults.is_empty() {
        true => Ok(catalogues),
        false => Err(format!("the translations do not match en.ftl:{faults}")),
    }
}

fn read_into(messages: &mut Messages, file: &str) -> Result<(), String> {
    let path = format!("src/words/{file}.ftl");
    println!("cargo::rerun-if-changed={path}");
    let source = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    catalogue::parse(&source, messages).map_err(|error| format!("{path}: {error}"))
}
