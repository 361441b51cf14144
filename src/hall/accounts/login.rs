//! Getting in: as a guest, by password, or by the token of a connection that was lost.

use super::Accounts;
use super::passwords::{DialogueRequest, QueuedWork, Task};
use crate::hall::api::{Event, Farewell, Refusal, Resumption, Typed};
use crate::hall::context::Context;
use crate::hall::fairness::Limit;
use crate::hall::happening::Happening;
use crate::hall::roster::PlayerState;
use crate::hall::timers::Timer;
use crate::hall::{companions, preferences, presence};
use crate::model::{Account, Ending, Name, NameKey, PlayerId};

impl Accounts {
    pub fn enter(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
        password: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        let name = Name::new(typed).map_err(Refusal::BadName)?;
        let name = name.find(|key| self.registered.contains(key)).unwrap_or(name);
        let key = name.key();
        self.bans.lift_ended(cx.now);
        check_encryption(cx, id, key)?;
        // With guests off, no other answer may depend on the name before the password is right.
        if !cx.settings.guests {
            cx.roster[id].policy.answers_prompts.then_some(()).ok_or(Refusal::GuestsOff)?;
            self.begin(cx, id, DialogueRequest::new(Task::LogIn, name, password, None)?);
        } else if self.bans.has_name(key) {
            presence::dismiss(cx, id, Farewell::Banned);
        } else if !self.registered.contains(key) {
            // A name stays taken while its holder is away, since the holder can come back by token.
            if cx.roster.named(key).is_some() {
                return Err(Refusal::NameTaken);
            }
            self.check_look_alikes(&name)?;
            let guests = Limit::GuestsFrom(cx.roster[id].address.network());
            // A client that cannot be prompted can neither talk nor invite, so it need not wait.
            if cx.ledger.wait(guests, cx.now).is_none() || !cx.roster[id].policy.answers_prompts {
                return self.let_guest_in(cx, id, name);
            }
            let request = DialogueRequest::new(Task::LogIn, name, None, None)?;
            self.open_dialogue(cx, id, request.dialogue);
            return self.request_work(cx, id, QueuedWork::LetGuestIn);
        } else if cx.roster[id].policy.answers_prompts {
            self.begin(cx, id, DialogueRequest::new(Task::LogIn, name, password, None)?);
        } else {
            return Err(Refusal::NameRegistered);
        }
        Ok(())
    }

    /// Checks the name and the settings again, as they may have changed while the guest waited.
    pub(super) fn let_guest_in(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        name: Name,
    ) -> Result<(), Refusal> {
        self.check_guest_name(cx, &name)?;
        cx.roster.set_name(id, name);
        self.let_in(cx, id);
        Ok(())
    }

    pub(super) fn check_guest_name(&self, cx: &Context<'_>, name: &Name) -> Result<(), Refusal> {
        let key = name.key();
        cx.settings.guests.then_some(()).ok_or(Refusal::GuestsOff)?;
        let is_taken = self.registered.contains(key) || cx.roster.named(key).is_some();
        if is_taken || self.bans.has_name(key) { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    /// Lets a client with the token of `holder` take over from them, or join them as a companion.
    pub fn resume(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        holder: PlayerId,
        Resumption { name, token, as_companion }: Resumption,
    ) -> Result<(), Refusal> {
        check_encryption(cx, id, name)?;
        if as_companion && cx.roster[holder].client.is_some() {
            return companions::join(cx, id, holder).map(|()| _ = self.drop_dialogue(cx, id));
        }
        // After a restart, only the token's hash was known.
        cx.roster.set_token(holder, Some(token));
        take_over(cx, id, holder);
        Ok(())
    }

    /// Lets in a player whose password or login token was right. The name is checked again, as it
    /// may have been banned, deleted or taken meanwhile.
    pub(super) fn log_in(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        account: Account,
    ) -> Result<(), Refusal> {
        let key = account.name.key();
        check_encryption(cx, id, key)?;
        self.bans.lift_ended(cx.now);
        match cx.roster.named(key) {
            _ if self.bans.has_name(key) => presence::dismiss(cx, id, Farewell::Banned),
            _ if !self.registered.contains(key) => return Err(Refusal::NoSuchAccount),
            Some(holder) if cx.roster[holder].account == Some(account.id) => {
                cx.roster.set_token(holder, None);
                companions::end(cx, holder, Farewell::TakenOver);
                take_over(cx, id, holder);
            }
            Some(_) => return Err(Refusal::NameTaken),
            None => {
                cx.roster.set_account(id, Some(account.id));
                cx.roster.set_score(id, account.score);
                cx.roster.set_name(id, account.name);
                preferences::load(cx, id, account.preferences);
                self.let_in(cx, id);
            }
        }
        Ok(())
    }

    fn let_in(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.drop_dialogue(cx, id);
        cx.timers.clear(Timer::Name(id));
        cx.roster.set_state(id, PlayerState::Idle);
        presence::welcome(cx, id);
        cx.publish(Happening::PlayerEntered(id));
    }
}

/// Refuses an organizer's name on an exposed connection, if possible before her password is sent.
pub(super) fn check_encryption(
    cx: &Context<'_>,
    id: PlayerId,
    name: NameKey,
) -> Result<(), Refusal> {
    let is_at_risk = cx.roster[id].policy.is_exposed && cx.roster.organizer_named(name).is_some();
    if is_at_risk { Err(Refusal::EncryptionNeeded) } else { Ok(()) }
}

/// Gives the connection of `newcomer`, who has no name, to `player`.
fn take_over(cx: &mut Context<'_>, newcomer: PlayerId, player: PlayerId) {
    let was_away = cx.roster[player].client.is_none();
    cx.tell(player, Event::Goodbye(Farewell::TakenOver));
    presence::detach(cx, player);
    cx.roster.move_connection(newcomer, player);
    preferences::set_language(cx, player, cx.roster[newcomer].language());
    presence::remove(cx, newcomer, Ending::Left);
    cx.timers.clear(Timer::ComeBack(player));
    cx.publish(Happening::PlayerReturned { player, was_away });
}
