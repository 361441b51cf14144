//! Who waits for which game, and on which terms.

use crate::games::GameKind;
use crate::hall::roster::{Seek, SeekMode};
use crate::model::{First, PlayerId, Terms};
use std::collections::{BTreeMap, BTreeSet};

/// A place in the queue, with the terms that its holder asks for.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub seek: Seek,
    pub terms: Terms,
}

type Pool = BTreeSet<(Seek, PlayerId)>;

#[derive(Debug, Default)]
pub struct Queue {
    /// By their terms apart from who begins, so that a crowd on other terms hides nobody.
    pools: BTreeMap<Terms, Pool>,
    /// Of those whose terms are not standard.
    terms: BTreeMap<PlayerId, Terms>,
    /// In the order of `GameKind::ALL`.
    lengths: [usize; GameKind::ALL.len()],
    /// The number of the latest seek.
    pub issued: u32,
}

impl Queue {
    /// A place behind all who wait in the same way.
    pub fn issue(&mut self, terms: Terms, mode: SeekMode) -> Entry {
        self.issued = self.issued.wrapping_add(1);
        let seek = Seek { game: terms.game, mode, number: self.issued, knows_of_newcomer: false };
        Entry { seek, terms }
    }

    pub fn insert(&mut self, id: PlayerId, Entry { seek, terms }: Entry) {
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

    /// Of a player who waits with that seek.
    pub fn entry(&self, id: PlayerId, seek: Seek) -> Entry {
        Entry { seek, terms: self.terms.get(&id).copied().unwrap_or(Terms::standard(seek.game)) }
    }

    pub fn len(&self, game: GameKind) -> usize {
        self.lengths[game as usize]
    }

    /// Those whose terms differ from these at most in who begins. Those who play anybody come
    /// first; then whoever has waited longest.
    pub fn near(&self, terms: Terms) -> impl DoubleEndedIterator<Item = (PlayerId, Entry)> {
        let pool = self.pools.get(&pool_of(terms)).into_iter().flatten();
        pool.map(|&(seek, id)| (id, self.entry(id, seek)))
    }

    /// Those on terms of their own come first: they are few, and nobody finds them by chance.
    pub fn for_game(&self, game: GameKind) -> impl Iterator<Item = (PlayerId, Entry)> {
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
