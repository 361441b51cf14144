//! Tests of the chat settings, mutes, reports and the talk log.

use crate::simulation::rig::{Peer, Rig, assert_says};

/// Sets up a class: Ann and Bob play, Wes watches, and Cyd and the organizer Lee are in the lobby.
fn class() -> (Rig, [Peer; 5]) {
    let mut rig = Rig::default();
    let [ann, bob, wes, cyd] = ["Ann", "Bob", "Wes", "Cyd"].map(|name| rig.join(name));
    let lee = rig.register("Lee");
    rig.admin("role Lee organizer").unwrap();
    rig.start_game(ann, bob);
    rig.ask(wes, "watch Ann");
    (rig, [ann, bob, wes, cyd, lee])
}

#[test]
fn each_setting_lets_through_what_it_says() {
    let (mut rig, [ann, bob, wes, cyd, lee]) = class();
    let talk = [
        (ann, "say", bob),
        (ann, "tell Bob", bob),
        (ann, "tell Cyd", cyd),
        (wes, "say", ann),
        (cyd, "say", lee),
        (lee, "say", cyd),
    ];
    for (mode, reaches) in
        [("all", "yyyyyy"), ("games", "yy---y"), ("phrases", "-----y"), ("off", "-----y")]
    {
        rig.admin(&format!("set chat {mode}")).unwrap();
        let reached = talk.map(|(speaker, command, hearer)| {
            rig.wait(2000);
            rig.heard(hearer);
            rig.ask(speaker, &format!("{command} psst"));
            if rig.heard(hearer).contains("psst") { "y" } else { "-" }
        });
        assert_eq!(reached.concat(), reaches, "{mode}");
    }
}

#[test]
fn ignoring_an_organizer_does_not_stop_their_talk() {
    let (mut rig, [ann, _, _, cyd, lee]) = class();
    for pupil in [ann, cyd] {
        rig.ask(pupil, "ignore Lee");
    }
    for (command, hearer) in [("say", cyd), ("tell Cyd", cyd), ("watch Ann\r\nsay", ann)] {
        rig.ask(lee, &format!("{command} listen"));
        assert_says(&rig.heard(hearer), "listen");
    }
    rig.admin("role Lee player").unwrap();
    rig.ask(lee, "tell Cyd listen");
    assert!(!rig.heard(cyd).contains("listen"));
}

#[test]
fn a_phrase_arrives_as_the_catalogue_spells_it_and_carries_nothing_else() {
    let (mut rig, [ann, bob, ..]) = class();
    rig.admin("set chat phrases").unwrap();
    let notice = rig.heard(bob);
    assert_says(&notice, "Here you can say only: Hello, Good luck");
    assert!(notice.lines().all(|line| line.starts_with("* ")), "{notice}");
    rig.ask(ann, "say GOOD   luck 🖕!!\nsay viel glück\nsay good luck loser");
    assert_eq!(rig.heard(bob), "* [game] Ann: Good luck\r\n* [game] Ann: Viel Glück\r\n");
}

#[test]
fn an_organizer_is_marked_and_a_guest_called_teacher_is_not() {
    let (mut rig, [.., cyd, lee]) = class();
    let teacher = rig.join("Teacher");
    rig.ask(teacher, "say go home");
    rig.ask(lee, "say stay");
    rig.ask(lee, "tell Cyd stay");
    let heard = "* [lobby] Teacher: go home\r\n* [lobby] (organizer) Lee: stay\r\n* [to Cyd] (organizer) Lee: stay\r\n";
    assert_eq!(rig.heard(cyd), heard);
}

#[test]
fn a_mute_outlasts_leaving_and_a_reload_and_ends_by_itself() {
    let (mut rig, [.., cyd, _]) = class();
    rig.admin("mute cyd 90s").unwrap();
    assert_says(&rig.ask(cyd, "exit"), "cannot talk for 2 min");
    let cyd = rig.join("CYD");
    rig.reload();
    rig.wait(89_000);
    assert_says(&rig.ask(cyd, "tell Lee sorry"), "You are muted");
    rig.wait(1000);
    assert_says(&rig.ask(cyd, "tell Lee sorry"), "[to Lee] CYD: sorry");
    assert_says(&rig.admin("mute Cid 1m").unwrap_err(), "Nobody called Cid");
}

#[test]
fn a_report_quotes_only_what_the_reporter_got_even_after_a_flood_and_a_flight() {
    let (mut rig, [ann, bob, _, cyd, lee]) = class();
    rig.ask(cyd, "tell Ann you stink\ntell Bob a secret");
    for _ in 0..100 {
        rig.wait(1000);
        rig.ask(cyd, "tell Bob la la");
    }
    rig.ask(cyd, "exit");
    rig.reload();
    let _ = [lee, bob].map(|peer| rig.heard(peer));
    assert_says(&rig.ask(ann, "report Cyd\nreport Cyd"), "You have reported Cyd");
    assert_eq!(rig.heard(lee), "* Player Ann has reported Cyd.\r\n* [report] Cyd: you stink\r\n");
    assert_eq!(rig.heard(bob), "");
    rig.reload();
    assert_says(&rig.admin("reports").unwrap(), r#""by":"Ann","about":"Cyd","text":"you stink"}]"#);
    let _ = rig.admin("accounts delete Cyd --forget");
    assert_eq!(rig.admin("reports").unwrap(), "{\"reports\":[]}\n");
}

#[test]
fn the_talk_log_is_off_until_all_are_told_and_forgets_by_itself() {
    let (mut rig, [ann, ..]) = class();
    rig.ask(ann, "say before");
    rig.admin("set talk-log 2m").unwrap();
    assert_says(&rig.ask(ann, "say after"), "Talk is logged");
    let late = rig.dial(crate::dialect::Port::ConnectFour, "127.0.0.1");
    assert_says(&rig.ask(late, "Zoe"), "Organizers can read it for 2 minutes.");
    rig.reload();
    rig.wait(119_000);
    assert!(rig.workers.school.talk.iter().map(|line| &line.text).eq(["after"]));
    rig.wait(2000);
    assert!(rig.workers.school.talk.is_empty());
}
