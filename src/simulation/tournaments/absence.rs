//! The bell, illness, and entrants who hold the others up.

use super::*;
use crate::limits::{ENTRANTS, LEAVING_TIME};
use serde_json::json;

const LEAVING: u64 = LEAVING_TIME.as_millis() as u64;
const WEEK: u64 = 7 * 24 * 3600 * 1000;
const FOUR: [&str; 4] = ["Ann", "Bob", "Cem", "Dan"];

impl Rig {
    fn is_adjourned(&mut self) -> bool {
        let standings = self.standings();
        standings["state"] == "paused" && standings["adjourned"] == true
    }

    fn play(&mut self, [first, second]: [Peer; 2], columns: &str) {
        for (column, peer) in columns.split(' ').zip([first, second].into_iter().cycle()) {
            assert_says(&self.ask(peer, column), "Move accepted");
        }
    }
}

#[test]
fn the_end_of_the_lesson_keeps_each_game_and_its_clocks_through_a_week_and_restarts() {
    let (rig, folder) = (&mut Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let [ann, bob] = rig.start_class("round-robin --clock 3+0", ["Ann", "Bob"]);
    rig.wait(20_000);
    rig.play([ann, bob], "3 3 4 4");
    rig.wait(10_000);
    rig.organize("adjourn cup");
    assert_says(&rig.heard(ann), "The game is adjourned.");
    assert_says(&rig.ask(bob, "play computer"), YOUR_MOVE);
    rig.ask(bob, "resign");
    rig.reload();
    rig.wait(WEEK);
    assert!(rig.is_adjourned());
    assert_eq!(rig.workers.stored_tournaments().unfinished[0].extras, rig.cup().extras);
    rig.organize("resume cup");
    assert_says(&rig.ask(ann, "clock"), "2:30");
    rig.play([ann, bob], "5 5 6");
    assert_eq!(rig.reasons(), [Reason::Played]);
}

#[test]
fn after_a_restart_resume_goes_on_with_the_games_whose_players_are_both_there() {
    for restart in [Rig::crash, Rig::restart] {
        let rig = &mut Rig::default();
        let [ann, bob, cem, dan] = rig.start_class("round-robin --league", FOUR);
        rig.play([ann, dan], "1");
        rig.play([cem, bob], "3 3 4 4 5 5");
        rig.organize("adjourn cup");
        restart(rig);
        rig.wait(4 * WEEK);
        let [_, _, cem] = ["Ann", "Bob", "Cem"].map(|name| rig.come_back(name).0);
        rig.organize("resume cup");
        assert_says(&rig.ask(cem, "6"), "You win");
        assert_eq!((rig.reasons(), rig.cup().extras.adjourned.len()), (vec![Reason::Played], 1));
    }
}

#[test]
fn a_class_that_leaves_adjourns_the_tournament_even_if_one_stays_logged_in() {
    for (pause, stragglers) in [("0", 0), ("30s", 0), ("30s", 1)] {
        let rig = &mut Rig::default();
        let names = ["Ann", "Bob", "Cem", "Dan", "Eve", "Fay"];
        let class = rig.start_class(&format!("swiss --rounds 3 --pause {pause}"), names);
        rig.finish_round(&class);
        rig.leave(&class[stragglers..]);
        rig.wait(WEEK);
        assert!(rig.is_adjourned());
        assert_eq!((rig.reasons(), rig.cup().active().count()), (vec![Reason::Resigned; 3], 6));
    }
}

#[test]
fn nobody_loses_by_leaving_a_moment_before_the_opponent() {
    for (is_paused, says_goodbye) in [(true, false), (false, false), (false, true)] {
        let rig = &mut Rig::default();
        let [ann, bob] = rig.start_class("swiss", ["Ann", "Bob"]);
        rig.play([ann, bob], "3 3 4 4 5");
        if is_paused {
            rig.organize("pause cup");
        }
        for peer in [ann, bob] {
            if says_goodbye {
                rig.ask(peer, "exit");
            }
            rig.leave(&[peer]);
            rig.wait(3000);
        }
        rig.wait(WEEK);
        assert!(rig.is_adjourned() && rig.workers.games.is_empty());
        assert_eq!(rig.cup().extras.adjourned[&0].moves, [3, 3, 4, 4, 5]);
    }
}

#[test]
fn one_who_walks_out_while_the_lesson_goes_on_loses() {
    let rig = &mut Rig::default();
    let [ann, bob, ..] = rig.open_cup("round-robin --league", FOUR);
    rig.organize("start cup");
    rig.ask(ann, "exit");
    rig.leave(&[bob]);
    rig.reload();
    rig.wait(LEAVING);
    assert_eq!(rig.reasons(), [Reason::Left, Reason::Disconnected]);
}

#[test]
fn a_league_plays_missed_games_later() {
    let rig = &mut Rig::default();
    let [ann, bob, cem, dan] = rig.open_cup("round-robin --league", FOUR);
    rig.leave(&[dan]);
    rig.organize("start cup");
    let resign_all = |rig: &mut Rig| {
        [ann, bob, cem].repeat(3).into_iter().for_each(|peer| drop(rig.ask(peer, "resign")));
    };
    resign_all(rig);
    rig.wait(10 * NO_SHOW);
    assert_eq!(
        (rig.reasons().len(), &rig.standings()["waiting_for"][0]["name"]),
        (3, &json!("Dan"))
    );
    assert_says(&rig.ask(ann, "play computer"), YOUR_MOVE);
    rig.join("Dan");
    resign_all(rig);
    assert_eq!(
        (rig.cup().head.finish, rig.reasons()),
        (Some(Finish::Complete), vec![Reason::Resigned; 6])
    );
}

#[test]
fn the_partner_of_an_absent_entrant_plays_others_and_the_computer() {
    let rig = &mut Rig::default();
    let [ann, bob, _, dan] = rig.open_cup("round-robin --no-show 7d", FOUR);
    rig.leave(&[dan]);
    rig.organize("start cup");
    assert_says(&rig.ask(ann, "play computer"), YOUR_MOVE);
    rig.ask(ann, "resign");
    rig.ask(bob, "resign");
    assert_says(&rig.heard(ann), "* Tournament cup, round");
}

#[test]
fn a_swiss_leaves_out_the_absent_and_pairs_them_when_they_are_back() {
    let rig = &mut Rig::default();
    let mut class = rig.open_cup("swiss --rounds 2", ["Ann", "Bob", "Cem", "Dan", "Eve", "Fay"]);
    rig.leave(&class[4..]);
    rig.organize("start cup");
    assert_eq!(rig.cup().pairings.len(), 2);
    (class[4], class[5]) = (rig.join("Eve"), rig.join("Fay"));
    rig.finish_round(&class);
    assert_eq!(rig.cup().pairings.len(), 5);
}

#[test]
fn one_who_was_taken_out_for_being_absent_can_join_later() {
    let rig = &mut Rig::default();
    let [.., cem] = rig.open_cup("swiss --rounds 1", ["Ann", "Bob", "Cem"]);
    rig.leave(&[cem]);
    rig.organize("remove cup Cem");
    rig.organize("start cup");
    let cem = rig.join("Cem");
    assert_says(&rig.ask(cem, "join cup"), "You are entered");
}

#[test]
fn one_who_does_not_return_from_a_restart_is_shown_as_missing_and_is_a_no_show() {
    let rig = &mut Rig::default();
    rig.start_class("swiss --rounds 2", FOUR);
    rig.restart();
    let [ann, bob, _] = ["Ann", "Bob", "Dan"].map(|name| rig.come_back(name).0);
    rig.ask(bob, "resign");
    let awaited = json!([{"name": "Cem", "here": false, "round": 1, "no_show_in": 600}]);
    assert_eq!(rig.standings()["waiting_for"], awaited);
    assert_says(&rig.ask(bob, "standings"), "Waiting for: Cem");
    rig.wait(NO_SHOW);
    for peer in [ann, bob] {
        assert_says(&rig.ask(peer, "play computer"), YOUR_MOVE);
        rig.ask(peer, "resign");
    }
    rig.wait(RESTART_GRACE_TIME.as_millis() as u64 - NO_SHOW);
    assert_eq!((rig.reasons()[0], rig.cup().head.round), (Reason::NoShow, 2));
}

#[test]
fn the_organizer_can_stop_waiting() {
    let rig = &mut Rig::default();
    let [.., dan] = rig.open_cup("knockout --no-show 1h", FOUR);
    rig.leave(&[dan]);
    rig.organize("start cup");
    rig.refused("forfeit cup Bob", "No game waits for Bob");
    rig.organize("forfeit cup Dan");
    assert_eq!(rig.reasons(), [Reason::NoShow]);
}

#[test]
fn a_game_waits_for_the_login_with_a_new_password() {
    for situation in ["tournament", "adjourned", "restarted", "ordinary"] {
        let rig = &mut Rig::default();
        let [ann, mut bob] = rig.start_class("round-robin --clock 1+0", ["Ann", "Bob"]);
        if situation == "ordinary" {
            rig.organize("stop cup");
            rig.start_game(ann, bob);
        }
        rig.play([ann, bob], "3 3 4 4 5 5");
        if situation == "adjourned" {
            rig.organize("adjourn cup");
        } else if situation == "restarted" {
            rig.restart();
            bob = rig.come_back("Bob").0;
        }
        let answer = rig.admin("reset-password Ann").unwrap();
        assert!(ann.is_over() && !bob.is_over());
        rig.reload();
        rig.wait(3 * NO_SHOW);
        let ann = rig.dial(Port::ConnectFour, "127.0.0.1");
        rig.ask(ann, &format!("Ann\n{}", answer.split_whitespace().last().unwrap()));
        _ = rig.admin("tournament resume cup");
        assert_says(&rig.ask(ann, "6"), "You win");
    }
}

#[test]
fn the_no_show_time_runs_for_one_who_keeps_busy() {
    for ruse in ["play computer", "password"] {
        let rig = &mut Rig::default();
        let ([bob], ann) = (rig.open_cup("round-robin", ["Bob"]), rig.register("Ann"));
        rig.ask(ann, &format!("join cup\n{ruse}"));
        rig.organize("start cup");
        assert_says(&rig.heard(ann), "Please finish within 1:00");
        rig.wait(NO_SHOW / 2);
        rig.ask(ann, "secret");
        rig.wait(NO_SHOW / 2);
        assert_eq!(rig.reasons(), [Reason::NoShow], "{ruse}");
        assert_says(&rig.heard(bob), "Your rank is 1");
    }
}

#[test]
fn guests_who_resign_at_once_do_not_end_an_arena() {
    let rig = &mut Rig::default();
    rig.organize("create cup --format arena --games 20");
    let guests: Vec<_> = (0..20).map(|number| rig.join(&format!("g{number}"))).collect();
    guests.iter().for_each(|&guest| drop(rig.ask(guest, "join cup")));
    rig.organize("start cup");
    let end = rig.now.instant + crate::limits::ARENA_TIME;
    while rig.now.instant < end {
        let before = rig.workers.games.len();
        guests.iter().for_each(|&guest| rig.put(guest, b"resign\r\n"));
        rig.settle();
        guests.iter().for_each(|&guest| rig.drain(guest, |_| ()));
        rig.wait(if rig.workers.games.len() == before { 5000 } else { 0 });
    }
    assert!(rig.workers.games.len() > 10_000);
    assert_ne!(rig.cup().head.finish, Some(Finish::TooManyGames));
}

#[test]
fn guests_who_have_gone_make_room() {
    let rig = &mut Rig::default();
    rig.organize("create cup --format swiss");
    for number in 0..ENTRANTS {
        let guest = rig.dial(Port::ConnectFour, "127.0.0.1");
        rig.put(guest, format!("g{number}\r\njoin cup\r\nexit\r\n").as_bytes());
        rig.pass();
        rig.hang_up(guest, false);
    }
    let ann = rig.register("Ann");
    assert_eq!(rig.cup().entrants.len(), ENTRANTS);
    assert_says(&rig.ask(ann, "join cup"), "You are entered");
    rig.organize("add cup computer:1");
}

#[test]
fn a_guests_place_goes_with_its_code_and_not_with_the_name() {
    let rig = &mut Rig::default();
    let [ann, bob] = rig.open_cup("arena --pause 1m", ["Ann", "Bob"]);
    rig.organize("start cup");
    let command = rig.heard(ann).split('\'').find(|it| it.starts_with("join ")).unwrap().to_owned();
    rig.ask(bob, "resign");
    rig.leave(&[ann]);
    let thief = rig.join("Ann");
    rig.reload();
    assert_says(&rig.ask(thief, "withdraw"), "no tournament to withdraw from");
    assert_says(&rig.ask(thief, "join cup"), "Join with its code");
    (0..crate::limits::ENTRIES.burst).for_each(|_| drop(rig.ask(thief, "join tamuniro47")));
    assert_says(&rig.ask(thief, &command), "no such tournament");
    let ann = rig.dial(Port::TicTacToe, "127.0.0.1");
    assert_says(&rig.ask(ann, &format!("start\nAnnie\n{command}")), "You are entered");
    let leader = &rig.standings()["standings"][0];
    assert_eq!((&leader["name"], &leader["points"]), (&json!("Annie"), &json!(1)));
}

#[test]
fn who_has_an_entrants_name_is_not_left_waiting_for_a_game_that_cannot_start() {
    let rig = &mut Rig::default();
    let class = rig.open_cup("round-robin --pause 6m", ["Ann", "Bob", "Cem", "Dan"]);
    rig.organize("start cup");
    rig.finish_round(&class);
    rig.leave(&class[..1]);
    let [namesake, eve] = ["Ann", "Eve"].map(|name| rig.join(name));
    rig.ask(namesake, "play");
    rig.wait(360_000);
    assert_says(&rig.heard(namesake), "no longer waiting");
    assert!(!rig.ask(eve, "play").contains("Ann"));
}

#[test]
fn a_browser_gets_its_guests_place_back_by_its_token_after_a_restart() {
    let rig = &mut Rig::default();
    let ([bob], ann) =
        (rig.open_cup("arena --pause 1m", ["Bob"]), rig.open_browser("127.0.0.1", ""));
    rig.ask_browser(ann, r#"{"type":"hello","name":"Ann"}"#);
    rig.ask_browser(ann, r#"{"type":"join"}"#);
    let token = rig.net.hall.tokens()[0].1;
    rig.organize("start cup");
    rig.ask(bob, "resign");
    rig.restart();
    let ann = rig.open_browser("127.0.0.1", "");
    let heard =
        rig.ask_browser(ann, &format!(r#"{{"type":"hello","name":"Ann","token":"{token}"}}"#));
    assert_says(&heard, r#""points":1,"code""#);
}

#[test]
fn a_swiss_that_is_resumed_in_an_empty_room_waits_for_its_first_round() {
    let rig = &mut Rig::default();
    let class = rig.open_cup("swiss", ["Ann", "Bob"]);
    rig.leave(&class);
    for verb in ["start", "adjourn", "resume"] {
        rig.organize(&format!("{verb} cup"));
    }
    _ = ["Ann", "Bob"].map(|name| rig.join(name));
    assert_eq!(rig.standings()["playing"], 1);
}
