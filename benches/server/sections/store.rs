//! A store after years of use, beside one of a tenth of its size.

use crate::figures::{Figures, alternate, median};
use crate::rig::Rig;
use crate::rig::client::Client;
use crate::rig::store::{GAMES_PER_ACCOUNT, Store};
use serde_json::{Value, json};
use std::time::Instant;

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let sizes = [100_000, 10_000].map(|accounts| rig.size(accounts) as u32);
    let stores = sizes.map(|accounts| Store::with_games(rig, accounts));
    let measure = |which: usize| start_up_ms(rig, &stores[which], sizes[which]);
    let [large_ms, small_ms] = alternate(rig.repeats(5), [0, 1], measure);
    let what = "start-up, 100,000 accounts and 1,000,000 games";
    figures.at_most(what, 1000.0, "ms", median(&large_ms));
    figures.note("the same, with a tenth", format!("{:.0} ms", median(&small_ms)));

    let servers = stores.each_ref().map(|store| rig.start_on(store.path()));
    let mut bots = servers.each_ref().map(|server| Client::bot(server, "Reader"));
    let mut rng = fastrand::Rng::with_seed(1);
    for (command, kind) in [("top", "ladder"), ("history", "history"), ("replay", "replay")] {
        let [large, small] = alternate(20 * rig.repeats(25), [0, 1], |which: usize| {
            let accounts = sizes[which];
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

/// Times a start until a member is asked for their password, which shows that the names are loaded.
fn start_up_ms(rig: &Rig, store: &Store, accounts: u32) -> f64 {
    let start = Instant::now();
    let server = rig.start_on(store.path());
    let mut member = Client::connect(&server, "connect-four");
    member.exchange(&format!("Member{accounts}"), "Password:");
    let elapsed = start.elapsed();
    server.stop();
    elapsed.as_secs_f64() * 1e3
}
