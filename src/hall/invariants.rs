//! What must hold of the hall between any two calls. The simulator checks it after every step.

use super::errands::Purpose;
use super::player::{Place, Player};
use super::queue::Keenness;
use super::table::Table;
use super::{ClientId, Hall, Lane, Manner, NOBODY, Occupant, PlayerId, PlayerRow, TableId};
use crate::games::GameKind;
use crate::model::NameKey;

impl Hall {
    pub fn check(&self) {
        let (mut named, mut absent, mut waiting, mut gathering, mut watching) = (0, 0, 0, 0, 0);
        for (id, player) in self.players.iter() {
            self.check_player(id, player);
            named += usize::from(player.is_named());
            absent += usize::from(matches!(player.place, Place::Absent));
            waiting += usize::from(matches!(player.place, Place::Waiting(_)));
            gathering += usize::from(matches!(player.place, Place::Gathering(_)));
            watching += usize::from(matches!(player.place, Place::Watching(_)));
        }
        assert_eq!((self.names.len(), self.absent), (named, absent));
        assert_eq!(self.clients.iter().filter(|&&it| it != NOBODY).count(), self.connected);
        for (slot, &player) in self.clients.iter().enumerate().filter(|it| *it.1 != NOBODY) {
            let id = self.players.id_at(player as usize).expect("a client's player exists");
            assert_eq!(self.players[id].client, Some(ClientId(slot as u32)));
        }
        for game in GameKind::ALL {
            waiting -= self.check_queue(game);
            gathering -= self.check_gathering(game);
        }
        for (id, table) in self.tables.iter() {
            self.check_table(id, table);
            watching -= table.watcher_count();
        }
        assert_eq!((waiting, gathering, watching), (0, 0, 0), "somebody is in no list");
        assert_eq!(self.running_tables().count(), self.running_count(), "a game ends once");
        assert!(self.races_with_room.iter().all(|&race| !self.tables[race].is_over));
        for purpose in self.errands.purposes() {
            assert!(purpose.asker().is_none_or(|asker| self.players[asker].awaiting));
            if let Purpose::ComputerMove(table) = *purpose {
                assert!(matches!(self.tables[table].mover(), Some((_, Occupant::Computer { .. }))));
            }
        }
    }

    /// The checks that hash names, which are too slow for every step.
    pub fn check_names(&self) {
        assert!(self.registered.is_sorted());
        for (id, player) in self.players.iter().filter(|(_, player)| player.is_named()) {
            assert_eq!(self.player_named(player.name.key()), Some(id));
            assert!(player.account.is_none() || self.is_registered(player.name.key()));
        }
    }

    fn check_player(&self, id: PlayerId, player: &Player) {
        let has_deadline = self.deadlines.get(id.slot()).is_some();
        match player.client {
            Some(client) => assert_eq!(self.player_of(client), Some(id)),
            None => {
                assert!(matches!(player.place, Place::Seated { .. } | Place::Absent));
                assert!(has_deadline && !player.awaiting, "away for ever: {player:?}");
            }
        }
        if player.awaiting {
            let errands = self.errands.purposes().filter(|purpose| purpose.asker() == Some(id));
            assert_eq!(errands.count(), 1, "waits for nothing: {player:?}");
        }
        let needs_deadline = match player.place {
            Place::Door => true,
            Place::Desk(_) => !player.awaiting,
            Place::Inviting { guest } => {
                assert!(
                    matches!(self.players[guest].place, Place::Invited { host, .. } if host == id)
                );
                true
            }
            Place::Invited { host, .. } => {
                assert!(
                    matches!(self.players[host].place, Place::Inviting { guest } if guest == id)
                );
                false
            }
            Place::AfterGame(vote) => {
                if let Some(partner) = vote.partner.player() {
                    let Place::AfterGame(theirs) = self.players[partner].place else {
                        panic!("votes alone: {player:?}");
                    };
                    assert_eq!(theirs.partner, Occupant::Player(id));
                    assert!(theirs.begins_next != vote.begins_next);
                    assert!(!(theirs.said_yes && vote.said_yes));
                }
                vote.said_yes
            }
            Place::Seated { table, seat, game } => {
                let table = &self.tables[table];
                assert_eq!(table.chairs[usize::from(seat)].occupant, Occupant::Player(id));
                assert!(!table.is_over && table.game.kind() == game);
                player.client.is_none()
            }
            Place::Absent => true,
            Place::Idle | Place::Waiting(_) | Place::Gathering(_) | Place::Watching(_) => false,
        };
        assert_eq!(has_deadline, needs_deadline, "{player:?}");
        let is_placed = matches!(player.place, Place::Door | Place::Seated { .. });
        assert!(is_placed || player.manner != Manner::Racer);
    }

    fn check_queue(&self, game: GameKind) -> usize {
        let (mut count, mut willing, mut eager) = (0, 0, false);
        for (ticket, id) in self.queue.for_game(game) {
            let player = &self.players[id];
            assert!(matches!(player.place, Place::Waiting(held) if held == ticket));
            count += 1;
            // One with no extras has never ignored anybody.
            if player.extras.is_none() {
                willing += 1;
                eager |= ticket.keenness == Keenness::Eager;
            }
        }
        assert_eq!(count, self.queue.len(game));
        assert!(!eager || willing == 1, "two who are willing sit apart");
        count
    }

    fn check_gathering(&self, game: GameKind) -> usize {
        let members = self.gatherings.members(game).map(|id| &self.players[id].place);
        let count = members
            .inspect(|it| assert!(matches!(it, Place::Gathering(at) if *at == game)))
            .count();
        assert!(count == 0 || (2..game.most_seats()).contains(&count));
        count
    }

    fn check_table(&self, id: TableId, table: &Table) {
        for watcher in table.watchers() {
            assert!(matches!(self.players[watcher].place, Place::Watching(at) if at == id));
        }
        let has_untold = table.audience.as_ref().is_some_and(|audience| audience.behind > 0);
        assert!(!(has_untold || table.is_over) || self.crowded.contains(&id), "watchers are stuck");
        if table.is_over {
            return;
        }
        assert!(table.players().count() > 0 && table.game.outcome().is_none());
        assert!(table.is_open_race() || table.taken_seats().count() >= 2);
        for (seat, player) in table.players() {
            assert_eq!(self.seat_of(player), Ok((id, seat)));
        }
        match table.mover() {
            Some((_, Occupant::Player(_))) if self.rules.move_millis.is_some() => {
                let (alarm, deadline) =
                    (self.clocks.get(id.slot()).unwrap(), table.deadline.unwrap());
                assert!(alarm <= deadline.get(), "the alarm is late");
            }
            Some((_, Occupant::Computer { .. })) => {
                let is_its =
                    |purpose: &&Purpose| matches!(purpose, Purpose::ComputerMove(at) if *at == id);
                assert_eq!(self.errands.purposes().filter(is_its).count(), 1);
            }
            Some((_, Occupant::Gone)) => panic!("it is the turn of an empty seat"),
            _ => assert_eq!(table.deadline, None),
        }
    }

    /// All have left and every deadline has passed.
    pub fn check_deserted(&self, mut stored_names: Vec<NameKey>) {
        self.check();
        assert_eq!((self.players.len(), self.tables.len(), self.next_deadline()), (0, 0, None));
        assert_eq!(Lane::ALL.map(|lane| self.errands.len(lane)), [0; 4]);
        assert!(self.digests.has_no_followers());
        stored_names.sort_unstable();
        assert_eq!(self.registered, stored_names);
    }

    pub fn row_of(&self, client: ClientId) -> Option<PlayerRow> {
        self.player_of(client).map(|id| self.players[id].row())
    }
}
