//! Whom a group belongs to. A change holds at once, also while the store is slow.

use super::store;
use crate::hall::api::{AdminError, AdminOutcome, Refusal, Sharing};
use crate::hall::context::Context;
use crate::jobs::AdminJob;
use crate::model::{AccountId, Group, Issuer, Name};

pub fn check_exists(cx: &Context<'_>, group: &Group) -> Result<(), Refusal> {
    cx.roster.has_group(group).then_some(()).ok_or(Refusal::NoSuchGroup)
}

/// Checks the groups that accounts are about to join. One that does not exist yet becomes the
/// issuer's, or everybody's if that is the operator.
pub fn claim<'a>(
    cx: &mut Context<'_>,
    issuer: Issuer,
    groups: impl Iterator<Item = &'a Group>,
) -> Result<(), AdminError> {
    let mut claims: Vec<(Group, Option<Vec<AccountId>>)> = Vec::new();
    for group in groups {
        if claims.iter().any(|(other, _)| other.key() == group.key()) {
            continue;
        }
        cx.check_group(issuer, group)?;
        // A group that exists is written too, since a deletion under way may end it in the store.
        let owners = match cx.roster.has_group(group) {
            true => cx.roster.groups.owners(group.key()).map(Vec::from),
            false => cx.account_of(issuer).map(|maker| vec![maker]),
        };
        claims.push((group.clone(), owners));
    }
    if claims.is_empty() { Ok(()) } else { set_owners(cx, None, claims).map(drop) }
}

pub fn share(
    cx: &mut Context<'_>,
    issuer: Issuer,
    group: Group,
    name: Name,
    sharing: Sharing,
) -> AdminOutcome {
    check_exists(cx, &group)?;
    let account = cx.roster.organizer_named(name.key()).ok_or(AdminError::NoOrganizer(name))?;
    let without = |owners: Vec<_>| Some(owners.into_iter().filter(|&it| it != account).collect());
    let owners = match (sharing, cx.roster.groups.owners(group.key()), cx.account_of(issuer)) {
        (Sharing::Share, None, _) => None,
        (Sharing::Share, Some(owners), _) if owners.contains(&account) => Some(owners.into()),
        (Sharing::Share, Some(owners), _) => Some([owners, &[account]].concat()),
        (Sharing::HandOver, _, None) => Some(vec![account]),
        (Sharing::Unshare, None, None) => without(cx.roster.organizers().collect()),
        // No organizer can take what belongs to all away from a colleague.
        (Sharing::HandOver, ..) | (Sharing::Unshare, None, _) => {
            return Err(AdminError::OperatorOnly);
        }
        // The first organizer can only step down, and only if another one stays.
        (Sharing::Unshare, Some([first, others @ ..]), Some(own))
            if *first == account && (own != account || others.is_empty()) =>
        {
            return Err(AdminError::KeepsGroup(group));
        }
        (Sharing::Unshare, Some(owners), _) => without(owners.into()),
    };
    set_owners(cx, Some(issuer), vec![(group, owners)])
}

fn set_owners(
    cx: &mut Context<'_>,
    issuer: Option<Issuer>,
    groups: Vec<(Group, Option<Vec<AccountId>>)>,
) -> AdminOutcome {
    store::write(cx, issuer, AdminJob::SetOwners(groups.clone()))?;
    for (group, owners) in groups {
        cx.roster.groups.set_owners(group.key(), owners);
    }
    Ok(None)
}
