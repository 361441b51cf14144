//! Tests of who may run which admin command.

use super::groups::School;
use crate::dialect::Port;
use crate::jobs::Worker;
use crate::simulation::rig::{Peer, Rig, assert_says};
use serde_json::json;

/// Every admin command that an organizer may run. The last ones act on Ann's account.
const ORDERS: [&str; 40] = [
    "players",
    "games",
    "settings",
    "bans",
    "reports",
    "talk",
    "groups",
    "accounts list",
    "export games",
    "export standings --csv",
    "announce hello",
    "set chat off",
    "upload first Dee+Eve",
    "accounts import -",
    "accounts add Fay",
    "accounts delete --group 7b",
    "tournament create Cup --format round-robin",
    "tournament add Cup Lee computer:1 computer:2 computer:3 computer:4",
    "tournament remove Cup computer:4",
    "tournament start Cup",
    "tournament pause Cup",
    "tournament resume Cup",
    "tournament result Cup 1 Lee win",
    "tournament stop Cup",
    "tournament standings Cup",
    "tournament games Cup",
    "tournament list",
    "tournaments",
    "tournament delete Cup",
    "mute Ann 5m",
    "unmute Ann",
    "kick Ann",
    "ban Ann --for 1h",
    "unban Ann",
    "ban Ann",
    "reset-password Ann",
    "accounts move Ann --group 8a",
    "accounts rename Ann Anna",
    "accounts rename Anna Ann",
    "accounts delete Ann --forget",
];

pub fn request(words: &str) -> String {
    format!(r#"{{"type":"admin","id":9,"words":{:?}}}"#, words.split(' ').collect::<Vec<_>>())
}

pub fn log_in(rig: &mut Rig, name: &str) -> Peer {
    let peer = rig.dial(Port::ConnectFour, "192.0.2.7");
    assert_says(
        &rig.ask(peer, &format!(r#"{{"type":"hello","name":"{name}","password":"secret"}}"#)),
        "welcome",
    );
    peer
}

fn school() -> (Rig, Peer) {
    let mut rig = Rig::default();
    let _ = ["Lee", "Ann"].map(|name| rig.register(name));
    rig.admin("role Lee organizer").unwrap();
    let lee = log_in(&mut rig, "Lee");
    (rig, lee)
}

#[test]
fn an_organizer_can_give_every_one() {
    let (mut rig, lee) = school();
    for words in ORDERS {
        let answer = rig.ask(lee, &request(words));
        assert!(
            answer.contains(r#"{"type":"admin","id":9"#) && !answer.contains("error"),
            "{words}: {answer}"
        );
        rig.reload();
    }
}

#[test]
fn no_word_of_an_order_comes_back_with_a_character_that_steers_a_terminal() {
    const OF_A_CLASS: [&str; 12] = [
        "notice 7b hello",
        "homework set 7b Forks --theme fork --count 3 --due 2027-02-01",
        "homework results 7b Forks",
        "question ask 7b 44 --game connect-four",
        "progress --group 7b --since 2027-01-01",
        "group share 7b Kim",
        "upload first Dee+Eve",
        "accounts import - --encoding utf-8 --name-column 1 --group-column 2 --skip-row 1",
        "accounts import - --sheet 1",
        "tournament create Open --format swiss --clock 1+0 --pause 1m --group 7b",
        "tournament edit Open --unset clock",
        "tournament forfeit Open Bob",
    ];
    let mut school = School::new();
    let (rig, lee) = (&mut school.rig, school.lee);
    for order in OF_A_CLASS.into_iter().chain(ORDERS) {
        for spoilt in 0..order.split(' ').count() {
            let mut words: Vec<_> = order.split(' ').map(String::from).collect();
            words[spoilt].insert_str(1, "\u{1b}\u{202e}");
            let answer = rig.ask(lee, &json!({"type": "admin", "words": words}).to_string());
            let steers = answer.contains(r"\u001b") || answer.contains('\u{202e}');
            assert!(!answer.is_empty() && !steers, "{words:?}: {answer}");
        }
        rig.ask(lee, &request(order));
    }
}

#[test]
fn a_stranger_a_guest_a_pupil_and_a_former_organizer_can_give_none() {
    let (mut rig, former) = school();
    rig.register("Pia");
    let (stranger, guest, pupil) = (
        rig.dial(Port::ConnectFour, "192.0.2.8"),
        log_in(&mut rig, "Teacher"),
        log_in(&mut rig, "Pia"),
    );
    // The role is lost at once, before the store has saved the change.
    rig.workers_run = false;
    rig.net.order(
        rig.now,
        &crate::dialect::operator::AdminCommand::Words(
            ["role", "Lee", "player"].map(String::from).into(),
        ),
    );
    assert_says(&rig.heard(former), r#"{"type":"role","organizer":false}"#);
    let jobs = rig.net.hall.jobs().on_replies().count();
    for words in ORDERS.into_iter().chain(["role Lee organizer", "stop", "nonsense"]) {
        assert_says(&rig.ask(stranger, &request(words)), "name_needed");
        for peer in [guest, pupil, former] {
            let answer = rig.ask(peer, &request(words));
            assert!(
                answer.contains("not_organizer") && answer.lines().count() == 1,
                "{words}: {answer}"
            );
        }
    }
    assert_eq!(rig.net.hall.jobs().on_replies().count(), jobs);
    rig.workers_run = true;
    assert_says(&rig.admin("players").unwrap(), r#""name":"Ann""#);
    assert_says(&rig.admin("settings").unwrap(), r#""chat":"all""#);
}

#[test]
fn an_organizer_cannot_touch_another_see_an_address_or_do_the_operators_work() {
    let (mut rig, lee) = school();
    rig.admin("role Ann organizer").unwrap();
    rig.admin("ban 203.0.113.0/24").unwrap();
    for words in
        ORDERS.into_iter().filter(|words| words.contains(" Ann") && !words.contains("Anna Ann"))
    {
        assert_says(&rig.ask(lee, &request(&words.replace("Ann", "ann"))), "is_organizer");
    }
    for words in ["status", "stop", "role Ann player", "ban 192.0.2.1", "unban 203.0.113.0/24"] {
        assert_says(&rig.ask(lee, &request(words)), "operator_only");
    }
    for words in ["players", "players --csv", "bans"] {
        assert!(!rig.ask(lee, &request(words)).contains(".0."), "{words}");
    }
}

#[test]
fn an_import_sends_away_guests_who_are_busy_with_each_other() {
    for (by_mia, by_ben) in [
        ("play", "play"),
        ("play", "play\nresign"),
        ("wait for game", "invite Mia"),
        ("play dice", "play dice"),
        ("play computer", "watch Mia"),
    ] {
        let (mut rig, lee) = school();
        let (mia, ben) = (rig.join("Mia"), rig.join("Ben"));
        rig.ask(mia, by_mia);
        rig.ask(ben, by_ben);
        rig.ask(lee, &request("upload first Mia+Ben"));
        assert_says(&rig.ask(lee, &request("accounts import -")), r#""name":"Ben""#);
        assert!(mia.is_over() && ben.is_over(), "{by_ben}");
        assert_eq!(rig.net.hall.census().games, [0; 3]);
    }
}

#[test]
fn an_import_ends_with_the_role_and_outlasts_a_reload() {
    let (mut rig, lee) = school();
    for keeps_role in [false, true] {
        rig.ask(lee, &request("upload first Dee+Eve"));
        rig.workers_run = false;
        rig.ask(lee, &request("accounts import -"));
        for worker in [Worker::Store, Worker::Password] {
            let (job, reply) = rig.workers.answer(worker).unwrap();
            rig.net.reply(rig.now, job, reply);
            rig.pass();
        }
        rig.reload();
        rig.workers_run = true;
        rig.admin(if keeps_role { "status" } else { "role Lee player" }).unwrap();
        let heard = rig.heard(lee);
        assert_says(&heard, r#""done":1,"total":2"#);
        assert_eq!(heard.contains(r#""name":"Eve","password":"#), keeps_role, "{heard}");
        assert_eq!(rig.workers.accounts.len(), if keeps_role { 4 } else { 2 });
        rig.admin("role Lee organizer").unwrap();
    }
}

#[test]
fn a_deleted_organizers_name_carries_no_role() {
    let (mut rig, _) = school();
    rig.admin("accounts delete Lee").unwrap();
    rig.register("Lee");
    let namesake = log_in(&mut rig, "Lee");
    assert_says(&rig.ask(namesake, &request("players")), "not_organizer");
}

#[test]
fn an_account_is_not_renamed_while_its_game_is_adjourned() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.register(name));
    rig.start_game(ann, bob);
    rig.ask(ann, "4");
    rig.wait(2000);
    rig.crash();
    assert_says(&rig.admin("accounts rename Ann Anna").unwrap_err(), "Ann has a game");
    let ann = log_in(&mut rig, "Ann");
    log_in(&mut rig, "Bob");
    assert_says(&rig.ask(ann, r#"{"type":"resign"}"#), "resigned");
    rig.admin("accounts rename Ann Anna").unwrap();
}

#[test]
fn organizers_enter_and_remove_themselves_but_not_each_other() {
    let (mut rig, lee) = school();
    rig.admin("role Ann organizer").unwrap();
    rig.admin("tournament create Cup --format swiss").unwrap();
    for (verb, entrants) in [("add", 0), ("remove", 2)] {
        let answer = rig.ask(lee, &request(&format!("tournament {verb} Cup Lee ann")));
        assert_says(&answer, "is_organizer");
        assert_eq!(rig.net.hall.tournaments()[0].active().count(), entrants);
        rig.ask(lee, &request(&format!("tournament {verb} Cup lee")));
        assert_eq!(rig.net.hall.tournaments()[0].active().count(), 1);
        rig.admin(&format!("tournament {verb} Cup Ann")).unwrap();
    }
}
