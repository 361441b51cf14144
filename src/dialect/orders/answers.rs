//! What has come of an order, in sentences.

use super::imports;
use crate::dialect::reasons;
use crate::hall::{OrderError, OrderResult};
use crate::limits::GROUP_CHARACTERS;
use crate::model::{Language, Listing, Secret, Setting};
use crate::words::{Message, msg};
use std::borrow::Cow;

/// A listing needs none.
pub fn sentences(result: &OrderResult) -> Vec<Message<'_>> {
    vec![match result {
        OrderResult::Listed(_) | OrderResult::Uploaded | OrderResult::Progress { .. } => {
            return Vec::new();
        }
        OrderResult::Imported { pupils, is_saved } => return imports::notes(pupils, *is_saved),
        OrderResult::Refused(error @ OrderError::BadList(faults)) => {
            return [explain(error).1]
                .into_iter()
                .chain(faults.iter().flat_map(imports::fault))
                .collect();
        }
        &OrderResult::Deleted { accounts, seats } => {
            let forgotten = seats.map(|count| msg!(order_forgotten, count));
            return [msg!(order_deleted, count = accounts)].into_iter().chain(forgotten).collect();
        }
        OrderResult::Announced => msg!(order_announced),
        &OrderResult::Stopping { games } => msg!(order_stopping, games),
        OrderResult::Kicked => msg!(order_kicked),
        OrderResult::Saved { new_password: None } => msg!(order_saved),
        OrderResult::Saved { new_password: Some(Secret(password)) } => {
            msg!(order_new_password, password)
        }
        OrderResult::Queued { new_password: None } => msg!(order_queued),
        OrderResult::Queued { new_password: Some(Secret(password)) } => {
            msg!(order_password_queued, password)
        }
        OrderResult::Refused(error) => explain(error).1,
    }]
}

pub fn listing(result: &OrderResult) -> Option<Cow<'_, Listing>> {
    match result {
        OrderResult::Listed(listing) => Some(Cow::Borrowed(listing)),
        OrderResult::Imported { pupils, .. } => Some(Cow::Owned(imports::passwords(pupils))),
        _ => None,
    }
}

/// How JSON names the failure, if it is one.
pub fn error_code(result: &OrderResult) -> Option<&'static str> {
    match result {
        OrderResult::Refused(error) => Some(explain(error).0),
        OrderResult::Queued { .. } => Some("not_saved_yet"),
        _ => None,
    }
}

fn explain(error: &OrderError) -> (&'static str, Message<'_>) {
    match error {
        OrderError::Usage(cause) => ("bad_order", msg!(order_usage, cause)),
        OrderError::BadChoice(cause) => ("bad_value", msg!(order_usage, cause)),
        OrderError::BadName(typed) => ("bad_name", msg!(order_bad_name, typed)),
        OrderError::BadGroup(typed) => {
            ("bad_group", msg!(order_bad_group, typed, most = GROUP_CHARACTERS))
        }
        OrderError::BadDuration(typed) => ("bad_duration", msg!(order_bad_duration, typed)),
        OrderError::BadBan(typed) => ("bad_name", msg!(order_bad_ban, typed)),
        OrderError::BadValue(setting, typed) => ("bad_value", bad_value(*setting, typed)),
        &OrderError::Refusal(refusal) => (refusal.code(), reasons::refusal(refusal)),
        OrderError::Tournament(error) => super::tournaments::explain(error),
        OrderError::OperatorOnly => ("operator_only", msg!(order_operator_only)),
        OrderError::TargetIsOrganizer => ("is_organizer", msg!(order_target_is_organizer)),
        OrderError::NotHere(name) => ("no_such_player", msg!(order_not_here, name)),
        OrderError::InGame(name) => ("in_game", msg!(order_in_game, name)),
        OrderError::NotBanned => ("not_banned", msg!(order_not_banned)),
        OrderError::NoSuchAccount => ("no_such_account", msg!(order_no_such_account)),
        OrderError::NotMuted => ("not_muted", msg!(order_not_muted)),
        OrderError::TooManyBans => ("too_many_bans", msg!(order_too_many_bans)),
        OrderError::Unknown(name) => ("no_such_player", msg!(order_unknown_name, name)),
        OrderError::AccountExists(name) => ("name_taken", msg!(order_account_exists, name)),
        OrderError::BadList(_) => ("bad_list", msg!(list_refused)),
        OrderError::BadDate(typed) => ("bad_date", msg!(order_bad_date, typed)),
        OrderError::BadGame(typed) => ("bad_game", msg!(order_bad_game, typed)),
        OrderError::Failed => ("failed", msg!(order_failed)),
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
