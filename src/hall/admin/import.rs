//! From a class list to accounts: the store reads it, the passwords are hashed one by one so that
//! logins get their turns, and one write makes all accounts or none.

use super::{groups, store};
use crate::hall::api::{AdminError, AdminOutcome, AdminResult, AdminStep, Preview, Refusal};
use crate::hall::context::Context;
use crate::hall::jobs::{OnReply, WriteResult};
use crate::hall::parts::Parts;
use crate::jobs::{AdminJob, Job, PasswordReply, Reply};
use crate::limits::{CLASS_LIST_FAULTS, ORGANIZER_LIST_NAMES};
use crate::model::{
    ClassList, Group, Issuer, ListChoices, ListFault, ListFile, ListReading, NameError, Pupil,
    Token,
};

impl Parts {
    pub(super) fn upload(
        &mut self,
        issuer: Issuer,
        is_first: bool,
        piece: ListFile,
    ) -> AdminOutcome {
        let Issuer::Organizer { player, .. } = issuer else { return Err(AdminError::Failed) };
        self.accounts.add_upload(player, is_first, piece).map(|()| Some(AdminResult::Uploaded))
    }

    pub(super) fn read_class_list(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        mut list: ClassList,
        choices: Box<ListChoices>,
        preview: Option<Preview>,
    ) -> AdminOutcome {
        if let Issuer::Organizer { player, .. } = issuer {
            list.file = self.accounts.take_upload(player).unwrap_or_default();
        }
        let step = preview.map_or(AdminStep::Import, AdminStep::Preview);
        store::read(cx, issuer, AdminJob::ReadList { list, choices }, step)
    }

    /// Imports or previews a list that the store has read.
    pub(super) fn use_list(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        step: AdminStep,
        mut reading: Box<ListReading>,
    ) -> AdminOutcome {
        if matches!(step, AdminStep::Preview(Preview::Rows)) {
            check_count(issuer, reading.rows.len())?;
        } else if !reading.faults.is_empty() {
            return Err(AdminError::BadList(reading.faults));
        }
        let AdminStep::Preview(preview) = step else {
            return self.import(cx, issuer, reading.pupils);
        };
        // Every row is shown in any case, so that those of a colleague's group can be left out.
        if preview == Preview::Accounts {
            check_groups(cx, issuer, &reading.pupils)?;
        }
        match self.check_pupils(issuer, &reading.pupils) {
            Err(AdminError::BadList(faults)) if preview == Preview::Rows => {
                reading.faults.extend(faults)
            }
            checked => checked?,
        }
        Ok(Some(AdminResult::Previewed(preview, reading)))
    }

    pub(super) fn import(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        pupils: Vec<Pupil>,
    ) -> AdminOutcome {
        check_groups(cx, issuer, &pupils)?;
        self.check_pupils(issuer, &pupils)?;
        if pupils.iter().all(|pupil| pupil.exists) {
            return Ok(Some(imported(cx, pupils, true)));
        }
        self.hash_next(cx, issuer, pupils)
    }

    fn check_pupils(&self, issuer: Issuer, pupils: &[Pupil]) -> Result<(), AdminError> {
        check_count(issuer, pupils.len())?;
        self.check_names(pupils)?;
        let alike = new_pupils(pupils)
            .filter(|pupil| self.accounts.check_look_alikes(&pupil.name).is_err());
        let fault = |&Pupil { line, ref name, .. }: &Pupil| {
            if self.accounts.bans.has_name(name.key()) {
                ListFault::Banned { line, name: name.clone() }
            } else {
                ListFault::BadName { line, text: name.to_string(), cause: NameError::LooksTaken }
            }
        };
        let faults: Vec<ListFault> = alike.map(fault).take(CLASS_LIST_FAULTS).collect();
        if faults.is_empty() { Ok(()) } else { Err(AdminError::BadList(faults)) }
    }

    /// Takes a hash and asks for the next. The import ends with no account made if the issuer has
    /// gone, as nobody would see the passwords.
    pub fn continue_import(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        mut pupils: Vec<Pupil>,
        reply: Reply,
    ) {
        let is_away = |player| cx.roster[player].client.is_none();
        let outcome = match (reply, pupils.iter_mut().find(|it| needs_hash(it))) {
            _ if !cx.has_role(issuer) => Err(Refusal::NotOrganizer.into()),
            _ if matches!(issuer, Issuer::Organizer { player, .. } if is_away(player)) => return,
            (Reply::Password(PasswordReply::Hashed(hash)), Some(pupil)) => {
                pupil.hash = Some(hash);
                self.hash_next(cx, issuer, pupils)
            }
            _ => Err(Refusal::StoreUnavailable.into()),
        };
        cx.conclude(issuer, outcome);
    }

    fn hash_next(
        &mut self,
        cx: &mut Context<'_>,
        issuer: Issuer,
        mut pupils: Vec<Pupil>,
    ) -> AdminOutcome {
        let (total, done) = (
            new_pupils(&pupils).count(),
            new_pupils(&pupils).filter(|it| it.hash.is_some()).count(),
        );
        let Some(pupil) = pupils.iter_mut().find(|it| needs_hash(it)) else {
            return self.create(cx, issuer, pupils);
        };
        let password = pupil.password.insert(cx.random.password()).clone();
        if !cx.try_job(Job::HashPassword { password }, OnReply::Import(issuer, pupils)) {
            return Err(Refusal::StoreUnavailable.into());
        }
        Ok((total > 1).then_some(AdminResult::Progress { done, total }))
    }

    fn check_names(&self, pupils: &[Pupil]) -> Result<(), AdminError> {
        new_pupils(pupils).try_for_each(|pupil| self.accounts.check_free(&pupil.name))
    }

    fn create(&mut self, cx: &mut Context<'_>, issuer: Issuer, pupils: Vec<Pupil>) -> AdminOutcome {
        // Somebody may have registered one of them meanwhile.
        self.check_names(&pupils)?;
        groups::claim(cx, issuer, new_groups(&pupils))?;
        // The door closes first, so that no stranger sees the names.
        if is_class(&pupils) {
            cx.check_door(true);
        }
        let nonce = cx.random.number();
        let cards = cards(cx, &pupils).into_iter().map(Token::hash).collect();
        store::write(
            cx,
            Some(issuer),
            AdminJob::CreateAccounts { nonce, pupils: pupils.clone(), cards },
        )?;
        new_pupils(&pupils).for_each(|pupil| self.reserve_name(cx, &pupil.name));
        // The groups exist from now on, so that no colleague can make them meanwhile.
        join_groups(cx, &pupils);
        Ok(None)
    }

    pub(super) fn finish_import(
        &mut self,
        cx: &mut Context<'_>,
        pupils: Vec<Pupil>,
        result: WriteResult<'_>,
    ) -> AdminResult {
        match result {
            WriteResult::Done(_) => {
                // The previous release hands an import over before its pupils have joined.
                join_groups(cx, &pupils);
                imported(cx, pupils, true)
            }
            WriteResult::Late => imported(cx, pupils, false),
            WriteResult::Lost => {
                for pupil in new_pupils(&pupils) {
                    self.accounts.release(&pupil.name);
                    cx.set_group(pupil.name.key(), None);
                }
                AdminError::Failed.into()
            }
        }
    }
}

fn imported(cx: &Context<'_>, pupils: Vec<Pupil>, is_saved: bool) -> AdminResult {
    let is_closed = is_class(&pupils) && !(cx.settings.guests || cx.settings.registration);
    let cards = cards(cx, &pupils);
    AdminResult::Imported { pupils, cards, is_saved, is_closed }
}

fn cards(cx: &Context<'_>, pupils: &[Pupil]) -> Vec<Token> {
    new_pupils(pupils).filter_map(|it| Some(cx.random.card(it.hash.as_ref()?))).collect()
}

/// An account that is added by itself comes from no line of a list.
fn is_class(pupils: &[Pupil]) -> bool {
    pupils.iter().any(|it| it.line > 0 || it.group.is_some())
}

fn check_groups(cx: &Context<'_>, issuer: Issuer, pupils: &[Pupil]) -> Result<(), AdminError> {
    new_groups(pupils).try_for_each(|group| cx.check_group(issuer, group))
}

fn join_groups(cx: &mut Context<'_>, pupils: &[Pupil]) {
    new_pupils(pupils).for_each(|it| cx.set_group(it.name.key(), it.group.as_ref()));
}

fn new_groups(pupils: &[Pupil]) -> impl Iterator<Item = &Group> {
    new_pupils(pupils).filter_map(|pupil| pupil.group.as_ref())
}

fn check_count(issuer: Issuer, names: usize) -> Result<(), AdminError> {
    let most = ORGANIZER_LIST_NAMES;
    if issuer.is_operator() || names <= most as usize {
        return Ok(());
    }
    Err(AdminError::BadList(vec![ListFault::TooManyNames { most }]))
}

fn new_pupils(pupils: &[Pupil]) -> impl Iterator<Item = &Pupil> {
    pupils.iter().filter(|pupil| !pupil.exists)
}

fn needs_hash(pupil: &Pupil) -> bool {
    !pupil.exists && pupil.hash.is_none()
}
