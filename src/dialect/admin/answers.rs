//! What has come of an order, in sentences.

use super::imports;
use crate::dialect::reasons;
use crate::hall::{AdminError, AdminResult};
use crate::limits::GROUP_CHARACTERS;
use crate::model::{Language, Listing, Secret, Setting};
use crate::words::{Message, msg};
use std::borrow::Cow;

/// A listing needs none.
pub fn sentences(result: &AdminResult) -> Vec<Message<'_>> {
    vec![match result {
        AdminResult::Listed(_) | AdminResult::Uploaded | AdminResult::Progress { .. } => {
            return Vec::new();
        }
        AdminResult::Imported { pupils, is_saved } => return imports::notes(pupils, *is_saved),
        AdminResult::Refused(error @ AdminError::BadList(faults)) => {
            return [explain(error).1]
                .into_iter()
                .chain(faults.iter().flat_map(imports::fault))
                .collect();
        }
        &AdminResult::Deleted { accounts, seats } => {
            let forgotten = seats.map(|count| msg!(order_forgotten, count));
            return [msg!(order_deleted, count = accounts)].into_iter().chain(forgotten).collect();
        }
        AdminResult::Announced => msg!(order_announced),
        &AdminResult::Stopping { games } => msg!(order_stopping, games),
        AdminResult::Kicked => msg!(order_kicked),
        AdminResult::Saved { new_password: None } => msg!(order_saved),
        AdminResult::Saved { new_password: Some(Secret(password)) } => {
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
        AdminResult::Imported { pupils, .. } => Some(Cow::Owned(imports::passwords(pupils))),
        _ => None,
    }
}

/// How JSON names the failure, if it is one.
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
        AdminError::OperatorOnly => ("operator_only", msg!(order_operator_only)),
        AdminError::TargetIsOrganizer => ("is_organizer", msg!(order_target_is_organizer)),
        AdminError::NotHere(name) => ("no_such_player", msg!(order_not_here, name)),
        AdminError::InGame(name) => ("in_game", msg!(order_in_game, name)),
        AdminError::NotBanned => ("not_banned", msg!(order_not_banned)),
        AdminError::NoSuchAccount => ("no_such_account", msg!(order_no_such_account)),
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
