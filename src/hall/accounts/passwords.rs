//! Conversations about a password: logging in, registering, changing it, deleting the account.

use super::Accounts;
use super::login::check_encryption;
use super::queue::shared_limit;
use crate::hall::api::{
    AccountChange, AccountEvent, Farewell, PasswordPrompt, PasswordStep, Refusal, Typed,
};
use crate::hall::context::Context;
use crate::hall::fairness::{Cost, Limit, Ticket};
use crate::hall::jobs::OnReply;
use crate::hall::presence;
use crate::hall::roster::PlayerState;
use crate::hall::timers::Timer;
use crate::jobs::{Job, PasswordReply, Reply, StoreReply};
use crate::limits::{ACCOUNTS, LINE_BYTES, NAMING_TIME, TYPING_ERRORS};
use crate::model::{Name, PlayerId, Secret, whole_seconds};
use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct Dialogue {
    pub task: Task,
    pub name: Name,
    pub asking: PasswordPrompt,
    /// The new password, once it has been typed.
    pub chosen: Option<Secret>,
    pub waiting: Option<Waiting>,
    pub has_waited: bool,
    /// The password has come right after a wrong one, so others go first.
    pub is_suspect: bool,
}

#[derive(Debug)]
pub struct Waiting {
    pub ticket: Ticket,
    pub work: QueuedWork,
}

/// What a dialogue may have to wait its turn for.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename = "Work")]
pub enum QueuedWork {
    LetGuestIn,
    Check(Secret),
    Hash(Secret),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    LogIn,
    Register,
    ChangePassword,
    Unregister,
    Setup,
}

impl Task {
    /// Whether the task is for a client that has no name yet.
    pub fn is_to_enter(self) -> bool {
        matches!(self, Task::LogIn | Task::Setup)
    }
}

/// A dialogue that is ready to begin, with the current password if the command included it.
#[derive(Debug)]
pub struct DialogueRequest {
    pub(super) dialogue: Dialogue,
    guess: Option<Secret>,
}

impl DialogueRequest {
    pub(super) fn new(
        task: Task,
        name: Name,
        current: Option<Typed<'_>>,
        new: Option<Typed<'_>>,
    ) -> Result<DialogueRequest, Refusal> {
        let asking = match task {
            Task::LogIn => PasswordPrompt::Login,
            Task::Register | Task::Setup => PasswordPrompt::New,
            Task::ChangePassword => PasswordPrompt::Current,
            Task::Unregister => PasswordPrompt::ConfirmDeletion,
        };
        let (guess, chosen) = (current.map(secret).transpose()?, new.map(secret).transpose()?);
        Ok(DialogueRequest {
            dialogue: Dialogue {
                task,
                name,
                asking,
                chosen,
                waiting: None,
                has_waited: false,
                is_suspect: false,
            },
            guess,
        })
    }
}

fn secret(typed: Typed<'_>) -> Result<Secret, Refusal> {
    let fits = (1..=LINE_BYTES).contains(&typed.len());
    fits.then(|| Secret(typed.into_owned())).ok_or(Refusal::BadPassword)
}

impl Accounts {
    pub fn request_registration(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
        password: Option<Typed<'_>>,
    ) -> Result<DialogueRequest, Refusal> {
        let request = request_change(cx, id, Task::Register, None, password)?;
        self.check_look_alikes(&cx.roster[id].name)?;
        (self.count() < ACCOUNTS).then_some(request).ok_or(Refusal::TooManyAccounts)
    }

    /// Begins the dialogue. The caller has taken the player out of every other part's lists.
    pub fn begin(&mut self, cx: &mut Context<'_>, id: PlayerId, request: DialogueRequest) {
        let task = request.dialogue.task;
        self.open_dialogue(cx, id, request.dialogue);
        let begun = match task {
            Task::Register | Task::Setup => self.ask_or_hash(cx, id),
            _ => self.ask_or_check(cx, id, request.guess),
        };
        self.end_if_refused(cx, id, begun);
    }

    pub(super) fn open_dialogue(&mut self, cx: &mut Context<'_>, id: PlayerId, dialogue: Dialogue) {
        cx.timers.clear(Timer::Name(id));
        cx.roster.set_state(id, PlayerState::Password);
        self.dialogues.insert(id, dialogue);
    }

    pub fn take_password(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: Typed<'_>,
    ) -> Result<(), Refusal> {
        if typed.is_empty() {
            self.prompt(cx, id);
            return Ok(());
        }
        let (password, dialogue) = (Some(secret(typed)?), self.dialogue(id));
        let taken = match dialogue.asking {
            PasswordPrompt::New => {
                dialogue.chosen = password;
                self.ask(cx, id, PasswordPrompt::Repeat);
                Ok(())
            }
            PasswordPrompt::Repeat
                if dialogue.chosen.as_ref().map(Secret::prepared)
                    == password.as_ref().map(Secret::prepared) =>
            {
                self.ask_or_hash(cx, id)
            }
            PasswordPrompt::Repeat => Err(Refusal::PasswordsDiffer),
            _ => self.ask_or_check(cx, id, password),
        };
        self.end_if_refused(cx, id, taken);
        Ok(())
    }

    pub fn take_reply(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        step: PasswordStep,
        reply: Reply,
    ) {
        let taken = self.next_step(cx, id, step, reply);
        self.end_if_refused(cx, id, taken);
    }

    pub fn time_out(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        match &cx.roster[id] {
            player if player.awaiting => self.revisit(cx, id),
            player if !player.is_named() => presence::dismiss(cx, id, Farewell::NoName),
            _ => self.end_if_refused(cx, id, Err(Refusal::PasswordTimedOut)),
        }
    }

    pub fn prompt(&self, cx: &mut Context<'_>, id: PlayerId) {
        match self.dialogues[&id].asking {
            PasswordPrompt::Login if !cx.settings.guests => cx.tell(id, &AccountEvent::AskLogin),
            asking => cx.tell(id, &AccountEvent::AskPassword(asking)),
        }
    }

    /// Ends the player's dialogue, if there is one, without telling the player.
    pub fn drop_dialogue(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Option<Task> {
        let dialogue = self.dialogues.remove(&id)?;
        cx.timers.clear(Timer::Password(id));
        if let Some(waiting) = dialogue.waiting {
            self.leave_queue(waiting.ticket);
        }
        Some(dialogue.task)
    }

    /// The player has been told the result, and goes back to the name prompt or the lobby.
    pub(super) fn end_dialogue(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        cx.roster.set_awaiting(id, false);
        match self.drop_dialogue(cx, id) {
            Some(task) if task.is_to_enter() => presence::ask_name(cx, id),
            Some(_) => presence::set_free(cx, id),
            None => {}
        }
    }

    pub(super) fn end_if_refused(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        step: Result<(), Refusal>,
    ) {
        if let Err(refusal) = step {
            cx.refuse(id, refusal);
            self.end_dialogue(cx, id);
        }
    }

    pub(super) fn dialogue(&mut self, id: PlayerId) -> &mut Dialogue {
        self.dialogues.get_mut(&id).expect("a player in the state `Password` has a dialogue")
    }

    fn ask(&mut self, cx: &mut Context<'_>, id: PlayerId, asking: PasswordPrompt) {
        self.dialogue(id).asking = asking;
        cx.start_timer(Timer::Password(id), NAMING_TIME);
        self.prompt(cx, id);
    }

    /// Asks for the password, or has it checked. A client that keeps guessing is refused. One that
    /// may be the owner is not, but waits if others have used up the account's guesses.
    fn ask_or_check(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        guess: Option<Secret>,
    ) -> Result<(), Refusal> {
        let (asking, name) = (self.dialogues[&id].asking, self.dialogues[&id].name.clone());
        let Some(guess) = guess else {
            self.ask(cx, id, asking);
            return Ok(());
        };
        let suspicion = Limit::WrongPasswordsFrom(cx.roster[id].address.network());
        self.dialogue(id).is_suspect = cx.ledger.used(suspicion, cx.now) > 0;
        cx.ledger.refund(suspicion);
        let (own, account) = (Limit::WrongPasswords(id), Limit::GuessesAt(name.key()));
        let is_guesser = cx.ledger.used(own, cx.now) >= TYPING_ERRORS;
        let for_account = cx.ledger.wait_within(account, account.rate().burst - 1, cx.now);
        match cx.ledger.wait(own, cx.now).max(for_account.filter(|_| is_guesser)) {
            Some(wait) => Err(Refusal::TooManyGuesses { seconds: whole_seconds(wait) }),
            None => self.request_work(cx, id, QueuedWork::Check(guess)),
        }
    }

    fn refund_guess(&self, cx: &mut Context<'_>, id: PlayerId) {
        cx.ledger.refund(Limit::GuessesAt(self.dialogues[&id].name.key()));
    }

    fn ask_or_hash(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let chosen = self.dialogue(id).chosen.take();
        if chosen.is_none() && !cx.roster[id].policy.is_exposed {
            self.ask(cx, id, PasswordPrompt::New);
            return Ok(());
        }
        cx.check_rate(id, Cost::NewPassword)
            .map_err(|seconds| Refusal::TooManyNewPasswords { seconds })?;
        cx.charge(id, Cost::NewPassword);
        // A chosen password may be in use elsewhere, so nobody is asked to send one in the clear.
        let password = chosen.unwrap_or_else(|| make_password(cx, id));
        self.request_work(cx, id, QueuedWork::Hash(password))
    }

    pub(super) fn request_work(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        work: QueuedWork,
    ) -> Result<(), Refusal> {
        self.enqueue(cx, id, work).map_or(Ok(()), |work| self.start_work(cx, id, work))
    }

    /// A guess is charged before it is checked, or many at once would all be free.
    pub(super) fn start_work(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        work: QueuedWork,
    ) -> Result<(), Refusal> {
        let dialogue = &self.dialogues[&id];
        let (name, limit) = (dialogue.name.clone(), shared_limit(cx, id, dialogue, &work));
        let (job, step) = match work {
            QueuedWork::LetGuestIn => return self.let_guest_in(cx, id, name),
            QueuedWork::Check(guess) => {
                (Job::Account { name }, PasswordStep::FetchAccount { guess })
            }
            QueuedWork::Hash(password) => (Job::HashPassword { password }, PasswordStep::Hash),
        };
        limit.into_iter().for_each(|limit| cx.ledger.charge(limit, cx.now));
        self.send(cx, id, job, step)
    }

    /// Sends a step to its worker. The job's own deadline replaces the dialogue's timer.
    fn send(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        job: Job,
        step: PasswordStep,
    ) -> Result<(), Refusal> {
        let is_guess = !matches!(step, PasswordStep::Hash);
        cx.timers.clear(Timer::Password(id));
        let is_queued = cx.try_job(job, OnReply::Password(id, step));
        if is_queued { Ok(()) } else { self.give_up(cx, id, is_guess) }
    }

    fn give_up(&self, cx: &mut Context<'_>, id: PlayerId, is_guess: bool) -> Result<(), Refusal> {
        if is_guess {
            self.refund_guess(cx, id);
        }
        Err(Refusal::StoreUnavailable)
    }

    fn next_step(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        step: PasswordStep,
        reply: Reply,
    ) -> Result<(), Refusal> {
        use PasswordStep::{Decoy, FetchAccount, Hash, Verify};
        let (task, name) = (self.dialogues[&id].task, self.dialogues[&id].name.clone());
        let (job, change) = match (step, reply) {
            (FetchAccount { guess }, Reply::Store(StoreReply::Account(account))) => {
                let job = Job::VerifyPassword { password: guess, hash: account.hash.clone() };
                return self.send(cx, id, job, Verify(account));
            }
            (FetchAccount { guess }, Reply::Store(StoreReply::NotFound)) if !cx.settings.guests => {
                return self.send(cx, id, Job::HashPassword { password: guess }, Decoy);
            }
            (Verify(_), Reply::Password(PasswordReply::Verified(false)))
            | (Decoy, Reply::Password(_)) => {
                cx.ledger.charge(Limit::WrongPasswords(id), cx.now);
                let address = cx.roster[id].address;
                let suspicion = Limit::WrongPasswordsFrom(address.network());
                if cx.ledger.wait(suspicion, cx.now).is_none() {
                    cx.ledger.charge(suspicion, cx.now);
                }
                self.queue.doubt_waiting(address);
                if cx.roster.organizer_named(name.key()).is_some() {
                    cx.counters.wrong_organizer_passwords += 1;
                    log::warn!("a wrong password for the organizer {name}, from {address}");
                }
                let is_closed = task == Task::LogIn && !cx.settings.guests;
                return Err(if is_closed { Refusal::WrongLogin } else { Refusal::WrongPassword });
            }
            (Verify(account), Reply::Password(PasswordReply::Verified(true))) => {
                self.refund_guess(cx, id);
                match task {
                    Task::LogIn => return self.log_in(cx, id, account),
                    Task::Unregister => (
                        Job::DeleteAccount { account: account.id },
                        AccountChange::Delete(account.id),
                    ),
                    // The current password was right, so the new one follows.
                    _ => return self.ask_or_hash(cx, id),
                }
            }
            (Hash, Reply::Password(PasswordReply::Hashed(hash))) => match cx.roster[id].account {
                Some(account) => (Job::SetPassword { account, hash }, AccountChange::Password),
                None if task == Task::Setup => {
                    self.spend_setup_secret(cx, &name)?;
                    let nonce = cx.random.number();
                    (Job::CreateOrganizer { nonce, name, hash }, AccountChange::Setup)
                }
                None => {
                    self.check_look_alikes(&name)?;
                    let nonce = cx.random.number();
                    (Job::CreateAccount { nonce, name, hash }, AccountChange::Create)
                }
            },
            (step, _) => return self.give_up(cx, id, !matches!(step, Hash)),
        };
        check_setting(cx, id, task)?;
        self.change_account(cx, id, job, change);
        Ok(())
    }
}

/// Makes a random password, and tells the player.
pub(super) fn make_password(cx: &mut Context<'_>, id: PlayerId) -> Secret {
    let password = cx.random.password();
    cx.tell(id, &AccountEvent::MadePassword(&password));
    password
}

/// Checks that the player may make or change their own account now.
pub(super) fn request_change(
    cx: &Context<'_>,
    id: PlayerId,
    task: Task,
    current: Option<Typed<'_>>,
    new: Option<Typed<'_>>,
) -> Result<DialogueRequest, Refusal> {
    check_setting(cx, id, task)?;
    let name = cx.roster[id].name.clone();
    check_encryption(cx, id, name.key())?;
    let request = DialogueRequest::new(task, name.clone(), current, new)?;
    if cx.jobs.is_changing(&name) { Err(Refusal::AccountBusy) } else { Ok(request) }
}

fn check_setting(cx: &Context<'_>, id: PlayerId, task: Task) -> Result<(), Refusal> {
    let is_bound =
        matches!(task, Task::Register | Task::Unregister) && !cx.roster[id].is_organizer();
    // A pupil's account belongs to the class, whose results would lose a row.
    let is_pupil = task == Task::Unregister && cx.roster.has_a_group(cx.roster[id].name.key());
    if is_bound && (is_pupil || !cx.settings.registration) {
        Err(Refusal::RegistrationOff)
    } else {
        Ok(())
    }
}
