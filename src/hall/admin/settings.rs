//! Showing and changing the stored settings.

use super::store;
use crate::hall::api::{AdminError, AdminEvent, AdminOutcome, Farewell};
use crate::hall::context::Context;
use crate::hall::jobs::WriteResult;
use crate::hall::parts::Parts;
use crate::hall::{preferences, presence};
use crate::jobs::{AdminJob, AdminReply, StoreReply};
use crate::model::{Issuer, Listing, Setting, StoredSettings};

pub fn list(settings: &StoredSettings) -> Listing {
    let add =
        |listing: Listing, setting: Setting| listing.fact(setting.id(), settings.get(setting));
    Setting::ALL.into_iter().fold(Listing::default(), add)
}

impl Parts {
    /// Changes a setting. The change holds at once, also while the store is slow.
    pub(super) fn set(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        setting: Setting,
        value: String,
    ) -> AdminOutcome {
        let settings = cx
            .settings
            .with(setting, &value)
            .ok_or_else(|| AdminError::BadValue(setting, value.escape_debug().to_string()))?;
        store::write(
            cx,
            Some(issuer),
            AdminJob::Set { id: setting.id().into(), value: settings.get(setting) },
        )?;
        if settings.language != cx.settings.language {
            preferences::change_default_language(cx, settings.language);
        }
        if std::mem::replace(cx.settings, settings) == settings {
            return Ok(None);
        }
        if setting == Setting::TalkLog {
            self.chat.log.begin(settings.talk_log, cx.now);
        }
        for id in cx.roster.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            match cx.roster.get(id).filter(|player| player.is_named()) {
                Some(player) if player.account.is_none() && !settings.guests => {
                    presence::dismiss(cx, id, Farewell::GuestsOff);
                    self.drain(cx);
                }
                Some(_) => cx.tell(id, &AdminEvent::Settings { settings, changed: Some(setting) }),
                None => {}
            }
        }
        Ok(None)
    }

    pub(super) fn finish_sweep(&mut self, cx: &mut Context<'_>, result: &WriteResult) {
        if let &WriteResult::Done(StoreReply::Admin(AdminReply::OldestTalk(Some(said)))) = result
            && let Some(keep) = cx.settings.talk_log
        {
            self.chat.log.note_oldest(cx, keep, said);
        }
    }
}
