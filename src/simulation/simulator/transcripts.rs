//! Compares a digest of what the clients receive in some seeded episodes with the recorded one.
//! docs/testing.md says how to read a difference, and how to record a wanted one.

use super::Episode;
use super::inputs::ClientKind;
use crate::simulation::scenes::difference;
use siphasher::sip::SipHasher13;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

const SEEDS: std::ops::Range<u64> = 0..12;

/// The bytes that each client has read, keyed by the number of its connection.
#[derive(Default)]
pub struct Transcripts(BTreeMap<u32, (ClientKind, Vec<u8>)>);

impl Transcripts {
    pub fn add(&mut self, wire: u32, kind: ClientKind, bytes: &[u8]) {
        // Metrics are left out, since adding one changes nothing for players.
        if kind != ClientKind::Scraper {
            self.0.entry(wire).or_insert((kind, Vec::new())).1.extend(bytes);
        }
    }

    pub fn by_client(&self) -> impl Iterator<Item = &(ClientKind, Vec<u8>)> {
        self.0.values()
    }

    fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        for (wire, (kind, bytes)) in &self.0 {
            text.extend(format!("\n=== client {wire}, {kind:?}\n").bytes());
            text.extend(bytes);
        }
        text
    }
}

#[test]
fn each_episode_plays_as_recorded() {
    let mut summary = String::new();
    for seed in SEEDS {
        let mut episode = Episode::new(seed);
        episode.transcripts = Some(Transcripts::default());
        (0..episode.length()).for_each(|_| episode.step());
        let transcripts = episode.transcripts.unwrap();
        let (clients, text) = (transcripts.0.len(), transcripts.text());
        let (bytes, digest) = (text.len(), SipHasher13::new().hash(&text));
        writeln!(summary, "seed {seed}: {clients} clients, {bytes} bytes, {digest:016x}").unwrap();
        if let Some(folder) = std::env::var_os("TRANSCRIPTS_FOLDER") {
            std::fs::create_dir_all(&folder).unwrap();
            std::fs::write(Path::new(&folder).join(format!("{seed}.txt")), text).unwrap();
        }
    }
    difference("episodes.txt", &summary).unwrap_or_else(|lines| panic!("{lines}"));
}
