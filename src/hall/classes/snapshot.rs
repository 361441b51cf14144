//! The notices and questions in a reload's snapshot.

use super::{Classes, News, Unsaved};
use crate::model::{Class, PlayerId};
use crate::snapshot::{Reader, Writer, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(Class = "classes.class", Untold = "classes.untold", Unsaved = "classes.unsaved");

/// The player may have gone.
#[derive(Serialize, Deserialize)]
struct Untold(PlayerId, News);

impl Classes {
    pub fn save(&self, out: &mut Writer<'_>) {
        out.add_borrowed(self.all.values());
        out.add_all(self.untold.iter().map(|&(player, news)| Untold(player, news)));
        out.add_borrowed([&self.unsaved]);
    }

    pub fn restore(input: &mut Reader) -> io::Result<Classes> {
        let mut classes = Classes::default();
        classes.load(input.all().collect::<io::Result<_>>()?);
        input.each(|Untold(player, news)| {
            classes.untold.insert((player, news));
            Ok(())
        })?;
        classes.unsaved = input.optional()?.unwrap_or_default();
        Ok(classes)
    }
}
