//! Cargo's build script. It reads and checks the catalogue, and writes what the crate includes.

mod catalogue;
#[path = "../../web/build/mod.rs"]
mod page;
mod rust;

use catalogue::Catalogue;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// The tag of each language, which names its file, and its variant of `Language`. The first is the
/// default, and the one that the others translate.
const LANGUAGES: &[(&str, &str)] = &[("en", "English")];

/// Lines that every language shares, unless its own file words one anew.
const SHARED_FILES: &[&str] = &["inherited", "dice-korean"];

fn main() -> ExitCode {
    let Err(error) = build() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn build() -> Result<(), String> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let catalogues = read_catalogues()?;
    write(&out.join("words_tables.rs"), rust::tables(&catalogues)?)?;
    write(&out.join("words_ids.rs"), rust::ids(&catalogues[0]))?;
    page::build(&catalogues, &out)
}

/// In the order of `LANGUAGES`.
fn read_catalogues() -> Result<Vec<Catalogue>, String> {
    let mut shared = catalogue::Messages::new();
    for file in SHARED_FILES {
        read_into(&mut shared, file)?;
    }
    let mut catalogues: Vec<Catalogue> = Vec::new();
    for &(tag, name) in LANGUAGES {
        let messages = match catalogues.first() {
            None => {
                let mut messages = shared.clone();
                read_into(&mut messages, tag)?;
                messages
            }
            Some(original) => {
                let mut own = catalogue::Messages::new();
                read_into(&mut own, tag)?;
                let mut messages = shared.clone();
                messages.extend(own);
                catalogue::check_translation(&messages, &original.messages)
                    .map_err(|error| format!("src/words/{tag}.ftl: {error}"))?;
                messages
            }
        };
        catalogues.push(Catalogue { tag, name, messages });
    }
    Ok(catalogues)
}

fn read_into(messages: &mut catalogue::Messages, file: &str) -> Result<(), String> {
    let path = format!("src/words/{file}.ftl");
    println!("cargo::rerun-if-changed={path}");
    let source = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    catalogue::parse(&source, messages).map_err(|error| format!("{path}: {error}"))
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), String> {
    fs::write(path, content).map_err(|error| format!("{}: {error}", path.display()))
}
