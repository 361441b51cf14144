//! How much of each rate limit has been used.

use crate::limits::{self, GUEST_WAIT, LEDGER_ENTRIES, Rate};
use crate::model::{Address, Instant, NameKey, PlayerId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

/// What a player can do at the expense of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cost {
    Talk,
    FailedInvitation,
    AbandonedSearch,
    StoredGame,
    /// Joining a tournament, or withdrawing from one.
    Entry,
    NewPassword,
    SavedPreferences,
}

impl Cost {
    const ALL: [Cost; 7] = [
        Cost::Talk,
        Cost::FailedInvitation,
        Cost::AbandonedSearch,
        Cost::StoredGame,
        Cost::Entry,
        Cost::NewPassword,
        Cost::SavedPreferences,
    ];

    /// Whether the cost falls only on the machine. The operator, on loopback, may load that at
    /// will.
    pub fn is_load(self) -> bool {
        matches!(self, Cost::StoredGame | Cost::NewPassword)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Limit {
    Own(NameKey, Cost),
    /// Searches by name. They are paid off within seconds, so the debt passes neither to an address
    /// nor to the next binary.
    NameSearches(NameKey),
    /// Wrong passwords on one connection, which may have no name yet.
    WrongPasswords(PlayerId),
    /// Attempts at one account's password, shared by its owner and all who guess.
    GuessesAt(NameKey),
    GuestsFrom(Address),
    RegistrationsFrom(Address),
    /// Each wrong password from an address casts suspicion on the next one from there.
    WrongPasswordsFrom(Address),
}

impl Limit {
    pub fn rate(self) -> Rate {
        match self {
            Limit::Own(_, Cost::Talk) => limits::TALK,
            Limit::Own(_, Cost::FailedInvitation) => limits::INVITATIONS,
            Limit::Own(_, Cost::AbandonedSearch) => limits::ABANDONED_SEARCHES,
            Limit::Own(_, Cost::StoredGame) => limits::STORED_GAMES,
            Limit::Own(_, Cost::Entry) => limits::ENTRIES,
            Limit::Own(_, Cost::NewPassword) => limits::NEW_PASSWORDS,
            Limit::Own(_, Cost::SavedPreferences) => limits::SAVED_PREFERENCES,
            Limit::NameSearches(_) => limits::NAME_SEARCHES,
            Limit::WrongPasswords(_) => limits::WRONG_PASSWORDS,
            Limit::GuessesAt(_) => limits::GUESSES_AT_ACCOUNT,
            Limit::GuestsFrom(_) => limits::DEPARTED_GUEST_DEBT,
            Limit::RegistrationsFrom(_) => limits::REGISTRATIONS,
            Limit::WrongPasswordsFrom(_) => limits::GUESSER_RETURNS,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Use {
    /// When all acts so far are paid off, at the limit's rate.
    pub paid_off: Instant,
    /// The debt up to this time has already been charged to an address.
    pub passed_on: Instant,
}

#[derive(Debug, Default)]
pub struct Ledger {
    pub(super) uses: BTreeMap<Limit, Use>,
    /// The ledger's size at which the paid-off entries are next dropped.
    sweep_at: usize,
}

impl Ledger {
    /// The number of acts that are not paid off yet.
    pub fn used(&self, limit: Limit, now: Instant) -> u32 {
        self.uses.get(&limit).map_or(0, |it| acts(limit, now.until(it.paid_off)))
    }

    /// How long until one more act is allowed, if that is not now.
    pub fn wait(&self, limit: Limit, now: Instant) -> Option<Duration> {
        self.wait_within(limit, limit.rate().burst, now)
    }

    /// Like `wait`, for a caller who may use only `burst` acts of the limit's burst.
    pub fn wait_within(&self, limit: Limit, burst: u32, now: Instant) -> Option<Duration> {
        let allowed = now + limit.rate().every * (burst - 1);
        Some(allowed.until(self.uses.get(&limit)?.paid_off)).filter(|wait| !wait.is_zero())
    }

    pub fn charge(&mut self, limit: Limit, now: Instant) {
        self.entry(limit, now).paid_off += limit.rate().every;
    }

    pub fn refund(&mut self, limit: Limit) {
        if let Some(used) = self.uses.get_mut(&limit) {
            used.paid_off = used.paid_off - limit.rate().every;
        }
    }

    /// Charges the unpaid acts of `name`, whose connection has ended, to the address's guest limit.
    pub fn pass_on(&mut self, name: NameKey, address: Address, now: Instant) {
        let mut unpaid = 0;
        for limit in Cost::ALL.map(|cost| Limit::Own(name, cost)) {
            if let Some(used) = self.uses.get_mut(&limit) {
                unpaid += acts(limit, now.max(used.passed_on).until(used.paid_off));
                used.passed_on = used.paid_off;
            }
        }
        if unpaid > 0 && !address.is_loopback() {
            let limit = Limit::GuestsFrom(address.network());
            let (Rate { burst, every }, used) = (limit.rate(), self.entry(limit, now));
            let longest = now + every * (burst - 1) + GUEST_WAIT;
            used.paid_off = longest.min(used.paid_off + every * unpaid);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.uses.is_empty()
    }

    fn entry(&mut self, limit: Limit, now: Instant) -> &mut Use {
        if self.uses.len() >= self.sweep_at {
            self.sweep(now);
        }
        let used = self.uses.entry(limit).or_insert(Use { paid_off: now, passed_on: now });
        used.paid_off = used.paid_off.max(now);
        used
    }

    fn sweep(&mut self, now: Instant) {
        self.uses.retain(|_, used| used.paid_off > now);
        if self.uses.len() > LEDGER_ENTRIES / 2 {
            // The lightest users are dropped, so that a crowd of new names cannot wipe out a heavy
            // one.
            let weight = |limit: Limit, used: &Use| {
                let is_secret = matches!(limit, Limit::GuessesAt(_));
                (is_secret, acts(limit, now.until(used.paid_off)), limit)
            };
            let mut weights: Vec<_> =
                self.uses.iter().map(|(&it, used)| weight(it, used)).collect();
            let too_many = weights.len() - LEDGER_ENTRIES / 2;
            let lightest_kept = *weights.select_nth_unstable(too_many).1;
            self.uses.retain(|&limit, used| weight(limit, used) >= lightest_kept);
        }
        self.sweep_at = (2 * self.uses.len()).max(8);
    }
}

/// The number of acts that take `time` to pay off.
fn acts(limit: Limit, time: Duration) -> u32 {
    time.as_millis().div_ceil(limit.rate().every.as_millis()) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Instant = Instant::from_millis(1000);

    fn talk(name: usize) -> Limit {
        Limit::Own(NameKey::of(&name.to_string()), Cost::Talk)
    }

    #[test]
    fn a_burst_is_free_and_the_rest_keeps_to_the_rate() {
        let mut ledger = Ledger::default();
        for _ in 0..limits::TALK.burst {
            assert_eq!(ledger.wait(talk(0), START), None);
            ledger.charge(talk(0), START);
        }
        let waits =
            [0, 999, 1000].map(|it| ledger.wait(talk(0), START + Duration::from_millis(it)));
        assert_eq!(waits.map(|it| it.map(|wait| wait.as_millis())), [Some(1000), Some(1), None]);
    }

    #[test]
    fn a_full_ledger_keeps_the_heavy_users_and_a_quiet_one_shrinks() {
        let mut ledger = Ledger::default();
        (0..8).for_each(|_| ledger.charge(talk(0), START));
        (1..3 * LEDGER_ENTRIES).for_each(|name| ledger.charge(talk(name), START));
        assert!(ledger.uses.len() <= LEDGER_ENTRIES);
        assert_eq!(ledger.used(talk(0), START), 8);
        for name in 0..LEDGER_ENTRIES {
            ledger.charge(talk(name), START + Duration::from_secs(10 + name as u64));
        }
        assert!(ledger.uses.len() <= 8);
    }

    #[test]
    fn what_is_left_unpaid_is_passed_on_once_and_delays_guests_only_so_long() {
        let (mut ledger, school) = (Ledger::default(), Address::parse("192.0.2.1").unwrap());
        let guests = Limit::GuestsFrom(school);
        for name in 0..100 {
            (0..8).for_each(|_| ledger.charge(talk(name), START));
            (0..2).for_each(|_| ledger.pass_on(NameKey::of(&name.to_string()), school, START));
            assert!(name > 0 || ledger.used(guests, START) == 8);
        }
        assert_eq!(ledger.wait(guests, START), Some(GUEST_WAIT));
    }
}
