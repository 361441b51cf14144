//! Tests that talk reaches only those it was meant for.

use super::rig::{Rig, assert_says};

#[test]
fn what_is_meant_for_a_guest_who_has_left_reaches_no_namesake() {
    let mut rig = Rig::default();
    let [ann, mia, lund] = ["Ann", "Mia", "Mia Lund"].map(|name| rig.join(name));
    rig.ask(lund, "bye");
    for line in ["tell mia lund: secret", "tell Mia Lund secret", "tell mia berg: secret"] {
        assert_says(&rig.ask(ann, line), "such user does not exist");
    }
    assert_eq!(rig.heard(mia), "");
}

#[test]
fn a_private_message_reaches_the_longest_name_that_it_starts_with() {
    let mut rig = Rig::default();
    let [ann, mia, lund] = [rig.join("Ann"), rig.join("Mia"), rig.register("Mia Lund")];
    for line in ["tell Mia Lund:5 pm", "tell Mia Lund 5 pm", "tell \"Mia Lund\" 5 pm"] {
        rig.ask(ann, line);
        assert_eq!(rig.heard(lund), "* [to Mia Lund] Ann: 5 pm\r\n");
    }
    rig.ask(lund, "exit");
    assert_says(&rig.ask(ann, "tell Mia Lund see you"), "such user does not exist");
    assert_eq!(rig.heard(mia), "");
    rig.ask(ann, "tell Mia my tip: column 4");
    assert_says(&rig.heard(mia), "Ann: my tip: column 4");
}

#[test]
fn watchers_of_a_rated_game_talk_among_themselves() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.register("Bob"));
    rig.start_game(ann, bob);
    let [wes, zoe] = ["Wes\nwatch Ann", "Zoe\nwatch Ann"].map(|lines| rig.join(lines));
    rig.ask(wes, "say play column 4");
    assert_says(&rig.ask(wes, "tell Ann: column 4"), "Watchers cannot talk");
    assert_says(&rig.heard(zoe), "play column 4");
    assert_eq!(rig.heard(ann), "");
    rig.ask(ann, "say hello");
    assert_says(&rig.heard(wes), "hello");
}

#[test]
fn after_a_game_a_browser_talks_to_its_table_until_one_leaves_it() {
    let mut rig = Rig::default();
    let cyd = rig.join("Cyd");
    let [ann, bob] = ["Ann", "Bob"].map(|name| {
        let peer = rig.open_browser("127.0.0.1", "");
        rig.ask_browser(peer, &format!(r#"{{"type":"hello","name":"{name}"}}"#));
        rig.ask_browser(peer, r#"{"type":"play"}"#);
        peer
    });
    rig.ask_browser(ann, r#"{"type":"resign"}"#);
    rig.ask_browser(ann, r#"{"type":"say","text":"well played"}"#);
    assert_says(&rig.heard(bob), r#""channel":"game","from":"Ann","text":"well played""#);
    assert_eq!(rig.heard(cyd), "");
    rig.ask_browser(bob, r#"{"type":"decline"}"#);
    rig.ask_browser(ann, r#"{"type":"say","text":"anybody?"}"#);
    assert_says(&rig.heard(cyd), "[lobby] Ann: anybody?");
}
