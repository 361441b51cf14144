//! A store after years of use, beside one of a tenth of its size.

use crate::figures::{Figures, alternate, median};
use crate::rig::client::Client;
use crate::rig::games::SCRIPT;
use crate::rig::{Rig, scratch_folder};
use serde_json::{Value, json};
use std::time::Instant;
use tempfile::TempDir;

pub const GAMES_PER_ACCOUNT: u32 = 10;

/// Every account gets twenty seats, scattered over the whole table of games.
const FILL: &str = "
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
    BEGIN;
    CREATE TEMP VIEW counted AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT $games)
        SELECT n FROM up;
    INSERT INTO accounts (id, name, folded, nonce)
        SELECT n, 'Member' || n, 'member' || n, n FROM counted LIMIT $accounts;
    INSERT INTO passwords SELECT id, hex(randomblob(64)) FROM accounts;
    INSERT INTO standings (account, game, wins, losses, draws, rating, deviation, volatility)
        SELECT id, 'connect-four', 10, 10, 0, 1000 + id * 7919 % 1000, 80, 0.06
        FROM accounts;
    INSERT INTO games (number, nonce, game, winner, ending, ended_unix_seconds, setup, moves)
        SELECT n, n, 'connect-four', 0, 'played', 1700000000 + n, x'', x'$moves' FROM counted;
    INSERT INTO seats (number, seat, name, account, left_early, rating_before, rating_after)
        SELECT number, seat, 'Member' || account, account, 0, 1500, 1510 - 20 * seat
        FROM (SELECT number, column1 AS seat, 1 + (number + column1) * 7919 % $accounts AS account
              FROM games CROSS JOIN (VALUES (0), (1)));
    COMMIT;
    PRAGMA journal_mode = WAL;";

pub struct Store {
    pub folder: TempDir,
    accounts: u32,
}

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let stores = [100_000, 10_000].map(|accounts| Store::filled(rig, accounts));
    let [large_ms, small_ms] =
        alternate(rig.effort(5), stores.each_ref(), |it| it.start_up_ms(rig));
    let what = "start-up, 100,000 accounts and 1,000,000 games";
    figures.at_most(what, 1000.0, "ms", median(&large_ms));
    figures.note("the same, with a tenth", format!("{:.0} ms", median(&small_ms)));

    let servers = stores.each_ref().map(|store| rig.start_on(store.folder.path()));
    let mut bots = servers.each_ref().map(|server| Client::bot(server, "Reader"));
    let mut rng = fastrand::Rng::with_seed(1);
    for (command, kind) in [("top", "ladder"), ("history", "history"), ("replay", "replay")] {
        let [large, small] = alternate(20 * rig.effort(25), [0, 1], |which: usize| {
            let accounts = stores[which].accounts;
            let name = format!("Member{}", rng.u32(1..=accounts));
            let number = rng.u32(1..=accounts * GAMES_PER_ACCOUNT);
            answer_us(&mut bots[which], json!({"type": kind, "name": name, "number": number}), kind)
        });
        figures.ratio(&format!("`{command}` on that store"), 2.0, &large, ("a tenth", &small));
    }
}

fn answer_us(bot: &mut Client, request: Value, kind: &str) -> f64 {
    let start = Instant::now();
    bot.send(&request.to_string());
    let answer = bot.message();
    let elapsed = start.elapsed();
    assert!(answer.contains(kind) && answer.contains("Member"), "{answer}");
    elapsed.as_secs_f64() * 1e6
}

impl Store {
    /// The server makes the tables; through it, a million synced writes would take an hour.
    pub fn filled(rig: &Rig, accounts: u32) -> Store {
        let folder = scratch_folder();
        rig.start_on(folder.path()).stop();
        let moves: String = SCRIPT.iter().map(|digit| format!("{:02x}", digit - b'0')).collect();
        let fill = FILL.replace("$accounts", &accounts.to_string()).replace("$moves", &moves);
        let fill = fill.replace("$games", &(accounts * GAMES_PER_ACCOUNT).to_string());
        let database = rusqlite::Connection::open(folder.path().join("parlor.db")).unwrap();
        database.execute_batch(&fill).unwrap();
        Store { folder, accounts }
    }

    /// Until a member is asked for their password, which shows that the names are loaded.
    fn start_up_ms(&self, rig: &Rig) -> f64 {
        let start = Instant::now();
        let server = rig.start_on(self.folder.path());
        let mut member = Client::connect(&server, "connect-four");
        member.send(&format!("Member{}", self.accounts));
        member.until("Password:");
        let elapsed = start.elapsed();
        server.stop();
        elapsed.as_secs_f64() * 1e3
    }
}
