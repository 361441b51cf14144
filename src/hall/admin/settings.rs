//! Showing and changing the stored settings.

use super::store;
use crate::hall::api::{AdminError, AdminEvent, AdminOutcome, Farewell};
use crate::hall::context::Context;
use crate::hall::jobs::WriteResult;
use crate::hall::parts::Parts;
use crate::hall::{preferences, presence};
use crate::jobs::{AdminJob, AdminReply, Job, StoreReply};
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
        self.apply_setting(cx, setting, settings, false);
        Ok(None)
    }

    /// Takes over what the store has settled about guests and registration, unless a newer choice
    /// is on its way there.
    pub(super) fn finish_door_check(&mut self, cx: &mut Context<'_>, result: WriteResult<'_>) {
        let WriteResult::Done(StoreReply::Admin(AdminReply::Door(door))) = result else { return };
        self.accounts.set_organizers(&door.organizer_names);
        for setting in [Setting::Guests, Setting::Registration] {
            let sets_it = |job: &Job| matches!(job, Job::Admin(AdminJob::Set { id, .. }) if id == setting.id());
            let stored = door.settings.iter().find(|(id, _)| id == setting.id());
            let stored = stored.filter(|_| !cx.jobs.writes().any(sets_it));
            if let Some(settings) = stored.and_then(|(_, value)| cx.settings.with(setting, value)) {
                self.apply_setting(cx, setting, settings, true);
            }
        }
    }

    /// Tells everybody of a change. Guests who are turned off leave, unless they `may_finish` a game.
    fn apply_setting(
        &mut self,
        cx: &mut Context<'_>,
        setting: Setting,
        settings: StoredSettings,
        may_finish: bool,
    ) {
        if settings.language != cx.settings.language {
            preferences::change_default_language(cx, settings.language);
        }
        if std::mem::replace(cx.settings, settings) == settings {
            return;
        }
        if setting == Setting::TalkLog {
            self.chat.log.begin(settings.talk_log, cx.now);
        }
        for id in cx.roster.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            match cx.roster.get(id).filter(|player| player.is_named()) {
                Some(player)
                    if player.account.is_none()
                        && !settings.guests
                        && (player.seat().is_none()
                            || setting == Setting::Guests && !may_finish) =>
                {
                    presence::dismiss(cx, id, Farewell::GuestsOff);
                    self.drain(cx);
                }
                Some(_) => cx.tell(id, &AdminEvent::Settings { settings, changed: Some(setting) }),
                None => {}
            }
        }
    }

    pub(super) fn finish_sweep(&mut self, cx: &mut Context<'_>, result: WriteResult<'_>) {
        if let WriteResult::Done(&StoreReply::Admin(AdminReply::OldestTalk(Some(said)))) = result
            && let Some(keep) = cx.settings.talk_log
        {
            self.chat.log.note_oldest(cx, keep, said);
        }
    }
}
