//! What has come of a class list: the passwords, what was left alone or changed, and bad rows.

use crate::dialect::reasons;
use crate::hall::Refusal;
use crate::limits::{CLASS_LIST_BYTES, LISTING_ROWS};
use crate::model::{Cell, ListFault, Listing, Pupil};
use crate::words::{Message, msg};

pub fn passwords(pupils: &[Pupil]) -> Listing {
    let mut listing = Listing::new("accounts", &["name", "password", "group"]);
    for Pupil { name, password, group, .. } in pupils.iter().filter(|pupil| !pupil.exists) {
        listing.push([
            name.into(),
            Cell::from(password.clone().map(|it| it.0)),
            group.as_ref().into(),
        ]);
    }
    listing
}

pub fn notes(pupils: &[Pupil], is_saved: bool) -> Vec<Message<'_>> {
    let existing = pupils.iter().filter(|pupil| pupil.exists).count();
    let mut notes = vec![msg!(import_done, count = pupils.len() - existing)];
    notes.extend((!is_saved).then(|| msg!(order_queued)));
    notes.extend((existing > 0).then(|| msg!(import_existing, count = existing)));
    for Pupil { line, name, listed_as, group, exists, .. } in pupils {
        notes.extend(match (exists, group, listed_as) {
            (true, ..) if existing > LISTING_ROWS => None,
            (true, Some(group), _) => {
                Some(msg!(import_exists_in_group, line = *line, name, group = group.as_str()))
            }
            (true, None, _) => Some(msg!(import_exists, line = *line, name)),
            (false, _, listed) => {
                listed.as_ref().map(|listed| msg!(import_renamed, line = *line, listed, name))
            }
        });
    }
    notes
}

/// A bad name takes two sentences: where it is, and what is wrong with it.
pub fn fault(fault: &ListFault) -> impl Iterator<Item = Message<'_>> {
    let first = match *fault {
        ListFault::UnknownEncoding(ref label) => msg!(list_unknown_encoding, label),
        ListFault::NotInEncoding(ref encoding) => msg!(list_not_in_encoding, encoding),
        ListFault::Empty => msg!(list_empty),
        ListFault::TooLarge => msg!(list_too_large, kib = CLASS_LIST_BYTES / 1024),
        ListFault::TooManyNames { most } => msg!(list_too_many_names, most),
        ListFault::NoHeader { line } => msg!(list_no_header, line),
        ListFault::NoFirstNames { line } => msg!(list_no_first_names, line),
        ListFault::AboveHeader { line, header } => msg!(list_above_header, line, header),
        ListFault::MayBeTitle { line, ref text } => msg!(list_may_be_title, line, text),
        ListFault::LookAlike { line, ref name, other } => msg!(list_look_alike, line, name, other),
        ListFault::Banned { line, ref name } => msg!(list_banned, line, name),
        ListFault::OddRow { line } => msg!(list_odd_row, line),
        ListFault::NoName { line } => msg!(list_no_name, line),
        ListFault::BadName { line, ref text, .. } => msg!(list_bad_name, line, text),
        ListFault::BadGroup { line, ref text } => msg!(list_bad_group, line, text),
    };
    let cause = if let ListFault::BadName { cause, .. } = *fault {
        Some(Refusal::BadName(cause))
    } else {
        None
    };
    [first].into_iter().chain(cause.map(reasons::refusal))
}
