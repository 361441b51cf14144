//! Coming and going: names, lost connections, and coming back.

use super::player::{Place, Player};
use super::{ClientId, Closure, Context, Event, Farewell, Hall, Manner, NOBODY, Occupant};
use super::{PlayerId, Refusal, Token, Typed, seconds};
use crate::limits::{AWAY_PLAYERS, COME_BACK_MILLIS, NAMING_MILLIS};
use crate::model::{Account, Address, Ending, Name, NameKey};

impl Hall {
    pub fn arrive(
        &mut self,
        cx: &mut Context<'_>,
        client: ClientId,
        manner: Manner,
        address: Address,
    ) {
        self.arrivals = self.arrivals.wrapping_add(1);
        let id = self.players.insert(Player::new(client, self.arrivals, manner, address));
        self.plug(id, client);
        self.ask_name(cx, id);
    }

    pub(super) fn ask_name(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.set_place(id, Place::Door);
        self.set_deadline(cx, id, NAMING_MILLIS);
        self.tell(cx, id, &Event::AskName);
    }

    pub(super) fn enter(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        password: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        let name = Name::new(typed).map_err(Refusal::BadName)?;
        let key = name.key();
        if self.bans.has_name(key) {
            self.send_off(cx, id, Farewell::Banned);
        } else if !self.is_registered(key) {
            match self.player_named(key) {
                // Whoever has closed a browser should get the name again in a new one.
                Some(holder) if matches!(self.players[holder].place, Place::Absent) => {
                    self.remove(cx, holder, Ending::Disconnected);
                }
                Some(_) => return Err(Refusal::NameTaken),
                None => {}
            }
            self.let_in(cx, id, name);
        } else if self.players[id].manner == Manner::Racer {
            return Err(Refusal::NameRegistered);
        } else {
            self.log_in(cx, id, name, password)?;
        }
        Ok(())
    }

    pub(super) fn resume(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        token: Token,
    ) -> Result<(), Refusal> {
        let holder = self.player_named(NameKey::of(typed));
        let holder = holder.filter(|&holder| self.players[holder].token() == Some(token));
        self.take_over(cx, id, holder.ok_or(Refusal::BadToken)?);
        Ok(())
    }

    /// The password was right. Much can have happened while it was checked.
    pub(super) fn let_account_in(&mut self, cx: &mut Context<'_>, id: PlayerId, account: Account) {
        let key = account.name.key();
        match self.player_named(key) {
            _ if self.bans.has_name(key) => self.send_off(cx, id, Farewell::Banned),
            _ if !self.is_registered(key) => self.close_desk(cx, id, Err(Refusal::NoSuchAccount)),
            Some(holder) if self.players[holder].account == Some(account.id) => {
                self.players[holder].extras().token = None;
                self.take_over(cx, id, holder);
            }
            Some(_) => self.close_desk(cx, id, Err(Refusal::NameTaken)),
            None => {
                let player = &mut self.players[id];
                (player.account, player.score) = (Some(account.id), account.score);
                self.let_in(cx, id, account.name);
            }
        }
    }

    fn let_in(&mut self, cx: &mut Context<'_>, id: PlayerId, name: Name) {
        self.players[id].name = name;
        self.names.insert(name.key(), id.slot() as u32);
        self.set_place(id, Place::Idle);
        self.welcome(cx, id);
        match self.players[id].manner {
            Manner::Racer => self.join_race(cx, id),
            _ => self.return_to_lobby(cx, id),
        }
    }

    fn welcome(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let player = &mut self.players[id];
        if player.manner == Manner::Resumable && player.token().is_none() {
            player.extras().token = Some(self.chance.token());
        }
        let welcome = Event::Welcome { you: player.row(), token: player.token() };
        self.tell(cx, id, &welcome);
    }

    /// Gives the connection of `newcomer`, who is at the door, to the player `id`.
    fn take_over(&mut self, cx: &mut Context<'_>, newcomer: PlayerId, id: PlayerId) {
        let Player { client, number, manner, address, .. } = self.players[newcomer];
        self.remove(cx, newcomer, Ending::Left);
        let was_away = self.players[id].client.is_none();
        self.tell(cx, id, &Event::Goodbye(Farewell::TakenOver));
        self.unplug(id);

        let player = &mut self.players[id];
        (player.client, player.number) = (client, number);
        (player.manner, player.address) = (manner, address);
        if let Some(client) = client {
            self.plug(id, client);
        }
        self.deadlines.clear(id.slot());
        if let Ok((table, seat)) = self.seat_of(id) {
            if was_away {
                self.tell_others_at(
                    cx,
                    table,
                    seat,
                    &Event::PlayerBack { name: self.players[id].name },
                );
            }
            self.welcome(cx, id);
            self.tell(cx, id, &Event::Shown(self.tables[table].view(Some(seat), cx.now)));
        } else {
            self.step_aside(cx, id, Closure::Withdrawn);
            self.welcome(cx, id);
            self.return_to_lobby(cx, id);
        }
    }

    /// The connection is lost. A browser may come back, and so may an account that is in a game.
    pub fn disconnect(&mut self, cx: &mut Context<'_>, client: ClientId) {
        let Some(id) = self.player_of(client) else { return };
        let player = &self.players[id];
        let has_room = self.away_count() < AWAY_PLAYERS;
        let (name, resumable) = (player.name, player.token().is_some() && has_room);
        match self.seat_of(id) {
            Ok((table, seat)) if resumable || player.account.is_some() => {
                let away = Event::PlayerAway { name, seconds: seconds(COME_BACK_MILLIS) };
                self.tell_others_at(cx, table, seat, &away);
            }
            Err(_) if resumable => {
                self.step_aside(cx, id, Closure::Left);
                self.set_place(id, Place::Absent);
            }
            _ => return self.remove(cx, id, Ending::Disconnected),
        }
        self.unplug(id);
        self.set_deadline(cx, id, COME_BACK_MILLIS);
    }

    /// Players who have lost their connection, and may come back.
    pub fn away_count(&self) -> usize {
        self.players.len() - self.connected
    }

    /// Says goodbye to a client, for good: it gets no time to come back.
    pub fn dismiss(&mut self, cx: &mut Context<'_>, client: ClientId, farewell: Farewell) {
        match self.player_of(client) {
            Some(id) => self.send_off(cx, id, farewell),
            None => cx.out.tell(client, &Event::Goodbye(farewell)),
        }
    }

    pub(super) fn send_off(&mut self, cx: &mut Context<'_>, id: PlayerId, farewell: Farewell) {
        self.tell(cx, id, &Event::Goodbye(farewell));
        self.remove(cx, id, Ending::Left);
    }

    /// Takes a player out of the hall, and tells whoever depended on that player.
    pub(super) fn remove(&mut self, cx: &mut Context<'_>, id: PlayerId, ending: Ending) {
        self.unplug(id);
        if let Ok((table, seat)) = self.seat_of(id) {
            self.tables[table].chairs[usize::from(seat)].occupant = Occupant::Gone;
            self.set_place(id, Place::Idle);
            self.forfeit(cx, table, seat, ending);
        } else {
            self.step_aside(cx, id, Closure::Left);
        }
        self.deadlines.clear(id.slot());
        if let Some(player) = self.players.remove(id).filter(Player::is_named) {
            self.names.remove(&player.name.key());
        }
    }

    pub(super) fn plug(&mut self, id: PlayerId, client: ClientId) {
        if self.clients.len() <= client.slot() {
            self.clients.resize(client.slot() + 1, NOBODY);
        }
        self.clients[client.slot()] = id.slot() as u32;
        self.connected += 1;
    }

    /// Parts a player from the connection, and from all that was due to that connection alone.
    fn unplug(&mut self, id: PlayerId) {
        if let Some(client) = self.players[id].client.take() {
            self.clients[client.slot()] = NOBODY;
            self.connected -= 1;
        }
        self.digests.unfollow(id);
        if std::mem::take(&mut self.players[id].awaiting) {
            self.errands.forget_asker(id);
        }
    }

    /// Says goodbye to all. The games under way count for nobody, and none is stored.
    pub fn close(&mut self, cx: &mut Context<'_>) {
        for (id, _) in self.players.iter() {
            self.tell(cx, id, &Event::Goodbye(Farewell::Shutdown));
        }
        let errands = std::mem::take(&mut self.errands).into_writes();
        *self = Hall { errands, ..Hall::new(self.rules, [0; 16], Vec::new(), &[]) };
    }
}
