//! What every client is sent in some seeded episodes is on record, so that no change to it goes
//! unnoticed. docs/testing.md says how to read a difference, and how to record a wanted one.

use super::Episode;
use super::speech::Tongue;
use crate::simulation::scenes::difference;
use siphasher::sip::SipHasher13;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

const SEEDS: std::ops::Range<u64> = 0..12;

/// All that each client has read, by its wire.
#[derive(Default)]
pub struct Transcripts(BTreeMap<u32, (Tongue, Vec<u8>)>);

impl Transcripts {
    pub fn add(&mut self, wire: u32, tongue: Tongue, bytes: &[u8]) {
        // Metrics are for the operator, and gain lines.
        if tongue != Tongue::Scraper {
            self.0.entry(wire).or_insert((tongue, Vec::new())).1.extend(bytes);
        }
    }

    pub fn by_client(&self) -> impl Iterator<Item = &(Tongue, Vec<u8>)> {
        self.0.values()
    }

    fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        for (wire, (tongue, bytes)) in &self.0 {
            text.extend(format!("\n=== client {wire}, {tongue:?}\n").bytes());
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
