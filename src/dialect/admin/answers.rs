//! The result of an admin command, in sentences.

use super::class_lists::{self, import_notes, list_fault, passwords};
use crate::dialect::reasons;
use crate::hall::{AdminError, AdminResult, Preview};
use crate::limits::{GROUP_CHARACTERS, HOMEWORK_NAME_CHARACTERS};
use crate::limits::{HOMEWORK_PER_GROUP, NOTICE_CHARACTERS};
use crate::model::{HomeworkError, Language, ListFault, Listing, Secret, Setting};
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
            return class_lists::preview_notes(reading, *kind == Preview::Rows);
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
        AdminResult::Previewed(Preview::Accounts, it) => {
            Some(Cow::Owned(class_lists::accounts(it)))
        }
        AdminResult::Previewed(Preview::Rows, it) => Some(Cow::Owned(class_lists::rows(it))),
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
