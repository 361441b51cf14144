//! Kicks, bans, mutes and reports. Each holds at once, also while the store is slow.

use super::store;
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, ChatEvent, Farewell};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::parts::Parts;
use crate::hall::presence;
use crate::jobs::AdminJob;
use crate::limits::BANS;
use crate::model::{Ban, Cell, Instant, Issuer, Listing, Name, whole_seconds};
use std::time::Duration;

pub fn kick(cx: &mut Context<'_>, name: Name) -> AdminOutcome {
    let id = cx.roster.named(name.key()).ok_or(AdminError::NotHere(name))?;
    presence::dismiss(cx, id, Farewell::Kicked);
    Ok(Some(AdminResult::Kicked))
}

impl Parts {
    pub(super) fn ban(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        ban: Ban,
        length: Option<Duration>,
    ) -> AdminOutcome {
        if !issuer.is_operator() && self.accounts.bans().count() >= BANS {
            return Err(AdminError::TooManyBans);
        }
        if let Ban::Name(name) = &ban {
            if let Some(id) = cx.roster.named(name.key()) {
                presence::dismiss(cx, id, Farewell::Banned);
                // A tournament must have the result of this game before it gives up the others.
                self.drain(cx);
            }
            cx.publish(Happening::NameLost(name.key()));
        }
        let Some(length) = length else {
            self.accounts.set_ban(cx, issuer, ban, true);
            return Ok(None);
        };
        self.accounts.bans.set_until(ban.clone(), cx.now + length);
        store::write(
            cx,
            Some(issuer),
            AdminJob::BanUntil { ban, until: end(cx, length), now: cx.unix_seconds },
        )
    }

    pub(super) fn unban(&mut self, cx: &mut Context<'_>, issuer: Issuer, ban: Ban) -> AdminOutcome {
        if !self.accounts.is_banned(ban.clone()) {
            return Err(AdminError::NotBanned);
        }
        self.accounts.set_ban(cx, issuer, ban, false);
        Ok(None)
    }

    pub(super) fn mute(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        name: Name,
        length: Option<Duration>,
    ) -> AdminOutcome {
        let (player, rules) = (cx.roster.named(name.key()), &mut self.chat.rules);
        match (length, rules.muted_until(&name, cx.now)) {
            (None, None) => return Err(AdminError::NotMuted),
            (Some(_), None) if player.is_none() && !self.accounts.is_registered(name.key()) => {
                return Err(AdminError::Unknown(name));
            }
            (Some(_), None) if rules.mutes(cx.now).count() >= BANS => {
                return Err(AdminError::TooManyBans);
            }
            _ => {}
        }
        let (name, length) =
            (player.map_or(name, |id| cx.roster[id].name.clone()), length.unwrap_or_default());
        rules.mute(name.clone(), cx.now + length, cx.now);
        if let Some(id) = player {
            cx.tell(id, &ChatEvent::Muted { seconds: whole_seconds(length) });
        }
        store::write(
            cx,
            Some(issuer),
            AdminJob::Mute { name, until: end(cx, length), now: cx.unix_seconds },
        )
    }

    /// Lists the bans and mutes. Only the operator sees addresses.
    pub(super) fn list_bans(&self, cx: &Context<'_>, issuer: Issuer, after: u64) -> Listing {
        let left = |until: Instant| whole_seconds(cx.now.until(until));
        let bans =
            self.accounts.bans().filter(|ban| issuer.is_operator() || matches!(ban, Ban::Name(_)));
        let bans = bans.map(|ban| {
            let end = self.accounts.bans.ends().iter().find(|it| it.1 == ban);
            vec!["ban".into(), end.map(|it| left(it.0)).into(), ban.to_string().into()]
        });
        let mutes = self.chat.rules.mutes(cx.now);
        let mutes =
            mutes.map(|(name, until)| vec!["mute".into(), left(*until).into(), name.into()]);
        Listing::new("bans", &["kind", "seconds_left", "subject"]).fill(
            (0..).zip(bans.chain(mutes)),
            after,
            |row| row,
        )
    }

    /// Lists the reports, with a row for each quoted line, or one row without text if there is
    /// none.
    pub(super) fn list_reports(&self, cx: &Context<'_>, after: u64) -> Listing {
        let rows = self.chat.reports.newest_first().flat_map(|report| {
            let minutes = cx.unix_seconds.saturating_sub(report.unix_seconds) / 60;
            let texts = report.lines.iter().map(|line| line.as_str().into());
            let texts = texts.chain(report.lines.is_empty().then_some(Cell::Empty));
            texts.map(move |text| {
                vec![
                    report.number.into(),
                    minutes.into(),
                    (&report.by).into(),
                    (&report.about).into(),
                    text,
                ]
            })
        });
        Listing::new("reports", &["report", "minutes_ago", "by", "about", "text"]).fill(
            (0..).zip(rows),
            after,
            |row| row,
        )
    }
}

/// The end of a ban or mute in Unix seconds, which stay valid across a restart.
fn end(cx: &Context<'_>, length: Duration) -> u64 {
    cx.unix_seconds + u64::from(whole_seconds(length))
}
