//! The result of an admin command, in sentences.

use super::preview;
use crate::dialect::reasons;
use crate::hall::{AdminError, AdminResult, Preview, Refusal};
use crate::limits::{
    CLASS_LIST_BYTES, GROUP_CHARACTERS, LISTING_ROWS, NOTICE_CHARACTERS, WORKBOOK_CELLS,
    WORKBOOK_UNPACKED_BYTES,
};
use crate::limits::{HOMEWORK_NAME_CHARACTERS, HOMEWORK_PER_GROUP};
use crate::model::HomeworkError;
use crate::model::{Cell, Language, ListFault, Listing, Pupil, Secret, Setting, Token};
use crate::words::{Message, msg};
use std::borrow::Cow;

/// Returns the sentences that report `result`. A plain listing has none.
pub fn sentences(result: &AdminResult) -> Vec<Message<'_>> {
    vec![match result {
        AdminResult::Listed(_) | AdminResult::Uploaded | AdminResult::Progress { .. } => {
            return Vec::new();
        }
        AdminResult::Imported { pupils, is_saved, is_closed, .. } => {
            let mut notes = import_notes(pupils, *is_saved);
            notes.extend(is_closed.then(|| msg!(import_closed_door)));
            return notes;
        }
        AdminResult::Previewed(kind, reading) => {
            return preview::sentences(reading, *kind == Preview::Rows);
        }
        AdminResult::Refused(error @ AdminError::BadList(faults)) => {
            return [explain(error).1]
                .into_iter()
                .chain(faults.iter().flat_map(list_fault))
                .chain(faults.iter().any(ListFault::is_doubt).then(|| msg!(list_decide_rows)))
                .collect();
        }
        &AdminResult::Deleted { accounts, seats, ref last_backup_day } => {
            let forgotten = seats.map(|count| msg!(order_forgotten, count));
            return [msg!(order_deleted, count = accounts)]
                .into_iter()
                .chain(forgotten)
                .chain(last_backup_day.as_deref().map(|date| msg!(order_backups_gone, date)))
                .collect();
        }
        AdminResult::Announced => msg!(order_announced),
        &AdminResult::Stopping { games } => msg!(order_stopping, games),
        AdminResult::Kicked => msg!(order_kicked),
        AdminResult::Saved => msg!(order_saved),
        AdminResult::PasswordReset { password: Secret(password), .. } => {
            msg!(order_new_password, password)
        }
        AdminResult::Queued { new_password: None } => msg!(order_queued),
        AdminResult::Queued { new_password: Some(Secret(password)) } => {
            msg!(order_password_queued, password)
        }
        AdminResult::Refused(error) => explain(error).1,
    }]
}

pub fn listing(result: &AdminResult) -> Option<Cow<'_, Listing>> {
    match result {
        AdminResult::Listed(listing) => Some(Cow::Borrowed(listing)),
        AdminResult::Imported { pupils, cards, .. } => Some(Cow::Owned(passwords(pupils, cards))),
        AdminResult::Previewed(Preview::Accounts, it) => Some(Cow::Owned(preview::accounts(it))),
        AdminResult::Previewed(Preview::Rows, it) => Some(Cow::Owned(preview::rows(it))),
        _ => None,
    }
}

/// Returns the JSON error code of `result`, if it is a failure.
pub fn error_code(result: &AdminResult) -> Option<&'static str> {
    match result {
        AdminResult::Refused(error) => Some(explain(error).0),
        AdminResult::Queued { .. } => Some("not_saved_yet"),
        _ => None,
    }
}

fn explain(error: &AdminError) -> (&'static str, Message<'_>) {
    match error {
        AdminError::Usage(cause) => ("bad_order", msg!(order_usage, cause)),
        AdminError::BadChoice(cause) => ("bad_value", msg!(order_usage, cause)),
        AdminError::BadName(typed) => ("bad_name", msg!(order_bad_name, typed)),
        AdminError::BadGroup(typed) => {
            ("bad_group", msg!(order_bad_group, typed, most = GROUP_CHARACTERS))
        }
        AdminError::BadDuration(typed) => ("bad_duration", msg!(order_bad_duration, typed)),
        AdminError::BadBan(typed) => ("bad_name", msg!(order_bad_ban, typed)),
        AdminError::BadValue(setting, typed) => ("bad_value", bad_value(*setting, typed)),
        &AdminError::Refusal(refusal) => (refusal.code(), reasons::refusal(refusal)),
        AdminError::Tournament(error) => super::tournaments::explain(error),
        AdminError::Homework(HomeworkError::BadName) => {
            ("bad_name", msg!(order_bad_homework_name, most = HOMEWORK_NAME_CHARACTERS))
        }
        AdminError::Homework(HomeworkError::NoSuchHomework) => {
            ("no_such_homework", msg!(no_such_homework))
        }
        AdminError::Homework(HomeworkError::TooMuch) => {
            ("too_much_homework", msg!(order_too_much_homework, most = HOMEWORK_PER_GROUP))
        }
        AdminError::Homework(HomeworkError::OtherTheme(theme)) => {
            ("homework_exists", msg!(order_homework_exists, theme = theme.id()))
        }
        AdminError::BadTheme(typed) => ("no_such_theme", msg!(order_bad_theme, typed)),
        AdminError::OperatorOnly => ("operator_only", msg!(order_operator_only)),
        AdminError::TargetIsOrganizer => ("is_organizer", msg!(order_target_is_organizer)),
        AdminError::NotYourGroup(group) => {
            ("not_your_group", msg!(order_not_your_group, group = group.as_str()))
        }
        AdminError::NotYourPupil(name) => ("not_your_group", msg!(order_not_your_pupil, name)),
        AdminError::KeepsGroup(group) => {
            ("keeps_group", msg!(order_keeps_group, group = group.as_str()))
        }
        AdminError::NoOrganizer(name) => ("no_such_organizer", msg!(order_no_organizer, name)),
        AdminError::NoticeTooLong => {
            ("notice_too_long", msg!(order_notice_too_long, most = NOTICE_CHARACTERS))
        }
        AdminError::NotAsked => ("not_asked", msg!(order_not_asked)),
        AdminError::BadPosition => ("bad_position", msg!(order_bad_position)),
        AdminError::GameOver => ("bad_position", msg!(order_game_over)),
        &AdminError::NoSuchPuzzle(number) => ("no_such_puzzle", msg!(order_no_such_puzzle, number)),
        AdminError::PositionInPlay(name) => {
            ("position_in_play", msg!(order_position_in_play, name))
        }
        AdminError::NotHere(name) => ("no_such_player", msg!(order_not_here, name)),
        AdminError::InGame(name) => ("in_game", msg!(order_in_game, name)),
        AdminError::NotBanned => ("not_banned", msg!(order_not_banned)),
        AdminError::NoSuchAccount => ("no_such_account", msg!(order_no_such_account)),
        &AdminError::NoSuchReport(number) => ("no_such_report", msg!(order_no_such_report, number)),
        AdminError::NotMuted => ("not_muted", msg!(order_not_muted)),
        AdminError::TooManyBans => ("too_many_bans", msg!(order_too_many_bans)),
        AdminError::Unknown(name) => ("no_such_player", msg!(order_unknown_name, name)),
        AdminError::AccountExists(name) => ("name_taken", msg!(order_account_exists, name)),
        AdminError::BadList(_) => ("bad_list", msg!(list_refused)),
        AdminError::BadDate(typed) => ("bad_date", msg!(order_bad_date, typed)),
        AdminError::BadGame(typed) => ("bad_game", msg!(order_bad_game, typed)),
        AdminError::Failed => ("failed", msg!(order_failed)),
    }
}

fn bad_value(setting: Setting, typed: &str) -> Message<'_> {
    let choices = match setting {
        Setting::Guests | Setting::Registration => "on|off",
        Setting::Chat => "all|games|phrases|off",
        Setting::TalkLog => "off|2h|7d|…",
        Setting::Language => Language::CHOICES,
    };
    msg!(order_bad_value, setting = setting.id(), choices, typed)
}

pub fn passwords(pupils: &[Pupil], cards: &[Token]) -> Listing {
    let mut listing = Listing::new("accounts", &["name", "password", "group", "card"]);
    let new = pupils.iter().filter(|pupil| !pupil.exists);
    for (Pupil { name, password, group, .. }, card) in new.zip(cards) {
        listing.push([
            name.into(),
            Cell::from(password.clone().map(|it| it.0)),
            group.as_ref().into(),
            card.to_string().into(),
        ]);
    }
    listing
}

fn import_notes(pupils: &[Pupil], is_saved: bool) -> Vec<Message<'_>> {
    let existing = pupils.iter().filter(|pupil| pupil.exists).count();
    let mut notes = vec![msg!(import_done, count = pupils.len() - existing)];
    notes.extend((!is_saved).then(|| msg!(order_queued)));
    notes.extend(pupil_notes(pupils));
    notes
}

/// Says who has an account already, and whose account gets another name than the list has.
pub fn pupil_notes(pupils: &[Pupil]) -> Vec<Message<'_>> {
    let existing = pupils.iter().filter(|pupil| pupil.exists).count();
    let mut notes = Vec::from_iter((existing > 0).then(|| msg!(import_existing, count = existing)));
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

/// Describes a fault in a class list. A bad name takes two sentences: where it is, and what is
/// wrong with it.
pub fn list_fault(fault: &ListFault) -> impl Iterator<Item = Message<'_>> {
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
        ListFault::MayBeNoPupil { line, ref text } => msg!(list_may_be_no_pupil, line, text),
        ListFault::UnsureNames { ref columns } => msg!(list_unsure_names, columns),
        ListFault::UnsureGroup { ref columns } => msg!(list_unsure_group, columns),
        ListFault::NoSuchColumn { ref heading, ref columns } => {
            msg!(list_no_such_column, heading, columns)
        }
        ListFault::NoSuchRow(ref row) => msg!(list_no_such_row, row),
        ListFault::NoSuchSheet(ref sheet) => msg!(list_no_such_sheet, sheet),
        ListFault::SeveralSheets(ref sheets) => msg!(list_several_sheets, sheets),
        ListFault::BadWorkbook => msg!(list_bad_workbook),
        ListFault::WorkbookTooLarge => msg!(
            list_workbook_too_large,
            mib = WORKBOOK_UNPACKED_BYTES >> 20,
            cells = WORKBOOK_CELLS
        ),
    };
    let cause = if let ListFault::BadName { cause, .. } = *fault {
        Some(Refusal::BadName(cause))
    } else {
        None
    };
    [first].into_iter().chain(cause.map(reasons::refusal))
}
