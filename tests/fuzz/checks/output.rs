//! The form of what the server writes, as a strict client would read it.

use crate::wire::java_utf;
use crate::words::{Language, msg};
use serde_json::Value;

/// Nothing that would steer a terminal or turn text round.
#[track_caller]
pub fn assert_inert(text: &str) {
    let steers = |character: char| matches!(u32::from(character), 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069);
    assert!(!text.chars().any(|it| it.is_control() || steers(it)), "{text:?} is not plain text");
}

/// The lines that a telnet client shows.
pub fn text_lines(mut bytes: &[u8]) -> Vec<String> {
    let mut shown = Vec::with_capacity(bytes.len());
    while let Some(&byte) = bytes.split_off_first() {
        match (byte, bytes) {
            (255, [251 | 253, 0 | 1 | 3 | 31, rest @ ..] | [252 | 254, _, rest @ ..]) => {
                bytes = rest
            }
            // The answer to a line end in binary mode.
            (b'\r', _)
                if shown.last().is_none_or(|&last| last == b'\n') && !bytes.starts_with(b"\n") => {}
            _ => shown.push(byte),
        }
    }
    let text = String::from_utf8(shown).expect("text should be UTF-8");
    assert!(text.is_empty() || text.ends_with("\r\n"), "the last line of {text:?} has no end");
    let mut lines = Vec::new();
    let mut has_color = false;
    for line in text.split_terminator("\r\n") {
        has_color |= Language::ALL.into_iter().any(|it| is_about_color(line, it));
        let line = if has_color { without_color(line) } else { line.into() };
        assert_inert(&line);
        lines.push(line);
    }
    lines
}

/// By its start only: the Tic Tac Toe port changes the end of a line.
fn is_about_color(line: &str, language: Language) -> bool {
    let sentences = msg!(style_color).display(language, " ").to_string();
    sentences.split('.').next().is_some_and(|first| line.starts_with(first))
}

fn without_color(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| {
        let after_numbers = part.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
        after_numbers.strip_prefix('m').expect("the only escape sequences should be colors")
    });
    std::iter::once(first).chain(rest).collect()
}

/// A full screen sends only its own escape sequences, and is closed in the end.
pub fn assert_screen(bytes: &[u8]) {
    let mut commands = bytes.split(|&byte| byte == 255);
    let mut shown = commands.next().unwrap_or_default().to_vec();
    while let Some(command) = commands.next() {
        // The option 255 ends its command with a second IAC.
        let rest = if command.len() == 1 { commands.next() } else { command.get(2..) };
        shown.extend(rest.expect("a command should be whole"));
    }
    let text = String::from_utf8(shown).expect("text should be UTF-8");
    assert!(text.rfind("\x1b[?1049l") > text.rfind("\x1b[?1049h"), "the terminal is not restored");
    let after_sequences = text.split("\x1b[").skip(1).map(|part| {
        let rest = part.trim_start_matches(|it: char| it.is_ascii_digit() || ";?".contains(it));
        rest.strip_prefix(|it| "mHJKLMrhl".contains(it)).expect("an unknown escape sequence")
    });
    for text in after_sequences.flat_map(|it| it.split(['\r', '\n'])) {
        // A player's own line is shown as typed, with whatever would turn it round.
        assert!(!text.contains(char::is_control), "{text:?} is not plain text");
    }
}

/// On the Tic Tac Toe port, `!` ends every message and stands nowhere else.
pub fn assert_marked(lines: &[String]) {
    for line in lines {
        assert!(!line.strip_suffix('!').unwrap_or(line).contains('!'), "a marker in {line:?}");
    }
    assert!(lines.last().is_some_and(|line| line.ends_with('!')), "no marker ends {lines:?}");
}

pub fn json_message(text: &str) -> Value {
    let message: Value = serde_json::from_str(text).unwrap_or_else(|_| panic!("{text:?}"));
    assert!(message["type"].is_string(), "{text} has no type");
    assert_inert_within(&message);
    message
}

fn assert_inert_within(value: &Value) {
    match value {
        Value::String(text) => assert_inert(text),
        Value::Array(items) => items.iter().for_each(assert_inert_within),
        Value::Object(fields) => {
            for (key, value) in fields {
                match value.as_str().filter(|_| key == "csv") {
                    Some(table) => table.split("\r\n").for_each(assert_inert),
                    None => assert_inert_within(value),
                }
            }
        }
        _ => {}
    }
}

/// The texts of a server's WebSocket frames, read without the library that wrote them.
pub fn websocket_texts(mut bytes: &[u8]) -> Vec<String> {
    let mut texts = Vec::new();
    while !bytes.is_empty() {
        let (first, length, rest) = match *bytes {
            [first, length @ ..126, ref rest @ ..] => (first, usize::from(length), rest),
            [first, 126, high, low, ref rest @ ..] if (high, low) >= (0, 126) => {
                (first, usize::from(u16::from_be_bytes([high, low])), rest)
            }
            _ => panic!("a bad header, or more than a client may have waiting: {bytes:?}"),
        };
        let (payload, rest) = rest.split_at_checked(length).expect("a frame should be whole");
        match first {
            0x81 => texts.push(str::from_utf8(payload).expect("text should be UTF-8").into()),
            0x89 | 0x8a => assert!(length <= 125),
            0x88 => {
                assert!(length <= 125 && str::from_utf8(&payload[2..]).is_ok());
                assert!(rest.is_empty(), "frames follow the close");
            }
            _ => panic!("a frame starts with {first:#x}"),
        }
        bytes = rest;
    }
    texts
}

/// The frames of the dice port. Only the server's own words may break a line.
pub fn dice_frames(mut bytes: &[u8]) -> Vec<String> {
    let mut frames = Vec::new();
    while !bytes.is_empty() {
        let frame = java_utf::decode_frame(&mut bytes, &mut Vec::new(), usize::MAX);
        let text = frame.expect("a frame should be whole").expect("a frame should be text");
        text.split('\n').for_each(assert_inert);
        frames.push(text);
    }
    frames
}

/// The status of an HTTP response, and what follows its head.
pub fn http_response(bytes: &[u8]) -> (u16, &[u8]) {
    let mut headers = [httparse::EMPTY_HEADER; 16];
    let mut response = httparse::Response::new(&mut headers);
    let (head, body) = bytes.split_at(response.parse(bytes).expect("a bad head").unwrap());
    str::from_utf8(head).expect("a head should be text").split("\r\n").for_each(assert_inert);
    if let Some(length) = response.headers.iter().find(|it| it.name == "Content-Length") {
        let is_for_head = body.is_empty();
        assert!(is_for_head || length.value == body.len().to_string().as_bytes());
    }
    (response.code.expect("a whole head has a status"), body)
}
