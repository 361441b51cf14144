//! What an organizer sets up, changes and reads.

use super::*;
use crate::jobs::Worker;
use crate::limits::{SEARCH_JOBS, TOURNAMENT_RETRY_TIME};
use serde_json::json;

const FIVE: [&str; 5] = ["Ann", "Bob", "Cem", "Dan", "Eve"];

fn column(standings: &Value, name: &str) -> Vec<Value> {
    standings["standings"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_round_that_has_not_begun_counts_for_nothing() {
    let (rig, folder) = (&mut Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let class = rig.open_cup("swiss --rounds 3 --pause 1m", FIVE);
    rig.organize("start cup");
    rig.finish_round(&class);
    let points = [1, 1, 1, 0, 0].map(Value::from);
    assert_eq!(column(&rig.standings(), "points"), points);
    rig.organize("stop cup");
    rig.wait(NO_SHOW);
    let standings = rig.standings();
    assert_eq!((column(&standings, "points"), &standings["round"]), (points.into(), &json!(1)));
    assert_eq!(rig.cup().pairings.len(), 3);
}

#[test]
fn the_countdown_of_a_break_goes_on_after_a_pause() {
    let rig = &mut Rig::default();
    let class = rig.start_class("swiss --rounds 3 --pause 1m", FIVE);
    rig.finish_round(&class);
    rig.wait(20_000);
    rig.organize("pause cup");
    rig.wait(NO_SHOW);
    rig.reload();
    rig.organize("resume cup");
    assert_eq!(
        (&rig.standings()["begins_in"], &rig.standings()["playing"]),
        (&json!(40), &json!(0))
    );
}

#[test]
fn classes_are_ranked_by_the_mean_of_those_who_have_played() {
    let rig = &mut Rig::default();
    let class = FIVE.map(|name| rig.register(name));
    for (name, group) in FIVE.into_iter().zip(["6a", "6a", "8c", "6a", "8c"]) {
        rig.admin(&format!("accounts move {name} --group {group}")).unwrap();
    }
    rig.refused("create cup --format swiss --group 6a --group 6A", "named twice");
    rig.organize("create cup --format swiss --rounds 1 --group 8c --group 6a --start-with 5");
    class.iter().for_each(|&peer| assert_says(&rig.ask(peer, "join cup"), "You are entered"));
    for loser in [2, 3] {
        rig.ask(class[loser], "resign");
    }
    let standings = rig.standings();
    let teams = json!([{"rank": 1, "group": "6a", "points": 2.0 / 3.0}, {"rank": 2, "group": "8c", "points": 0}]);
    assert_eq!((&standings["teams"], &column(&standings, "group")[0]), (&teams, &json!("8c")));
    assert_says(&rig.ask(class[0], "standings"), "Team 1: 6a, 0.67 points");
}

#[test]
fn a_league_needs_no_format() {
    let rig = &mut Rig::default();
    rig.refused("create cup", "--format");
    rig.organize("create cup --league");
    assert!(rig.cup().details().is_league);
}

#[test]
fn options_can_change_and_a_refused_change_changes_nothing() {
    let rig = &mut Rig::default();
    rig.open_cup("swiss --rounds 5 --clock 3+2", FIVE);
    let before = rig.cup();
    for (options, cause) in [
        ("--rounds 3 --rounds 4", "--rounds only once"),
        ("--rounds 3 --league", "only with --format round-robin"),
        ("--rounds 3 --start-with 1", "with 2 to"),
        ("--rounds 3 --group 9z", "no group"),
        ("--rounds 3 --unset colour", "not 'colour'"),
        ("--", "an option to change"),
    ] {
        rig.refused(&format!("edit cup {options}"), cause);
    }
    assert_eq!(rig.cup(), before);
    rig.organize("edit cup --rounds 3");
    rig.organize("start cup");
    rig.refused("edit cup --rounds 2 --casual", "can change (--rounds, --pause, --no-show)");
    rig.refused("edit cup --rounds 5", "need as many opponents");
    rig.organize("edit cup --rounds 1 --no-show 5m");
    let head = rig.cup().head;
    assert_eq!((head.rounds, head.options.no_show_millis), (1, 300_000));
    assert_eq!(head.options.time, before.head.options.time);
}

#[test]
fn an_edit_takes_options_back() {
    let rig = &mut Rig::default();
    rig.admin("accounts add Ann --group 7b").unwrap();
    for (format, options) in [
        ("swiss", "--casual --clock=3+2 --rounds=3 --group=7b --start-with=8 --starts-in=5m"),
        ("round-robin", "--league --move-time=5s"),
        ("arena --games 2", "--casual --openings=2 --length=5m"),
    ] {
        let facts = |it: Tournament| {
            (
                it.details().clone(),
                it.head.options,
                it.head.millis_left,
                it.head.begins_unix_seconds,
            )
        };
        rig.organize(&format!("create cup --format {format}"));
        let plain = facts(rig.cup());
        rig.organize(&format!("edit cup {options}"));
        for option in options.split(' ').filter_map(|it| it[2..].split('=').next()).rev() {
            assert_ne!(facts(rig.cup()), plain);
            rig.organize(&format!("edit cup --unset {option}"));
        }
        assert_eq!(facts(rig.cup()), plain);
        rig.organize("delete cup");
    }
}

#[test]
fn a_name_can_have_punctuation_and_a_bad_character_is_named() {
    let rig = &mut Rig::default();
    let ann = rig.join("Ann");
    for name in ["Cup 2026/27", "7b: Christmas Cup!"] {
        rig.organize(&format!("create {name} --format swiss"));
        assert_says(&rig.ask(ann, &format!("join {name}")), &format!("entered in {name}."));
        assert_says(&rig.ask(ann, &format!("standings {name}")), "Entered: Ann");
    }
    rig.refused("create a<b --format swiss", "< (U+003C)");
}

#[test]
fn the_export_of_games_marks_a_corrected_result() {
    let (rig, folder) = (&mut Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let [ann, _] = rig.start_class("round-robin --games 2", ["Ann", "Bob"]);
    rig.ask(ann, "resign");
    rig.ask(ann, "resign");
    rig.organize("result cup 1 Ann win");
    let export = rig.admin("export games").unwrap();
    assert_eq!(export.matches(r#""winner":"Ann","#).count(), 2, "{export}");
    assert_eq!(export.matches("corrected").count(), 2);
}

#[test]
fn the_start_is_a_welcome_and_the_end_counts_all_who_took_part() {
    let rig = &mut Rig::default();
    let [ann, bob, ..] = rig.open_cup("swiss --move-time 1s", FIVE);
    rig.organize("start cup");
    let heard = rig.heard(ann);
    assert!(heard.contains("has started. Good luck!") && !heard.contains("score is 0"), "{heard}");
    rig.ask(bob, "withdraw");
    rig.ask(ann, "9");
    rig.wait(1000);
    rig.organize("stop cup");
    assert_says(&rig.ask(ann, "tournaments"), "5 entered");
    for lapse in ["timeouts", "illegal_moves"] {
        assert_eq!(column(&rig.standings(), lapse).iter().filter(|&it| it == 1).count(), 1);
    }
}

#[test]
fn a_pairing_job_that_is_lost_twice_pauses_the_tournament_and_says_so() {
    let rig = &mut Rig::default();
    rig.open_cup("swiss --openings 2", FIVE);
    rig.workers_run = false;
    rig.net.order(rig.now, &AdminCommand::new(&["tournament", "start", "cup"]));
    for state in [State::Running, State::Paused] {
        rig.wait((SEARCH_JOBS.patience + TOURNAMENT_RETRY_TIME).as_millis() as u64);
        assert_eq!(rig.cup().head.state, state);
    }
    rig.workers.kill(Worker::Search, false, rig.net.hall.jobs_mut());
    rig.workers_run = true;
    assert_eq!(rig.standings()["pairing_failed"], true);
    rig.organize("resume cup");
    assert_eq!(rig.standings()["playing"], 2);
}

#[test]
fn an_entrant_is_told_the_score_that_the_standings_have() {
    let rig = &mut Rig::default();
    let [ann, bob, .., eve] = rig.open_cup("round-robin", FIVE);
    rig.organize("start cup");
    rig.ask(bob, "resign");
    rig.ask(ann, "withdraw");
    rig.organize("remove cup Ann Bob");
    rig.organize("stop cup");
    assert_says(&rig.heard(eve), "and your score 0.");
    assert!(column(&rig.standings(), "points").iter().all(|it| it == 0));
}
