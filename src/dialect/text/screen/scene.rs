//! What a screen may look at, besides itself.

use crate::hall::{Hall, TournamentRow, Viewer};
use crate::model::{ClientId, Instant};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub hall: &'a Hall,
    pub client: ClientId,
    pub now: Instant,
}

impl<'a> Scene<'a> {
    pub(super) fn tournaments(self) -> impl Iterator<Item = TournamentRow<'a>> {
        self.hall.tournament_rows(self.hall.name_of(self.client).key())
    }

    pub(super) fn viewer(self) -> Viewer {
        self.hall.peek_viewer(self.client)
    }
}
