//! Accounts in a reload's snapshot.

use super::Accounts;
use super::dialogue::{Dialogue, Task, Waiting, Work};
use crate::hall::api::PasswordPrompt;
use crate::hall::context::Shared;
use crate::hall::fairness::Turn;
use crate::hall::roster::PlayerState;
use crate::hall::timers::{Timer, Timers};
use crate::model::{Ban, Instant, ListFile, Look, Name, NameKey, PlayerId, Secret};
use crate::snapshot::v2::accounts::{self, RegisteredLook, RegisteredName};
use crate::snapshot::v2::school::{TimedBan, Upload};
use crate::snapshot::{Reader, Writer, ensure, same_variants};
use std::io;

same_variants!(Task, accounts::Task: LogIn, Register, ChangePassword, Unregister);
same_variants!(PasswordPrompt, accounts::Prompt: Login, Current, ConfirmDeletion, New, Repeat);

impl Accounts {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add_all(self.registered.iter().map(|key| RegisteredName(key.to_bits())));
        out.add_all(self.registered.looks.iter().map(|look| RegisteredLook(look.0)));
        out.add_all(self.bans().map(Ban::save));
        out.add_all(
            self.uploads
                .iter()
                .map(|(id, file)| Upload { player: id.save(), base64: file.0.clone() }),
        );
        out.add_all(
            self.bans
                .ends()
                .iter()
                .map(|(until, ban)| TimedBan { ban: ban.clone().save(), until: until.millis() }),
        );
        out.add_all(self.dialogues.iter().map(|(&id, dialogue)| accounts::Dialogue {
            player: id.save(),
            task: dialogue.task.into(),
            prompt: dialogue.asking.into(),
            name: dialogue.name.save(),
            chosen: dialogue.chosen.clone().map(|secret| secret.0),
            deadline: timers.get(Timer::Password(id)).map(Instant::millis),
            has_waited: dialogue.has_waited,
            waiting: dialogue.waiting.as_ref().map(|Waiting { turn, work }| accounts::Waiting {
                work: match work {
                    Work::LetGuestIn => accounts::Work::LetGuestIn,
                    Work::Check(it) => accounts::Work::Check { password: it.0.clone() },
                    Work::Hash(it) => accounts::Work::Hash { password: it.0.clone() },
                },
                round: turn.round,
                has_hung_up: turn.is_last,
                is_ready: self.turns.contains(*turn),
            }),
        }));
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Accounts> {
        let names = input.all().map(|it| it.map(|RegisteredName(key)| NameKey::from_bits(key)));
        let names = names.collect::<io::Result<_>>()?;
        let bans: Vec<Ban> = input.all().map(|it| Ban::restore(it?)).collect::<io::Result<_>>()?;
        let mut restored = Accounts::new(names, &bans);
        let looks = input.all().map(|it| it.map(|RegisteredLook(look)| Look(look)));
        restored.add_looks(looks.collect::<io::Result<_>>()?);
        input.each(|TimedBan { ban, until }| {
            restored.bans.set_until(Ban::restore(ban)?, Instant::from_millis(until));
            Ok(())
        })?;
        input.each(|Upload { player, base64 }| {
            restored.uploads.insert(shared.roster.find_saved(player)?, ListFile(base64));
            Ok(())
        })?;
        input.each(|saved: accounts::Dialogue| {
            let accounts::Dialogue { player, task, prompt, name, chosen, deadline, .. } = saved;
            let id = shared.roster.restore_state(player, PlayerState::Password)?;
            let (task, asking, name) = (task.into(), prompt.into(), Name::restore(&name)?);
            let is_named = shared.roster[id].is_named();
            ensure(is_named != (task == Task::LogIn), "a player is asked for the wrong password")?;
            if let Some(due) = deadline {
                shared.timers.set(Timer::Password(id), Instant::from_millis(due));
            }
            ensure(saved.waiting.is_none() || deadline.is_some(), "a player waits for ever")?;
            let waiting = saved.waiting.map(|it| restored.restore_waiting(id, it, shared));
            let (chosen, has_waited) = (chosen.map(Secret), saved.has_waited);
            restored
                .dialogues
                .insert(id, Dialogue { task, name, asking, chosen, waiting, has_waited });
            Ok(())
        })?;
        Ok(restored)
    }

    fn restore_waiting(
        &mut self,
        id: PlayerId,
        saved: accounts::Waiting,
        shared: &mut Shared,
    ) -> Waiting {
        let turn = Turn { is_last: saved.has_hung_up, round: saved.round, player: id };
        shared.roster.set_awaiting(id, true);
        self.turns.adopt(turn, shared.roster[id].address);
        self.hung_up += usize::from(turn.is_last);
        if saved.is_ready {
            self.turns.insert(turn);
        }
        let work = match saved.work {
            accounts::Work::LetGuestIn => Work::LetGuestIn,
            accounts::Work::Check { password } => Work::Check(Secret(password)),
            accounts::Work::Hash { password } => Work::Hash(Secret(password)),
        };
        Waiting { turn, work }
    }
}
