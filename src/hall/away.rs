//! Keeps the number of players who may come back within its limit.

use super::context::Context;
use super::roster::Player;
use super::timers::Timer;
use crate::limits::{AWAY_PLAYERS, COME_BACK_TIME};
use crate::model::{Address, PlayerId};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// If too many are away, some of the address that has the most lose their time to come back: those
/// for whom nobody waits, and of them the latest to arrive. So whoever fills the list pays for it.
pub fn make_room(cx: &mut Context<'_>, is_awaited: impl Fn(&Player) -> bool) {
    // The timers that are made due here take some passes to be acted on.
    if cx.roster.away_count() < AWAY_PLAYERS || cx.timers.is_come_back_due(cx.now) {
        return;
    }
    let mut by_address = BTreeMap::<Address, Vec<PlayerId>>::new();
    // Those who have longer are in adjourned games, which no client can make more of.
    let is_brief =
        |id| cx.timers.get(Timer::ComeBack(id)).is_some_and(|due| due <= cx.now + COME_BACK_TIME);
    for (id, player) in cx.roster.iter().filter(|&(id, _)| is_brief(id)) {
        by_address.entry(player.address.network()).or_default().push(id);
    }
    if by_address.values().map(Vec::len).sum::<usize>() < AWAY_PLAYERS {
        return;
    }
    // The nth of each address comes before anybody's (n-1)th.
    let mut ranked = Vec::new();
    for mut players in by_address.into_values() {
        players.sort_by_cached_key(|&id| (!is_awaited(&cx.roster[id]), cx.roster[id].number));
        ranked.extend(players.into_iter().enumerate().map(|(rank, id)| (Reverse(rank), id)));
    }
    // Many at once, so that this search is rare.
    for &mut (_, id) in ranked.select_nth_unstable(AWAY_PLAYERS / 8).0 {
        cx.timers.set(Timer::ComeBack(id), cx.now);
    }
}
