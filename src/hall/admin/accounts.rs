//! Changes to accounts: role, group, renaming, deleting, and forgetting a name.
//!
//! A new role or group holds at once, also while the store is slow. Before a renaming or a
//! deletion the owner is sent away, so that a game which this ends reaches the store first.

use super::{groups, store};
use crate::hall::accounts::Accounts;
use crate::hall::api::Refusal;
use crate::hall::api::{AdminError, AdminEvent, AdminOutcome, AdminResult, AdminStep, Farewell};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::jobs::WriteResult;
use crate::hall::parts::Parts;
use crate::hall::{companions, presence, visits};
use crate::jobs::{AdminJob, AdminReply, StoreReply};
use crate::model::{AccountId, Group, Issuer, Mentions, Name};

pub type Member = (AccountId, Name);

impl Parts {
    /// Gives or takes the organizer's role. Taking it away does not wait for a look-up.
    pub(super) fn ask_role(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        name: Name,
        is_organizer: bool,
    ) -> AdminOutcome {
        match cx.roster.organizer_named(name.key()) {
            Some(account) => self.set_role(cx, issuer, (account, name), is_organizer),
            None => store::find(cx, issuer, name, AdminStep::SetRole { is_organizer }),
        }
    }

    pub(super) fn set_role(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        (account, name): Member,
        is_organizer: bool,
    ) -> AdminOutcome {
        let key = name.key();
        store::write(cx, Some(issuer), AdminJob::SetRole { account, name, is_organizer })?;
        cx.check_door(false);
        if is_organizer && cx.roster.organizer_named(key).is_none() {
            cx.visits.drop_unwritten(account);
        }
        let Some(player) = cx.roster.set_role(account, key, is_organizer) else { return Ok(None) };
        cx.tell(player, &AdminEvent::RoleChanged { is_organizer });
        companions::end(cx, player, Farewell::Reconnect);
        if is_organizer {
            visits::replace_exposed_token(cx, player);
            if let Some((table, _)) = cx.roster[player].seat() {
                self.tables.note_new_preferences(table);
            }
        }
        Ok(None)
    }

    pub(super) fn set_group(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        member: Member,
        group: Option<Group>,
    ) -> AdminOutcome {
        if let Some(group) = &group {
            groups::claim(cx, issuer, [group].into_iter())?;
            cx.check_door(true);
        }
        self.move_member(cx, Some(issuer), member, group)
    }

    fn move_member(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Option<Issuer>,
        (account, name): Member,
        group: Option<Group>,
    ) -> AdminOutcome {
        let key = name.key();
        store::write(cx, issuer, AdminJob::SetGroup { account, name, group: group.clone() })?;
        self.classes.move_account(cx, account, key, group.as_ref().map(Group::key));
        cx.set_group(key, group.as_ref());
        Ok(None)
    }

    pub(super) fn rename(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        member: Member,
        to: Name,
    ) -> AdminOutcome {
        self.accounts.check_new_name(&member.1, &to)?;
        // Sending the owner away would cost them the game.
        if cx.roster.named(member.1.key()).is_some_and(|id| cx.roster[id].seat().is_some()) {
            return Err(AdminError::InGame(member.1));
        }
        self.send_away(cx, &member, Farewell::Renamed);
        let (account, from) = member;
        store::write(cx, Some(issuer), AdminJob::Rename { account, from, to: to.clone() })?;
        self.reserve_name(cx, &to);
        Ok(None)
    }

    pub(super) fn finish_renaming(
        &mut self,
        cx: &mut Context<'_>,
        member: Member,
        to: Name,
        result: WriteResult<'_>,
    ) -> AdminResult {
        let (account, from) = &member;
        match result {
            WriteResult::Done(_) => {
                self.send_away(cx, &member, Farewell::Renamed);
                self.accounts.release(from);
                self.reserve_name(cx, &to);
                cx.roster.rename_account(*account, from.key(), to.key());
                self.replace_name(cx, from, Some(&to));
                if cx.roster.organizer_named(to.key()).is_some() {
                    cx.check_door(false);
                }
            }
            WriteResult::Lost if to.key() != from.key() => self.accounts.release(&to),
            WriteResult::Lost | WriteResult::Late => {}
        }
        result.for_issuer()
    }

    /// Deletes accounts. `name` is the name that was asked for, or `None` for a group. A name can
    /// be forgotten even if it has no account: its owner may have deleted that, or been a guest.
    pub(super) fn delete(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        mut accounts: Vec<Member>,
        name: Option<Name>,
        forget: bool,
    ) -> AdminOutcome {
        match name {
            None if accounts.is_empty() => return Err(Refusal::NoSuchGroup.into()),
            Some(_) if accounts.is_empty() && !forget => return Err(AdminError::NoSuchAccount),
            _ => {}
        }
        // An organizer cannot delete another, who only leaves the group so that it ends.
        let is_spared = |(_, name): &mut Member| {
            !issuer.is_operator() && cx.roster.organizer_named(name.key()).is_some()
        };
        let spared: Vec<Member> = accounts.extract_if(.., is_spared).collect();
        for organizer in spared.into_iter().filter(|_| name.is_none()) {
            self.move_member(cx, None, organizer, None)?;
        }
        accounts.iter().for_each(|member| self.send_away(cx, member, Farewell::AccountDeleted));
        let names = accounts
            .iter()
            .map(|(_, name)| name.clone())
            .chain(name.filter(|_| accounts.is_empty()));
        let forgotten: Vec<Name> = names.filter(|_| forget).collect();
        for name in &forgotten {
            if accounts.is_empty()
                && (cx.roster.named(name.key()).is_some() || self.chat.reports.holds(name.key()))
            {
                self.accounts.guests_to_forget.insert(name.key());
            }
            // A guest may still be here, or have a game that would be stored under the name.
            if let Some(guest) = cx.roster.named(name.key()) {
                presence::dismiss(cx, guest, Farewell::Kicked);
                self.drain(cx);
            }
            self.replace_name(cx, name, None);
        }
        if forget {
            self.chat.erase_mentions(cx, &forgotten);
            self.classes.erase_mentions(cx, &Mentions::new(&forgotten));
            self.tables.flush_checkpoints(cx);
            visits::flush(cx);
        }
        store::write(cx, Some(issuer), AdminJob::Delete { accounts, forgotten })
    }

    pub(super) fn finish_deleting(
        &mut self,
        cx: &mut Context<'_>,
        accounts: &[Member],
        forgotten: &[Name],
        result: WriteResult<'_>,
    ) -> AdminResult {
        let WriteResult::Done(&StoreReply::Admin(AdminReply::Forgotten {
            seats,
            was_held,
            backups_gone_by,
        })) = result
        else {
            return result.for_issuer();
        };
        // A finished tournament may have been read back before the store forgot these names.
        forgotten.iter().for_each(|name| self.tournaments.replace_name(cx, name.key(), None));
        for member @ (account, name) in accounts {
            self.send_away(cx, member, Farewell::AccountDeleted);
            self.accounts.release(name);
            Accounts::end_role(cx, *account, name);
            self.classes.move_account(cx, *account, name.key(), None);
            cx.set_group(name.key(), None);
            cx.publish(Happening::NameLost(name.key()));
        }
        let was_here =
            forgotten.iter().any(|name| self.accounts.guests_to_forget.remove(&name.key()));
        let forgets = !forgotten.is_empty();
        if forgets && accounts.is_empty() && !was_held && !was_here {
            return AdminError::NoSuchAccount.into();
        }
        AdminResult::Deleted {
            accounts: accounts.len(),
            seats: forgets.then_some(seats),
            last_backup_day: backups_gone_by
                .filter(|_| forgets)
                .map(|it| cx.rules.time_zone.date(it)),
        }
    }

    /// Reserves a name for an account, and dismisses a guest who has it.
    pub(super) fn reserve_name(&mut self, cx: &mut Context<'_>, name: &Name) {
        self.accounts.reserve(name);
        let holder = cx.roster.named(name.key());
        if let Some(guest) = holder.filter(|&id| cx.roster[id].account.is_none()) {
            presence::dismiss(cx, guest, Farewell::NameGiven);
            self.drain(cx);
        }
    }

    fn send_away(&mut self, cx: &mut Context<'_>, (account, _): &Member, farewell: Farewell) {
        self.accounts.end_logins(cx, *account, farewell);
        self.drain(cx);
    }

    /// Replaces a departed player's name wherever the hall holds it. Without a new name, it is
    /// forgotten.
    fn replace_name(&mut self, cx: &mut Context<'_>, old: &Name, new: Option<&Name>) {
        let shown = new.cloned().unwrap_or_else(Name::forgotten);
        self.tables.replace_name(old.key(), &shown);
        self.lobby.close_orphaned_links(cx, old.key());
        self.reviews.replace_name(old.key(), &shown);
        self.tournaments.replace_name(cx, old.key(), new);
        self.chat.replace_name(cx, old, new);
        self.accounts.bans.replace_name(old, new);
        cx.visits.forget(old.key());
        for id in cx.roster.replace_ignored(old.key(), new) {
            if let Some((table, _)) = cx.roster[id].seat() {
                self.tables.note_new_preferences(table);
            }
        }
    }
}
