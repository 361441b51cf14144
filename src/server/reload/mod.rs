//! Becoming the binary that is now on disk, with the same PID and every connection.
//!
//! That binary first reads a snapshot in a child process, with the same flags, and says whether it
//! understands it (`check`). Play goes on meanwhile. Only then does this process write a fresh
//! snapshot and `exec` (`handover`). Sockets stay open through that, and what clients send waits in
//! the kernel.

mod check;
mod handover;

pub use check::{check_as_successor, is_only_a_check};
pub use handover::{InitialState, inherit, own_program};

use super::state::ServerState;
use crate::model::{Instant, Wake};
use crate::sys::{process, systemd};
use check::Check;
use mio::Registry;
use std::io;

#[derive(Default)]
pub struct Reload {
    /// A request, or output from the check, waits for the end of the pass.
    has_news: bool,
    check: Option<Check>,
}

impl Reload {
    /// A request during a check joins it.
    pub fn request(&mut self) {
        self.has_news = true;
    }

    pub fn note_ready(&mut self) {
        self.has_news |= self.check.is_some();
    }

    pub fn wake(&self) -> Wake {
        Wake::now_if(self.has_news).min(self.check.as_ref().map(Check::deadline).into())
    }

    /// Does not return once the new binary has approved, unless the reload fails even so.
    pub fn advance(&mut self, state: &mut ServerState, registry: &Registry, now: Instant) {
        self.has_news = false;
        if self.check.is_none() {
            log::info!("reloading from {}", state.program.display());
            systemd::reloading();
        }
        let Err(error) = self.try_advance(state, registry, now) else { return };
        self.check = None;
        let program = state.program.display();
        let failure =
            format!("reload failed, so the running version serves on: {program}: {error}");
        log::error!("{failure}");
        process::trim_heap();
        systemd::ready();
        state.control.answer_reload(&Err(failure));
    }

    fn try_advance(
        &mut self,
        state: &mut ServerState,
        registry: &Registry,
        now: Instant,
    ) -> io::Result<()> {
        // A verdict holds only for the file that it was about.
        let Some(check) = self.check.as_mut().filter(|it| it.is_about(&state.program)) else {
            self.check = Some(Check::start(state, registry, now)?);
            return Ok(());
        };
        if !check.has_approved(now)? {
            return Ok(());
        }
        self.check = None;
        Err(handover::exec(state, registry))
    }
}
