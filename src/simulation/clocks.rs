//! Tests of clocks and other terms of a game, as bots and telnet users see them.

use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::games::GameKind;
use crate::model::{First, Terms, TimeControl};
use serde_json::{Value, json};

const BLITZ: TimeControl = TimeControl::Clock { base_millis: 60_000, increment_millis: 2000 };

impl Rig {
    pub fn bot(&mut self, name: &str) -> Peer {
        let peer = self.dial(Port::ConnectFour, "127.0.0.1");
        self.send(peer, json!({"type": "hello", "name": name}));
        peer
    }

    /// Reads all that the bot has received, and returns the last message.
    pub fn latest(&mut self, bot: Peer) -> Value {
        self.heard(bot).lines().last().map_or(Value::Null, |line| line.parse().unwrap())
    }

    pub fn send(&mut self, bot: Peer, request: Value) -> Value {
        self.put(bot, format!("{request}\n").as_bytes());
        self.latest(bot)
    }

    pub fn start_on(&mut self, terms: Terms, players: &[Peer]) {
        let clients: Vec<_> = players.iter().map(|peer| peer.client).collect();
        self.net.call_hall(self.now, |hall| hall.start_game(terms, &clients));
        self.settle();
    }
}

pub fn timed(time: TimeControl) -> Terms {
    Terms { time, ..Terms::standard(GameKind::ConnectFour) }
}

pub fn play(at: u8) -> Value {
    json!({"type": "move", "move": at})
}

#[test]
fn clocks_run_from_the_start_gain_their_increment_and_outlast_a_reload() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.bot("Ann"), rig.bot("Bob"));
    rig.start_on(Terms { first: First::You, ..timed(BLITZ) }, &[bob, ann]);
    assert_eq!(rig.latest(ann)["clock"], json!({"base_millis": 60_000, "increment_millis": 2000}));
    rig.wait(7000);
    let turn = rig.send(ann, play(4));
    assert_eq!((&turn["clocks"], &turn["millis_left"]), (&json!([55_000, 60_000]), &json!(60_000)));
    rig.wait(100);
    rig.reload();
    assert_eq!(rig.send(bob, json!({"type": "clock"}))["clocks"], json!([55_000, 59_900]));
    rig.send(bob, play(4));
    rig.wait(54_999);
    assert_eq!(rig.latest(ann), json!({"type": "time_warning", "seconds": 30}));
    rig.wait(1);
    let ended = rig.latest(bob);
    assert_eq!((&ended["reason"], &ended["clocks"]), (&json!("timed_out"), &json!([0, 61_900])));

    rig.send(ann, json!({"type": "rematch"}));
    let turn = rig.send(bob, json!({"type": "rematch"}));
    assert_eq!((&turn["you"], &turn["clocks"]), (&json!(0), &json!([60_000, 60_000])));
}

#[test]
fn a_short_limit_per_move_falls_on_the_millisecond_and_without_a_warning() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.bot("Ann"), rig.bot("Bob"));
    rig.start_on(timed(TimeControl::PerMove { millis: 50 }), &[ann, bob]);
    rig.wait(49);
    rig.send(ann, play(4));
    rig.wait(49);
    let turn = rig.latest(bob);
    assert_eq!((&turn["millis_left"], turn.get("clocks")), (&json!(50), None));
    rig.wait(1);
    assert_eq!(rig.latest(bob)["reason"], "timed_out");
}

#[test]
fn the_computer_keeps_to_its_clock_even_without_its_worker() {
    for terms in ["50ms/move", "0.01+0"] {
        let mut rig = Rig::default();
        let ann = rig.join("Ann");
        rig.workers_run = false;
        rig.ask(ann, &format!("play computer 5 from 12121 {terms}"));
        rig.wait(if terms == "50ms/move" { 49 } else { 300 });
        assert_says(&rig.heard(ann), "Make your move");
        assert!(!rig.ask(ann, "1").contains("won"), "it has not blocked");
    }
}

#[test]
fn bad_terms_are_refused_with_their_cause_and_change_nothing() {
    let mut rig = Rig::default();
    let bot = rig.bot("Bot");
    rig.send(bot, json!({"type": "wait"}));
    for (mut request, code, cause) in [
        (json!({"clock": {"base_millis": 0}}), "bad_terms", "too little"),
        (json!({"move_millis": -1}), "bad_terms", "too little"),
        (json!({"move_millis": 31_536_000_000u64}), "bad_terms", "too much"),
        (json!({"clock": {"base_millis": 900}, "move_millis": 900}), "bad_terms", "not two"),
        (json!({"opening": [4, 260]}), "bad_terms", "Move 2"),
        (json!({"second": true, "first": "me"}), "bad_terms", "who begins"),
        (json!({"clock": "3+2"}), "bad_field", "base_millis"),
        (json!({"opening": [4, "4", 4]}), "bad_field", "array of moves"),
        (json!({"first": "Bob"}), "bad_field", "me, you or random"),
    ] {
        request["type"] = json!("play_computer");
        let error = rig.send(bot, request);
        assert_eq!(error["code"], code, "{error}");
        assert_says(error["message"].as_str().unwrap(), cause);
    }
    assert_eq!(rig.send(bot, json!({"type": "cancel"}))["what"], "waiting");
}

#[test]
fn a_terminal_shows_the_terms_and_the_clocks() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_on(timed(BLITZ), &[ann, bob]);
    assert_says(&rig.heard(bob), "* Terms: 1 min each plus 2 s a move.");
    rig.wait(51_500);
    assert_says(&rig.ask(bob, "clock"), "Clocks: Ann 0:08.5, Bob 1:00");
    let board = rig.ask(bob, "style color");
    assert!(board.contains("0:08.5") && board.contains("1:00"), "{board}");
    assert_says(&rig.ask(bob, "help"), "begin with 'say'");
    let (cyd, dan) = (rig.join("Cyd"), rig.join("Dan"));
    rig.start_game(cyd, dan);
    assert_says(&rig.ask(cyd, "clock"), "You have 5:00 left for this move");
}

#[test]
fn a_racer_whose_flag_falls_leaves_the_others_their_clocks() {
    let mut rig = Rig::default();
    let racers = [rig.register("Ann"), rig.join("Bob"), rig.join("Cyd")];
    rig.start_on(Terms { game: GameKind::Dice, ..timed(BLITZ) }, &racers);
    rig.wait(61_000);
    assert_says(&rig.ask(racers[1], "roll\nclock"), "Clocks: Bob 1:01, Cyd 1:00");
}

#[test]
fn a_replay_has_the_terms_and_the_time_of_each_move() {
    let mut rig = Rig::default();
    let (ann, bob, bot) = (rig.register("Ann"), rig.register("Bob"), rig.bot("Bot"));
    let opening = [4, 4].into_iter().collect();
    rig.start_on(Terms { rated: false, opening, ..timed(BLITZ) }, &[ann, bob]);
    for (player, millis) in [(ann, 1500), (bob, 20)] {
        rig.wait(millis);
        rig.ask(player, "3");
    }
    rig.ask(ann, "draw");
    let told = rig.ask(bob, "draw");
    assert!(told.contains("Saved as game 1") && !told.contains("rating"), "{told}");
    let replay = rig.ask(ann, "replay 1");
    for line in ["2 s a move, casual, from 44.", "Seconds: 3: 1.50, 4: 0.02", "have agreed"] {
        assert_says(&replay, line);
    }
    let replay = rig.send(bot, json!({"type": "replay", "number": 1}));
    assert_eq!((&replay["times"], &replay["opening"]), (&json!([1500, 20]), &json!([4, 4])));
    assert_eq!(replay["reason"], "agreed");
}

#[test]
fn the_plain_style_tells_the_clocks_and_spells_correctly() {
    let mut rig = Rig::default();
    let [ann, _] = ["Ann", "Bob"].map(|name| rig.join(name));
    assert_says(&rig.ask(ann, "style plain\nstart game: Bob"), "That player is not free");
    assert_says(&rig.ask(ann, "show players"), "Player Bob: Online, 0 won, 0 lost\r\n");
    assert_says(&rig.ask(ann, "play computer 3+2"), "\r\nClocks: Ann 3:00, Computer 3:00\r\n");
    assert_says(&rig.ask(ann, "resign\nplay computer 20s/move"), "You have 0:20 left");
}
