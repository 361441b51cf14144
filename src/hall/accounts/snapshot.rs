//! Accounts in a reload's snapshot.

use super::Accounts;
use super::dialogue::{Dialogue, Task};
use crate::hall::api::PasswordPrompt;
use crate::hall::context::Shared;
use crate::hall::roster::PlayerState;
use crate::hall::timers::{Timer, Timers};
use crate::model::{Ban, Instant, Name, NameKey, Secret};
use crate::snapshot::v2::accounts::{self, RegisteredName};
use crate::snapshot::{Reader, Writer, ensure, same_variants};
use std::io;

same_variants!(Task, accounts::Task: LogIn, Register, ChangePassword, Unregister);
same_variants!(PasswordPrompt, accounts::Prompt: Login, Current, ConfirmDeletion, New, Repeat);

impl Accounts {
    pub fn save(&self, out: &mut Writer<'_>, timers: &Timers) {
        out.add_all(self.registered.iter().map(|key| RegisteredName(key.to_bits())));
        out.add_all(self.bans().map(Ban::save));
        out.add_all(self.dialogues.iter().map(|(&id, dialogue)| accounts::Dialogue {
            player: id.save(),
            task: dialogue.task.into(),
            prompt: dialogue.asking.into(),
            name: dialogue.name.save(),
            chosen: dialogue.chosen.clone().map(|secret| secret.0),
            deadline: timers.get(Timer::Password(id)).map(Instant::millis),
        }));
    }

    pub fn restore(input: &mut Reader, shared: &mut Shared) -> io::Result<Accounts> {
        let names = input.all().map(|it| it.map(|RegisteredName(key)| NameKey::from_bits(key)));
        let names = names.collect::<io::Result<_>>()?;
        let bans: Vec<Ban> = input.all().map(|it| Ban::restore(it?)).collect::<io::Result<_>>()?;
        let mut restored = Accounts::new(names, &bans);
        input.each(|accounts::Dialogue { player, task, prompt, name, chosen, deadline }| {
            let id = shared.roster.restore_state(player, PlayerState::Password)?;
            let (task, asking, name) = (task.into(), prompt.into(), Name::restore(&name)?);
            let is_named = shared.roster[id].is_named();
            ensure(is_named != (task == Task::LogIn), "a player is asked for the wrong password")?;
            if let Some(due) = deadline {
                shared.timers.set(Timer::Password(id), Instant::from_millis(due));
            }
            restored
                .dialogues
                .insert(id, Dialogue { task, name, asking, chosen: chosen.map(Secret) });
            Ok(())
        })?;
        Ok(restored)
    }
}
