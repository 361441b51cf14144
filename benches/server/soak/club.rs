//! Visits that use terms, links, reviews, the full screen, class lists and tournaments.

use super::Soak;
use super::players::{play_out_together, rng_of};
use crate::rig::client::Client;
use serde_json::json;

fn browser(soak: &Soak<'_>, name: &str, password: Option<&str>) -> Client {
    let mut page = Client::browser(soak.server);
    page.ask(json!({"type": "hello", "name": name, "password": password}), "welcome");
    page
}

/// Plays a challenge with a takeback, an agreed draw and a review.
pub fn game_on_terms(soak: &Soak<'_>, tag: &str) {
    let names = ["Ida", "Jon"].map(|name| format!("{name}{tag}"));
    let [mut ida, mut jon] = names.each_ref().map(|name| browser(soak, name, None));
    ida.ask(json!({"type": "language", "language": "ko"}), "language");
    let clock = json!({"base_millis": 180_000, "increment_millis": 2000});
    let challenge = json!({"type": "challenge", "name": names[1], "first": "me", "clock": clock});
    ida.ask(challenge, "challenging");
    jon.ask(json!({"type": "accept"}), "turn");
    ida.until_type("turn");
    let mut rng = rng_of(tag);
    for ply in 0..6 {
        let (mover, other) = if ply % 2 == 0 { (&mut ida, &mut jon) } else { (&mut jon, &mut ida) };
        mover.ask(json!({"type": "move", "move": rng.u8(1..=7)}), "turn");
        other.until_type("turn");
    }
    jon.ask(json!({"type": "takeback"}), "offer_sent");
    ida.ask(json!({"type": "takeback"}), "turn");
    ida.ask(json!({"type": "offer_draw"}), "offer_sent");
    assert_eq!(jon.ask(json!({"type": "offer_draw"}), "ended")["reason"], "agreed");
    jon.send(r#"{"type":"review"}"#);
    while jon.until_type("review")["complete"] != true {}
}

/// Of two links, one is opened and the other is left behind.
pub fn invitation_link(soak: &Soak<'_>, tag: &str) {
    let [mut host, mut friend] =
        ["Host", "Friend"].map(|it| browser(soak, &format!("{it}{tag}"), None));
    host.ask(json!({"type": "create_link"}), "link");
    let secret =
        host.ask(json!({"type": "create_link", "move_millis": 200}), "link")["secret"].take();
    friend.ask(json!({"type": "open_link", "secret": secret}), "turn");
    assert_eq!(host.until_type("ended")["reason"], "timed_out");
    host.ask(json!({"type": "bye"}), "goodbye");
}

pub fn full_screen(soak: &Soak<'_>, tag: &str) {
    let mut client = Client::named(soak.server, &format!("Tty{tag}"));
    client.press(b"screen\r\n\xff\xfd\x01play computer 1 3+2\r\n", &["Your move"]);
    client.press(b"\x1b[C\r\nsay well played\r\n", &["well played"]);
    client.press(b"\x03", &["\x1b[?1049l"]);
}

/// A class is imported, plays a tournament, has its results exported, and is forgotten.
pub fn lesson(soak: &Soak<'_>, tag: &str) {
    let group = &format!("Class{tag}");
    let made = soak.import(group, &[&format!("Uma{tag}"), &format!("Vic{tag}")]);
    let [mut uma, mut vic] = [0, 1].map(|row| {
        let account = &made[row];
        browser(soak, account["name"].as_str().unwrap(), account["password"].as_str())
    });
    soak.admin(&["mute", &format!("Uma{tag}"), "1s"]);
    vic.ask(json!({"type": "tell", "name": format!("Uma{tag}"), "text": "boo"}), "talk");
    uma.ask(json!({"type": "report", "name": format!("Vic{tag}")}), "reported");

    let format = rng_of(tag).choice(["round-robin", "swiss"]).unwrap();
    soak.admin(&["tournament", "create", group, "--format", format, "--group", group]);
    for pupil in [&mut uma, &mut vic] {
        pupil.ask(json!({"type": "join", "tournament": group}), "joined");
    }
    soak.admin(&["tournament", "start", group]);
    play_out_together([&mut uma, &mut vic]);
    uma.until_type("saved");
    assert!(soak.admin(&["tournament", "standings", group]).contains("finished"));
    assert_eq!(soak.admin(&["export", "games", "--group", group]).lines().count(), 2);
    soak.admin(&["tournament", "delete", group]);
    soak.admin(&["accounts", "delete", "--group", group, "--forget"]);
    vic.until_type("goodbye");
}
