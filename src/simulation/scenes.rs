//! Replays the scripted scenes in `tests/fixtures/transcripts/`, and compares what the clients
//! receive with what is recorded there.
//!
//! Each file is both script and record. An indented line is recorded output, and every other line
//! is a step. docs/testing.md lists the steps, and says how to record a wanted change.

use super::rig::{Peer, Rig, websocket_frame};
use super::screen::Terminal;
use crate::dialect::Port;
use crate::wire::java_utf;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/transcripts");
const OUTPUT_INDENT: &str = "    ";

#[test]
fn each_scene_plays_as_recorded() {
    let mut scenes = scene_files();
    scenes.retain(|path| path.file_name().unwrap() != "episodes.txt");
    assert!(!scenes.is_empty());
    let replay = |path: &PathBuf| difference(path, &Scene::play(&read(path))).err();
    let differences: Vec<String> = scenes.iter().filter_map(replay).collect();
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

#[test]
fn the_scenes_type_every_verb_of_the_help_on_both_ports() {
    let usages = include_str!("../words/en.ftl").lines().filter(|it| it.starts_with("usage_"));
    let verbs = usages.filter_map(|line| {
        let usage = line.split_once(" = ")?.1;
        let verb = usage.split(|it: char| !it.is_ascii_lowercase() && it != ' ').next()?.trim();
        // What follows `style` is a list of choices.
        Some(if usage.starts_with("style") { "style" } else { verb }).filter(|it| !it.is_empty())
    });
    let verbs: Vec<&str> = verbs.collect();
    assert!(verbs.len() > 50, "{verbs:?}");
    for port in ["9999", "4444"] {
        let scene = read(&Path::new(FOLDER).join(format!("telnet-{port}.txt")));
        let is_typed = |verb: &&str| {
            let mut rests =
                steps(&scene).filter_map(|it| it.split_once("> ")?.1.strip_prefix(verb));
            rests.any(|rest| !rest.starts_with(char::is_alphabetic))
        };
        let missing: Vec<_> = verbs.iter().filter(|verb| !is_typed(verb)).collect();
        assert!(missing.is_empty(), "no scene types {missing:?} on port {port}");
    }
}

#[test]
fn the_scenes_send_every_request_of_the_json_help() {
    let (mut listed, mut sent) = (BTreeSet::new(), BTreeSet::new());
    for line in scene_files().iter().map(|path| read(path)).collect::<String>().lines() {
        let json = line.find('{').map(|start| serde_json::from_str::<Value>(&line[start..]));
        let Some(Ok(message)) = json else { continue };
        if !line.starts_with(OUTPUT_INDENT) {
            sent.insert(message["type"].to_string());
        } else if message["type"] == "help" {
            let requests = message["requests"].as_array().unwrap();
            listed.extend(requests.iter().map(|request| request["type"].to_string()));
        }
    }
    assert!(listed.len() >= 57, "the scenes ask for help in too few situations: {listed:?}");
    let missing: Vec<_> = listed.difference(&sent).collect();
    assert!(missing.is_empty(), "no scene sends {missing:?}");
}

fn scene_files() -> Vec<PathBuf> {
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|it| it.extension() == Some("txt".as_ref())).collect();
    paths.sort();
    paths
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn steps(scene: &str) -> impl Iterator<Item = &str> {
    scene.lines().filter(|line| !line.starts_with(OUTPUT_INDENT))
}

/// Compares `actual` with a recorded file, and describes the first lines that differ. With
/// `TRANSCRIPTS_RECORD` set, it overwrites the file instead.
pub fn difference(file: impl AsRef<Path>, actual: &str) -> Result<(), String> {
    let path = Path::new(FOLDER).join(file);
    if std::env::var_os("TRANSCRIPTS_RECORD").is_some() {
        fs::write(&path, actual).unwrap();
    }
    let recorded = read(&path);
    if recorded == actual {
        return Ok(());
    }
    let same = recorded.lines().zip(actual.lines()).take_while(|(old, new)| old == new).count();
    let before = recorded.lines().take(same);
    let step = before.filter(|line| !line.starts_with(OUTPUT_INDENT)).last().unwrap_or_default();
    let excerpt = |sign: char, text: &str| -> String {
        text.lines().skip(same).take(4).map(|line| format!("{sign}{line}\n")).collect()
    };
    Err(format!(
        "{}:{} differs, after: {step}\n{}{}\
         To see every difference: TRANSCRIPTS_RECORD=1 cargo test --lib as_recorded; git diff\n",
        path.display(),
        same + 1,
        excerpt('-', &recorded),
        excerpt('+', actual),
    ))
}

struct Scene {
    rig: Rig,
    clients: Vec<Client>,
    transcript: String,
}

struct Client {
    name: String,
    port: Port,
    peer: Peer,
    /// The emulator that renders this client's output, once it has opened the full screen.
    terminal: Option<Terminal>,
    /// The full screen's rows, as the transcript last showed them.
    rows: Vec<String>,
    /// The latest token or link secret that this client has received.
    secret: String,
    is_closed: bool,
}

impl Scene {
    /// Runs the steps of a scene on a fresh server, and returns them with their output.
    fn play(script: &str) -> String {
        let data_folder = tempfile::tempdir().unwrap();
        let mut scene = Scene { rig: Rig::default(), clients: vec![], transcript: String::new() };
        scene.rig.workers.use_database(data_folder.path());
        for step in steps(script) {
            writeln!(scene.transcript, "{step}").unwrap();
            if !step.is_empty() && !step.starts_with('#') {
                scene.perform(step);
                scene.record_output();
            }
        }
        scene.transcript
    }

    fn perform(&mut self, step: &str) {
        let (subject, rest) = step.split_once(' ').unwrap_or((step, ""));
        if subject == "wait" {
            self.rig.wait(humantime::parse_duration(rest).unwrap().as_millis() as u64);
        } else if subject == "admin>" {
            let answer = self.rig.admin(rest).unwrap_or_else(|cause| format!("(refused) {cause}"));
            record(&mut self.transcript, "admin", answer.lines());
        } else if let Some(name) = subject.strip_suffix(">>") {
            let peer = find(&mut self.clients, name).peer;
            self.rig.put(peer, &unescape(rest));
        } else if let Some(name) = subject.strip_suffix('>') {
            self.send(name, rest);
        } else if let Some(port) = rest.strip_prefix("connects to ") {
            self.connect(subject, port);
        } else {
            let client = find(&mut self.clients, subject);
            match rest {
                "hangs up" => self.rig.hang_up(client.peer, false),
                "opens the screen" => {
                    client.terminal = Some(Terminal::open(&mut self.rig, client.peer))
                }
                _ => panic!("unknown step: {step}"),
            }
        }
    }

    fn connect(&mut self, name: &str, port: &str) {
        let port = match port {
            "9999" => Port::ConnectFour,
            "4444" => Port::TicTacToe,
            "3005" => Port::Dice,
            "8999" => Port::Web,
            _ => panic!("unknown port: {port}"),
        };
        let address = format!("192.0.2.{}", self.clients.len() + 1);
        let peer = if port == Port::Web {
            let peer = self.rig.open_browser(&address, "");
            self.rig.drain(peer, |reply| assert!(reply.starts_with(b"HTTP/1.1 101")));
            peer
        } else {
            self.rig.dial(port, &address)
        };
        let (name, rows, secret) = (name.into(), Vec::new(), String::new());
        self.clients.push(Client {
            name,
            port,
            peer,
            terminal: None,
            rows,
            secret,
            is_closed: false,
        });
    }

    /// Sends `text` as one line or frame, with each `$Name` replaced by that client's secret.
    fn send(&mut self, name: &str, text: &str) {
        let fill = |text: String, it: &Client| text.replace(&format!("${}", it.name), &it.secret);
        let text = self.clients.iter().rev().fold(text.into(), fill);
        let client = find(&mut self.clients, name);
        let mut bytes = Vec::new();
        match client.port {
            Port::Web => bytes = websocket_frame(text.as_bytes()),
            Port::Dice => java_utf::write_frame(&mut bytes, format_args!("{text}")),
            _ => bytes = format!("{text}\r\n").into(),
        }
        self.rig.put(client.peer, &bytes);
    }

    fn record_output(&mut self) {
        self.rig.settle();
        for client in self.clients.iter_mut().filter(|it| !it.is_closed) {
            let mut lines = client.receive(&mut self.rig);
            let words = lines.iter().flat_map(|it| it.split(|c: char| !c.is_ascii_hexdigit()));
            if let Some(secret) = words.rev().find(|word| word.len() == 32) {
                client.secret = secret.into();
            }
            client.is_closed = client.peer.is_over();
            lines.extend(client.is_closed.then(|| "(closed)".into()));
            record(&mut self.transcript, &client.name, lines.iter().map(String::as_str));
        }
    }
}

impl Client {
    /// Reads what has arrived, as printable lines. Of a full screen, it gives the changed rows.
    fn receive(&mut self, rig: &mut Rig) -> Vec<String> {
        if let Some(terminal) = &mut self.terminal {
            terminal.look(rig);
            let old = std::mem::replace(&mut self.rows, terminal.rows());
            let changed =
                self.rows.iter().enumerate().filter(|&(at, row)| old.get(at) != Some(row));
            return changed
                .map(|(at, row)| format!("{:2}|{row}", at + 1).trim_end().into())
                .collect();
        }
        let bytes = rig.drain(self.peer, <[u8]>::to_vec);
        if matches!(self.port, Port::Web | Port::Dice) {
            return frames(self.port, &bytes);
        }
        // The usual line end is left out, and any other is shown.
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let show = |line: &[u8]| match line.strip_suffix(b"\r\n") {
            Some(line) => escape(line),
            None if line.ends_with(b"\n") => escape(line),
            None => escape(line) + "(no line end)",
        };
        lines.map(show).collect()
    }
}

/// Finds the latest connection that has this name.
fn find<'a>(clients: &'a mut [Client], name: &str) -> &'a mut Client {
    let found = clients.iter_mut().rfind(|client| client.name == name);
    found.unwrap_or_else(|| panic!("{name} has not connected"))
}

fn record<'a>(transcript: &mut String, name: &str, lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        let line = without_local_time(&format!("{name}| {line}"));
        // An editor would strip a space at the end of a line.
        let end = if line.ends_with(' ') && !line.ends_with("| ") { "(end)" } else { "" };
        let line = if end.is_empty() { line.trim_end() } else { &line };
        writeln!(transcript, "{OUTPUT_INDENT}{line}{end}").unwrap();
    }
}

/// Masks the day and time of the rig's date, which the store writes in the machine's time zone.
fn without_local_time(line: &str) -> String {
    let mut parts = line.split("2027-01-");
    let mut masked = String::from(parts.next().unwrap());
    for part in parts {
        let has_time = part.as_bytes().get(5) == Some(&b':');
        let is_time = |it: char| it.is_ascii_digit() || ":+-Z".contains(it);
        masked += "(date)";
        masked += if has_time { part[3..].trim_start_matches(is_time) } else { &part[2..] };
    }
    masked
}

/// Splits WebSocket or dice frames, and gives a line for each.
fn frames(port: Port, mut bytes: &[u8]) -> Vec<String> {
    let mut lines = Vec::new();
    while !bytes.is_empty() {
        let (header, length) = match (port, bytes) {
            (Port::Dice, &[high, low, ..]) => (2, u16::from_be_bytes([high, low])),
            (_, &[_, 126, high, low, ..]) => (4, u16::from_be_bytes([high, low])),
            _ => (2, bytes[1].into()),
        };
        let (frame, rest) = bytes.split_at(header + usize::from(length));
        let is_control = port == Port::Web && frame[0] != 0x81;
        lines.push(escape(if is_control { frame } else { &frame[header..] }));
        bytes = rest;
    }
    lines
}

/// Writes control characters and bytes that are not UTF-8 as `\n`, `\r`, `\e` or `\xNN`.
fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\x1b' => text += "\\e",
                _ if character.is_ascii_control() => {
                    write!(text, "{}", (character as u8).escape_ascii()).unwrap()
                }
                _ => text.push(character),
            }
        }
        write!(text, "{}", chunk.invalid().escape_ascii()).unwrap();
    }
    text
}

/// Reads `\n`, `\r`, `\t`, `\e` and `\xNN` as the bytes that they stand for.
fn unescape(text: &str) -> Vec<u8> {
    let mut parts = text.split('\\');
    let mut bytes = Vec::from(parts.next().unwrap());
    for part in parts {
        let (byte, length) = match &part[..1] {
            "n" => (b'\n', 1),
            "r" => (b'\r', 1),
            "t" => (b'\t', 1),
            "e" => (0x1b, 1),
            _ => (u8::from_str_radix(&part[1..3], 16).unwrap(), 3),
        };
        bytes.push(byte);
        bytes.extend(part[length..].bytes());
    }
    bytes
}
