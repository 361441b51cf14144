//! What the hall can list without asking the store.

use crate::hall::api::Status;
use crate::hall::context::Context;
use crate::hall::tables::Tables;
use crate::model::{Issuer, Listing, Slot};

/// Lists the players. Only the operator sees addresses.
pub fn players(cx: &Context<'_>, issuer: Issuer, after: u64) -> Listing {
    let listing = Listing::new("players", &["number", "address", "status", "kind", "name"]);
    let players = cx.roster.iter().filter(|(_, player)| player.is_listed());
    let players = players.map(|(id, player)| (id.slot() as u64, player));
    let mut listing = listing.fill(players, after, |player| {
        let address =
            player.client.map_or("(connection lost)".into(), |_| player.address.to_string());
        let status = match player.status() {
            // The operator sees that in the place of the address.
            _ if player.client.is_none() && !issuer.is_operator() => "away".into(),
            Status::Online => "online".into(),
            Status::Waiting(game) => format!("waiting {}", game.id()),
            Status::Playing(game) => format!("playing {}", game.id()),
        };
        let kind = match player.account {
            Some(_) if player.is_organizer() => "organizer",
            Some(_) => "account",
            None => "guest",
        };
        vec![
            player.number.into(),
            address.into(),
            status.into(),
            kind.into(),
            (&player.name).into(),
        ]
    });
    if !issuer.is_operator() {
        listing.columns.remove(1);
        listing.rows.iter_mut().for_each(|row| drop(row.remove(1)));
    }
    listing
}

pub fn games(tables: &Tables, after: u64) -> Listing {
    let listing = Listing::new("games", &["game", "moves", "watchers", "players"]);
    listing.fill(tables.running().map(|table| (table.slot() as u64, table)), after, |table| {
        let row = tables.row(table);
        let names: Vec<&str> = row.names.iter().map(|name| name.as_str()).collect();
        vec![row.game.id().into(), row.moves.into(), row.watchers.into(), names.join(", ").into()]
    })
}
