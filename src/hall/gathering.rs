//! Tables that fill up before they start.

use super::player::Place;
use super::queue::Keenness;
use super::{Context, Event, Hall, Occupant, PlayerId, Refusal};
use crate::games::GameKind;
use crate::model::Name;

/// Everybody at such a table, in the order of arrival. A game has one, with two or more, or none.
#[derive(Debug, Default)]
pub struct Gatherings(pub(super) Vec<(GameKind, PlayerId)>);

impl Gatherings {
    pub fn members(&self, game: GameKind) -> impl Iterator<Item = PlayerId> {
        self.0.iter().filter(move |member| member.0 == game).map(|member| member.1)
    }

    pub fn first(&self, game: GameKind) -> Option<PlayerId> {
        self.members(game).next()
    }

    fn disband(&mut self, game: GameKind) -> Vec<PlayerId> {
        self.0.extract_if(.., |member| member.0 == game).map(|member| member.1).collect()
    }
}

impl Hall {
    /// Seats `newcomers`. A table that is full starts, as one for two does at once.
    pub(super) fn gather(&mut self, cx: &mut Context<'_>, game: GameKind, newcomers: &[PlayerId]) {
        for &id in newcomers {
            self.set_place(id, Place::Gathering(game));
            self.gatherings.0.push((game, id));
        }
        if self.gatherings.members(game).count() == game.most_seats() {
            self.start_gathering(cx, game);
        } else {
            self.gatherings.members(game).for_each(|id| self.show_gathering(cx, game, id));
        }
    }

    pub(super) fn go(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        self.check_not_seated(id)?;
        let Place::Gathering(game) = self.players[id].place else {
            return Err(Refusal::NothingToStart);
        };
        self.start_gathering(cx, game);
        Ok(())
    }

    fn start_gathering(&mut self, cx: &mut Context<'_>, game: GameKind) {
        let members = self.gatherings.disband(game);
        self.start(cx, game, members.into_iter().map(Occupant::Player));
    }

    pub(super) fn leave_gathering(&mut self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        self.gatherings.0.retain(|member| member.1 != id);
        if self.gatherings.members(game).count() > 1 {
            return self.gather(cx, game, &[]);
        }
        for last in self.gatherings.disband(game) {
            let ticket = self.queue.issue(game, Keenness::Eager);
            self.wait_again(cx, last, ticket);
        }
    }

    pub(super) fn show_gathering(&self, cx: &mut Context<'_>, game: GameKind, id: PlayerId) {
        let members = self.gatherings.members(game);
        let names: Vec<Name> = members.map(|member| self.players[member].name).collect();
        self.tell(cx, id, &Event::Gathering { game, names: &names });
    }
}
