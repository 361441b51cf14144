//! Conversations about a password: logging in, registering, changing it, deleting the account.

use super::errands::Purpose;
use super::player::Place;
use super::queue::Ticket;
use super::records::{Change, Write};
use super::{Activity, Closure, Context, Event, Hall, PasswordPrompt, PlayerId, Refusal, Typed};
use crate::jobs::{Job, PasswordJob, PasswordReply, Reply, StoreJob, StoreReply};
use crate::limits::{
    ACCOUNTS, GUESSES_BY_ADDRESS, GUESSES_BY_NAME, LINE_BYTES, NAMING_MILLIS, NEW_PASSWORDS,
};
use crate::model::{Account, Name, Secret};

#[derive(Debug)]
pub struct Desk {
    pub asking: PasswordPrompt,
    pub(super) task: Task,
    pub(super) name: Name,
    /// The new password, once it has been typed.
    pub(super) chosen: Option<Secret>,
    /// The player was in the queue, and goes back there.
    pub(super) waited: Option<Ticket>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    LogIn,
    Register,
    ChangePassword,
    Unregister,
}

/// What a worker is doing for a player at the desk.
#[derive(Debug)]
pub enum Step {
    FetchAccount { guess: Secret },
    Verify(Account),
    Hash,
}

impl Hall {
    pub(super) fn log_in(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        name: Name,
        password: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        let (asking, task, guess) = (PasswordPrompt::Login, Task::LogIn, secret(password)?);
        self.set_place(
            id,
            Place::Desk(Box::new(Desk { asking, task, name, chosen: None, waited: None })),
        );
        self.ask_or_check(cx, id, guess);
        Ok(())
    }

    pub(super) fn register(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        password: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        self.open_desk(cx, id, Task::Register, PasswordPrompt::New, secret(password)?)?;
        self.ask_or_hash(cx, id);
        Ok(())
    }

    pub(super) fn change_password(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        current: Option<Typed<'_>>,
        new: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        let guess = secret(current)?;
        self.open_desk(cx, id, Task::ChangePassword, PasswordPrompt::Current, secret(new)?)?;
        self.ask_or_check(cx, id, guess);
        Ok(())
    }

    pub(super) fn unregister(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        password: Option<Typed<'_>>,
    ) -> Result<(), Refusal> {
        let guess = secret(password)?;
        self.open_desk(cx, id, Task::Unregister, PasswordPrompt::ConfirmDeletion, None)?;
        self.ask_or_check(cx, id, guess);
        Ok(())
    }

    fn open_desk(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        task: Task,
        asking: PasswordPrompt,
        chosen: Option<Secret>,
    ) -> Result<(), Refusal> {
        self.check_free(id)?;
        let player = &self.players[id];
        let name = player.name;
        match (task, player.account) {
            _ if self.errands.is_changing(&name) => Err(Refusal::AccountBusy),
            (Task::Register, Some(_)) => Err(Refusal::AlreadyRegistered),
            (Task::Register, None) if self.registered.len() >= ACCOUNTS => {
                Err(Refusal::TooManyAccounts)
            }
            (Task::ChangePassword | Task::Unregister, None) => Err(Refusal::NotRegistered),
            _ => Ok(()),
        }?;
        let waited = if let Place::Waiting(ticket) = player.place { Some(ticket) } else { None };
        let activity = self.step_aside(cx, id, Closure::Declined);
        if let Some(activity @ (Activity::Watching | Activity::Gathering)) = activity {
            self.tell(cx, id, &Event::Cancelled(activity));
        }
        self.set_place(id, Place::Desk(Box::new(Desk { asking, task, name, chosen, waited })));
        Ok(())
    }

    fn desk(&mut self, id: PlayerId) -> Option<&mut Desk> {
        match &mut self.players[id].place {
            Place::Desk(desk) => Some(desk),
            _ => None,
        }
    }

    fn ask(&mut self, cx: &mut Context<'_>, id: PlayerId, asking: PasswordPrompt) {
        let Some(desk) = self.desk(id) else { return };
        desk.asking = asking;
        self.set_deadline(cx, id, NAMING_MILLIS);
        self.tell(cx, id, &Event::AskPassword(asking));
    }

    pub(super) fn take_password(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        let desk = self.desk(id).ok_or(Refusal::NoPasswordAsked)?;
        let asking = desk.asking;
        let password = secret((!typed.is_empty()).then_some(typed.into()))?;
        match asking {
            _ if password.is_none() => self.tell(cx, id, &Event::AskPassword(asking)),
            PasswordPrompt::New => {
                desk.chosen = password;
                self.ask(cx, id, PasswordPrompt::Repeat);
            }
            PasswordPrompt::Repeat if desk.chosen == password => self.ask_or_hash(cx, id),
            PasswordPrompt::Repeat => self.close_desk(cx, id, Err(Refusal::PasswordsDiffer)),
            _ => self.ask_or_check(cx, id, password),
        }
        Ok(())
    }

    /// A guess is charged before it is checked, or many at once would all be free.
    fn ask_or_check(&mut self, cx: &mut Context<'_>, id: PlayerId, guess: Option<Secret>) {
        let Some(&mut Desk { asking, name, .. }) = self.desk(id) else { return };
        let Some(guess) = guess else { return self.ask(cx, id, asking) };
        let (now, key, address) = (cx.now.millis, name.key(), self.players[id].address);
        // Or an opponent could win by guessing until the time to come back has run out.
        let holder = self.player_named(key).map(|holder| &self.players[holder]);
        let is_coming_back = holder.is_some_and(|it| it.client.is_none() && it.address == address);
        let by_name = self.guesses_by_name.allows(key, GUESSES_BY_NAME, now);
        let by_name = if is_coming_back { Ok(()) } else { by_name };
        let by_address = self.guesses_by_address.allows(address, GUESSES_BY_ADDRESS, now);
        if let Err(seconds) = by_name.and(by_address) {
            return self.close_desk(cx, id, Err(Refusal::TooManyGuesses { seconds }));
        }
        self.guesses_by_name.charge(key, GUESSES_BY_NAME, now);
        self.guesses_by_address.charge(address, GUESSES_BY_ADDRESS, now);
        self.send_for(cx, id, Job::Store(StoreJob::Account { name }), Step::FetchAccount { guess });
    }

    fn refund_guess(&mut self, cx: &Context<'_>, id: PlayerId) {
        let Some(&mut Desk { name, .. }) = self.desk(id) else { return };
        let (now, address) = (cx.now.millis, self.players[id].address);
        self.guesses_by_name.refund(name.key(), GUESSES_BY_NAME, now);
        self.guesses_by_address.refund(address, GUESSES_BY_ADDRESS, now);
    }

    /// New passwords have a pace too, or one client could keep all others from logging in.
    fn ask_or_hash(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some(password) = self.desk(id).and_then(|desk| desk.chosen.take()) else {
            return self.ask(cx, id, PasswordPrompt::New);
        };
        let (now, address) = (cx.now.millis, self.players[id].address);
        if let Err(seconds) = self.new_passwords.allows(address, NEW_PASSWORDS, now) {
            return self.close_desk(cx, id, Err(Refusal::TooManyNewPasswords { seconds }));
        }
        self.new_passwords.charge_unless_loopback(address, NEW_PASSWORDS, now);
        self.send_for(cx, id, Job::Password(PasswordJob::Hash { password }), Step::Hash);
    }

    /// From here the job's own deadline ends the wait.
    fn send_for(&mut self, cx: &mut Context<'_>, id: PlayerId, job: Job, step: Step) {
        let is_guess = !matches!(step, Step::Hash);
        self.deadlines.clear(id.slot());
        if self.errands.try_push(cx.now.millis, job, Purpose::Desk(id, step)) {
            self.players[id].awaiting = true;
        } else {
            self.give_up(cx, id, is_guess);
        }
    }

    fn give_up(&mut self, cx: &mut Context<'_>, id: PlayerId, is_guess: bool) {
        if is_guess {
            self.refund_guess(cx, id);
        }
        self.close_desk(cx, id, Err(Refusal::StoreUnavailable));
    }

    pub(super) fn continue_at_desk(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        step: Step,
        reply: Reply,
    ) {
        let Some(&mut Desk { task, name, .. }) = self.desk(id) else { return };
        match (step, reply) {
            (Step::FetchAccount { guess }, Reply::Store(StoreReply::Account(account))) => {
                let job = PasswordJob::Verify { password: guess, hash: account.hash.clone() };
                self.send_for(cx, id, Job::Password(job), Step::Verify(account));
            }
            (Step::Verify(_), Reply::Password(PasswordReply::Verified(false))) => {
                self.close_desk(cx, id, Err(Refusal::WrongPassword));
            }
            (Step::Verify(account), Reply::Password(PasswordReply::Verified(true))) => {
                self.refund_guess(cx, id);
                match task {
                    Task::LogIn => self.let_account_in(cx, id, account),
                    Task::Unregister => {
                        let job = StoreJob::DeleteAccount { account: account.id };
                        self.write_account(cx, id, job, Change::Delete(account.id));
                    }
                    Task::Register | Task::ChangePassword => self.ask_or_hash(cx, id),
                }
            }
            (Step::Hash, Reply::Password(PasswordReply::Hashed(hash))) => {
                let (job, change) = match self.players[id].account {
                    Some(account) => (StoreJob::SetPassword { account, hash }, Change::Password),
                    None => (
                        StoreJob::CreateAccount { nonce: self.chance.number(), name, hash },
                        Change::Create,
                    ),
                };
                self.write_account(cx, id, job, change);
            }
            (step, _) => self.give_up(cx, id, !matches!(step, Step::Hash)),
        }
    }

    fn write_account(
        &mut self,
        cx: &mut Context<'_>,
        asker: PlayerId,
        job: StoreJob,
        change: Change,
    ) {
        let name = self.players[asker].name;
        self.players[asker].awaiting = true;
        // From now on, so that no guest takes the name while the store is slow.
        self.set_registered(name.key(), true);
        self.write(cx, job, Write::Account { asker, awaited: true, name, change });
    }

    /// Ends the conversation with `last_word`, and returns the player to the door or the lobby.
    pub(super) fn close_desk(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        last_word: Result<&Event<'_>, Refusal>,
    ) {
        match last_word {
            Ok(event) => self.tell(cx, id, event),
            Err(refusal) => self.tell_refusal(cx, id, refusal),
        }
        let Some(&mut Desk { task, waited, .. }) = self.desk(id) else { return };
        self.players[id].awaiting = false;
        match (task, waited) {
            (Task::LogIn, _) => self.ask_name(cx, id),
            (_, Some(ticket)) => self.wait_again(cx, id, ticket),
            (_, None) => self.return_to_lobby(cx, id),
        }
    }
}

fn secret(typed: Option<Typed<'_>>) -> Result<Option<Secret>, Refusal> {
    match typed {
        Some(typed) if !(1..=LINE_BYTES).contains(&typed.len()) => Err(Refusal::BadPassword),
        _ => Ok(typed.map(|typed| Secret(typed.into_owned()))),
    }
}
