//! Carries out the operator's orders.

use super::{Net, Socket};
use crate::dialect::operator::{self, Answer, Order};
use crate::dialect::reasons;
use crate::hall::Farewell;
use crate::model::{Ban, ClientId, Moment, Name, NameKey, OrderId};

impl<S: Socket> Net<S> {
    /// The answer comes through `next_answer`, at once or when a worker has done its part.
    pub fn order(&mut self, now: Moment, order: &Order) -> OrderId {
        self.last_order += 1;
        let id = self.last_order;
        if let Some(answer) = self.carry_out(now, id, order).transpose() {
            self.connections.answers.push((id, answer));
        }
        id
    }

    /// An order that was answered as late is answered again when it is saved.
    pub fn next_answer(&mut self) -> Option<(OrderId, Answer)> {
        (!self.connections.answers.is_empty()).then(|| self.connections.answers.remove(0))
    }

    fn carry_out(
        &mut self,
        now: Moment,
        id: OrderId,
        order: &Order,
    ) -> Result<Option<String>, String> {
        match order {
            Order::Status => return Ok(Some(operator::status(&self.metrics(), now.instant))),
            Order::Players => {
                let address = |client: ClientId| self.connections[client].address;
                let rows = self.hall.players().map(|(row, client)| (row, client.map(address)));
                return Ok(Some(operator::players(rows)));
            }
            Order::Announce(text) => {
                let announced = self.in_hall(now, |hall| hall.announce(text));
                announced.map_err(|refusal| reasons::refusal(refusal).to_string())?;
                return Ok(Some("Announced.".into()));
            }
            Order::Kick(name) => {
                let found =
                    self.in_hall(now, |hall| hall.kick(NameKey::of(name), Farewell::Kicked));
                return found
                    .then(|| Some("Removed.".into()))
                    .ok_or(format!("nobody called {name:?} is here"));
            }
            Order::Ban(target) => {
                let ban = operator::parse_ban(target)?;
                if let Ban::Name(name) = &ban {
                    self.in_hall(now, |hall| hall.kick(name.key(), Farewell::Banned));
                }
                self.in_hall(now, |hall| hall.set_ban(id, ban.clone(), true));
                let connections = self.connections.slab.iter();
                let banned = connections.filter(|(_, it)| ban == Ban::Address(it.address));
                for slot in banned.map(|(slot, _)| slot).collect::<Vec<_>>() {
                    self.dismiss(now, ClientId(slot as u32), Farewell::Banned);
                }
            }
            Order::Unban(target) => {
                let ban = operator::parse_ban(target)?;
                if !self.hall.is_banned(ban.clone()) {
                    return Err(format!("{target:?} is not banned"));
                }
                self.in_hall(now, |hall| hall.set_ban(id, ban, false));
            }
            Order::ResetPassword(name) => {
                let name = Name::new(name).map_err(|_| format!("no account is called {name:?}"))?;
                self.in_hall(now, |hall| hall.reset_password(id, name));
            }
        }
        Ok(None)
    }
}
