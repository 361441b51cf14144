//! The one search that all jobs share.

use crate::limits::SEARCH_TABLE_BYTES;
use crate::solver::Search;

/// Made for the first proof: the easy levels need no table.
#[derive(Default)]
pub struct LazySearch(Option<Search>);

impl LazySearch {
    /// `None` while the system refuses the memory.
    pub fn get(&mut self) -> Option<&mut Search> {
        if self.0.is_none() {
            self.0 = Search::new(SEARCH_TABLE_BYTES)
                .inspect_err(|error| log::warn!("the computer has no room to search: {error}"))
                .ok();
        }
        self.0.as_mut()
    }
}
