//! The ledger in a reload's snapshot.

use super::ledger::{Ledger, Limit, Use};
use crate::snapshot::{Reader, Writer, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(RateLimit = "hall.rate-limit");

#[derive(Serialize, Deserialize)]
struct RateLimit(Limit, Use);

impl Ledger {
    pub fn save(&self, out: &mut Writer<'_>) {
        let lasting =
            self.uses.iter().filter(|(limit, _)| !matches!(limit, Limit::NameSearches(_)));
        out.add_all(lasting.map(|(&limit, &used)| RateLimit(limit, used)));
    }

    pub fn restore(input: &mut Reader) -> io::Result<Ledger> {
        let mut ledger = Ledger::default();
        input.each(|RateLimit(limit, used)| {
            ledger.uses.insert(limit, used);
            Ok(())
        })?;
        Ok(ledger)
    }
}
