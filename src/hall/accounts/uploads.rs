//! Class lists that organizers send in pieces.

use super::Accounts;
use crate::hall::api::AdminError;
use crate::limits::CLASS_LIST_BYTES;
use crate::model::{ListFault, ListFile, PlayerId};

impl Accounts {
    pub fn add_upload(
        &mut self,
        id: PlayerId,
        is_first: bool,
        piece: ListFile,
    ) -> Result<(), AdminError> {
        let file = self.take_upload(id).filter(|_| !is_first);
        if !is_first && file.is_none() {
            return Err(AdminError::BadList(vec![ListFault::Empty]));
        }
        let file = file.unwrap_or_default().0 + &piece.0;
        if file.len() > CLASS_LIST_BYTES.div_ceil(3) * 4 {
            return Err(AdminError::BadList(vec![ListFault::TooLarge]));
        }
        self.uploads.insert(id, ListFile(file));
        Ok(())
    }

    pub fn take_upload(&mut self, id: PlayerId) -> Option<ListFile> {
        self.uploads.remove(&id)
    }
}
