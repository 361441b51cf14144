pub mod lock;
mod sampler;

use super::*;
use crate::limits::SNAPSHOT_SLOTS;
use serde::{Deserialize, Serialize};
use std::io::{self, Cursor};

records!(RegisteredName = "accounts.name", Lobby = "lobby", Roster = "roster");

#[derive(Serialize, Deserialize)]
struct RegisteredName(u64);

#[derive(Serialize, Deserialize)]
struct Lobby {
    last_seek_number: u32,
}

#[derive(Serialize, Deserialize)]
struct Roster(u32);

fn written(fill: impl FnOnce(&mut Writer<'_>)) -> Reader {
    let mut bytes = Vec::new();
    let mut out = Writer::new(&mut bytes);
    fill(&mut out);
    out.finish().unwrap();
    Reader::new(Cursor::new(bytes)).unwrap()
}

#[test]
fn kinds_are_read_in_any_order_and_each_in_its_own() {
    let mut input = written(|out| {
        out.add_all((0..50_000).map(RegisteredName));
        out.add(Lobby { last_seek_number: 7 });
        out.add(RegisteredName(50_000));
    });
    assert_eq!(input.one::<Lobby>().unwrap().last_seek_number, 7);
    assert!(input.all::<RegisteredName>().map(|name| name.unwrap().0).eq(0..=50_000));
    assert_eq!(input.all::<Roster>().count(), 0);
    assert!(input.one::<Roster>().is_err() && input.one::<RegisteredName>().is_err());
    input.finish().unwrap();
}

#[test]
fn records_that_nobody_takes_are_not_lost_in_silence() {
    let input = written(|out| out.add(Lobby { last_seek_number: 7 }));
    assert!(input.finish().unwrap_err().to_string().ends_with("does not know: lobby"));
}

#[test]
fn a_later_version_is_named_as_the_cause() {
    let error = Reader::new(Cursor::new(b"parlor snapshot 3\n...")).err().unwrap();
    assert!(error.to_string().contains("a version that this binary does not know"));
}

#[test]
fn a_full_disk_is_reported_at_the_end() {
    let mut room = &mut [0; 100][..];
    let mut out = Writer::new(&mut room);
    out.add_all((0..50_000).map(RegisteredName));
    assert_eq!(out.finish().unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[test]
fn slots_must_ascend_and_be_possible() {
    let slab = |slots: &[u32]| slab_of(slots.iter().map(|&slot| Ok((slot, ()))));
    assert!(slab(&[0, 2, 5]).unwrap().iter().map(|(slot, ())| slot).eq([0, 2, 5]));
    assert!(slab(&[2, 2]).is_err() && slab(&[2, 1]).is_err() && slab(&[SNAPSHOT_SLOTS]).is_err());
}
