//! Showing and changing the stored settings.

use super::store;
use crate::hall::api::{OrderError, OrderOutcome};
use crate::hall::context::Context;
use crate::hall::preferences;
use crate::jobs::SchoolJob;
use crate::model::{Asker, Listing, Setting, StoredSettings};

pub fn list(settings: &StoredSettings) -> Listing {
    let add =
        |listing: Listing, setting: Setting| listing.fact(setting.id(), settings.get(setting));
    Setting::ALL.into_iter().fold(Listing::default(), add)
}

/// It holds at once, also while the store is slow.
pub fn set(cx: &mut Context<'_>, asker: Asker, setting: Setting, value: String) -> OrderOutcome {
    let new = cx.settings.with(setting, &value).ok_or(OrderError::BadValue(setting, value))?;
    store::write(
        cx,
        Some(asker),
        SchoolJob::Set { id: setting.id().into(), value: new.get(setting) },
    )?;
    if new.language != cx.settings.language {
        preferences::change_default_language(cx, new.language);
    }
    *cx.settings = new;
    Ok(None)
}
