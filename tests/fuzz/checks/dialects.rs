//! What clients say, from the bytes through the hall and back to bytes.
//!
//! The input is a script for four clients. `~0` to `~3` say who sends what follows, `~x` hangs
//! that client up, and `~t` lets half a minute pass.

use super::scatter;
use super::visit::{Client, TOURNAMENT, Visit};
use crate::dialect::json;
use crate::hall::{Situation, Viewer};
use crate::jobs::{Job, Lane, PasswordReply, Reply};
use crate::jobs::{StoreReply, TournamentJob, TournamentReply};
use crate::model::{Account, AccountId, Secret};
use crate::wire::java_utf::{decode_frame, write_frame};
use crate::workers::search::puzzles;

/// The seeds' names and talk start with this, and none of the server's words do.
const USERS_WORD: &str = "Zq";

pub fn text(script: &[u8]) {
    use Client::{ConnectFour, TicTacToe};
    let heard = perform(script, [ConnectFour, ConnectFour, TicTacToe, TicTacToe]);
    for line in heard.iter().flatten() {
        assert!(!line.starts_with(USERS_WORD), "{line:?} could pass for the server's words");
    }
}

pub fn screen(script: &[u8]) {
    perform(script, [Client::Screen, Client::Screen, Client::Screen, Client::Racer]);
}

pub fn json(script: &[u8]) {
    perform(script, [Client::JsonLines, Client::Browser, Client::Browser, Client::TicTacToe]);
    String::from_utf8_lossy(script).lines().for_each(check_spelling_does_not_matter);
}

/// Spaces, escapes, and the order and repetition of keys change nothing in a request.
fn check_spelling_does_not_matter(line: &str) {
    let Ok(object @ serde_json::Value::Object(_)) = serde_json::from_str(line) else { return };
    let hear = |text: &str| {
        let (viewer, mut out) = (Viewer::guest(Situation::Idle), vec![]);
        (format!("{:?}", json::decode(Ok(text), viewer, &mut Default::default(), &mut out)), out)
    };
    assert_eq!(hear(line), hear(&object.to_string()));
}

pub fn dice(script: &[u8]) {
    perform(script, [Client::Racer, Client::Racer, Client::Racer, Client::ConnectFour]);
    let (text, mut frame) = (String::from_utf8_lossy(script), Vec::new());
    write_frame(&mut frame, format_args!("{text}"));
    assert!(!frame[2..].iter().any(|byte| matches!(byte, 0 | 0xf0..)), "Java would not read it");
    assert_eq!(decode_frame(&mut &frame[..], &mut Vec::new(), usize::MAX), Some(Ok(text.into())));
}

/// Runs the script twice, whole and scattered, and gives what each client has heard.
fn perform(script: &[u8], clients: [Client; 4]) -> Vec<Vec<String>> {
    let [whole, scattered] =
        [false, true].map(|is_scattered| run(script, clients, is_scattered, answer));
    // A tournament goes on between passes, and so between reads.
    let has_tournament = whole.iter().flatten().any(|line| line.contains(TOURNAMENT));
    for (whole, scattered) in whole.iter().zip(&scattered).filter(|_| !has_tournament) {
        assert_eq!(whole, scattered, "the answers depend on the reads");
    }
    whole
}

/// Runs the script once, with `answer` for the workers, and gives what each client has heard.
pub fn run(
    mut script: &[u8],
    clients: [Client; 4],
    is_scattered: bool,
    mut answer: impl FnMut(&Job) -> Reply,
) -> Vec<Vec<String>> {
    let (mut visit, mut speaker) = (Visit::new(&clients), 0);
    while !script.is_empty() {
        let cue = script.windows(2).position(|it| matches!(it, [b'~', b'0'..=b'3' | b'x' | b't']));
        let bytes = visit.encode(speaker, script.split_off(..cue.unwrap_or(script.len())).unwrap());
        let reads = if is_scattered { reads(&bytes, clients[speaker]) } else { vec![&*bytes] };
        // Even an empty read would count as a sign of life.
        for read in reads.into_iter().filter(|it| !it.is_empty()) {
            visit.send(speaker, read);
        }
        visit.answer_jobs(&mut answer);
        match script.split_off(..2) {
            Some(b"~x") => visit.hang_up(speaker),
            Some(b"~t") => visit.wait(std::time::Duration::from_millis(30_000)),
            Some(cue) => speaker = usize::from(cue[1] - b'0'),
            None => {}
        }
    }
    visit.end()
}

/// A racer's `e` stays with the byte before it: only then is it in time for the greeting.
fn reads(mut bytes: &[u8], client: Client) -> Vec<&[u8]> {
    let mut lengths: Vec<usize> = Vec::new();
    for read in scatter(bytes) {
        match lengths.last_mut() {
            Some(last) if client == Client::Racer && read[0] == b'e' => *last += read.len(),
            _ => lengths.push(read.len()),
        }
    }
    lengths.into_iter().filter_map(|length| bytes.split_off(..length)).collect()
}

/// Stands in for enough of the workers to register, log in and solve puzzles. Every password is
/// `open sesame`.
pub fn answer(job: &Job) -> Reply {
    let (id, hash) = (AccountId::MIN, Secret("open sesame".into()));
    match job {
        Job::HashPassword { .. } => Reply::Password(PasswordReply::Hashed(hash)),
        Job::VerifyPassword { password, .. } => {
            Reply::Password(PasswordReply::Verified(*password == hash))
        }
        Job::Account { name } | Job::Login { name, .. } => {
            Reply::Store(StoreReply::Account(Account {
                id,
                name: name.clone(),
                hash,
                score: Default::default(),
                preferences: Default::default(),
            }))
        }
        Job::CreateAccount { .. } => Reply::Store(StoreReply::Created(id)),
        Job::Tournament(TournamentJob::Seeding { names, .. }) => {
            Reply::Store(StoreReply::Tournament(TournamentReply::Seeding(vec![None; names.len()])))
        }
        Job::Learning(job) if job.lane() == Lane::Searches => Reply::Search(puzzles::answer(job)),
        job if job.is_write() => Reply::Store(StoreReply::Done),
        _ => Reply::Missing,
    }
}
