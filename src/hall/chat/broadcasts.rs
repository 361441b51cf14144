//! Messages for the whole lobby, or for a crowd of watchers.

use crate::hall::api::{Channel, ChatEvent, Event};
use crate::hall::context::Context;
use crate::hall::roster::{Player, Roster};
use crate::limits::{LISTENERS_PER_PASS, SKIPS_PER_PASS};
use crate::model::{Name, PlayerId, TableId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A round takes all that was said before it began to every player, with one write each.
#[derive(Debug, Default)]
pub struct Broadcasts {
    pub(super) messages: VecDeque<Broadcast>,
    /// The number of messages, from the front, that the current round delivers.
    pub(super) in_round: usize,
    /// The roster slot at which the current round goes on.
    pub(super) next_slot: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Broadcast {
    /// The speaker, or `None` for the operator, whom everybody hears.
    pub from: Option<(PlayerId, Name)>,
    /// The table whose watchers get the message, or `None` for the lobby.
    pub table: Option<TableId>,
    pub text: String,
}

impl Broadcast {
    fn event_for(&self, roster: &Roster, id: PlayerId, player: &Player) -> Option<ChatEvent<'_>> {
        let Some((speaker, ref from)) = self.from else {
            return Some(ChatEvent::Announcement(&self.text));
        };
        let hears = player.table() == self.table && player.seat().is_none() && id != speaker;
        let channel = self.table.map_or(Channel::Lobby, |_| Channel::Table);
        let is_organizer = roster.get(speaker).is_some_and(Player::is_organizer);
        (hears && player.listens_to(from, is_organizer)).then(|| ChatEvent::Talk {
            from: from.clone(),
            is_organizer,
            channel,
            text: &self.text,
        })
    }
}

impl Broadcasts {
    pub fn len(&self) -> usize {
        self.messages.len()
    }

    pub fn push(&mut self, cx: &mut Context<'_>, message: Broadcast) {
        self.messages.push_back(message);
        // In a small hall one call is a whole round, so the message stays in order with other
        // events.
        if cx.roster.len() <= LISTENERS_PER_PASS {
            self.spread(cx);
        }
    }

    #[inline]
    pub fn spread(&mut self, cx: &mut Context<'_>) {
        if self.messages.is_empty() {
            return;
        }
        if self.next_slot == 0 {
            self.in_round = self.messages.len();
        }
        let last_slot = cx.roster.slot_limit().min(self.next_slot + SKIPS_PER_PASS);
        let mut listeners = 0;
        while self.next_slot < last_slot && listeners < LISTENERS_PER_PASS {
            if let Some(id) = cx.roster.id_at(self.next_slot)
                && let player @ &Player { client: Some(client), .. } = &cx.roster[id]
                && player.is_listed()
                && player.policy.hears_talk
            {
                let messages = self.messages.range(..self.in_round);
                let events =
                    messages.filter_map(|message| message.event_for(cx.roster, id, player));
                listeners +=
                    events.map(|event| cx.out.tell(client, Event::Chat(&event))).count().min(1);
            }
            self.next_slot += 1;
        }
        if self.next_slot >= cx.roster.slot_limit() {
            self.messages.drain(..self.in_round);
            (self.in_round, self.next_slot) = (0, 0);
        }
    }
}
