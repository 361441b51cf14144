//! Tests that talk reaches only those it was meant for.

use super::restarts::{browser, first, say_hello};
use super::rig::{Rig, assert_says};
use super::screen::Terminal;
use serde_json::json;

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
    assert_says(&rig.heard(zoe), "[watchers only] Wes: play column 4");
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

#[test]
fn on_the_result_a_terminal_talks_to_its_table_and_shouts_to_the_lobby() {
    let mut rig = Rig::default();
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| rig.join(name));
    rig.start_game(ann, bob);
    assert_says(&rig.ask(ann, "shout help me"), "Not sent");
    rig.ask(bob, "resign\nsay well played");
    assert_says(&rig.heard(ann), "[game] Bob: well played");
    rig.ask(ann, "rematch");
    rig.ask(bob, "rematch");
    assert_says(&rig.ask(ann, "say again!"), "[game] Ann: again!");
    assert_eq!(rig.heard(cyd), "");
    rig.ask(ann, "resign\nshout anybody?");
    assert_says(&rig.heard(cyd), "[lobby] Ann: anybody?");
}

#[test]
fn a_typed_line_whose_table_has_gone_is_held_back_once() {
    for ending in ["exit", "resign\nexit", "resign\nno", "resign\nplay computer"] {
        let mut rig = Rig::default();
        let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| rig.join(name));
        rig.start_game(ann, bob);
        let wes = rig.join("Wes\nwatch Ann");
        rig.ask(bob, ending);
        rig.reload();
        for speaker in [ann, wes] {
            assert_says(&rig.ask(speaker, "say a secret"), "now goes to the whole lobby");
            assert_eq!(rig.heard(cyd), "", "{ending}");
            rig.ask(speaker, "say hello");
            assert_says(&rig.heard(cyd), "hello");
        }
    }
}

#[test]
fn on_the_full_screen_a_line_has_its_audience_from_its_first_letter() {
    let mut rig = Rig::default();
    let (mut ann, bob, cyd) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"), rig.join("Cyd"));
    ann.press(&mut rig, "play\rsay anyb");
    rig.ask(bob, "play");
    assert_says(&ann.press(&mut rig, "ody?\r"), "Not sent");
    assert!(!rig.heard(bob).contains("anybody"));
    ann.press(&mut rig, "say a sec");
    rig.ask(bob, "exit");
    ann.click_on(&mut rig, "[ Lobby");
    assert_says(&ann.press(&mut rig, "ret\r"), "now goes to the whole lobby");
    assert_eq!(rig.heard(cyd), "");
    ann.press(&mut rig, "play computer\rresign\rsay hello\r");
    assert_says(&rig.heard(cyd), "[lobby] Ann: hello");
}

#[test]
fn a_stated_audience_is_checked_and_a_bot_that_states_none_talks_as_ever() {
    let mut rig = Rig::default();
    let (ann, bob, cyd) = (browser(&mut rig, "Ann").0, rig.join("Bob"), rig.join("Cyd"));
    let say = |rig: &mut Rig, audience: &str| {
        rig.ask_browser(ann, &format!(r#"{{"type":"say","text":"hi",{audience}}}"#))
    };
    assert_says(&say(&mut rig, r#""channel":"game""#), "audience_changed");
    rig.ask(bob, "play");
    rig.ask_browser(ann, r#"{"type":"play"}"#);
    assert_says(&say(&mut rig, r#""channel":"lobby""#), "audience_changed");
    assert_says(&say(&mut rig, r#""players":["Ann","Cyd"]"#), "audience_changed");
    assert_says(&say(&mut rig, r#""players":["Ann","Bob"]"#), r#""channel":"game""#);
    rig.ask(bob, "exit");
    assert_says(&say(&mut rig, r#""players":["Ann","Bob"]"#), "audience_changed");
    assert_eq!(rig.heard(cyd), "");

    let bot = rig.dial(crate::dialect::Port::ConnectFour, "127.0.0.1");
    rig.ask(bot, r#"{"type":"hello","name":"Bot"}"#);
    rig.ask(bot, r#"{"type":"play"}"#);
    rig.ask(cyd, "play\nresign");
    assert_says(&rig.ask(bot, r#"{"type":"say","text":"next!"}"#), r#""channel":"lobby""#);
}

#[test]
fn a_reply_to_a_namesake_is_warned_of_once_and_one_to_the_same_guest_never() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), browser(&mut rig, "Bob").0);
    let (kim, hello) = browser(&mut rig, "Kim");
    for name in ["Ann", "Bob"] {
        rig.ask_browser(kim, &json!({"type": "tell", "name": name, "text": "hi"}).to_string());
    }
    let person = first(&rig.heard(bob), "talk")["person"].take();
    let reply =
        json!({"type": "tell", "name": "Kim", "text": "psst", "person": person}).to_string();
    rig.hang_up(kim, false);
    rig.settle();
    rig.wait(100_000);
    let kim = say_hello(&mut rig, &hello).0;
    assert_says(&rig.ask(ann, "tell Kim psst"), "[to Kim]");
    assert_says(&rig.ask_browser(bob, &reply), "private");
    rig.ask_browser(kim, r#"{"type":"bye"}"#);

    let namesake = rig.join("kim\ntell Ann it is me");
    rig.reload();
    assert_says(&rig.ask(ann, "tell Kim psst"), "somebody else may have that name");
    assert_says(&rig.ask_browser(bob, &reply), "namesake");
    assert_eq!(rig.heard(namesake), "");
    rig.ask(ann, "tell Kim who are you?");
    assert_says(&rig.heard(namesake), "who are you?");
}

#[test]
fn words_at_a_table_get_a_pointer_to_say_on_either_turn() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(&format!("{name}\nlanguage de")));
    rig.ask(ann, "play");
    rig.ask(bob, "play");
    for player in [ann, bob] {
        assert_says(&rig.ask(player, "viel Glück"), "tippe 'sag'");
    }
}
