//! Tests that a server on which no setting has been touched is safe and right.

use super::clocks::{play, timed};
use super::restarts::{browser, first, log_in};
use super::rig::{Rig, UPGRADE, assert_says};
use crate::dialect::Port;
use crate::model::{TimeControl, TimeZone};
use crate::net::Settings;
use serde_json::json;

const DAY: i64 = 86_400;

fn enter(rig: &mut Rig, name: &str) -> String {
    let peer = rig.dial(Port::ConnectFour, "127.0.0.1");
    rig.ask(peer, name)
}

fn with_organizer(name: &str) -> Rig {
    let mut rig = Rig::default();
    let peer = rig.register(name);
    rig.admin(&format!("role {} organizer", name.replace(' ', "_"))).unwrap();
    rig.ask(peer, "bye");
    rig
}

#[test]
fn a_class_closes_the_door_and_guests_finish_their_games() {
    let mut rig = Rig::default();
    let [idle, gus, hal] = ["Idle", "Gus", "Hal"].map(|name| rig.join(name));
    rig.start_game(gus, hal);
    rig.admin("accounts add Solo").unwrap();
    assert!(!idle.is_over(), "one account is no class");
    rig.admin("accounts add Ann --group 5a").unwrap();
    assert!(idle.is_over() && !enter(&mut rig, "Stranger").contains("Welcome"));
    rig.ask(gus, "4");
    assert_says(&rig.heard(hal), "Make your move");
    rig.ask(hal, "resign");
    assert!(gus.is_over() && hal.is_over());
}

#[test]
fn a_door_that_was_opened_stays_open_and_guests_see_no_groups() {
    let mut rig = Rig::default();
    rig.admin("set guests on").unwrap();
    rig.admin("accounts add Ann --group 5a").unwrap();
    let gus = rig.bot("Gus");
    let ladder = json!({"type": "ladder", "game": "connect-four", "group": "5a"});
    assert_eq!(rig.send(gus, ladder)["code"], "not_registered");
    rig.admin("tournament create Cup --format swiss --group 5a").unwrap();
    rig.admin("tournament add Cup Ann").ok();
    for request in
        [json!({"type": "tournaments"}), json!({"type": "standings", "tournament": "Cup"})]
    {
        let reply = rig.send(gus, request).to_string();
        assert!(reply.contains("Cup") && !reply.contains("5a"), "{reply}");
    }
}

#[test]
fn a_pupil_cannot_delete_the_account() {
    let mut rig = Rig::default();
    let ann = rig.register("Ann");
    rig.admin("set registration on").unwrap();
    rig.admin("accounts move Ann --group 5a").unwrap();
    rig.ask(ann, "unregister\nsecret");
    assert_eq!(rig.workers.accounts.len(), 1);
}

#[test]
fn no_name_differs_from_an_organizers_by_punctuation_alone() {
    let mut rig = with_organizer("Ms Lee");
    for change in [Rig::settle, Rig::reload, Rig::restart] {
        change(&mut rig);
        for name in ["Ms Lee.", "MsLee", "ms_lee", "Ms. Lee"] {
            assert!(!enter(&mut rig, name).contains("Welcome"), "{name}");
        }
    }
    rig.join("Mr Lee");
}

#[test]
fn wrong_passwords_for_an_organizer_are_counted() {
    let mut rig = with_organizer("Lee");
    enter(&mut rig, "Lee\nguess");
    assert_eq!(rig.net.hall.counters().wrong_organizer_passwords, 1);
}

#[test]
fn a_browser_gets_in_only_by_a_name_that_no_stranger_controls() {
    let mut rig = Rig::new(
        Settings { host_names: vec!["games.school.example".into()], ..Settings::default() },
        1,
    );
    let mut status = |host: &str, origin: &str| {
        let peer = rig.dial(Port::Web, "192.0.2.1");
        let head = UPGRADE.replace("Host: parlor", &format!("Host: {host}"));
        rig.put(peer, format!("{head}{}\r\n", origin.replace('$', host)).as_bytes());
        rig.heard(peer)[9..12].to_owned()
    };
    for host in ["10.0.0.2:8999", "[::1]:8999", "pi", "pi.local:8999", "Games.School.Example"] {
        assert_eq!(status(host, "Origin: http://$\r\n"), "101", "{host}");
    }
    for host in ["evil.example:8999", "10.0.0.2.evil.example", "local.evil.example"] {
        assert_eq!(status(host, "Origin: http://$\r\n"), "403", "{host}");
        assert_eq!(status(host, ""), "101", "a program sends no Origin");
        assert_eq!(status(host, "Accept-Language: *\r\n"), "101", "nor does Node's socket");
    }
}

#[test]
fn a_strangers_page_reads_nothing_by_pointing_its_name_at_the_server() {
    let mut rig = Rig::default();
    for path in ["/metrics", "/healthz", "/address", "/"] {
        for (header, status) in [("Accept-Language: en", "403"), ("User-Agent: curl", "200")] {
            let peer = rig.dial(Port::Web, "192.0.2.1");
            let request = format!("GET {path} HTTP/1.1\r\nHost: evil.example\r\n{header}\r\n");
            assert_eq!(&rig.ask(peer, &request)[9..12], status, "{path} with {header}");
        }
    }
}

#[test]
fn closing_a_report_twice_does_not_close_the_next() {
    let mut rig = Rig::default();
    let [ann, ..] = ["Ann", "Bob", "Cyd"].map(|name| rig.join(name));
    rig.ask(ann, "report Bob");
    rig.admin("close-report 1").unwrap();
    rig.ask(ann, "report Cyd");
    assert!(rig.admin("close-report 1").is_err());
    assert_says(&rig.admin("reports").unwrap(), "Cyd");
}

#[test]
fn a_report_stays_until_it_is_closed_and_goes_with_a_forgotten_name() {
    let mut rig = with_organizer("Lee");
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| rig.join(name));
    rig.ask(bob, "say ask Cyd");
    rig.ask(cyd, "say rude");
    rig.ask(ann, "report Bob");
    rig.ask(ann, "report Cyd");
    rig.restart();
    assert_says(&log_in(&mut rig, "Lee").1, "Open reports: 2");
    rig.admin("accounts delete Cyd --forget").unwrap();
    rig.restart();
    let reports = rig.admin("reports").unwrap();
    assert!(reports.contains("ask (?)") && !reports.contains("Cyd"), "{reports}");
    rig.admin("close-report 1").unwrap();
    rig.restart();
    assert!(!rig.admin("reports").unwrap().contains("Bob"));
}

#[test]
fn a_guest_who_is_forgotten_while_away_from_a_game_is_stored_without_the_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::default();
    rig.workers.use_database(folder.path());
    let (ann, (gus, _)) = (rig.register("Ann"), browser(&mut rig, "Gustav"));
    rig.start_on(timed(TimeControl::Standard), &[ann, gus]);
    rig.ask(ann, "4");
    rig.ask_browser(gus, &play(4).to_string());
    rig.ask(ann, "ignore Gustav");
    rig.hang_up(gus, false);
    rig.wait(2000);
    rig.admin("accounts delete Gustav --forget").unwrap();
    rig.wait(120_000);
    assert_says(&rig.admin("export games").unwrap(), "(?)");
    for file in std::fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().path()) {
        let bytes = std::fs::read(&file).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("gustav"), "{file:?}");
    }
}

#[test]
fn a_guest_who_has_only_talked_can_be_forgotten() {
    let mut rig = Rig::default();
    let gus = rig.join("Gus");
    rig.ask(gus, "say hello\nbye");
    rig.admin("accounts delete Gus --forget").unwrap();
    assert!(rig.admin("accounts delete Typo --forget").is_err());
}

#[test]
fn deadlines_follow_a_step_of_the_wall_clock() {
    let mut rig = Rig::default();
    let bob = rig.join("Bob");
    rig.register("Cyd");
    rig.register("Dan");
    for command in [
        "ban Ann --for 1d",
        "mute Bob 1h",
        "tournament create Cup --format knockout --starts-in 1d",
        "tournament add Cup Cyd",
        "tournament add Cup Dan",
    ] {
        rig.admin(command).unwrap();
    }
    rig.step_wall_clock(-DAY);
    rig.wait(2 * 3_600_000);
    assert_says(&rig.ask(bob, "say hi"), "muted");
    rig.step_wall_clock(8 * DAY);
    assert_says(&rig.ask(bob, "say hi"), "hi");
    rig.join("Ann");
    assert_says(&rig.admin("tournament list").unwrap(), "running");
}

#[test]
fn the_computer_waits_unless_the_operator_has_chosen_a_limit() {
    for is_chosen in [false, true] {
        let mut settings = Settings::default();
        settings.rules.is_move_limit_chosen = is_chosen;
        let mut rig = Rig::new(settings, 1);
        let ann = rig.join("Ann");
        rig.ask(ann, "play computer");
        rig.wait(3_600_000);
        assert_eq!(rig.net.hall.counters().games_ended, u64::from(is_chosen));
        rig.admin("stop --after-games").unwrap();
        assert!(rig.net.hall.is_to_stop());
    }
}

#[test]
fn a_takeback_restores_both_clocks() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.bot("Ann"), rig.bot("Bob"));
    rig.start_on(
        timed(TimeControl::Clock { base_millis: 10_000, increment_millis: 2000 }),
        &[ann, bob],
    );
    for _ in 0..3 {
        rig.wait(500);
        rig.send(ann, play(4));
        rig.wait(700);
        rig.send(ann, json!({"type": "takeback"}));
        let told = rig.ask(bob, &json!({"type": "takeback"}).to_string());
        let last = told.rfind(r#"{"type":"turn""#).unwrap();
        let turn = first(&told[last..], "turn");
        assert_eq!((&turn["moves"], &turn["clocks"]), (&json!([]), &json!([10_000, 10_000])));
    }
}

#[test]
fn a_date_is_in_the_hosts_time_zone() {
    let eight_in_seoul = 1_798_758_000;
    assert_eq!(TimeZone::default().date(eight_in_seoul), "2026-12-31");
    assert_eq!(TimeZone(|_| 9 * 3600).date(eight_in_seoul), "2027-01-01");
}
