//! From a class list to accounts: the store reads it, the passwords are hashed one by one so that
//! logins get their turns, and one write makes all accounts or none.

use super::store;
use crate::hall::api::{OrderError, OrderOutcome, OrderResult, OrderStep, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::{Purpose, WriteResult};
use crate::hall::parts::Parts;
use crate::jobs::{Job, PasswordReply, Reply, SchoolJob};
use crate::limits::{CLASS_LIST_FAULTS, ORGANIZER_LIST_NAMES};
use crate::model::{Asker, ClassList, ListFault, ListFile, NameError, Pupil};

impl Parts {
    pub(super) fn upload(&mut self, asker: Asker, is_first: bool, piece: ListFile) -> OrderOutcome {
        let Asker::Organizer { player, .. } = asker else { return Err(OrderError::Failed) };
        self.accounts.add_upload(player, is_first, piece).map(|()| Some(OrderResult::Uploaded))
    }

    pub(super) fn read_class_list(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        mut list: ClassList,
    ) -> OrderOutcome {
        if let Asker::Organizer { player, .. } = asker {
            list.file = self.accounts.take_upload(player).unwrap_or_default();
        }
        store::read(cx, asker, SchoolJob::ReadClassList(list), OrderStep::Import)
    }

    pub(super) fn import(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        pupils: Vec<Pupil>,
    ) -> OrderOutcome {
        if !asker.is_operator() && pupils.len() > ORGANIZER_LIST_NAMES as usize {
            return Err(OrderError::BadList(vec![ListFault::TooManyNames {
                most: ORGANIZER_LIST_NAMES,
            }]));
        }
        if pupils.iter().all(|pupil| pupil.exists) {
            return Ok(Some(OrderResult::Imported { pupils, is_saved: true }));
        }
        self.check_names(&pupils)?;
        let alike = new(&pupils).filter(|pupil| self.accounts.check_looks(&pupil.name).is_err());
        let fault = |&Pupil { line, ref name, .. }: &Pupil| {
            if self.accounts.bans.has_name(name.key()) {
                ListFault::Banned { line, name: name.clone() }
            } else {
                ListFault::BadName { line, text: name.to_string(), cause: NameError::LooksTaken }
            }
        };
        let faults: Vec<ListFault> = alike.map(fault).take(CLASS_LIST_FAULTS).collect();
        if !faults.is_empty() {
            return Err(OrderError::BadList(faults));
        }
        self.hash_next(cx, asker, pupils)
    }

    /// It ends with no account made if the asker has gone, as nobody would see the passwords.
    pub fn continue_import(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        mut pupils: Vec<Pupil>,
        reply: Reply,
    ) {
        let outcome = match (reply, pupils.iter_mut().find(|it| needs_hash(it))) {
            _ if !cx.has_role(asker) => Err(Refusal::NotOrganizer.into()),
            _ if matches!(asker, Asker::Organizer { player, .. } if cx.roster[player].client.is_none()) =>
            {
                return;
            }
            (Reply::Password(PasswordReply::Hashed(hash)), Some(pupil)) => {
                pupil.hash = Some(hash);
                self.hash_next(cx, asker, pupils)
            }
            _ => Err(Refusal::StoreUnavailable.into()),
        };
        store::conclude(cx, asker, outcome);
    }

    fn hash_next(
        &mut self,
        cx: &mut Context<'_>,
        asker: Asker,
        mut pupils: Vec<Pupil>,
    ) -> OrderOutcome {
        let (total, done) =
            (new(&pupils).count(), new(&pupils).filter(|it| it.hash.is_some()).count());
        let Some(pupil) = pupils.iter_mut().find(|it| needs_hash(it)) else {
            return self.create(cx, asker, pupils);
        };
        let password = pupil.password.insert(cx.random.password()).clone();
        if !cx.try_job(Job::HashPassword { password }, Purpose::Import(asker, pupils)) {
            return Err(Refusal::StoreUnavailable.into());
        }
        Ok((total > 1).then_some(OrderResult::Progress { done, total }))
    }

    fn check_names(&self, pupils: &[Pupil]) -> Result<(), OrderError> {
        new(pupils).try_for_each(|pupil| self.accounts.check_free(&pupil.name))
    }

    fn create(&mut self, cx: &mut Context<'_>, asker: Asker, pupils: Vec<Pupil>) -> OrderOutcome {
        // Somebody may have registered one of them meanwhile.
        self.check_names(&pupils)?;
        let job = SchoolJob::CreateAccounts { nonce: cx.random.number(), pupils: pupils.clone() };
        store::write(cx, Some(asker), job)?;
        new(&pupils).for_each(|pupil| self.reserve_name(cx, &pupil.name));
        Ok(None)
    }

    pub(super) fn finish_import(
        &mut self,
        cx: &mut Context<'_>,
        pupils: Vec<Pupil>,
        result: &WriteResult,
    ) -> OrderResult {
        match result {
            WriteResult::Done(_) => {
                new(&pupils).for_each(|it| cx.roster.set_group(it.name.key(), it.group.as_ref()));
                OrderResult::Imported { pupils, is_saved: true }
            }
            WriteResult::Late => OrderResult::Imported { pupils, is_saved: false },
            WriteResult::Lost => {
                new(&pupils).for_each(|pupil| self.accounts.release(&pupil.name));
                OrderError::Failed.into()
            }
        }
    }
}

fn new(pupils: &[Pupil]) -> impl Iterator<Item = &Pupil> {
    pupils.iter().filter(|pupil| !pupil.exists)
}

fn needs_hash(pupil: &Pupil) -> bool {
    !pupil.exists && pupil.hash.is_none()
}
