//! The connections that show the full screen. Their state is kept apart, so no other pays for it.

use crate::dialect::Session;
use crate::dialect::text::screen::Screen;
use crate::hall::Event;
use crate::model::{ClientId, Instant, TimerHeap, Wake};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Screens {
    pub open: BTreeMap<ClientId, Box<Screen>>,
    /// When a screen is next painted, or the wait for a terminal's answer ends.
    pub alarms: TimerHeap<ClientId>,
}

impl Screens {
    #[inline]
    pub fn wake(&self) -> Wake {
        self.alarms.first().map(|(due, _)| due).into()
    }

    /// It is painted at the end of the pass, however much happens to it until then.
    pub fn repaint(&mut self, client: ClientId) {
        if self.open.contains_key(&client) {
            self.alarms.set(client, Instant::default());
        }
    }

    #[cold]
    pub fn tell(
        &mut self,
        client: ClientId,
        session: &mut Session,
        event: Event<'_>,
        out: &mut Vec<u8>,
    ) {
        if let Event::Goodbye(_) = event {
            self.close(client, session, out);
            return session.encode(event, &mut None, out);
        }
        if let Some((screen, (_, codec))) = self.open.get_mut(&client).zip(session.telnet()) {
            screen.encode(codec, event, out);
            self.repaint(client);
        }
    }

    /// Gives the terminal back, or stops waiting for it.
    pub fn close(&mut self, client: ClientId, session: &mut Session, out: &mut Vec<u8>) {
        self.forget(client).inspect(|screen| screen.close(out));
        if let Some((framing, _)) = session.telnet() {
            framing.end_characters(out);
        }
    }

    pub fn forget(&mut self, client: ClientId) -> Option<Box<Screen>> {
        self.alarms.clear(client);
        self.open.remove(&client)
    }
}
