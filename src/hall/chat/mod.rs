//! Talk and announcements. What many must hear is spread over passes, so that no game waits.

mod broadcasts;
mod plain_text;
mod snapshot;

#[cfg(test)]
mod tests;

use crate::hall::api::{Channel, Company, Event, Refusal};
use crate::hall::context::Context;
use crate::hall::preferences;
use crate::hall::rate_limits::Limit;
use crate::hall::roster::Ignored;
use crate::limits::{BROADCASTS, IGNORED_NAMES, LISTENERS_PER_PASS};
use crate::model::{Name, PlayerId, Wake};
use broadcasts::{Broadcast, Broadcasts};
use plain_text::plain_text;

#[derive(Debug, Default)]
pub struct Chat {
    broadcasts: Broadcasts,
}

impl Chat {
    /// To the `company` at the speaker's table, or else to the lobby.
    pub fn say(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        company: Option<Company<'_>>,
    ) -> Result<(), Refusal> {
        let is_crowd = company.is_none_or(|it| it.watchers.len() > LISTENERS_PER_PASS);
        if is_crowd && self.broadcasts.len() >= BROADCASTS {
            return Err(Refusal::TalkTooFast { seconds: 1 });
        }
        let text = charge(cx, id, typed)?;
        let (from, table) = (cx.roster[id].name.clone(), cx.roster[id].table());
        let channel = table.map_or(Channel::Lobby, |_| Channel::Table);
        let talk = Event::Talk { from: from.clone(), channel, text: &text };
        cx.tell(id, &talk);
        if let Some(company) = company.filter(|it| !it.participants.is_empty()) {
            let players = company.participants.iter().filter_map(|it| it.occupant.player());
            let watchers = company.watchers.iter().copied().take_while(|_| !is_crowd);
            for hearer in players.chain(watchers).filter(|&hearer| hearer != id) {
                if cx.roster[hearer].policy.hears_talk && !cx.roster[hearer].ignores(&from) {
                    cx.tell(hearer, &talk);
                }
            }
        }
        if is_crowd {
            self.broadcasts.push(cx, Broadcast { from: Some((id, from)), table, text });
        }
        Ok(())
    }

    pub fn tell(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        to: &str,
        typed: &str,
    ) -> Result<(), Refusal> {
        let hearer = cx.roster.find_other(id, to)?;
        cx.roster[hearer].client.ok_or(Refusal::NoSuchPlayer)?;
        if !cx.roster[hearer].policy.hears_talk {
            return Err(Refusal::CannotHear);
        }
        let text = charge(cx, id, typed)?;
        let (from, to) = (cx.roster[id].name.clone(), cx.roster[hearer].name.clone());
        let talk =
            Event::Talk { from: from.clone(), channel: Channel::Private { to }, text: &text };
        cx.tell(id, &talk);
        if !cx.roster[hearer].ignores(&from) {
            cx.tell(hearer, &talk);
        }
        Ok(())
    }

    /// It goes by name, so that it holds when the other leaves and comes back.
    pub fn ignore(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        ignored: bool,
    ) -> Result<(), Refusal> {
        let name = match cx.roster.find_other(id, typed) {
            Ok(other) => cx.roster[other].name.clone(),
            Err(Refusal::NoSuchPlayer) => Name::new(typed).or(Err(Refusal::NoSuchPlayer))?,
            Err(refusal) => return Err(refusal),
        };
        if ignored != cx.roster[id].ignores(&name) {
            let (entry, list) = (Ignored::from(name.clone()), cx.roster.ignored_mut(id));
            match ignored {
                true if list.len() >= IGNORED_NAMES => return Err(Refusal::TooManyIgnored),
                true => list.push(entry),
                false => list.retain(|other| other.key != entry.key),
            }
            preferences::save(cx, id);
        }
        cx.tell(id, &Event::Ignoring { name, ignored });
        Ok(())
    }

    pub fn show_ignored(&self, cx: &mut Context<'_>, id: PlayerId) {
        cx.tell(id, &Event::Ignored(&cx.roster[id].preferences().ignored));
    }

    /// The operator has room of its own in the queue, so that talk cannot crowd it out.
    pub fn announce(&mut self, cx: &mut Context<'_>, typed: &str) -> Result<(), Refusal> {
        if self.broadcasts.len() >= 2 * BROADCASTS {
            return Err(Refusal::TalkTooFast { seconds: 1 });
        }
        self.broadcasts.push(cx, Broadcast { from: None, table: None, text: plain_text(typed)? });
        Ok(())
    }

    pub fn wake(&self) -> Wake {
        Wake::now_if(self.broadcasts.len() > 0)
    }

    /// Does one pass's share of what many must hear.
    pub fn spread(&mut self, cx: &mut Context<'_>) {
        self.broadcasts.spread(cx);
    }
}

/// Charges the speaker, and gives the text as others may see it.
fn charge(cx: &mut Context<'_>, id: PlayerId, typed: &str) -> Result<String, Refusal> {
    let text = plain_text(typed)?;
    let limits = [Limit::Talk(id), Limit::TalkFrom(cx.roster[id].address)];
    (limits.iter().try_for_each(|&limit| cx.rate_limits.check(limit, cx.now)))
        .map_err(|seconds| Refusal::TalkTooFast { seconds })?;
    limits.into_iter().for_each(|limit| cx.rate_limits.charge(limit, cx.now));
    Ok(text)
}
