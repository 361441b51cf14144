//! How long a server that is stopping waits: briefly for goodbyes, and patiently for the store.

use super::listeners::Stream;
use super::state::ServerState;
use crate::hall::Lane;
use crate::limits::{SHUTDOWN_STORE_TIME, SHUTDOWN_TIME};
use crate::model::{Instant, Wake};
use crate::net::Net;
use crate::sys::systemd;

pub struct Shutdown {
    /// The end of the time for goodbyes, until it has passed.
    goodbyes_until: Option<Instant>,
    writes: usize,
    /// The deadline for the writes. It is extended whenever the store takes one.
    writes_until: Instant,
}

impl Shutdown {
    pub fn begin(net: &Net<Stream>, now: Instant) -> Shutdown {
        let (goodbyes_until, writes) = (Some(now + SHUTDOWN_TIME), queued_writes(net));
        Shutdown { goodbyes_until, writes, writes_until: now + SHUTDOWN_STORE_TIME }
    }

    pub fn is_over(&mut self, net: &Net<Stream>, now: Instant) -> bool {
        self.goodbyes_until.take_if(|until| *until <= now);
        if queued_writes(net) < self.writes {
            (self.writes, self.writes_until) = (queued_writes(net), now + SHUTDOWN_STORE_TIME);
            systemd::extend_timeout(2 * SHUTDOWN_STORE_TIME);
        }
        match self.goodbyes_until {
            Some(_) => net.socket_count() + self.writes == 0,
            // A store that says it cannot write is not slow, and is not waited for.
            None => {
                self.writes == 0 || self.writes_until <= now || net.hall.jobs().is_store_failing()
            }
        }
    }

    pub fn wake(&self) -> Wake {
        Wake::At(self.goodbyes_until.unwrap_or(self.writes_until))
    }
}

pub fn close_store(state: &mut ServerState) {
    match queued_writes(&state.net) {
        0 => state.workers.let_store_close(),
        lost => log::error!("not saved: {lost} queued writes, which the store has not taken"),
    }
}

fn queued_writes(net: &Net<Stream>) -> usize {
    net.hall.jobs().len(Lane::Writes)
}
