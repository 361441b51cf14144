//! Rate limits in eight bytes each.

use crate::agenda::Millis;
use crate::limits::{LEDGER_ENTRIES, Pace};
use crate::model::Address;
use std::collections::BTreeMap;

/// The time by which all earlier acts are paid off, at their pace.
#[derive(Clone, Copy, Debug, Default)]
pub struct Debt(pub(super) Millis);

impl Debt {
    /// The error is the seconds to wait.
    pub fn allows(self, pace: Pace, now: Millis) -> Result<(), u32> {
        match self.0.saturating_sub(now + (pace.burst - 1) * pace.every_millis) {
            0 => Ok(()),
            millis => Err(super::seconds(millis)),
        }
    }

    pub fn charge(&mut self, pace: Pace, now: Millis) {
        self.0 = self.0.max(now) + pace.every_millis;
    }
}

/// The debts of those who need not be here: accounts and addresses.
#[derive(Debug)]
pub struct Ledger<Key: Ord>(pub(super) BTreeMap<Key, Debt>);

impl<Key: Ord> Default for Ledger<Key> {
    fn default() -> Self {
        Ledger(BTreeMap::new())
    }
}

impl<Key: Ord + Copy> Ledger<Key> {
    pub fn allows(&self, key: Key, pace: Pace, now: Millis) -> Result<(), u32> {
        self.0.get(&key).map_or(Ok(()), |debt| debt.allows(pace, now))
    }

    pub fn charge(&mut self, key: Key, pace: Pace, now: Millis) {
        if self.0.len() >= LEDGER_ENTRIES {
            // The smaller half goes, so that a crowd of new keys cannot wipe out a large debt.
            let mut paid_off: Vec<Millis> = self.0.values().map(|debt| debt.0).collect();
            let median = *paid_off.select_nth_unstable(LEDGER_ENTRIES / 2).1;
            self.0.retain(|_, debt| debt.0 > median);
        }
        self.0.entry(key).or_default().charge(pace, now);
    }

    pub fn refund(&mut self, key: Key, pace: Pace, now: Millis) {
        let Some(debt) = self.0.get_mut(&key) else { return };
        debt.0 = debt.0.saturating_sub(pace.every_millis);
        if debt.0 <= now {
            self.0.remove(&key);
        }
    }
}

impl Ledger<Address> {
    /// Loopback is the operator, who may put any load on the server.
    pub fn charge_unless_loopback(&mut self, address: Address, pace: Pace, now: Millis) {
        if !address.is_loopback() {
            self.charge(address, pace, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACE: Pace = Pace { burst: 3, every_millis: 2000 };

    #[test]
    fn a_burst_is_free_and_the_rest_keeps_the_pace() {
        let mut debt = Debt::default();
        for _ in 0..3 {
            assert_eq!(debt.allows(PACE, 10_000), Ok(()));
            debt.charge(PACE, 10_000);
        }
        assert_eq!(debt.allows(PACE, 10_000), Err(2));
        assert_eq!(debt.allows(PACE, 11_999), Err(1));
        assert_eq!(debt.allows(PACE, 12_000), Ok(()));
    }

    #[test]
    fn a_full_ledger_keeps_the_large_debts() {
        let mut ledger = Ledger::default();
        (0..3).for_each(|_| ledger.charge(0, PACE, 0));
        (1..3 * LEDGER_ENTRIES).for_each(|key| ledger.charge(key, PACE, 0));
        assert!(ledger.0.len() <= LEDGER_ENTRIES);
        assert_eq!(ledger.allows(0, PACE, 0), Err(2));
    }
}
