//! The fake store's answers to admin jobs. `tests/e2e/` tests the real store's.

use crate::jobs::{AdminJob, AdminReply, AdminState, Door, Report, StoreReply};
use crate::model::*;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct SchoolStore {
    settings: BTreeMap<String, String>,
    pub organizers: BTreeSet<AccountId>,
    groups: BTreeMap<AccountId, NameKey>,
    nonces: BTreeSet<u64>,
    imported: u32,
    reports: BTreeMap<u64, Report>,
    pub talk: Vec<LoggedLine>,
}

impl SchoolStore {
    pub fn state(&self, accounts: &BTreeMap<NameKey, Account>) -> AdminState {
        let organizers = accounts.iter().filter(|(_, it)| self.organizers.contains(&it.id));
        AdminState {
            settings: self.settings.clone().into_iter().collect(),
            organizer_names: organizers.clone().map(|(_, it)| it.name.clone()).collect(),
            organizers: organizers.map(|(&key, it)| (it.id, key)).collect(),
            members: (accounts.iter())
                .filter_map(|(&key, it)| Some((key, *self.groups.get(&it.id)?)))
                .collect(),
            reports: self.reports.values().cloned().collect(),
            ..Default::default()
        }
    }

    pub fn answer(
        &mut self,
        job: AdminJob,
        accounts: &mut BTreeMap<NameKey, Account>,
    ) -> StoreReply {
        let reply = StoreReply::Admin;
        match job {
            AdminJob::FindAccount(name) => {
                let found = accounts.get(&name.key()).map(|it| (it.id, it.name.clone()));
                return reply(AdminReply::Found(found.into_iter().collect()));
            }
            AdminJob::FindGroup(_) => {
                let imported = accounts.values().filter(|it| it.id.get() > 1 << 30);
                return reply(AdminReply::Found(
                    imported.map(|it| (it.id, it.name.clone())).collect(),
                ));
            }
            AdminJob::List(_)
            | AdminJob::ListFor { .. }
            | AdminJob::ListOwners(_)
            | AdminJob::Progress(_)
            | AdminJob::ListHomework(_)
            | AdminJob::HomeworkResults { .. } => {
                return reply(AdminReply::Listed(Listing::default()));
            }
            // A fake class list is a list of names joined by `+`.
            AdminJob::ReadList { list, .. } => {
                let names = list.file.0.split('+').filter_map(|name| Name::new(name).ok());
                let pupil = |name: Name| Pupil {
                    exists: accounts.contains_key(&name.key()),
                    ..Pupil::new(1, name, None)
                };
                let mut pupils: Vec<_> = names.map(pupil).collect();
                pupils.dedup_by_key(|it| it.name.key());
                let reading = crate::model::ListReading { pupils, ..Default::default() };
                return reply(AdminReply::ListRead(Box::new(reading)));
            }
            AdminJob::CreateWithoutCards { nonce, pupils } if self.nonces.insert(nonce) => {
                for Pupil { name, hash, group, .. } in pupils.into_iter().filter(|it| !it.exists) {
                    self.imported += 1;
                    let id = AccountId::new((1 << 30) + self.imported).unwrap();
                    self.groups.extend(group.map(|it| (id, it.key())));
                    let (hash, score, preferences) =
                        (hash.unwrap(), Score::default(), Preferences::default());
                    let account = Account { id, name, hash, score, preferences };
                    assert_eq!(
                        accounts.insert(account.name.key(), account),
                        None,
                        "imported twice"
                    );
                }
            }
            AdminJob::Rename { account, to, .. } => {
                let Some(key) =
                    accounts.values().find(|it| it.id == account).map(|it| it.name.key())
                else {
                    return StoreReply::NotFound;
                };
                let renamed = Account { name: to.clone(), ..accounts.remove(&key).unwrap() };
                assert_eq!(
                    accounts.insert(to.key(), renamed),
                    None,
                    "renamed to a name that is taken"
                );
            }
            AdminJob::Delete { accounts: deleted, .. } => {
                accounts.retain(|_, account| deleted.iter().all(|it| it.0 != account.id));
                return reply(AdminReply::Forgotten {
                    seats: 0,
                    was_held: false,
                    backups_gone_by: None,
                });
            }
            AdminJob::CheckDoor { has_class } => {
                for id in ["guests", "registration"].into_iter().filter(|_| has_class) {
                    self.settings.entry(id.into()).or_insert("off".into());
                }
                let AdminState { settings, organizer_names, .. } = self.state(accounts);
                return reply(AdminReply::Door(Door { settings, organizer_names }));
            }
            AdminJob::SetGroup { account, group, .. } => {
                self.groups.remove(&account);
                self.groups.extend(group.map(|it| (account, it.key())));
            }
            AdminJob::SaveReport(report) => drop(self.reports.insert(report.number, report)),
            AdminJob::CloseReports(closed) => self.reports.retain(|it, _| !closed.contains(it)),
            AdminJob::Set { id, value } => drop(self.settings.insert(id, value)),
            AdminJob::SetRole { account, is_organizer: true, .. } => {
                self.organizers.insert(account);
            }
            AdminJob::SetRole { account, .. } => self.organizers.retain(|&it| it != account),
            AdminJob::LogTalk { nonce, lines } if self.nonces.insert(nonce) => {
                self.talk.extend(lines)
            }
            // The rig's wall clock stands still, so every logged line counts as expired.
            AdminJob::ForgetTalk { .. } => self.talk.clear(),
            _ => {}
        }
        StoreReply::Done
    }
}
