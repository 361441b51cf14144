//! Tests of clients that send more than they read, or are sent more than they can take.

use super::network::with_wire;
use super::rig::{Rig, assert_says};
use crate::dialect::operator::AdminCommand;
use crate::limits::{UNSENT_BYTES, WORK_PER_PASS};

#[test]
fn one_who_never_reads_is_not_read_either_and_goes_after_30_seconds() {
    let mut rig = Rig::default();
    let flooder = rig.join("Flo");
    flooder.set_window(1000);
    rig.put(flooder, &b"help\r\n".repeat(100_000));
    rig.settle();
    assert!(rig.net.unsent_bytes() < 4096);
    assert!(with_wire(flooder.wire, |wire| wire.to_server.len()) > 590_000);
    rig.wait(29_999);
    assert!(!flooder.is_dropped());
    rig.wait(1);
    assert!(flooder.is_dropped());
    assert_eq!(rig.net.unsent_bytes(), 0);
}

#[test]
fn one_who_reads_slowly_gets_every_answer_in_order_after_a_half_close() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    let expected = rig.ask(ann, "help\ntop\nboard").repeat(20);
    ann.set_window(333);
    rig.put(ann, b"help\ntop\nboard\n".repeat(20).trim_ascii_end());
    rig.hang_up(ann, false);
    let mut heard = String::new();
    while !ann.is_dropped() {
        heard += &rig.heard(ann);
        rig.wait(29_000);
    }
    assert_eq!(heard + &rig.heard(ann), expected);
}

#[test]
fn a_watcher_who_falls_too_far_behind_is_dropped_and_the_game_goes_on() {
    let mut rig = Rig::default();
    let (ann, bob, watcher) = (rig.join("Ann"), rig.join("Bob"), rig.join("Wes"));
    rig.start_game(ann, bob);
    rig.ask(watcher, "watch Ann");
    watcher.set_window(0);
    for _ in 0..200 {
        rig.net.order(rig.now, &AdminCommand::new(&["announce", &"x".repeat(500)]));
        assert_says(&rig.heard(ann), "xxx");
        assert!(rig.net.unsent_bytes() <= UNSENT_BYTES);
    }
    assert!(watcher.is_dropped());
    assert_says(&rig.ask(ann, "4"), "Move accepted.");
}

#[test]
fn a_flood_gets_only_its_share_of_a_pass() {
    let mut rig = Rig::default();
    let (flooder, ann, bob) = (rig.join("Flo"), rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.put(flooder, &b"board\n".repeat(5000));
    rig.put(ann, b"4\n");
    rig.pass();
    assert!(rig.drain(ann, |bytes| bytes == b"Move accepted.\r\n"));
    let count_lines = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'\n').count();
    let answered = rig.drain(flooder, count_lines);
    assert!((1..=WORK_PER_PASS as usize / 2).contains(&answered), "{answered}");
    assert_eq!(rig.heard(flooder).lines().count(), 5000 - answered);
}
