//! Holds the web page's files, which `codegen/page/` builds from the sources in `page/`.

use crate::model::Language;
use miniz_oxide::inflate::decompress_to_vec;
use std::cell::RefCell;

pub struct File {
    name: &'static str,
    stored: &'static [u8],
    is_gzip: bool,
}

// This defines `FILES`, and `VERSION`, which is a hash of them all.
include!(concat!(env!("OUT_DIR"), "/page_files.rs"));

const INDEX: &str = "index.html";
const GZIP_HEADER_BYTES: usize = 10;

thread_local! {
    /// Every browser takes gzip. For other clients a file is unpacked once, and kept.
    static UNPACKED: RefCell<Vec<(&'static str, &'static [u8])>> = const { RefCell::new(Vec::new()) };
}

/// Finds the file at a request's path. Files of another version are not found.
///
/// The index has a variant for each `language`, which the page uses if it has none of the
/// browser's. It also has one for a server without `guests`, which asks for a password at once.
pub fn file(path: &str, language: Language, guests: bool) -> Option<&'static File> {
    let (mut files, suffix) = (FILES.iter(), if guests { ".html" } else { "-closed.html" });
    match path.strip_prefix('/')? {
        "" | INDEX => files.find(|file| file.name.strip_suffix(suffix) == Some(language.tag())),
        path => {
            let name = path.strip_prefix(VERSION)?.strip_prefix('/')?;
            files.find(|file| file.name == name && file.is_versioned())
        }
    }
}

impl File {
    const fn new(name: &'static str, stored: &'static [u8], is_gzip: bool) -> File {
        File { name, stored, is_gzip }
    }

    pub fn gzip(&self) -> Option<&'static [u8]> {
        self.is_gzip.then_some(self.stored)
    }

    pub fn plain(&self) -> &'static [u8] {
        let Some(gzip) = self.gzip() else { return self.stored };
        UNPACKED.with_borrow_mut(|unpacked| {
            if let Some(&(_, plain)) = unpacked.iter().find(|(name, _)| *name == self.name) {
                return plain;
            }
            let plain = decompress_to_vec(&gzip[GZIP_HEADER_BYTES..]).unwrap_or_default();
            let plain = &*Box::leak(plain.into_boxed_slice());
            unpacked.push((self.name, plain));
            plain
        })
    }

    /// Tells whether the file's path names the version, so that its content never changes.
    pub fn is_versioned(&self) -> bool {
        !self.name.ends_with(".html")
    }

    /// Names the variant of an index, such as `en-closed`. It is empty for any other file.
    pub fn variant(&self) -> &'static str {
        self.name.strip_suffix(".html").unwrap_or_default()
    }

    pub fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("json") => "application/json",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            _ => "text/html; charset=utf-8",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use flate2::read::GzDecoder;
    use std::io::Read;

    #[test]
    fn each_compressed_file_is_the_plain_one() {
        for (file, gzip) in FILES.iter().filter_map(|file| Some((file, file.gzip()?))) {
            let mut plain = Vec::new();
            GzDecoder::new(gzip).read_to_end(&mut plain).unwrap();
            assert!(plain == file.plain(), "{}", file.name);
        }
    }

    #[test]
    fn only_this_versions_files_are_found() {
        assert!(
            file(&format!("/{VERSION}/main.js"), Language::English, true)
                .is_some_and(File::is_versioned)
        );
        for path in ["/main.js", "/0123456789ab/main.js", &format!("/{VERSION}/en.html")] {
            assert!(file(path, Language::English, true).is_none(), "{path}");
        }
    }

    /// The browser tests count every byte on the wire. This leaves 9,000 of the 45,000 for headers
    /// and messages, and needs no browser.
    #[test]
    fn the_first_game_needs_few_bytes_in_any_language() {
        let size = |file: &File| file.stored.len();
        let words = FILES.iter().filter(|file| file.name.starts_with("main-")).map(size).max();
        let first = ["ko.html", "main.js", "main.css", "icon.svg", "manifest.json"];
        let rest: usize = FILES.iter().filter(|file| first.contains(&file.name)).map(size).sum();
        assert!(rest + words.unwrap() <= 36_000, "{rest} bytes and {words:?} of words");
    }
}
