//! What browsers cost: memory while idle, and the traffic that keeps their lobby live.

use super::resources::bytes_per_player;
use crate::figures::Figures;
use crate::rig::Contender::Parlor;
use crate::rig::Rig;
use crate::rig::client::{Client, player_name};
use crate::rig::games::{Games, SCRIPT};
use crate::rig::players::Dialect::Browser;
use crate::rig::server::Server;
use serde_json::json;
use std::time::{Duration, Instant};

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let count = rig.size(5000);
    let bytes = bytes_per_player(rig, Parlor, count, |server| browsers(server, count));
    figures.at_most("memory per idle WebSocket player, at 5,000", 512.0, "B", bytes);
    let bytes = bytes_per_player(rig, Parlor, count, |server| {
        let mut games = Games::new(Browser.guests().seat(server, count / 2), Browser);
        games.flat_out(SCRIPT.len() + 2);
        // The last batch of games has gone to the store.
        std::thread::sleep(Duration::from_secs(2));
        games
    });
    figures.at_most("memory per browser, 5,000 playing", 512.0, "B", bytes);

    let [few, many] = [500, 2000].map(|crowd| lobby_bytes_per_second(rig, rig.size(crowd)));
    let growth = many / few;
    let figure = format!("{growth:.1} x ({:.0} kB/s to {:.0} kB/s)", many / 1e3, few / 1e3);
    let what = "lobby updates, 2,000 browsers beside 500";
    figures.check(what, "6 x (linear is 4, square 16)", figure, growth <= 6.0);
}

/// Connects players who follow the lobby, as the page does, and reads all that they were sent.
fn browsers(server: &Server, count: usize) -> Vec<Client> {
    let mut crowd: Vec<_> = (0..count).map(|_| Client::browser(server)).collect();
    for (number, browser) in crowd.iter_mut().enumerate() {
        browser.ask(json!({"type": "hello", "name": player_name(number)}), "welcome");
    }
    for browser in &mut crowd {
        browser.ask(json!({"type": "follow_lobby"}), "lobby");
    }
    crowd.iter_mut().for_each(|browser| _ = browser.poll(|_| {}));
    crowd
}

/// Each player begins or stops waiting every two seconds, so changes grow with the crowd too.
fn lobby_bytes_per_second(rig: &Rig, count: usize) -> f64 {
    const CHANGE_EVERY: Duration = Duration::from_secs(2);
    let server = rig.start(Parlor);
    let mut crowd = browsers(&server, count);
    let (start, mut bytes) = (Instant::now(), 0);
    for change in 0..count * (1 + rig.repeats(4)) {
        let due = start + CHANGE_EVERY * change as u32 / count as u32;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let request = if (change / count).is_multiple_of(2) { "wait" } else { "cancel" };
        let browser = &mut crowd[change % count];
        browser.send(&json!({"type": request}).to_string());
        bytes += lobby_bytes(browser);
    }
    let seconds = start.elapsed().as_secs_f64();
    bytes += crowd.iter_mut().map(lobby_bytes).sum::<usize>();
    assert!(bytes > 0, "the lobby was never updated");
    bytes as f64 / seconds
}

fn lobby_bytes(browser: &mut Client) -> usize {
    let mut bytes = 0;
    browser.poll(|message| {
        if message.starts_with(br#"{"type":"lobby""#) {
            bytes += message.len();
        }
    });
    bytes
}
