//! Play goes on from snapshots that the first release wrote. They never change; `scenes.patch`,
//! beside them, shows what had happened before each.

use super::network::{self, Plug};
use super::rig::{Peer, Rig, assert_says};
use crate::model::{Account, AccountId, ClientId, Name, Score, Secret};
use serde_json::Value;

/// A server that has taken over, and the clients of the one before.
struct Scene {
    rig: Rig,
    /// As the release wrote it.
    saved: Value,
}

impl Scene {
    /// The store has `accounts`, numbered from 1, each with the password `secret`.
    fn restore(name: &str, accounts: &str) -> Scene {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/snapshots-v1");
        let text = std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap();
        let saved: Value = serde_json::from_str(text.split_once('\n').unwrap().1).unwrap();
        let mut rig = Rig { wires_used: 100, ..Rig::default() };
        (0..rig.wires_used).for_each(network::forget);
        for (id, name) in (1..).zip(accounts.split_whitespace()) {
            let (id, name) = (AccountId::new(id).unwrap(), Name::new(name).unwrap());
            let (hash, score) = (Secret("secret".into()), Score::default());
            rig.workers.accounts.insert(
                name.key(),
                Account { id, name, hash, score, preferences: Default::default() },
            );
        }
        rig.restore(text.as_bytes());
        rig.net.check();
        rig.net.hall.check();
        Scene { rig, saved: saved["board"].clone() }
    }

    fn client(&self, slot: u64) -> Peer {
        let socket = &self.saved["lines"]["connections"][slot.to_string()]["socket"];
        Peer { wire: socket.as_u64().unwrap() as u32, client: ClientId(slot as u32) }
    }

    /// Whoever has this name, or is logging in under it.
    fn player(&self, name: &str) -> Peer {
        let mut players = self.saved["hall"]["players"]["slots"].as_object().unwrap().values();
        let found =
            players.find(|it| it[1]["name"] == name || it[1]["place"]["Desk"]["name"] == name);
        self.client(found.expect(name)[1]["client"].as_u64().unwrap())
    }

    fn in_phase(&self, phase: &str) -> Peer {
        let connections = self.saved["lines"]["connections"].as_object().unwrap();
        self.client(
            connections.iter().find(|it| it.1["phase"] == phase).unwrap().0.parse().unwrap(),
        )
    }

    /// Gives all that the player has been sent by the time that `bytes` are answered.
    #[track_caller]
    fn expect(&mut self, name: &str, bytes: impl AsRef<[u8]>, wanted: &str) -> String {
        let peer = self.player(name);
        self.rig.put(peer, bytes.as_ref());
        let heard = self.rig.heard(peer);
        assert_says(&heard, wanted);
        heard
    }

    /// All hang up, and in the end nothing is left.
    fn end(mut self) {
        let rig = &mut self.rig;
        rig.reload();
        let peer = |(client, plug): (ClientId, &mut Plug)| Peer { wire: plug.0, client };
        for peer in rig.net.sockets().map(peer).collect::<Vec<_>>() {
            rig.hang_up(peer, false);
        }
        rig.settle();
        rig.wait(1_000_000);
        rig.net.check_deserted();
        rig.net.hall.check_deserted(rig.workers.accounts.keys().copied().collect());
    }
}

#[test]
fn dialogues_and_changes_to_accounts_are_finished() {
    let accounts = "Renews Quits Lost Mislaid Back Current Confirms Reads Replays";
    let mut scene = Scene::restore("accounts", accounts);
    scene.expect("Renews", "", "Password changed");
    scene.expect("Quits", "", "deleted");
    scene.expect("Joins", "", "Registered.");
    scene.expect("Back", "", "Welcome");
    scene.expect("Reads", "", "not in a game");
    scene.expect("Replays", "", "game");
    scene.expect("Solo", "", "Make your move");
    scene.expect("Current", "secret\nother\nother\n", "Password changed");
    scene.expect("Confirms", "wrong\n", "Wrong password.");
    scene.expect("Waits", "sesame\nsesame\n", "Registered.");
    scene.expect("Joins", "show players\n", "Name: Waits Status: Waiting");
    for _ in ["Lost", "Mislaid"] {
        assert_says(&scene.rig.net.next_answer().unwrap().1.unwrap(), "New password: ");
    }
    let password = |name| {
        let account = scene.rig.workers.accounts.get(&Name::new(name).unwrap().key());
        account.map(|account| account.hash.0.as_str())
    };
    let passwords = ["Renews", "Quits", "Hasty", "Current"].map(password);
    assert_eq!(passwords, [Some("newer"), None, Some("secret"), Some("other")]);
    scene.end();
}

#[test]
fn the_looks_of_accounts_are_fetched_from_the_store() {
    let accounts = "Renews Quits Lost Mislaid Back Current Confirms Reads Replays";
    let mut scene = Scene::restore("accounts", accounts);
    let rig = &mut scene.rig;
    rig.net.fetch_missing_looks(rig.now);
    rig.settle();
    rig.reload();
    let twin = rig.dial(crate::dialect::Port::ConnectFour, "10.0.0.1");
    assert_says(&rig.ask(twin, "L0st"), "looks too much like");
    scene.end();
}

#[test]
fn games_that_a_failing_store_has_not_taken_are_saved() {
    let accounts = "Late1 Late2 Drawn1 Drawn2 Left1 Left2 Lost1 Lost2 Warned1 Warned2";
    let mut scene = Scene::restore("endings", accounts);
    scene.rig.now.instant += std::time::Duration::from_millis(300_000);
    scene.rig.settle();
    assert_eq!(scene.rig.workers.games.len(), 0, "the pause before the next try goes on");
    scene.rig.wait(1000);
    for name in ["Lost2", "Late2", "Drawn1", "Left2"] {
        scene.expect(name, "", "Saved as game");
    }
    let endings = scene.rig.workers.games.iter().map(|game| format!("{:?}", game.ending));
    assert_eq!(
        endings.collect::<Vec<_>>(),
        ["Disconnected", "TimedOut", "Played", "Left", "Resigned"]
    );
    scene.expect("Solo", "rematch\n", "Make your move");
    scene.rig.wait(8999);
    assert_eq!(scene.expect("Warned1", "", ""), "", "the warning was given before");
    scene.rig.wait(1);
    scene.expect("Warned2", "", "You win");
    scene.end();
}

#[test]
fn crowds_hear_what_was_on_its_way_to_them() {
    let mut scene = Scene::restore("crowds", "");
    scene.rig.now.instant += std::time::Duration::from_millis(1000);
    assert_says(&scene.expect("A9", "", "Bob"), "closing at five");
    assert_says(&scene.expect("C9", "", "your turn"), "0001001");
    scene.expect("Page3", "", r#""type":"lobby""#);
    scene.expect("Dee", "7\n", "Move accepted.");
    scene.expect("C1", "", "Cyd");
    scene.end();
}

#[test]
fn connections_go_on_from_the_very_byte() {
    let mut scene = Scene::restore("connections", "");
    let rests: [(&str, &[u8]); 12] = [
        ("Iac", b"\xf1"),
        ("Will", b"x"),
        ("Do", b"x"),
        ("Wont", b"x"),
        ("Sub", b"xterm\xff\xf0"),
        ("SubIac", b"\xf0"),
        ("Cr", b"\n"),
        ("Long", b"xx\n"),
        ("Escape", b"[A"),
        ("Csi", b"5~"),
        ("Function", b"P"),
        ("Title", b"x\x07"),
    ];
    for (name, rest) in rests {
        let heard = scene.expect(name, [rest, b"board\n"].concat(), "You are not in a game.");
        assert_eq!(heard.lines().count(), 1, "{name}: {heard}");
    }
    scene.expect("Unknown", "list\n", "Bad");
    scene.expect("English", [1], "square");
    scene.expect("Page", b"\0\0\0\0\"ping\"}", "pong");
    assert_eq!(scene.expect("Eager", "", "").matches("not in a game").count(), 4);
    assert_says(&scene.expect("Slow", "board\n", "exit"), "not in a game");
    scene.expect("Ended", "", "Connect Four");
    assert!(scene.player("Ended").is_over());

    let [closing, lingering] = ["Closing", "Lingering"].map(|phase| scene.in_phase(phase));
    scene.rig.hang_up(closing, false);
    assert_eq!(scene.rig.heard(closing), "dbye.\r\n");
    assert!(closing.is_dropped() && !lingering.is_dropped());
    scene.rig.wait(2000);
    assert!(lingering.is_dropped());
    scene.end();
}

#[test]
fn open_races_go_on_with_every_piece_where_it_was() {
    for (name, racer, die, wanted) in [
        ("race-caught", "Cyd", 1, "13"),
        ("race-rested", "Ann", 2, "7"),
        ("race-left", "Ann", 2, "You rested"),
    ] {
        let mut scene = Scene::restore(name, "");
        scene.expect(racer, [die], wanted);
        scene.end();
    }
    let mut scene = Scene::restore("race-finished", "");
    scene.expect("W9", "board\n", "Ann");
    scene.expect("W9", "board\n", "not in a game");
    scene.end();
}
