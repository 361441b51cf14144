//! A tournament's screens are told of its changes.

use super::*;
use crate::limits::SCOREBOARD_PAUSE;

const PAUSE: u64 = SCOREBOARD_PAUSE.as_millis() as u64;

impl Rig {
    fn follow(&mut self, name: &str, fields: &str) -> (Peer, String) {
        let peer = self.dial(Port::ConnectFour, "127.0.0.1");
        self.ask(peer, &format!(r#"{{"type":"hello","name":"{name}"}}"#));
        (peer, self.ask(peer, &format!(r#"{{"type":"follow_tournament"{fields}}}"#)))
    }

    fn pushed(&mut self, peer: Peer) -> String {
        self.wait(2 * PAUSE);
        self.heard(peer)
    }
}

#[test]
fn a_follower_is_told_of_each_change_and_of_nothing_else() {
    let rig = &mut Rig::default();
    let [ann, bob] = rig.open_cup("round-robin", ["Ann", "Bob"]);
    let (page, first) = rig.follow("Page", r#","tournament":"cup""#);
    assert_says(&first, r#""rows":[[1,"Ann",0],[1,"Bob",0]]"#);
    let (wall, _) = rig.follow("Wall", r#","tournament":"cup","boards":true"#);
    let (list, _) = rig.follow("Index", "");
    assert_eq!([page, list].map(|it| rig.pushed(it)), ["", ""]);
    rig.organize("start cup");
    assert_says(&rig.pushed(page), r#""state":"running""#);
    assert_says(&rig.pushed(list), "tournaments_changed");
    rig.ask(ann, "4");
    assert_says(&rig.pushed(wall), r#""moves":[4]"#);
    assert_eq!([page, wall, list].map(|it| rig.pushed(it)), ["", "", ""]);
    rig.reload();
    rig.ask(wall, r#"{"type":"unfollow_tournament"}"#);
    rig.ask(bob, "resign");
    assert_says(&rig.pushed(page), r#""rows":[[1,"Ann",1],[2,"Bob",0]]"#);
    rig.wait(NO_SHOW);
    assert_eq!([page, wall].map(|it| rig.pushed(it)), ["", ""]);
    rig.organize("delete cup");
    assert_says(&rig.pushed(page), "tournaments_changed");
}

/// Plays two rounds of a Swiss of 300, whose games end over 8 s, with 10 s between them. Returns the
/// bytes that the entrants get besides their boards.
fn bytes_to_pages(is_pushed: bool) -> usize {
    const FOLLOW: &str = r#"{"type":"follow_tournament","tournament":"cup"}"#;
    let rig = &mut Rig::default();
    rig.organize("create cup --format swiss --rounds 2 --pause 10s");
    let send =
        |rig: &mut Rig, page, request: &str| rig.put(page, format!("{request}\n").as_bytes());
    let mut pages = Vec::new();
    for number in 0..300 {
        let page = rig.dial(Port::ConnectFour, "127.0.0.1");
        send(rig, page, &format!(r#"{{"type":"hello","name":"Pupil {number}"}}"#));
        send(rig, page, r#"{"type":"join"}"#);
        rig.pass();
        pages.push((page, None));
    }
    rig.organize("start cup");
    let mut bytes = 0;
    for step in 0..60 {
        for (number, (page, begun)) in pages.iter_mut().enumerate() {
            for line in rig.drain(*page, |it| String::from_utf8_lossy(it).into_owned()).lines() {
                if line.starts_with(r#"{"type":"turn""#) {
                    *begun = Some(step);
                    send(rig, *page, r#"{"type":"unfollow_tournament"}"#);
                    continue;
                } else if line.starts_with(r#"{"type":"ended""#) {
                    *begun = None;
                    send(rig, *page, if is_pushed { FOLLOW } else { "" });
                }
                bytes += line.len();
            }
            if begun.is_some_and(|at| step == at + 1 + number % 16) {
                send(rig, *page, r#"{"type":"resign"}"#);
            } else if !is_pushed && begun.is_none() && (step + number) % 4 == 0 {
                send(rig, *page, r#"{"type":"standings"}"#);
            }
        }
        rig.settle();
        rig.wait(PAUSE);
    }
    assert_eq!(rig.cup().head.finish, Some(Finish::Complete));
    bytes
}

#[test]
fn followers_get_a_tenth_of_the_bytes_that_polling_would_bring() {
    let [pushed, polled] = [true, false].map(bytes_to_pages);
    assert!(10 * pushed <= polled, "{pushed} bytes against {polled}");
}
