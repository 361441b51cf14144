//! Keeps a reply from reaching somebody who has only taken the name of a guest who has left.

use crate::hall::api::{Partner, Refusal};
use crate::hall::roster::Roster;
use crate::limits::PARTNERS_EACH;
use crate::model::{NameKey, PlayerId};
use std::collections::BTreeMap;

/// The `person` of every account, whose name is its own.
const ACCOUNT: u32 = 0;

/// Each client's latest partners in private talk, oldest first. A browser remembers its own, since
/// its threads outlast its connection.
#[derive(Debug, Default)]
pub struct Partners(pub(super) BTreeMap<PlayerId, Vec<(NameKey, u32)>>);

impl Partners {
    /// Refuses a line for a `hearer` who is not the one meant. A remembered partner is then
    /// forgotten, so that the speaker is warned once.
    pub(super) fn check(
        &mut self,
        roster: &Roster,
        speaker: PlayerId,
        hearer: PlayerId,
        meant: Partner,
    ) -> Result<(), Refusal> {
        let key = roster[hearer].name.key();
        let expected = match meant {
            Partner::Anybody => None,
            Partner::Person(person) => Some(person),
            Partner::Remembered => self.0.get_mut(&speaker).and_then(|partners| {
                Some(partners.remove(partners.iter().position(|it| it.0 == key)?).1)
            }),
        };
        // A guest who has registered since is still the same.
        let known_as = [person(roster, hearer), guest_number(roster, hearer)];
        expected.is_none_or(|it| known_as.contains(&it)).then_some(()).ok_or(Refusal::Namesake)
    }

    /// Notes a partner of `id`. A namesake who writes first does not replace the one remembered.
    pub(super) fn note(&mut self, roster: &Roster, id: PlayerId, partner: PlayerId) {
        if roster[id].policy.gets_token {
            return;
        }
        let (partners, key) = (self.0.entry(id).or_default(), roster[partner].name.key());
        if partners.iter().all(|it| it.0 != key) {
            partners.drain(..partners.len().saturating_sub(PARTNERS_EACH - 1));
            partners.push((key, person(roster, partner)));
        }
    }

    pub fn forget(&mut self, id: PlayerId) {
        self.0.remove(&id);
    }
}

/// A number that tells the player from others who have had the name.
pub fn person(roster: &Roster, id: PlayerId) -> u32 {
    if roster[id].account.is_some() { ACCOUNT } else { guest_number(roster, id) }
}

/// A browser's number lasts as long as its token, of which a part of the hash gives nothing away.
fn guest_number(roster: &Roster, id: PlayerId) -> u32 {
    roster[id].token_hash().map_or(id.generation, |hash| hash.0[0] as u32).max(ACCOUNT + 1)
}
