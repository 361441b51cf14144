//! Cargo's build script. It reads and checks the catalogue, and writes what the crate includes.

mod catalogue;
mod linking;
#[path = "../../web/build/mod.rs"]
mod page;
#[path = "../particles/forms.rs"]
mod particles;
mod rust;
#[path = "../../model/build/mod.rs"]
mod unicode;

use catalogue::{Catalogue, Element, Messages};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// The tag of each language, which names its file, and its variant of `Language`. The first is the
/// default, and the one that the others translate.
#[rustfmt::skip]
const LANGUAGES: &[(&str, &str)] = &[
    ("en", "English"),
    ("de", "German"),
    ("ko", "Korean"),
];

/// Lines that every language shares, unless its own file words one anew.
const SHARED_FILES: &[&str] = &["inherited", "dice-korean"];

fn main() -> ExitCode {
    let Err(error) = build() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn build() -> Result<(), String> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    linking::configure(&out)?;
    let catalogues = read_catalogues()?;
    write(&out.join("languages.rs"), rust::languages(&catalogues))?;
    write(&out.join("words_tables.rs"), rust::tables(&catalogues)?)?;
    write(&out.join("words_ids.rs"), rust::ids(&catalogues[0]))?;
    write(&out.join("unicode_tables.rs"), unicode::tables())?;
    page::build(&catalogues, &out)
}

/// In the order of `LANGUAGES`. The error names every fault of every translation.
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

fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), String> {
    fs::write(path, content).map_err(|error| format!("{}: {error}", path.display()))
}
