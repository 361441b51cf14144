//! An account's role and group. A change holds at once, also while the store is slow.

use super::store;
use crate::hall::api::{AdminEvent, OrderOutcome, OrderStep};
use crate::hall::context::Context;
use crate::jobs::SchoolJob;
use crate::model::{AccountId, Asker, Group, Name};

pub type Member = (AccountId, Name);

/// Taking the role away does not even wait for a look-up.
pub fn ask_role(
    cx: &mut Context<'_>,
    asker: Asker,
    name: Name,
    is_organizer: bool,
) -> OrderOutcome {
    match cx.roster.organizer_named(name.key()) {
        Some(account) => set_role(cx, asker, (account, name), is_organizer),
        None => store::find(cx, asker, name, OrderStep::SetRole { is_organizer }),
    }
}

pub fn set_role(
    cx: &mut Context<'_>,
    asker: Asker,
    (account, name): Member,
    is_organizer: bool,
) -> OrderOutcome {
    let key = name.key();
    store::write(cx, Some(asker), SchoolJob::SetRole { account, name, is_organizer })?;
    if let Some(player) = cx.roster.set_role(account, key, is_organizer) {
        cx.tell(player, &AdminEvent::RoleChanged { is_organizer });
    }
    Ok(None)
}

pub fn set_group(
    cx: &mut Context<'_>,
    asker: Asker,
    (account, name): Member,
    group: Option<Group>,
) -> OrderOutcome {
    let key = name.key();
    store::write(cx, Some(asker), SchoolJob::SetGroup { account, name, group: group.clone() })?;
    cx.roster.set_group(key, group.as_ref());
    Ok(None)
}
