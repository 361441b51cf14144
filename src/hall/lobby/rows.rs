//! Who waits on which terms, as others see it.

use super::Lobby;
use crate::games::GameKind;
use crate::hall::api::{LobbyEvent, PlayerRow, Status};
use crate::hall::context::Context;
use crate::hall::roster::{PlayerState, Roster};
use crate::limits::PARTNER_NAMES;
use crate::model::{Name, PlayerId, Terms};

impl Lobby {
    pub fn waiting_for(&self, game: GameKind) -> impl Iterator<Item = PlayerId> {
        self.queue.for_game(game).map(|(id, _)| id)
    }

    pub fn row(&self, roster: &Roster, id: PlayerId) -> PlayerRow {
        let row = roster[id].row();
        let terms = match roster[id].state {
            PlayerState::Waiting(seek) => self.queue.entry(id, seek).terms.for_opponent(),
            PlayerState::Gathering(table, _) if self.gatherings[table].link.is_some() => {
                return PlayerRow { status: Status::Online, ..row };
            }
            PlayerState::Gathering(table, _) => self.gatherings[table].terms_for_newcomer(),
            _ => return row,
        };
        PlayerRow { terms: Some(terms).filter(|it| !it.is_standard()), ..row }
    }

    pub fn show_partners(&self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        let shown = self.queue.for_game(game).filter(|&(other, _)| other != id).take(PARTNER_NAMES);
        let (mut names, mut on_terms) = (Vec::<Name>::new(), Vec::<(Name, Terms)>::new());
        for (other, entry) in shown {
            names.push(cx.roster[other].name.clone());
            if !entry.terms.is_standard() {
                on_terms.push((cx.roster[other].name.clone(), entry.terms.for_opponent()));
            }
        }
        let is_among_them =
            matches!(cx.roster[id].state, PlayerState::Waiting(seek) if seek.game == game);
        let more = self.queue.len(game) - names.len() - usize::from(is_among_them);
        cx.tell(id, &LobbyEvent::Partners { game, names: &names, on_terms: &on_terms, more });
    }
}
