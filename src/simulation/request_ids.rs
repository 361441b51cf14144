//! Exactly one message repeats a request's id.

use super::clocks::{play, timed};
use super::rig::{Peer, Rig};
use crate::hall::Request;
use crate::model::TimeControl;
use serde_json::{Value, json};

/// Sends the request with an id, and gives the one message that repeats it.
fn reply(rig: &mut Rig, peer: Peer, mut request: Value) -> Value {
    const ID: u64 = 1_800_000_000_000;
    request["id"] = json!(ID);
    let heard = rig.ask(peer, &request.to_string());
    let messages = heard.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let replies: Vec<_> = messages.filter(|message| message.get("id").is_some()).collect();
    assert!(replies.len() == 1 && replies[0]["id"] == ID, "{request}: {heard}");
    replies[0].clone()
}

fn sample(kind: &str, fields: impl Iterator<Item = &'static str>) -> Value {
    let mut request = json!({ "type": kind });
    for field in fields.filter(|field| !field.ends_with('?')) {
        request[field] = match field {
            "move" | "number" | "played" => json!(1),
            "words" => json!(["groups"]),
            "login_token" | "secret" => json!("0".repeat(32)),
            _ => json!("Bob"),
        };
    }
    request
}

#[test]
fn every_request_gets_its_reply_or_an_error_in_the_lobby_in_a_game_and_after_it() {
    for (request, form) in Request::in_json() {
        for moves in [None, Some(&[][..]), Some(&[1, 2, 1, 2, 1, 2, 1])] {
            let mut rig = Rig::default();
            let players = [rig.bot("Ann"), rig.bot("Bob")];
            if let Some(moves) = moves {
                rig.start_on(timed(TimeControl::Standard), &players);
                for (&at, &peer) in moves.iter().zip(players.iter().cycle()) {
                    rig.send(peer, play(at));
                }
            }
            let reply = reply(&mut rig, players[0], sample(form.name, form.fields()));
            let kind = reply["type"].as_str().unwrap();
            let is_ok = kind == "ok" && form.replies.is_empty();
            assert!(
                form.replies.contains(&kind) || kind == "error" || is_ok,
                "{request:?}: {reply}"
            );
        }
    }
}

#[test]
fn an_error_in_the_request_itself_repeats_the_id() {
    let mut rig = Rig::default();
    let ann = rig.bot("Ann");
    assert_eq!(reply(&mut rig, ann, json!({"type": "nonsense"}))["code"], "unknown_type");
    assert_eq!(reply(&mut rig, ann, json!({"type": "watch"}))["code"], "missing_field");
    assert_eq!(reply(&mut rig, ann, json!({"type": "play", "Game": "dice"}))["type"], "waiting");
    for id in [json!(-1), json!("7"), json!(1.5), json!(1u64 << 53)] {
        let error = rig.send(ann, json!({"type": "ping", "id": id}));
        assert_eq!((&error["code"], &error["field"]), (&json!("bad_field"), &json!("id")));
    }
}

#[test]
fn a_reply_from_a_worker_keeps_its_id_through_a_reload() {
    let mut rig = Rig::default();
    let ann = rig.bot("Ann");
    rig.put(ann, b"{\"type\":\"ladder\",\"id\":7}\n");
    rig.pass();
    assert_eq!(rig.drain(ann, <[u8]>::len), 0);
    rig.reload();
    rig.settle();
    let reply = rig.latest(ann);
    assert_eq!((&reply["type"], &reply["id"]), (&json!("ladder"), &json!(7)));
}
