//! Tests of what the full screen costs in memory, bytes sent and wake-ups.

use super::terminal::{RIGHT, Terminal};
use crate::dialect::text::screen::Screen;
use crate::games::GameSettings;
use crate::games::dice_race::RaceSettings;
use crate::hall::Rules;
use crate::limits::SCREEN_PAGE_COMMAND_BYTES;
use crate::model::Wake;
use crate::net::Settings;
use crate::simulation::rig::{Rig, assert_says};

#[test]
fn the_fullest_screen_stays_within_2_kb() {
    let race = RaceSettings { squares: 200, ..RaceSettings::default() };
    let rules = Rules { games: GameSettings { race }, ..Rules::default() };
    let mut rig = Rig::new(Settings { rules, ..Settings::default() }, 1);
    let mut ann = Terminal::join(&mut rig, "Ann");
    let talk = format!("say {}", "x".repeat(500));
    ann.press(&mut rig, &format!("play computer dice\r\r\r{talk}\r{talk}y\r"));
    let longest_page = format!("help {}\r", "x".repeat(SCREEN_PAGE_COMMAND_BYTES - 5));
    assert_says(&ann.press(&mut rig, &format!("{longest_page}{talk}")), "Commands:");
    let screen: Option<Box<Screen>> = rig.net.take_screen(ann.peer.client);
    let freed = allocation_counter::measure(|| drop(screen));
    // The total includes the allocator's header for each block, and the screen's entries in the
    // map, the alarms and the feed.
    let bytes = -freed.bytes_current - 16 * freed.count_current + 64;
    assert!((1000..=2048).contains(&bytes), "{bytes}");
}

#[test]
fn an_idle_screen_wakes_nobody_in_the_lobby_or_at_a_board() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    rig.wait(1000);
    assert_eq!(rig.net.wake(), Wake::Never);
    let bob = rig.join("Bob");
    ann.press(&mut rig, "play\r");
    rig.ask(bob, "play");
    assert!(rig.net.screens_wake().timeout(rig.now.instant).unwrap().as_secs() >= 270);
    rig.wait(275_000);
    assert_says(&ann.look(&mut rig), " 0:25 ");
}

#[test]
fn only_what_has_changed_is_sent() {
    let mut rig = Rig::default();
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    ann.press(&mut rig, "play computer\r\x0c");
    let mut sent = |rig: &mut Rig, keys: &str| {
        ann.press(rig, keys);
        ann.received.len()
    };
    let whole = sent(&mut rig, "\x0c");
    assert!(sent(&mut rig, RIGHT) < whole / 5);
    assert_eq!(sent(&mut rig, "s"), 1);
    for line in 0..8 {
        rig.ask(bob, &format!("tell Ann: line {line}"));
        assert!(sent(&mut rig, "") < 90);
    }
}

#[test]
fn a_client_that_is_behind_misses_frames_and_then_catches_up() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    ann.press(&mut rig, "play computer 3+2\r");
    ann.peer.set_window(10);
    rig.wait(20_000);
    assert!(rig.net.unsent_bytes() < 100);
    ann.peer.set_window(100_000);
    rig.report(ann.peer);
    rig.wait(1);
    assert_says(&ann.look(&mut rig), " 2:40 ");
}
