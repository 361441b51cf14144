//! What the hall can list without asking the store.

use crate::hall::api::Status;
use crate::hall::context::Context;
use crate::hall::tables::Tables;
use crate::limits::LISTING_ROWS;
use crate::model::{Asker, Cell, Listing, Slot};

/// Only the operator sees addresses.
pub fn players(cx: &Context<'_>, asker: Asker, after: u64) -> Listing {
    let mut listing = Listing::new("players", &["number", "address", "status", "kind", "name"]);
    let players = cx.roster.iter().filter(|(_, player)| player.is_listed());
    fill(&mut listing, after, players, |_, player| {
        let address =
            player.client.map_or("(connection lost)".into(), |_| player.address.to_string());
        let status = match player.status() {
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
    if !asker.is_operator() {
        listing.columns.remove(1);
        listing.rows.iter_mut().for_each(|row| drop(row.remove(1)));
    }
    listing
}

pub fn games(tables: &Tables, after: u64) -> Listing {
    let mut listing = Listing::new("games", &["game", "moves", "watchers", "players"]);
    fill(&mut listing, after, tables.running().map(|table| (table, ())), |table, ()| {
        let row = tables.row(table);
        let names: Vec<&str> = row.names.iter().map(|name| name.as_str()).collect();
        vec![row.game.id().into(), row.moves.into(), row.watchers.into(), names.join(", ").into()]
    });
    listing
}

/// Adds one part of `items`, which are in the order of their slots. `after` is a number of slots.
fn fill<Id: Slot, Item>(
    listing: &mut Listing,
    after: u64,
    items: impl Iterator<Item = (Id, Item)>,
    row: impl Fn(Id, Item) -> Vec<Cell>,
) {
    let mut items = items.skip_while(|(id, _)| (id.slot() as u64) < after);
    items.by_ref().take(LISTING_ROWS).for_each(|(id, item)| listing.push(row(id, item)));
    (listing.is_continued, listing.next) =
        (after > 0, items.next().map(|(id, _)| id.slot() as u64));
}
