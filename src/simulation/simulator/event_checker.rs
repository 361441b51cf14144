//! Checks that the events which each client receives agree with each other and with the hall.

use crate::hall::{AccountEvent, LobbyEvent, TableEvent};
use crate::hall::{AdminResult, End, Event, Fate, Hall, Outbox, Status, TableView};
use crate::model::{AdminCommandId, ClientId, Name, Occupant, Score, Slot, Token};

#[derive(Default)]
pub struct EventChecker {
    /// What each client has been told, indexed by its slot.
    views: Vec<ClientView>,
    /// Two-player games whose end only one player has heard of: the names, that player's result,
    /// and the other player.
    half_reported_ends: Vec<([Name; 2], Fate, Occupant)>,
    pub login_tokens: Vec<(Name, Token)>,
    pub wins: u64,
    losses: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct ClientView {
    is_playing: bool,
    score: Score,
}

impl Outbox for EventChecker {
    fn tell(&mut self, client: ClientId, event: Event<'_>) {
        self.follow(client, event);
    }

    fn answer(&mut self, _: AdminCommandId, _: AdminResult) {}
}

impl EventChecker {
    pub fn newcomer(&mut self, client: ClientId) {
        self.views.resize(self.views.len().max(client.slot() + 1), ClientView::default());
        self.views[client.slot()] = ClientView::default();
    }

    fn follow(&mut self, client: ClientId, event: Event<'_>) {
        let view = &mut self.views[client.slot()];
        match event {
            Event::Account(AccountEvent::Welcome { you, .. }) => {
                *view = ClientView {
                    is_playing: matches!(you.status, Status::Playing(_)),
                    score: you.score,
                };
            }
            Event::Account(AccountEvent::LoginToken { name, token }) => {
                self.login_tokens.push(((*name).clone(), *token))
            }
            Event::Table(TableEvent::Started(_)) => {
                assert!(!std::mem::replace(&mut view.is_playing, true), "two games")
            }
            Event::Table(
                TableEvent::Moved(table)
                | TableEvent::TakenBack(table)
                | TableEvent::Clocks(table)
                | TableEvent::Shown(table)
                | TableEvent::AskMove(table),
            ) => {
                assert_eq!(view.is_playing, table.you.is_some(), "{event:?}");
            }
            Event::Lobby(
                LobbyEvent::Invited { .. }
                | LobbyEvent::Waiting { .. }
                | LobbyEvent::Gathering { .. }
                | LobbyEvent::AwaitingHost { .. },
            ) => {
                assert!(!view.is_playing, "{event:?}");
            }
            Event::Table(&TableEvent::Ended { ref table, end }) => {
                assert_eq!(
                    std::mem::take(&mut view.is_playing),
                    table.you.is_some(),
                    "it ends once"
                );
                match table.you.map(|you| end.fate(you)) {
                    Some(Fate::Won) => view.score.wins += 1,
                    Some(Fate::Lost) => view.score.losses += 1,
                    Some(Fate::Drawn) => view.score.draws += 1,
                    Some(Fate::Void) | None => {}
                }
                self.balance(table, end);
            }
            _ => {}
        }
    }

    fn balance(&mut self, table: &TableView<'_>, end: End) {
        let (Some(you), [first, second], Some(_)) =
            (table.you, table.participants, table.game.to_move())
        else {
            return;
        };
        let (names, fate) = ([first.name.clone(), second.name.clone()], end.fate(you));
        let other = table.participants[usize::from(1 - you)].occupant;
        let is_partners = |it: &([Name; 2], Fate, Occupant)| {
            it.0 == names && it.2 == table.participants[usize::from(you)].occupant
        };
        let Some(position) = self.half_reported_ends.iter().position(is_partners) else {
            return self.half_reported_ends.push((names, fate, other));
        };
        for fate in [fate, self.half_reported_ends.swap_remove(position).1] {
            self.wins += u64::from(fate == Fate::Won);
            self.losses += u64::from(fate == Fate::Lost);
        }
        assert_eq!(self.wins, self.losses);
    }

    /// Compares each client's view with the hall. A connected client that missed the end of a game
    /// shows up here with a wrong score.
    pub fn check(&mut self, hall: &Hall) {
        self.half_reported_ends.clear();
        for (slot, view) in self.views.iter().enumerate() {
            if let Some(row) = hall.row_of(ClientId(slot as u32)) {
                let truth = ClientView {
                    is_playing: matches!(row.status, Status::Playing(_)),
                    score: row.score,
                };
                assert_eq!(*view, truth, "what {} was told", row.name);
            }
        }
    }
}
