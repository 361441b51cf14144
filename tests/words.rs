//! Every sentence is in the catalogue, every message is used, and a bad catalogue does not build.

#[allow(dead_code)]
#[path = "../src/codegen/words/catalogue.rs"]
mod catalogue;

use catalogue::{Element, Messages, translation_faults};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// These folders are searched for sentences that players read.
const SEARCHED: [&str; 4] = ["dialect", "hall", "wire", "clients/dice"];
/// The sentences in these files are for the operator or a developer.
const NOT_FOR_PLAYERS: &[&str] = &[
    "arguments",
    "grammar",
    "invariants",
    "metrics",
    "operator",
    "site",
    "snapshot",
    "spreadsheet",
    "tls",
];
/// No player reads a string that follows one of these.
const NOT_SENT: [&str; 7] =
    ["log::", "assert", ".expect(", "unreachable!", "panic!", "damaged(", "reason ="];
/// Strings that start like this are commands or HTTP's own words, and only look like sentences.
const PROTOCOL: [&str; 5] = [
    "wait for game",
    "language:",
    "Method Not Allowed",
    "Request Header Fields",
    "Too Many Requests",
];

/// Reads the files below `src/folder`, without their tests.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let (mut paths, mut found) = (vec![root], Vec::new());
    while let Some(path) = paths.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if let Ok(text) = fs::read_to_string(&path) {
            found.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()));
        }
    }
    found
}

/// Lists each string literal, with the part of its statement that comes before it.
fn literals(code: &str) -> Vec<(&str, &str)> {
    let (mut found, mut at, mut statement) = (Vec::new(), 0, 0);
    while let Some(next) = code[at..].chars().next() {
        let rest = &code[at..];
        at += match next {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '\'' if rest.starts_with("'\"'") => 3,
            '#' if rest.starts_with("#\"") => rest.find("\"#").unwrap() + 2,
            '"' => {
                let mut escaped = true;
                let closes = |it| {
                    let closes = it == '"' && !escaped;
                    escaped = it == '\\' && !escaped;
                    closes
                };
                let end = rest.find(closes).unwrap();
                found.push((&code[statement..at], &rest[1..end]));
                end + 1
            }
            ';' | '{' => {
                statement = at;
                1
            }
            _ => next.len_utf8(),
        };
    }
    found
}

/// Tells whether `text` has three words in a row, or words that end like a sentence.
fn is_sentence(text: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_end_matches(['.', ',', ':', '!']);
        !word.is_empty() && word.chars().all(char::is_alphabetic)
    };
    let words: Vec<bool> = text.split(' ').map(is_word).collect();
    let ends_like_one = text.ends_with(['.', '!', ':'])
        || text.ends_with('?') && text.starts_with(char::is_uppercase);
    words.windows(3).any(|three| three == [true; 3])
        || ends_like_one && text.split([' ', '?']).any(is_word)
}

fn sentences(code: &str) -> Vec<&str> {
    let sent = literals(code).into_iter().filter(|(before, text)| {
        !NOT_SENT.iter().any(|it| before.contains(it))
            && !PROTOCOL.iter().any(|it| text.starts_with(it))
    });
    sent.map(|(_, text)| text).filter(|text| is_sentence(text)).collect()
}

#[test]
fn a_sentence_is_told_from_other_strings() {
    let code = r#"
        // "A comment is no string."
        log::warn!("this is for the operator");
        out.put("Move accepted."); out.put('"'); out.put("\"{name} is to move");
        field("your_turn", "name password? token?"); frame("{name} 이겼습니다!");"#;
    assert_eq!(sentences(code), ["Move accepted.", "\\\"{name} is to move", "{name} 이겼습니다!"]);
}

#[test]
fn no_sentence_is_left_in_the_code() {
    let mut left = Vec::new();
    for (path, code) in SEARCHED.into_iter().flat_map(sources) {
        if !NOT_FOR_PLAYERS.iter().any(|it| path.with_extension("").ends_with(it)) {
            // The hall hands the log clauses in lower case: "too much waits for the store".
            let in_hall = path.iter().any(|folder| folder == "hall");
            let for_log = |text: &&str| in_hall && text.starts_with(char::is_lowercase);
            let found = sentences(&code).into_iter().filter(|text| !for_log(text));
            left.extend(found.map(|text| format!("{}: {text}", path.display())));
        }
    }
    assert!(left.is_empty(), "these belong in src/words/en.ftl:\n{}", left.join("\n"));
}

#[test]
fn every_message_is_used() {
    let files = sources("");
    let (mut messages, mut used) = (Messages::new(), BTreeSet::new());
    for (path, text) in &files {
        let openings: &[&str] = match path.extension().and_then(|it| it.to_str()) {
            // The page's build step names a few for index.html.
            Some("rs") if path.parent().is_some_and(|it| it.ends_with("codegen/page")) => &["\""],
            // The table of requests imports all ids, and names them last in each list of arguments.
            Some("rs") if path.ends_with("hall/requests.rs") => &[","],
            Some("rs") => &["msg!(", "ids::"],
            // The formatter may break the line between `t(` and the id.
            Some("js") => &["t(\"", "t(\n"],
            Some("ftl") => {
                let mut own = Messages::from([("-tags".into(), vec![Element::Text("en".into())])]);
                catalogue::parse(text, &mut own).unwrap();
                own.retain(|id, _| !id.starts_with("command-") && !id.starts_with("word-"));
                messages.extend(own);
                &["{ "]
            }
            _ => &[],
        };
        for rest in openings.iter().flat_map(|&opening| text.split(opening).skip(1)) {
            let mut words = rest
                .trim_start()
                .trim_start_matches('"')
                .split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
            used.extend(words.next());
        }
    }
    let unused: Vec<_> = messages.keys().filter(|id| !used.contains(id.as_str())).collect();
    assert!(messages.len() > 300 && unused.is_empty(), "nothing uses {unused:?}");
}

fn parsed(source: &str) -> Result<Messages, String> {
    let mut messages = Messages::new();
    catalogue::parse(source, &mut messages).map(|()| messages)
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (source, cause) in [
        ("a = A\nb = { $n ->\n  [one] no default\n}\n", "line 4"),
        ("a = A\na = B\n", "a is defined twice"),
        ("a = { b }\nb = B\n", "a: b is not defined above"),
        ("a = { NUMBER($n) }\n", "a: only strings"),
        ("a = A\n  .title = B\n", "a: attributes"),
    ] {
        let error = parsed(source).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let source = "# Comment\n-it = B\na =\n    A { -it }\n    { $c } D\n";
    let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert_eq!(parsed(&saved).unwrap(), parsed(source).unwrap());
}

#[test]
fn a_translation_needs_the_same_messages_and_arguments() {
    let original = parsed("bye = Bye.\nhi = Hi, { $name }.\n").unwrap();
    let check = |source| translation_faults(&parsed(source).unwrap(), &original).join("; ");
    assert_eq!(check("hi = { $name }, hallo.\nbye = Tschüss.\n"), "");
    for (source, cause) in [
        ("", "bye is missing; hi is missing"),
        ("bye = B\nhi = Hallo.\n", "hi has the arguments {}"),
        ("bye = B\nhi = { $nmae }\n", "hi has the arguments {\"nmae\"}"),
        ("bye = B\nhi = { $name }\nho = C\n", "ho is not in the original"),
    ] {
        assert!(check(source).starts_with(cause), "{source}");
    }
}
