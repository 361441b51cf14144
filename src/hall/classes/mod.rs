//! Each group's notice and question, and when its pupils were last here.
//!
//! A player in a game is told nothing of a question, since its answers come from the solver.

pub mod api;

mod questions;
mod snapshot;
mod unsaved;

use crate::hall::api::{AdminError, AdminOutcome, AdminResult, ClassCommand, ClassEvent};
use crate::hall::api::{Occasion, QuestionView, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::OnReply;
use crate::jobs::{AdminJob, Job};
use crate::limits::LISTENERS_PER_PASS;
use crate::model::{AccountId, Class, Group, Issuer, Listing, Mentions, NameKey, PlayerId, Wake};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use unsaved::Unsaved;

#[derive(Debug, Default)]
pub struct Classes {
    /// The groups that have had a notice or a question, by their keys.
    all: BTreeMap<NameKey, Class>,
    /// What players are still to be told. A few are told in each pass.
    untold: BTreeSet<(PlayerId, News)>,
    unsaved: Unsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename = "ClassNews")]
enum News {
    Notice,
    Question(Occasion),
}

impl Classes {
    pub fn load(&mut self, stored: Vec<Class>) {
        self.all = stored.into_iter().map(|class| (class.group.key(), class)).collect();
    }

    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: ClassCommand<'_>,
    ) -> Result<(), Refusal> {
        match command {
            ClassCommand::Show(None) => self.tell_question(cx, id, Occasion::Requested),
            ClassCommand::Show(Some(typed)) => self.show_to_organizer(cx, id, &typed)?,
            ClassCommand::Vote { at, number } => self.vote(cx, id, at, number)?,
        }
        Ok(())
    }

    /// Call it after each welcome of a player's first tab.
    pub fn welcome(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some((account, _)) = membership(cx, id) else { return };
        self.unsaved.note_visit(cx, account);
        self.tell_notice(cx, id);
        self.remind(cx, id);
    }

    /// Tells a player of the group's notice, if it has one.
    pub fn tell_notice(&self, cx: &mut Context<'_>, id: PlayerId) {
        if let Some(class) = self.of_player(cx, id).filter(|it| !it.notice.is_empty()) {
            cx.tell(id, &ClassEvent::Notice(&class.notice));
        }
    }

    /// Tells a player of the group's question, if it has one, once they are not in a game.
    #[inline]
    pub fn remind(&mut self, cx: &Context<'_>, id: PlayerId) {
        if !self.all.is_empty() && self.of_player(cx, id).is_some_and(|it| it.question.is_some()) {
            self.untold.insert((id, News::Question(Occasion::Reminder)));
        }
    }

    /// Moves an account's vote and its player's view from the group that it leaves to the next.
    pub fn move_account(
        &mut self,
        cx: &Context<'_>,
        account: AccountId,
        name: NameKey,
        to: Option<NameKey>,
    ) {
        let from = cx.roster.groups.of(name);
        if from == to {
            return;
        }
        self.unsaved.drop_vote(account);
        for group in [from, to].into_iter().flatten() {
            let Some(class) = self.all.get_mut(&group) else { continue };
            class.votes.remove(&account);
            let news = [
                (!class.notice.is_empty()).then_some(News::Notice),
                class.question.as_ref().map(|_| News::Question(Occasion::Changed)),
            ];
            self.untold.extend(news.into_iter().filter_map(|it| cx.roster.named(name).zip(it)));
        }
    }

    pub fn end(&mut self, group: NameKey) {
        self.all.remove(&group);
    }

    pub fn show_notice(&self, group: &Group) -> AdminOutcome {
        let notice = self.all.get(&group.key()).map(|it| it.notice.as_str());
        let listing = Listing::default().fact("notice", notice.filter(|it| !it.is_empty()));
        Ok(Some(AdminResult::Listed(listing)))
    }

    /// The text must be safe to show.
    pub fn set_notice(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Option<Issuer>,
        group: &Group,
        text: String,
    ) -> AdminOutcome {
        write(cx, issuer, AdminJob::SetNotice { group: group.clone(), text: text.clone() })?;
        let notice = &mut self.entry(group).notice;
        if *notice != text {
            *notice = text;
            self.announce(cx, group.key(), News::Notice);
        }
        Ok(None)
    }

    /// Takes forgotten names out of the notices.
    pub fn erase_mentions(&mut self, cx: &mut Context<'_>, mentions: &Mentions<'_>) {
        let erased = self.all.values().map(|it| (it, mentions.erase(&it.notice)));
        let changed = erased.filter(|(class, text)| class.notice != *text);
        for (group, text) in changed.map(|(it, text)| (it.group.clone(), text)).collect::<Vec<_>>()
        {
            let _ = self.set_notice(cx, None, &group, text);
        }
    }

    /// The latest visits of a group's pupils that the store may not know of.
    pub fn recent_visits(&self, cx: &Context<'_>, group: &Group) -> Vec<(AccountId, u64)> {
        let here = cx.roster.members_here(group.key()).into_iter();
        let here = here.filter_map(|id| Some((cx.roster[id].account?, cx.unix_seconds)));
        here.chain(self.unsaved.visits()).collect()
    }

    #[inline]
    pub fn wake(&self) -> Wake {
        Wake::now_if(!self.untold.is_empty()).min(self.unsaved.wake())
    }

    #[inline]
    pub fn tick(&mut self, cx: &mut Context<'_>) {
        if self.wake().is_due(cx.now) {
            self.work(cx);
        }
    }

    /// Sends the store all that it has not been told.
    pub fn flush(&mut self, cx: &mut Context<'_>) {
        self.unsaved.write(cx);
    }

    #[cold]
    fn work(&mut self, cx: &mut Context<'_>) {
        self.unsaved.write_if_due(cx);
        for _ in 0..LISTENERS_PER_PASS {
            match self.untold.pop_first() {
                None => break,
                Some((id, _)) if cx.roster.get(id).is_none() => {}
                Some((id, News::Question(occasion))) => self.tell_question(cx, id, occasion),
                Some((id, News::Notice)) => {
                    let notice = self.of_player(cx, id).map_or("", |it| &it.notice);
                    cx.tell(id, &ClassEvent::Notice(notice));
                }
            }
        }
    }

    fn announce(&mut self, cx: &Context<'_>, group: NameKey, news: News) {
        self.untold.extend(cx.roster.members_here(group).into_iter().map(|id| (id, news)));
    }

    /// The question as a client's full screen shows it.
    pub fn view_of(&self, group: NameKey, account: Option<AccountId>) -> Option<QuestionView<'_>> {
        let class = self.all.get(&group)?;
        let question = class.question.as_ref()?;
        Some(QuestionView {
            class,
            number: question.number,
            game: question.position()?,
            is_open: !question.is_revealed,
            vote: account.and_then(|it| class.votes.get(&it).copied()),
            present: None,
        })
    }

    fn of_player(&self, cx: &Context<'_>, id: PlayerId) -> Option<&Class> {
        self.all.get(&membership(cx, id)?.1)
    }

    fn entry(&mut self, group: &Group) -> &mut Class {
        self.all.entry(group.key()).or_insert_with(|| Class::new(group.clone()))
    }
}

/// A player's account and group, if they have both.
fn membership(cx: &Context<'_>, id: PlayerId) -> Option<(AccountId, NameKey)> {
    let player = cx.roster.get(id)?;
    Some((player.account?, cx.roster.groups.of(player.name.key())?))
}

fn write(cx: &mut Context<'_>, issuer: Option<Issuer>, job: AdminJob) -> Result<(), AdminError> {
    let on_reply = OnReply::FinishAdminCommand(issuer);
    cx.jobs.push_write(cx.now, Job::Admin(job), on_reply).or(Err(AdminError::Failed))
}

#[cfg(test)]
impl Classes {
    /// Every class is a group's, every vote is a legal move, and only a question has votes.
    pub fn check(&self, roster: &crate::hall::roster::Roster) {
        for (&group, class) in &self.all {
            assert!(roster.groups.exists(group));
            assert!(class.votes.len() <= roster.groups.members(group).count());
            let game = class.question.as_ref().map(|it| it.position().unwrap());
            let legal = game.map(|it| it.legal_moves()).unwrap_or_default();
            assert!(class.votes.values().all(|vote| legal.contains(vote)));
        }
    }
}
