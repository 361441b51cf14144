//! How often somebody may do what costs others their time.

use crate::limits::{self, RATE_LIMIT_ENTRIES, Rate};
use crate::model::{Address, Id, Instant, NameKey, PlayerId, whole_seconds};
use crate::snapshot::v2::{RateLimit, Record, accounts, chat, lobby, tables};
use crate::snapshot::{Reader, Writer};
use std::collections::BTreeMap;
use std::io;

/// What is limited, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Talk(PlayerId),
    Invitations(PlayerId),
    AbandonedSearches(PlayerId),
    PreferencesOf(NameKey),
    GuessesAt(NameKey),
    GuessesFrom(Address),
    NewPasswordsFrom(Address),
    TalkFrom(Address),
    StoredSeatsFrom(Address),
}

impl Limit {
    fn rate(self) -> Rate {
        match self {
            Limit::Talk(_) => limits::TALK,
            Limit::Invitations(_) => limits::INVITATIONS,
            Limit::AbandonedSearches(_) => limits::ABANDONED_SEARCHES,
            Limit::PreferencesOf(_) => limits::SAVED_PREFERENCES,
            Limit::GuessesAt(_) => limits::GUESSES_BY_NAME,
            Limit::GuessesFrom(_) => limits::GUESSES_BY_ADDRESS,
            Limit::NewPasswordsFrom(_) => limits::NEW_PASSWORDS,
            Limit::TalkFrom(_) => limits::TALK_BY_ADDRESS,
            Limit::StoredSeatsFrom(_) => limits::STORED_SEATS,
        }
    }

    /// Loopback is the operator, who may put any load on the server.
    fn is_waived(self) -> bool {
        use Limit::{NewPasswordsFrom, StoredSeatsFrom, TalkFrom};
        matches!(self, NewPasswordsFrom(at) | TalkFrom(at) | StoredSeatsFrom(at) if at.is_loopback())
    }
}

/// For each limit in use: the time by which all earlier acts are paid off at its rate.
#[derive(Debug, Default)]
pub struct RateLimits(BTreeMap<Limit, Instant>);

impl RateLimits {
    /// The error is the seconds to wait.
    pub fn check(&self, limit: Limit, now: Instant) -> Result<(), u32> {
        let Some(&paid_off) = self.0.get(&limit) else { return Ok(()) };
        let Rate { burst, every } = limit.rate();
        match whole_seconds((now + every * (burst - 1)).until(paid_off)) {
            0 => Ok(()),
            seconds => Err(seconds),
        }
    }

    pub fn charge(&mut self, limit: Limit, now: Instant) {
        if limit.is_waived() {
            return;
        }
        if self.0.len() >= RATE_LIMIT_ENTRIES {
            // The lighter half goes, so that a crowd of new keys cannot wipe out a heavy user's.
            let mut times: Vec<Instant> = self.0.values().copied().collect();
            let median = *times.select_nth_unstable(RATE_LIMIT_ENTRIES / 2).1;
            self.0.retain(|_, paid_off| *paid_off > median);
        }
        let paid_off = self.0.entry(limit).or_insert(now);
        *paid_off = now.max(*paid_off) + limit.rate().every;
    }

    pub fn refund(&mut self, limit: Limit, now: Instant) {
        let Some(paid_off) = self.0.get_mut(&limit) else { return };
        *paid_off = *paid_off - limit.rate().every;
        if *paid_off <= now {
            self.0.remove(&limit);
        }
    }
}

impl RateLimits {
    pub fn save(&self, out: &mut Writer<'_>) {
        for (&limit, paid_off) in &self.0 {
            macro_rules! add {
                ($of:expr) => {
                    out.add(RateLimit { of: $of, clear_at: paid_off.millis() })
                };
            }
            match limit {
                Limit::Talk(id) => add!(chat::Limited::TalkBy(id.save())),
                Limit::Invitations(id) => add!(lobby::Limited::InvitationsBy(id.save())),
                Limit::AbandonedSearches(id) => {
                    add!(tables::Limited::SearchesAbandonedBy(id.save()))
                }
                Limit::PreferencesOf(key) => add!(chat::Limited::PreferencesOf(key.to_bits())),
                Limit::GuessesAt(key) => add!(accounts::Limited::GuessesAt(key.to_bits())),
                Limit::GuessesFrom(at) => add!(accounts::Limited::GuessesFrom(at.to_bits())),
                Limit::NewPasswordsFrom(at) => {
                    add!(accounts::Limited::NewPasswordsFrom(at.to_bits()))
                }
                Limit::TalkFrom(at) => add!(chat::Limited::TalkFrom(at.to_bits())),
                Limit::StoredSeatsFrom(at) => add!(tables::Limited::StoredSeatsFrom(at.to_bits())),
            }
        }
    }

    pub fn restore(input: &mut Reader) -> io::Result<RateLimits> {
        let (mut restored, address) = (RateLimits::default(), Address::from_bits);
        restored.restore_kind(input, |of| match of {
            accounts::Limited::GuessesAt(key) => Limit::GuessesAt(NameKey::from_bits(key)),
            accounts::Limited::GuessesFrom(at) => Limit::GuessesFrom(address(at)),
            accounts::Limited::NewPasswordsFrom(at) => Limit::NewPasswordsFrom(address(at)),
        })?;
        restored.restore_kind(input, |of| match of {
            chat::Limited::TalkBy(id) => Limit::Talk(Id::restore(id)),
            chat::Limited::PreferencesOf(key) => Limit::PreferencesOf(NameKey::from_bits(key)),
            chat::Limited::TalkFrom(at) => Limit::TalkFrom(address(at)),
        })?;
        restored.restore_kind(input, |lobby::Limited::InvitationsBy(id)| {
            Limit::Invitations(Id::restore(id))
        })?;
        restored.restore_kind(input, |of| match of {
            tables::Limited::SearchesAbandonedBy(id) => Limit::AbandonedSearches(Id::restore(id)),
            tables::Limited::StoredSeatsFrom(at) => Limit::StoredSeatsFrom(address(at)),
        })?;
        Ok(restored)
    }

    fn restore_kind<Of>(
        &mut self,
        input: &mut Reader,
        limit: impl Fn(Of) -> Limit,
    ) -> io::Result<()>
    where
        RateLimit<Of>: Record,
    {
        input.each(|RateLimit { of, clear_at }| {
            self.0.insert(limit(of), Instant::from_millis(clear_at));
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guesses_at(name: usize) -> Limit {
        Limit::GuessesAt(NameKey::of(&name.to_string()))
    }

    #[test]
    fn a_burst_is_free_and_the_rest_keeps_to_the_rate() {
        let (mut limits, at) = (RateLimits::default(), Instant::from_millis);
        for _ in 0..5 {
            assert_eq!(limits.check(guesses_at(0), at(10_000)), Ok(()));
            limits.charge(guesses_at(0), at(10_000));
        }
        let waits = [10_000, 24_999, 25_000].map(|now| limits.check(guesses_at(0), at(now)));
        assert_eq!(waits, [Err(15), Err(1), Ok(())]);
    }

    #[test]
    fn a_full_table_keeps_the_heavy_users() {
        let (mut limits, now) = (RateLimits::default(), Instant::from_millis(0));
        (0..5).for_each(|_| limits.charge(guesses_at(0), now));
        (1..3 * RATE_LIMIT_ENTRIES).for_each(|name| limits.charge(guesses_at(name), now));
        assert!(limits.0.len() <= RATE_LIMIT_ENTRIES);
        assert_eq!(limits.check(guesses_at(0), now), Err(15));
    }
}
