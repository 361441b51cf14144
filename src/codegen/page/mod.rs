//! Joins the page's modules, adds its sentences, and compresses it.
//!
//! All files but `index.html` are served from a folder that is named after their content. So a
//! browser can keep them for ever, and can never combine those of two versions.

mod minify;
mod modules;
mod sentences;

use crate::words::catalogue::Catalogue;
use siphasher::sip::SipHasher13;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{Hash, Hasher};
use std::num::NonZero;
use std::path::Path;

const SOURCE: &str = "src/web/page";
const STYLES: [&str; 3] = ["styles/base.css", "styles/frame.css", "styles/table.css"];
/// The modules in these folders are loaded when they are first shown.
const LAZY_FOLDERS: &[&str] = &["classes", "sheets", "records", "learn", "organize", "tournaments"];
const LAZY_STYLES: &[&str] = &[
    "records/records.css",
    "learn/learn.css",
    "organize/organize.css",
    "tournaments/tournaments.css",
    "tournaments/projector.css",
    "classes/classes.css",
];
const COPIED: [&str; 4] = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"];

/// The contents of the page's files, by the name under which each is served.
type Files = BTreeMap<String, Vec<u8>>;

/// Writes the files to `out`, and `page_files.rs`, which includes them.
pub fn build(catalogues: &[Catalogue], out: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let mut files = versioned_files(catalogues)?;
    let languages: Vec<&str> = catalogues.iter().map(|catalogue| catalogue.tag).collect();
    let template = read_text("index.html")?.replace("{languages}", &languages.join(" "));
    let mut indexes = Vec::new();
    for catalogue in catalogues {
        let too_old = sentences::plain(catalogue, "page-too-old")?;
        let index = template.replace("{language}", catalogue.tag).replace("{too-old}", &too_old);
        for (suffix, guests) in [("", "on"), ("-closed", "off")] {
            let name = format!("{}{suffix}.html", catalogue.tag);
            indexes.push((name, index.replace("{guests}", guests)));
        }
    }
    let mut hasher = SipHasher13::new();
    (&files, &indexes).hash(&mut hasher);
    let version = format!("{:012x}", hasher.finish() >> 16);
    for (name, index) in indexes {
        files.insert(name, index.replace("{version}", &version).into());
    }

    let mut list = String::new();
    for (name, content) in &files {
        let path = out.join(format!("page-{name}"));
        let is_gzip = !name.ends_with(".png");
        crate::write(&path, if is_gzip { compress(content) } else { content.clone() })?;
        list += &format!("File::new({name:?}, include_bytes!({path:?}), {is_gzip}),\n");
    }
    let code =
        format!("pub const VERSION: &str = {version:?};\nstatic FILES: &[File] = &[{list}];");
    crate::write(&out.join("page_files.rs"), code)
}

fn versioned_files(catalogues: &[Catalogue]) -> Result<Files, String> {
    let mut scripts = modules::link(&read_text, &lazy_modules()?)?;
    let mut files = sentences::extract(catalogues, &mut scripts)?;
    files.extend(scripts.into_iter().map(|(name, code)| (name, code.into_bytes())));
    for (name, sources) in [("main.css", &STYLES[..]), ("lazy.css", LAZY_STYLES)] {
        let text: String = sources.iter().map(|path| read_text(path)).collect::<Result<_, _>>()?;
        files.insert(name.into(), minify::styles(&text)?.into());
    }
    for name in COPIED {
        files.insert(name.into(), read(name)?);
    }
    Ok(files)
}

fn lazy_modules() -> Result<Vec<String>, String> {
    let mut paths = Vec::new();
    for folder in LAZY_FOLDERS {
        let entries = fs::read_dir(format!("{SOURCE}/{folder}"))
            .map_err(|error| format!("{SOURCE}/{folder}: {error}"))?;
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        paths.extend(
            names.filter(|name| name.ends_with(".js")).map(|name| format!("{folder}/{name}")),
        );
    }
    Ok(paths)
}

fn read(path: &str) -> Result<Vec<u8>, String> {
    fs::read(Path::new(SOURCE).join(path)).map_err(|error| format!("{SOURCE}/{path}: {error}"))
}

fn read_text(path: &str) -> Result<String, String> {
    String::from_utf8(read(path)?).map_err(|error| format!("{SOURCE}/{path}: {error}"))
}

/// Compresses with gzip. Browsers ask for Brotli only over TLS, which a classroom's server lacks.
fn compress(content: &[u8]) -> Vec<u8> {
    let mut compressed = Vec::new();
    // One round of Zopfli saves 4% on the usual encoders, and more rounds save next to nothing.
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Gzip, content, &mut compressed)
        .expect("writing to memory cannot fail");
    compressed
}
