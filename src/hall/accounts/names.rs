//! The names that have an account, and the checks on a new name. The names are in memory so that a
//! guest never waits for the store.

use super::Accounts;
use crate::hall::api::{AdminError, Refusal};
use crate::limits::ACCOUNTS;
use crate::model::{Name, NameError, NameKey, Skeleton};

#[derive(Debug, Default, PartialEq)]
pub struct RegisteredNames {
    /// The keys are sorted, and take eight bytes a name.
    keys: Vec<NameKey>,
    pub skeletons: Skeletons,
}

impl From<Vec<NameKey>> for RegisteredNames {
    fn from(mut keys: Vec<NameKey>) -> RegisteredNames {
        keys.sort_unstable();
        keys.shrink_to_fit();
        RegisteredNames { keys, skeletons: Skeletons::default() }
    }
}

impl RegisteredNames {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = NameKey> {
        self.keys.iter().copied()
    }

    pub fn contains(&self, key: NameKey) -> bool {
        self.keys.binary_search(&key).is_ok()
    }

    pub fn set(&mut self, name: &Name, registered: bool) {
        set_sorted(&mut self.keys, name.key(), registered);
        self.skeletons.set(name, registered);
    }
}

/// A sorted set of name skeletons, which are equal for names that look alike. It takes eight or
/// sixteen bytes a name.
#[derive(Debug, Default, PartialEq)]
pub struct Skeletons(Vec<Skeleton>);

impl Skeletons {
    pub fn iter(&self) -> impl Iterator<Item = Skeleton> {
        self.0.iter().copied()
    }

    pub fn extend(&mut self, mut skeletons: Vec<Skeleton>) {
        skeletons.append(&mut self.0);
        skeletons.sort_unstable();
        skeletons.dedup();
        skeletons.shrink_to_fit();
        self.0 = skeletons;
    }

    pub fn set(&mut self, name: &Name, is_in: bool) {
        name.looks().into_iter().for_each(|it| set_sorted(&mut self.0, it, is_in));
    }

    pub fn has_one_like(&self, skeleton: Skeleton) -> bool {
        let alike = skeleton.alike();
        let first = self.0.partition_point(|it| it < alike.start());
        self.0.get(first).is_some_and(|it| alike.contains(it))
    }
}

/// Puts an item into a sorted set, or takes it out.
fn set_sorted<T: Ord>(items: &mut Vec<T>, item: T, is_in: bool) {
    match (items.binary_search(&item), is_in) {
        (Err(position), true) => items.insert(position, item),
        (Ok(position), false) => drop(items.remove(position)),
        _ => {}
    }
}

impl Accounts {
    /// Refuses a name that could be mistaken for an account's, a banned one or the computer's. Only
    /// guests and new accounts are checked: an existing account logs in whatever it looks like.
    pub fn check_look_alikes(&self, name: &Name) -> Result<(), Refusal> {
        let computer = Name::computer().looks();
        let is_taken = name.looks().into_iter().any(|skeleton| {
            self.registered.skeletons.has_one_like(skeleton)
                || self.bans.skeletons.has_one_like(skeleton)
                || computer.iter().any(|it| skeleton.alike().contains(it))
        });
        let organizers = self.organizers.as_ref().filter(|it| !it.0.is_empty());
        let is_taken = is_taken
            || organizers
                .is_some_and(|all| name.bare().looks().into_iter().any(|it| all.has_one_like(it)));
        if is_taken { Err(Refusal::BadName(NameError::LooksTaken)) } else { Ok(()) }
    }

    pub fn set_organizers(&mut self, names: &[Name]) {
        self.setup_secret.take_if(|_| !names.is_empty());
        let skeletons = self.organizers.insert(Skeletons::default());
        skeletons.extend(names.iter().flat_map(|name| name.bare().looks()).collect());
    }

    pub fn knows_organizers(&self) -> bool {
        self.organizers.is_some()
    }

    /// Loads the skeletons of all accounts' names.
    pub fn add_skeletons(&mut self, skeletons: Vec<Skeleton>) {
        self.registered.skeletons.extend(skeletons);
    }

    /// Checks that the name has no account, and that there is room for another account.
    pub fn check_free(&self, name: &Name) -> Result<(), AdminError> {
        if self.is_registered(name.key()) {
            return Err(AdminError::AccountExists(name.clone()));
        }
        if self.count() < ACCOUNTS { Ok(()) } else { Err(Refusal::TooManyAccounts.into()) }
    }

    /// An account's new name may look like its old one.
    pub fn check_new_name(&mut self, from: &Name, to: &Name) -> Result<(), AdminError> {
        self.registered.set(from, false);
        let own = self.organizers.take_if(|_| from.bare().key() == to.bare().key());
        let checked = self.check_free(to).and_then(|()| Ok(self.check_look_alikes(to)?));
        self.organizers = self.organizers.take().or(own);
        self.registered.set(from, true);
        checked
    }

    /// Reserves the name of an account that is being saved, so that nobody takes it meanwhile.
    pub fn reserve(&mut self, name: &Name) {
        self.registered.set(name, true);
    }

    pub fn release(&mut self, name: &Name) {
        self.registered.set(name, false);
    }
}
