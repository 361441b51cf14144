//! The ledger in a reload's snapshot.

use super::ledger::{Cost, Ledger, Limit, Use};
use crate::hall::roster::Roster;
use crate::model::{Address, Id, Instant, NameKey};
use crate::snapshot::v2::hall::{self, Limited, RateLimit};
use crate::snapshot::{Reader, Writer, same_variants};
use std::io;

same_variants!(Cost, hall::Cost:
    Talk, FailedInvitation, AbandonedSearch, StoredGame, Entry, NewPassword, SavedPreferences);

impl Ledger {
    pub fn save(&self, out: &mut Writer<'_>) {
        out.add_all(self.uses.iter().filter_map(|(&limit, used)| {
            let of = match limit {
                Limit::Own(name, cost) => Limited::Own(name.to_bits(), cost.into()),
                Limit::NameSearches(_) => return None,
                Limit::WrongPasswords(id) => Limited::WrongPasswords(id.save()),
                Limit::GuessesAt(name) => Limited::GuessesAt(name.to_bits()),
                Limit::GuestsFrom(address) => Limited::GuestsFrom(address.to_bits()),
                Limit::RegistrationsFrom(address) => Limited::RegistrationsFrom(address.to_bits()),
            };
            Some(RateLimit {
                of,
                paid_off: used.paid_off.millis(),
                passed_on: used.passed_on.millis(),
            })
        }));
    }

    pub fn restore(input: &mut Reader, roster: &Roster) -> io::Result<Ledger> {
        let mut ledger = Ledger::default();
        input.each(|RateLimit { of, paid_off, passed_on }| {
            let limit = match of {
                Limited::Own(name, cost) => Limit::Own(NameKey::from_bits(name), cost.into()),
                Limited::OfPlayer(id, cost) => {
                    Limit::Own(roster[roster.find_saved(id)?].name.key(), cost.into())
                }
                Limited::WrongPasswords(id) => Limit::WrongPasswords(Id::restore(id)),
                Limited::GuessesAt(name) => Limit::GuessesAt(NameKey::from_bits(name)),
                Limited::GuestsFrom(bits) => Limit::GuestsFrom(Address::from_bits(bits)),
                Limited::RegistrationsFrom(bits) => {
                    Limit::RegistrationsFrom(Address::from_bits(bits))
                }
            };
            let [paid_off, passed_on] = [paid_off, passed_on].map(Instant::from_millis);
            ledger.uses.insert(limit, Use { paid_off, passed_on });
            Ok(())
        })?;
        Ok(ledger)
    }
}
