//! Tests that a server which is set to another language sends no English.

use super::Episode;
use super::inputs::ClientKind;
use super::transcripts::Transcripts;
use crate::model::Language;
use std::collections::BTreeSet;

fn catalogue(name: &str) -> String {
    std::fs::read_to_string(format!("{}/src/words/{name}.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Returns every pair of words that only a space separates.
fn word_pairs(text: &str) -> BTreeSet<(&str, &str)> {
    let runs = text.split(|it: char| !it.is_alphabetic() && it != ' ');
    let pairs = runs.flat_map(|run| run.split(' ').zip(run.split(' ').skip(1)));
    pairs.filter(|(first, second)| first.len() > 1 && second.len() > 1).collect()
}

/// Returns what an episode's clients have read. The dice port is left out, since it ignores the
/// server's language.
fn heard_in(language: Language, seed: u64) -> String {
    let mut episode = Episode::new(seed);
    episode.transcripts = Some(Transcripts::default());
    episode.rig.admin(&format!("set language {}", language.tag())).unwrap();
    (0..episode.length()).for_each(|_| episode.step());
    let transcripts = episode.transcripts.unwrap();
    let clients = transcripts.by_client().filter(|(kind, _)| *kind != ClientKind::Racer);
    clients.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect()
}

#[test]
fn no_english_is_left() {
    let without_comments = |name| -> String {
        catalogue(name).split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
    };
    let english = ["en", "inherited"].map(without_comments).concat();
    let others: String = Language::TAGS[1..].iter().copied().map(without_comments).collect();
    // Names and talk, which may be any line of a client or the operator, are passed on as they are.
    // The full screen's input line scrolls, and can cut "wait for" to "it for".
    let passed_on = others + include_str!("inputs.rs") + "closing at five, connect four, it for";
    let english = &word_pairs(&english) - &word_pairs(&passed_on);
    for (&language, seed) in Language::ALL[1..].iter().zip(1..) {
        let heard = heard_in(language, seed);
        let lines: BTreeSet<&str> = heard.lines().collect();
        let left = lines.iter().filter(|line| !word_pairs(line).is_disjoint(&english));
        assert_eq!(left.collect::<Vec<_>>(), [""; 0].each_ref(), "{language:?}");
        assert!(lines.len() > 500, "{language:?} has only {} lines", lines.len());
    }
}
