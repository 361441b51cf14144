//! Data folders that are filled by SQL. Through the server, a million synced writes would take an hour.

use super::client::Client;
use super::games::SCRIPT;
use super::players::weak_hash;
use super::server::Server;
use super::{Rig, scratch_folder};
use serde_json::json;
use std::path::Path;
use tempfile::TempDir;

/// Every store has this account, with a real password hash.
pub const MEMBER: &str = "Member1";
pub const PASSWORD: &str = "secret";
pub const GAMES_PER_ACCOUNT: u32 = 10;

/// The view `counted` has the numbers from 1 to `$count`.
const FRAME: &str = "
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
    BEGIN;
    CREATE TEMP VIEW counted AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT $count)
        SELECT n FROM up;
    $statements
    COMMIT;
    PRAGMA journal_mode = WAL;";

/// All members share the password of the first.
const MEMBERS: &str = "
    INSERT OR IGNORE INTO accounts (id, name, folded, nonce)
        SELECT n, 'Member' || n, 'member' || n, n FROM counted LIMIT $accounts;
    INSERT OR IGNORE INTO passwords
        SELECT id, (SELECT hash FROM passwords WHERE account = 1) FROM accounts;";

/// Every account gets the same number of seats, scattered over the whole table of games.
const GAMES: &str = "
    INSERT INTO standings (account, game, wins, losses, draws, rating, deviation, volatility)
        SELECT id, 'connect-four', 10, 10, 0, 1000 + id * 7919 % 1000, 80, 0.06
        FROM accounts;
    INSERT INTO games (number, nonce, game, winner, ending, ended_unix_seconds, setup, moves)
        SELECT n, n, 'connect-four', 0, 'played', 1700000000 + n, x'', x'$moves' FROM counted;
    INSERT INTO seats (number, seat, name, account, left_early, rating_before, rating_after)
        SELECT number, seat, 'Member' || account, account, 0, 1500, 1510 - 20 * seat
        FROM (SELECT number, column1 AS seat, 1 + (number + column1) * 7919 % $accounts AS account
              FROM games CROSS JOIN (VALUES (0), (1)));";

/// The entrants have Korean names, which cost more to normalise. The circle method pairs them.
const TOURNAMENTS: &str = "
    INSERT INTO accounts (id, name, folded, nonce, class, class_folded)
        SELECT n + 1, name, name, n, iif(n <= 30, '7b', 'rest'), iif(n <= 30, '7b', 'rest')
        FROM (SELECT n, '김' || char(44031 + n) || '수' AS name FROM counted LIMIT $entrants);
    INSERT OR IGNORE INTO passwords
        SELECT id, (SELECT hash FROM passwords WHERE account = 1) FROM accounts;
    INSERT INTO tournaments (id, revision, name, format, game, rated, games, openings, pause_millis,
            no_show_millis, state, finish, round, rounds, millis_left)
        SELECT n, 1, 'cup' || n, '$format', 'connect-four', 1, 1, 0, 0,
            60000, 'finished', 'complete', $rounds, $rounds, 0
        FROM counted LIMIT $tournaments;
    INSERT INTO entrants (tournament, entrant, revision, name, no_shows, has_rejoined)
        SELECT tournaments.id, accounts.id - 2, 1, accounts.name, 0, 0
        FROM tournaments, accounts WHERE class NOT NULL;
    INSERT INTO pairings (tournament, pairing, revision, round, first, second)
        SELECT id, n - 1, 1, turn + 1, iif(board = 0, $entrants - 1, (turn + board) % ($entrants - 1)),
            (turn - board + $entrants - 1) % ($entrants - 1)
        FROM tournaments, (SELECT n, (n - 1) / ($entrants / 2) AS turn, (n - 1) % ($entrants / 2) AS board
                           FROM counted LIMIT $rounds * $entrants / 2);
    INSERT INTO results (tournament, pairing, game, first_halves, second_halves, reason)
        SELECT tournament, pairing, 0, 2 * (pairing % 3 > 0), 2 * (pairing % 3 = 0), 'played'
        FROM pairings;";

fn games_of(accounts: u32) -> String {
    let moves: String = SCRIPT.iter().map(|digit| format!("{:02x}", digit - b'0')).collect();
    [MEMBERS, GAMES].concat().replace("$moves", &moves).replace("$accounts", &accounts.to_string())
}

pub struct Store {
    folder: TempDir,
    /// Whether a server may change the store, and so needs a copy of it.
    is_copied: bool,
}

impl Store {
    /// Makes `Member1`, `Member2` and so on, each with twenty games. Servers use it in place.
    pub fn with_games(rig: &Rig, accounts: u32) -> Store {
        let sql = games_of(accounts);
        Store { is_copied: false, ..Store::filled(rig, accounts * GAMES_PER_ACCOUNT, &sql) }
    }

    /// Makes members with 200 games each, however many `games` there are. The first 30 are in `7b`.
    pub fn with_a_class(rig: &Rig, games: u32) -> Store {
        let class = "UPDATE accounts SET class = '7b', class_folded = '7b' WHERE id <= 30;
            INSERT INTO settings VALUES ('guests', 'on');";
        let sql = games_of((games / 100).max(2)) + class;
        Store { is_copied: false, ..Store::filled(rig, games, &sql) }
    }

    /// Makes a school's worth of the same. Each server gets a copy.
    pub fn of_a_school(rig: &Rig) -> Store {
        Store { is_copied: true, ..Store::with_games(rig, 1000) }
    }

    /// Makes a school in which all but the first member log in at no cost.
    pub fn with_quick_logins(rig: &Rig) -> Store {
        let weaken = format!("UPDATE passwords SET hash = '{}' WHERE account > 1;", weak_hash());
        Store::filled(rig, 1000 * GAMES_PER_ACCOUNT, &(games_of(1000) + &weaken))
    }

    /// Makes `cup1`, `cup2` and so on: finished Swiss tournaments of 300, with 30 in the group `7b`.
    pub fn with_swiss_tournaments(rig: &Rig, count: u32) -> Store {
        Store::with_tournaments(rig, count, "swiss", 300, 5)
    }

    /// Makes `cup1`, a finished round robin of 200.
    pub fn with_round_robin(rig: &Rig) -> Store {
        Store::with_tournaments(rig, 1, "round-robin", 200, 199)
    }

    fn with_tournaments(rig: &Rig, count: u32, format: &str, entrants: u32, rounds: u32) -> Store {
        let mut sql = TOURNAMENTS.replace("$format", format);
        for (name, value) in [("$tournaments", count), ("$entrants", entrants), ("$rounds", rounds)]
        {
            sql = sql.replace(name, &value.to_string());
        }
        Store::filled(rig, entrants * rounds, &sql)
    }

    /// A server makes the tables and the first account, and `statements` add the rest.
    fn filled(rig: &Rig, count: u32, statements: &str) -> Store {
        let folder = scratch_folder();
        let server = rig.start_on(folder.path());
        let register = json!({"type": "register", "password": PASSWORD});
        Client::bot(&server, MEMBER).ask(register, "registered");
        server.stop();
        let sql = FRAME.replace("$count", &count.to_string()).replace("$statements", statements);
        let database = rusqlite::Connection::open(folder.path().join("parlor.db")).unwrap();
        database.execute_batch(&sql).unwrap();
        Store { folder, is_copied: true }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Starts a server on this store. It believes the address that `client::PROXIED` gives.
    pub fn serve(&self, rig: &Rig) -> Server {
        let flags = ["--trusted-proxy", "127.0.0.1"];
        if !self.is_copied {
            return rig.start_parlor(self.path(), &flags);
        }
        let copy = scratch_folder();
        std::fs::copy(self.path().join("parlor.db"), copy.path().join("parlor.db")).unwrap();
        rig.start_parlor(copy.path(), &flags).owning(copy)
    }
}
