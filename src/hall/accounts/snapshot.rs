//! Accounts in a reload's snapshot.

use super::Accounts;
use super::names::Skeletons;
use super::passwords::{Dialogue, QueuedWork, Task, Waiting};
use crate::hall::api::PasswordPrompt;
use crate::hall::context::Shared;
use crate::hall::fairness::Ticket;
use crate::hall::roster::PlayerState;
use crate::hall::timers::{Timer, Timers};
use crate::model::{Ban, Instant, ListFile, Name, NameKey, PlayerId, Secret, Skeleton, Token};
use crate::snapshot::{Reader, Writer, ensure, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(
    Organizers = "accounts.organizers",
    SavedDialogue = "accounts.dialogue",
    RegisteredName = "accounts.name",
    RegisteredSkeleton = "accounts.look",
    Ban = "accounts.ban",
    TimedBan = "school.timed-ban",
    SetupSecret = "accounts.setup",
    Upload = "school.upload",
);

#[derive(Serialize, Deserialize)]
struct Organizers(Vec<Skeleton>);

#[derive(Serialize, Deserialize)]
struct SavedDialogue {
    player: PlayerId,
    task: Task,
    asking: PasswordPrompt,
    name: Name,
    chosen: Option<Secret>,
    /// There is no deadline while a worker has the next step.
    deadline: Option<Instant>,
    has_waited: bool,
    /// While a dialogue waits, its deadline is when its place in the queue is next looked at.
    waiting: Option<SavedWaiting>,
}

#[derive(Serialize, Deserialize)]
struct SavedWaiting {
    work: QueuedWork,
    round: u64,
    has_hung_up: bool,
    /// No shared limit holds the work back.
    is_ready: bool,
}

#[derive(Serialize, Deserialize)]
struct RegisteredName(NameKey);

#[derive(Serialize, Deserialize)]
struct RegisteredSkeleton(Skeleton);

#[derive(Serialize, Deserialize)]
struct SetupSecret(Token);

#[derive(Serialize, Deserialize)]
struct TimedBan {
    ban: Ban,
    until: Instant,
}

/// The part of a class list that an organizer has sent so far.
#[derive(Serialize, Deserialize)]
struct Upload {
    player: PlayerId,
    file: ListFile,
}

impl Accounts {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add_all(self.organizers.as_ref().map(|it| Organizers(it.iter().collect())));
        out.add_all(self.registered.iter().map(RegisteredName));
        out.add_all(self.registered.skeletons.iter().map(RegisteredSkeleton));
        out.add_all(self.bans());
        out.add_all(self.setup_secret.map(SetupSecret));
        let uploads = self.uploads.iter();
        out.add_all(uploads.map(|(&player, file)| Upload { player, file: file.clone() }));
        out.add_all(self.bans.ends().iter().cloned().map(|(until, ban)| TimedBan { ban, until }));
        out.add_all(self.dialogues.iter().map(|(&id, dialogue)| SavedDialogue {
            player: id,
            task: dialogue.task,
            asking: dialogue.asking,
            name: dialogue.name.clone(),
            chosen: dialogue.chosen.clone(),
            deadline: timers.get(Timer::Password(id)),
            has_waited: dialogue.has_waited,
            waiting: dialogue.waiting.as_ref().map(|Waiting { ticket, work }| SavedWaiting {
                work: work.clone(),
                round: ticket.round,
                has_hung_up: ticket.has_hung_up,
                is_ready: self.queue.contains(*ticket),
            }),
        }));
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Accounts> {
        let names = input.all().map(|it| it.map(|RegisteredName(key)| key));
        let names = names.collect::<io::Result<_>>()?;
        let bans: Vec<Ban> = input.collect()?;
        let mut restored = Accounts::new(names, &bans);
        let skeletons = input.all().map(|it| it.map(|RegisteredSkeleton(skeleton)| skeleton));
        restored.add_skeletons(skeletons.collect::<io::Result<_>>()?);
        restored.organizers = input.optional()?.map(|Organizers(saved)| {
            let mut organizers = Skeletons::default();
            organizers.extend(saved);
            organizers
        });
        restored.setup_secret = input.optional()?.map(|SetupSecret(secret)| secret);
        input.each(|TimedBan { ban, until }| {
            restored.bans.set_until(ban, until);
            Ok(())
        })?;
        input.each(|Upload { player, file }| {
            restored.uploads.insert(shared.roster.find_saved(player)?, file);
            Ok(())
        })?;
        input.each(|saved: SavedDialogue| {
            let SavedDialogue { player, task, asking, name, chosen, deadline, .. } = saved;
            let id = shared.roster.restore_state(player, PlayerState::Password)?;
            let is_named = shared.roster[id].is_named();
            ensure(is_named != task.is_to_enter(), "a player is asked for the wrong password")?;
            if let Some(due) = deadline {
                shared.timers.set(Timer::Password(id), due);
            }
            ensure(saved.waiting.is_none() || deadline.is_some(), "a player waits for ever")?;
            let waiting = saved.waiting.map(|it| restored.restore_waiting(id, it, shared));
            let has_waited = saved.has_waited;
            restored.dialogues.insert(
                id,
                Dialogue { task, name, asking, chosen, waiting, has_waited, is_suspect: false },
            );
            Ok(())
        })?;
        Ok(restored)
    }

    fn restore_waiting(
        &mut self,
        id: PlayerId,
        saved: SavedWaiting,
        shared: &mut Shared,
    ) -> Waiting {
        let ticket = Ticket { has_hung_up: saved.has_hung_up, round: saved.round, player: id };
        shared.roster.set_awaiting(id, true);
        self.queue.adopt(ticket, shared.roster[id].address);
        self.hung_up += usize::from(ticket.has_hung_up);
        if saved.is_ready {
            self.queue.insert(ticket);
        }
        Waiting { ticket, work: saved.work }
    }
}
