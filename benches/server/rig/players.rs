//! The kinds of player whose moves are measured, and how a crowd of each gets to its tables.

use super::client::{BATCH, Client, NAME_PROMPT, WELCOMED, player_name};
use super::games::{self, MOVE_PROMPT};
use super::server::Server;
use super::store::PASSWORD;
use argon2::{Algorithm, Argon2, Params, PasswordHasher, Version};
use serde_json::json;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Telnet,
    Bot,
    Browser,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Players {
    pub dialect: Dialect,
    /// Players with accounts play rated games on a clock.
    pub have_accounts: bool,
}

impl Dialect {
    pub fn guests(self) -> Players {
        Players { dialect: self, have_accounts: false }
    }

    pub fn accounts(self) -> Players {
        Players { dialect: self, have_accounts: true }
    }
}

impl Players {
    /// Starts a game at each table. The first player of each pair is to move.
    pub fn seat(self, server: &Server, tables: usize) -> Vec<[Client; 2]> {
        if self == Dialect::Telnet.guests() {
            return games::seat(server, 0..tables);
        }
        let mut pairs = Vec::new();
        for start in (0..tables).step_by(BATCH) {
            let tables = start..tables.min(start + BATCH);
            let greet = |table| [2 * table, 2 * table + 1].map(|it| self.greet(server, it));
            let mut batch: Vec<_> = tables.clone().map(greet).collect();
            let [welcomed, challenged, accept, begun] = match self.dialect {
                Dialect::Telnet => [WELCOMED, "challenges you", "accept", MOVE_PROMPT],
                _ => [r#""welcome""#, r#""challenged""#, r#"{"type":"accept"}"#, r#""turn""#],
            };
            batch.iter_mut().flatten().for_each(|client| drop(client.until(welcomed)));
            for ([first, _], table) in batch.iter_mut().zip(tables) {
                first.send(&self.challenge(&player_name(2 * table + 1)));
            }
            for [_, second] in &mut batch {
                second.until(challenged);
                second.send(accept);
            }
            batch.iter_mut().for_each(|[first, _]| drop(first.until(begun)));
            pairs.extend(batch);
        }
        pairs
    }

    /// Connects and gives the player's name. The caller reads the welcome.
    pub fn greet(self, server: &Server, number: usize) -> Client {
        let (name, password) = (player_name(number), self.have_accounts.then_some(PASSWORD));
        let mut client = match self.dialect {
            Dialect::Browser => Client::browser(server),
            Dialect::Telnet | Dialect::Bot => {
                let mut client = Client::connect(server, "connect-four");
                client.until(NAME_PROMPT);
                client
            }
        };
        client.send(&match self.dialect {
            Dialect::Telnet => format!("{name}\r\n{PASSWORD}"),
            _ => json!({"type": "hello", "name": name, "password": password}).to_string(),
        });
        client
    }

    fn challenge(self, name: &str) -> String {
        let clock = json!({"base_millis": 600_000, "increment_millis": 5000});
        let clock = self.have_accounts.then_some(clock);
        match self.dialect {
            Dialect::Telnet => format!("challenge {name} 10+5 first"),
            _ => json!({"type": "challenge", "name": name, "first": "me", "clock": clock})
                .to_string(),
        }
    }
}

/// Hashes the password so weakly that thousands can log in at once.
pub fn weak_hash() -> String {
    let params = Params::new(Params::MIN_M_COST, 1, 1, None).unwrap();
    let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    argon2.hash_password_with_salt(PASSWORD.as_bytes(), b"one for all").unwrap().to_string()
}

/// Adds accounts with a weak hash to a stopped server's store.
pub fn add_accounts(data: &Path, count: usize) {
    let hash = weak_hash();
    let mut database = rusqlite::Connection::open(data.join("parlor.db")).unwrap();
    let all = database.transaction().unwrap();
    for (id, name) in (1..).zip((0..count).map(player_name)) {
        let insert = "INSERT INTO accounts (id, name, folded, nonce) VALUES (?1, ?2, ?2, ?1)";
        all.execute(insert, (id, name)).unwrap();
        all.execute("INSERT INTO passwords VALUES (?, ?)", (id, &hash)).unwrap();
    }
    all.commit().unwrap();
}
