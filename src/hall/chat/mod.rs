//! Talk and announcements. What many must hear is spread over passes, so that no game waits.

pub mod api;

mod audience;
mod broadcasts;
mod log;
mod moderation;
mod partners;
mod plain_text;
mod recipient;
mod reports;
mod snapshot;

#[cfg(test)]
mod tests;

pub use moderation::FindPhrase;
pub use plain_text::{made_plain, plain_text};

use crate::hall::api::{Channel, ChatCommand, ChatEvent, Company, Partner, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::happening::Happening;
use crate::hall::preferences;
use crate::hall::roster::Ignored;
use crate::limits::{BROADCASTS, IGNORED_NAMES, LISTENERS_PER_PASS};
use crate::model::{Mentions, Name, NameKey, PlayerId, Wake};
use broadcasts::{Broadcast, Broadcasts};
use reports::Hearers;

#[derive(Debug, Default)]
pub struct Chat {
    broadcasts: Broadcasts,
    pub departed: recipient::Departed,
    pub partners: partners::Partners,
    pub rules: moderation::Moderation,
    pub reports: reports::Reports,
    pub log: log::TalkLog,
}

impl Chat {
    /// `company` is everybody at the speaker's table, if the speaker is at one.
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: ChatCommand<'_>,
        company: Option<Company<'_>>,
        is_registered: impl Fn(NameKey) -> bool,
    ) -> Result<(), Refusal> {
        match command {
            ChatCommand::Say { text, to } => {
                self.say(cx, id, &text, audience::find(cx.roster, id, &to, company)?)?
            }
            ChatCommand::Tell { to, text, partner } => {
                self.tell(cx, id, (&to, partner), &text, company)?
            }
            ChatCommand::TellLine(line) => {
                let is_known = |key| {
                    cx.roster.named(key).is_some()
                        || is_registered(key)
                        || self.departed.contains(key)
                };
                let (to, text) = recipient::split(&line, is_known).ok_or(Refusal::NoSuchPlayer)?;
                self.tell(cx, id, (&to, Partner::Remembered), text, company)?;
            }
            ChatCommand::Ignore(name) => {
                self.ignore(cx, id, &name, true)?;
                cx.publish(Happening::StartedIgnoring(id));
            }
            ChatCommand::Unignore(name) => self.ignore(cx, id, &name, false)?,
            ChatCommand::ShowIgnored => {
                cx.tell(id, &ChatEvent::Ignored(&cx.roster[id].preferences().ignored))
            }
            ChatCommand::Report(name) => self.reports.report(cx, id, &name)?,
        }
        Ok(())
    }

    /// Sends a line to the `company` at the speaker's table, or else to the lobby.
    pub fn say(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        company: Option<Company<'_>>,
    ) -> Result<(), Refusal> {
        let watchers = company.as_ref().and_then(|it| it.watchers);
        let is_crowd =
            company.is_none() || watchers.is_some_and(|it| it.len() > LISTENERS_PER_PASS);
        let on_the_way = if is_crowd { self.broadcasts.len() } else { 0 };
        if on_the_way >= 4 * BROADCASTS {
            return Err(Refusal::TalkTooFast { seconds: 1 });
        }
        let is_at_own_table = company.as_ref().is_some_and(|it| it.players.contains(&id));
        let typed = self.rules.permit(cx, id, typed, is_at_own_table)?;
        let text = charge(cx, id, typed, on_the_way >= BROADCASTS)?;
        let is_organizer = cx.roster[id].is_organizer();
        let mut heard = Vec::new();
        let (from, table) = (cx.roster[id].name.clone(), cx.roster[id].table());
        let channel = match &company {
            None => Channel::Lobby,
            Some(company) if may_reach_players(company, id) => Channel::Table,
            Some(_) => Channel::Watchers,
        };
        let talk = ChatEvent::Talk { from: from.clone(), is_organizer, channel, text: &text };
        cx.tell(id, &talk);
        let players =
            company.iter().filter(|it| may_reach_players(it, id)).flat_map(|it| &it.players);
        let watchers = watchers.into_iter().flatten().take_while(|_| !is_crowd);
        for &hearer in players.chain(watchers).filter(|&&hearer| hearer != id) {
            let player = &cx.roster[hearer];
            if player.policy.hears_talk && player.listens_to(&from, is_organizer) {
                cx.tell(hearer, &talk);
                heard.push(cx.roster[hearer].name.key());
            }
        }
        self.log.add(cx, &from, None, company.is_some(), &text);
        self.reports.remember(cx, &from, Hearers::named(heard), &text);
        if is_crowd {
            self.reports.remember(cx, &from, Hearers::Crowd(table), &text);
            self.broadcasts.push(cx, Broadcast { from: Some((id, from)), table, text });
        }
        Ok(())
    }

    pub fn tell(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        (to, partner): (&str, Partner),
        typed: &str,
        company: Option<Company<'_>>,
    ) -> Result<(), Refusal> {
        let hearer = cx.roster.find_other(id, to);
        let has = |player| company.as_ref().is_some_and(|it| it.players.contains(&player));
        let typed = self.rules.permit(cx, id, typed, has(id) && hearer.is_ok_and(has))?;
        let (hearer, is_organizer) = (hearer?, cx.roster[id].is_organizer());
        cx.roster[hearer].client.ok_or(Refusal::NoSuchPlayer)?;
        if !cx.roster[hearer].policy.hears_talk {
            return Err(Refusal::CannotHear);
        }
        if company.is_some_and(|it| it.players.contains(&hearer) && !may_reach_players(&it, id)) {
            return Err(Refusal::WatchingRated);
        }
        let text = charge(cx, id, typed, false)?;
        self.partners.check(cx.roster, id, hearer, partner)?;
        let (from, to) = (cx.roster[id].name.clone(), cx.roster[hearer].name.clone());
        let mut deliver = |cx: &mut Context<'_>, reader, other| {
            let person = partners::person(cx.roster, other);
            let (from, channel) = (from.clone(), Channel::Private { to: to.clone(), person });
            cx.tell(reader, &ChatEvent::Talk { from, is_organizer, channel, text: &text });
            self.partners.note(cx.roster, reader, other);
        };
        deliver(cx, id, hearer);
        if cx.roster[hearer].listens_to(&from, is_organizer) {
            deliver(cx, hearer, id);
            self.reports.remember(cx, &from, Hearers::named(vec![to.key()]), &text);
        }
        self.log.add(cx, &from, Some(&to), false, &text);
        Ok(())
    }

    /// Ignoring goes by name, so that it holds when the other player leaves and comes back.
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
        cx.tell(id, &ChatEvent::Ignoring { name, ignored });
        Ok(())
    }

    /// The operator has room of its own in the queue, so that talk cannot crowd it out.
    pub fn announce(&mut self, cx: &mut Context<'_>, typed: &str) -> Result<(), Refusal> {
        if self.broadcasts.len() >= 5 * BROADCASTS {
            return Err(Refusal::TalkTooFast { seconds: 1 });
        }
        self.broadcasts.push(cx, Broadcast { from: None, table: None, text: plain_text(typed)? });
        Ok(())
    }

    /// Reminds a player who has just been welcomed of a mute, and an organizer of open reports.
    pub fn welcome(&self, cx: &mut Context<'_>, id: PlayerId) {
        self.rules.remind_of_mute(cx, id);
        let count = self.reports.open.len();
        if cx.roster[id].is_organizer() && count > 0 {
            cx.tell(id, &ChatEvent::OpenReports { count, is_reminder: true });
        }
    }

    pub fn wake(&self) -> Wake {
        Wake::now_if(self.broadcasts.len() > 0).min(self.log.wake())
    }

    /// Delivers one pass's share of the broadcasts, and writes the talk log.
    pub fn spread(&mut self, cx: &mut Context<'_>) {
        self.broadcasts.spread(cx);
        self.log.write(cx);
    }

    pub fn erase_mentions(&mut self, cx: &mut Context<'_>, forgotten: &[Name]) {
        let mentions = Mentions::new(forgotten);
        self.reports.erase_mentions(cx, &mentions);
        self.log.unlogged.iter_mut().for_each(|line| line.text = mentions.erase(&line.text));
    }

    /// Follows a renamed account. Without a new name, all that is held about the player is
    /// forgotten.
    pub fn replace_name(&mut self, cx: &mut Context<'_>, old: &Name, new: Option<&Name>) {
        self.rules.replace_name(old, new);
        self.reports.replace_name(cx, old, new);
        self.log.replace_name(old, new);
    }
}

fn may_reach_players(company: &Company<'_>, speaker: PlayerId) -> bool {
    !company.is_rated || company.players.contains(&speaker)
}

/// Charges the speaker, and gives the text as others may see it.
fn charge(
    cx: &mut Context<'_>,
    id: PlayerId,
    typed: &str,
    is_congested: bool,
) -> Result<String, Refusal> {
    let text = plain_text(typed)?;
    cx.check_rate_under(id, Cost::Talk, is_congested)
        .map_err(|seconds| Refusal::TalkTooFast { seconds })?;
    cx.charge(id, Cost::Talk);
    Ok(text)
}
