//! Puzzles and the progress of guests in a reload's snapshot.

use super::{Learner, Puzzles};
use crate::hall::roster::Roster;
use crate::model::PlayerId;
use crate::snapshot::{Reader, Writer, ensure, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(SavedLearner = "puzzles.learner");

#[derive(Serialize, Deserialize)]
struct SavedLearner {
    player: PlayerId,
    learner: Learner,
}

impl Puzzles {
    pub fn save(&self, out: &mut Writer<'_>) {
        let saved =
            |(&player, learner): (_, &Learner)| SavedLearner { player, learner: learner.clone() };
        out.add_all(self.learners.iter().map(saved));
    }

    pub fn restore(input: &mut Reader, roster: &Roster) -> io::Result<Puzzles> {
        let mut restored = Puzzles::default();
        input.each(|SavedLearner { player, learner }| {
            let is_legal = learner.attempt.as_ref().is_none_or(|it| it.game().is_ok());
            ensure(is_legal, "a puzzle breaks its rules")?;
            restored.learners.insert(roster.find_saved(player)?, learner);
            Ok(())
        })?;
        Ok(restored)
    }
}
