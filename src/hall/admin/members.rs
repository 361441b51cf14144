//! An account's role and group. A change holds at once, also while the store is slow.

use super::store;
use crate::hall::api::{AdminEvent, AdminOutcome, AdminStep};
use crate::hall::context::Context;
use crate::jobs::AdminJob;
use crate::model::{AccountId, Group, Issuer, Name};

pub type Member = (AccountId, Name);

/// Taking the role away does not even wait for a look-up.
pub fn ask_role(
    cx: &mut Context<'_>,
    asker: Issuer,
    name: Name,
    is_organizer: bool,
) -> AdminOutcome {
    match cx.roster.organizer_named(name.key()) {
        Some(account) => set_role(cx, asker, (account, name), is_organizer),
        None => store::find(cx, asker, name, AdminStep::SetRole { is_organizer }),
    }
}

pub fn set_role(
    cx: &mut Context<'_>,
    asker: Issuer,
    (account, name): Member,
    is_organizer: bool,
) -> AdminOutcome {
    let key = name.key();
    store::write(cx, Some(asker), AdminJob::SetRole { account, name, is_organizer })?;
    if let Some(player) = cx.roster.set_role(account, key, is_organizer) {
        cx.tell(player, &AdminEvent::RoleChanged { is_organizer });
    }
    Ok(None)
}

pub fn set_group(
    cx: &mut Context<'_>,
    asker: Issuer,
    (account, name): Member,
    group: Option<Group>,
) -> AdminOutcome {
    let key = name.key();
    store::write(cx, Some(asker), AdminJob::SetGroup { account, name, group: group.clone() })?;
    cx.roster.set_group(key, group.as_ref());
    Ok(None)
}
