//! Records what Parlor sends to two JSON clients in a game and its rematch, for a floor to replay.

use super::client::Client;
use super::games::{self, SCRIPT};
use super::players::Players;
use super::server::Server;

/// A recording has, for each request, the bytes for its sender and those for the opponent.
pub type Recording = Vec<[Vec<u8>; 2]>;

pub fn record(server: &Server, players: Players) -> Recording {
    let mut pair = players.seat(server, 1).remove(0);
    pair.iter_mut().for_each(|client| drop(bytes_through(client, "")));
    let requests = (0..SCRIPT.len() + 2).map(|step| {
        let (sender, other) = (step % 2, 1 - step % 2);
        let is_saved = step + 1 == SCRIPT.len() && players.have_accounts;
        match SCRIPT.get(step) {
            Some(_) => games::play_json(&mut pair[sender], step),
            None => pair[sender].send(games::REMATCH),
        }
        [sender, other].map(|it| bytes_through(&mut pair[it], if is_saved { "saved" } else { "" }))
    });
    requests.collect()
}

/// Reads all that is on its way to a client, including a message of the type `awaited`, if any.
fn bytes_through(client: &mut Client, awaited: &str) -> Vec<u8> {
    let (mut bytes, mut is_waiting) = (Vec::new(), !awaited.is_empty());
    while is_waiting {
        let message = client.message();
        is_waiting = super::client::parse(&message)["type"] != awaited;
        bytes.extend(client.as_sent(&message));
    }
    client.send(r#"{"type":"ping"}"#);
    loop {
        match client.message() {
            pong if pong.contains(r#""pong""#) => return bytes,
            message => bytes.extend(client.as_sent(&message)),
        }
    }
}
