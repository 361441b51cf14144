//! Tests of invitation links.

use super::results::browser;
use super::rig::{Peer, Rig, assert_says};
use crate::limits::{COME_BACK_TIME, LINK_TIME, LINKS_EACH};
use serde_json::json;

fn secret_after(heard: &str, label: &str) -> String {
    heard.split(label).nth(1).expect(heard)[..32].into()
}

/// Has `host` create a link, and returns the command that opens it.
fn link(rig: &mut Rig, host: Peer, terms: &str) -> String {
    format!("open {}", secret_after(&rig.ask(host, &format!("link {terms}")), ": open "))
}

#[test]
fn a_link_is_for_the_friend_alone_and_starts_the_game_that_it_names_once() {
    let mut rig = Rig::default();
    let ann = rig.join_waiting("Ann");
    let [bob, cyd, dan] = ["Bob", "Cyd", "Dan"].map(|name| rig.join(name));
    let open = link(&mut rig, ann, "connect four 1+0 second");
    link(&mut rig, ann, "dice");
    assert_says(&rig.ask(cyd, "play"), "Nobody else is waiting");
    rig.ask(cyd, "play tic tac toe");
    rig.ask(ann, "no");
    rig.ask(cyd, "play tic tac toe");
    rig.reload();

    let address = open.replace("open ", "open http://club/#link=") + "&invite=Ann";
    let started = rig.ask(bob, &address);
    for line in ["A game of Connect Four", "1 min each", "Make your move"] {
        assert_says(&started, line);
    }
    assert_says(&rig.heard(cyd), "Player refused");
    assert_says(&rig.ask(dan, &open), "That link does not work");
    rig.wait(60_000);
    assert_says(&rig.heard(bob), "You have lost");
}

#[test]
fn a_host_who_stops_waiting_for_strangers_meets_the_friend() {
    let mut rig = Rig::default();
    let (ann, [bob, cyd]) = (rig.join_waiting("Ann"), ["Bob", "Cyd"].map(|name| rig.join(name)));
    let open = link(&mut rig, ann, "");
    rig.ask(cyd, "play computer");
    rig.ask(ann, "watch Cyd");
    assert_says(&rig.ask(bob, &open), "Ann is busy");
    rig.ask(ann, "wait for game");
    assert_says(&rig.ask(ann, "cancel"), "A game of Tic Tac Toe");
}

#[test]
fn the_friend_waits_for_a_host_who_watches_or_plays() {
    let mut rig = Rig::default();
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| rig.join(name));
    let open = link(&mut rig, ann, "");
    rig.ask(cyd, "play computer");
    rig.ask(ann, "watch Cyd");
    assert_says(&rig.ask(bob, &open), "Ann is busy");
    assert_says(&rig.heard(ann), "* Player Bob has opened your link");
    assert_says(&rig.ask(dan, &open), "Somebody else has opened");
    rig.reload();
    rig.ask(cyd, "resign");
    assert_says(&rig.heard(bob), "A game of Connect Four");

    rig.ask(ann, "abort");
    let open = link(&mut rig, ann, "");
    rig.ask(ann, "play computer");
    rig.ask(bob, &open);
    assert_says(&rig.ask(ann, "resign"), "Bob has opened your link");
    assert_says(&rig.ask(ann, "cancel"), "Make your move");
}

#[test]
fn it_outlives_a_long_absence_of_its_host_and_is_no_namesakes() {
    let mut rig = Rig::default();
    let ((ann, hello), bob) = (browser(&mut rig, "Ann"), rig.bot("Bob"));
    let secret = secret_after(&rig.ask_browser(ann, r#"{"type":"create_link"}"#), r#"secret":""#);
    rig.hang_up(ann, true);
    rig.settle();
    rig.wait(2 * COME_BACK_TIME.as_millis() as u64);
    let waits =
        json!({"type": "awaiting_host", "game": "connect-four", "name": "Ann", "reason": "away"});
    assert_eq!(rig.send(bob, json!({"type": "open_link", "secret": secret})), waits);
    let namesake = rig.join("Ann");
    assert_says(&rig.ask(namesake, "cancel link\nexit"), "nothing to cancel");
    rig.reload();
    let ann = rig.open_browser("127.0.0.1", "");
    assert_says(&rig.ask_browser(ann, &hello), r#""cause":"start""#);
    assert_eq!(rig.latest(bob)["cause"], "start");
}

#[test]
fn an_account_finds_its_link_again_and_leaving_ends_it() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    let open = link(&mut rig, ann, "");
    rig.hang_up(ann, true);
    rig.settle();
    let ann = rig.dial(crate::dialect::Port::ConnectFour, "127.0.0.1");
    assert_says(&rig.ask(ann, "Ann\nsecret"), &open);
    rig.ask(ann, "exit");
    assert_says(&rig.ask(bob, &open), "does not work");
}

#[test]
fn a_dice_link_leads_to_a_private_table() {
    let mut rig = Rig::default();
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| rig.join(name));
    let open = link(&mut rig, ann, "dice");
    rig.ask(dan, "play dice");
    assert_says(&rig.ask(bob, &open), "table: Ann, Bob\r");
    assert_says(&rig.ask(dan, "play dice"), "Nobody else is waiting");
    assert_says(&rig.ask(dan, "start game: Ann"), "istn't waiting");
    rig.reload();
    assert_says(&rig.ask(cyd, &open), "table: Ann, Bob, Cyd\r");
    rig.ask(ann, "cancel");
    assert_says(&rig.heard(cyd), "The link from Ann does not work any more");
    assert_says(&rig.ask(bob, &open), "That link does not work");

    let open = link(&mut rig, ann, "dice");
    assert_says(&rig.ask(bob, &format!("{open}\ngo")), "A game of Dice Race");
    assert_says(&rig.ask(cyd, &open), "That link does not work");
}

#[test]
fn links_are_few_get_old_and_do_not_let_the_ignored_in() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    let links: Vec<String> = (0..=LINKS_EACH).map(|_| link(&mut rig, ann, "")).collect();
    assert_says(&rig.ask(bob, &links[0]), "does not work");
    assert_says(&rig.ask(bob, &links[1][..20]), "cut short");
    rig.ask(ann, "ignore Bob");
    assert_says(&rig.ask(bob, &links[1]), "does not work");
    rig.ask(ann, "unignore Bob");
    rig.wait(LINK_TIME.as_millis() as u64);
    assert_says(&rig.heard(ann), "* A link of yours has expired");
    assert_says(&rig.ask(bob, &links[1]), "does not work");
}

#[test]
fn a_busy_host_is_told_who_waits_at_a_link_and_who_no_longer_does() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.bot("Ann"), rig.bot("Bob"));
    let secret = rig.send(ann, json!({"type": "create_link"}))["secret"].clone();
    rig.send(ann, json!({"type": "play_computer"}));
    rig.send(bob, json!({"type": "open_link", "secret": secret}));
    assert_says(&rig.heard(ann), r#""names":["Bob"]"#);
    rig.send(bob, json!({"type": "cancel"}));
    assert_eq!(rig.latest(ann), json!({"type": "link_guests", "secret": secret, "names": []}));
}
