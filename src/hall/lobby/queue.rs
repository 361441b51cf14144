//! Who waits for which game and on which terms, and how others see that.

use super::Lobby;
use crate::games::GameKind;
use crate::hall::api::{LobbyEvent, PlayerRow, Status};
use crate::hall::context::Context;
use crate::hall::roster::{PlayerState, Roster, Seek, SeekMode};
use crate::limits::PARTNER_NAMES;
use crate::model::{First, Name, PlayerId, Terms};
use std::collections::{BTreeMap, BTreeSet};

/// A place in the queue, with the terms that its holder asks for.
#[derive(Clone, Copy, Debug)]
pub struct QueueEntry {
    pub seek: Seek,
    pub terms: Terms,
}

type Pool = BTreeSet<(Seek, PlayerId)>;

#[derive(Debug, Default)]
pub struct Queue {
    /// The seeks, grouped by their terms apart from who begins, so that a crowd on other terms
    /// hides nobody.
    pools: BTreeMap<Terms, Pool>,
    /// The terms of each waiting player whose terms are not standard.
    terms: BTreeMap<PlayerId, Terms>,
    /// The number of players who wait for each game, in the order of `GameKind::ALL`.
    lengths: [usize; GameKind::ALL.len()],
    /// The number of the latest seek.
    pub issued: u32,
}

impl Queue {
    /// Issues a place behind all players who wait in the same mode.
    pub fn issue(&mut self, terms: Terms, mode: SeekMode) -> QueueEntry {
        self.issued = self.issued.wrapping_add(1);
        let seek = Seek { game: terms.game, mode, number: self.issued, knows_of_newcomer: false };
        QueueEntry { seek, terms }
    }

    pub fn insert(&mut self, id: PlayerId, QueueEntry { seek, terms }: QueueEntry) {
        let is_new = self.pools.entry(pool_of(terms)).or_default().insert((seek, id));
        self.lengths[seek.game as usize] += usize::from(is_new);
        if !terms.is_standard() {
            self.terms.insert(id, terms);
        }
    }

    pub fn remove(&mut self, id: PlayerId, seek: Seek) {
        let key = pool_of(self.entry(id, seek).terms);
        self.terms.remove(&id);
        let Some(pool) = self.pools.get_mut(&key) else { return };
        self.lengths[seek.game as usize] -= usize::from(pool.remove(&(seek, id)));
        if pool.is_empty() {
            self.pools.remove(&key);
        }
    }

    /// Returns the entry of a player who waits with `seek`.
    pub fn entry(&self, id: PlayerId, seek: Seek) -> QueueEntry {
        QueueEntry {
            seek,
            terms: self.terms.get(&id).copied().unwrap_or(Terms::standard(seek.game)),
        }
    }

    pub fn len(&self, game: GameKind) -> usize {
        self.lengths[game as usize]
    }

    /// Returns the players whose terms differ from `terms` at most in who begins. Players who would
    /// play anybody come first, and then whoever has waited longest.
    pub fn near(&self, terms: Terms) -> impl DoubleEndedIterator<Item = (PlayerId, QueueEntry)> {
        let pool = self.pools.get(&pool_of(terms)).into_iter().flatten();
        pool.map(|&(seek, id)| (id, self.entry(id, seek)))
    }

    /// Returns all players who wait for `game`. Players on non-standard terms come first: they are
    /// few, and nobody finds them by chance.
    pub fn for_game(&self, game: GameKind) -> impl Iterator<Item = (PlayerId, QueueEntry)> {
        let standard = Terms::standard(game);
        let least = Terms { rated: false, ..standard };
        let pools = self.pools.range(least..).map(|(&terms, _)| terms);
        let special = pools.take_while(move |it| it.game == game).filter(|it| !it.is_standard());
        special.chain([standard]).flat_map(|terms| self.near(terms))
    }
}

fn pool_of(terms: Terms) -> Terms {
    Terms { first: First::Any, ..terms }
}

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
