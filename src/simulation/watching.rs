//! Tests of looking up players, and of coming back to a game that one has watched.

use super::rig::{Peer, Rig};
use crate::games::GameKind;
use crate::limits::{NAMES_ASKED, WATCHED_RESULTS};
use crate::model::Terms;
use serde_json::{Value, json};

fn resume(rig: &mut Rig, watcher: Peer, names: &[&str]) -> Value {
    rig.send(watcher, json!({"type": "resume_watching", "names": names}))
}

#[test]
fn a_watcher_finds_the_race_without_its_first_player_and_later_its_result() {
    let mut rig = Rig::default();
    let names = ["Ann", "Bob", "Cyd"];
    let (racers, wes) = (names.map(|name| rig.bot(name)), rig.bot("Wes"));
    rig.start_on(Terms::standard(GameKind::Dice), &racers);
    rig.send(racers[0], json!({"type": "resign"}));
    assert_eq!(resume(&mut rig, wes, &names)["cause"], "show");
    rig.send(wes, json!({"type": "cancel"}));
    rig.send(racers[1], json!({"type": "resign"}));
    rig.reload();
    let ended = resume(&mut rig, wes, &names);
    assert_eq!((&ended["winner"], &ended["result"]), (&json!(2), &Value::Null));
    assert_eq!(resume(&mut rig, wes, &names[1..])["code"], "not_playing");
    rig.admin("accounts delete --forget Ann").unwrap();
    assert_eq!(resume(&mut rig, wes, &names)["code"], "not_playing");
}

#[test]
fn only_the_latest_watched_results_are_kept() {
    let mut rig = Rig::default();
    let [ann, bob, cyd, wes] = ["Ann", "Bob", "Cyd", "Wes"].map(|name| rig.bot(name));
    for played in 0..=WATCHED_RESULTS {
        rig.start_on(Terms::standard(GameKind::Dice), &[ann, if played == 0 { bob } else { cyd }]);
        rig.send(wes, json!({"type": "watch", "name": "Ann"}));
        rig.send(ann, json!({"type": "resign"}));
        rig.send(ann, json!({"type": "cancel"}));
        let is_kept = resume(&mut rig, wes, &["Ann", "Bob"])["type"] == "ended";
        assert_eq!(is_kept, played < WATCHED_RESULTS);
    }
}

#[test]
fn who_gives_those_who_are_here_and_each_of_their_games_once() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.bot(name));
    rig.start_on(Terms::standard(GameKind::ConnectFour), &[ann, bob]);
    let who = rig.send(ann, json!({"type": "who", "names": ["bob", "Nobody", "Ann"]}));
    assert_eq!(["players", "games"].map(|it| who[it].as_array().unwrap().len()), [2, 1]);
    let too_many = json!({"type": "who", "names": vec!["Ann"; NAMES_ASKED + 1]});
    assert_eq!(rig.send(ann, too_many)["code"], "bad_field");
}

#[test]
fn a_watcher_who_has_turned_to_a_puzzle_is_not_taken_along_to_the_rematch() {
    let mut rig = Rig::default();
    let [ann, bob, wes] = ["Ann", "Bob", "Wes"].map(|name| rig.bot(name));
    rig.start_on(Terms::standard(GameKind::ConnectFour), &[ann, bob]);
    rig.send(wes, json!({"type": "watch", "name": "Ann"}));
    for player in [ann, bob] {
        rig.send(player, json!({"type": "move", "move": 4}));
    }
    rig.send(ann, json!({"type": "resign"}));
    rig.send(wes, json!({"type": "puzzle"}));
    for player in [ann, bob] {
        rig.send(player, json!({"type": "rematch"}));
    }
    assert_eq!(rig.send(ann, json!({"type": "board"}))["type"], "turn");
    assert_eq!(rig.send(wes, json!({"type": "board"}))["type"], "puzzle");
}
