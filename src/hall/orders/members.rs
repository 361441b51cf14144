//! Orders that change an account.

use super::store;
use crate::hall::api::{Event, OrderOutcome};
use crate::hall::context::Context;
use crate::jobs::SchoolJob;
use crate::model::{AccountId, Asker, Name};

type Member = (AccountId, Name);

/// It holds at once, also while the store is slow.
pub fn set_role(
    cx: &mut Context<'_>,
    asker: Asker,
    (account, name): Member,
    is_organizer: bool,
) -> OrderOutcome {
    store::write(
        cx,
        Some(asker),
        SchoolJob::SetRole { account, name: name.clone(), is_organizer },
    )?;
    apply_role(cx, (account, name), is_organizer);
    Ok(None)
}

fn apply_role(cx: &mut Context<'_>, (account, name): Member, is_organizer: bool) {
    if let Some(player) = cx.roster.set_role(account, name.key(), is_organizer) {
        cx.tell(player, &Event::RoleChanged { is_organizer });
    }
}
