//! Happenings that meet in the queue.

use super::Fixture;
use crate::games::GameKind;
use crate::hall::api::Farewell;
use crate::hall::happening::Happening;
use crate::hall::parts::Parts;
use crate::hall::presence;
use crate::hall::roster::PlayerState;
use crate::model::{Occupant, Terms};

#[test]
fn a_game_that_is_called_off_as_its_player_is_dismissed_ends_once() {
    let (mut hall, mut parts) = (Fixture::new(), Parts::default());
    let players @ [ann, bob] = hall.players(["Ann", "Bob"]);
    let (cx, terms) = (&mut hall.cx(), Terms::standard(GameKind::ConnectFour));
    let table = parts.tables.start_with(cx, terms, &players.map(Occupant::Player), None, None);
    cx.publish(Happening::CallOffGame(table));
    presence::dismiss(cx, ann, Farewell::AccountDeleted);
    parts.drain(cx);
    assert!(cx.roster.get(ann).is_none() && !parts.tables.is_running(table));
    assert_eq!(cx.roster[bob].state, PlayerState::Idle);
}
