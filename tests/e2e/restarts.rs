//! A real server is stopped and killed while browsers play, and every game is checked against what
//! they saw.

use crate::common::Server;
use crate::json::Speaks;
use crate::web::{Socket, open};
use rusqlite::{Connection, OpenFlags};
use rustix::process::Signal;
use serde_json::{Value, json};
use std::thread;
use std::time::{Duration, Instant};

/// Two who play each other throughout.
struct Pair {
    names: [String; 2],
    has_accounts: bool,
    /// Before each move.
    thinking: Duration,
    tokens: [Value; 2],
    /// Since the last start, the adjourned one first.
    games: Vec<Seen>,
    /// The last stored game that has been checked.
    checked: i64,
    rng: fastrand::Rng,
}

#[derive(Debug, Default)]
struct Seen {
    /// The last may have had no answer.
    moves: Vec<u8>,
    answered: Vec<Instant>,
    is_saved: bool,
    is_over: bool,
}

/// Both sockets, each with the latest position that it was sent.
type Table = [(Socket, Value); 2];

impl Pair {
    fn enter(&mut self, server: &Server, side: usize) -> (Socket, Value) {
        let (mut socket, name) = (open(server), &self.names[side]);
        let is_new = self.tokens[side].is_null();
        socket.put(json!({"type": "hello", "name": name, "token": self.tokens[side]}));
        let mut welcome = socket.next();
        if welcome["code"] == "bad_token" {
            let password = self.has_accounts.then_some("secret");
            welcome = socket
                .request(json!({"type": "hello", "name": name, "password": password}), "welcome");
        } else if is_new && self.has_accounts {
            socket.request(json!({"type": "register", "password": "secret"}), "registered");
        }
        self.tokens[side] = welcome["token"].take();
        let turn =
            if welcome["status"] == "playing" { socket.wait_for("turn") } else { Value::Null };
        (socket, turn)
    }

    /// Also gives when the oldest of the moves that are lost was answered.
    fn come_back(&mut self, server: &Server, db: &Connection) -> (Table, Option<Instant>) {
        let mut table = [self.enter(server, 0), self.enter(server, 1)];
        assert_eq!(table[0].1["moves"], table[1].1["moves"]);
        let adjourned: Option<Vec<u8>> =
            serde_json::from_value(table[0].1["moves"].clone()).unwrap();
        let mut unstored = self.check_stored(db);
        if !self.has_accounts {
            // Nothing stays of a guest's finished game.
            let is_it = |game: &Seen| {
                adjourned.as_ref().map_or(!game.is_over, |it| game.moves.starts_with(it))
            };
            unstored.drain(..unstored.iter().rposition(is_it).unwrap_or(unstored.len()));
        }
        let mut answered = unstored.iter().flat_map(|game| game.answered.iter().copied());
        if let Some(moves) = adjourned {
            assert!(unstored[0].moves.starts_with(&moves), "{moves:?} is not of {unstored:?}");
            assert_eq!(table[0].1["adjourned"], true);
            table[0].1 = table[0].0.wait_for("turn");
            let answered = answered.by_ref().take(moves.len()).count();
            let answered = vec![Instant::now(); answered.max(moves.len())];
            self.games.push(Seen { moves, answered, ..Seen::default() });
        } else {
            table[0].0.request(json!({"type": "wait"}), "waiting");
            table[1].0.request(json!({"type": "invite", "name": self.names[0]}), "inviting");
            table[0].0.put(json!({"type": "accept"}));
            table.iter_mut().for_each(|(socket, turn)| *turn = socket.wait_for("turn"));
            self.games.push(Seen::default());
        }
        (table, answered.next())
    }

    /// The stored games are the first that were played, each once. Gives the others.
    fn check_stored(&mut self, db: &Connection) -> Vec<Seen> {
        let query = "SELECT number, moves FROM seats JOIN games USING (number)
                     WHERE name = ? AND number > ? ORDER BY number";
        let mut select = db.prepare(query).unwrap();
        let stored =
            select.query_map((&self.names[0], self.checked), |row| row.try_into()).unwrap();
        let mut games = std::mem::take(&mut self.games).into_iter();
        for (number, moves) in stored.map(Result::<(i64, Vec<u8>), _>::unwrap) {
            assert_eq!(games.next().map(|game| game.moves), Some(moves), "game {number}");
            self.checked = number;
        }
        games.inspect(|game| assert!(!game.is_saved, "{game:?} is lost")).collect()
    }

    /// Until the server has gone.
    fn play(&mut self, table: &mut Table) -> Option<()> {
        loop {
            thread::park_timeout(self.thinking);
            let (mover, turn) =
                table.iter_mut().find(|(_, turn)| turn["your_turn"] == true).unwrap();
            let at = self.rng.choice(turn["legal_moves"].as_array().unwrap()).unwrap();
            let game = self.games.last_mut().unwrap();
            game.moves.push(at.as_u64().unwrap() as u8);
            send(mover, json!({"type": "move", "move": at}))?;
            for (socket, turn) in &mut *table {
                *turn = receive(socket, "turn")?;
                assert_eq!(turn["moves"], json!(game.moves));
            }
            game.answered.push(Instant::now());
            if table[0].1["to_move"].is_null() {
                game.is_over = true;
                receive(&mut table[0].0, if self.has_accounts { "saved" } else { "ended" })?;
                game.is_saved = self.has_accounts;
                self.games.push(Seen::default());
                table
                    .iter_mut()
                    .try_for_each(|(socket, _)| send(socket, json!({"type": "rematch"})))?;
                for (socket, turn) in &mut *table {
                    *turn = receive(socket, "turn")?;
                }
            }
        }
    }
}

fn send(socket: &mut Socket, request: Value) -> Option<()> {
    socket.send(request.to_string().into()).ok()
}

fn receive(socket: &mut Socket, kind: &str) -> Option<Value> {
    loop {
        let message: Value = socket.read().ok()?.to_text().ok()?.parse().ok()?;
        assert_ne!(message["type"], "error", "{message}");
        if message["type"] == kind {
            return Some(message);
        }
    }
}

/// Each game has counted once, and has begun with the ratings that the one before ended with.
fn check_ratings(db: &Connection) -> u32 {
    let count = |query| db.query_row(query, [], |row| row.get::<_, u32>(0)).unwrap();
    let games = count("SELECT count(*) FROM games");
    assert_eq!(count("SELECT coalesce(sum(wins + losses + draws), 0) FROM standings"), 2 * games);
    let jumps = "SELECT count(*) FROM (SELECT rating_before,
        lag(rating_after, 1, 1500) OVER (PARTITION BY account ORDER BY number) AS last FROM seats)
        WHERE rating_before IS NOT last";
    assert_eq!(count(jumps), 0);
    games
}

/// Gives the age that the oldest lost move had when its server was killed.
fn play_through(pairs: u64, signals: &[Signal], lives_millis: std::ops::Range<u64>) -> Duration {
    let pair = |number| Pair {
        names: ["A", "B"].map(|side| format!("{side}{number}")),
        has_accounts: number % 4 != 3,
        thinking: Duration::from_millis([100, 30, 1][number as usize % 3]),
        tokens: Default::default(),
        games: Vec::new(),
        checked: 0,
        rng: fastrand::Rng::with_seed(number),
    };
    let (mut pairs, folder): (Vec<_>, _) =
        ((0..pairs).map(pair).collect(), tempfile::tempdir().unwrap());
    let (mut last_end, mut longest_loss, mut adjourned) = (None, Duration::ZERO, 0);
    for signal in signals.iter().copied().map(Some).chain([None]) {
        let server = Server::start_in(&folder.path().join("data"), &[]);
        let db = Connection::open_with_flags(
            server.data.join("parlor.db"),
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )
        .unwrap();
        let (tables, losses): (Vec<_>, Vec<_>) =
            pairs.iter_mut().map(|pair| pair.come_back(&server, &db)).unzip();
        if let (Some(lost), Some((signal, at))) = (losses.into_iter().flatten().min(), last_end) {
            assert_eq!(signal, Signal::KILL, "a move is lost");
            longest_loss = longest_loss.max(Instant::saturating_duration_since(&at, lost));
        }
        adjourned += tables.iter().filter(|table| table[1].1["cause"] == "show").count();
        let stored = check_ratings(&db);
        drop(db);
        let Some(signal) = signal else {
            println!(
                "{stored} games stored, {adjourned} adjourned; the oldest move lost: {longest_loss:?}"
            );
            break;
        };
        thread::scope(|scope| {
            for (pair, mut table) in pairs.iter_mut().zip(tables) {
                scope.spawn(move || pair.play(&mut table));
            }
            thread::park_timeout(Duration::from_millis(fastrand::u64(lives_millis.clone())));
            last_end = Some((signal, Instant::now()));
            server.stop(signal);
        });
    }
    assert!(adjourned > 0);
    longest_loss
}

#[test]
fn a_stop_loses_no_move_and_a_kill_doubles_none() {
    play_through(
        4,
        &[Signal::TERM, Signal::KILL, Signal::KILL, Signal::TERM, Signal::KILL],
        50..600,
    );
}

#[test]
#[ignore = "takes minutes, and measures time; `make soak` runs it"]
fn a_hundred_kills_each_lose_at_most_a_second() {
    // The batch of that second may be on its way to the disk.
    assert!(play_through(12, &[Signal::KILL; 100], 100..2500) < Duration::from_millis(1250));
}
