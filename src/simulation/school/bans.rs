//! Tests of temporary bans, bans of address ranges, and stopping after the last game.

use crate::dialect::Port;
use crate::simulation::rig::{Rig, assert_says};

fn is_let_in(rig: &mut Rig, address: &str, name: &str) -> bool {
    let peer = rig.dial(Port::ConnectFour, address);
    rig.ask(peer, &format!("{name}\nexit")).contains("Welcome")
}

#[test]
fn a_range_keeps_out_its_addresses_and_no_others() {
    let mut rig = Rig::default();
    let inside = rig.dial(Port::ConnectFour, "203.0.113.200");
    assert_says(&rig.admin("ban 203.0.113.130/25").unwrap(), "203.0.113.128/25");
    assert_says(&rig.heard(inside), "banned");
    rig.admin("ban 2001:db8:a::/48").unwrap();
    rig.admin("ban ::/8").unwrap();
    rig.reload();
    let addresses =
        ["203.0.113.127", "203.0.113.128", "203.0.114.200", "2001:db8:a:ff::1", "2001:db8:b::1"];
    assert_eq!(
        addresses.map(|it| is_let_in(&mut rig, it, "Ann")),
        [true, false, true, false, true]
    );
    assert_says(&rig.admin("unban 203.0.113.200").unwrap(), "still banned, as part of a range");
    rig.admin("ban 203.0.113.192/26").unwrap();
    assert_says(&rig.admin("unban 203.0.113.192/26").unwrap(), "still banned");
    assert_eq!(rig.admin("unban 203.0.113.128/25").unwrap(), "Done, and saved.");
    assert!(is_let_in(&mut rig, "203.0.113.200", "Ann"));
}

#[test]
fn a_ban_for_a_time_ends_by_itself_unless_it_is_made_for_good() {
    let mut rig = Rig::default();
    for words in ["ban Eve --for 10m", "ban 192.0.2.0/24 --for 10m", "ban Mal --for 1m", "ban MAL"]
    {
        rig.admin(words).unwrap();
    }
    rig.reload();
    rig.wait(599_000);
    assert_says(&rig.admin("bans").unwrap(), r#""seconds_left":1,"subject":"Eve""#);
    let visitors = [("192.0.2.1", "Ann"), ("127.0.0.1", "Eve"), ("127.0.0.1", "Mal")];
    assert_eq!(visitors.map(|(address, name)| is_let_in(&mut rig, address, name)), [false; 3]);
    rig.wait(1000);
    assert_eq!(
        visitors.map(|(address, name)| is_let_in(&mut rig, address, name)),
        [true, true, false]
    );
}

#[test]
fn a_ban_of_a_name_that_nobody_has_comes_with_a_warning() {
    let mut rig = Rig::default();
    rig.join("Pupil07");
    for slip in ["ban Pupil07 10m", "ban Pupl07"] {
        assert_says(&rig.admin(slip).unwrap(), "Warning: nobody called");
    }
    assert_eq!(rig.admin("ban pupil07").unwrap(), "Done, and saved. The name pupil07 is banned.");
}

#[test]
fn a_ban_follows_an_account_to_its_new_name() {
    let mut rig = Rig::default();
    rig.register("Rude");
    rig.admin("ban Rude --for 1h").unwrap();
    rig.admin("accounts rename Rude Ann").unwrap();
    assert_says(
        &rig.admin("bans").unwrap(),
        r#"[{"kind":"ban","seconds_left":3600,"subject":"Ann"}]"#,
    );
}

#[test]
fn a_stop_after_the_games_lets_none_begin() {
    let mut rig = Rig::default();
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| rig.join(name));
    rig.start_game(ann, bob);
    let [dee, _] = ["Dee", "Eve"].map(|name| {
        let racer = rig.join(name);
        rig.ask(racer, "play dice");
        racer
    });
    assert_says(&rig.admin("stop --after-games").unwrap(), "when 1 game has ended");
    rig.reload();
    assert_says(&rig.ask(cyd, "play computer"), "about to stop");
    assert_says(&rig.ask(dee, "go"), "about to stop");
    assert!(!rig.net.hall.is_to_stop());
    rig.ask(ann, "resign");
    assert!(rig.net.hall.is_to_stop());
}
