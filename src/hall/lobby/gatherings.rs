//! Tables that fill up before they start.

use super::Lobby;
use crate::games::GameKind;
use crate::hall::api::Event;
use crate::hall::context::Context;
use crate::hall::roster::{PlayerState, SeekMode};
use crate::model::{Name, Occupant, PlayerId, Terms};

impl Lobby {
    /// Starts the table at which the player has sat down.
    pub fn go(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if let PlayerState::Gathering(game) = cx.roster[id].state {
            self.start_gathering(cx, game);
        }
    }

    /// Seats `newcomers`. A table that is full starts, as one for two does at once.
    pub(super) fn gather(&mut self, cx: &mut Context<'_>, game: GameKind, newcomers: &[PlayerId]) {
        for &id in newcomers {
            self.set_state(cx, id, PlayerState::Gathering(game));
            self.gatherings.add(game, id);
        }
        if self.gatherings.members(game).count() == game.most_seats() {
            self.start_gathering(cx, game);
        } else {
            self.gatherings.members(game).for_each(|id| self.show_gathering(cx, game, id));
        }
    }

    fn start_gathering(&mut self, cx: &mut Context<'_>, game: GameKind) {
        let seats = self.gatherings.disband(game).map(Occupant::Player).collect();
        self.start(cx, Terms::standard(game), seats);
    }

    /// One who is left alone at the table goes back to the queue.
    pub(super) fn leave_gathering(&mut self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        self.gatherings.remove(id);
        if self.gatherings.members(game).count() > 1 {
            return self.gather(cx, game, &[]);
        }
        if let Some(last) = self.gatherings.disband(game).last() {
            let seek = self.seeks.issue(game, SeekMode::Automatic);
            self.wait_again(cx, last, seek);
        }
    }

    pub(super) fn show_gathering(&self, cx: &mut Context<'_>, game: GameKind, id: PlayerId) {
        let members = self.gatherings.members(game);
        let names: Vec<Name> = members.map(|member| cx.roster[member].name.clone()).collect();
        cx.tell(id, &Event::Gathering { game, names: &names });
    }
}
