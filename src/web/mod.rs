//! The web page's files, embedded as they are: there is no build step.

pub struct File {
    name: &'static str,
    pub text: &'static str,
}

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(File { name: $name, text: include_str!($name) }),*]
    };
}

static FILES: &[File] = files![
    "account.js",
    "art.svg",
    "base.css",
    "boards.css",
    "chat.js",
    "clock.js",
    "dom.js",
    "door.js",
    "grid.js",
    "icon.svg",
    "index.html",
    "invitations.js",
    "lobby.js",
    "main.js",
    "notices.js",
    "people.js",
    "pieces.js",
    "records.js",
    "replay.js",
    "routes.js",
    "screens.css",
    "screens.js",
    "socket.js",
    "table.js",
    "track.js",
    "visitor.js",
    "words.js"
];

/// The file at a request's path.
pub fn file(path: &str) -> Option<&'static File> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().find(|file| file.name == name)
}

impl File {
    pub fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A response is written whole, so it must fit a connection's limit on unsent output.
    #[test]
    fn the_page_stays_small() {
        for file in FILES {
            assert!(file.text.len() < 48_000, "{} has {} bytes", file.name, file.text.len());
        }
        let bytes: usize = FILES.iter().map(|file| file.text.len()).sum();
        assert!(bytes < 100_000, "the page has {bytes} bytes");
    }

    #[test]
    fn every_file_of_the_page_is_embedded() {
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web")).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let is_served = [".html", ".css", ".js", ".svg"].iter().any(|end| name.ends_with(end));
            assert_eq!(file(&format!("/{name}")).is_some(), is_served, "{name}");
        }
    }
}
